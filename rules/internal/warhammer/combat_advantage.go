package warhammer

import (
	"slices"

	"takuban/domain"
)

// bonusPerAdvantage is what a point of Advantage adds to a chance.
const bonusPerAdvantage = 10

func (p person) advantage() int { return p.Pools[keyAdvantage] }

// keepsAdvantage reports whether p is in a fight or a pursuit. Nobody else has Advantage.
func (g *game) keepsAdvantage(p person) bool {
	return g.fight().includes(p) || pursuitOf(g.Before.Campaign).includes(p)
}

// isAtAdvantageCap reports whether p has all the Advantage that the campaign allows.
func (p person) isAtAdvantageCap() bool {
	switch optionAdvantageCap.In(p.rules.campaign) {
	case capInitiative:
		return p.advantage() >= p.bonus(statI)
	case capTen:
		return p.advantage() >= 10
	}
	return false
}

// gainAdvantage gives p a point. At the cap it gives none, but still saves p from
// losing one at the end of the round.
func (g *game) gainAdvantage(p person) []domain.Effect {
	if !g.keepsAdvantage(p) {
		return nil
	}
	g.fight().state(p).GainedAdvantage = true
	if p.isAtAdvantageCap() {
		return nil
	}
	return p.changePool(keyAdvantage, 1)
}

func (p person) loseOneAdvantage() []domain.Effect { return p.changePool(keyAdvantage, -1) }

func (p person) loseAllAdvantage() []domain.Effect { return p.changePool(keyAdvantage, -p.advantage()) }

// settleAdvantage gives the winner of an opposed check a point, and takes all the loser's.
func (g *game) settleAdvantage(opposed opposedResult) []domain.Effect {
	if opposed.isStalemate() {
		return nil
	}
	winner, loser := opposed.winnerAndLoser()
	gained := g.gainAdvantage(winner.who)
	lost := loser.who.loseAllAdvantage()
	return slices.Concat(winner.who.withName(gained), loser.who.withName(lost))
}
