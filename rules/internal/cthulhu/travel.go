package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Welcome leaves an investigator's finished growth behind, in the ledger. What
// is still to be rolled belongs to this campaign's latest scenario that is over,
// or to its first.
func (System) Welcome(s *domain.Step, who *domain.Character, from domain.Whereabouts) {
	campaign := s.World().Campaign
	p := openBook(campaign).person(who)
	p.prune(from.Scenario + 2) // a mark may be for the scenario after the present one
	scenario := max(campaign.LastFinished(), 1)
	for i := range p.Marks {
		p.Marks[i].Scenario = scenario
	}
	for i := range p.Awards {
		p.Awards[i].Scenario = scenario
	}
	p.Tally = tally{}
	p.Conditions = slices.DeleteFunc(p.Conditions, func(c condition) bool { return c.By != "" })
	for i := range p.Conditions {
		c := &p.Conditions[i]
		c.Session = 0
		if c.Until > 0 {
			c.Until = campaign.Clock + max(c.Until-from.Clock, 1)
		}
	}
}

// Palette lists a character's rolls in the order that character sites use.
func (s System) Palette(w *domain.World, c *domain.Character) domain.Palette {
	p := read(w, c)
	check := "CCB<="
	if p.book.degrees.narrow {
		check = "CC<="
	}
	palette := domain.Palette{Bot: "Cthulhu", Initiative: p.stat(statDEX)}
	palette.Carry("DB", signed(p.damageBonus()))
	if !p.Mindless {
		palette.Add("1d100<={SAN}", msg("palette.sanity"))
	}
	card := s.Card(w, c)
	palette.AddChecks(check, slices.Concat(card.Derived, card.Skills))
	for _, a := range p.attacks() {
		if damage := a.Damage.Plus(p.bonusWith(a.weapon)); damage.Count() > 0 {
			palette.Add(damage.String(), a.Name.Msg())
		}
	}
	for _, v := range card.Characteristics {
		if v.Roll != nil {
			palette.Add(check+"{"+v.Key+"}*5", text.Of(v.Key+" × 5"))
		}
	}
	return palette
}
