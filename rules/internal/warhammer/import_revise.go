package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// ReviseGear implements domain.GearReviser.
func (System) ReviseGear(s *domain.Step, c domain.Comparison) {
	p := personIn(s.Before, c.Known)
	imported := personIn(s.Before, c.Imported)
	r := rulekit.Revision{Step: s, Who: c.Known, Take: c.Take}

	if imported.Size != average {
		r.ReviseField(p.profileForm().Field(fieldSize), imported.profileForm().Field(fieldSize))
	}
	p.compareTalents().Revise(r, new(p.rankedTalents()), imported.rankedTalents())
	p.compareTraits().Revise(r, &p.Traits, imported.Traits)
	p.bearer().Revise(r, imported.withoutTraits().bearer())
	p.compareWeapons().Revise(r, &p.Weapons, imported.Weapons)
	p.compareArmour().Revise(r, &p.Armour, imported.Armour)
	p.compareSpells().Revise(r, &p.Spells, imported.Spells)
	p.comparePrayers().Revise(r, &p.Prayers, imported.Prayers)
	if imported.God != "" {
		r.ReviseField(p.godForm().Field(fieldGod), imported.godForm().Field(fieldGod))
	}
	p.Items.Revise(r, imported.Items)
}

// rankedTalent is a talent with a character's ranks in it.
type rankedTalent struct {
	talent
	ranks int
}

func (p person) rankedTalents() []rankedTalent {
	var ranked []rankedTalent
	for _, t := range p.Talents {
		ranked = append(ranked, rankedTalent{talent: t, ranks: p.Ranks[t.ID]})
	}
	return ranked
}

func (p person) compareTalents() rulekit.ListComparison[rankedTalent] {
	return rulekit.ListComparison[rankedTalent]{
		Key:     listTalents,
		Name:    func(t rankedTalent) text.Name { return t.Name },
		Figures: func(t rankedTalent) text.Msg { return msg("import.ranks", t.ranks) },
		Add: func(t rankedTalent) {
			p.addTalent(t.talent)
			rulekit.Put(&p.Ranks, t.ID, t.ranks)
		},
		Update: func(own *rankedTalent, t rankedTalent) { rulekit.Put(&p.Ranks, own.ID, t.ranks) },
	}
}

// compareTraits leaves the characteristics alone, since an import's have its traits in them.
func (p person) compareTraits() rulekit.ListComparison[trait] {
	return rulekit.ListComparison[trait]{
		Key:     "traits",
		Name:    trait.titleWithoutRating,
		Figures: func(t trait) text.Msg { return t.title().Msg() },
		Add:     func(t trait) { p.keepingProfile(func() { p.putTrait(t) }) },
		Update:  func(own *trait, t trait) { own.Rating = t.Rating },
	}
}

func (p person) compareWeapons() rulekit.ListComparison[weapon] {
	return rulekit.ListComparison[weapon]{
		Key:     listWeapons,
		Name:    func(w weapon) text.Name { return w.Name },
		Figures: weapon.writtenDamage,
		Add: func(w weapon) {
			w.ID = p.unusedGearID(w.ID)
			p.Weapons = append(p.Weapons, w)
		},
		Update: func(own *weapon, w weapon) {
			own.Damage = w.Damage
			own.Flat = w.Flat
		},
	}
}

func (p person) compareArmour() rulekit.ListComparison[armour] {
	return rulekit.ListComparison[armour]{
		Key:     listArmour,
		Name:    func(a armour) text.Name { return a.Name },
		Figures: func(a armour) text.Msg { return labelledNumber(msg("heading.points"), a.Points) },
		Add: func(a armour) {
			a.ID = p.unusedGearID(a.ID)
			p.Armour = append(p.Armour, a)
		},
		Update: func(own *armour, a armour) { own.Points = a.Points },
	}
}

func (p person) compareSpells() rulekit.ListComparison[spell] {
	return rulekit.ListComparison[spell]{
		Key:     listSpells,
		Name:    func(s spell) text.Name { return s.Name },
		Figures: func(spell) text.Msg { return text.M("import.spell") },
		Add:     p.ownedSpells().add,
	}
}

func (p person) comparePrayers() rulekit.ListComparison[spell] {
	comparison := p.compareSpells()
	comparison.Key = listPrayers
	comparison.Add = p.ownedPrayers().add
	return comparison
}
