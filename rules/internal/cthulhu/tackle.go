package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	// fullRunUp is the fewest squares that give a full move's tackle its force.
	fullRunUp = 3
	// A SIZ gap of smallGap weakens a tackle, and one of largeGap undoes its force.
	smallGap, largeGap = 4, 8
)

// approach is the way to a tackle.
type approach struct {
	squares, points int
	fullMove        bool
}

// level counts the tackle's levels of speed beyond the first.
func (a approach) level() int {
	if a.fullMove && a.squares >= fullRunUp {
		return 2
	}
	return min(a.squares, 1)
}

// approachOf is the slowest way in which p's points cover so many squares and
// the tackle. It reports false if none does.
func (f combat) approachOf(p person, squares int) (approach, bool) {
	state := f.state(p).spending
	left := f.pointsLeft(p) - 1
	points, _ := state.stepCost(squares)
	if points > left && !state.FullMove && f.runBar(p) == nil {
		state.FullMove = true
		points, _ = state.stepCost(squares)
	}
	return approach{squares: squares, points: points, fullMove: state.FullMove}, points <= left
}

// heading is the direction from one token to another. It has no part along an
// axis on which they lie side by side.
func (f combat) heading(from, to domain.Token) grid.Cell {
	lowest := grid.Cell{X: 1, Y: 1}
	highest := grid.Cell{X: -1, Y: -1}
	for _, a := range f.Board.Covered(from) {
		for _, b := range f.Board.Covered(to) {
			x := cmp.Compare(b.X, a.X)
			y := cmp.Compare(b.Y, a.Y)
			lowest = grid.Cell{X: min(lowest.X, x), Y: min(lowest.Y, y)}
			highest = grid.Cell{X: max(highest.X, x), Y: max(highest.Y, y)}
		}
	}
	return grid.Cell{X: (lowest.X + highest.X) / 2, Y: (lowest.Y + highest.Y) / 2}
}

func onward(c, direction grid.Cell, squares int) grid.Cell {
	return grid.Cell{X: c.X + squares*direction.X, Y: c.Y + squares*direction.Y}
}

// runTo is the run-up that the map gives a tackle, and why it cannot be made.
func (f combat) runTo(b blow) (approach, *domain.Refusal) {
	p := b.attacker
	metres, _ := f.distance(p, b.target)
	if metres <= 1 {
		return approach{}, nil
	}
	own := *f.Token(p.ID)
	target := *f.Token(b.target.ID)
	direction := f.heading(own, target)
	if f.Board.Apart(placed(own, onward(own.Cell, direction, metres)), target) > 0 {
		return approach{}, refuse(ruleTackle, "points.not-straight", b.target.Title())
	}
	run, affordable := f.approachOf(p, metres-1)
	passable := rulekit.Passable(f.Encounter, own, func(other domain.Token) bool { return other.Side != own.Side })
	for step := 1; step < metres; step++ {
		if cell := onward(own.Cell, direction, step); !passable(cell) || step == run.squares && !f.Fits(own, cell) {
			return approach{}, refuse(ruleTackle, "points.run-blocked")
		}
	}
	if f.grappling(p) {
		return run, refuse(ruleTackle, "in-a-hold", p.Title())
	}
	if !affordable {
		return run, refuse(ruleTackle, "points.too-few", p.Title(), run.points+1, f.pointsLeft(p))
	}
	return run, nil
}

// force is a tackle's dice and its squares of knockback against a target.
func (b blow) force(target person) (damage dice.Expr, squares int) {
	count, squares := b.runUp+1, b.runUp+1
	gap := b.attacker.stat(statSIZ) - target.stat(statSIZ)
	switch {
	case !target.has(statSIZ):
	case max(gap, -gap) >= largeGap:
		count, squares = 1, 0
	case max(gap, -gap) >= smallGap && target.book.keepSquare:
		count--
	case max(gap, -gap) >= smallGap:
		count, squares = count-1, squares-1
	}
	if count == 0 {
		return dice.Expr{}, squares
	}
	return dice.D(count, 4), squares
}

// shove is where a tackle drives its target.
type shove struct {
	squares int
	to      grid.Cell
	wall    bool
}

// shoveOf follows the knockback on the map. Blocked squares and the map's edge
// are walls; another combatant only stops it.
func (f combat) shoveOf(b blow, squares int) shove {
	target := *f.Token(b.target.ID)
	direction := f.heading(*f.Token(b.attacker.ID), target)
	s := shove{to: target.Cell}
	for ; s.squares < squares; s.squares++ {
		next := onward(s.to, direction, 1)
		if !f.Fits(target, next) {
			s.wall = slices.ContainsFunc(f.Board.Covered(placed(target, next)), func(c grid.Cell) bool {
				return !f.Board.Open(c)
			})
			break
		}
		s.to = next
	}
	return s
}

func (f combat) previewTackle(b blow) domain.Target {
	run, bar := f.runTo(b)
	b.runUp = run.level()
	var push shove
	b.arm.Damage, push.squares = b.force(b.target)
	if f.Board.Shown {
		push = f.shoveOf(b, push.squares)
	}
	if push.wall {
		b.extra = dice.D(1, 4)
	}
	target := f.preview(b, cmp.Or(f.victimBar(b), bar))
	if bar != nil {
		return target
	}
	target.Detail = text.Dots(target.Detail, run.words(), msg("points.knocks-back", push.squares))
	if push.wall {
		target.Detail = text.Dots(target.Detail, msg("points.wall"))
	}
	if f.Board.Shown {
		target.Path = []grid.Cell{f.Token(b.attacker.ID).Cell, push.to}
	}
	return target
}

func (a approach) words() text.Msg {
	switch {
	case a.squares == 0:
		return text.Msg{}
	case a.fullMove:
		return msg("points.full-run-up", a.squares, a.points)
	}
	return msg("points.run-up", a.squares, a.points)
}

// runUp brings the tackler up to the target, and gives the points of the run
// and the tackle. With no map it asks how far the run is.
func (g *game) runUp(f combat, b blow) (blow, int) {
	p := b.attacker
	run, _ := f.runTo(b)
	if !f.Board.Shown {
		options := []domain.Option{{ID: "0", Label: msg("points.no-run-up")}}
		for squares := 1; !f.grappling(p); squares++ {
			longer, affordable := f.approachOf(p, squares)
			if !affordable {
				break
			}
			options = append(options, domain.Option{ID: text.Of(squares).Text, Label: longer.words()})
		}
		squares, _ := text.Number(g.choose(p, ruleTackle, msg("mode.tackle"), options))
		run, _ = f.approachOf(p, squares)
	}
	b.runUp = run.level()
	if run.squares > 0 {
		own := *f.Token(p.ID)
		f.state(p).FullMove = run.fullMove
		f.advance(p, onward(own.Cell, f.heading(own, *f.Token(b.target.ID)), run.squares), run.squares)
		f.state(p).Stride = false
		g.report(
			p,
			domain.Event{
				Rule:   ruleTackle,
				Head:   msg("points.charges", p.Title(), b.target.Title()),
				Detail: run.words(),
			},
		)
	}
	return b, run.points + 1
}

// knockback gives a tackle that lands its dice, and drives its target back.
// With no map it asks about the wall.
func (g *game) knockback(f combat, b blow, first person) blow {
	var push shove
	b.arm.Damage, push.squares = b.force(first)
	if push.squares <= b.runUp || b.arm.Damage.Count() <= b.runUp {
		g.tell(b.attacker, ruleTackleSize, msg("points.size-gap", b.attacker.stat(statSIZ), first.stat(statSIZ)))
	}
	if f.Board.Shown {
		push = f.shoveOf(b, push.squares)
	} else if push.squares > 0 {
		push.wall = g.confirm(b.target, ruleTackle, msg("points.wall-behind", push.squares))
	}
	if push.wall {
		b.extra = dice.D(1, 4)
	}
	g.push(f, b.target, push)
	return b
}

// push moves a tackle's target, out of any hold.
func (g *game) push(f combat, p person, s shove) {
	if s.squares == 0 && !s.wall {
		return
	}
	head := msg("points.driven-back", p.Title(), s.squares)
	if s.wall {
		head = msg("points.hits-wall", p.Title())
	}
	g.tell(p, ruleTackle, head)
	if s.squares == 0 {
		return
	}
	g.letGo(p)
	if p.is(held) {
		g.free(p)
	}
	if f.Board.Shown {
		f.Token(p.ID).Cell = s.to
	}
}
