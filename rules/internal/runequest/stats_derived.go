package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// The keys of the derived numbers.
const (
	keyHP      = "HP"
	keyMP      = "MP"
	keyFatigue = "FP"
	keyMove    = "move"
	keyDEXSRM  = "dex-srm"
	keySIZSRM  = "siz-srm"
)

// The derived numbers: the pools' maxima, and the metres moved in one SR.
var (
	maxHP      = newDerivedStat(keyHP, person.maxHPTerms, "THP", "耐久力", "Hit Points")
	maxMP      = newDerivedStat(keyMP, person.maxMPTerms, "マジック・ポイント", "Magic Points")
	maxFatigue = newDerivedStat(keyFatigue, person.maxFatigueTerms, "疲労", "疲労ポイント", "Fatigue", "Fatigue Points")
	moveRate   = newDerivedStat(keyMove, person.moveTerms, "Movement", "MOV", "移動", "移動力")

	poolMaxima   = rulekit.Stats[person]{maxHP, maxMP, maxFatigue}
	derivedStats = rulekit.Stats[person]{maxHP, maxMP, maxFatigue, moveRate}
)

// The two SRMs, which the GM or a stat block can overrule.
var (
	dexSRMStat = newSRM(keyDEXSRM, statDEX, slowestDEXSRM)
	sizSRMStat = newSRM(keySIZSRM, statSIZ, slowestSIZSRM)
)

// overruledStats are the derived numbers that can be typed over.
var overruledStats = append(rulekit.Stats[person]{dexSRMStat, sizSRMStat}, derivedStats...)

func newSRM(key string, s stat, slowest int) rulekit.Stat[person] {
	srm := newDerivedStat(key, func(p person) domain.Terms {
		return domain.Terms{term(p.srmByRules(s, slowest), ruleStrikeRank, "for", p.stat(s))}
	})
	srm.Rule = ruleStrikeRank
	srm.Max = ranksPerRound
	adjusted := srm.Terms
	srm.Terms = func(p person) domain.Terms {
		// The adjustment counts only as far as SRM 0.
		terms := adjusted(p)
		return terms.With(term(max(-terms.Total(), 0), ruleStrikeRank, "adjusted"))
	}
	return srm
}

// newDerivedStat declares a number that the rules work out. Setting it stores the
// GM's difference from what they give.
func newDerivedStat(key string, byRules func(person) domain.Terms, names ...string) rulekit.Stat[person] {
	return rulekit.Stat[person]{
		Key:   key,
		Label: msg("value." + key),
		Names: names,
		Rule:  ruleDerived,
		Max:   rulekit.MaxNumber,
		Terms: func(p person) domain.Terms {
			return byRules(p).With(term(p.Adjusted[key], ruleDerived, "adjusted"))
		},
		Set: func(p person, n int) { rulekit.Put(&p.Adjusted, key, n-byRules(p).Total()) },
	}
}

func (p person) maxHPTerms() domain.Terms {
	terms := domain.Terms{p.statTerm(statCON, ruleDerived), p.statTerm(statSIZ, ruleDerived), dividedBy(2)}
	return terms.With(term(p.Strengthened[keyHP], ruleEnchanting, "strengthening"))
}

func (p person) maxMPTerms() domain.Terms { return domain.Terms{p.statTerm(statPOW, ruleDerived)} }

func (p person) maxFatigueTerms() domain.Terms {
	terms := domain.Terms{p.statTerm(statSTR, ruleEncumbrance), p.statTerm(statCON, ruleEncumbrance)}
	return terms.With(p.encPenalty())
}

func (p person) moveTerms() domain.Terms {
	if p.isSpirit() {
		return domain.Terms{p.statTerm(statPOW, ruleSpirits)}
	}
	return termsOf(
		term(p.species().Move, ruleDerived, "species"),
		term(p.flightBonus(), ruleBodyPlan, "flying"),
		term(p.chaosBonus(keyMove), ruleChaos, "chaos"),
		term(p.activePoints(spellMobility)-p.activePoints(spellSlow), ruleSpells, "spells"),
	)
}

// maximum returns a pool's maximum. It is the total of the terms above, which would
// take too long to build in a forecast.
func (p person) maximum(pool string) int {
	switch pool {
	case keyHP:
		return rulekit.DivUp(p.stat(statCON)+p.stat(statSIZ), 2) + p.Strengthened[pool] + p.Adjusted[pool]
	case keyMP:
		return p.stat(statPOW) + p.Adjusted[pool]
	}
	return p.stat(statSTR) + p.stat(statCON) - p.enc() + p.Adjusted[pool]
}

// pool returns what p has left of HP, MP or fatigue points.
func (p person) pool(pool string) int {
	switch pool {
	case keyHP:
		return p.maximum(pool) - p.lostHP()
	case keyMP:
		return p.maximum(pool) - p.MagicSpent
	}
	if p.hasTrait(traitUnliving) {
		return max(p.maximum(pool), 0)
	}
	return p.maximum(pool) - p.FatigueSpent
}

// changePool adds an amount to MP or fatigue points.
func (p person) changePool(pool string, amount int) domain.Effect {
	return alwaysNumbered(poolEffect.Add(p, pool, msg("value."+pool), amount))
}

// fatiguePenalty is 1% off every roll for each fatigue point below 0.
func (p person) fatiguePenalty() domain.Term {
	left := p.pool(keyFatigue)
	if left >= 0 {
		return domain.Term{}
	}
	return term(left, ruleEncumbrance, "fatigue")
}

// isExhausted reports whether p's fatigue points have fallen to −(STR + CON).
func (p person) isExhausted() bool {
	return p.FatigueSpent > 0 && !p.isTireless() && p.pool(keyFatigue) <= -(p.stat(statSTR)+p.stat(statCON))
}

type poolArgs struct {
	Pool string `from:"item"`
	rulekit.AmountArgs
}

const (
	verbSpend   rulekit.Verb[poolArgs] = "runequest:spend"
	verbRestore rulekit.Verb[poolArgs] = "runequest:restore"
)

func (g *game) spend(p person, args poolArgs) error { return g.changePoolByHand(p, verbSpend, args) }

func (g *game) restore(p person, args poolArgs) error {
	return g.changePoolByHand(p, verbRestore, args)
}

func (g *game) changePoolByHand(p person, verb rulekit.Verb[poolArgs], args poolArgs) error {
	if args.Pool != keyMP && args.Pool != keyFatigue {
		return unknownItem(args.Pool)
	}
	points, err := args.Roll(g, p.Ask(ruleDerived, msg("value."+args.Pool)))
	if err != nil {
		return err
	}

	change := points
	if verb == verbSpend {
		change = -points
	}
	args.AmountArgs = rulekit.AmountArgs{Previous: points}
	g.Report(p, domain.Event{
		Rule:    ruleDerived,
		Head:    p.Title(),
		Effects: []domain.Effect{p.changePool(args.Pool, change)},
		Retake:  verb.Retake(p, args),
	})
	return nil
}
