package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Tactics states how combatants fight when left to themselves.
func (System) Tactics() text.Msg { return msg("tactics") }

// Tactic is the next thing that whoever has the turn would do.
func (System) Tactic(w *domain.World, e *domain.Encounter) domain.Command {
	f := readCombat(w, e)
	who := f.turn()
	if who == "" {
		return domain.Command{Verb: verbNextRound}
	}
	p := f.person(who)
	if c, found := f.struggle(p); found {
		return c
	}
	if c, found := f.press(p); found {
		return c
	}
	return p.command(verbEndTurn, "")
}

// Fate counts the dying as fallen, since help may yet come.
func (System) Fate(w *domain.World, e *domain.Encounter, who domain.ID) domain.Fate {
	p := read(w, w.Character(who))
	switch {
	case p.is(dead):
		return domain.Dead
	case p.out():
		return domain.Fallen
	case e.Token(who).Waiting:
		return domain.Withdrawn
	}
	return domain.Standing
}

// remedy is the first of the remedies that is wanted and allowed.
func (f combat) remedy(p person, wanted func(domain.Command) bool) (domain.Command, bool) {
	for _, a := range f.style.remedies(f, p) {
		if a.Barred == nil && wanted(a.Command) {
			return a.Command, true
		}
	}
	return domain.Command{}, false
}

// struggle gets p up or out of a hold, or works p's own hold on a standing foe.
func (f combat) struggle(p person) (domain.Command, bool) {
	victim := f.heldBy(p)
	holding := victim.Character != nil
	switch {
	case holding && (victim.out() || f.Token(victim.ID).Side == f.Token(p.ID).Side):
		return p.command(verbRelease, ""), true
	case !holding && !p.is(prone) && !p.is(held):
		return domain.Command{}, false
	}
	return f.remedy(p, func(c domain.Command) bool {
		return slices.Contains([]domain.Verb{verbStand, verbRise, verbBreakFree, verbWorkHold}, c.Verb)
	})
}

// quarry lists the foes whom p would attack, the nearest first.
func (f combat) quarry(p person) []sighting {
	taunter := f.taunter(p)
	last := f.state(p).Target
	foes := f.sight(p, slices.DeleteFunc(f.foes(p), func(foe person) bool {
		return foe.out() || taunter != "" && foe.ID != taunter
	}))
	if at := slices.IndexFunc(foes, func(foe sighting) bool { return foe.ID == last }); at > 0 {
		foes[0], foes[at] = foes[at], foes[0]
	}
	slices.SortStableFunc(foes, func(a, b sighting) int { return a.metres - b.metres })
	return foes
}

// worth is in proportion to the damage that a blow promises, before any defence.
func (f combat) worth(b blow) int {
	if !b.dealsDamage() {
		return 0
	}
	damage := b.dice()
	return min(f.style.chance(f, b).Total(), 100) * (damage.Min() + damage.Max())
}

// blowsAt lists p's plain attacks on a foe, the most promising first.
func (f combat) blowsAt(p person, foe sighting) []*blow {
	arms := p.attacks()
	blows := make([]*blow, len(arms))
	worth := map[*blow]int{}
	for i, a := range arms {
		blows[i] = (&blow{attacker: p, target: foe.person, arm: a, metres: foe.metres})
		if len(arms) > 1 {
			worth[blows[i]] = f.worth(*blows[i]) * max(a.Shots, 1)
		}
	}
	slices.SortStableFunc(blows, func(a, b *blow) int { return cmp.Compare(worth[b], worth[a]) })
	return blows
}

// press readies, brings into reach or uses the best weapon with which any of
// those can be done. Nobody walks up for a worse weapon than one that will serve
// next round.
func (f combat) press(p person) (domain.Command, bool) {
	foes := f.quarry(p)
	if len(foes) == 0 {
		return domain.Command{}, false
	}
	stays := !f.Board.Shown
	for _, b := range f.blowsAt(p, foes[0]) {
		var c domain.Command
		var found bool
		a := b.arm
		switch {
		case a.Broken > 0:
		case a.readyBar() != nil:
			c, found = f.remedy(p, func(c domain.Command) bool { return c.Item == a.Key })
			stays = stays || a.Jammed == 0
		case f.style.holdsFire(f, p, a.Key):
			return c, false
		case f.style.objection(f, *b) == nil:
			c, found = f.strikeWith(*b)
			stays = true
		case !stays:
			c, found = f.style.closeIn(f, p, foes)
			stays = true
		}
		if found {
			return c, true
		}
	}
	return domain.Command{}, false
}

// strikeWith is the order for a burst, or else a plain blow, if either is allowed.
func (f combat) strikeWith(b blow) (domain.Command, bool) {
	modes := []mode{modeBurst, ""}
	if !b.arm.bursts() {
		modes = modes[1:]
	}
	for _, b.mode = range modes {
		if _, bar := f.style.offer(f, b); bar == nil {
			return b.attacker.aimed(verbAttack, b.arm.Key, b.target).With(string(b.mode)), true
		}
	}
	return domain.Command{}, false
}

// wayTo leads next to the first of the foes who can be reached.
func (f combat) wayTo(p person, foes []sighting) []grid.Cell {
	own := *f.Token(p.ID)
	for _, foe := range foes {
		if way := rulekit.PathTo(f.Encounter, own, *f.Token(foe.ID), f.barring(own)); len(way) > 0 || foe.metres == 1 {
			return way
		}
	}
	return nil
}

func (oneAction) remedies(f combat, p person) []domain.Action { return f.urgentActions(p) }

func (oneAction) holdsFire(combat, person, string) bool { return false }

func (oneAction) closeIn(f combat, p person, foes []sighting) (domain.Command, bool) {
	if f.moveLeft(p) == 0 || f.moveBar(p) != nil {
		return domain.Command{}, false
	}
	return rulekit.MoveAlong(f.Encounter, *f.Token(p.ID), f.wayTo(p, foes), f.moveLeft(p))
}

func (actionPoints) remedies(f combat, p person) []domain.Action {
	return append(f.pressingActions(p), f.weaponActions(p)...)
}

// closeIn makes a full move when walking would not get p there.
func (actionPoints) closeIn(f combat, p person, foes []sighting) (domain.Command, bool) {
	squares := f.squaresLeft(p)
	if squares == 0 || f.stepBar(p) != nil {
		return domain.Command{}, false
	}
	way := f.wayTo(p, foes)
	if len(way) > squares && !f.state(p).FullMove && f.runBar(p) == nil {
		return p.command(verbFullMove, ""), true
	}
	return rulekit.MoveAlong(f.Encounter, *f.Token(p.ID), way, squares)
}
