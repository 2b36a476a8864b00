package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Welcome frees a character from any grapple, and owes it nothing for the
// sessions that were played here before it came.
func (System) Welcome(s *domain.Step, who *domain.Character, _ domain.Whereabouts) {
	p, session := read(s.World(), who), s.World().Campaign.Session
	if p.Grappling, p.Rewarded = "", session.Number; session.Running() {
		p.Rewarded--
	}
}

// Palette lists a character's tests.
func (System) Palette(w *domain.World, c *domain.Character) domain.Palette {
	p, palette := read(w, c), domain.Palette{Bot: "Warhammer4"}
	card := p.values()
	if p.Species.ID != "" {
		palette.Carry("Species", p.Species.Name)
	}
	if p.Career.ID != "" {
		palette.Carry("Career", p.Career.Name)
		palette.Carry("Level", p.Level)
	}
	palette.Carry("Move", p.Move+p.rank(giftFleet))
	palette.Carry("XP", p.Pools[keyXP])
	palette.AddChecks("1D100<=", card.Skills)
	for _, v := range card.Characteristics {
		palette.Add("1D100<={"+v.Key+"}", text.Of(v.Key))
	}
	palette.Initiative = p.lasting(statI).Total()
	return palette
}
