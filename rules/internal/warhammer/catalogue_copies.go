package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// EntryCopies implements domain.CopyKeeper.
func (System) EntryCopies(c *domain.Campaign, who *domain.Character) []domain.EntryCopy {
	p := rulesOf(c).person(who)
	copies := slices.Concat(
		rulekit.CopiesOf(listTalents, p.Talents),
		rulekit.CopiesOf(listWeapons, p.Weapons),
		rulekit.CopiesOf(listArmour, p.Armour),
		rulekit.CopiesOf(listSpells, p.Spells),
		rulekit.CopiesOf(listPrayers, p.Prayers),
	)
	// An NPC has its template's name as its career.
	if _, isTemplate := p.rules.Templates.Find(p.Career.ID); !isTemplate {
		copies = append(copies, rulekit.CopyOf(listCareers, &p.Career, func(career) {
			if p.Choices != nil {
				p.applyChoices()
			}
		}))
	}
	for i := range p.Skills {
		s := &p.Skills[i]
		copies = append(copies, rulekit.CopyOf(listSkills, s, func(old skill) {
			if s.TypedTotal {
				p.setSkill(*s, p.stat(old.Stat)+p.Advances[s.ID])
			}
		}))
	}
	return append(copies, p.Powers.Copies()...)
}
