package runequest

import (
	"math/rand/v2"
	"path/filepath"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// sampleDesk opens the sample campaign in a new database.
func sampleDesk(t testing.TB) *desk.Desk {
	t.Helper()
	db, err := data.Open(data.OpenOptions{Path: filepath.Join(t.TempDir(), "runequest.db")})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	random := rand.New(rand.NewPCG(1, 1))
	roll := func(sides int) int { return random.IntN(sides) + 1 }
	campaigns, err := desk.NewShelf(desk.Config{Store: db, Systems: []domain.System{System{}}, Roll: roll})
	if err != nil {
		t.Fatal(err)
	}
	d, err := campaigns.Sample(System{}, text.English)
	if err != nil {
		t.Fatal(err)
	}
	if len(d.Opens()) > 0 {
		t.Fatal("the sample leaves a question open")
	}
	return d
}

func TestTheSampleHasAFightPrepared(t *testing.T) {
	w := sampleDesk(t).World()
	if e := w.Encounters()[0]; e.Name != "sample" || len(e.Tokens) != 10 {
		t.Errorf("the encounter %q has %d combatants, want the sample with 10", e.Name, len(e.Tokens))
	}
	if len(w.Party()) != 4 {
		t.Errorf("the party has %d members, want 4", len(w.Party()))
	}
	if !w.Campaign.Session.Running() {
		t.Error("no session is running")
	}
}
