package runequest

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// comingOfAge is the age from which previous experience counts.
const comingOfAge = 15

func (p person) yearsOfExperience() int { return max(p.Age-comingOfAge, 0) }

// applyBackground works out again all that a guided draft gets from its culture, its
// occupation and its cult.
func (p person) applyBackground() {
	if !p.isGuided() {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(p.Ratings)) {
		p.changeRating(id, func(r *rating) {
			r.Culture = 0
			r.Previous = 0
		})
	}

	culture, _ := p.rules.Cultures.Find(p.Culture)
	for id, base := range culture.Skills {
		p.changeRating(id, func(r *rating) { r.Culture = max(base-p.skill(id).Base, 0) })
	}

	if occupation, ok := p.rules.Occupations.Find(p.Occupation); ok && !p.Creation.Quick {
		mainSkills := p.Creation.mainSkills()
		for listed, pointsPerYear := range occupation.Skills {
			id := cmp.Or(mainSkills[listed], listed)
			p.changeRating(id, func(r *rating) { r.Previous += pointsPerYear * p.yearsOfExperience() })
		}
	}

	// A member of a cult has gained 1 POW in every 3 years.
	gainedPOW := 0
	if p.isInitiate() && p.hasStat(statPOW) {
		gainedPOW = p.yearsOfExperience() / 3
	}
	p.Raised.set(statPOW, gainedPOW)
}

const verbRollStats rulekit.Verb[rulekit.None] = "runequest:roll-stats"

func (g *game) rollStats(p person, _ rulekit.None) error {
	var rolled []text.Msg
	for _, s := range allStats {
		n := g.RollDice(p, ruleCharacteristics, s.label(), p.statDice(s))
		p.Stats.set(s, n)
		rolled = append(rolled, text.Join(" ", s.label(), text.Of(n)))
	}
	p.Creation.Rolled = p.Stats
	p.applyBackground()
	g.Report(p, domain.Event{
		Rule:   ruleCharacteristics,
		Head:   msg("rolled-stats", p.Title()),
		Detail: text.List(rolled...),
	})
	return nil
}

const verbRollBackground rulekit.Verb[rulekit.None] = "runequest:roll-past"

// rollBackground rolls age, culture and spirit magic.
func (g *game) rollBackground(p person, _ rulekit.None) error {
	p.Age = g.RollDice(p, rulePreviousExperience, msg("field.age"), dicePlus(2, 6, comingOfAge))
	culture := g.rollCulture(p)
	p.takeUpCulturalWeapons()
	detail := text.Dots(msg("aged", p.Age), culture)

	p.Creation.SpiritPoints = g.RollDice(p, rulePreviousExperience, msg("budget.spirit"), dicePlus(1, 3, -1))
	p.applyBackground()
	g.Report(p, domain.Event{Rule: rulePreviousExperience, Head: msg("rolled-past", p.Title()), Detail: detail})
	return nil
}

const verbFinishCreation rulekit.Verb[rulekit.None] = "runequest:finish"

func (g *game) finishCreation(p person, _ rulekit.None) error {
	if p.Name == "" {
		return text.Fail("character.needs-name")
	}
	if broken := p.brokenLimits(); len(broken) > 0 {
		if err := g.Allow(&broken[0]); err != nil {
			return err
		}
	}
	for _, s := range p.allSkills() {
		if _, copied := p.Creation.CopiedSkills[s.ID]; copied {
			p.setWrittenSkill(s, p.writtenSkill(s))
		}
	}
	g.Report(p, domain.Event{Rule: ruleCharacteristics, Head: msg("finished", p.Title()), Detail: p.creationNotes()})
	p.Creation = creationState{}
	p.Draft = false
	return nil
}

// creationNotes says what of a draft was raised, left unspent or left blank.
func (p person) creationNotes() text.Msg {
	notes := []text.Msg{p.cultPOWNote()}
	if p.isGuided() {
		for _, budget := range p.budgets() {
			if left := budget.Terms.Total() - budget.Spent; left > 0 {
				notes = append(notes, msg("unspent", budget.Label, left))
			}
		}
	}
	if p.isGuided() && !p.Creation.Equipped {
		notes = append(notes, msg("upbringing.not-taken"))
	}
	var blank []text.Msg
	for _, s := range allStats {
		if p.naturalStat(s) == 0 {
			blank = append(blank, s.label())
		}
	}
	if len(blank) > 0 {
		notes = append(notes, msg("left-blank", text.List(blank...)))
	}
	return text.Dots(notes...)
}

// cultPOWNote says what its years in a cult add to a guided draft's POW, if anything.
func (p person) cultPOWNote() text.Msg {
	if !p.isGuided() || p.Raised.POW <= 0 {
		return text.Msg{}
	}
	return msg("cult-pow", p.Stats.POW, p.naturalStat(statPOW))
}
