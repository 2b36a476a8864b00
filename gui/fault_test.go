package gui_test

import (
	"testing"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/stage"
	"takuban/rules"
)

// sheetless is a system that panics when it is asked for a sheet.
type sheetless struct{ domain.System }

func (sheetless) Pages(*domain.World, *domain.Character) []domain.Page { panic("out of its depth") }

func TestAPanicInDescribingAScreenLeavesTheOthersWorking(t *testing.T) {
	d := start(t, text.English)
	d.Shelf.Systems = []domain.System{sheetless{rules.All()[0]}}
	d.Shelf.SaveCrash = func(string, []byte) (string, error) { return "crash.txt", nil }
	d.click(d.Say(rules.All()[0].Info().Name))
	hero := d.World().Players()[0]
	d.Handle(func() { d.ShowCharacter(hero.ID) })
	d.expect("crash.txt")
	d.Handle(func() { d.Go(stage.Session) })
	d.expect(hero.Name)
}

// summaryless is a system that panics when it is asked about one character.
type summaryless struct {
	domain.System
	name *string
}

func (s summaryless) Summary(w *domain.World, c *domain.Character) domain.Summary {
	if c.Name == *s.name {
		panic("lost for words")
	}
	return s.System.Summary(w, c)
}

func TestAPanicInDescribingARowLeavesTheListWorking(t *testing.T) {
	d := start(t, text.English)
	name := ""
	d.Shelf.Systems = []domain.System{summaryless{rules.All()[0], &name}}
	d.Shelf.SaveCrash = func(string, []byte) (string, error) { return "crash.txt", nil }
	d.click(d.Say(rules.All()[0].Info().Name))
	party := d.World().Players()
	name = party[1].Name
	d.Handle(func() { d.ShowCharacter(party[0].ID) })
	d.expect("A fault in the program")
	d.expect(party[2].Name)
}
