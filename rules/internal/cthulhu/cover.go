package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// cover is an ally's way of taking a blow.
type cover struct {
	by person
	// to is the square to step to, if there are squares to go, for so many points.
	to              grid.Cell
	squares, points int
	// A cover by will, rolled on POW, is kept up for the rest of the round.
	will, kept bool
}

// ids name the ally's two ways of covering, of which one may be tried on a blow.
func (c cover) ids() []string { return []string{"cover:" + string(c.by.ID), "will:" + string(c.by.ID)} }

// coverTimes is the multiple of DEX for covering, and coverFalloff what each
// square beyond the points takes from it.
const coverTimes, coverFalloff = 5, 2

// covers lists the ways in which the target's allies could take a blow.
func (f combat) covers(b blow) (list []reaction) {
	for _, ally := range f.allies(b.target) {
		state := f.state(ally)
		if ally.ID == b.attacker.ID || ally.Beast || state.Attacked || state.Tries > 0 || !ally.canDefend() ||
			ally.is(stunned) ||
			f.grappling(ally) {
			continue
		}
		c, times := f.coverFrom(ally, b)
		if times <= 0 {
			continue
		}
		label := msg("points.covers", ally.Title())
		if c.squares == 0 && state.Ward == b.target.ID {
			c.kept = true
			list = append(
				list,
				reaction{Option: domain.Option{ID: c.ids()[1], Label: label, Detail: msg("points.kept-up")}, cover: &c},
			)
			continue
		}
		var move text.Msg
		if c.squares > 0 {
			move = msg("points.cover-move", c.squares, c.points)
		}
		r := newReaction(
			c.ids()[0],
			label,
			ruleCover,
			ally.agilityTimes(times, ruleCover),
			msg("points.times", "DEX", times),
			move,
		)
		r.cover = new(c)
		list = append(list, r)
		if c.squares == 0 {
			r = newReaction(
				c.ids()[1],
				msg("points.stands-over", ally.Title()),
				ruleCover,
				ally.times(statPOW, coverTimes, ruleCover),
				msg("points.times", "POW", coverTimes),
			)
			c.will, r.cover = true, &c
			list = append(list, r)
		}
	}
	return list
}

// coverFrom finds the nearest square beside or in front of a blow's target, and
// the multiple of DEX for getting there, which is 0 or less if p cannot.
func (f combat) coverFrom(p person, b blow) (c cover, times int) {
	c.by = p
	if !f.Board.Shown {
		return c, coverTimes
	}
	own := *f.Token(p.ID)
	ward := *f.Token(b.target.ID)
	left := f.pointsLeft(p)
	front, threat := f.Board.Nearest(ward, *f.Token(b.attacker.ID))
	unfit := func(at grid.Cell) bool {
		near, side := f.Board.Nearest(placed(own, at), ward)
		return grid.Squares{}.Distance(near, side) != 1 ||
			(near.X-front.X)*(threat.X-front.X)+(near.Y-front.Y)*(threat.Y-front.Y) < 0
	}
	if !unfit(own.Cell) {
		return c, coverTimes
	}
	farthest := left + coverTimes/coverFalloff
	if left == 0 || f.Board.Apart(own, ward) > farthest+1 {
		return c, 0
	}
	places := around(f.Board.Covered(ward))
	if own.Size > 1 {
		places = around(places)
	}
	places = slices.DeleteFunc(places, unfit)
	routes := f.routes(p, farthest)
	for _, at := range places {
		if squares, ok := routes[at]; ok && (c.squares == 0 || squares < c.squares) {
			c.to, c.squares, c.points = at, squares, min(squares, left)
			times = coverTimes - coverFalloff*(squares-c.points)
		}
	}
	return c, times
}

// takeCover rolls an ally's cover, and reports whether the blow is now theirs.
func (g *game) takeCover(f combat, b *blow, r reaction, d *defended) bool {
	c, outcome := r.cover, domain.Success
	p := f.person(c.by.ID)
	state := f.state(c.by)
	state.Covered = true
	if !c.kept {
		outcome = g.try(p, trial{Ask: ask(p, ruleCover, msg("points.cover", b.target.Title())), terms: r.terms}).Outcome
		d.ends = append(d.ends, g.Consequences())
	}
	if outcome == domain.Fumble {
		g.fall(p, ruleCover)
	}
	if !outcome.Succeeded() {
		return false
	}
	state.Spent += c.points
	if c.squares > 0 {
		f.Token(p.ID).Cell = c.to
		state.Ward = ""
	} else if c.will {
		state.Ward = b.target.ID
	}
	head := msg("points.takes-blow", p.Title(), b.target.Title())
	d.stopped = outcome == domain.Critical
	if d.stopped {
		head = msg("points.both-safe", p.Title(), b.target.Title())
	}
	g.tell(p, ruleCover, head)
	b.target = p
	b.undodgeable = outcome != domain.Special
	if metres, known := f.distance(b.attacker, p); known {
		b.metres = metres
	}
	return true
}
