package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// stat is a characteristic.
type stat string

const (
	statSTR stat = "STR"
	statCON stat = "CON"
	statPOW stat = "POW"
	statDEX stat = "DEX"
	statAPP stat = "APP"
	statSIZ stat = "SIZ"
	statINT stat = "INT"
	statEDU stat = "EDU"
)

var stats = []stat{statSTR, statCON, statPOW, statDEX, statAPP, statSIZ, statINT, statEDU}

func isStat(key string) bool { return slices.Contains(stats, stat(key)) }

func (s stat) Option() domain.Option { return domain.Option{ID: string(s), Label: text.Of(s)} }

// dice are what an investigator rolls for the characteristic.
func (s stat) dice() dice.Expr {
	switch s {
	case statSIZ, statINT:
		return dice.D(2, 6).Plus(dice.Flat(6))
	case statEDU:
		return dice.D(3, 6).Plus(dice.Flat(3))
	default:
		return dice.D(3, 6)
	}
}

// The keys of derived values. Those of the pools stand for their maximums.
const (
	keyIdea   = "idea"
	keyLuck   = "luck"
	keyKnow   = "know"
	keyHP     = "HP"
	keyMP     = "MP"
	keySAN    = "SAN"
	keyMove   = "move"
	keyArmour = "armour"
)

// fivefold gives the characteristic behind each derived roll.
var fivefold = map[string]stat{keyIdea: statINT, keyLuck: statPOW, keyKnow: statEDU}

// adjustment is the keeper's change to a number. One with no name was typed
// straight over the number.
type adjustment struct {
	ID     string `json:"id"`
	Key    string `json:"key"`
	Name   string `json:"name,omitempty"`
	Amount int    `json:"amount"`
}

func (a adjustment) label() text.Msg {
	if a.Name == "" {
		return msg("term.written")
	}
	return text.Of(a.Name)
}

func (p person) withTraits(key string, terms domain.Terms) domain.Terms {
	for _, t := range p.Traits {
		if t.Kept {
			terms = terms.With(domain.Term{Amount: t.Modifiers[key], Label: t.Name.Msg(), Rule: ruleTraits})
		}
	}
	return terms
}

func (p person) withAdjustments(key string, terms domain.Terms) domain.Terms {
	for _, a := range p.Adjustments {
		if a.Key == key {
			terms = terms.With(domain.Term{Amount: a.Amount, Label: a.label(), Rule: ruleAdjustment})
		}
	}
	return terms
}

func (p person) statTerms(s stat) domain.Terms {
	terms := domain.Terms{term(p.Stats[s], ruleCharacteristics, "rolled")}.With(term(p.Ageing[s], ruleAge, "age"))
	return p.withAdjustments(string(s), p.withTraits(string(s), terms))
}

// stat is the total of statTerms. A fight asks for it too often to explain it.
func (p person) stat(s stat) int { return p.Stats[s] + p.Ageing[s] + p.added(string(s)) }

// added is what traits and adjustments add to a number.
func (p person) added(key string) (total int) {
	for i := range p.Traits {
		if t := &p.Traits[i]; t.Kept {
			total += t.Modifiers[key]
		}
	}
	for _, a := range p.Adjustments {
		if a.Key == key {
			total += a.Amount
		}
	}
	return total
}

func (p person) statTerm(s stat, rule domain.RuleID) domain.Term {
	return domain.Term{Amount: p.stat(s), Label: text.Of(string(s)), Rule: rule}
}

// times is a characteristic multiplied, as a chance.
func (p person) times(s stat, n int, rule domain.RuleID) domain.Terms {
	return domain.Terms{p.statTerm(s, rule), {Op: domain.Times, Amount: n, Rule: rule}}
}

// highestChance caps Know, Own Language and SAN.
const highestChance = 99

// derived explains a derived value.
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
	case keySAN:
		mythos := p.knownSkill(skillMythos)
		terms = domain.Terms{{Amount: highestChance, Rule: ruleSanityMaximum}}.
			With(domain.Term{Amount: -p.written(mythos).Total(), Label: mythos.label(), Rule: ruleSanityMaximum})
	case keyMove:
		terms = domain.Terms{term(p.Move, ruleMovement, "metres")}
	case keyArmour:
		terms = domain.Terms{p.bestArmour()}
	case keyKnow:
		terms = p.times(statEDU, 5, ruleDerived).With(domain.Term{Op: domain.AtMost, Amount: highestChance})
	default:
		terms = p.times(fivefold[key], 5, ruleDerived)
	}
	return p.withAdjustments(key, p.withTraits(key, terms))
}

func isDerived(key string) bool {
	return slices.Contains([]string{keyIdea, keyLuck, keyKnow, keyHP, keyMP, keySAN, keyMove, keyArmour}, key)
}

// maximum spares HP its explanation, since a fight asks all the time who stands.
func (p person) maximum(pool string) int {
	if pool == keyHP {
		return max(
			domain.Terms{{Op: domain.DivideUp, Amount: 2}}.Apply(p.stat(statCON)+p.stat(statSIZ))+p.added(keyHP),
			0,
		)
	}
	return max(p.derived(pool).Total(), 0)
}

// pool is the present amount of HP, MP or SAN.
func (p person) pool(key string) int {
	switch key {
	case keyHP:
		return p.maximum(keyHP) - p.Damage
	case keyMP:
		return p.maximum(keyMP) - p.MagicSpent
	default:
		return min(p.Sanity, p.maximum(keySAN))
	}
}

func (p person) hp() int { return p.pool(keyHP) }

// damageBonusFor reads the damage bonus table at STR + SIZ.
func damageBonusFor(sum int) dice.Expr {
	table := []struct {
		upTo  int
		bonus dice.Expr
	}{
		{1, dice.Expr{}}, {12, dice.D(1, 6).Negated()}, {16, dice.D(1, 4).Negated()},
		{24, dice.Expr{}}, {32, dice.D(1, 4)}, {40, dice.D(1, 6)},
	}
	for _, row := range table {
		if sum <= row.upTo {
			return row.bonus
		}
	}
	return dice.D(min(1+(sum-40+15)/16, dice.MaxDice/2), 6)
}

func (p person) tableBonus() dice.Expr { return damageBonusFor(p.stat(statSTR) + p.stat(statSIZ)) }

func (p person) damageBonus() dice.Expr {
	if p.Bonus != nil {
		return *p.Bonus
	}
	return p.tableBonus()
}

// signed writes a bonus with its sign: +1D4.
func signed(e dice.Expr) string {
	if e.IsZero() || e.Min() < 0 {
		return e.String()
	}
	return "+" + e.String()
}
