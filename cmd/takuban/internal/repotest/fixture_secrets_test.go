package repotest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

func TestAStoredJournalGivesNoNameAway(t *testing.T) {
	stored, err := filepath.Glob(filepath.Join(fixtures, "*"))
	must(t, err)
	for _, original := range stored {
		folder := t.TempDir()
		must(t, os.CopyFS(folder, os.DirFS(original)))
		shelf, _ := openShelf(t, filepath.Join(folder, fixtureDatabase), new(seededDice))
		campaigns, err := shelf.Campaigns()
		must(t, err)
		for _, campaign := range campaigns {
			t.Run(filepath.Base(original)+"/"+campaign.Name, func(t *testing.T) {
				d, err := shelf.Open(campaign)
				must(t, err)
				checkNamesAreKept(t, d)
			})
		}
	}
}

func TestAStoredDatabaseCanBeCheckedAndExportedFromWithoutBeingWritten(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(filepath.Join(fixtures, "0.1.0-in-play"))))
	db, err := data.Open(data.OpenOptions{Path: filepath.Join(folder, fixtureDatabase), ReadOnly: true})
	must(t, err)
	defer func() { must(t, db.Close()) }()
	must(t, db.Check())
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: rules.All()})
	must(t, err)
	campaigns, err := shelf.Campaigns()
	must(t, err)
	d, err := shelf.Open(campaigns[0])
	must(t, err)
	if lines := expectNoneOf(t, d, []string{"sample"}); len(lines) == 0 {
		t.Error("the players get no lines")
	}
}

func checkNamesAreKept(t *testing.T, d *desk.Desk) {
	var secrets []string
	for _, e := range d.World().Encounters() {
		secrets = append(secrets, e.Name)
	}
	strangers := d.World().Characters(func(c *domain.Character) bool { return isStranger(d, c) })
	for _, c := range strangers {
		secrets = append(secrets, c.Name)
	}
	linesBefore := expectNoneOf(t, d, secrets)

	// Once they are renamed, the stored names are nobody's.
	for _, c := range strangers {
		_, err := d.Do(c.Field(domain.CharacterName).Set.With("Renamed " + string(c.ID)))
		must(t, err)
	}
	linesAfter := expectNoneOf(t, d, append(secrets, "Renamed"))

	for _, line := range linesBefore {
		isKept := slices.ContainsFunc(linesAfter, func(other domain.Line) bool { return other.ID == line.ID })
		if line.Who != "" && !isKept {
			t.Errorf("renaming the foes took away a player's line: %v", line.Head)
		}
	}
}

// isStranger is false for a retainer who marches with the party, and for a revealed foe.
func isStranger(d *desk.Desk, c *domain.Character) bool {
	w := d.World()
	if explorer, ok := d.System().(domain.Explorer); ok &&
		slices.Contains(explorer.Exploration(w).MarchingOrder, c.ID) {
		return false
	}
	reveals := func(e *domain.Encounter) bool {
		return e.Token(c.ID) != nil && e.Token(c.ID).Audience == domain.Everyone
	}
	return c.Role == domain.NonPlayer && !slices.ContainsFunc(w.Encounters(), reveals)
}

// expectNoneOf searches the players' lines, screen and character files, and returns the lines.
func expectNoneOf(t *testing.T, d *desk.Desk, secrets []string) []domain.Line {
	t.Helper()
	e := d.Export(desk.Journal, d.Words(text.English))
	lines, err := e.Lines()
	must(t, err)
	screen, err := d.PlayersScreen(nil)
	must(t, err)
	outputs := []any{lines, screen}
	for _, c := range d.World().Players() {
		traveller, err := e.Traveller(c)
		must(t, err)
		outputs = append(outputs, traveller)
	}

	encoded, err := json.Marshal(outputs)
	must(t, err)
	for _, secret := range secrets {
		if before, _, found := strings.Cut(string(encoded), secret); found {
			t.Errorf("the players get %q, after %s", secret, before[max(len(before)-200, 0):])
		}
	}
	return lines
}
