package classic

import (
	"takuban/domain"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

const (
	feetPerSquare = 5
	// A speed in feet a turn is this many times the feet a round.
	turnSpeedPerRoundSpeed = 3
	// The load limits are those of someone with this STR.
	standardSTR = 10
)

// loadLimits gives the speed, in feet a turn, under a load up to each limit.
var loadLimits = []struct{ coins, speed int }{
	{coins: 400, speed: 120},
	{coins: 800, speed: 90},
	{coins: 1200, speed: 60},
	{coins: 1600, speed: 30},
	{coins: 2400, speed: 15},
}

// load explains the weight that p carries, in coins.
func (p person) load() domain.Terms {
	gear := rulekit.DivUp(int(p.OtherItems.Weight()), int(possession.Unit))
	for i := range p.Items {
		gear += p.Items[i].weight()
	}
	terms := domain.Terms{term(gear, ruleLoad, "gear")}
	terms = addTerm(terms, p.coinWeight(), ruleLoad, "coins")
	terms = addTerm(terms, partyOf(p.book.campaign).lootCarriedBy(p.ID), ruleLoot, "loot")
	return p.withAdjustment(keyLoad, terms)
}

// speed explains p's speed in feet a turn.
func (p person) speed() domain.Terms {
	if p.isMonster() {
		return p.withAdjustment(keySpeed, p.withHaste(term(p.Monster.Speed, ruleMonster, "feet")))
	}
	return p.withAdjustment(keySpeed, p.withHaste(p.speedUnderLoad()))
}

// speedUnderLoad is labelled with the load limit that decides it.
func (p person) speedUnderLoad() domain.Term {
	score := p.Scores[strength]
	if score == 0 {
		score = defaultScore
	}
	load := p.load().Total()
	limit := 0
	for _, row := range loadLimits {
		limit = row.coins * score / standardSTR
		if load <= limit {
			return term(row.speed, ruleLoad, "pace", limit)
		}
	}
	return term(0, ruleLoad, "overloaded", limit)
}

// movePoints explains the movement points that p has each round.
func (p person) movePoints() domain.Terms {
	feetPerRound := max(p.speed().Total(), 0) / turnSpeedPerRoundSpeed
	return domain.Terms{
		term(feetPerRound, ruleMovePoints, "feet-a-round"),
		rulekit.WithOperation(domain.DivideDown, term(feetPerSquare, ruleMovePoints, "feet-a-square")),
	}
}
