package data_test

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// played is a system's sample campaign in a database of its own. Its first
// player has a portrait.
type played struct {
	testing.TB
	*desk.Desk
	text.Printer
	shelf *desk.Shelf
	path  string
}

func emptyShelf(tb testing.TB, lang text.Lang) *played {
	tb.Helper()
	p := &played{TB: tb, path: filepath.Join(tb.TempDir(), "takuban.db")}
	db, err := data.Open(data.OpenOptions{Path: p.path})
	p.ok(err)
	tb.Cleanup(func() { p.ok(db.Close()) })
	p.shelf, err = desk.NewShelf(desk.Config{Store: db, Systems: rules.All(), Roll: func(sides int) int {
		return (sides + 1) / 2
	}})
	p.ok(err)
	p.Printer = p.shelf.Bundle.In(lang)
	return p
}

func playSample(tb testing.TB, system domain.System, lang text.Lang) *played {
	tb.Helper()
	p := emptyShelf(tb, lang)
	var err error
	p.Desk, err = p.shelf.Sample(system, lang)
	p.ok(err)
	hash, err := p.shelf.Store.SaveImage(likeness(tb))
	p.ok(err)
	p.edit(domain.CharacterPortrait, hash)
	return p
}

// beside is an empty campaign of the same system, in another database.
func (p *played) beside() *played {
	other := emptyShelf(p.TB, p.Lang)
	var err error
	other.Desk, err = other.shelf.Create("Elsewhere", p.System())
	p.ok(err)
	return other
}

func inEverySystem(t *testing.T, test func(*testing.T, *played)) {
	for _, system := range rules.All() {
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			t.Run(string(system.Info().ID)+"/"+string(lang), func(t *testing.T) {
				t.Parallel()
				test(t, playSample(t, system, lang))
			})
		}
	}
}

func likeness(tb testing.TB) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 40))); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func (p *played) ok(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *played) same(what string, got, want any) {
	p.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		p.Errorf("%s (-want +got):\n%.3000s", what, diff)
	}
}

func (p *played) do(c domain.Command) desk.Result {
	p.Helper()
	result, err := p.Do(c)
	p.ok(err)
	return result
}

func (p *played) hero() *domain.Character { return p.World().Players()[0] }

func (p *played) edit(item, value string) { p.do(p.hero().Field(item).Set.With(value)) }

func (p *played) request(format desk.Format, who ...domain.ID) desk.Export {
	e := p.Export(format, p.Printer)
	e.Who = who
	return e
}

func (p *played) written(e desk.Export) []byte {
	p.Helper()
	var file bytes.Buffer
	p.ok(data.Exporter{}.Write(&file, e))
	return file.Bytes()
}

func (p *played) exported(format desk.Format, who ...domain.ID) []byte {
	p.Helper()
	return p.written(p.request(format, who...))
}

func (p *played) found(file []byte) domain.Imported {
	p.Helper()
	found, err := data.Import(bytes.NewReader(file))
	p.ok(err)
	return found
}

// take imports a file's first character.
func (p *played) take(file []byte) *domain.Character {
	p.Helper()
	result, err := p.Import(p.Plan(p.found(file)))
	p.ok(err)
	for _, warning := range result.Intake.Arrivals[0].Warnings {
		p.Log(p.Say(warning))
	}
	return p.World().Character(result.Intake.Arrivals[0].Who)
}

// figures are a character's characteristics, skills and pools.
func (p *played) figures(c *domain.Character) map[string]int {
	card := p.System().Card(p.World(), c)
	figures := map[string]int{}
	for _, v := range append(card.Skills, card.Characteristics...) {
		figures[p.Say(v.Label)] = v.Number
	}
	for _, g := range card.Gauges {
		if g.Edit != nil { // any other only counts what a list holds
			figures["now "+g.Key], figures["most "+g.Key] = g.Number, g.Max
		}
	}
	return figures
}
