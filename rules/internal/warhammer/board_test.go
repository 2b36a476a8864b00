package warhammer

import (
	"math"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
)

// duel is a fight in its first round. Hans has WS and BS 50, and goes before an
// orc who has WS 40 and 7 Wounds left. All else is 30.
func duel(board domain.Board, hans, orc domain.Token) (*domain.World, *domain.Encounter) {
	hans.Who, hans.Side, orc.Who, orc.Side = "hans", domain.Party, "orc", domain.Foes
	e := &domain.Encounter{
		ID:     "duel",
		Phase:  domain.Fighting,
		Round:  1,
		Board:  board,
		Tokens: []domain.Token{hans, orc},
		State:  &fight{Fighters: map[domain.ID]*fighter{"hans": {}, "orc": {}}},
	}
	edits := domain.Edits{
		Campaign:   &domain.Campaign{},
		Characters: map[domain.ID]*domain.Character{},
		Encounters: map[domain.ID]*domain.Encounter{e.ID: e},
	}
	for id, s := range map[domain.ID]*sheet{
		"hans": {Initial: tally{statWS: 50, statBS: 49, statI: 40}, Advances: tally{"ranged/sling": 1}},
		"orc":  {Initial: tally{statWS: 40}, Pools: tally{keyWounds: 5}},
	} {
		for _, key := range stats {
			s.Initial[key] = max(s.Initial[key], 30)
		}
		s.Move, edits.Characters[id] = usualMove, &domain.Character{ID: id, Name: string(id), Sheet: s}
		openBook(edits.Campaign).person(edits.Characters[id]).equip("hand-weapon sling")
	}
	return new(domain.World).With(edits), e
}

func weigh(tb testing.TB, weapon string) desk.Odds {
	tb.Helper()
	w, _ := duel(domain.Board{}, domain.Token{}, domain.Token{})
	odds, err := desk.Weigh(
		tb.Context(),
		System{},
		w,
		domain.Command{Verb: verbAttack, Who: []domain.ID{"hans"}, Item: weapon, Target: "orc"},
	)
	if err != nil {
		tb.Fatal(err)
	}
	return odds
}

func TestOddsAreThoseWorkedByHand(t *testing.T) {
	shot := weigh(t, "sling")
	blow := weigh(t, "hand-weapon")
	for name, c := range map[string]struct{ got, want float64 }{
		"a shot lands": {shot.Lands, 0.5},
		// 6 + SL − 3 is 7 or more on 01–19, then 6, 5 and 4 by tens, and 3 on 50.
		"a shot's damage": {shot.Damage, (19*7 + 10*(6+5+4) + 3) / 100.0},
		"a shot drops":    {shot.Drops, 0.19},
		// Hans wins if his tens are at most one above the orc's, which is 6,391 pairs,
		// but for his −0 on 51–59 against the orc's +0 on 40.
		"a blow lands": {blow.Lands, (6391 - 9) / 10000.0},
	} {
		if math.Abs(c.got-c.want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	for b.Loop() {
		weigh(b, "hand-weapon")
	}
}

func TestALargeTokenIsMeasuredFromItsEdge(t *testing.T) {
	// The orc covers columns 5 to 7, so Hans's four squares bring him beside it.
	for size, reached := range map[int]bool{1: false, 3: true} {
		w, e := duel(
			domain.Board{Shown: true, Width: 9, Height: 3},
			domain.Token{Cell: grid.Cell{Y: 1}},
			domain.Token{Cell: grid.Cell{X: 6, Y: 1}, Size: size},
		)
		f := readCombat(w, e)
		if bar := f.reachBar(f.person("hans"), f.person("orc")); (bar == nil) != reached {
			t.Errorf("size %d: the bar is %v", size, bar)
		}
	}
}

func TestALargeTokenNeedsRoomButIsNotInItsOwnWay(t *testing.T) {
	// The wall in column 3 has a gap of one square.
	board := domain.Board{Shown: true, Width: 9, Height: 3, Blocked: []grid.Cell{{X: 3}, {X: 3, Y: 2}}}
	for size, passes := range map[int]bool{1: true, 2: false} {
		w, e := duel(board, domain.Token{Size: size}, domain.Token{Cell: grid.Cell{X: 8}})
		reach := System{}.Turn(w, e, "hans").Reach
		if _, through := reach[grid.Cell{X: 4, Y: 1}]; through != passes || reach[grid.Cell{X: 1}] != 1 {
			t.Errorf("size %d reaches %v", size, reach)
		}
	}
}

func TestTacticsAreAllowedInEveryPlight(t *testing.T) {
	wall := []grid.Cell{{X: 12}, {X: 12, Y: 1}, {X: 12, Y: 2}}
	kits := []idList{"", "crossbow", "pistol warhammer", "javelin rapier", "dart bolt jolt"}
	for i, plight := range allConditions {
		for j, kit := range kits {
			board := domain.Board{Shown: (i+j)%3 > 0, Width: 30, Height: 6, Blocked: wall}
			w, e := duel(board, domain.Token{Size: 1 + j%2}, domain.Token{Cell: grid.Cell{X: 28, Y: 1}, Size: 1 + i%3})
			hans := read(w, w.Character("hans"))
			hans.Arms = nil
			hans.Advances = tally{skillMagick: 20, "ranged/crossbow": 5, "ranged/blackpowder": 5}
			hans.equip(kit)
			hans.afflict(plight, 1)
			f, err := desk.Plan{System: System{}, World: w, Encounter: e.ID, Runs: 10, Seed: 1}.Run(t.Context())
			if err != nil || f.Rounds[desk.MostRounds] > 1 {
				t.Errorf("%s with %q: %d of 10 fights never ended: %v", plight, kit, f.Rounds[desk.MostRounds], err)
			}
		}
	}
}
