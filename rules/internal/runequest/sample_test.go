package runequest

import (
	"math/rand/v2"
	"path/filepath"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/dice"
	"takuban/domain/text"
)

func sampleWorld(t testing.TB) *domain.World {
	t.Helper()
	db, err := data.Open(data.OpenOptions{Path: filepath.Join(t.TempDir(), "runequest.db")})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	var d *desk.Desk
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: []domain.System{System{}}})
	if err == nil {
		d, err = shelf.Sample(System{}, text.Japanese)
	}
	if err != nil || len(d.Opens()) > 0 {
		t.Fatalf("the sample does not play through: %v", err)
	}
	return d.World()
}

// fairTable rolls every die and takes every default.
type fairTable struct{ *rand.Rand }

func (t fairTable) die(sides int) int                   { return t.IntN(sides) + 1 }
func (t fairTable) Check(c domain.Check) domain.Checked { return c.Rolled(t.die(100)) }
func (t fairTable) Roll(r domain.Roll) dice.Result      { return r.Dice.Roll(t.die) }
func (fairTable) Tell(domain.Event)                     {}
func (fairTable) Choose(c domain.Choice) string {
	chosen, _ := c.Read("") // a default is always valid
	return chosen
}

func (fairTable) Each(who []domain.ID, row func(domain.ID)) {
	for _, id := range who {
		row(id)
	}
}

// fightOut presses on with whatever comes next, and gives the rounds that it
// took for one side to fall.
func fightOut(t testing.TB, w *domain.World, seed uint64, mapped bool) int {
	table, id := fairTable{rand.New(rand.NewPCG(seed, 0))}, w.Encounters()[0].ID
	s := domain.NewStep(domain.StepConfig{Before: w, System: System{}}, table)
	e := s.Encounter(id)
	e.Phase, e.Round, e.Board.Shown = domain.Fighting, 1, mapped
	System{}.Happen(s, domain.Moment{Kind: domain.FightBegins, Encounter: id})
	s = domain.NewStep(domain.StepConfig{Before: s.World(), System: System{}}, table)
	g := newGame(s)
	f := g.combat()
	for f.verdict().IsZero() && f.Round < 200 {
		next := g.endRound
		if f.declarer() != "" {
			next = g.repeatRound
		} else if len(f.due()) > 0 {
			next = g.runRank
		}
		if err := next(f, domain.Command{}); err != nil {
			t.Fatalf("seed %d, round %d: %v", seed, f.Round, err)
		}
	}
	return f.Round
}

func TestTheSampleFightAlwaysEnds(t *testing.T) {
	w := sampleWorld(t)
	if e := w.Encounters()[0]; e.Name != "sample" || len(e.Tokens) != 10 || len(w.Party()) != 4 || !w.Campaign.Session.Running() {
		t.Fatalf("%q has %d combatants, of a party of %d", e.Name, len(e.Tokens), len(w.Party()))
	}
	for seed := range uint64(100) {
		if rounds := fightOut(t, w, seed, seed%2 == 0); rounds > 60 {
			t.Errorf("seed %d takes %d rounds", seed, rounds)
		}
	}
}

func BenchmarkTheSampleFight(b *testing.B) {
	w, seed, rounds := sampleWorld(b), uint64(0), 0
	for b.Loop() {
		seed++
		rounds += fightOut(b, w, seed, true)
	}
	b.ReportMetric(float64(rounds)/float64(seed), "rounds/op")
}
