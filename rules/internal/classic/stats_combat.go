package classic

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

const (
	// lastHitDieLevel is the last level that rolls a hit die.
	lastHitDieLevel = 9
	unarmouredAC    = 9
)

// hitDiceCount returns how many hit dice a character has rolled or is to roll.
func (p person) hitDiceCount() int { return rulekit.Clamp(p.Level, 1, lastHitDieLevel) }

func (p person) hasRolledHitDie(level int) bool {
	return level <= len(p.HitRolls) && p.HitRolls[level-1] > 0
}

// hitDie returns the die of a level, or its average, rounded up, if it was not rolled.
func (p person) hitDie(level int) int {
	if p.hasRolledHitDie(level) {
		return p.HitRolls[level-1]
	}
	return p.class().HitDie/2 + 1
}

func (p person) setHitDie(level, face int) {
	for len(p.HitRolls) < level {
		p.HitRolls = append(p.HitRolls, 0)
	}
	p.HitRolls[level-1] = face
}

func (p person) maxHP() domain.Terms {
	if p.isMonster() {
		return p.withAdjustment(keyMaxHP, domain.Terms{term(p.hitDie(1), ruleMonster, "hit-dice")})
	}

	var rolled, unrolled, fromCON int
	for level := 1; level <= p.hitDiceCount(); level++ {
		face := p.hitDie(level)
		if p.hasRolledHitDie(level) {
			rolled += face
		} else {
			unrolled += face
		}
		// Each die is worth at least 1, whatever the CON.
		fromCON += max(p.modifier(constitution), 1-face)
	}
	laterLevels := max(p.Level-lastHitDieLevel, 0)

	terms := addTerm(nil, rolled, ruleHitPoints, "hit-dice")
	terms = addTerm(terms, unrolled, ruleHitPoints, "unrolled")
	terms = addTerm(terms, fromCON, ruleAbilities, "CON")
	terms = addTerm(terms, laterLevels*p.class().LaterHP, ruleHitPoints, "later-levels")
	return p.withAdjustment(keyMaxHP, terms)
}

// setMaxHP makes up hit dice that give a maximum, and adjusts it if none can.
func (p person) setMaxHP(maximum int) {
	if p.isMonster() {
		p.HitRolls = []int{maximum}
		return
	}
	delete(p.Adjustments, keyMaxHP)

	// Start with ones, and raise the dice in turn.
	count := p.hitDiceCount()
	p.HitRolls = slices.Repeat([]int{1}, count)
	possibleRaises := count * (p.class().HitDie - 1)
	for i := 0; i < possibleRaises && p.maxHP().Total() < maximum; i++ {
		p.HitRolls[i%count]++
	}
	rulekit.Put(&p.Adjustments, keyMaxHP, maximum-p.maxHP().Total())
}

// hp returns the hit points that are left, which are never below 0.
func (p person) hp() int {
	if p.isMonster() {
		// This is maxHP without its explanation: a fight keeps asking who still stands.
		return max(p.hitDie(1)+p.Adjustments[keyMaxHP]-p.Damage, 0)
	}
	return max(p.maxHP().Total()-p.Damage, 0)
}

// hitDice returns what p counts as for the rules that go by hit dice.
func (p person) hitDice() hitDice {
	if p.isMonster() {
		return p.Monster.HD
	}
	return hitDice{Count: p.Level}
}

// practiceSteps returns how many times p's saving throws have improved.
func (p person) practiceSteps() int {
	if p.isMonster() {
		return 0
	}
	return p.book.table(p.class().SaveTable).improvements(p.Level)
}

// practiceDamage returns what weapon practice adds to damage.
func (p person) practiceDamage() int { return p.book.table(tablePractice).at(p.practiceSteps(), 0) }

func (p person) armourClass() domain.Terms {
	terms := domain.Terms{p.baseArmourClass()}
	for _, c := range p.Conditions {
		if c.AC != 0 {
			terms = terms.With(domain.Term{Op: domain.AtMost, Amount: c.AC, Label: c.label(), Rule: ruleSpells})
		}
	}
	if shield := p.worn(kindShield); shield != nil && p.hasHandForShield() {
		terms = terms.With(domain.Term{Amount: shield.AC, Label: shield.Name.Msg(), Rule: ruleArmour})
	}
	terms = append(terms, p.armourPluses()...)
	terms = terms.With(p.minusModifier(dexterity))
	terms = addTerm(terms, -p.practiceSteps(), rulePractice, "practice")
	return p.withAdjustment(keyAC, p.bearer().Lower(terms, power.Armour))
}

func (p person) baseArmourClass() domain.Term {
	if armour := p.worn(kindArmour); armour != nil {
		return domain.Term{Amount: armour.AC, Label: armour.Name.Msg(), Rule: ruleArmour}
	}
	if p.isMonster() {
		return term(p.Monster.AC, ruleMonster, "hide")
	}
	return term(unarmouredAC, ruleArmour, "no-armour")
}

func (p person) hasHandForShield() bool {
	weapon := p.weaponInHand()
	return weapon == nil || !weapon.TwoHanded
}

// thac0 explains the roll that hits armour class 0.
func (p person) thac0() domain.Terms {
	if p.isMonster() {
		roll := p.book.table(tableMonsterAttacks).at(p.Monster.HD.roundedUp(), 0)
		return p.withAdjustment(keyTHAC0, domain.Terms{term(roll, ruleMonster, "THAC0")})
	}
	roll := p.book.table(p.class().AttackTable).at(p.Level, 0)
	return p.withAdjustment(keyTHAC0, domain.Terms{term(roll, ruleAttack, "THAC0")})
}
