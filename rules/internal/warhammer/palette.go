package warhammer

import (
	"fmt"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
)

// Palette lists a character's checks for a dice bot. It carries the numbers that
// an import needs besides.
func (System) Palette(w *domain.World, c *domain.Character) domain.Palette {
	const rollUnder = "1D100<="
	p := personIn(w, c)
	palette := domain.Palette{Bot: "Warhammer4", Initiative: p.baseStat(statI)}
	if p.Species.ID != "" {
		palette.Carry("Species", p.Species.Name)
	}
	if p.Career.ID != "" {
		palette.Carry("Career", p.Career.Name)
		palette.Carry("Level", p.Level)
	}
	palette.Carry("Move", p.Move+p.ranksIn(talentFleetFooted))
	palette.Carry("XP", p.Pools[keyXP])
	for _, s := range p.shownSkills() {
		total := p.skillTotal(s.ID)
		chance := p.chanceTerms(s.ID).Total()
		palette.Add(rollUnder+strconv.Itoa(chance), s.Name.Msg())
		if chance != total {
			palette.Carry(s.Name.In(text.English), total)
		}
	}
	for _, characteristic := range characteristics {
		line := characteristic.PaletteLine(rollUnder, 1)
		if modifier := p.chanceTerms(characteristic.Key).Total() - p.stat(characteristic.Key); modifier != 0 {
			line.Command += fmt.Sprintf("%+d", modifier)
		}
		palette.Lines = append(palette.Lines, line)
	}
	return palette
}
