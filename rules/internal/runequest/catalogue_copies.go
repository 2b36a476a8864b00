package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// EntryCopies implements domain.CopyKeeper.
func (System) EntryCopies(c *domain.Campaign, who *domain.Character) []domain.EntryCopy {
	p := rulesetOf(c).person(who)
	copies := p.skillCopies()
	if occupation, ok := p.rules.Occupations.Find(p.Occupation); ok {
		copies = append(
			copies,
			rulekit.ReferenceTo(listOccupations, occupation, func(background) { p.applyBackground() }),
		)
	}
	if joined, ok := p.rules.Cults.Find(p.Cult); ok {
		copies = append(copies, rulekit.ReferenceTo(listCults, joined, nil))
	}
	for i := range p.Weapons {
		w := &p.Weapons[i]
		copies = append(copies, rulekit.CopyOf(listWeapons, &w.weapon, func(old weapon) {
			w.LostAP = min(w.LostAP, w.fullAP())
			if w.Grip != notHeld && w.usualGrip() != old.usualGrip() {
				p.hold(w, w.usualGrip())
			}
		}))
	}
	for i := range p.Spells {
		copies = append(copies, rulekit.CopyOf(listSpells, &p.Spells[i].spell, nil))
	}
	for _, source := range p.Sources {
		for i := range source.Spells {
			copies = append(copies, rulekit.CopyOf(listSpells, &source.Spells[i].spell, nil))
		}
	}
	return append(copies, p.Powers.Copies()...)
}

func (p person) skillCopies() []domain.EntryCopy {
	var copies []domain.EntryCopy
	for _, s := range p.rules.Skills {
		if p.isTrained(s) {
			copies = append(copies, rulekit.ReferenceTo(listSkills, s, func(old skill) { p.keepTypedTotal(s, old) }))
		}
	}
	for i, s := range p.OwnSkills {
		// An imported weapon brings its own attack skill, which is no catalogue's business.
		if _, listed := p.rules.Skills.Find(s.ID); !listed && !s.isWeaponSkill() {
			copies = append(copies, rulekit.CopyOf(listSkills, &p.OwnSkills[i], nil))
		}
	}
	return copies
}

// keepTypedTotal keeps a skill at the total that was typed for it, when its base or its
// category changes.
func (p person) keepTypedTotal(s, old skill) {
	if _, copied := p.Creation.CopiedSkills[s.ID]; !copied && p.Ratings[s.ID].Given != 0 {
		p.setSkillWithModifier(s, p.writtenSkill(old)+p.naturalModifier(old.Category))
	}
}
