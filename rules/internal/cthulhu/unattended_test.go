package cthulhu

import (
	"math/rand/v2"
	"slices"
	"testing"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// unattended is a table that rolls seeded dice and takes every default.
type unattended struct{ *rand.Rand }

func (u unattended) Check(c domain.Check) domain.Checked { return c.Rolled(u.IntN(100) + 1) }
func (unattended) Tell(domain.Event)                     {}

func (u unattended) Roll(r domain.Roll) dice.Result {
	return r.Dice.Roll(func(sides int) int { return u.IntN(sides) + 1 })
}

func (unattended) Choose(c domain.Choice) string {
	usual, _ := c.Read("")
	return usual
}

func (unattended) Each(who []domain.ID, row func(domain.ID)) {
	for _, id := range who {
		row(id)
	}
}

// quayFight is the sample's world with the action-point fight begun.
func quayFight(t testing.TB) *domain.World {
	d := sampleDesk(t, text.English)
	if _, err := d.Do(domain.Command{Verb: domain.StartFight, Target: d.World().Encounters()[0].ID}); err != nil {
		t.Fatal(err)
	}
	return d.World()
}

const longestFight = 60

// fightOut plays a fight as one step with no desk, and returns its rounds.
func fightOut(w *domain.World, seed uint64) int {
	g := newGame(domain.NewStep(domain.StepConfig{Before: w, System: System{}}, unattended{rand.New(rand.NewPCG(seed, 1))}))
	f := g.combat()
	stands := func(side domain.Side) bool {
		return slices.ContainsFunc(f.Tokens, func(t domain.Token) bool { return t.Side == side && !g.person(t.Who).out() })
	}
	for stands(domain.Party) && stands(domain.Foes) && f.Round < longestFight {
		if who := f.style.turn(f); who == "" {
			_ = g.nextRound(domain.Command{}) // no turn is left to refuse it
		} else if p := g.person(who); !press(g, f, p) {
			f.style.endTurn(g, f, p)
		}
	}
	return f.Round
}

// press has p get up, attack or close in, and reports whether any was allowed.
func press(g *game, f combat, p person) bool {
	foe := g.person(f.likeliestTarget(p))
	if p.is(prone) {
		return g.rise(f, p, domain.Command{}) == nil
	}
	if p.is(held) {
		return g.breakFree(f, p, domain.Command{}) == nil
	}
	for _, a := range p.attacks()[:len(p.Arms)+1] {
		if g.attack(f, p, p.aimed(verbAttack, a.Key, foe)) == nil {
			return true
		}
	}
	reach, best := f.style.reach(f, p), f.Token(p.ID).Cell
	if len(reach) == 0 || f.touchBar(p, foe) == nil {
		return false
	}
	from := best
	away := grid.Reach(grid.Squares{}, f.Token(foe.ID).Cell, 20, func(c grid.Cell) bool { return f.free(c) || c == from })
	for _, cell := range (grid.Squares{}).Neighbours(from) {
		if _, ok := reach[cell]; ok && away[cell] < away[best] {
			best = cell
		}
	}
	return best != from && f.style.move(g, f, p, best) == nil
}

func TestAFightOnDefaultsComesToAnEnd(t *testing.T) {
	w := quayFight(t)
	for seed := range uint64(50) {
		if rounds := fightOut(w, seed); rounds >= longestFight {
			t.Errorf("with the seed %d nobody has won after %d rounds", seed, rounds)
		}
	}
}

func BenchmarkAFightWithNoDesk(b *testing.B) {
	w := quayFight(b)
	for seed := uint64(0); b.Loop(); seed++ {
		fightOut(w, seed)
	}
}

func BenchmarkDescribingATurn(b *testing.B) {
	w := quayFight(b)
	for b.Loop() {
		System{}.Turn(w, w.Fight(), System{}.Fight(w, w.Fight()).Turn)
	}
}
