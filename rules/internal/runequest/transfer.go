package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// Welcome readies a character who comes from another campaign. Its ticks fall due,
// since their session is over, and its conditions lose their ties to other characters.
func (System) Welcome(s *domain.Step, who *domain.Character, _ domain.Whereabouts) {
	p := readPerson(s.World(), who)
	p.makeTicksDue()
	p.ExperienceRolls = nil
	p.Conditions = rulekit.Without(p.Conditions, func(c condition) bool { return c.ID == covered })
	for i := range p.Conditions {
		p.Conditions[i].By = ""
	}
}
