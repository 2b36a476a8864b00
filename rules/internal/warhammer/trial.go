package warhammer

import (
	"cmp"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The difficulties that rules name, and the limits on summed modifiers.
const (
	averageTest, hardTest    = 20, -20
	worstPenalty, mostBonus  = -30, 60
	sureSuccess, sureFailure = 5, 96
	advantageBonus           = 10
)

// trial is a test that is about to be made.
type trial struct {
	who          person
	rule         domain.RuleID
	title, label text.Msg
	// plain is the unmodified skill, which settles a tie.
	plain int
	terms domain.Terms
	// shifts add SL to any result, and knack to a success.
	shifts, knack domain.Terms
	// needs is the SL that a success must reach to be of use.
	needs int
	// degree, if set, can turn a success into a critical and a failure into a fumble.
	degree func(roll int, succeeded bool) bool
	// strikes is set if the roll gives a hit location.
	strikes bool
}

// trial is a test of one of p's skills or characteristics, as p now is.
func (p person) trial(rule domain.RuleID, key string) trial {
	s := p.known(key)
	t := trial{who: p, rule: rule, label: s.Name.Msg(), plain: p.skillTerms(s).Total(), knack: p.knack(key)}
	t.terms = domain.Terms{{Amount: t.plain, Label: t.label, Rule: ruleTest}}.With(p.worstCondition(s))
	if penalty := p.hindrance(s); penalty > 0 {
		t.terms = append(t.terms, say.Term(-penalty, ruleArmour, "armour"))
	}
	return t
}

// modified adds the circumstances, whose penalties and bonuses each have a limit.
func (t trial) modified(modifiers ...domain.Term) trial {
	penalties, bonuses := 0, 0
	for _, m := range modifiers {
		penalties, bonuses, t.terms = penalties+min(m.Amount, 0), bonuses+max(m.Amount, 0), t.terms.With(m)
	}
	if over := max(worstPenalty-penalties, 0) + min(mostBonus-bonuses, 0); over != 0 {
		t.terms = t.terms.With(say.Term(over, ruleModifiers, "limit"))
	}
	return t
}

func (t trial) at(difficulty int) trial {
	return t.modified(say.Term(difficulty, ruleModifiers, "difficulty"))
}

func (t trial) withAdvantage() trial {
	t.terms = t.terms.With(say.Term(advantageBonus*t.who.advantage(), ruleAdvantage, "advantage"))
	return t
}

// asAction is t as the turn's action, which a fumble may have spoiled.
func (t trial) asAction() trial {
	if t.who.is(offBalance) {
		t.terms = t.terms.With(domain.Term{Amount: -10, Label: offBalance.name(), Rule: ruleFumble})
	}
	return t
}

func double(roll int, _ bool) bool { return roll%11 == 0 || roll == 100 }

// units is the units die, on which 0 is 10.
func units(roll int) int { return cmp.Or(roll%10, 10) }

func (t trial) outcome(roll, chance int) domain.Outcome {
	succeeded := roll <= sureSuccess || roll < sureFailure && roll <= chance
	marked := t.degree != nil && t.degree(roll, succeeded)
	switch {
	case succeeded && marked:
		return domain.Critical
	case succeeded:
		return domain.Success
	case marked:
		return domain.Fumble
	}
	return domain.Failure
}

// successLevels is the tens of the target less the tens of the roll.
func successLevels(roll, target int) int {
	sl := max(target, 0)/10 - roll/10
	switch {
	case roll <= sureSuccess:
		return max(sl, 1)
	case roll >= sureFailure:
		return min(sl, -1)
	}
	return sl
}

// result is a trial that has been made.
type result struct {
	trial
	domain.Checked
	sl int
	// spent are the points that went into it.
	spent []domain.Effect
}

func (r result) succeeded() bool { return r.Outcome.Succeeded() }

func (t trial) read(checked domain.Checked, sl int) result {
	r := result{trial: t, Checked: checked}
	if r.succeeded() {
		r.shifts = slices.Concat(r.shifts, t.knack)
	}
	r.sl = r.shifts.Apply(sl)
	return r
}

func (t trial) rolled(checked domain.Checked) result {
	return t.read(checked, successLevels(checked.Roll, checked.Terms.Total()))
}

// signed tells a failure's −0 from a success's +0.
func signed(sl int, succeeded bool) string {
	if sl < 0 || sl == 0 && !succeeded {
		return "−" + strconv.Itoa(-sl)
	}
	return "+" + strconv.Itoa(sl)
}

func (r result) levels() text.Msg { return say.Msg("sl", signed(r.sl, r.succeeded())) }

// verdict is "Success +2 SL".
func (r result) verdict() text.Msg { return text.Join(" ", r.Outcome.Msg(), r.levels()) }

// said is "34 against 55, Success +2 SL", with whatever shifted the SL.
func (r result) said() text.Msg {
	parts := []text.Msg{r.Msg(), r.levels()}
	for _, shift := range r.shifts {
		parts = append(parts, say.Msg("shift", signed(shift.Amount, true), shift.Label))
	}
	return text.Join(" ", parts...)
}

func (r result) bare() *domain.Rolled {
	rolled := r.Result()
	rolled.SL = new(r.sl)
	if r.strikes && r.succeeded() && r.Roll > 0 {
		rolled.Location = locationAt(swapped(r.Roll)).id
	}
	return rolled
}

// event is the line for a test: what it was for, and what came of it.
func (r result) event(what, detail text.Msg, effects ...domain.Effect) domain.Event {
	return domain.Event{
		Rule:    r.rule,
		Head:    text.M("journal.rolled", what, r.said()),
		Detail:  detail,
		Terms:   r.Terms,
		Rolled:  r.bare(),
		Effects: slices.Concat(r.spent, effects),
	}
}

// what is "Hans, Athletics", unless the trial has a title of its own.
func (t trial) what() text.Msg {
	if !t.title.IsZero() {
		return t.title
	}
	return t.who.ask(t.rule, t.label).Title
}

func (t trial) check() domain.Check {
	a := t.who.ask(t.rule, t.label)
	a.Title = t.what()
	c := rulekit.Percentile(a, t.terms, t.outcome)
	c.Degree = func(roll int) int {
		if t.strikes {
			return roll // both digits count: for the location, and for qualities
		}
		return successLevels(roll, t.terms.Total())
	}
	c.Meaning = func(checked domain.Checked) text.Msg { return t.rolled(checked).verdict() }
	return c
}

// mostCalled bounds an SL that is called without its roll.
const mostCalled = 20

// answer asks for the die. A called outcome is followed by its SL.
func (g *game) answer(t trial, c domain.Check) result {
	checked := g.Check(c)
	if checked.Roll > 0 {
		return t.rolled(checked)
	}
	label := say.Msg("ask.levels-over")
	sign := 1
	if !checked.Outcome.Succeeded() {
		label = say.Msg("ask.levels-under")
		sign = -1
	}
	sl, _ := strconv.Atoi(
		g.Choose(domain.Choice{Ask: t.who.ask(ruleTest, label), Max: mostCalled, Default: "0"}),
	) // Choose gives a number
	return t.read(checked, sign*sl)
}

// test makes a test, with the chance to spend points on it.
func (g *game) test(t trial) result {
	r := g.answer(t, t.check())
	return g.offerPoints(r, nil, !r.succeeded() || r.sl < t.needs)
}

// inputDifficulty is the modifier that the GM picked for a test.
const inputDifficulty = "difficulty"

func difficultyField() domain.Field {
	f := say.Pick(inputDifficulty, rulekit.LabelledOptions(say, "difficulty.", "60", "40", "20", "0", "-10", "-20", "-30"))
	f.Value = "0"
	return f
}

// commandTrial is the test that a command names, in its Item or else its Value.
func (g *game) commandTrial(p person, c domain.Command) (trial, error) {
	s, ok := p.skill(cmp.Or(c.Item, c.Value))
	if !ok {
		return trial{}, text.Fail("input.unknown-item", cmp.Or(c.Item, c.Value))
	}
	difficulty, err := rulekit.ReadNumber(c.Inputs[inputDifficulty], worstPenalty, mostBonus)
	if err != nil {
		return trial{}, err
	}
	t := p.trial(ruleTest, s.ID).at(difficulty)
	if slices.Contains([]string{"melee", "ranged", skillDodge, skillCool}, s.group()) {
		t = t.withAdvantage()
	}
	if len(c.Who) > 1 && p.trainedBar(s) != nil {
		// One untrained member must not stop the whole party's roll.
		t.terms = domain.Terms{say.Term(0, ruleSkills, "untrained")}
		return t, nil
	}
	return t, g.Allow(p.trainedBar(s))
}

func (g *game) testCommand(p person, c domain.Command) error {
	t, err := g.commandTrial(p, c)
	if err != nil {
		return err
	}
	r := g.test(t)
	e := r.event(text.Join(" ", r.what(), text.Of(c.Label)), text.Msg{})
	e.Retake = again(p, c)
	g.report(p, e)
	return nil
}
