package warhammer

import (
	"testing"

	"takuban/domain"
)

func TestEachCoreCreatureHasItsPrintedProfileAndOnlyKnownTraits(t *testing.T) {
	printedWounds := map[string]int{
		"bear": 28, "dog": 5, "giant-rat": 5, "giant-spider": 2, "horse": 22, "snake": 8,
		"wolf": 10, "ogre": 30, "bridge-troll": 30, "giant": 72, "basilisk": 64, "bog-octopus": 56,
		"cave-squig": 12, "demigryph": 30, "dragon": 104, "fenbeast": 40, "fimir": 30, "hydra": 68,
		"manticore": 72, "pegasus": 28, "wyvern": 84, "goblin": 11, "orc": 14, "snotling": 7,
		"skeleton": 12, "zombie": 12, "dire-wolf": 24, "crypt-ghoul": 11, "ghost": 10, "cairn-wraith": 14,
		"tomb-banshee": 13, "vampire": 19, "varghulf": 42, "gor": 14, "ungor": 12, "minotaur": 30,
		"mutant": 12, "chaos-warrior": 17, "bloodletter": 17, "daemonette": 17, "clanrat": 11, "stormvermin": 11,
		"rat-ogre": 30,
	}
	rules := rulesOf(&domain.Campaign{})
	for id, wounds := range printedWounds {
		template, _ := rules.Templates.Find(id)
		p := rules.person(&domain.Character{Sheet: newSheet()})
		p.applyTemplate(template)
		if p.maxWounds() != wounds || p.movement() != template.Move {
			t.Errorf("%s has %d Wounds and Movement %d", id, p.maxWounds(), p.movement())
		}
		for i, key := range statKeys {
			if p.stat(key) != template.Stats[i] {
				t.Errorf("%s has %s %d", id, key, p.stat(key))
			}
		}
		written, err := readCheckedTraits(template.Traits)
		if err != nil || len(p.shownTraits()) != len(written) {
			t.Errorf("%s has %v for %q: %v", id, p.shownTraits(), template.Traits, err)
		}
	}
}

func TestEveryTraitIsReadBackFromItsTitleInBothLanguages(t *testing.T) {
	for _, listed := range builtInTraits().Traits {
		want := trait{ID: traitID(listed.ID)}
		if listed.Rated != "" {
			want.Rating = 8
		}
		for _, title := range []string{want.title().EN, want.title().JA} {
			written, err := readTraitLine(title)
			if err != nil || len(written) != 1 {
				t.Fatalf("%s is read as %v: %v", title, written, err)
			}
			if got, _ := written[0].asTrait(); got.ID != want.ID || got.Rating != want.Rating {
				t.Errorf("%s is read as %+v", title, got)
			}
		}
	}
}
