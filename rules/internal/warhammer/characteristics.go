package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// stat is a characteristic. It is a plain string because characteristics and
// skills are advanced, tested and set by the same keys.
type stat = string

const (
	statWS, statBS, statS, statT, statI       stat = "WS", "BS", "S", "T", "I"
	statAg, statDex, statInt, statWP, statFel stat = "Ag", "Dex", "Int", "WP", "Fel"
)

var stats = [...]stat{statWS, statBS, statS, statT, statI, statAg, statDex, statInt, statWP, statFel}

// statNames give the short Japanese name, and then the full ones.
var statNames = map[stat][3]string{
	statWS: {"武技", "武器技術度", "Weapon Skill"}, statBS: {"射技", "射撃技術度", "Ballistic Skill"},
	statS: {"筋力", "筋力", "Strength"}, statT: {"頑健", "頑健力", "Toughness"},
	statI: {"機転", "機転", "Initiative"}, statAg: {"敏捷", "敏捷力", "Agility"},
	statDex: {"器用", "器用度", "Dexterity"}, statInt: {"知力", "知力", "Intelligence"},
	statWP: {"意志", "意志力", "Willpower"}, statFel: {"協調", "協調力", "Fellowship"},
}

func isStat(key string) bool { return slices.Contains(stats[:], key) }

func statName(s stat) text.Msg { return text.Name{EN: s, JA: statNames[s][0]}.Msg() }

func statWords(s stat) []string {
	names := statNames[s]
	return append([]string{s}, names[:]...)
}

func statOptions() []domain.Option {
	options := make([]domain.Option, len(stats))
	for i, s := range stats {
		options[i] = domain.Option{ID: s, Label: statName(s), Names: statWords(s)}
	}
	return options
}

// Terms that are worded once, since a fight reads characteristics and Wounds at
// every step.
var (
	initialTerm, advancesTerm = say.Term(0, ruleCharacteristics, "initial"), say.Term(0, ruleAdvancement, "advances")
	loadTerm, toughnessTerm   = say.Term(0, ruleEncumbrance, "load"), say.Term(0, ruleWounds, "twice-toughness")
	willTerm, strengthTerm    = say.Term(0, ruleWounds, "bonus-WP"), say.Term(0, ruleWounds, "bonus-S")
)

func amounting(t domain.Term, amount int) domain.Term {
	t.Amount = amount
	return t
}

// usualTerms is room for a number's terms, which spares the heap when only
// their total is wanted.
const usualTerms = 4

// lasting is a characteristic without its passing penalties.
func (p person) lasting(s stat) int { return p.lastingIn(make(domain.Terms, 0, usualTerms), s).Total() }

func (p person) lastingIn(terms domain.Terms, s stat) domain.Terms {
	terms = append(terms, amounting(initialTerm, p.Initial[s]))
	if n := p.Advances[s]; n != 0 {
		terms = append(terms, amounting(advancesTerm, n))
	}
	for _, t := range p.Talents {
		if t.Stat == s {
			terms = terms.With(domain.Term{Amount: talentBonus * p.Ranks[t.ID], Label: t.Name.Msg(), Rule: ruleTalents})
		}
	}
	return terms
}

func (p person) statTerms(s stat) domain.Terms { return p.statIn(nil, s) }

func (p person) statIn(terms domain.Terms, s stat) domain.Terms {
	terms = p.lastingIn(terms, s)
	for _, hurt := range p.Injuries {
		if hurt.Stats.has(s) && !p.is(unflinching) {
			terms = terms.With(
				domain.Term{
					Amount: lowering(terms.Total(), hurt.Penalty, 0),
					Label:  hurt.Name.Msg(),
					Rule:   ruleCritical,
				},
			)
		}
	}
	if s == statAg {
		load := burdens[p.burden()]
		terms = terms.With(amounting(loadTerm, lowering(terms.Total(), load.agility, load.leastAgility)))
	}
	return terms
}

func (p person) stat(s stat) int { return p.statIn(make(domain.Terms, 0, usualTerms), s).Total() }

// bonus is the tens digit.
func (p person) bonus(s stat) int { return p.stat(s) / 10 }

func (p person) bonusTerm(s stat, sign int, rule domain.RuleID) domain.Term {
	return say.Term(sign*p.bonus(s), rule, "bonus-"+s)
}

// lowering is what a penalty adds to a value. It stops at the floor, and never
// raises a value that is already below it.
func lowering(value, penalty, floor int) int { return min(max(value-penalty, floor)-value, 0) }

type size string

const small, average, large, enormous, monstrous size = "small", "", "large", "enormous", "monstrous"

var sizeFactors = map[size]int{large: 2, enormous: 4, monstrous: 8}

func sizeOptions() []domain.Option {
	options := rulekit.LabelledOptions(say, "size.", small, large, enormous, monstrous)
	return slices.Insert(options, 1, domain.Option{ID: string(average), Label: say.Msg("size.average")})
}

// mostWounds ignores passing penalties, so that an injury costs no Wounds twice.
func (p person) mostWounds() domain.Terms { return p.mostWoundsIn(nil) }

func (p person) mostWoundsIn(terms domain.Terms) domain.Terms {
	bonus := func(s stat) int { return p.lasting(s) / 10 }
	terms = append(terms, amounting(toughnessTerm, 2*bonus(statT)), amounting(willTerm, bonus(statWP)))
	if p.Size != small {
		terms = append(terms, amounting(strengthTerm, bonus(statS)))
	}
	terms = p.withTalents(terms, giftHardy, bonus(statT))
	if factor := sizeFactors[p.Size]; factor > 0 {
		terms = append(terms, rulekit.WithOperation(domain.Times, say.Term(factor, ruleWounds, "size")))
	}
	if p.Hardiness != 0 {
		terms = append(terms, say.Term(p.Hardiness, ruleWounds, "adjusted"))
	}
	return terms
}

// burdens are the penalties for carrying up to once, twice and three times the
// limit, and more.
var burdens = [...]struct{ move, leastMove, agility, leastAgility int }{
	{}, {1, 3, 10, 0}, {2, 2, 20, 10}, {rulekit.MaxNumber, 0, 20, 10},
}

func (p person) loadLimit() int { return p.lasting(statS)/10 + p.lasting(statT)/10 }

func (p person) load() (total int) {
	for _, w := range p.Arms {
		total += w.Load
	}
	for _, a := range p.Armour {
		total += a.Load
		if !a.Packed && a.Load > 0 {
			total--
		}
	}
	for _, i := range p.Items {
		total += i.Load
	}
	return total
}

// burden is an index into burdens.
func (p person) burden() int {
	return min(max(p.load()-1, 0)/max(p.loadLimit(), 1), len(burdens)-1)
}

func (p person) movement() domain.Terms {
	terms := p.withTalents(domain.Terms{say.Term(p.Move, ruleMove, "initial")}, giftFleet, 1)
	load := burdens[p.burden()]
	return terms.With(amounting(loadTerm, lowering(terms.Total(), load.move, load.leastMove)))
}

// run is the Run figure, in squares or in yards as the campaign has it.
func (p person) run() int { return 4 * p.movement().Total() }
