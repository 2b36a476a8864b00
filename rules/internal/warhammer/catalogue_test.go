package warhammer

import (
	"testing"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

func TestEveryIDInTheCataloguesNamesAnEntry(t *testing.T) {
	b := openBook(&domain.Campaign{})
	skills := rulekit.OptionsOf(b.Skills)
	talents := rulekit.OptionsOf(b.Talents)
	qualities := rulekit.OptionsOf(b.Qualities)
	check := func(owner string, list idList, options []domain.Option) {
		if len(list.names(options)) != len(list.all()) {
			t.Errorf("%s lists something unknown in %q", owner, list)
		}
	}
	for _, s := range b.Species {
		check(s.ID, s.Skills, skills)
		check(s.ID, s.Talents, talents)
	}
	for _, c := range b.Careers {
		check(c.ID, c.Trappings, b.gearOptions())
		check(c.ID, c.Species, rulekit.OptionsOf(b.Species))
		for _, l := range c.Levels {
			check(c.ID, l.Stats, statOptions())
			check(c.ID, l.Skills, skills)
			check(c.ID, l.Talents, talents)
		}
		if first := c.Levels[0]; len(first.Stats.all()) != 3 || len(first.Skills.all()) != 8 {
			t.Errorf("%s starts with %+v", c.ID, first)
		}
	}
	for _, talent := range b.Talents {
		check(talent.ID, talent.Skills, skills)
	}
	for _, w := range b.Weapons {
		check(w.ID, idList(w.Skill), skills)
		check(w.ID, w.Qualities, qualities)
	}
	for _, a := range b.Armour {
		check(a.ID, a.Qualities, qualities)
		check(a.ID, a.Covers, partOptions())
	}
	for _, foe := range b.Templates {
		check(foe.ID, foe.Skills, skills)
		check(foe.ID, foe.Talents, talents)
		check(foe.ID, foe.Gear, b.gearOptions())
	}
}
