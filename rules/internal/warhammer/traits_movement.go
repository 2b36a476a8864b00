package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// withStride returns a Run figure as p's traits change it.
func (p person) withStride(run int) int {
	if p.hasTrait(traitBounce) {
		run *= 2
	}
	if p.hasTrait(traitStride) {
		run = run * 3 / 2
	}
	return run
}

// flyingShotPenalty is for a shot from the air.
const flyingShotPenalty = -20

// flightSquares returns how far p flies in a move. It is 0 unless p is in the air.
func (p person) flightSquares() int {
	if !p.has(flying) {
		return 0
	}
	return p.traitRating(traitFlight) / yardsPerSquare
}

func (f fight) takeOffRefusal(p person) *domain.Refusal {
	if f.hasMoved(p) {
		return refuse(ruleFlight, "has-moved", p.Title())
	}
	return firstRefusal(f.moveRefusal(p), p.conditionRefusal(prone))
}

const verbFly rulekit.Verb[noArgs] = "warhammer:fly"

// fly takes p into the air before its move, or lands it.
func (g *game) fly(p person, _ noArgs) error {
	if p.has(flying) {
		g.land(p)
		return nil
	}
	f := g.fight()
	if err := g.Allow(f.takeOffRefusal(p)); err != nil {
		return err
	}
	f.separateFromAll(p)
	g.Log(p, ruleFlight, p.Title(), p.addCondition(flying, 1)...)
	return nil
}

func (g *game) land(p person) { g.logEffects(p, ruleFlight, p.endConditions(flying)) }

func (f fight) flightActions(p person) []domain.Action {
	switch {
	case p.has(flying):
		return []domain.Action{plainAction(p, verbFly, "land", ruleFlight)}
	case p.hasTrait(traitFlight):
		takeOff := barred(plainAction(p, verbFly, "take-off", ruleFlight), f.takeOffRefusal(p))
		takeOff.Rare = f.isEngaged(p)
		return []domain.Action{takeOff}
	}
	return nil
}
