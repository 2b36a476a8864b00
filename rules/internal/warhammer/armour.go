package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// location is a part of the body.
type location struct {
	id string
	// part is what armour covers, and upto the highest number that hits it.
	part string
	upto int
	area domain.Area
}

const partHead, partArms, partBody, partLegs = "head", "arms", "body", "legs"

var (
	locations = []location{
		{"head", partHead, 9, domain.Area{X: 35, W: 30, H: 22}},
		{"left-arm", partArms, 24, domain.Area{X: 68, Y: 22, W: 28, H: 34}},
		{"right-arm", partArms, 44, domain.Area{X: 4, Y: 22, W: 28, H: 34}},
		{"body", partBody, 79, domain.Area{X: 32, Y: 22, W: 36, H: 40}},
		{"left-leg", partLegs, 89, domain.Area{X: 50, Y: 62, W: 28, H: 38}},
		{"right-leg", partLegs, 100, domain.Area{X: 22, Y: 62, W: 28, H: 38}},
	}
	mainArm, trunk = locations[2], locations[3]
)

func (l location) name() text.Msg { return say.Msg("location." + l.id) }

func locationAt(n int) location {
	return locations[slices.IndexFunc(locations, func(l location) bool { return n <= l.upto })]
}

// swapped is a roll with its digits exchanged. 00 stays 100.
func swapped(roll int) int {
	if roll == 100 {
		return roll
	}
	return roll%10*10 + roll/10
}

func locationCalled(id string) (location, bool) {
	if l := rulekit.Find(locations, func(l *location) bool { return l.id == id }); l != nil {
		return *l, true
	}
	return trunk, false
}

func locationOptions() (options []domain.Option) {
	for _, l := range locations {
		options = append(options, domain.Option{ID: l.id, Label: l.name()})
	}
	return options
}

// layer says what a piece can be worn with: the best piece of each layer counts.
type layer string

var layers = [...]layer{"soft", "flexible", "rigid", "natural"}

type armour struct {
	rulekit.Entry
	Points    int    `json:"points"`
	Covers    idList `json:"covers"`
	Layer     layer  `json:"layer"`
	Load      int    `json:"load,omitempty"`
	Qualities idList `json:"qualities,omitempty"`
	// Perception and Stealth are the piece's own penalties.
	Perception int  `json:"perception,omitempty"`
	Stealth    int  `json:"stealth,omitempty"`
	Packed     bool `json:"packed,omitempty"`
}

func (a armour) has(q quality) bool { return a.Qualities.has(string(q)) }

func (a armour) guards(at location) bool { return !a.Packed && a.Covers.has(at.part) }

// armourAt explains the AP at a location, less any pieces that a blow ignores.
func (p person) armourAt(at location, ignored func(armour) bool) (terms domain.Terms) {
	for _, l := range layers {
		var best armour
		for _, a := range p.Armour {
			if a.Layer == l && a.guards(at) && a.Points > best.Points && (ignored == nil || !ignored(a)) {
				best = a
			}
		}
		if best.Points > 0 {
			terms = append(terms, domain.Term{Amount: best.Points, Label: best.Name.Msg(), Rule: ruleArmour})
		}
	}
	if wear := min(p.Wear[at.id], terms.Total()); wear > 0 {
		terms = append(terms, say.Term(-wear, ruleArmour, "wear"))
	}
	return terms
}

func (p person) points(at location) int { return p.armourAt(at, nil).Total() }

// armourRange is the AP of p's worst and best covered locations.
func (p person) armourRange() (least, most int) {
	least = rulekit.MaxNumber
	for _, at := range locations {
		points := p.points(at)
		least = min(least, points)
		most = max(most, points)
	}
	return least, most
}

func (p person) wears(at location, match func(armour) bool) bool {
	return slices.ContainsFunc(p.Armour, func(a armour) bool { return a.guards(at) && match(a) })
}

// hindrance is what worn armour takes off a skill.
func (p person) hindrance(s skill) (penalty int) {
	var noisy []layer
	for _, a := range p.Armour {
		switch {
		case a.Packed:
		case s.ID == skillPerception:
			penalty += a.Perception
		case s.group() == skillStealth:
			penalty += a.Stealth
			if a.has(metal) && !slices.Contains(noisy, a.Layer) {
				noisy = append(noisy, a.Layer)
			}
		}
	}
	return penalty + 10*len(noisy)
}

// dent takes a point off the armour at a location, if there is any.
func (p person) dent(at location) []domain.Effect {
	before := p.points(at)
	if before == 0 {
		return nil
	}
	return shown(p.change(kindWear, at.id, say.Msg("armour-at", at.name()), 1), before, before-1)
}

// growHide gives p natural armour.
func (p person) growHide(points int) {
	if hide, _ := p.book.Armour.Find(armourHide); points > 0 {
		hide.Points = points
		p.Armour = append(p.Armour, hide)
	}
}

func (p person) body() []domain.BodyPart {
	parts := make([]domain.BodyPart, len(locations))
	for i, at := range locations {
		terms := p.armourAt(at, nil)
		part := domain.BodyPart{Armour: terms.Total(), Area: at.area}
		part.Value = domain.Value{Key: at.id, Label: at.name(), Number: part.Armour, Terms: terms, Rule: ruleArmour}
		if p.Wear[at.id] > 0 {
			part.Tone = domain.Caution
		}
		for _, hurt := range p.Injuries {
			if hurt.Location == at.id {
				part.Tone, part.Note = domain.Danger, text.List(part.Note, hurt.Name.Msg())
			}
		}
		parts[i] = part
	}
	return parts
}
