package cthulhu

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// resistanceTerms is the resistance table: 50 + 5 × (active − passive).
func resistanceTerms(active, passive int) domain.Terms {
	return domain.Terms{
		{Amount: 50, Rule: ruleResistance},
	}.With(
		term(5*(active-passive), ruleResistance, "against", active, passive),
	)
}

// resist settles a trial of the resistance table, with no roll if it is beyond
// the table's ends.
func (g *game) resist(p person, t trial) bool { return g.resisted(p, t).Succeeded() }

func (g *game) resisted(p person, t trial) domain.Outcome {
	chance := t.terms.Total()
	if chance >= 5 && chance <= 95 {
		return g.try(p, t).Outcome
	}
	outcome := domain.Failure
	if chance > 95 {
		outcome = domain.Success
	}
	g.report(p, domain.Event{
		Rule:   t.Rule,
		Head:   text.M("journal.rolled", t.Title, msg("automatic", outcome.Msg())),
		Detail: t.terms.Msg(),
		Terms:  t.terms,
		Rolled: &domain.Rolled{Target: &chance, Outcome: outcome},
	})
	return outcome
}

// resistCommand matches one of p's characteristics or pools against Value.
func (g *game) resistCommand(p person, c domain.Command) error {
	passive, err := text.NumberIn(c.Value, 0, rulekit.MaxNumber)
	if err != nil {
		return err
	}
	key := c.Inputs["active"]
	var active int
	switch {
	case isStat(key):
		active = p.stat(stat(key))
	case key == keyMP || key == keyHP:
		active = p.pool(key)
	default:
		return text.Fail("input.unknown-item", key)
	}
	retake := p.command(verbResist, "").With(c.Value).WithInput("active", key)
	g.resist(p, trial{
		Ask:    ask(p, ruleResistance, msg("resistance", key, active, passive)),
		terms:  resistanceTerms(active, passive),
		retake: &retake,
	})
	return nil
}

// combined asks for one D100 against two chances, and gives each its outcome.
func (g *game) combined(a domain.Ask, d degrees, chances [2]domain.Terms) (domain.Checked, [2]domain.Outcome) {
	lower := 0
	first := chances[0].Total()
	second := chances[1].Total()
	if second < first {
		lower = 1
	}
	each := func(roll int, modifiers domain.Terms) [2]domain.Outcome {
		return [2]domain.Outcome{d.outcome(roll, modifiers.Apply(first)), d.outcome(roll, modifiers.Apply(second))}
	}
	result := g.Check(domain.Check{Ask: a, Terms: chances[lower], Grade: func(modifiers domain.Terms) domain.Bands {
		return domain.BandsOf(100, func(roll int) domain.Outcome {
			o := each(roll, modifiers)
			switch {
			case o[0].Succeeded() && o[1].Succeeded():
				return domain.Success
			case o[0].Succeeded() || o[1].Succeeded():
				return domain.Partial
			}
			return domain.Failure
		})
	}})
	if result.Roll > 0 {
		return result, each(result.Roll, result.Modifiers)
	}
	outcomes := [2]domain.Outcome{result.Outcome, result.Outcome}
	if result.Outcome == domain.Partial {
		outcomes[lower], outcomes[1-lower] = domain.Failure, domain.Success
	}
	return result, outcomes
}

func (g *game) combineCommand(p person, c domain.Command) error {
	skills := [2]skill{p.knownSkill(c.Inputs["first"]), p.knownSkill(c.Inputs["second"])}
	if skills[0].key() == skills[1].key() {
		return fail("two-skills")
	}
	chances := [2]domain.Terms{p.skillTerms(skills[0]), p.skillTerms(skills[1])}
	a := ask(p, ruleCombined, msg("combined", skills[0].label(), skills[1].label()))
	a.Secret = (skills[0].Secret || skills[1].Secret) && !g.book.openPsychology
	a.Note = text.Dots(
		msg("valued", skills[0].label(), chances[0].Total()),
		msg("valued", skills[1].label(), chances[1].Total()),
	)
	result, outcomes := g.combined(a, g.book.degrees, chances)

	retake := c
	retake.Who = []domain.ID{p.ID}
	e := domain.Event{
		Rule:   ruleCombined,
		Head:   text.M("journal.rolled", a.Title, result.Msg()),
		Rolled: result.Result(),
		Retake: &retake,
	}
	for i, s := range skills {
		e.Detail = text.Dots(
			e.Detail,
			text.M("journal.rolled", msg("valued", s.label(), chances[i].Total()), outcomes[i].Msg()),
		)
		e.Effects = append(
			e.Effects,
			g.used(p, s, domain.Checked{Outcome: outcomes[i], Roll: result.Roll}, a.Secret)...)
	}
	if a.Secret {
		e.Audience = domain.Secret
	}
	g.report(p, e)
	return nil
}
