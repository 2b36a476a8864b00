package classic

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// current points at the combatant whose turn it is, or is nil.
func (f *fight) current() *combatant {
	if !f.Begun {
		return nil
	}
	return rulekit.Find(f.Combatants, func(c *combatant) bool {
		if c.Done || c.Side == f.Surprised {
			return false
		}
		return c.StrikesBack || f.person(c.Who).canAct()
	})
}

// isDecided reports whether one side has nobody left who can act.
func (f *fight) isDecided() bool {
	if slices.ContainsFunc(f.Combatants, func(c combatant) bool { return c.isYetToStrikeBack() }) {
		return false
	}
	return slices.ContainsFunc(bothSides, func(side domain.Side) bool {
		return len(f.members(side)) > 0 && len(f.standing(side)) == 0
	})
}

// cannotTakeTurn says why p can do nothing now, or is nil. Those with the same
// initiative act in any order.
func (f *fight) cannotTakeTurn(p person) *domain.Refusal {
	c := f.combatant(p.ID)
	switch {
	case !f.Begun:
		return refuse(ruleInitiative, "refusal.not-begun")
	case !c.StrikesBack && !p.canAct():
		return p.cannotAct()
	case c.Side == f.Surprised:
		return refuse(ruleSurprise, "refusal.surprised", p.Title())
	case c.Done:
		return refuse(ruleInitiative, "refusal.done", p.Title())
	case f.current().Initiative != c.Initiative:
		return refuse(ruleInitiative, "refusal.not-yet", p.Title())
	default:
		return nil
	}
}

// cannotMove says why p cannot move now, or is nil.
func (f *fight) cannotMove(p person) *domain.Refusal {
	if refusal := f.cannotTakeTurn(p); refusal != nil {
		return refusal
	}
	if f.isWrestling(p.ID) {
		return refuse(ruleWrestling, "refusal.wrestling", p.Title())
	}
	return nil
}

// cannotAttack says why p cannot attack now, or do anything in place of attacking.
// It is nil if p can.
func (f *fight) cannotAttack(p person) *domain.Refusal {
	if refusal := f.cannotMove(p); refusal != nil {
		return refusal
	}
	if p.hasCondition(slowed) && f.Round%2 == 0 {
		return refuse(ruleSpellEffects, "refusal.slowed", p.Title())
	}
	if f.combatant(p.ID).Attacked {
		return refuse(ruleOpportunity, "refusal.attacked", p.Title())
	}
	return nil
}

// cannotSpendTurn is cannotAttack for something that can be done outside a fight too. It is
// nil there, and in a correction.
func (g *game) cannotSpendTurn(p person) *domain.Refusal {
	f := g.fightOf(p)
	if f == nil || g.Correcting() {
		return nil
	}
	return f.cannotAttack(p)
}

const verbEndTurn rulekit.Verb[rulekit.None] = "classic:end-turn"

func (g *game) endTurn(f *fight, p person, _ rulekit.None) error {
	f.combatant(p.ID).Done = true
	g.Title = msg("event.ends-turn", p.Title())
	return nil
}

// useUpTurn ends p's turn, if p is in a fight. What is done in place of an attack leaves
// no opportunity attack, just as an opportunity attack leaves no time for it.
func (g *game) useUpTurn(p person) {
	if f := g.fightOf(p); f != nil {
		f.combatant(p.ID).Done = true
		f.combatant(p.ID).Attacked = true
	}
}
