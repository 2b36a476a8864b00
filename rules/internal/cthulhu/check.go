package cthulhu

import (
	"cmp"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// degrees is how a D100 is read.
type degrees struct {
	// narrow makes only 1 critical and only 100 a fumble.
	narrow bool
	// regardless makes them so whatever the chance.
	regardless bool
}

func (d degrees) outcome(roll, chance int) domain.Outcome {
	width := 5
	if d.narrow {
		width = 1
	}
	succeeds := roll <= chance && roll < 100
	switch {
	case roll <= width && (succeeds || d.regardless):
		return domain.Critical
	case roll > 100-width && (!succeeds || d.regardless):
		return domain.Fumble
	case !succeeds:
		return domain.Failure
	case roll <= max(chance/5, 1):
		return domain.Special
	}
	return domain.Success
}

// trial is one D100 to be asked for.
type trial struct {
	domain.Ask
	terms domain.Terms
	// outcome reads a roll against the modified chance. The campaign's degrees
	// do if it is nil.
	outcome func(roll, chance int) domain.Outcome
	// degree tells apart the rolls of one outcome that lead to different things.
	degree func(roll int) int
	// retake corrects the trial's line.
	retake *domain.Command
}

func (g *game) check(t trial) domain.Checked {
	outcome := t.outcome
	if outcome == nil {
		outcome = g.book.degrees.outcome
	}
	check := rulekit.Percentile(t.Ask, t.terms, outcome)
	check.Degree = t.degree
	return g.Check(check)
}

// record journals an answered trial.
func (g *game) record(p person, t trial, result domain.Checked, effects ...domain.Effect) {
	e := rulekit.CheckEvent(t.Ask, result, t.retake)
	e.Effects = effects
	if t.Secret {
		e.Audience = domain.Secret
	}
	g.report(p, e)
}

// try asks for a trial that earns no mark, and journals it.
func (g *game) try(p person, t trial) domain.Checked {
	result := g.check(t)
	g.record(p, t, result)
	return result
}

// edgeBonus is what a special hit gives the next skill roll.
const edgeBonus = 10

// skillTerms is the chance of p's next roll of s.
func (p person) skillTerms(s skill) domain.Terms {
	terms := p.hindered(s, p.chance(s))
	if p.is(edge) {
		terms = terms.With(term(edgeBonus, ruleAttackSpecial, "edge"))
	}
	return terms
}

func (p person) skillTrial(s skill, rule domain.RuleID) trial {
	t := trial{Ask: ask(p, rule, s.label()), terms: p.skillTerms(s), retake: new(p.command(verbCheck, s.key()))}
	t.Subject = s.key()
	t.Secret = s.Secret && !p.book.openPsychology
	return t
}

// trySkill asks for a trial of s, leaves its mark and journals it.
func (g *game) trySkill(p person, s skill, t trial) domain.Checked {
	result := g.check(t)
	g.record(p, t, result, g.used(p, s, result, t.Secret)...)
	return result
}

// used spends p's edge, and marks the skill for growth.
func (g *game) used(p person, s skill, result domain.Checked, secret bool) []domain.Effect {
	return append(p.relieve(edge), g.earnMark(p, s, result, secret || g.Command.Secret)...)
}

// asThen puts back the chance that a corrected line was rolled against.
func (t trial) asThen(c domain.Command) trial {
	if c.Number > 0 {
		t.terms = domain.Terms{term(c.Number, t.Rule, "as-then")}
	}
	return t
}

// statTrial is a roll of a characteristic times n.
func (p person) statTrial(s stat, n int, rule domain.RuleID) trial {
	t := trial{Ask: ask(p, rule, text.Of(string(s)+" × "+text.Of(n).Text)), terms: p.times(s, n, rule)}
	t.retake = new(p.command(verbCheck, string(s)).With(text.Of(n).Text))
	return t
}

// valueCheck rolls Item: a skill, Idea, Luck, Know, or a characteristic times Value.
func (g *game) valueCheck(p person, c domain.Command) error {
	if isStat(c.Item) {
		n, err := text.NumberIn(cmp.Or(c.Value, "5"), 1, 100)
		if err == nil {
			g.try(p, p.statTrial(stat(c.Item), n, ruleStatRoll).asThen(c))
		}
		return err
	}
	if _, derived := fivefold[c.Item]; derived {
		t := trial{
			Ask:    ask(p, ruleStatRoll, msg("value."+c.Item)),
			terms:  p.derived(c.Item),
			retake: new(p.command(verbCheck, c.Item)),
		}
		g.try(p, t.asThen(c))
		return nil
	}
	s, ok := p.skill(c.Item)
	if !ok {
		g.tell(p, ruleCheck, msg("lacks-skill", p.Title(), strings.TrimPrefix(c.Item, domain.UserPrefix)))
		return nil
	}
	t := p.skillTrial(s, ruleCheck).asThen(c)
	if t.Secret {
		t.Rule = ruleSecretRoll
	}
	g.trySkill(p, s, t)
	return nil
}
