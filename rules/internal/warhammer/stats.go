package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// stat is a characteristic's key. It is a plain string because characteristics
// and skills are advanced, checked and set by the same keys.
type stat = string

const (
	statWS  stat = "WS"
	statBS  stat = "BS"
	statS   stat = "S"
	statT   stat = "T"
	statI   stat = "I"
	statAg  stat = "Ag"
	statDex stat = "Dex"
	statInt stat = "Int"
	statWP  stat = "WP"
	statFel stat = "Fel"
)

// statKeys are in the order of the sheet, which statArray follows.
var statKeys = [...]stat{statWS, statBS, statS, statT, statI, statAg, statDex, statInt, statWP, statFel}

// statArray has a number for each characteristic.
type statArray = [len(statKeys)]int

var statNames = map[stat]struct{ shortJA, fullJA, fullEN string }{
	statWS:  {"武技", "武器技術度", "Weapon Skill"},
	statBS:  {"射技", "射撃技術度", "Ballistic Skill"},
	statS:   {"筋力", "筋力", "Strength"},
	statT:   {"頑健", "頑健力", "Toughness"},
	statI:   {"機転", "機転", "Initiative"},
	statAg:  {"敏捷", "敏捷力", "Agility"},
	statDex: {"器用", "器用度", "Dexterity"},
	statInt: {"知力", "知力", "Intelligence"},
	statWP:  {"意志", "意志力", "Willpower"},
	statFel: {"協調", "協調力", "Fellowship"},
}

func isStat(key string) bool { return slices.Contains(statKeys[:], key) }

func statName(key stat) text.Name { return text.Name{EN: key, JA: statNames[key].shortJA} }

func statLabel(key stat) text.Msg { return statName(key).Msg() }

func statSearchNames(key stat) []string {
	names := statNames[key]
	return []string{key, names.shortJA, names.fullJA, names.fullEN}
}

func statOptions() []domain.Option { return rulekit.OptionsOf(characteristics) }

// characteristics declares the ten for the card, editing, import and the palette.
var characteristics = declareCharacteristics()

func declareCharacteristics() rulekit.Stats[person] {
	var declared rulekit.Stats[person]
	for _, key := range statKeys {
		declared = append(declared, rulekit.Stat[person]{
			Key:   key,
			Label: statLabel(key),
			Names: statSearchNames(key),
			Rule:  ruleTest,
			Max:   rulekit.MaxNumber,
			Terms: func(p person) domain.Terms { return p.statTerms(key) },
			Set:   func(p person, n int) { p.setStat(key, n) },
		})
	}
	return declared
}

// setStat changes a characteristic's initial value so that it comes to n.
func (p person) setStat(key stat, n int) {
	wasMissing := p.baseStat(key) == 0
	woundsBefore := p.maxWounds()
	rulekit.Put(&p.Initial, key, p.Initial[key]+n-p.stat(key))
	if !wasMissing {
		return
	}
	for _, id := range p.KeptTotals.all() {
		if id == keyMaxWounds {
			p.WoundsAdjustment += woundsBefore - p.maxWounds()
		} else if p.skill(id).Stat == key {
			rulekit.Put(&p.Advances, id, p.Advances[id]-p.baseStat(key))
		}
	}
}

const (
	keyMaxWounds = "most-wounds"
	keyMovement  = "movement"
)

// The numbers that follow from others, and that the GM can type over.
var (
	maxWoundsStat = rulekit.Stat[person]{
		Key:   keyMaxWounds,
		Label: poolName(keyMaxWounds),
		Rule:  ruleWounds,
		Max:   rulekit.MaxNumber,
		Terms: person.maxWoundsTerms,
		Set:   func(p person, n int) { p.WoundsAdjustment += n - p.maxWounds() },
	}
	movementStat = rulekit.Stat[person]{
		Key:   keyMovement,
		Label: poolName(keyMovement),
		Rule:  ruleMove,
		Max:   rulekit.MaxNumber,
		Terms: person.movementTerms,
		Set:   func(p person, n int) { p.Move = max(p.Move+n-p.movement(), 0) },
	}
)

var editableStats = slices.Concat(characteristics, rulekit.Stats[person]{maxWoundsStat, movementStat})

// These terms are worded once, since a fight reads characteristics and Wounds at
// every step. withAmount completes them.
var (
	initialTerm        = term(0, ruleCharacteristics, "initial")
	advancesTerm       = term(0, ruleAdvancement, "advances")
	encumbranceTerm    = term(0, ruleEncumbrance, "load")
	twiceToughnessTerm = term(0, ruleWounds, "twice-toughness")
	willpowerTerm      = term(0, ruleWounds, "bonus-WP")
	strengthTerm       = term(0, ruleWounds, "bonus-S")
)

func withAmount(t domain.Term, amount int) domain.Term {
	t.Amount = amount
	return t
}

// termsCapacity is room for the terms of most numbers. When only their total is
// wanted, a slice of this size stays off the heap.
const termsCapacity = 4

// baseStat returns a characteristic without the penalties of injuries and encumbrance.
func (p person) baseStat(key stat) int {
	return p.appendBaseStat(make(domain.Terms, 0, termsCapacity), key).Total()
}

func (p person) appendBaseStat(terms domain.Terms, key stat) domain.Terms {
	terms = append(terms, withAmount(initialTerm, p.Initial[key]))
	if advances := p.Advances[key]; advances != 0 {
		terms = append(terms, withAmount(advancesTerm, advances))
	}
	for i := range p.Talents {
		if t := &p.Talents[i]; t.Stat == key {
			terms = terms.With(t.term(statBonusPerRank * p.Ranks[t.ID]))
		}
	}
	return p.withTraitProfile(p.withMutatedStat(terms, key), key)
}

// stat returns a characteristic as it now is.
func (p person) stat(key stat) int {
	return p.appendStat(make(domain.Terms, 0, termsCapacity), key).Total()
}

func (p person) statTerms(key stat) domain.Terms { return p.appendStat(nil, key) }

func (p person) appendStat(terms domain.Terms, key stat) domain.Terms {
	terms = p.withMagic(p.appendBaseStat(terms, key), statModifier, key)
	for _, injury := range p.Injuries {
		if injury.Stats.has(key) && p.isHinderedBy(injury) {
			amount := penaltyDownTo(0, terms.Total(), injury.Penalty)
			terms = terms.With(domain.Term{Amount: amount, Label: injury.label(), Rule: ruleCritical})
		}
	}
	if key == statAg {
		penalty := p.encumbrancePenalty()
		amount := penaltyDownTo(penalty.minAgility, terms.Total(), penalty.agility)
		terms = terms.With(withAmount(encumbranceTerm, amount))
	}
	return terms
}

// penaltyDownTo returns the negative amount that a penalty adds to a value. It
// stops at the floor, and never raises a value that is already below it.
func penaltyDownTo(floor, value, penalty int) int {
	lowered := max(value-penalty, floor)
	return min(lowered-value, 0)
}

// bonus returns a characteristic's tens digit.
func (p person) bonus(key stat) int { return p.stat(key) / 10 }

func (p person) baseBonus(key stat) int { return p.baseStat(key) / 10 }

func (p person) plusBonus(key stat, rule domain.RuleID) domain.Term {
	return term(p.bonus(key), rule, "bonus-"+key)
}

func (p person) minusBonus(key stat, rule domain.RuleID) domain.Term {
	return term(-p.bonus(key), rule, "bonus-"+key)
}

// maxWounds uses the base characteristics, so that an injury costs no Wounds twice.
func (p person) maxWounds() int {
	return p.appendMaxWounds(make(domain.Terms, 0, termsCapacity)).Total()
}

func (p person) maxWoundsTerms() domain.Terms { return p.appendMaxWounds(nil) }

func (p person) appendMaxWounds(terms domain.Terms) domain.Terms {
	toughnessBonus := p.baseBonus(statT)
	terms = p.appendWoundsBonuses(terms, toughnessBonus)
	terms = p.withTalents(terms, talentHardy, toughnessBonus)
	if p.hasTrait(traitHardy) {
		terms = append(terms, traitHardy.term(toughnessBonus, ruleTraits))
	}
	if p.Size.isAboveAverage() {
		terms = append(terms, rulekit.WithOperation(domain.Times, term(p.Size.row().woundsFactor, ruleWounds, "size")))
	}
	if p.hasTrait(traitSwarm) {
		terms = append(terms, rulekit.WithOperation(domain.Times, traitSwarm.term(swarmWoundsFactor, ruleSwarm)))
	}
	if p.WoundsAdjustment != 0 {
		terms = append(terms, term(p.WoundsAdjustment, ruleWounds, "adjusted"))
	}
	return terms
}

const swarmWoundsFactor = 5

// appendWoundsBonuses appends the bonuses that count towards the Wounds of someone of p's size.
func (p person) appendWoundsBonuses(terms domain.Terms, toughnessBonus int) domain.Terms {
	if p.Size == tiny {
		return append(terms, term(1, ruleSize, "size"))
	}
	if p.Size == little {
		return append(terms, term(toughnessBonus, ruleSize, "bonus-T"))
	}
	terms = append(terms, withAmount(twiceToughnessTerm, 2*toughnessBonus))
	if p.hasTrait(traitConstruct) {
		terms = append(terms, traitConstruct.term(p.baseBonus(statS), ruleTraits))
	} else {
		terms = append(terms, withAmount(willpowerTerm, p.baseBonus(statWP)))
	}
	if p.Size != small {
		terms = append(terms, withAmount(strengthTerm, p.baseBonus(statS)))
	}
	return terms
}

// wounds returns the Wounds that p has left.
func (p person) wounds() int { return max(p.maxWounds()-p.Pools[keyWounds], 0) }

func (p person) movement() int { return p.movementTerms().Total() }

func (p person) movementTerms() domain.Terms {
	terms := domain.Terms{term(p.Move, ruleMove, "initial")}
	terms = p.withMutatedMovement(p.withTalents(terms, talentFleetFooted, 1))
	terms = p.withTraitProfile(terms, keyMovement)
	terms = p.withMagic(terms, "", rollMovement)
	penalty := p.encumbrancePenalty()
	amount := penaltyDownTo(penalty.minMovement, terms.Total(), penalty.movement)
	return p.withSlowing(terms.With(withAmount(encumbranceTerm, amount)))
}

// run returns the Run figure, which the campaign counts in squares or in yards.
func (p person) run() int {
	return p.withStride(4 * (p.movement() + min(p.ranksIn(talentSprinter), 1)))
}

// encumbrancePenalty is what a load takes off Movement and Agility, with the
// floor of each.
type encumbrancePenalty struct {
	movement, minMovement int
	agility, minAgility   int
}

func (p person) encumbrancePenalty() encumbrancePenalty {
	carried := p.encumbrance()
	limit := max(p.encumbranceLimit(), 1)
	switch {
	case carried <= limit:
		return encumbrancePenalty{}
	case carried <= 2*limit:
		return encumbrancePenalty{movement: 1, minMovement: 3, agility: 10}
	case carried <= 3*limit:
		return encumbrancePenalty{movement: 2, minMovement: 2, agility: 20, minAgility: 10}
	}
	return encumbrancePenalty{movement: rulekit.MaxNumber, agility: 20, minAgility: 10}
}

func (p person) encumbranceLimit() int {
	return p.baseBonus(statS) + p.baseBonus(statT) + p.ranksIn(talentStrongBack) + 2*p.ranksIn(talentSturdy)
}

// encumbrance returns what p carries. A piece of armour counts 1 less when worn.
func (p person) encumbrance() int {
	total := p.itemsEncumbrance()
	for _, w := range p.Weapons {
		total += w.Encumbrance
	}
	for _, piece := range p.Armour {
		total += piece.Encumbrance
		if !piece.Packed && piece.Encumbrance > 0 {
			total--
		}
	}
	return total
}
