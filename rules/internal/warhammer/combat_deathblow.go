package warhammer

import (
	"slices"

	"takuban/domain"
)

// strike is meleeAttack, followed by any Deathblow and by what a Hungry attacker makes of a kill.
func (g *game) strike(a attack) bool {
	won := g.meleeAttackWithHunger(a)
	if won && a.attacker.sweepsPast(a.target) {
		defer g.Consequences()()
		g.FollowUp(func() { g.deathblow(a) })
	}
	return won
}

func (g *game) meleeAttackWithHunger(a attack) bool {
	wasStanding := !a.target.isOut()
	won := g.meleeAttack(a)
	if wasStanding && a.target.isOut() {
		defer g.Consequences()()
		g.FollowUp(func() { g.checkHunger(a.attacker) })
	}
	return won
}

// sweepsPast reports whether p's hit on a foe allows a Deathblow.
func (p person) sweepsPast(foe person) bool { return sizeLead(p, foe) > 0 || p.hasTrait(traitSwarm) }

const choiceStop = "stop"

// deathblow carries a hit on to other foes, each of them once, for as long as it hits.
func (g *game) deathblow(first attack) {
	f := g.fight()
	p := first.attacker
	struck := []person{first.target}
	for range p.bonus(statWS) {
		foes := f.deathblowTargets(p, struck)
		if len(foes) == 0 {
			return
		}
		var options []domain.Option
		for _, foe := range foes {
			options = append(options, domain.Option{ID: string(foe.ID), Label: foe.Title()})
		}
		picked := g.Pick(p, ruleDeathblow, msg("ask.deathblow"), append(options, choice(choiceStop)))
		if picked == choiceStop {
			return
		}

		foe := g.Person(domain.ID(picked))
		struck = append(struck, foe)
		g.Log(p, ruleDeathblow, msg("deathblow", p.Title(), foe.Title()))
		g.stepNextTo(p, foe)
		won := g.meleeAttackWithHunger(attack{attacker: p, target: foe, weapon: first.weapon, isFree: true})
		if !won || !p.sweepsPast(foe) {
			return
		}
	}
}

// deathblowTargets lists the foes within a step of p who have not been struck yet. With no
// map they are those whom p is engaged with.
func (f fight) deathblowTargets(p person, struck []person) []person {
	if p.isOut() || p.has(stunned) || p.has(losesTurn) || f.isGrappling(p) {
		return nil
	}
	return slices.DeleteFunc(f.foesOf(p), func(foe person) bool {
		switch {
		case foe.isOut() || includes(struck, foe):
			return true
		case !f.Board.Shown:
			return !f.areEngaged(p, foe)
		}
		return !f.canTouch(p, foe) && (p.has(entangled) || f.pathWithin(p, foe, 1) == nil)
	})
}

// stepNextTo takes p one square to a foe, if that is needed. It uses none of the move.
func (g *game) stepNextTo(p, foe person) {
	f := g.fight()
	if !f.canTouch(p, foe) {
		f.Token(p.ID).Cell = f.pathWithin(p, foe, 1)[0]
		f.separateFromDistant(p)
	}
}
