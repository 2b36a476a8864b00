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

// testCampaign is a campaign in a database of its own.
type testCampaign struct {
	testing.TB
	*desk.Desk
	text.Printer
	shelf *desk.Shelf
	path  string
}

func emptyDatabase(tb testing.TB, lang text.Lang) *testCampaign {
	tb.Helper()
	c := &testCampaign{TB: tb, path: filepath.Join(tb.TempDir(), "takuban.db")}
	db, err := data.Open(data.OpenOptions{Path: c.path})
	c.must(err)
	tb.Cleanup(func() { c.must(db.Close()) })
	middleFace := func(sides int) int { return (sides + 1) / 2 }
	c.shelf, err = desk.NewShelf(desk.Config{Store: db, Systems: rules.All(), Roll: middleFace})
	c.must(err)
	c.Printer = c.shelf.Bundle.In(lang)
	return c
}

// sampleCampaign returns a system's sample, with a portrait for its first player.
func sampleCampaign(tb testing.TB, system domain.System, lang text.Lang) *testCampaign {
	tb.Helper()
	c := emptyDatabase(tb, lang)
	var err error
	c.Desk, err = c.shelf.Sample(system, lang)
	c.must(err)
	hash, err := c.shelf.Store.SaveImage(portraitFile(tb))
	c.must(err)
	c.editFirstPlayer(domain.CharacterPortrait, hash)
	return c
}

// anotherCampaign returns an empty campaign of the same system, in another database.
func (c *testCampaign) anotherCampaign() *testCampaign {
	other := emptyDatabase(c.TB, c.Lang)
	var err error
	other.Desk, err = other.shelf.Create("Elsewhere", c.System())
	c.must(err)
	return other
}

func inEverySystem(t *testing.T, test func(*testing.T, *testCampaign)) {
	for _, system := range rules.All() {
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			t.Run(string(system.Info().ID)+"/"+string(lang), func(t *testing.T) {
				t.Parallel()
				test(t, sampleCampaign(t, system, lang))
			})
		}
	}
}

func portraitFile(tb testing.TB) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 40))); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func (c *testCampaign) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *testCampaign) expectEqual(what string, got, want any) {
	c.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		c.Errorf("%s (-want +got):\n%.3000s", what, diff)
	}
}

func (c *testCampaign) do(command domain.Command) desk.Result {
	c.Helper()
	result, err := c.Do(command)
	c.must(err)
	return result
}

func (c *testCampaign) firstPlayer() *domain.Character { return c.World().Players()[0] }

func (c *testCampaign) editFirstPlayer(item, value string) {
	c.do(c.firstPlayer().Field(item).Set.With(value))
}

func (c *testCampaign) newExport(format desk.Format, who ...domain.ID) desk.Export {
	e := c.Export(format, c.Printer)
	e.Who = who
	return e
}

func (c *testCampaign) write(e desk.Export) []byte {
	c.Helper()
	var file bytes.Buffer
	c.must(data.Exporter{}.Write(&file, e))
	return file.Bytes()
}

func (c *testCampaign) exported(format desk.Format, who ...domain.ID) []byte {
	c.Helper()
	return c.write(c.newExport(format, who...))
}

func (c *testCampaign) readFile(file []byte) domain.Imported {
	c.Helper()
	found, err := data.Import(bytes.NewReader(file))
	c.must(err)
	return found
}

// importFile imports a file, and returns its first character.
func (c *testCampaign) importFile(file []byte) *domain.Character {
	c.Helper()
	result, err := c.Import(c.Plan(c.readFile(file)))
	c.must(err)
	for _, warning := range result.Intake.Arrivals[0].Warnings {
		c.Log(c.Say(warning))
	}
	return c.World().Character(result.Intake.Arrivals[0].Who)
}

// numbers returns a character's characteristics, skills and pools.
func (c *testCampaign) numbers(character *domain.Character) map[string]int {
	card := c.System().Card(c.World(), character)
	numbers := map[string]int{}
	for _, v := range append(card.Skills, card.Characteristics...) {
		numbers[c.Say(v.Label)] = v.Number
	}
	for _, g := range card.Gauges {
		if g.Edit != nil { // Any other gauge only counts what a list holds.
			numbers["current "+g.Key] = g.Number
			numbers["max "+g.Key] = g.Max
		}
	}
	return numbers
}
