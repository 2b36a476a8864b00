package runequest

import (
	"slices"
	"testing"

	"takuban/domain"
)

func TestWoundsOfTheFirstReleaseAreVoidedInAnyOrder(t *testing.T) {
	p := rulesetOf(&domain.Campaign{}).blankPerson()
	stored := func(data string) domain.PastEffect {
		return domain.PastEffect{Effect: domain.Effect{Kind: "wound", Key: "HP", Data: []byte(data)}, Stands: true}
	}
	// A wound of 2 is older than the history. Then come 5 damage, and 7 points of healing.
	history := []domain.PastEffect{
		stored(`{"wounds":[{"n":2,"points":5}]}`),
		stored(`{"wounds":[{"n":1,"points":-2},{"n":2,"points":-5}]}`),
	}
	for at := range history {
		p.amendWounds(domain.Amendment{History: history, At: at})
		history[at].Stands = false
	}
	if want := []wound{{Serial: 1, Points: 2}}; !slices.Equal(p.Wounds, want) {
		t.Errorf("the wounds are %v, want %v", p.Wounds, want)
	}
}
