package runequest

import (
	"slices"
	"testing"

	"takuban/domain"
)

func TestOnlyASpellPastRank10RunsIntoTheNextRound(t *testing.T) {
	tests := []struct {
		kind      actionKind
		rank      int
		nextRanks []int
	}{
		{actionCast, 10, nil},
		{actionCast, 11, []int{1}},
		{actionAttack, 11, nil},
	}
	for _, test := range tests {
		p := rulesetOf(&domain.Campaign{}).blankPerson()
		state := &fighter{}
		state.Plan = []plannedAction{{intent: intent{Kind: test.kind}, Rank: test.rank}}
		f := fight{Encounter: &domain.Encounter{State: &fightState{Fighters: map[domain.ID]*fighter{p.ID: state}}}}

		f.startNextRound(p)
		var got []int
		for _, action := range state.Plan {
			got = append(got, action.Rank)
		}
		if !slices.Equal(got, test.nextRanks) {
			t.Errorf("%s at SR %d goes on at SR %v, want %v", test.kind, test.rank, got, test.nextRanks)
		}
	}
}
