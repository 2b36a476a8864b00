package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Tactics states how the program fights.
func (System) Tactics() text.Msg { return say.Msg("tactics") }

// Fate counts someone at 0 Wounds as fallen, though they may fight on from the ground.
func (System) Fate(w *domain.World, _ *domain.Encounter, who domain.ID) domain.Fate {
	p := read(w, w.Character(who))
	switch {
	case p.is(dead):
		return domain.Dead
	case p.out() || p.wounds() == 0:
		return domain.Fallen
	}
	return domain.Standing
}

// Tactic is the next step of the turn, or else the next round.
func (System) Tactic(w *domain.World, e *domain.Encounter) domain.Command {
	f := readCombat(w, e)
	who := f.whoseTurn()
	if who == "" {
		return domain.Command{Verb: verbNextRound}
	}
	p := f.person(who)
	if c, ok := f.plan(p); ok {
		return c
	}
	return p.command(verbEndTurn, "")
}

// plan is what p does next. It reports false if nothing is left to do.
func (f combat) plan(p person) (domain.Command, bool) {
	state := f.state(p)
	able := f.actionBar(p) == nil
	switch {
	case state.Acted && state.Running == 0:
		return domain.Command{}, false
	case p.is(prone) && f.standBar(p) == nil:
		return p.command(verbStand, ""), true
	case f.grappler(p) != "":
		return p.command(verbWrestle, ""), able
	case able && p.is(ablaze):
		return p.command(verbShakeOff, string(ablaze)), true
	case able && p.is(entangled):
		return p.command(verbShakeOff, string(entangled)).WithInput(inputStrength, usualBonds), true
	}
	foes := rulekit.Without(f.others(p, false), person.out)
	if len(foes) > 0 && p.is(broken) && !p.is(fearless) {
		return f.retreat(p, foes)
	}
	for len(foes) > 0 {
		foe := f.likeliest(p, foes)
		if c, ok := f.strike(p, foe, able); ok {
			return c, true
		}
		if c, ok := f.advance(p, foe, able); ok {
			return c, true
		}
		foes = slices.DeleteFunc(foes, func(other person) bool { return other.ID == foe.ID })
	}
	return domain.Command{}, false
}

// means is a way to do harm. Its worth is its chance times its damage.
type means struct {
	verb  domain.Verb
	with  weapon
	item  string
	worth int
}

// meansOf lists p's attacks, best first. A weapon that needs loading is worth less.
func (f combat) meansOf(p person) (list []means) {
	for _, w := range p.weapons() {
		worth := max(p.total(w.Skill), sureSuccess) * max(p.damage(w).Total(), 1) / (1 + oneIf(w.has(undamaging)))
		left := p.Unloaded[w.ID]
		switch {
		case left > 0 && len(f.engaged(p)) == 0 && p.trainedBar(p.known(w.Skill)) == nil:
			list = append(list, means{verbReload, w, w.ID, worth / (1 + left)})
		case left == 0 && f.attackBar(p, w) == nil:
			list = append(list, means{verbAttack, w, w.ID, worth})
		}
	}
	for _, s := range p.Spells {
		if s.Missile && !s.Touch && p.spellBar(s, skillMagick) == nil {
			t := p.castTrial(s)
			chance := t.terms.Total() + 10*(t.shifts.Total()-t.needs)
			list = append(
				list,
				means{verb: verbCast, item: s.ID, worth: chance * (s.Damage + t.needs + p.bonus(statWP))},
			)
		}
	}
	slices.SortStableFunc(list, func(a, b means) int { return b.worth - a.worth })
	return list
}

// strike is the best attack that p can make on foe this turn. Bare hands are
// used only by someone with nothing better, or who is beside the foe already.
func (f combat) strike(p, foe person, able bool) (domain.Command, bool) {
	if !able {
		return domain.Command{}, false
	}
	for i, m := range f.meansOf(p) {
		c := p.command(m.verb, m.item)
		o := onset{by: p, on: foe, with: m.with}
		c.Target = foe.ID
		switch {
		case m.worth <= 0 || i > 0 && m.item == weaponUnarmed && f.touchBar(p, foe) != nil:
		case m.verb != verbAttack:
			return c, true
		case m.item == p.sidearm().ID && f.chargeBar(p) == nil && f.runUpBar(p, foe) == nil:
			c.Verb = verbCharge
			c.Item = ""
			return c, true
		case f.targetBar(o) == nil:
			return c, true
		}
	}
	return domain.Command{}, false
}

// advance takes p towards foe, at a sprint if the action is still to be spent.
func (f combat) advance(p, foe person, able bool) (domain.Command, bool) {
	if !f.Board.Shown || f.moveLeft(p) == 0 || f.moveBar(p) != nil {
		return domain.Command{}, false
	}
	way := f.way(p, foe)
	if able && len(way) > f.moveLeft(p) && f.sprintBar(p) == nil {
		return p.command(verbSprint, ""), true
	}
	return rulekit.MoveAlong(f.Encounter, *f.Token(p.ID), way, f.moveLeft(p))
}

// retreat takes someone Broken out of the melee, and then as far from the foes
// as the move allows.
func (f combat) retreat(p person, foes []person) (domain.Command, bool) {
	if len(f.engaged(p)) > 0 {
		if f.disengageBar(p) == nil {
			return p.command(verbDisengage, ""), true
		}
		return p.command(verbFlee, ""), f.leaveBar(p) == nil
	}
	if !f.Board.Shown || f.moveLeft(p) == 0 || f.moveBar(p) != nil {
		return domain.Command{}, false
	}
	own := *f.Token(p.ID)
	safety := func(c grid.Cell) int {
		least := rulekit.MaxNumber
		for _, foe := range foes {
			least = min(least, f.Board.Apart(domain.Token{Cell: c, Size: own.Size}, *f.Token(foe.ID)))
		}
		return least
	}
	best := own.Cell
	most := safety(own.Cell)
	for c := range f.routes(p, f.moveLeft(p)) {
		// Ties go by position, so that the map's order decides nothing.
		if n := safety(c); n > most || n == most && best != own.Cell && cmp.Or(c.Y-best.Y, c.X-best.X) < 0 {
			best, most = c, n
		}
	}
	return domain.Command{
		Verb:   domain.MoveToken,
		Target: f.ID,
		Who:    []domain.ID{p.ID},
		Cells:  []grid.Cell{best},
	}, best != own.Cell
}
