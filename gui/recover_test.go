package gui_test

import (
	"testing"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/ui/nav"
)

// panicsForSheet is a system that panics when it is asked for a sheet.
type panicsForSheet struct{ domain.System }

func (panicsForSheet) Pages(*domain.World, *domain.Character) []domain.Page {
	panic("out of its depth")
}

func TestAPanicInDescribingAScreenLeavesTheOthersWorking(t *testing.T) {
	d := start(t, text.English)
	d.Shelf.Systems = []domain.System{panicsForSheet{systemByID("cthulhu")}}
	d.Shelf.SaveCrash = func(string, []byte) (string, error) { return "crash.txt", nil }
	d.click(d.Say(systemByID("cthulhu").Info().Name))
	hero := d.World().Players()[0]
	d.Handle(func() { d.Nav.ShowCharacter(hero.ID) })
	d.expect("crash.txt")
	d.Handle(func() { d.Nav.Go(nav.Session) })
	d.expect(hero.Name)
}

// panicsForSummary is a system that panics when it is asked about one character.
type panicsForSummary struct {
	domain.System
	name *string
}

func (s panicsForSummary) Summary(w *domain.World, c *domain.Character) domain.Summary {
	if c.Name == *s.name {
		panic("lost for words")
	}
	return s.System.Summary(w, c)
}

func TestAPanicInDescribingARowLeavesTheListWorking(t *testing.T) {
	d := start(t, text.English)
	name := ""
	d.Shelf.Systems = []domain.System{panicsForSummary{systemByID("cthulhu"), &name}}
	d.Shelf.SaveCrash = func(string, []byte) (string, error) { return "crash.txt", nil }
	d.click(d.Say(systemByID("cthulhu").Info().Name))
	party := d.World().Players()
	name = party[1].Name
	d.Handle(func() { d.Nav.ShowCharacter(party[0].ID) })
	d.expect("A fault in the program")
	d.expect(party[2].Name)
}
