package classic

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// EntryCopies implements domain.CopyKeeper.
func (System) EntryCopies(c *domain.Campaign, who *domain.Character) []domain.EntryCopy {
	p := rulebookOf(c).person(who)
	var copies []domain.EntryCopy
	if joined, ok := p.book.Classes.Find(p.Class); ok {
		copies = append(copies, rulekit.ReferenceTo(catalogueClasses, joined, nil))
	}
	for _, s := range p.book.Skills {
		if p.Skills[s.ID] > 0 {
			copies = append(copies, rulekit.ReferenceTo(catalogueSkills, s, nil))
		}
	}
	for _, slot := range p.spellSlots() {
		copies = append(copies, rulekit.ReferenceTo(catalogueSpells, p.book.spellIn(slot), nil))
	}
	for n := range p.Items {
		i := &p.Items[n]
		if i.isEnchanted() {
			continue
		}
		copies = append(copies, rulekit.CopyOf(i.Kind.catalogue(), &i.equipment, func(old equipment) {
			if i.UsesLeft == old.Uses || i.UsesLeft > i.Uses {
				i.UsesLeft = i.Uses
			}
		}))
	}
	return append(copies, p.Powers.Copies()...)
}

// catalogue returns the name of the catalogue that has equipment of the kind.
func (kind equipmentKind) catalogue() string {
	switch kind {
	case kindWeapon:
		return catalogueWeapons
	case kindGear:
		return catalogueGear
	}
	return catalogueArmour
}
