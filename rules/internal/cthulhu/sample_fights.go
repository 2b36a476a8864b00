package cthulhu

import (
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
)

// create rolls a template with the given dice, for an encounter if one is named.
func (s playing) create(template, name, dice string, encounter domain.ID) domain.ID {
	c := domain.Command{Verb: domain.CreateCharacter, Item: template, Target: encounter, Given: strings.Fields(dice)}
	return s.Do(c.WithInput(domain.InputName, name))
}

func (s playing) place(e, who domain.ID, x, y int) {
	s.Do(domain.Command{Verb: domain.MoveToken, Target: e, Who: []domain.ID{who}, Cells: []grid.Cell{{X: x, Y: y}}})
}

// crates blocks three squares at each corner.
func (s playing) crates(e domain.ID, corners ...grid.Cell) {
	var cells []grid.Cell
	for _, corner := range corners {
		cells = append(cells, corner, grid.Cell{X: corner.X + 1, Y: corner.Y}, grid.Cell{X: corner.X, Y: corner.Y + 1})
	}
	s.Do(domain.Command{Verb: domain.PaintCells, Target: e, Cells: cells, Value: domain.On})
}

// encounter prepares the warehouse, and the people who might be met there.
func (s playing) encounter(party []domain.ID) {
	s.create("bystander", s.Say("Old Iwase", "岩瀬 老人"), "9 10 11 8 9 6 7 8", "")
	cultist := s.create("cultist", s.Say("Cultist", "狂信者"), "12 11 10 11 9 7 5 8", "")
	s.ActOn(cultist, domain.EditCharacter, domain.CharacterRole, string(domain.Template))

	e := s.Do(domain.Command{Verb: domain.CreateEncounter, Value: "sample"})
	s.place(e, party[2], 2, 8)
	s.place(e, party[1], 6, 7)
	s.place(e, party[0], 4, 4)
	s.place(e, s.create("drowned", s.Say("Drowned One", "水底の民"), "11 7 10 7 7 6", e), 12, 6)
	s.place(e, s.Do(domain.Command{Verb: domain.AddTokens, Target: e, Who: []domain.ID{cultist}}), 10, 3)
	s.crates(e, grid.Cell{X: 7, Y: 1}, grid.Cell{X: 8, Y: 8}, grid.Cell{X: 13, Y: 1}, grid.Cell{X: 3, Y: 10})
}

// quay prepares a fight with action points, whatever the campaign's style. A
// docker on the party's side has a clear run at a thug who stands before crates.
func (s playing) quay(party []domain.ID) {
	e := s.Do(domain.Command{Verb: domain.CreateEncounter, Value: s.Say("Quay (action points)", "埠頭（行動ポイント制）")})
	edit := func(item, value string) {
		s.Do(domain.Command{Verb: domain.EditEncounter, Target: e, Item: item, Value: value})
	}
	edit(optionCombat.ID, string(combatPoints))
	s.place(e, party[2], 1, 6)
	s.place(e, party[1], 4, 7)
	s.place(e, party[0], 2, 2)
	docker := s.create("wrestler", s.Say("Daigo", "大吾"), "9 8 10 13 9 8 5 7", e)
	s.Do(
		domain.Command{
			Verb:   domain.EditToken,
			Target: e,
			Who:    []domain.ID{docker},
			Item:   domain.TokenSide,
			Value:  string(domain.Party),
		},
	)
	s.place(e, docker, 3, 4)
	s.place(e, s.create("thug", s.Say("Thug", "ごろつき"), "6 11 9 9 8 7 4 6", e), 7, 4)
	s.place(e, s.create("gunman", s.Say("Gunman", "用心棒"), "10 10 9 5 9 6 5 7", e), 8, 1)
	s.place(e, s.create("cultist", s.Say("Knife Man", "ナイフの男"), "10 9 11 8 8 5 5 8", e), 8, 7)
	edit(domain.EncounterWidth, "12")
	edit(domain.EncounterHeight, "9")
	s.crates(e, grid.Cell{X: 9, Y: 4}, grid.Cell{X: 5, Y: 0})
}
