package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// stat is a characteristic.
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

var allStats = []stat{statSTR, statCON, statSIZ, statINT, statPOW, statDEX, statAPP}

// statValues has a number for each characteristic, which is 0 for one that is lacking.
// A fight reads them too often for a map.
type statValues struct {
	APP int `json:"APP,omitempty"`
	CON int `json:"CON,omitempty"`
	DEX int `json:"DEX,omitempty"`
	INT int `json:"INT,omitempty"`
	POW int `json:"POW,omitempty"`
	SIZ int `json:"SIZ,omitempty"`
	STR int `json:"STR,omitempty"`
}

// place points at a characteristic's number, or is nil if s is no characteristic.
func (v *statValues) place(s stat) *int {
	switch s {
	case statAPP:
		return &v.APP
	case statCON:
		return &v.CON
	case statDEX:
		return &v.DEX
	case statINT:
		return &v.INT
	case statPOW:
		return &v.POW
	case statSIZ:
		return &v.SIZ
	case statSTR:
		return &v.STR
	}
	return nil
}

func (v *statValues) get(s stat) int {
	if place := v.place(s); place != nil {
		return *place
	}
	return 0
}

func (v *statValues) set(s stat, n int) {
	if place := v.place(s); place != nil {
		*place = n
	}
}

func (v *statValues) isEmpty() bool { return *v == statValues{} }

func (v *statValues) sum() int { return v.APP + v.CON + v.DEX + v.INT + v.POW + v.SIZ + v.STR }

func isStat(key string) bool { return slices.Contains(allStats, stat(key)) }

func (s stat) label() text.Msg { return text.Of(string(s)) }

func statOptions(stats ...stat) []domain.Option {
	options := make([]domain.Option, len(stats))
	for i, s := range stats {
		options[i] = domain.Option{ID: string(s), Label: s.label()}
	}
	return options
}

var characteristics = rulekit.Stats[person]{
	newCharacteristic(statSTR, "筋力", "Strength"),
	newCharacteristic(statCON, "体力", "Constitution"),
	newCharacteristic(statSIZ, "体格", "Size"),
	newCharacteristic(statINT, "知性", "Intelligence"),
	newCharacteristic(statPOW, "精神力", "Power"),
	newCharacteristic(statDEX, "敏捷性", "Dexterity"),
	newCharacteristic(statAPP, "外見", "Appearance"),
}

// newCharacteristic declares a characteristic. Setting it changes the value that
// the character was created with.
func newCharacteristic(s stat, names ...string) rulekit.Stat[person] {
	return rulekit.Stat[person]{
		Key:   string(s),
		Label: s.label(),
		Names: names,
		Rule:  ruleCharacteristicRoll,
		Max:   rulekit.MaxNumber,
		Terms: func(p person) domain.Terms {
			return termsOf(
				term(p.Stats.get(s), ruleCharacteristics, "original"),
				term(p.Raised.get(s), ruleTraining, "growth"),
				term(p.chaosBonus(string(s)), ruleChaos, "chaos"),
				term(p.spellBonus(s), ruleSpells, "spells"),
			)
		},
		Set: func(p person, n int) { p.setOriginal(s, max(n-p.Raised.get(s), 0)) },
	}
}

// setOriginal writes down what a characteristic was at first, or with 0 rubs it out.
func (p person) setOriginal(s stat, value int) {
	var kept []string
	if p.hasStat(s) == (value == 0) {
		kept = p.ImportedTotals
	}
	var restorers []func()
	for _, key := range kept {
		restorers = append(restorers, p.totalKeeper(key))
	}
	p.Stats.set(s, value)
	for _, restore := range restorers {
		restore()
	}
}

// totalKeeper returns a function that brings a derived number, or a skill with its
// category modifier, back to what it is now.
func (p person) totalKeeper(key string) (restore func()) {
	if derived, ok := overruledStats.Find(key); ok {
		total := derived.Terms(p).Total()
		return func() { derived.Set(p, total) }
	}
	s := p.skill(key)
	total := p.writtenSkill(s) + p.naturalModifier(s.Category)
	return func() { p.setWrittenSkill(s, total-p.naturalModifier(s.Category)) }
}

// statDice returns what p's species rolls for a characteristic.
func (p person) statDice(s stat) dice.Expr {
	own := p.species()
	if s == statSIZ && p.Female && !own.FemaleSIZ.IsZero() {
		return own.FemaleSIZ
	}
	if rolled, ok := own.Stats[string(s)]; ok {
		return rolled
	}
	if s == statSIZ || s == statINT {
		return dicePlus(2, 6, 6)
	}
	return dice.D(3, 6)
}

// naturalStat returns a characteristic with no spell on it.
func (p person) naturalStat(s stat) int {
	return p.Stats.get(s) + p.Raised.get(s) + p.chaosBonus(string(s))
}

// spellBonus returns what spells add to a characteristic, which they at most double.
func (p person) spellBonus(s stat) int {
	bonus := 0
	for i := range p.ActiveSpells {
		active := &p.ActiveSpells[i]
		if active.Raises == s {
			bonus += active.RaisesBy * active.Points
		}
	}
	if bonus == 0 {
		return 0
	}
	return min(bonus, p.naturalStat(s))
}

func (p person) stat(s stat) int { return p.naturalStat(s) + p.spellBonus(s) }

func (p person) statTerm(s stat, rule domain.RuleID) domain.Term {
	return namedTerm(p.stat(s), rule, string(s))
}

// statChance explains the chance of a characteristic roll.
func (p person) statChance(s stat, multiplier int, rule domain.RuleID) domain.Terms {
	terms := domain.Terms{p.statTerm(s, rule), {Op: domain.Times, Amount: multiplier, Rule: rule}}
	if s == statCON && p.isUnder(spellBerserk) {
		return terms.With(term(berserkCONChance-terms.Total(), ruleFrenzy, "berserk"))
	}
	return p.bearer().Raise(terms.With(p.fatiguePenalty()), string(s), power.AllChecks)
}

// countReached returns how many of some rising break points n has reached.
func countReached(n int, breakPoints []int) int {
	for i, point := range breakPoints {
		if n < point {
			return i
		}
	}
	return len(breakPoints)
}

// srmBreakPoints are the values of DEX or SIZ at which its SRM falls by 1.
var srmBreakPoints = []int{10, 16, 20}

// The SRMs of a DEX and a SIZ below the first break point.
const (
	slowestDEXSRM = 4
	slowestSIZSRM = 3
)

func (p person) dexSRM() int {
	return max(p.srmByRules(statDEX, slowestDEXSRM)+p.Adjusted[keyDEXSRM], 0)
}

func (p person) sizSRM() int {
	return max(p.srmByRules(statSIZ, slowestSIZSRM)+p.Adjusted[keySIZSRM], 0)
}

func (p person) srmByRules(s stat, slowest int) int {
	if p.isSpirit() {
		return spiritSRM
	}
	return slowest - countReached(p.stat(s), srmBreakPoints)
}

// damageBonus returns the bonus for a sum of STR and SIZ, and the lowest sum that
// has a better one.
func damageBonus(sum int) (bonus dice.Expr, nextSum int) {
	switch {
	case sum <= 12:
		return dice.D(1, 4).Negated(), 13
	case sum <= 24:
		return dice.Expr{}, 25
	case sum <= 32:
		return dice.D(1, 4), 33
	}
	// It is 1D6 up to 40, and 1D6 more for each further 16 or part of 16.
	further := rulekit.DivUp(max(sum-40, 0), 16)
	return dice.D(1+further, 6), 41 + 16*further
}

// proneSTRPenalty is the STR that does not count towards a damage bonus from the ground.
const proneSTRPenalty = 4

func (p person) damageBonus() dice.Expr {
	if p.WrittenBonus != nil {
		return *p.WrittenBonus
	}
	return p.tableDamageBonus()
}

// tableDamageBonus returns the damage bonus that p's STR and SIZ give.
func (p person) tableDamageBonus() dice.Expr {
	sum := p.stat(statSTR) + p.stat(statSIZ)
	if p.is(prone) {
		sum -= proneSTRPenalty
	}
	bonus, _ := damageBonus(sum)
	return bonus
}

// thrownBonus returns half a damage bonus: 1D4 becomes 1D2.
func thrownBonus(bonus dice.Expr) dice.Expr {
	if bonus.Max() < 0 {
		return thrownBonus(bonus.Negated()).Negated()
	}
	return resizeDice(bonus, func(sides int) int { return sides / 2 })
}
