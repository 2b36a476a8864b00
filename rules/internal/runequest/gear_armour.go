package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// armour is a kind of armour in the catalogue.
type armour struct {
	rulekit.Entry
	AP int `json:"ap"`
	// ENC is a suit's, in tenths, for SIZ up to 10, 15, 20 and beyond.
	ENC [4]int `json:"enc"`
	// Price is for each point of ENC.
	Price money.Amount `json:"price,omitempty"`
}

// suitBreakPoints are the values of SIZ that need a larger suit.
var suitBreakPoints = []int{11, 16, 21}

// armourPiece is the armour on one location.
type armourPiece struct {
	Name text.Name `json:"name,omitzero"`
	AP   int       `json:"ap"`
	// ENC is in hundredths.
	ENC int `json:"enc,omitempty"`
	// Suit is the key of the item that it is a part of, once that has been handled as one.
	Suit string `json:"suit,omitempty"`
	// Details is nil if it has none.
	Details *possession.Details `json:"details,omitempty"`
}

// maxLeatherAP is the most AP of an armour that is not metal.
const maxLeatherAP = 3

// armourAt explains a location's AP, without any shield.
func (p person) armourAt(l location) domain.Terms {
	skin := p.Skin + p.species().Skin
	if l.Part == partHead {
		skin += p.species().HeadAP
	}
	terms := termsOf(
		term(p.wornAP(l), ruleDamage, "armour"),
		term(skin, ruleDamage, "skin"),
		term(p.activePoints(spellProtection), ruleSpells, "spells"),
	)
	return p.bearer().Raise(terms, power.Armour)
}

// wear puts armour on a location. The zero armour takes off what is there.
func (p person) wear(kind armour, l location) { p.Worn.put(l.ID, p.pieceOf(kind, l)) }

// pieceOf returns the piece of a kind of armour that fits one of p's locations.
func (p person) pieceOf(kind armour, l location) armourPiece {
	suitENC := kind.ENC[countReached(p.naturalStat(statSIZ), suitBreakPoints)]
	return armourPiece{Name: kind.Name, AP: kind.AP, ENC: suitENC * l.Suit / 10}
}

// encOfUnnamedArmour returns the ENC, in hundredths, of a piece that is known only by its AP.
// It weighs as the kind of armour with the most AP that are not above its own.
func (p person) encOfUnnamedArmour(ap int, l location) int {
	var nearest armour
	for _, kind := range p.rules.Armour {
		if kind.AP <= ap && kind.AP > nearest.AP {
			nearest = kind
		}
	}
	return p.pieceOf(nearest, l).ENC
}

// encInTenths returns the ENC of all that p carries, rounded down to tenths.
func (p person) encInTenths() int {
	tenths := p.Load
	for i := range p.Weapons {
		tenths += p.Weapons[i].ENC
	}
	hundredths := int(p.Items.Weight())
	for i := range p.Worn {
		hundredths += p.Worn[i].ENC
	}
	return tenths + hundredths/10
}

// enc returns the ENC of all that p carries, rounded down.
func (p person) enc() int { return p.encInTenths() / 10 }

func (p person) encPenalty() domain.Term { return namedTerm(-p.enc(), ruleEncumbrance, "ENC") }

// metalENC returns the ENC of p's metal armour, rounded down.
func (p person) metalENC() int {
	hundredths := 0
	for _, piece := range p.Worn {
		if piece.AP > maxLeatherAP {
			hundredths += piece.ENC
		}
	}
	return hundredths / 100
}
