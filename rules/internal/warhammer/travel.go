package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Welcome frees a character from any grapple, and owes it nothing for the
// sessions that were played here before it came.
func (System) Welcome(s *domain.Step, who *domain.Character, _ domain.Whereabouts) {
	p := read(s.World(), who)
	session := s.World().Campaign.Session
	p.Grappling = ""
	p.Rewarded = session.Number
	if session.Running() {
		p.Rewarded--
	}
}

// Palette lists a character's tests.
func (System) Palette(w *domain.World, c *domain.Character) domain.Palette {
	p := read(w, c)
	palette := domain.Palette{Bot: "Warhammer4"}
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
	palette.Initiative = p.lasting(statI)
	return palette
}

// Convalesce rests a character day by day. No test is asked for once the days
// that are left would heal everything without one.
func (System) Convalesce(s *domain.Step, who domain.ID, days int) {
	g := newGame(s)
	p := g.person(who)
	for rested := false; days > 0 && p.healingBar() == nil && (!rested || p.Pools[keyWounds] > 0); days-- {
		if lost := p.Pools[keyWounds]; lost <= days*p.bonus(statT) {
			g.note(p, ruleHealing, p.heal(lost))
		}
		_ = g.rest(p, p.command(verbRest, "").WithInput(inputAllDay, domain.On)) // resting is never refused
		rested = true
	}
}
