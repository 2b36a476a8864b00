package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

// bodyPart is what kind of thing a hit location is, which decides what its loss means.
type bodyPart string

const (
	partLeg     bodyPart = "leg"
	partArm     bodyPart = "arm"
	partWing    bodyPart = "wing"
	partTail    bodyPart = "tail"
	partAbdomen bodyPart = "abdomen"
	partChest   bodyPart = "chest"
	partHead    bodyPart = "head"
)

// The locations that rules name.
const (
	rightArm = "right-arm"
	leftArm  = "left-arm"
)

// body is a hit location table.
type body struct {
	rulekit.Entry
	// Locations are in the order of the D20, with the head last.
	Locations []location `json:"parts" toml:"parts"`
	// LegsSpareHP is set if wounds to its legs do not come off total hit points.
	LegsSpareHP bool `json:"legsSpareHp,omitempty"`
	// LegsToStop is how many useless legs on one side lame it. 0 counts as 1.
	LegsToStop int `json:"legsToStop,omitempty"`
}

// location is a hit location. The zero one stands for total hit points alone.
type location struct {
	rulekit.Entry
	Part bodyPart `json:"organ" toml:"organ"`
	// Melee and Missile are the highest rolls of a D20 that hit it.
	Melee   int `json:"melee"`
	Missile int `json:"missile"`
	// Share is the numerator and denominator of its part of total hit points.
	Share [2]int `json:"share"`
	// Suit is its percentage of the ENC of a suit of armour.
	Suit int `json:"suit"`
	// Area is its x, y, width and height on the body map.
	Area [4]int `json:"area"`
}

func (l location) isLimb() bool {
	return l.Part == partLeg || l.Part == partArm || l.Part == partWing || l.Part == partTail
}

func (l location) highestRoll(missile bool) int {
	if missile {
		return l.Missile
	}
	return l.Melee
}

// woundRule returns the rule that says what losing the location does.
func (l location) woundRule() domain.RuleID {
	if l.isLimb() {
		return ruleLimbWound
	}
	return ruleVitalWound
}

// bodyPlan returns p's body, or the first if that is unknown.
func (p person) bodyPlan() *body {
	if found := rulekit.Find(p.rules.Bodies, func(b *body) bool { return b.ID == p.Body }); found != nil {
		return found
	}
	return &p.rules.Bodies[0]
}

func (p person) locations() []location { return p.bodyPlan().Locations }

func (p person) findLocation(id string) (location, bool) {
	if found := rulekit.Find(p.locations(), func(l *location) bool { return l.ID == id }); found != nil {
		return *found, true
	}
	return location{}, false
}

func (p person) hasLocation(id string) bool {
	_, ok := p.findLocation(id)
	return ok
}

// locationHitBy returns the location that a roll of a D20 hits.
func (p person) locationHitBy(roll int, missile bool) location {
	return *rulekit.Find(p.locations(), func(l *location) bool { return roll <= l.highestRoll(missile) })
}

func (p person) head() location { return p.locationHitBy(20, false) }

// hitTable says which rolls of a D20 hit each location.
func (p person) hitTable(missile bool) []domain.NamedResult {
	table := make([]domain.NamedResult, 0, len(p.locations()))
	from := 1
	for _, l := range p.locations() {
		to := l.highestRoll(missile)
		if to >= from {
			table = append(table, domain.NamedResult{Label: l.Name.Msg(), From: from, To: to})
			from = to + 1
		}
	}
	return table
}

// rollLocation has the roller roll a D20 on the target's body.
func (g *game) rollLocation(roller, target person, missile bool) (hit location, roll int) {
	question := domain.Roll{
		Ask:  roller.Ask(ruleHitLocation, msg("location-of", target.Title())),
		Dice: dice.D(1, locationDie),
	}
	pasted := target.pastedLocations(missile)
	if pasted != nil {
		question.Dice = pasted.dice
	}
	switch {
	case target.is(covered):
		// Under someone's cover the number itself decides who is hit, so it must be rolled.
	case pasted != nil:
		question.Results = pasted.results
	default:
		question.Results = target.hitTable(missile)
	}
	roll = g.Roll(question).Total
	if pasted != nil {
		return pasted.hitBy(roll), roll
	}
	return target.locationHitBy(roll, missile), roll
}

// roundedHP returns p's maximum hit points, raised to a multiple of 3.
func (p person) roundedHP() int { return 3 * rulekit.DivUp(max(p.maximum(keyHP), 1), 3) }

// locationMaxHP is 0 for the zero location, which stands in for one that a body has lost.
func (p person) locationMaxHP(l location) int {
	switch {
	case l.ID == "":
		return 0
	case p.hasTrait(traitBrittle):
		return 1
	case l.Share[0] == l.Share[1]:
		return max(p.maximum(keyHP), 1)
	}
	return rulekit.DivUp(p.roundedHP()*l.Share[0], max(l.Share[1], 1)) + p.Strengthened[l.ID]
}

func (p person) locationHP(l location) int { return p.locationMaxHP(l) - p.damageAt(l.ID) }
