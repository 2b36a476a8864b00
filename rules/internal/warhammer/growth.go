package warhammer

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The XP for an advance, for each band of advancesPerBand. The last goes on for ever.
var (
	statCosts  = []int{25, 30, 40, 50, 70, 90, 120, 150, 190, 230, 280, 330, 390, 450, 520}
	skillCosts = []int{10, 15, 20, 30, 40, 60, 80, 110, 140, 180, 220, 270, 320, 380, 440}
)

const (
	advancesPerBand = 5
	// talentCostPerRank is multiplied by the rank that is bought.
	talentCostPerRank = 100
)

// earnXP returns an effect that shows the unspent XP.
func (p person) earnXP(xp int) []domain.Effect {
	before := p.unspentXP()
	effects := p.changePool(keyXP, xp)
	return inLedger(withNumbers(effects, before, p.unspentXP()))
}

// spendXP returns an effect that shows the unspent XP.
func (p person) spendXP(xp int) []domain.Effect {
	before := p.unspentXP()
	effects := p.changeCount(poolEffect, keySpentXP, poolName(keyXP), xp)
	return inLedger(withNumbers(effects, before, p.unspentXP()))
}

func (p person) costRefusal(cost domain.Terms) *domain.Refusal {
	if cost.Total() > p.unspentXP() {
		return refuse(ruleAdvancement, "too-dear", p.Title(), cost.Total(), p.unspentXP())
	}
	return nil
}

// purchaseKind says whether an id is that of a talent, or of a skill or a characteristic.
type purchaseKind string

const (
	buyAdvance purchaseKind = "advance"
	buyRank    purchaseKind = "rank"
)

// purchase is the next advance or rank of something.
type purchase struct {
	kind purchaseKind
	id   string
	name text.Msg
	// from is the value or the rank that the purchase raises by 1.
	from       int
	isInCareer bool
	cost       domain.Terms
	refusal    *domain.Refusal
}

// costTerms doubles a cost for something outside the career.
func costTerms(xp int, isInCareer bool) domain.Terms {
	terms := domain.Terms{term(xp, ruleAdvancement, "cost")}
	if isInCareer {
		return terms
	}
	return append(terms, rulekit.WithOperation(domain.Times, term(2, ruleAdvancement, "outside-career")))
}

// advanceCost explains the XP for the next advance in a skill or a characteristic.
func (p person) advanceCost(key string, isInCareer bool) domain.Terms {
	costs := skillCosts
	if isStat(key) {
		costs = statCosts
	}
	band := rulekit.Clamp(p.Advances[key]/advancesPerBand, 0, len(costs)-1)
	return costTerms(costs[band], isInCareer)
}

// rankCost is advanceCost for a talent.
func (p person) rankCost(id string, isInCareer bool) domain.Terms {
	return costTerms(talentCostPerRank*(p.Ranks[id]+1), isInCareer)
}

// nextAdvance is for a skill or a characteristic. offered is p's careerOffers.
func (p person) nextAdvance(s skill, offered careerLevel) purchase {
	from := p.baseStat(s.Stat) + p.Advances[s.ID]
	if isStat(s.ID) {
		from = p.baseStat(s.ID)
	}
	isInCareer := offered.canAdvance(s.ID)
	cost := p.advanceCost(s.ID, isInCareer)
	return purchase{
		kind:       buyAdvance,
		id:         s.ID,
		name:       s.Name.Msg(),
		from:       from,
		isInCareer: isInCareer,
		cost:       cost,
		refusal:    p.costRefusal(cost),
	}
}

// nextRank is nextAdvance for a talent.
func (p person) nextRank(t talent, offered careerLevel) purchase {
	rank := p.Ranks[t.ID]
	isInCareer := offered.offersTalent(t.ID)
	cost := p.rankCost(t.ID, isInCareer)
	refusal := p.costRefusal(cost)
	if highest := p.highestRank(t); highest > 0 && rank >= highest {
		refusal = refuse(ruleTalents, "top-rank", t.Name, highest)
	}
	return purchase{
		kind:       buyRank,
		id:         t.ID,
		name:       t.Name.Msg(),
		from:       rank,
		isInCareer: isInCareer,
		cost:       cost,
		refusal:    refusal,
	}
}

const verbBuy rulekit.Verb[buyArgs] = "warhammer:advance"

type buyArgs struct {
	// ID is what the command is for, unless that is Picked in a form.
	ID     string       `from:"item"`
	Picked string       `input:"picked"`
	Kind   purchaseKind `from:"value"`
}

// buy spends XP on an advance or on a talent's rank.
func (g *game) buy(p person, args buyArgs) error {
	id := cmp.Or(args.ID, args.Picked)
	if t, ok := p.findTalent(id); ok && args.Kind == buyRank {
		p.addTalent(t)
		return g.makePurchase(p, p.nextRank(t, p.careerOffers()), rankEffect)
	}
	s, ok := p.findSkill(id)
	if !ok {
		return text.Fail("input.unknown-item", id)
	}
	p.addSkill(s)
	return g.makePurchase(p, p.nextAdvance(s, p.careerOffers()), advanceEffect)
}

func (g *game) makePurchase(p person, bought purchase, count counter) error {
	if err := g.Allow(bought.refusal); err != nil {
		return err
	}
	effects := p.changeCount(count, bought.id, bought.name, 1)
	effects = inLedger(withNumbers(effects, bought.from, bought.from+1))
	effects[0].Chart = bought.kind == buyAdvance
	effects = append(effects, p.spendXP(bought.cost.Total())...)
	g.Report(p, domain.Event{
		Rule:    ruleAdvancement,
		Head:    msg("buys", p.Title(), bought.name, bought.cost.Total()),
		Terms:   bought.cost,
		Effects: effects,
	})
	return nil
}
