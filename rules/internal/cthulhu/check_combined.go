package cthulhu

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// combinedCheck is one D100 that is read against two chances.
type combinedCheck struct {
	grading       grading
	first, second domain.Terms
}

// outcomesOf grades a roll against each chance, under the keeper's modifiers.
func (c combinedCheck) outcomesOf(roll int, modifiers domain.Terms) (first, second domain.Outcome) {
	first = c.grading.outcome(roll, modifiers.Apply(c.first.Total()))
	second = c.grading.outcome(roll, modifiers.Apply(c.second.Total()))
	return first, second
}

// bands grades each roll as a success in both, in one (partial) or in neither.
func (c combinedCheck) bands(modifiers domain.Terms) domain.Bands {
	return domain.BandsOf(100, func(roll int) domain.Outcome {
		first, second := c.outcomesOf(roll, modifiers)
		switch {
		case first.Succeeded() && second.Succeeded():
			return domain.Success
		case first.Succeeded() || second.Succeeded():
			return domain.Partial
		}
		return domain.Failure
	})
}

func (c combinedCheck) secondIsLower() bool { return c.second.Total() < c.first.Total() }

// question is the check to ask for. It shows the lower chance.
func (c combinedCheck) question(ask domain.Ask) domain.Check {
	lower := c.first
	if c.secondIsLower() {
		lower = c.second
	}
	return domain.Check{Ask: ask, Terms: lower, Grade: c.bands}
}

// outcomes says what an answer means for each of the two chances.
func (c combinedCheck) outcomes(result domain.Checked) (first, second domain.Outcome) {
	switch {
	case result.Roll > 0:
		return c.outcomesOf(result.Roll, result.Modifiers)
	case result.Outcome != domain.Partial:
		return result.Outcome, result.Outcome
	case c.secondIsLower():
		return domain.Success, domain.Failure
	}
	return domain.Failure, domain.Success
}

const verbCombine rulekit.Verb[combineArgs] = "cthulhu:combine"

// combineArgs are the keys of two skills.
type combineArgs struct {
	First  string `input:"first" ask:"first"`
	Second string `input:"second" ask:"second"`
}

// combine rolls one D100 against two of p's skills.
func (g *game) combine(p person, args combineArgs) error {
	first := p.skill(args.First)
	second := p.skill(args.Second)
	if first.key() == second.key() {
		return fail("two-skills")
	}
	check := combinedCheck{grading: g.rules.grading, first: p.rollTerms(first), second: p.rollTerms(second)}
	firstChance := msg("valued", first.label(), check.first.Total())
	secondChance := msg("valued", second.label(), check.second.Total())

	ask := p.Ask(ruleCombined, msg("combined", first.label(), second.label()))
	ask.Secret = g.rules.isRolledInSecret(first) || g.rules.isRolledInSecret(second)
	ask.Note = text.Dots(firstChance, secondChance)
	result := g.Check(check.question(ask))

	line := domain.Event{
		Rule:   ruleCombined,
		Head:   text.M("journal.rolled", ask.Title, result.Msg()),
		Rolled: result.Result(),
		Retake: verbCombine.Retake(p, args),
	}
	var succeeded []string
	addToLine := func(s skill, chance text.Msg, outcome domain.Outcome) {
		own := domain.Checked{Outcome: outcome, Roll: result.Roll}
		line.Detail = text.Dots(line.Detail, text.M("journal.rolled", chance, outcome.Msg()))
		line.Effects = append(line.Effects, g.afterSkillRoll(p, s, own, ask.Secret)...)
		if outcome.Succeeded() {
			succeeded = append(succeeded, s.ID)
		}
	}
	firstOutcome, secondOutcome := check.outcomes(result)
	addToLine(first, firstChance, firstOutcome)
	addToLine(second, secondChance, secondOutcome)
	if ask.Secret {
		line.Audience = domain.Secret
	}
	g.Report(p, line)
	g.offerCare(p, succeeded...)
	return nil
}
