package runequest

import (
	"path/filepath"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

func sampleDesk(t testing.TB) *desk.Desk {
	t.Helper()
	db, err := data.Open(data.OpenOptions{Path: filepath.Join(t.TempDir(), "runequest.db")})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	var d *desk.Desk
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: []domain.System{System{}}})
	if err == nil {
		d, err = shelf.Sample(System{}, text.English)
	}
	if err != nil || len(d.Opens()) > 0 {
		t.Fatalf("the sample does not play through: %v", err)
	}
	return d
}

func TestTheSampleHasAFightPrepared(t *testing.T) {
	w := sampleDesk(t).World()
	if e := w.Encounters()[0]; e.Name != "sample" || len(e.Tokens) != 10 || len(w.Party()) != 4 ||
		!w.Campaign.Session.Running() {
		t.Fatalf("%q has %d combatants, of a party of %d", e.Name, len(e.Tokens), len(w.Party()))
	}
}
