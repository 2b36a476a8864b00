package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// sheathedBlades lists the weapons of p's that Iai could draw.
func (f fight) sheathedBlades(p person) []ownedWeapon {
	if f.state(p).BladeDrawn {
		return nil
	}
	return rulekit.Filter(p.Weapons, func(w ownedWeapon) bool { return w.Iai && w.isInHand() })
}

// bladeOwnersNear lists the others whose blade p could draw: anyone next to p, or to
// a square that p's moves this round could have crossed.
func (f fight) bladeOwnersNear(p person) []person {
	state := f.state(p)
	here := f.Token(p.ID).Cell
	isOnTheWay := func(cell grid.Cell) bool {
		return state.Moved > 0 && squaresBetween(state.Start, cell)+squaresBetween(cell, here) <= state.Moved
	}
	return rulekit.Filter(f.order(), func(other person) bool {
		if other.ID == p.ID || len(f.sheathedBlades(other)) == 0 {
			return false
		}
		besideOther := neighboursOf(f.Board.Covered(*f.Token(other.ID)))
		return f.canTouch(p, other) || slices.ContainsFunc(besideOther, isOnTheWay)
	})
}

// canUseIai reports whether p could still attack with Iai, which takes no points.
func (f fight) canUseIai(p person) bool {
	if iai := p.ownSkill(skillIai); iai == nil || !iai.isTrained() {
		return false
	}
	state := f.state(p)
	if state.UsedIai || state.BladeDrawn || f.conflictRefusal(p, turnAction{kind: actionAttack}) != nil {
		return false
	}
	hasTarget := slices.ContainsFunc(f.standingFoes(p), func(foe person) bool { return f.canTouch(p, foe) })
	return hasTarget && (len(f.sheathedBlades(p)) > 0 || len(f.bladeOwnersNear(p)) > 0)
}

var sheatheAction = turnAction{rule: ruleIai, points: 1}

const verbSheathe rulekit.Verb[rulekit.None] = "cthulhu:sheathe"

func (g *game) sheathe(f fight, p person, _ rulekit.None) error {
	f.state(p).BladeDrawn = false
	g.Log(p, ruleIai, msg("points.sheathes", p.Title()))
	return g.spendAction(f, p, sheatheAction)
}

// offerFreeSheathing lets p sheathe at the round's end, on half Iai. It returns the
// points that this takes from the next round: 1 if the roll fails.
func (g *game) offerFreeSheathing(f fight, p person) (debt int) {
	state := f.state(p)
	if !state.BladeDrawn || !p.canAct() || !p.skill(skillIai).isTrained() {
		return 0
	}
	halved := domain.Term{Op: domain.DivideDown, Amount: 2, Rule: ruleIai}
	request := checkRequest{
		Ask:   p.Ask(ruleIai, msg("points.sheathe")),
		terms: p.rollTerms(p.skill(skillIai)).With(halved),
		grade: withoutDegrees(g.rules.grading.outcome),
	}
	question := p.Ask(ruleIai, msg("points.sheathe-now", request.terms.Total()))
	question.Title = request.Title
	wantsTo := rulekit.Confirm(g, question, true)
	if !wantsTo {
		return 0
	}

	state.BladeDrawn = false
	result := g.rollCheck(p, request)
	if result.Outcome.Succeeded() {
		return 0
	}
	defer g.Consequences()()
	g.Log(p, ruleIai, msg("points.sheathes-slowly", p.Title()))
	return 1
}
