package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Editor lets the GM change and extend a catalogue on the Rules screen.
type Editor interface {
	// Block describes the catalogue. Its commands have that verb, and the
	// catalogue's name as their Item.
	Block(verb domain.Verb) domain.Block
	// Edit carries out one of those commands, and reports false if it is for
	// another catalogue.
	Edit(s *domain.Step, c domain.Command) (ok bool, err error)
}

// Editable is the Editor of a catalogue. Every column is a blank.
type Editable[T domain.Entry] struct {
	Name        string
	Title, Note text.Msg
	Entries     domain.Catalogue[T]
	// Blanks are an entry's editable parts. They must not change a map or a
	// slice of it in place. The first Columns are shown in its row.
	Blanks  func(*T) Blanks
	Columns int
	// New is a fresh entry with that id.
	New func(id string) T
}

const inputRow = "row"

// Block describes the catalogue.
func (e Editable[T]) Block(verb domain.Verb) domain.Block {
	add := domain.Command{Verb: verb, Item: e.Name}
	fresh := e.Blanks(new(e.New("")))
	block := domain.Block{Title: e.Title, Note: e.Note, Actions: []domain.Action{fresh.Form(text.M("sheet.add-entry"), add)}}
	for _, b := range fresh[:e.Columns] {
		block.Headings = append(block.Headings, b.Label)
	}
	for _, entry := range e.Entries {
		blanks, edit := e.Blanks(&entry), add.WithInput(inputRow, entry.EntryID())
		row := domain.Row{Actions: []domain.Action{blanks.Form(text.M("sheet.edit-entry"), edit)}}
		for _, b := range blanks[:e.Columns] {
			row.Cells = append(row.Cells, domain.Cell{Text: b.Shown()})
		}
		if !entry.Needed() {
			change := &domain.CatalogueChange{Catalogue: e.Name, ID: entry.EntryID(), Hidden: true}
			hide := domain.Command{Verb: domain.EditCatalogue, Change: change}
			row.Actions = append(row.Actions, domain.Action{Label: text.M("sheet.remove"), Command: hide, Rare: true})
		}
		block.Rows = append(block.Rows, row)
	}
	return block
}

// Edit changes the entry that the command names, or adds one.
func (e Editable[T]) Edit(s *domain.Step, c domain.Command) (bool, error) {
	if c.Item != e.Name {
		return false, nil
	}
	id := c.Inputs[inputRow]
	before, found := e.Entries.Find(id)
	after := before
	switch {
	case id == "" && OneLine(c.Inputs["name"]) == "":
		return true, text.Fail("sheet.needs-name")
	case id == "":
		after = e.New(domain.UserPrefix + string(s.NewID()))
	case !found:
		return true, text.Fail("catalogue.no-entry", id)
	}
	if _, err := e.Blanks(&after).Fill(c); err != nil {
		return true, err
	}
	return true, Amend(s, e.Name, before, after)
}

// Editors are all of a system's editable catalogues.
type Editors []Editor

// Blocks describes them.
func (es Editors) Blocks(verb domain.Verb) []domain.Block {
	blocks := make([]domain.Block, len(es))
	for i, e := range es {
		blocks[i] = e.Block(verb)
	}
	return blocks
}

// Edit hands a command to the editor that it is for.
func (es Editors) Edit(s *domain.Step, c domain.Command) error {
	for _, e := range es {
		if ok, err := e.Edit(s, c); ok {
			return err
		}
	}
	return text.Fail("input.unknown-item", c.Item)
}
