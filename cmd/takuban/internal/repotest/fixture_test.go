package repotest

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

var addFixture = flag.String("add-fixture", "", "store today's formats in "+fixtures+" under this name")

// A fixture is a folder of files as one version wrote them, never changed since:
// a database, a campaign file and a house-rule file for each of its campaigns,
// and what they hold.
const fixtures, fixtureDatabase, fixtureContents = "testdata/formats", "takuban.db", "contents.json"

// contents is what a campaign holds, leaving out whatever a mended rule or a
// better wording might change.
type contents struct {
	Characters           []figures
	Encounters           int
	Options              map[string]string
	Changes              []domain.CatalogueChange
	Lines, Voided, Steps int
	Waiting              int
}

type figures struct {
	Name, Notes string
	Numbers     map[string]int
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func shelfAt(t *testing.T, path string) (*desk.Shelf, data.Database) {
	t.Helper()
	db, err := data.Open(data.OpenOptions{Path: path})
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: rules.All()})
	must(t, err)
	return shelf, db
}

// contentsOf reads all of a campaign: it words every line, and undoes every step
// and does it again.
func contentsOf(t *testing.T, shelf *desk.Shelf, d *desk.Desk) (c contents) {
	t.Helper()
	for undo, _ := d.History(); !undo.IsZero(); undo, _ = d.History() {
		must(t, shelf.Bundle.Check(undo))
		must(t, d.Undo())
		c.Steps++
	}
	for range c.Steps {
		must(t, d.Redo())
	}
	w := d.World()
	c.Encounters = len(w.Encounters())
	c.Options = w.Campaign.Options
	c.Changes = w.Campaign.Changes
	for _, who := range w.Characters(nil) {
		card := d.System().Card(w, who)
		numbers := map[string]int{}
		for _, v := range card.Characteristics {
			numbers[v.Key] = v.Number
		}
		for _, g := range card.Gauges {
			numbers[g.Key] = g.Number
		}
		c.Characters = append(c.Characters, figures{who.Name, who.Notes, numbers})
	}
	lines, err := d.Lines(desk.Query{Undone: true})
	must(t, err)
	for _, line := range lines {
		must(t, shelf.Bundle.Check(text.Dots(line.Head, line.Summary())))
		c.Lines++
		if line.Voided {
			c.Voided++
		}
	}
	for _, open := range d.Opens() {
		must(t, open.Problem)
		c.Waiting++
	}
	return c
}

// embellish gives a sample what it may lack: a house rule, a voided line, an
// undone step and one that waits for its dice.
func embellish(t *testing.T, d *desk.Desk) {
	do := func(c domain.Command) {
		_, err := d.Do(c)
		must(t, err)
	}
	for _, option := range d.System().Info().Options {
		if last := len(option.Options) - 1; last > 0 && option.Options[last].ID != option.Default {
			do(domain.Command{Verb: domain.SetOption, Item: option.ID, Value: option.Options[last].ID})
			break
		}
	}
	do(domain.Command{Verb: domain.WriteNote, Value: "取り消す"})
	lines, err := d.Lines(desk.Query{Limit: 1})
	must(t, err)
	do(domain.Command{Verb: domain.VoidLine, Line: lines[0].ID})
	do(domain.Command{Verb: domain.WriteNote, Value: "元に戻す"})
	must(t, d.Undo())
	do(domain.Command{Verb: domain.RollDice, Value: "2D6", Dice: domain.AtTable})
}

// writeFixture stores every system's sample campaign in a new folder.
func writeFixture(t *testing.T, folder string) {
	must(t, os.MkdirAll(filepath.Dir(folder), 0o755))
	must(t, os.Mkdir(folder, 0o755))
	shelf, db := shelfAt(t, filepath.Join(t.TempDir(), fixtureDatabase))
	all := map[string]contents{}
	for _, system := range shelf.Systems {
		d, err := shelf.Sample(system, text.Japanese)
		must(t, err)
		embellish(t, d)
		name := d.World().Campaign.Name
		all[name] = contentsOf(t, shelf, d)
		for ending, format := range map[string]desk.Format{".takuban": desk.Takuban, ".toml": desk.RuleFile} {
			must(
				t,
				data.Exporter{}.Save(
					filepath.Join(folder, name+ending),
					d.Export(format, shelf.Bundle.In(text.Japanese)),
				),
			)
		}
	}
	must(t, db.CopyTo(filepath.Join(folder, fixtureDatabase)))
	listed, err := json.MarshalIndent(all, "", " ")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, fixtureContents), append(listed, '\n'), 0o600))
}

func readFile(t *testing.T, path string) domain.Imported {
	t.Helper()
	file, err := os.ReadFile(path)
	must(t, err)
	found, err := data.Import(bytes.NewReader(file))
	must(t, err)
	return found
}

func openFixture(t *testing.T, original string) {
	folder := t.TempDir() // opening may migrate
	must(t, os.CopyFS(folder, os.DirFS(original)))
	var all map[string]contents
	listed, err := os.ReadFile(filepath.Join(folder, fixtureContents))
	must(t, err)
	must(t, json.Unmarshal(listed, &all))
	shelf, db := shelfAt(t, filepath.Join(folder, fixtureDatabase))
	must(t, db.Check())
	for name, want := range all {
		campaign, err := shelf.Named(name)
		must(t, err)
		if campaign == nil {
			t.Fatalf("%s is gone", name)
		}
		stored, err := shelf.Open(campaign)
		must(t, err)

		imported, err := shelf.Restore(readFile(t, filepath.Join(folder, name+".takuban")).Campaigns[0], "")
		must(t, err)

		house := readFile(t, filepath.Join(folder, name+".toml")).Rules[0]
		ruled, err := shelf.Scratch(stored.System()).Try(domain.Command{Verb: domain.ImportRules, Rules: &house})
		must(t, err)
		if got := ruled.World.Campaign; !maps.Equal(got.Options, want.Options) ||
			len(got.Changes) != len(want.Changes) {
			t.Errorf("%s, from its house rules: got %v and %v", name, got.Options, got.Changes)
		}

		for source, d := range map[string]*desk.Desk{"the database": stored, "its file": imported} {
			if diff := cmp.Diff(want, contentsOf(t, shelf, d)); diff != "" {
				t.Errorf("%s, from %s (-want +got):\n%s", name, source, diff)
			}
		}
	}
}

func TestEveryFixtureOpensWhole(t *testing.T) {
	stored, err := filepath.Glob(filepath.Join(fixtures, "*"))
	must(t, err)
	today := filepath.Join(t.TempDir(), "today")
	if *addFixture != "" {
		today = filepath.Join(fixtures, *addFixture)
	}
	writeFixture(t, today)
	for _, folder := range append(stored, today) {
		t.Run(filepath.Base(folder), func(t *testing.T) { openFixture(t, folder) })
	}
}
