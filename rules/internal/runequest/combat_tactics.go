package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Tactics states how the program fights.
func (System) Tactics() text.Msg { return msg("tactics") }

// PlaysInPlace implements domain.InPlaceTactician.
func (System) PlaysInPlace() {}

// Tactic declares, resolves the next strike rank, or ends the round.
func (System) Tactic(w *domain.World, e *domain.Encounter) domain.Command {
	f := readFight(w, e)
	switch {
	case f.nextToDeclare() != "":
		return verbTactic.With(rulekit.None{})
	case f.hasDueAction():
		return verbRunRank.With(rulekit.None{})
	}
	return verbEndRound.With(rulekit.None{})
}

// DeclaredAttack implements domain.Declarer.
func (System) DeclaredAttack(w *domain.World, e *domain.Encounter) (domain.Command, bool) {
	f := readFight(w, e)
	due := f.dueActions()
	if f.nextToDeclare() != "" || len(due) == 0 || !due[0].action.isAttack() {
		return domain.Command{}, false
	}
	return verbAct.For(due[0].actor, rulekit.None{}), true
}

// Fate counts the dying as dead, since the tactics heal nobody.
// A mount does not win a fight for its side.
func (System) Fate(w *domain.World, e *domain.Encounter, who domain.ID) domain.Fate {
	f := readFight(w, e)
	p := f.person(who)
	switch {
	case p.is(dead), p.is(dying):
		return domain.Dead
	case p.is(possessing) && len(f.standingFoes(p)) == 0:
		// A spirit that has taken the last of its foes has won.
		return domain.Standing
	case p.isRouted():
		return domain.Withdrawn
	case p.isOut():
		return domain.Fallen
	case f.fighter(p).Steed, f.isBystander(p):
		return domain.Withdrawn
	}
	return domain.Standing
}

const verbTactic rulekit.Verb[rulekit.None] = "runequest:tactic"

// declareByTactics declares for the one whom the GM has left to the program, or else
// for everyone who has not.
func (g *game) declareByTactics(f fight, _ rulekit.None) error {
	// A declaration changes no sheet, so none need be copied.
	f = f.readOnly()
	plan := func(p person) {
		g.checkMorale(f, p)
		if f.fighter(p).Routed && !p.isOut() {
			g.planFlight(f, p)
		} else {
			f.planByTactics(p)
		}
	}
	if id := g.Command.Unattended; f.isPresent(id) {
		return g.declareForUndeclared(f, []person{f.person(id)}, plan)
	}
	return g.declareForUndeclared(f, f.declarationOrder(), plan)
}

// planByTactics has p get up, and then get back a weapon, use a power or attack. With
// no foe beside it, p shoots twice if it can.
func (f fight) planByTactics(p person) {
	if p.is(prone) {
		f.declareIfAllowed(p, intent{Kind: actionStand})
	}
	freeing := f.declareFreeingWeapon(p) || f.declarePickingUp(p)
	if freeing {
		return
	}
	if pick, ok := powers.Tactic(f.Encounter, p, f.peek); ok {
		declared := f.declareIfAllowed(p, intent{Kind: actionPower, Item: pick.Key, Target: pick.Target})
		if declared {
			return
		}
	}
	f.planMagic(p)
	if f.castsFromAfar(p) {
		return
	}
	sets := f.declareSettingSpear(p)
	if sets {
		return
	}
	attack := f.engage(p)
	isBeside := func(foe person) bool { return f.areNear(p, foe) }
	if attack.isRanged(p) && !f.hasStandingFoe(p, isBeside) {
		f.declareIfAllowed(p, attack)
	}
}

// declareFreeingWeapon declares pulling out a weapon that p has stuck in someone. It
// reports false if there is none that p can.
func (f fight) declareFreeingWeapon(p person) bool {
	for _, victim := range f.combatants() {
		for _, c := range victim.Conditions {
			if c.ID != impaled || c.By != p.ID {
				continue
			}
			declared := f.declareIfAllowed(p, intent{Kind: actionPullOut, Item: c.At, Target: victim.ID})
			if declared {
				return true
			}
		}
	}
	return false
}
