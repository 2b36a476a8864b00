package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

type stat string

const (
	statSTR stat = "STR"
	statCON stat = "CON"
	statSIZ stat = "SIZ"
	statINT stat = "INT"
	statPOW stat = "POW"
	statDEX stat = "DEX"
	statAPP stat = "APP"
)

var stats = []stat{statSTR, statCON, statSIZ, statINT, statPOW, statDEX, statAPP}

func isStat(key string) bool { return slices.Contains(stats, stat(key)) }

// The keys of the derived numbers.
const (
	keyHP      = "HP"
	keyMP      = "MP"
	keyFatigue = "FP"
	keyMove    = "move"
)

// statDice are what p's species rolls.
func (p person) statDice(s stat) dice.Expr {
	kind := p.species()
	rolled, given := kind.Stats[string(s)]
	switch {
	case s == statSIZ && p.Female && !kind.FemaleSIZ.IsZero():
		return kind.FemaleSIZ
	case given:
		return rolled
	case s == statSIZ || s == statINT:
		return dice.D(2, 6).Plus(dice.Flat(6))
	}
	return dice.D(3, 6)
}

// natural is a characteristic with no spell on it.
func (p person) natural(s stat) int { return p.Stats[s] + p.Raised[s] }

// boost is what spells add to a characteristic, which they at most double.
func (p person) boost(s stat) int {
	sum := 0
	for i := range p.Running {
		if r := &p.Running[i]; r.Raises == s {
			sum += r.By * r.Points
		}
	}
	return min(sum, p.natural(s))
}

func (p person) stat(s stat) int { return p.natural(s) + p.boost(s) }

func (p person) statTerms(s stat) domain.Terms {
	return domain.Terms{term(p.Stats[s], ruleCharacteristics, "original")}.
		With(term(p.Raised[s], ruleTraining, "growth")).With(term(p.boost(s), ruleSpells, "spells"))
}

func (p person) statTerm(s stat, rule domain.RuleID) domain.Term {
	return named(p.stat(s), rule, string(s))
}

// times is the chance of a characteristic roll.
func (p person) times(s stat, n int, rule domain.RuleID) domain.Terms {
	return p.wearied(domain.Terms{p.statTerm(s, rule), {Op: domain.Times, Amount: n, Rule: rule}})
}

// wearied takes fatigue below 0 off a chance.
func (p person) wearied(terms domain.Terms) domain.Terms {
	return terms.With(term(min(p.pool(keyFatigue), 0), ruleEncumbrance, "fatigue"))
}

// derived explains a pool's maximum, or the metres of one SR.
func (p person) derived(key string) domain.Terms {
	var terms domain.Terms
	switch key {
	case keyHP:
		terms = domain.Terms{
			p.statTerm(statCON, ruleDerived),
			p.statTerm(statSIZ, ruleDerived),
			{Op: domain.DivideUp, Amount: 2},
		}
	case keyMP:
		terms = domain.Terms{p.statTerm(statPOW, ruleDerived)}
	case keyFatigue:
		terms = domain.Terms{p.statTerm(statSTR, ruleEncumbrance), p.statTerm(statCON, ruleEncumbrance)}.
			With(named(-p.enc(), ruleEncumbrance, "ENC"))
	default:
		terms = domain.Terms{
			term(p.species().Move, ruleDerived, "species"),
		}.With(
			term(p.enhanced(effectMove, ""), ruleSpells, "spells"),
		)
	}
	return terms.With(term(p.Adjusted[key], ruleDerived, "adjusted"))
}

// maximum is derived's total, without the cost of explaining it.
func (p person) maximum(pool string) int {
	switch pool {
	case keyHP:
		return rulekit.DivUp(p.stat(statCON)+p.stat(statSIZ), 2) + p.Adjusted[pool]
	case keyMP:
		return p.stat(statPOW) + p.Adjusted[pool]
	}
	return p.stat(statSTR) + p.stat(statCON) - p.enc() + p.Adjusted[pool]
}

func (p person) pool(pool string) int {
	switch pool {
	case keyHP:
		return p.maximum(pool) - p.damage(func(*wound) bool { return true })
	case keyMP:
		return p.maximum(pool) - p.MagicSpent
	}
	return p.maximum(pool) - p.Tired
}

// bracket counts the break points that n has reached, and how far off the next
// is, or 0 if there is none.
func bracket(n int, points ...int) (reached, short int) {
	for i, point := range points {
		if n < point {
			return i, point - n
		}
	}
	return len(points), 0
}

var rankBreaks = []int{10, 16, 20}

func (p person) dexSRM() int {
	reached, _ := bracket(p.stat(statDEX), rankBreaks...)
	return 4 - reached
}

func (p person) sizSRM() int {
	reached, _ := bracket(p.stat(statSIZ), rankBreaks...)
	return 3 - reached
}

// damageBonus is the bonus of a STR + SIZ, and the next sum that raises it.
func damageBonus(sum int) (bonus dice.Expr, next int) {
	switch {
	case sum <= 12:
		return dice.D(1, 4).Negated(), 13
	case sum <= 24:
		return dice.Expr{}, 25
	case sum <= 32:
		return dice.D(1, 4), 33
	}
	count := 1 + rulekit.DivUp(max(sum-40, 0), 16)
	return dice.D(count, 6), 25 + 16*count
}

// proneWeakness is the STR that does not count from the ground.
const proneWeakness = 4

func (p person) damageBonus() dice.Expr {
	sum := p.stat(statSTR) + p.stat(statSIZ)
	if p.is(prone) {
		sum -= proneWeakness
	}
	bonus, _ := damageBonus(sum)
	return bonus
}

// thrownBonus is half a damage bonus: 1D4 becomes 1D2.
func thrownBonus(bonus dice.Expr) dice.Expr {
	if bonus.Max() < 0 {
		return thrownBonus(bonus.Negated()).Negated()
	}
	return eachDie(bonus, func(sides int) int { return sides / 2 })
}

// eachDie is e's dice alone, with no flat plus, each resized.
func eachDie(e dice.Expr, resize func(sides int) int) (sum dice.Expr) {
	var all []int
	e.Roll(func(sides int) int {
		all = append(all, max(resize(sides), 1))
		return 1
	})
	for len(all) > 0 {
		same := 1
		for same < len(all) && all[same] == all[0] {
			same++
		}
		sum = sum.Plus(dice.D(same, all[0]))
		all = all[same:]
	}
	return sum
}

// flatPlus is what e adds to its dice.
func flatPlus(e dice.Expr) int { return e.Roll(func(int) int { return 0 }).Total }
