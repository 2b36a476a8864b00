package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// The usual ways of making a character, besides the templates. Unfinished steps
// store them.
const (
	MethodGuided = "guided"
	MethodPaper  = "paper"
	MethodNPC    = "npc"
	MethodFoe    = "foe"
)

// CreateCommand makes a character by a method, or from the template with that id.
func CreateCommand(method string) domain.Command {
	return domain.Command{Verb: domain.CreateCharacter, Item: method}
}

// NameInput asks for a new character's name, and offers a default unless it is zero.
func (m Messages) NameInput(usual text.Name) domain.Field {
	f := m.Input(domain.InputName, domain.LineField, usual.In(text.English))
	if usual != (text.Name{}) {
		f.Wording = usual.Msg()
	}
	return f
}

// CountInput asks how many characters to make.
func (m Messages) CountInput() domain.Field {
	return m.Input(domain.InputCount, domain.NumberField, "1")
}

// QuickFoeInputs asks for a quick foe: its name, how many, and the few numbers in
// its form.
func (m Messages) QuickFoeInputs(form Form) []domain.Field {
	inputs := []domain.Field{m.NameInput(text.Name{}), m.CountInput()}
	for _, f := range form {
		inputs = append(inputs, f.Field)
	}
	return inputs
}

// ReadQuickFoe fills a quick foe's form from what was typed. A field that was left
// empty keeps its default. It fails if the foe has no name.
func ReadQuickFoe(foe Person, form Form, inputs map[string]string) error {
	if foe.character().Name == "" {
		return text.Fail("character.needs-name")
	}
	return form.FillGiven(inputs)
}
