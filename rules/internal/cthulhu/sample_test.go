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
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: []domain.System{System{}}, Roll: func(sides int) int {
		t.Errorf("the program rolled a D%d", sides)
		return 1
	}})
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
	for lang, name := range map[text.Lang]string{text.English: "Akari Minase", text.Japanese: "水瀬 灯里"} {
		t.Run(string(lang), func(t *testing.T) {
			d := sampleDesk(t, lang)
			w := d.World()
			if c := w.Campaign; c.Session.Number != 3 || !c.Session.Running() || c.LastFinished() != 2 ||
				len(w.Party()) != 3 {
				t.Fatalf("session %+v, scenario %+v, %d present", c.Session, c.Scenario, len(w.Party()))
			}
			for _, c := range w.Players() {
				rows := System{}.Growth(w, c).Rows
				if len(rows) != 2 || !rows[0].Early || len(read(w, c).Overrides) > 0 {
					t.Errorf("%s has the rows %+v and the overrides %v", c.Name, rows, read(w, c).Overrides)
				}
			}
			// Spot Hidden is 25 + 45 + 3 + 4, and SAN 65 − 4 + 3 − 4 − 3 + 4 − 4.
			akari := read(w, w.Players()[0])
			if got := [3]int{
				akari.number("spot-hidden").Total(),
				akari.pool(keySAN),
				akari.hp(),
			}; akari.Name != name ||
				got != [3]int{77, 57, 9} {
				t.Errorf("%s has Spot Hidden, SAN and HP of %v", akari.Name, got)
			}
			checkChart(t, d, akari.ID, "spot-hidden", []int{73, 77})

			quay := w.Encounters()[0]
			e := w.Encounters()[1]
			if b := openBook(
				w.Campaign,
			); b.combatIn(quay) != combatPoints || b.combatIn(e) != combatOneAction ||
				len(quay.Tokens) != 7 {
				t.Errorf("the quay is %+v", quay)
			}
			templates := w.Characters(func(c *domain.Character) bool { return c.Role == domain.Template })
			if e.Name != "sample" || e.Phase != domain.Prepared || len(e.Tokens) != 5 || len(e.Board.Blocked) != 12 ||
				len(templates) != 1 {
				t.Errorf("the encounter is %+v, with %d templates", e, len(templates))
			}
		})
	}
}

func checkChart(t *testing.T, d *desk.Desk, who domain.ID, key string, want []int) {
	t.Helper()
	lines, err := d.Lines(desk.Query{Who: who, Ledger: true})
	var got []int
	for _, line := range slices.Backward(lines) {
		for _, e := range line.Effects {
			if e.Chart && e.Key == key {
				got = append(got, e.To)
			}
		}
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("the chart of %s is %v (%v), want %v", key, got, err, want)
	}
}
