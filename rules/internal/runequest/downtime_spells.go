package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
)

// The fees for a point of a spell, in clacks.
const (
	spiritSpellFee   = 100 * clacksPerPenny
	outsiderSpellFee = 250 * clacksPerPenny
	divineSpellFee   = 20 * clacksPerPenny
)

// sorceryWeeks are the 100 hours in which a sorcery spell is taught.
const sorceryWeeks = 2

// lesson is one try at learning a spell, or more of one.
type lesson struct {
	weeks, points int
	// repeats is set if a further lesson adds more.
	repeats bool
}

func lessonIn(s spell) lesson {
	points := max(s.FixedPoints, 1)
	switch {
	case s.Sorcery:
		return lesson{weeks: sorceryWeeks, points: 1}
	case s.Divine:
		return lesson{weeks: points, points: points, repeats: true}
	}
	return lesson{weeks: 1, points: points, repeats: s.FixedPoints == 0}
}

// learnableSpells lists those that p could gain by, with the cult's own first. Only an
// initiate is offered divine spells, and only the cult's.
func (p person) learnableSpells() []spell {
	joined := p.cult()
	var own, others []spell
	for _, s := range p.rules.Spells {
		switch {
		case p.knowsSpell(s.ID) && !lessonIn(s).repeats:
		case p.isInitiate() && joined.teaches(s) && !s.Sorcery:
			own = append(own, s)
		case !s.Divine:
			others = append(others, s)
		}
	}
	return append(own, others...)
}

// lessonsIn returns how many lessons an activity pays for.
func (p person) lessonsIn(a activity) int {
	s, ok := p.findSpell(a.Subject)
	each := lessonIn(s)
	switch {
	case !ok || !each.repeats && p.knowsSpell(s.ID):
		return 0
	case each.repeats:
		return a.Weeks / each.weeks
	}
	return min(a.Weeks/each.weeks, 1)
}

func (p person) lessonFee(a activity) money.Amount {
	s, _ := p.findSpell(a.Subject)
	points := money.Amount(lessonIn(s).points)
	switch {
	case a.Free:
		return 0
	case s.Sorcery:
		return sorceryWeeks * teacherFee
	case s.Divine:
		return points * divineSpellFee
	case p.isInitiate() && p.cult().teaches(s):
		return points * spiritSpellFee
	}
	return points * outsiderSpellFee
}

// lessonsRefusal says that p's planned spells take more POW or INT than p has, or is nil.
func (p person) lessonsRefusal(d downtime) *domain.Refusal {
	var pow, memory int
	for _, a := range p.scheduled(d.weeks()) {
		s, ok := p.findSpell(a.Subject)
		if !ok || a.Kind != activitySpell {
			continue
		}
		if points := p.lessonsIn(a) * lessonIn(s).points; s.Divine {
			pow += points
		} else {
			memory += points
		}
	}
	switch {
	case pow > 0 && pow >= p.naturalStat(statPOW):
		return &domain.Refusal{Rule: ruleFees, Why: msg("downtime.too-little-pow", p.Title(), pow), Final: true}
	case memory > 0 && memory > p.freeINTTerms().Total():
		return messages.Refuse(ruleSpells, "downtime.too-little-int", p.Title(), memory)
	}
	return nil
}

// takeLessons pays for an activity's lessons, and then tries for all their points at once.
func (g *game) takeLessons(p person, a activity) {
	s, _ := p.findSpell(a.Subject)
	points := p.lessonsIn(a) * lessonIn(s).points
	if points == 0 || s.Divine && p.checkPOWOffered(points) != nil {
		return
	}
	g.Log(p, ruleFees, text.M("journal.of", p.Title(), p.activityLabel(a)), p.payFee(p.expectedFee(a))...)
	defer g.Consequences()()
	switch {
	case s.Sorcery:
		g.learnSorcery(p, s)
	case s.Divine:
		_ = g.sacrifice(p, sacrificeArgs{Spell: s.ID, POW: points}) // the POW has been checked
	default:
		g.learnFromSpellSpirit(p, s, spellPointsEffect.Get(p, s.ID)+points)
		if p.MagicSpent > 0 {
			// The rest of the week brings the MP back.
			effects := []domain.Effect{p.changePool(keyMP, p.MagicSpent)}
			g.Report(p, domain.Event{Rule: ruleDowntime, Head: msg("rests", p.Title()), Effects: effects, Aside: true})
		}
	}
}
