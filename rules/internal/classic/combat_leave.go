package classic

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

func (f *fight) isUnable(id domain.ID) bool { return !f.person(id).canAct() }

// cannotFlee says why p cannot run from the fight now, or is nil.
func (f *fight) cannotFlee(p person) *domain.Refusal {
	return firstRefusal(f.cannotAttack(p), f.hasNoWayOut(p))
}

// hasNoWayOut says that p is too slow to run or is cornered, or is nil.
func (f *fight) hasNoWayOut(p person) *domain.Refusal {
	if p.movePoints().Total() == 0 {
		return refuse(ruleRetreat, "refusal.too-slow", p.Title())
	}
	return rulekit.CorneredRefusal(f.Encounter, ruleRetreat, p, f.isUnable)
}

const verbFlee rulekit.Verb[rulekit.None] = "classic:flee"

// flee spends p's turn on leaving the fight.
func (g *game) flee(f *fight, p person, _ rulekit.None) error {
	if err := g.Allow(f.cannotFlee(p)); err != nil {
		return err
	}
	g.runAway(f, p)
	return nil
}

// runAway takes p out of the fight, unless an opportunity attack stops it.
func (g *game) runAway(f *fight, p person) {
	f.releaseHolds(p.ID)
	f.combatant(p.ID).Done = true
	if !g.runPastFoes(f, p) {
		g.Log(p, ruleRetreat, rulekit.FlightStopped(p))
		return
	}
	g.Log(p, ruleRetreat, rulekit.Flees(p), rulekit.MarkSaid(p.addCondition(condition{ID: fled}))...)
}

// runPastFoes offers the opportunity attacks of every zone on p's way out, and reports
// whether p got through.
func (g *game) runPastFoes(f *fight, p person) bool {
	if !f.Board.Shown {
		_, halted := g.offerOpportunityAttacks(f, p, f.engagedWith(p), true)
		return !halted
	}
	token := f.Token(p.ID)
	end, _ := rulekit.Retreat(f.Encounter, p.ID, f.isUnable)
	way, _ := f.routeTo(f.terrainFor(p), p, end)
	if len(way) == 0 {
		// It runs off the edge of the board.
		way = route{{position: position{cell: end}}}
	}

	threats := f.threatsTo(p)
	lastFreeCell := token.Cell
	for _, next := range way {
		var halted bool
		threats, halted = g.offerOpportunityAttacks(f, p, threats, true)
		if halted {
			token.Cell = lastFreeCell
			return false
		}
		if f.Fits(*token, next.cell) {
			lastFreeCell = next.cell
		}
		token.Cell = next.cell
	}
	return true
}

const verbSurrender rulekit.Verb[rulekit.None] = "classic:surrender"

func (g *game) surrender(f *fight, p person, _ rulekit.None) error {
	g.layDownArms(f, p)
	return nil
}

func (g *game) layDownArms(f *fight, p person) {
	f.releaseHolds(p.ID)
	g.Log(p, ruleRetreat, rulekit.Surrenders(p), rulekit.MarkSaid(p.addCondition(condition{ID: surrendered}))...)
}

// leavingActions are the ways out of a fight.
func (f *fight) leavingActions(p person) []domain.Action {
	flee := verbFlee.Action(p, rulekit.FleeLabel(), ruleRetreat, rulekit.None{})
	flee.Barred = f.cannotFlee(p)
	return []domain.Action{flee, verbSurrender.Action(p, rulekit.SurrenderLabel(), ruleRetreat, rulekit.None{})}
}

// fleeingTargetBonus is added to a blow at someone who flees.
const fleeingTargetBonus = 2

// againstFleeing takes from the roll needed to hit what the target gives up by turning its back.
func (b blow) againstFleeing(needed domain.Terms) domain.Terms {
	needed = addTerm(needed, -fleeingTargetBonus, ruleRetreat, "fleeing")
	if shield := b.target.worn(kindShield); shield != nil && b.target.hasHandForShield() {
		needed = addTerm(needed, shield.AC, ruleRetreat, "no-shield")
	}
	return needed
}
