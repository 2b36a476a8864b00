package rulekit

import (
	"maps"
	"slices"
	"testing"

	"takuban/domain"
)

func TestCombatantsFollowTheTokensThatAreInTheFight(t *testing.T) {
	e := &domain.Encounter{Tokens: []domain.Token{{Who: "stays"}, {Who: "new"}, {Who: "waits", Waiting: true}}}
	states := map[domain.ID]*int{"stays": new(1), "waits": new(2), "gone": new(3)}
	joined, left := SyncCombatants(e, &states, func(domain.Token) *int { return new(9) })

	if !slices.Equal(joined, []domain.ID{"new"}) || !slices.Equal(left, []domain.ID{"gone", "waits"}) {
		t.Errorf("%v joined and %v left", joined, left)
	}
	if len(states) != 2 || *states["stays"] != 1 || *states["new"] != 9 {
		t.Errorf("the states are those of %v", slices.Collect(maps.Keys(states)))
	}
}
