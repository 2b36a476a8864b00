package warhammer

import "takuban/domain"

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
	palette.AddChecks(rollUnder, p.skillValues())
	for _, characteristic := range characteristics {
		palette.Lines = append(palette.Lines, characteristic.PaletteLine(rollUnder, 1))
	}
	return palette
}
