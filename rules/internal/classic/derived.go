package classic

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// The keys of a sheet's numbers. Adjustments and pins store them.
const (
	keyHP      = "HP"
	keyMostHP  = "most-hp"
	keyAC      = "AC"
	keyTHAC0   = "THAC0"
	keySpeed   = "speed"
	keyLoad    = "load"
	keyLevel   = "level"
	keyXP      = "XP"
	keyBonus   = "xp-bonus"
	keyGold    = "gold"
	keyMorale  = "morale"
	keyWrestle = "wrestling"
	keyAnalyse = "analyse"
)

const (
	unarmoured  = 9
	feetASquare = 5
)

// hitDie is the die of a level, or its average if it has not been rolled.
func (p person) hitDie(level int) (face int, rolled bool) {
	if level <= len(p.HitRolls) && p.HitRolls[level-1] > 0 {
		return p.HitRolls[level-1], true
	}
	return p.class().Die/2 + 1, false
}

func (p person) mostHP() domain.Terms {
	if p.Beast != nil {
		rolled, _ := p.hitDie(1)
		return p.adjusted(keyMostHP, domain.Terms{term(rolled, ruleMonster, "hit-dice")})
	}
	var rolled, guessed, hardy int
	for level := 1; level <= min(max(p.Level, 1), lastHitDie); level++ {
		face, known := p.hitDie(level)
		hardy += max(p.modifier(constitution), 1-face)
		if known {
			rolled += face
		} else {
			guessed += face
		}
	}
	terms := plus(nil, rolled, ruleHitPoints, "hit-dice")
	terms = plus(terms, guessed, ruleHitPoints, "unrolled")
	terms = plus(terms, hardy, ruleAbilities, "CON")
	return p.adjusted(keyMostHP, plus(terms, max(p.Level-lastHitDie, 0)*p.class().Later, ruleHitPoints, "later-levels"))
}

func (p person) hp() int { return p.mostHP().Total() - p.Damage }

// practice is how many times p's saving throws have improved.
func (p person) practice() int {
	if p.Beast != nil {
		return 0
	}
	return p.book.chart(p.class().Saves).steps(p.Level)
}

// worn is the armour or the shield that p wears, or nil.
func (p person) worn(kind wareKind) *item {
	return rulekit.Find(p.Items, func(i *item) bool { return i.Kind == kind && i.Worn && !i.Dropped })
}

func (p person) armourClass() domain.Terms {
	var terms domain.Terms
	suit := p.worn(kindArmour)
	switch {
	case suit != nil:
		terms = domain.Terms{{Amount: suit.AC, Label: suit.Name.Msg(), Rule: ruleArmour}}
	case p.Beast != nil:
		terms = domain.Terms{term(p.Beast.AC, ruleMonster, "hide")}
	default:
		terms = domain.Terms{term(unarmoured, ruleArmour, "no-armour")}
	}
	for _, c := range p.Conditions {
		if c.AC != 0 {
			terms = terms.With(domain.Term{Op: domain.AtMost, Amount: c.AC, Label: c.label(), Rule: ruleSpells})
		}
	}
	shield := p.worn(kindShield)
	held := p.item(p.Hand)
	if shield != nil && (held == nil || !held.TwoHanded || held.Dropped) {
		terms = terms.With(domain.Term{Amount: shield.AC, Label: shield.Name.Msg(), Rule: ruleArmour})
	}
	terms = terms.With(p.abilityTerm(dexterity, -1))
	return p.adjusted(keyAC, plus(terms, -p.practice(), rulePractice, "practice"))
}

// thac0 is the roll that hits armour class 0.
func (p person) thac0() domain.Terms {
	if b := p.Beast; b != nil {
		return p.adjusted(
			keyTHAC0,
			domain.Terms{term(p.book.chart("attacks-monster").at(b.HD.rank(), 0), ruleMonster, "THAC0")},
		)
	}
	return p.adjusted(keyTHAC0, domain.Terms{term(p.book.chart(p.class().Attacks).at(p.Level, 0), ruleAttack, "THAC0")})
}

// paces are the speeds in feet a turn, with the load in coins up to which
// someone of STR 10 keeps each.
var paces = []struct{ load, speed int }{{400, 120}, {800, 90}, {1200, 60}, {1600, 30}, {2400, 15}}

func (p person) load() domain.Terms {
	gear := 0
	for i := range p.Items {
		gear += p.Items[i].weight()
	}
	terms := plus(domain.Terms{term(gear, ruleLoad, "gear")}, max(p.Gold, 0), ruleLoad, "coins")
	return p.adjusted(keyLoad, plus(terms, delveOf(p.book.campaign).carriedBy(p.ID), ruleLoot, "loot"))
}

// pace is p's speed under the present load, and the load up to which it holds.
func (p person) pace() (speed, limit int) {
	load := p.load().Total()
	score := p.Scores[strength]
	if score == 0 {
		score = 10
	}
	for _, pace := range paces {
		limit = pace.load * score / 10
		if load <= limit {
			return pace.speed, limit
		}
	}
	return 0, limit
}

// speed is in feet a turn, which is three times the feet a round.
func (p person) speed() domain.Terms {
	if p.Beast != nil {
		return p.adjusted(keySpeed, domain.Terms{term(p.Beast.Speed, ruleMonster, "feet")})
	}
	speed, limit := p.pace()
	if speed == 0 {
		return p.adjusted(keySpeed, domain.Terms{term(0, ruleLoad, "overloaded", limit)})
	}
	return p.adjusted(keySpeed, domain.Terms{term(speed, ruleLoad, "pace", limit)})
}

func (p person) movePoints() domain.Terms {
	return domain.Terms{
		term(max(p.speed().Total(), 0)/3, ruleMovePoints, "feet-a-round"),
		rulekit.WithOperation(domain.DivideDown, term(feetASquare, ruleMovePoints, "feet-a-square")),
	}
}

// hitDice is what p counts as for the rules that go by hit dice.
func (p person) hitDice() hitDice {
	if p.Beast != nil {
		return p.Beast.HD
	}
	return hitDice{Count: p.Level}
}

func (p person) morale() domain.Terms {
	return p.blessed(domain.Terms{term(p.Morale, ruleMorale, "morale")}, 1)
}

// blessed adds the spells that help p's attacks, damage and morale.
func (p person) blessed(terms domain.Terms, sign int) domain.Terms {
	for _, c := range p.Conditions {
		if c.Bonus != 0 {
			terms = append(terms, domain.Term{Amount: sign * c.Bonus, Label: c.label(), Rule: ruleSpells})
		}
	}
	return terms
}
