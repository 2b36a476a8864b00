package warhammer

import (
	"encoding/json"
	"testing"

	"takuban/domain"
)

func TestACampaignsChangesToTheFirstReleasesRowsAndSpellsStillApply(t *testing.T) {
	released := map[string]idList{
		listSpells: "dart dazzle jolt glow bolt snare knit ember-lance grave-chill night-terror",
		listCriticalHead: "split-brow ringing-ears eye-swollen-shut teeth-knocked-out jaw-cracked concussion " +
			"skull-fractured killed-by-a-blow-to-the-head",
		listCriticalArm: "numbed-fingers gashed-forearm wrist-wrenched cut-to-the-bone arm-broken arm-ruined " +
			"arm-severed-fatally",
		listCriticalBody: "long-shallow-cut breath-knocked-out ribs-bruised ribs-broken deep-stab torn-inside run-through",
		listCriticalLeg: "shin-barked feet-swept-away thigh-laid-open knee-twisted leg-broken leg-ruined " +
			"leg-severed-fatally",
		listMinorMiscasts: "frost-furs-every-nearby-surface a-whine-fills-the-ears the-nose-streams-blood " +
			"a-flash-behind-the-eyes the-ground-seems-to-tilt strength-drains-away the-spell-bites-back",
		listMajorMiscasts: "a-thunderclap-inside-the-skull sleeves-burst-into-flame something-looks-back " +
			"the-blood-turns-bitter the-tongue-is-scorched the-winds-tear-through-the-body",
	}
	renamed := map[string]json.RawMessage{"name": json.RawMessage(`{"en": "Ours"}`)}
	for list, ids := range released {
		for _, id := range ids.all() {
			change := domain.CatalogueChange{Catalogue: list, ID: id, Fields: renamed}
			if _, err := builtIn().withChanges([]domain.CatalogueChange{change}); err != nil {
				t.Errorf("%s in %s: %v", id, list, err)
			}
		}
	}
}

func TestEachGodGrantsSixBlessingsAndSixMiracles(t *testing.T) {
	for _, god := range builtIn().Gods {
		granted := map[string]int{}
		for _, prayer := range builtIn().Prayers {
			if prayer.Gods.has(god.ID) {
				granted[prayer.Lore]++
			}
		}
		if granted[loreBlessing] != 6 || granted[loreMiracle] != 6 {
			t.Errorf("%s grants %v", god.ID, granted)
		}
	}
}

func TestAFormulaIsReadAsItIsTyped(t *testing.T) {
	for typed, want := range map[string]formula{"wpb + 3": "WPB+3", "１ｄ１０＋ｓｌ": "1D10+SL", "30-tb": "30-TB", "": ""} {
		if got, err := readFormula(typed); err != nil || got != want {
			t.Errorf("%q is read as %q (%v), want %q", typed, got, err, want)
		}
	}
	if got, err := readFormula("Willpower yards"); err == nil {
		t.Errorf("words are read as %q", got)
	}
}
