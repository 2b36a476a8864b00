package warhammer

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// exert spends the action on an Average test, and words how far it takes p.
func (g *game) exert(p person, c domain.Command, rule domain.RuleID, key string, distance func(result) text.Msg) error {
	return g.act(p, nil, func() {
		r := g.test(p.trial(rule, key).at(averageTest).asAction())
		e := r.event(r.what(), distance(r))
		e.Retake = again(p, c)
		g.report(p, e)
	})
}

// easyClimb is the yards that p climbs with no test.
func (p person) easyClimb() string {
	return strconv.FormatFloat(float64(p.movement().Total())/2, 'f', -1, 64)
}

func (g *game) climb(p person, c domain.Command) error {
	return g.exert(p, c, ruleClimb, skillClimb, func(r result) text.Msg {
		return say.Msg("climbs", max(p.movement().Total()+r.sl, 0))
	})
}

func (g *game) leap(p person, c domain.Command) error {
	return g.exert(p, c, ruleLeap, skillAthletics, func(r result) text.Msg {
		if r.succeeded() && r.sl == 0 {
			return say.Msg("leaps-and-a-half", p.movement().Total())
		}
		return say.Msg("leaps", max(p.movement().Total()+r.sl, 0))
	})
}

const (
	inputDeliberate = "deliberate"
	highestFall     = 1000
)

func (g *game) fall(p person, c domain.Command) error {
	yards, err := text.NumberIn(c.Value, 1, highestFall)
	if err != nil {
		return err
	}
	e := domain.Event{Rule: ruleFall, Head: say.Msg("falls", yards, p.Title())}
	if c.Inputs[inputDeliberate] == domain.On {
		r := g.test(p.trial(ruleFall, skillAthletics).at(averageTest))
		e = r.event(e.Head, text.Msg{})
		yards = yards - max(r.sl, 0)
	}
	e.Retake = again(p, c)
	g.report(p, e)
	if yards <= 0 {
		return nil
	}
	defer g.Consequences()()
	cause := say.Msg("action.fall")
	terms := domain.Terms{
		{Amount: g.roll(p, ruleFall, cause, dice.D(1, 10)), Label: text.Of("1D10")},
		say.Term(3*yards, ruleFall, "yards", yards),
	}
	g.suffer(p, harm{rule: ruleFall, cause: cause, terms: atLeast(p.soak(terms, 0), 0), at: &trunk})
	return nil
}
