package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// The parts of the body that a piece of armour can cover.
const (
	partHead = "head"
	partArms = "arms"
	partBody = "body"
	partLegs = "legs"
)

// location is a hit location.
type location struct {
	id   string
	part string
	// upTo is the highest number that hits it.
	upTo int
	// area is its place on the body map.
	area domain.Area
}

var (
	head     = location{"head", partHead, 9, domain.Area{X: 35, W: 30, H: 22}}
	leftArm  = location{"left-arm", partArms, 24, domain.Area{X: 68, Y: 22, W: 28, H: 34}}
	rightArm = location{"right-arm", partArms, 44, domain.Area{X: 4, Y: 22, W: 28, H: 34}}
	body     = location{"body", partBody, 79, domain.Area{X: 32, Y: 22, W: 36, H: 40}}
	leftLeg  = location{"left-leg", partLegs, 89, domain.Area{X: 50, Y: 62, W: 28, H: 38}}
	rightLeg = location{"right-leg", partLegs, 100, domain.Area{X: 22, Y: 62, W: 28, H: 38}}

	locations = []location{head, leftArm, rightArm, body, leftLeg, rightLeg}
)

func (l location) name() text.Msg { return msg("location." + l.id) }

// locationAt returns the location for a number from 1 to 100.
func locationAt(n int) location {
	return *rulekit.Find(locations, func(l *location) bool { return n <= l.upTo })
}

// swapDigits exchanges the digits of a roll. 00 stays 100.
func swapDigits(roll int) int {
	if roll == 100 {
		return roll
	}
	return roll%10*10 + roll/10
}

// locationHitBy returns where an attack's roll lands.
func locationHitBy(roll int) location { return locationAt(swapDigits(roll)) }

// findLocation returns the location with that id. If there is none, it returns
// the body and false.
func findLocation(id string) (location, bool) {
	for _, l := range locations {
		if l.id == id {
			return l, true
		}
	}
	return body, false
}

func locationOptions() []domain.Option {
	options := make([]domain.Option, len(locations))
	for i, l := range locations {
		options[i] = domain.Option{ID: l.id, Label: l.name()}
	}
	return options
}

// layer says what a piece can be worn with: the best piece of each layer counts.
type layer string

const (
	softLayer     layer = "soft"
	flexibleLayer layer = "flexible"
	rigidLayer    layer = "rigid"
	naturalLayer  layer = "natural"
)

var layers = []layer{softLayer, flexibleLayer, rigidLayer, naturalLayer}

// The qualities and flaws of armour.
const (
	impenetrable quality = "impenetrable"
	metal        quality = "metal"
	partial      quality = "partial"
	weakpoints   quality = "weakpoints"
)

// armourHide is a creature's natural armour. A campaign cannot remove it.
const armourHide = "hide"

// armour is one piece.
type armour struct {
	rulekit.Entry
	Points      int    `json:"points"`
	Covers      idList `json:"covers"`
	Layer       layer  `json:"layer"`
	Encumbrance int    `json:"load,omitempty" toml:"load"`
	Qualities   idList `json:"qualities,omitempty"`
	// Perception and Stealth are the piece's own penalties to those skills.
	Perception int `json:"perception,omitempty"`
	Stealth    int `json:"stealth,omitempty"`
	// Packed is set on a piece that is carried but not worn.
	Packed bool         `json:"packed,omitempty"`
	Price  money.Amount `json:"price,omitempty"`
	// Details are those of a character's own copy, or nil.
	Details *possession.Details `json:"details,omitempty"`
}

func (a armour) has(q quality) bool { return a.Qualities.has(string(q)) }

func (a armour) protects(at location) bool { return !a.Packed && a.Covers.has(at.part) }

// armourTerms explains the AP at a location. If isIgnored is not nil, the pieces
// that it picks do not count.
func (p person) armourTerms(at location, isIgnored func(armour) bool) domain.Terms {
	terms := p.undamagedArmourTerms(at, isIgnored)
	if wear := min(p.Wear[at.id], terms.Total()); wear > 0 {
		terms = append(terms, term(-wear, ruleArmour, "wear"))
	}
	return terms
}

func (p person) undamagedArmourTerms(at location, isIgnored func(armour) bool) domain.Terms {
	var terms domain.Terms
	for _, l := range layers {
		var best armour
		for _, piece := range p.Armour {
			isBetter := piece.Layer == l && piece.protects(at) && piece.Points > best.Points
			if isBetter && (isIgnored == nil || !isIgnored(piece)) {
				best = piece
			}
		}
		if best.Points > 0 {
			terms = append(terms, domain.Term{Amount: best.Points, Label: best.Name.Msg(), Rule: ruleArmour})
		}
	}
	return p.bearer().Raise(p.withMutatedArmour(terms, at), power.Armour)
}

func (p person) fullArmourPoints(at location) int { return p.undamagedArmourTerms(at, nil).Total() }

func (p person) armourPoints(at location) int { return p.armourTerms(at, nil).Total() }

// armourRange returns the AP of p's worst and best covered locations.
func (p person) armourRange() (lowest, highest int) {
	lowest = rulekit.MaxNumber
	for _, at := range locations {
		points := p.armourPoints(at)
		lowest = min(lowest, points)
		highest = max(highest, points)
	}
	return lowest, highest
}

// isProtectedBy reports whether p has AP left at a location, and wears a matching
// piece there.
func (p person) isProtectedBy(at location, match func(armour) bool) bool {
	wearsOne := slices.ContainsFunc(p.Armour, func(piece armour) bool { return piece.protects(at) && match(piece) })
	return wearsOne && p.armourPoints(at) > 0
}

// stealthPenaltyPerMetalLayer is lost once for any mail, and once for any plate.
const stealthPenaltyPerMetalLayer = 10

// armourPenalty returns what worn armour takes off a skill.
func (p person) armourPenalty(s skill) int {
	penalty := 0
	var metalLayers []layer
	for _, piece := range p.Armour {
		if piece.Packed {
			continue
		}
		if s.ID == skillPerception {
			penalty += piece.Perception
		}
		if s.group() == skillStealth {
			penalty += piece.Stealth
			if piece.has(metal) && !slices.Contains(metalLayers, piece.Layer) {
				metalLayers = append(metalLayers, piece.Layer)
			}
		}
	}
	return penalty + stealthPenaltyPerMetalLayer*len(metalLayers)
}

// wearArmour takes a point off the armour at a location, if there is any.
func (p person) wearArmour(at location) []domain.Effect {
	before := p.armourPoints(at)
	if before == 0 {
		return nil
	}
	effects := p.changeCount(wearEffect, at.id, msg("armour-at", at.name()), 1)
	return withNumbers(effects, before, before-1)
}

func (p person) addNaturalArmour(points int) {
	if points <= 0 {
		return
	}
	hide, _ := p.rules.Armour.Find(armourHide)
	hide.Points = points
	p.Armour = append(p.Armour, hide)
}

const verbRepair rulekit.Verb[noArgs] = "warhammer:repair"

// repair makes good all damage to p's armour and weapons.
func (g *game) repair(p person, _ noArgs) error {
	g.Log(p, ruleArmour, msg("repairs", p.Title()), p.clearTally(wearEffect, p.Wear, msg("term.wear"))...)
	return nil
}
