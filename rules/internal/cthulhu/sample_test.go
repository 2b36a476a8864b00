package cthulhu

import (
	"path/filepath"
	"slices"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// sampleDesk plays the sample campaign, in which the program must roll nothing.
func sampleDesk(t testing.TB, lang text.Lang) *desk.Desk {
	t.Helper()
	db, err := data.Open(data.OpenOptions{Path: filepath.Join(t.TempDir(), "sample.db")})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	failOnRoll := func(sides int) int {
		t.Errorf("the program rolled a D%d", sides)
		return 1
	}
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: []domain.System{System{}}, Roll: failOnRoll})
	if err != nil {
		t.Fatal(err)
	}
	d, err := shelf.Sample(System{}, lang)
	if err != nil {
		t.Fatal(shelf.Bundle.In(text.English).Explain(err))
	}
	if open := d.Opens(); len(open) > 0 {
		t.Fatalf("%s %s is left unanswered", open[0].Command.Verb, open[0].Command.Item)
	}
	return d
}

func TestTheSampleOpensInItsThirdSession(t *testing.T) {
	firstPlayers := map[text.Lang]string{text.English: "Akari Minase", text.Japanese: "水瀬 灯里"}
	for lang, name := range firstPlayers {
		t.Run(string(lang), func(t *testing.T) {
			w := sampleDesk(t, lang).World()
			c := w.Campaign
			if c.Session.Number != 3 || !c.Session.Running() || c.LastFinished() != 2 {
				t.Errorf("the session is %+v and the scenario %+v", c.Session, c.Scenario)
			}
			if len(w.Party()) != 3 || w.Players()[0].Name != name {
				t.Errorf("%d are present, and the first is %s", len(w.Party()), w.Players()[0].Name)
			}
		})
	}
}

func TestTheSamplePartyIsMadeAndGrownByTheRules(t *testing.T) {
	d := sampleDesk(t, text.English)
	w := d.World()
	for _, c := range w.Players() {
		rows := System{}.Growth(w, c).Rows
		if len(rows) != 2 || !rows[0].Early {
			t.Errorf("%s has the rows %+v", c.Name, rows)
		}
		if overrides := readPerson(w, c).Overrides; len(overrides) > 0 {
			t.Errorf("%s has the overrides %v", c.Name, overrides)
		}
	}

	akari := readPerson(w, w.Players()[0])
	checkNumbers(t, akari, map[string]int{skillSpotHidden: 25 + 45 + 3 + 4})
	checkPools(t, akari, map[string]int{keySAN: 65 - 4 + 3 - 4 - 3 + 4 - 4, keyHP: 9})
	checkChart(t, d, akari.ID, skillSpotHidden, []int{73, 77})
}

func TestTheSampleHasAnEncounterInEachStyle(t *testing.T) {
	w := sampleDesk(t, text.English).World()
	rules := rulesetOf(w.Campaign)

	quay := w.Encounters()[0]
	if rules.styleIn(quay) != stylePoints || len(quay.Tokens) != 7 {
		t.Errorf("the quay is %+v", quay)
	}
	warehouse := w.Encounters()[1]
	if rules.styleIn(warehouse) != styleOneAction || warehouse.Name != "sample" || warehouse.Phase != domain.Prepared {
		t.Errorf("the warehouse is %+v", warehouse)
	}
	if len(warehouse.Tokens) != 5 || len(warehouse.Board.Blocked) != 12 {
		t.Errorf("the warehouse has %d tokens and %d crates", len(warehouse.Tokens), len(warehouse.Board.Blocked))
	}
	templates := w.Characters(func(c *domain.Character) bool { return c.Role == domain.Template })
	if len(templates) != 1 {
		t.Errorf("there are %d templates, want 1", len(templates))
	}
}

// checkChart compares the points on the chart of one number, oldest first.
func checkChart(t *testing.T, d *desk.Desk, who domain.ID, key string, want []int) {
	t.Helper()
	lines, err := d.Lines(desk.Query{Who: who, Ledger: true})
	if err != nil {
		t.Fatal(err)
	}
	var got []int
	for _, line := range slices.Backward(lines) {
		for _, e := range line.Effects {
			if e.Chart && e.Key == key {
				got = append(got, e.To)
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the chart of %s is %v, want %v", key, got, want)
	}
}
