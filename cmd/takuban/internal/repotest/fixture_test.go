package repotest

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/rules"
)

// A fixture is a folder of files as one version wrote them, never changed since:
// a database, a campaign file and a house-rule file for each of its campaigns,
// and a list of what they hold.
const (
	fixtures        = "testdata/formats"
	fixtureDatabase = "takuban.db"
	fixtureContents = "contents.json"
	campaignEnding  = ".takuban"
	ruleFileEnding  = ".toml"
)

var addFixture = flag.String("add-fixture", "", "store today's formats in "+fixtures+" under this name")

func TestEveryFixtureOpensWhole(t *testing.T) {
	stored, err := filepath.Glob(filepath.Join(fixtures, "*"))
	must(t, err)
	today := filepath.Join(t.TempDir(), "today")
	if *addFixture != "" {
		today = filepath.Join(fixtures, *addFixture)
	}
	t.Run("writing today's", func(t *testing.T) { writeFixture(t, today) })
	for _, folder := range append(stored, today) {
		t.Run(filepath.Base(folder), func(t *testing.T) { checkFixture(t, folder) })
	}
}

func checkFixture(t *testing.T, original string) {
	folder := t.TempDir() // Opening may migrate, so the test works on a copy.
	must(t, os.CopyFS(folder, os.DirFS(original)))
	listed, err := os.ReadFile(filepath.Join(folder, fixtureContents))
	must(t, err)
	var campaigns map[string]contents
	must(t, json.Unmarshal(listed, &campaigns))

	shelf, db := openShelf(t, filepath.Join(folder, fixtureDatabase), new(seededDice))
	must(t, db.Check())
	for name, want := range campaigns {
		t.Run(name+" from the database", func(t *testing.T) {
			campaign, err := shelf.Named(name)
			must(t, err)
			if campaign == nil {
				t.Fatal("the campaign is gone")
			}
			d, err := shelf.Open(campaign)
			must(t, err)
			checkCampaign(t, shelf, d, want)
		})
		t.Run(name+" from its file", func(t *testing.T) {
			found := importFile(t, filepath.Join(folder, name+campaignEnding))
			d, err := shelf.Restore(found.Campaigns[0], name+" restored")
			must(t, err)
			checkCampaign(t, shelf, d, want)
		})
		t.Run(name+" from its house rules", func(t *testing.T) {
			found := importFile(t, filepath.Join(folder, name+ruleFileEnding))
			checkHouseRules(t, shelf, found.Rules[0], want)
		})
	}
}

// byJSONValue compares raw JSON by what it means, whatever its spacing.
var byJSONValue = cmp.Transformer("decode", func(raw json.RawMessage) any {
	var value any
	if err := json.Unmarshal(raw, &value); err != nil {
		return string(raw)
	}
	return value
})

// checkCampaign compares a campaign with what was stored, and then plays on.
func checkCampaign(t *testing.T, shelf *desk.Shelf, d *desk.Desk, want contents) {
	got := readContents(t, shelf, d)
	checkStillAmendable(t, d, got.Amendable, want.Amendable)
	got.Amendable = want.Amendable // A later version may amend more.
	if want.Play == nil {
		got.Play = nil
	}
	if want.Story == nil {
		got.Story = nil
	}
	if diff := cmp.Diff(want, got, byJSONValue); diff != "" {
		t.Errorf("the contents differ (-want +got):\n%s", diff)
	}
	finishOpenQuestions(t, shelf, d)
	voidEveryLine(t, shelf, d)
}

func checkHouseRules(t *testing.T, shelf *desk.Shelf, house domain.HouseRules, want contents) {
	system, err := shelf.System(house.System)
	must(t, err)
	result, err := shelf.Scratch(system).Try(domain.Command{Verb: domain.ImportRules, Rules: &house})
	must(t, err)
	got := result.World.Campaign
	if !maps.Equal(got.Options, want.Options) {
		t.Errorf("got the options %v, want %v", got.Options, want.Options)
	}
	if diff := cmp.Diff(changedEntries(want.Changes), changedEntries(got.Changes)); diff != "" {
		t.Errorf("the changed entries differ (-want +got):\n%s", diff)
	}
}

// changedEntries says of each changed catalogue entry whether it is hidden.
func changedEntries(changes []domain.CatalogueChange) map[string]bool {
	hidden := map[string]bool{}
	for _, change := range changes {
		hidden[change.Catalogue+"/"+change.ID] = change.Hidden
	}
	return hidden
}

// seededDice are the program's dice, made repeatable.
type seededDice struct {
	source rand.PCG
}

func (s *seededDice) seed(n uint64) {
	s.source.Seed(n, n)
}

func (s *seededDice) roll(sides int) int {
	return rand.New(&s.source).IntN(sides) + 1
}

func openShelf(t *testing.T, path string, dice *seededDice) (*desk.Shelf, data.Database) {
	t.Helper()
	db, err := data.Open(data.OpenOptions{Path: path})
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: rules.All(), Roll: dice.roll})
	must(t, err)
	return shelf, db
}

func importFile(t *testing.T, path string) domain.Imported {
	t.Helper()
	file, err := os.ReadFile(path)
	must(t, err)
	found, err := data.Import(bytes.NewReader(file))
	must(t, err)
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
