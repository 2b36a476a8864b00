package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// armour is a kind of armour in the catalogue.
type armour struct {
	rulekit.Entry
	AP int `json:"ap"`
	// ENC is a suit's, in tenths, for SIZ up to 10, 15, 20 and beyond.
	ENC [4]int `json:"enc"`
}

// suitBreakPoints are the values of SIZ that need a larger suit.
var suitBreakPoints = []int{11, 16, 21}

// armourPiece is the armour on one location.
type armourPiece struct {
	Name text.Name `json:"name,omitzero"`
	AP   int       `json:"ap"`
	// ENC is in hundredths.
	ENC int `json:"enc,omitempty"`
}

// maxLeatherAP is the most AP of an armour that is not metal.
const maxLeatherAP = 3

// armourAt explains a location's AP, without any shield.
func (p person) armourAt(l location) domain.Terms {
	skin := p.Skin + p.species().Skin
	if l.Part == partHead {
		skin += p.species().HeadAP
	}
	return termsOf(
		term(p.Worn[l.ID].AP, ruleDamage, "armour"),
		term(skin, ruleDamage, "skin"),
		term(p.activePoints(spellProtection), ruleSpells, "spells"),
	)
}

// wear puts armour on a location. The zero armour takes off what is there.
func (p person) wear(kind armour, l location) {
	suitENC := kind.ENC[countReached(p.naturalStat(statSIZ), suitBreakPoints)]
	rulekit.Put(&p.Worn, l.ID, armourPiece{Name: kind.Name, AP: kind.AP, ENC: suitENC * l.Suit / 10})
}

// encInTenths returns the ENC of all that p carries, rounded down to tenths.
func (p person) encInTenths() int {
	tenths := p.Load
	for i := range p.Weapons {
		tenths += p.Weapons[i].ENC
	}
	armourHundredths := 0
	for _, piece := range p.Worn {
		armourHundredths += piece.ENC
	}
	return tenths + armourHundredths/10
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
