package runequest

import "takuban/domain"

// totalENCLabel names all that a character carries, in a file that lists no gear.
const totalENCLabel = "Total ENC"

// Palette lists a character's skills, damage and characteristic rolls.
func (System) Palette(w *domain.World, c *domain.Character) domain.Palette {
	p := readPerson(w, c)
	palette := domain.Palette{Bot: "RuneQuest", Initiative: p.stat(statDEX)}
	palette.Carry(totalENCLabel, formatENC(p.encInTenths()))
	palette.AddChecks(commandPercentile, p.skillValues(p.shownSkills()))
	for _, carried := range p.allWeapons() {
		if !carried.isNatural() {
			b := blow{attacker: p, weapon: p.weapon(carried.Key)}
			palette.Add(b.damageDice().String(), carried.Name.Msg())
		}
	}
	for _, s := range characteristics {
		line := s.PaletteLine(commandPercentile, 5)
		palette.Add(line.Command, line.Label)
	}
	return palette
}
