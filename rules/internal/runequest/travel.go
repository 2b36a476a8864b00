package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Welcome lets a character's ticks fall due, since their session is over, and
// frees it from those it left behind.
func (System) Welcome(s *domain.Step, who *domain.Character, _ domain.Whereabouts) {
	p := read(s.World(), who)
	for i := range p.Ticks {
		p.Ticks[i].Due = true
	}
	p.Grown = nil
	p.Conditions = rulekit.Without(p.Conditions, func(c condition) bool { return c.ID == covered })
	for i := range p.Conditions {
		p.Conditions[i].By = ""
	}
}

// Palette lists a character's skills, damage and characteristic rolls.
func (s System) Palette(w *domain.World, c *domain.Character) domain.Palette {
	p := read(w, c)
	card := s.Card(w, c)
	palette := domain.Palette{Bot: "RuneQuest", Initiative: p.stat(statDEX)}
	palette.Carry(loadLabel, tenths(p.weight()/10))
	palette.AddChecks("1D100<=", card.Skills)
	for _, held := range p.allArms() {
		if a, _ := p.arm(held.Key); !a.natural() {
			b := blow{from: p, arm: a}
			palette.Add(b.dice().Plus(b.bonus()).String(), a.Name.Msg())
		}
	}
	for _, v := range card.Characteristics {
		palette.Add("1D100<={"+v.Key+"}*5", text.Of(v.Key+" × 5"))
	}
	return palette
}

// loadLabel names all that a character carries, in a piece that has no gear.
const loadLabel = "Total ENC"

func isLoad(l *domain.Labelled) bool { return is(l.Label, loadLabel) }

// shoulder makes the kit up to the load, and gives back to each skill what the
// load had already taken from its chance.
func (a *adoption) shoulder(load domain.Labelled, checks []domain.Labelled) {
	var total int
	if tenthsBlank("load", &total).Store(load.Value) != nil {
		a.warn("unreadable", load.Label, load.Value)
	}
	a.Load += max(total-a.weight()/10, 0)
	for _, check := range checks {
		s, known := rulekit.FindNamed(a.allSkills(), bare(check.Label))
		chance, err := text.NumberIn(check.Value, -largest, largest)
		if !known || err != nil || a.chance(s).Total() == chance {
			continue
		}
		// The category modifier counts only from 1, so the gap is measured from there.
		a.write(s, 1)
		a.write(s, 1+chance-a.chance(s).Total())
	}
}
