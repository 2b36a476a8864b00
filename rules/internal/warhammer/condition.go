package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type condition string

// The twelve conditions.
const (
	ablaze, bleeding, blinded, broken       condition = "ablaze", "bleeding", "blinded", "broken"
	deafened, entangled, fatigued, poisoned condition = "deafened", "entangled", "fatigued", "poisoned"
	prone, stunned, surprised, unconscious  condition = "prone", "stunned", "surprised", "unconscious"
)

// The other states that are shown like them. They neither stack nor cost Advantage.
const (
	dead, spared                                condition = "dead", "spared"
	offBalance, stumbling, floundering, lagging condition = "off-balance", "stumbling", "floundering", "lagging"
	aiming, guarding, mounted                   condition = "aiming", "guarding", "mounted"
	fearless, unflinching, treated              condition = "fearless", "unflinching", "treated"
)

var (
	twelveConditions = []condition{
		ablaze,
		bleeding,
		blinded,
		broken,
		deafened,
		entangled,
		fatigued,
		poisoned,
		prone,
		stunned,
		surprised,
		unconscious,
	}
	// untilNextTurn end with the next turn that their owner takes.
	untilNextTurn = []condition{offBalance, stumbling, floundering, aiming, guarding}
	allConditions = slices.Concat(
		[]condition{dead, spared},
		twelveConditions,
		untilNextTurn,
		[]condition{lagging, mounted, fearless, unflinching, treated},
	)
)

func (c condition) name() text.Msg { return say.Msg("condition." + string(c)) }

func (c condition) ofTheTwelve() bool { return slices.Contains(twelveConditions, c) }

func (c condition) stacks() bool {
	return c.ofTheTwelve() && c != prone && c != surprised && c != unconscious
}

// counted is "Bleeding 2", or the name alone for one.
func (c condition) counted(n int) text.Msg {
	if n == 1 {
		return c.name()
	}
	return text.Join(" ", c.name(), text.Of(n))
}

func (s *sheet) count(c condition) int { return s.Conditions[string(c)] }

func (s *sheet) is(c condition) bool { return s.count(c) > 0 }

// out reports whether the character takes no further part.
func (s *sheet) out() bool { return s.is(dead) || s.is(spared) || s.is(unconscious) }

// afflict gives p so many of a condition, which costs all Advantage.
func (p person) afflict(c condition, n int) []domain.Effect {
	if !c.stacks() {
		n = min(n, 1-p.count(c))
	}
	if n <= 0 || c == broken && p.is(fearless) {
		return nil
	}
	effects := shown(p.change(kindCondition, string(c), c.counted(p.count(c)+n), n), 0, 0)
	if c.ofTheTwelve() || c == dead || c == spared {
		effects = append(effects, p.loseAdvantage()...)
	}
	return effects
}

// relieve takes away up to n of a condition, with no after-effects.
func (p person) relieve(c condition, n int) []domain.Effect {
	label := c.counted(p.count(c) - n)
	if n >= p.count(c) {
		label = say.Msg("no-longer", c.name())
		delete(p.Clocks, string(c))
	}
	return shown(p.change(kindCondition, string(c), label, -n), 0, 0)
}

// recover is relieve, and what the last of a condition leaves behind.
func (p person) recover(c condition, n int) []domain.Effect {
	effects := p.relieve(c, n)
	switch {
	case len(effects) == 0 || p.is(c):
	case c == unconscious:
		delete(p.Clocks, keyWounds)
		return slices.Concat(effects, p.afflict(prone, 1), p.afflict(fatigued, 1))
	case c == bleeding, c == broken, c == poisoned, c == stunned && !p.is(fatigued):
		return append(effects, p.afflict(fatigued, 1)...)
	}
	return effects
}

// penalties say what each copy of a condition takes off which tests.
var penalties = []struct {
	condition
	each int
	uses string
}{
	{fatigued, 10, ""}, {poisoned, 10, ""}, {stunned, 10, ""}, {broken, 10, ""},
	{blinded, 10, usesSight}, {deafened, 10, usesHearing}, {entangled, 10, usesMovement}, {prone, 20, usesMovement},
}

// worstCondition is the one penalty that conditions put on a test.
func (p person) worstCondition(s skill) (worst domain.Term) {
	for _, c := range penalties {
		amount := -c.each * p.count(c.condition)
		escaping := c.condition == broken && (s.ID == skillAthletics || s.group() == skillStealth || p.is(fearless))
		if amount < worst.Amount && !escaping && (c.uses == "" || s.Uses.has(c.uses)) {
			worst = domain.Term{Amount: amount, Label: c.name(), Rule: ruleConditions}
		}
	}
	return worst
}

func (p person) conditionViews() (views []domain.Condition) {
	for _, c := range allConditions {
		if !p.is(c) {
			continue
		}
		view := domain.Condition{
			Key:    string(c),
			Label:  c.counted(p.count(c)),
			Detail: say.Msg("condition-detail." + string(c)),
			Rule:   ruleConditions,
			Remove: new(p.command(verbLift, string(c))),
		}
		switch {
		case c == dead || c == unconscious || c == bleeding || c == ablaze || c == poisoned:
			view.Tone = domain.Danger
		case c.ofTheTwelve():
			view.Tone = domain.Caution
		}
		views = append(views, view)
	}
	if n := len(p.Injuries); n > 0 {
		view := domain.Condition{
			Key:   kindInjury,
			Label: say.Msg("injuries", n),
			Rule:  ruleCritical,
			Tone:  domain.Danger,
		}
		for _, hurt := range p.Injuries {
			view.Detail = text.List(view.Detail, hurt.Name.Msg())
		}
		views = append(views, view)
	}
	return views
}

const mostStacks = 20

func conditionOptions() []domain.Option {
	return rulekit.LabelledOptions(say, "condition.", slices.Concat(twelveConditions, []condition{mounted, dead})...)
}

func (g *game) afflictCommand(p person, c domain.Command) error {
	which := condition(c.Value)
	n, err := text.NumberIn(cmp.Or(c.Inputs[domain.InputCount], "1"), 1, mostStacks)
	switch {
	case err != nil:
		return err
	case !slices.Contains(allConditions, which):
		return text.Fail("input.unknown-item", c.Value)
	}
	g.tell(p, ruleConditions, p.Title(), p.afflict(which, n)...)
	return nil
}

// liftCommand is the GM's correction, so it leaves no fatigue behind.
func (g *game) liftCommand(p person, c domain.Command) error {
	which := condition(c.Item)
	if !p.is(which) {
		return say.Fail("not-afflicted", p.Title())
	}
	g.tell(p, ruleConditions, p.Title(), p.relieve(which, 1)...)
	return nil
}

// clear is a test to be rid of 1 + SL of sufferer's condition.
func (g *game) clear(t trial, sufferer person, c condition) {
	t.title = say.Msg("against-condition", t.what(), c.name())
	r := g.test(t)
	var effects []domain.Effect
	if r.succeeded() {
		effects = sufferer.recover(c, 1+max(r.sl, 0))
	}
	g.report(sufferer, r.event(r.what(), text.Msg{}, effects...))
}

// inputStrength is the Strength of whatever entangles someone, and usualBonds its default.
const inputStrength, usualBonds = "strength", "30"

// shakeOff spends the action on putting out flames or breaking bonds.
func (g *game) shakeOff(p person, c domain.Command) error {
	strength, err := rulekit.ReadNumber(c.Inputs[inputStrength], 0, rulekit.MaxNumber)
	if err != nil {
		return err
	}
	return g.act(p, nil, func() {
		if condition(c.Item) == ablaze {
			g.clear(p.trial(ruleConditions, skillAthletics).asAction(), p, ablaze)
			return
		}
		bonds := trial{
			rule:  ruleConditions,
			label: say.Msg("bonds"),
			plain: strength,
			terms: domain.Terms{{Amount: strength}},
		}
		hold := g.answer(bonds, bonds.check())
		r := g.test(p.trial(ruleConditions, statS).asAction())
		var effects []domain.Effect
		if lead(r, hold) > 0 {
			effects = p.recover(entangled, 1+r.sl-hold.sl)
		}
		g.report(p, r.event(r.what(), text.Join(" ", bonds.label, hold.said()), effects...))
	})
}
