package warhammer

import (
	"math"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
)

// The two sides of a duel.
const (
	hansID domain.ID = "hans"
	orcID  domain.ID = "orc"
)

// duellist has a hand weapon, a sling, and 30 in each characteristic that is not given.
func duellist(id domain.ID, s *sheet) *domain.Character {
	s.Move = defaultMove
	for _, key := range statKeys {
		s.Initial[key] = max(s.Initial[key], 30)
	}
	c := &domain.Character{ID: id, Name: string(id), Sheet: s}
	rulesOf(&domain.Campaign{}).person(c).equip("hand-weapon sling")
	return c
}

// duel returns a fight in its first round. Hans has 50 with both his weapons, and
// goes before an orc who has WS 40 and 7 Wounds left.
func duel(board domain.Board, hansToken, orcToken domain.Token) (*domain.World, *domain.Encounter) {
	hans := duellist(hansID, &sheet{
		Initial:  tally{statWS: 50, statBS: 49, statI: 40},
		Advances: tally{"ranged/sling": 1},
	})
	orc := duellist(orcID, &sheet{Initial: tally{statWS: 40}, Pools: tally{keyWounds: 5}})

	hansToken.Who = hansID
	hansToken.Side = domain.Party
	orcToken.Who = orcID
	orcToken.Side = domain.Foes
	e := &domain.Encounter{
		ID:     "duel",
		Phase:  domain.Fighting,
		Round:  1,
		Board:  board,
		Tokens: []domain.Token{hansToken, orcToken},
		State:  &fightState{Fighters: map[domain.ID]*fighter{hansID: {}, orcID: {}}},
	}
	w := new(domain.World).With(domain.Edits{
		Campaign:   &domain.Campaign{},
		Characters: map[domain.ID]*domain.Character{hansID: hans, orcID: orc},
		Encounters: map[domain.ID]*domain.Encounter{e.ID: e},
	})
	return w, e
}

// oddsOf returns those of Hans's attack on the orc, with no map.
func oddsOf(tb testing.TB, weaponID string) desk.Odds {
	tb.Helper()
	w, _ := duel(domain.Board{}, domain.Token{}, domain.Token{})
	hans := personIn(w, w.Character(hansID))
	c := verbAttack.For(hans, attackArgs{Weapon: weaponID, Target: orcID})
	odds, err := desk.Weigh(tb.Context(), System{}, w, c)
	if err != nil {
		tb.Fatal(err)
	}
	return odds
}

func TestOddsAreThoseThatTheRulesGive(t *testing.T) {
	shot := oddsOf(t, "sling")
	melee := oddsOf(t, "hand-weapon")
	tests := []struct {
		name      string
		got, want float64
	}{
		{"a shot lands", shot.Lands, 0.5},
		// 6 + SL − 3 is 7 or more on 01–19, then 6, 5 and 4 by tens, and 3 on 50.
		{"a shot's damage", shot.Damage, (19*7 + 10*(6+5+4) + 3) / 100.0},
		{"a shot drops", shot.Drops, 0.19},
		// Hans wins if his tens are at most one above the orc's, which is 6,391 pairs,
		// except for his −0 on 51–59 against the orc's +0 on 40.
		{"a blow lands", melee.Lands, (6391 - 9) / 10000.0},
	}
	for _, test := range tests {
		if math.Abs(test.got-test.want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", test.name, test.got, test.want)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	for b.Loop() {
		oddsOf(b, "hand-weapon")
	}
}

func TestALargeTokenIsMeasuredFromItsEdge(t *testing.T) {
	// At size 3 the orc covers columns 5 to 7, so Hans's four squares bring him next to it.
	board := domain.Board{Shown: true, Width: 9, Height: 3}
	for size, wantReached := range map[int]bool{1: false, 3: true} {
		hans := domain.Token{Cell: grid.Cell{Y: 1}}
		orc := domain.Token{Cell: grid.Cell{X: 6, Y: 1}, Size: size}
		f := fightIn(duel(board, hans, orc))
		refusal := f.reachRefusal(f.person(hansID), f.person(orcID))
		if isReached := refusal == nil; isReached != wantReached {
			t.Errorf("size %d: the refusal is %v", size, refusal)
		}
	}
}

func TestALargeTokenNeedsRoomButIsNotInItsOwnWay(t *testing.T) {
	// The wall in column 3 has a gap of one square.
	board := domain.Board{Shown: true, Width: 9, Height: 3, Blocked: []grid.Cell{{X: 3}, {X: 3, Y: 2}}}
	for size, wantThrough := range map[int]bool{1: true, 2: false} {
		w, e := duel(board, domain.Token{Size: size}, domain.Token{Cell: grid.Cell{X: 8}})
		reach := System{}.Turn(w, e, hansID).Reach
		_, getsThrough := reach[grid.Cell{X: 4, Y: 1}]
		if getsThrough != wantThrough || reach[grid.Cell{X: 1}] != 1 {
			t.Errorf("size %d reaches %v", size, reach)
		}
	}
}
