package classic

import (
	"slices"

	"takuban/rules/internal/rulekit"
)

// threatsTo lists p's foes who could make an opportunity attack this round.
func (f *fight) threatsTo(p person) []person {
	return slices.DeleteFunc(f.standing(otherSide(f.sideOf(p))), func(foe person) bool {
		c := f.combatant(foe.ID)
		return c.Attacked || c.Side == f.Surprised || f.isWrestling(foe.ID)
	})
}

// engagedWith lists the threats to p who are p's target, or whose target p is. It
// stands in for zones of control where there is no map.
func (f *fight) engagedWith(p person) []person {
	return rulekit.Filter(f.threatsTo(p), func(foe person) bool {
		return f.combatant(foe.ID).Target == p.ID || f.combatant(p.ID).Target == foe.ID
	})
}

// isInZoneOf reports whether p stands where a foe can strike. With no map, that is anywhere.
func (f *fight) isInZoneOf(p, foe person) bool {
	if !f.Board.Shown {
		return true
	}
	return f.positionOf(foe).canStrike(f.Token(foe.ID).Size, foe.meleeWeapon().reach(), f.Token(p.ID))
}

// offerOpportunityAttacks offers an attack to each of the threats whose zone p is
// about to move on from. It returns those who have not attacked, who are offered
// the next square too, and whether p was stopped.
func (g *game) offerOpportunityAttacks(
	f *fight,
	p person,
	threats []person,
	isFleeing bool,
) (remaining []person, halted bool) {
	g.FollowUp(func() {
		for _, foe := range threats {
			if !f.isInZoneOf(p, foe) {
				remaining = append(remaining, foe)
				continue
			}
			couldAct := p.canAct()
			g.offerOpportunityAttack(f, foe, p, isFleeing)
			if !f.combatant(foe.ID).Attacked {
				remaining = append(remaining, foe)
			}
			if couldAct && !p.canAct() {
				halted = true
				return
			}
		}
	})
	return remaining, halted
}

// offerOpportunityAttack lets an attacker use its attack for the round on a mover.
func (g *game) offerOpportunityAttack(f *fight, attacker, mover person, isFleeing bool) {
	question := msg("ask.opportunity", mover.Title(), attacker.Title())
	if !rulekit.Confirm(g, attacker.askUnder(msg("roll.opportunity"), ruleOpportunity, question), true) {
		return
	}
	c := f.combatant(attacker.ID)
	c.Attacked = true
	c.Target = mover.ID
	c.LastAttack = rulekit.LastAttack{Round: f.Round}
	g.strikeAll(
		blow{
			attacker:    attacker,
			target:      mover,
			weapon:      attacker.meleeWeapon(),
			opportunity: true,
			atFleeing:   isFleeing,
		},
	)
}

const verbBreakAway rulekit.Verb[rulekit.None] = "classic:break-away"

// breakAway leaves a melee that has no map, and ends the turn.
func (g *game) breakAway(f *fight, p person, _ rulekit.None) error {
	if err := g.Allow(f.cannotMove(p)); err != nil {
		return err
	}
	_, halted := g.offerOpportunityAttacks(f, p, f.engagedWith(p), false)
	if !halted {
		g.Log(p, ruleOpportunity, msg("event.breaks-away", p.Title()))
	}
	for i := range f.Combatants {
		c := &f.Combatants[i]
		if c.Who == p.ID || c.Target == p.ID {
			c.Target = ""
		}
	}
	f.combatant(p.ID).Done = true
	return nil
}
