package warhammer

import (
	"testing"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

func TestEveryIDInTheCataloguesNamesAnEntry(t *testing.T) {
	rules := rulesOf(&domain.Campaign{})
	skills := rulekit.OptionsOf(rules.Skills)
	talents := rulekit.OptionsOf(rules.Talents)
	qualities := rulekit.OptionsOf(rules.Qualities)
	check := func(owner string, list idList, options []domain.Option) {
		if len(list.labels(options)) != len(list.all()) {
			t.Errorf("%s lists something unknown in %q", owner, list)
		}
	}
	for _, s := range rules.Species {
		check(s.ID, s.Skills, skills)
		check(s.ID, s.Talents.with(s.Either.all()...), talents)
		check(s.ID, newIDList(rules.CareerRolls[s.ID].ids()...), rulekit.OptionsOf(rules.Careers))
	}
	check("random talents", newIDList(rules.TalentRolls.ids()...), talents)
	for _, c := range rules.Classes {
		check(c.ID, c.Trappings, rules.gearOptions())
	}
	for _, c := range rules.Careers {
		check(c.ID, idList(c.Income), skills)
		check(c.ID, c.Trappings, rules.gearOptions())
		check(c.ID, c.Species, rulekit.OptionsOf(rules.Species))
		for _, level := range c.Levels {
			check(c.ID, level.Stats, statOptions())
			check(c.ID, level.Skills, skills)
			check(c.ID, level.Open, rules.skillOrGroupOptions())
			check(c.ID, level.Talents, talents)
		}
		if first := c.Levels[0]; len(first.Stats.all()) != 3 || len(first.Skills.all()) != 8 {
			t.Errorf("%s starts with %+v", c.ID, first)
		}
	}
	for _, talent := range rules.Talents {
		check(talent.ID, talent.Skills, rules.skillOrGroupOptions())
	}
	for _, w := range rules.Weapons {
		check(w.ID, idList(w.Skill), skills)
		check(w.ID, w.Qualities, qualities)
	}
	for _, a := range rules.Armour {
		check(a.ID, a.Qualities, qualities)
		check(a.ID, a.Covers, partOptions())
	}
	for _, foe := range rules.Templates {
		check(foe.ID, foe.Skills, skills)
		check(foe.ID, foe.Talents, talents)
		check(foe.ID, foe.Gear, rules.gearOptions())
	}
}

func TestTheCataloguesHaveEveryCoreCareerAndTalent(t *testing.T) {
	rules := rulesOf(&domain.Campaign{})
	if len(rules.Careers) != 64 {
		t.Errorf("there are %d careers", len(rules.Careers))
	}
	talents := rulekit.Filter(rules.Talents, func(listed talent) bool { return listed.ID == groupOf(listed.ID) })
	if len(talents) != 167 {
		t.Errorf("there are %d talents", len(talents))
	}
	for _, s := range rules.Species {
		for _, c := range rules.Careers {
			if _, isRolled := rules.CareerRolls[s.ID][c.ID]; isRolled != c.isOpenTo(s) {
				t.Errorf("%s: the table and the catalogue disagree on %s", s.ID, c.ID)
			}
		}
	}
}

func TestATalentThatWasCopiedBeforeItHadAnEffectHasIt(t *testing.T) {
	old := talent{Entry: rulekit.Entry{ID: "petty-magic"}, MaxRank: 1}
	p := person{sheet: &sheet{Talents: []talent{old}, Ranks: tally{old.ID: 1}}}
	if !p.hasTalent(talentPettyMagic) || p.hasTalent(talentBless) {
		t.Error("Petty Magic is not known by its id alone")
	}
}
