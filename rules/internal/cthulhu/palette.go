package cthulhu

import (
	"slices"

	"takuban/domain"
)

// Palette lists a character's rolls for a dice bot, in the order that character sites use.
func (System) Palette(w *domain.World, c *domain.Character) domain.Palette {
	p := readPerson(w, c)
	checkPrefix := "CCB<="
	if p.rules.grading.narrow {
		checkPrefix = "CC<="
	}
	palette := domain.Palette{Bot: "Cthulhu", Initiative: p.combatDEX()}
	palette.Carry("DB", signedDice(p.damageBonus()))
	if !p.Mindless {
		palette.Add("1d100<={SAN}", msg("palette.sanity"))
	}
	card := p.valuesCard()
	palette.AddChecks(checkPrefix, slices.Concat(card.Derived, card.Skills))
	for _, w := range p.attackWeapons() {
		if damage := p.damageWith(w); damage.Count() > 0 {
			palette.Add(damage.String(), w.Name.Msg())
		}
	}
	for _, stat := range characteristics {
		if p.hasCharacteristic(statID(stat.Key)) {
			palette.Lines = append(palette.Lines, stat.PaletteLine(checkPrefix, usualMultiple))
		}
	}
	return palette
}
