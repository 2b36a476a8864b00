package runequest

import (
	"slices"
	"strings"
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
		checkListed(t, c.ID, rules.Skills, c.Skills)
		checkListed(t, c.ID, rules.Spells, slices.Concat(c.SpiritSpells, c.DivineSpells))
	}
	for _, u := range rules.Upbringings {
		checkListed(t, u.ID, rules.Occupations, strings.Fields(u.Occupation))
		checkListed(t, u.ID, rules.Armour, strings.Fields(u.Armour))
		checkListed(t, u.ID, rules.Goods, u.Goods)
	}
	for _, row := range rules.Chaos {
		checkListed(t, row.ID, rules.Powers, row.Powers.IDs())
	}
	for _, w := range rules.Weapons {
		if !anyone.hasSkill(w.attackSkill()) {
			t.Errorf("%s has no attack skill", w.ID)
		}
	}
	for _, npc := range rules.Templates {
		checkSkills(npc.ID, npc.Skills)
		checkSkills(npc.ID, npc.Bases)
		checkListed(t, npc.ID, rules.Skills, npc.ByDEX)
		checkListed(t, npc.ID, rules.Powers, npc.Powers.IDs())
		checkListed(t, npc.ID, rules.Bodies, strings.Fields(npc.Body))
		for _, id := range npc.Weapons {
			if _, ok := rules.Weapons.Find(id); !ok {
				t.Errorf("%s carries %s", npc.ID, id)
			}
		}
	}
}

func checkListed[T domain.Entry](t *testing.T, owner string, catalogue domain.Catalogue[T], ids []string) {
	t.Helper()
	for _, id := range ids {
		if _, ok := catalogue.Find(id); !ok {
			t.Errorf("%s names %s, which is not listed", owner, id)
		}
	}
}
