package cthulhu

import (
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// prepareQuay prepares a fight with action points, whatever the campaign's style. A docker
// on the party's side has a clear run at a thug who stands before some crates.
func (s sample) prepareQuay() {
	quay := s.Do(domain.Command{Verb: domain.CreateEncounter, Value: s.Say("Quay (action points)", "埠頭（行動ポイント制）")})
	s.editEncounter(quay, optionCombat.ID, string(stylePoints))
	s.place(quay, s.fumi, 1, 6)
	s.place(quay, s.shuji, 4, 7)
	s.place(quay, s.akari, 2, 2)

	docker := s.makeNPC(quay, "wrestler", s.Say("Daigo", "大吾"), "9 8 10 13 9 8 5 7")
	s.Act(docker, domain.Command{
		Verb:   domain.EditToken,
		Target: quay,
		Item:   domain.TokenSide,
		Value:  string(domain.Party),
	})
	s.place(quay, docker, 3, 4)
	thug := s.makeNPC(quay, "thug", s.Say("Thug", "ごろつき"), "6 11 9 9 8 7 4 6")
	s.place(quay, thug, 7, 4)
	gunman := s.makeNPC(quay, "gunman", s.Say("Gunman", "用心棒"), "10 10 9 5 9 6 5 7")
	s.place(quay, gunman, 8, 1)
	knifeMan := s.makeNPC(quay, "cultist", s.Say("Knife Man", "ナイフの男"), "10 9 11 8 8 5 5 8")
	s.place(quay, knifeMan, 8, 7)

	s.editEncounter(quay, domain.EncounterWidth, "12")
	s.editEncounter(quay, domain.EncounterHeight, "9")
	s.stackCrates(quay, grid.Cell{X: 9, Y: 4}, grid.Cell{X: 5, Y: 0})
}

// prepareWarehouse prepares the warehouse, and the people who might be met there.
func (s sample) prepareWarehouse() {
	s.makeNPC("", "bystander", s.Say("Old Iwase", "岩瀬 老人"), "9 10 11 8 9 6 7 8")
	cultistTemplate := s.makeNPC("", "cultist", s.Say("Cultist", "狂信者"), "12 11 10 11 9 7 5 8")
	s.editCharacter(cultistTemplate, domain.CharacterRole, string(domain.Template))

	warehouse := s.Do(domain.Command{Verb: domain.CreateEncounter, Value: "sample"})
	s.place(warehouse, s.fumi, 2, 8)
	s.place(warehouse, s.shuji, 6, 7)
	s.place(warehouse, s.akari, 4, 4)
	drowned := s.makeNPC(warehouse, "drowned", s.Say("Drowned One", "水底の民"), "11 7 10 7 7 6")
	s.place(warehouse, drowned, 12, 6)
	cultist := s.Do(domain.Command{Verb: domain.AddTokens, Target: warehouse, Who: []domain.ID{cultistTemplate}})
	s.place(warehouse, cultist, 10, 3)
	s.stackCrates(
		warehouse,
		grid.Cell{X: 7, Y: 1},
		grid.Cell{X: 8, Y: 8},
		grid.Cell{X: 13, Y: 1},
		grid.Cell{X: 3, Y: 10},
	)
}

// makeNPC rolls a template with the given dice, for an encounter unless that is "".
func (s sample) makeNPC(encounter domain.ID, templateID, name, dice string) domain.ID {
	command := rulekit.CreateCommand(templateID).WithInput(domain.InputName, name)
	command.Target = encounter
	command.Given = strings.Fields(dice)
	return s.Do(command)
}

func (s sample) editEncounter(encounter domain.ID, field, value string) {
	s.Do(domain.Command{Verb: domain.EditEncounter, Target: encounter, Item: field, Value: value})
}

func (s sample) place(encounter, who domain.ID, x, y int) {
	s.Act(who, domain.Command{Verb: domain.MoveToken, Target: encounter, Cells: []grid.Cell{{X: x, Y: y}}})
}

// stackCrates blocks each corner, and the squares to its right and below it.
func (s sample) stackCrates(encounter domain.ID, corners ...grid.Cell) {
	var cells []grid.Cell
	for _, corner := range corners {
		cells = append(cells, corner, grid.Cell{X: corner.X + 1, Y: corner.Y}, grid.Cell{X: corner.X, Y: corner.Y + 1})
	}
	s.Do(domain.Command{Verb: domain.PaintCells, Target: encounter, Cells: cells, Value: domain.On})
}
