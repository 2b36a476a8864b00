package runequest

import (
	"slices"
	"testing"

	"takuban/domain"
)

func TestCataloguesNameOnlyWhatExists(t *testing.T) {
	rules := rulesetOf(&domain.Campaign{})
	anyone := rules.blankPerson()
	checkSkills := func(owner string, skills map[string]int) {
		for id := range skills {
			_, isMainSkill := anyone.Creation.mainSkills()[id]
			if !anyone.hasSkill(id) && !isMainSkill {
				t.Errorf("%s names the skill %s", owner, id)
			}
		}
	}

	for _, b := range slices.Concat(rules.Cultures, rules.Occupations) {
		checkSkills(b.ID, b.Skills)
	}
	for _, c := range rules.Cults {
		checkSkills(c.ID, c.Priest)
		checkSkills(c.ID, c.Lord)
	}
	for _, w := range rules.Weapons {
		if !anyone.hasSkill(w.attackSkill()) {
			t.Errorf("%s has no attack skill", w.ID)
		}
	}
	for _, npc := range rules.Templates {
		checkSkills(npc.ID, npc.Skills)
		for _, id := range npc.Weapons {
			if _, ok := rules.Weapons.Find(id); !ok {
				t.Errorf("%s carries %s", npc.ID, id)
			}
		}
	}
}
