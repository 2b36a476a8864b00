package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// nearest divides, rounding halves up.
func nearest(n, by int) int { return (2*n + by) / (2 * by) }

func specialBand(chance int) int { return max(nearest(chance, 5), 1) }

// outcome reads a D100 against a chance.
func outcome(roll, chance int) domain.Outcome {
	switch {
	case roll > 100-min(max(nearest(100-chance, 20), 1), 5):
		return domain.Fumble
	case roll > 95 || roll > max(chance, 5):
		return domain.Failure
	case roll <= max(nearest(chance, 20), 1):
		return domain.Critical
	case roll <= specialBand(chance):
		return domain.Special
	}
	return domain.Success
}

// degree is 3 for a critical, 2 for a special and 1 for a success.
func degree(o domain.Outcome) int {
	switch o {
	case domain.Critical:
		return 3
	case domain.Special:
		return 2
	case domain.Success:
		return 1
	default:
		return 0
	}
}

// passIf is the outcome of a roll that has no degrees.
func passIf(passed bool) domain.Outcome {
	if passed {
		return domain.Success
	}
	return domain.Failure
}

// trial is one D100 to be asked for.
type trial struct {
	domain.Ask
	terms domain.Terms
	// outcome reads the roll, if the usual degrees do not.
	outcome func(roll, chance int) domain.Outcome
	// skill is the one that it may tick.
	skill skill
	// art is the martial art that the same roll is read against.
	art string
	// retake corrects its line.
	retake *domain.Command
}

func (g *game) check(t trial) domain.Checked {
	if t.outcome == nil {
		t.outcome = outcome
	}
	read := t.outcome
	if g.Estimating() {
		// Rolls that deal the same damage are tried only once.
		read = func(roll, chance int) domain.Outcome {
			o := t.outcome(roll, chance)
			switch {
			case o == domain.Fumble:
				return domain.Failure
			case o == domain.Special && t.Rule == ruleParry:
				return domain.Success
			default:
				return o
			}
		}
	}
	check := rulekit.Percentile(t.Ask, t.terms, read)
	if t.art != "" && g.Estimating() {
		p := g.person(t.Who)
		art := p.chance(p.skill(t.art)).Total()
		check.Degree = func(roll int) int { return min(degree(outcome(roll, art)), 1) }
	}
	return g.Check(check)
}

// record journals an answered trial, with the experience that it earned.
func (g *game) record(p person, t trial, result domain.Checked, effects ...domain.Effect) {
	e := rulekit.CheckEvent(t.Ask, result, t.retake)
	e.Effects = effects
	learns := t.skill.ID != "" && !t.skill.NoBox && p.Role == domain.PlayerCharacter && !p.Draft
	if learns && result.Outcome.Succeeded() {
		e.Effects = append(e.Effects, p.tick(t.skill.ID, 1, g.Command.Secret)...)
	}
	g.report(p, e)
	if learns {
		g.learnFromLuck(p, t.skill, result)
	}
}

// try asks for a trial and journals it.
func (g *game) try(p person, t trial) domain.Checked {
	result := g.check(t)
	g.record(p, t, result)
	return result
}

// asThen puts back the chance that a corrected line was rolled against.
func (t trial) asThen(c domain.Command) trial {
	if c.Number > 0 {
		t.terms = domain.Terms{term(c.Number, t.Rule, "as-then")}
	}
	return t
}

func (p person) skillTrial(s skill, rule domain.RuleID) trial {
	return trial{Ask: ask(p, rule, s.Name.Msg()), terms: p.chance(s), skill: s}
}

func (p person) statTrial(s stat, n int, rule domain.RuleID) trial {
	return trial{Ask: ask(p, rule, text.Of(string(s)+" × "+text.Of(n).Text)), terms: p.times(s, n, rule)}
}

// about says what a trial is for.
func (t trial) about(p person, purpose text.Msg) trial {
	t.Title = text.M("journal.of", p.Title(), msg("bracketed", purpose, t.Label))
	return t
}

// valueCheck rolls Item: a skill, or a characteristic times Value.
func (g *game) valueCheck(p person, c domain.Command) error {
	var t trial
	if isStat(c.Item) {
		n, err := text.NumberIn(cmp.Or(c.Value, "5"), 1, 100)
		if err != nil {
			return err
		}
		t = p.statTrial(stat(c.Item), n, ruleCharacteristicRoll)
	} else {
		t = p.skillTrial(p.skill(c.Item), ruleSkillRoll)
	}
	t.retake = new(p.command(verbCheck, c.Item).With(c.Value))
	g.try(p, t.asThen(c))
	return nil
}

func resistance(p person, label text.Msg, active, passive int) trial {
	terms := domain.Terms{
		{Amount: 50, Rule: ruleResistance},
	}.With(
		term(5*(active-passive), ruleResistance, "against", active, passive),
	)
	return trial{Ask: ask(p, ruleResistance, label), terms: terms}
}

// force is a characteristic or a pool, to resist or achieve with.
func (p person) force(key string) int {
	if isStat(key) {
		return p.stat(stat(key))
	}
	return p.pool(keyMP)
}

func (g *game) resistCommand(p person, c domain.Command) error {
	passive, err := text.NumberIn(c.Value, 0, rulekit.MaxNumber)
	if err == nil {
		key := c.Inputs["active"]
		t := resistance(p, msg("resists-with", key), p.force(key), passive)
		t.retake = &domain.Command{Verb: c.Verb, Who: []domain.ID{p.ID}, Value: c.Value, Inputs: c.Inputs}
		g.try(p, t)
	}
	return err
}

// achievement is a characteristic, raised or lowered by a D100.
func achievement(value, roll int) int {
	switch {
	case roll == 1:
		return value + 99
	case roll <= 5:
		return value + 19
	case roll == 100:
		return value - 99
	case roll >= 96:
		return value - 19
	}
	return value + 10 - rulekit.DivUp(roll, 5)
}

// achieve rolls an achievement value. A difficulty of 0 is none.
func (g *game) achieve(p person, of text.Msg, value, difficulty int, retake *domain.Command) int {
	a := ask(p, ruleAchievement, msg("achievement-of", of))
	roll := rulekit.Roll(g, a, dice.D(1, 100))
	total := achievement(value, roll)
	e := domain.Event{
		Rule:   ruleAchievement,
		Head:   msg("achieved", a.Title, total, roll),
		Rolled: &domain.Rolled{Total: &total},
		Retake: retake,
	}
	if margin := total - difficulty; difficulty > 0 {
		e.Rolled.Target, e.Rolled.Outcome, e.Detail = &difficulty, passIf(
			margin >= 0,
		), msg(
			"beats",
			difficulty,
			margin,
			margin/10,
		)
		if margin < 0 {
			e.Detail = msg("falls-short", difficulty, -margin, -margin/10)
		}
	}
	g.report(p, e)
	return total
}

func (g *game) achieveCommand(p person, c domain.Command) error {
	difficulty, err := rulekit.ReadNumber(c.Value, 0, rulekit.MaxNumber)
	if err == nil {
		c.Who = []domain.ID{p.ID}
		g.achieve(p, text.Of(c.Inputs["active"]), p.force(c.Inputs["active"]), difficulty, &c)
	}
	return err
}

// combine rolls once against the lowest of up to three skills, which it may tick.
func (g *game) combine(p person, c domain.Command) error {
	var lowest trial
	var names []text.Msg
	for _, key := range []string{"first", "second", "third"} {
		if id := c.Inputs[key]; id != "" {
			t := p.skillTrial(p.skill(id), ruleCombinedRoll)
			names = append(names, t.Label)
			if len(names) == 1 || t.terms.Total() < lowest.terms.Total() {
				lowest = t
			}
		}
	}
	if len(names) < 2 {
		return words.Fail("two-skills")
	}
	c.Who = []domain.ID{p.ID}
	lowest.Ask = ask(p, ruleCombinedRoll, text.Join(" + ", names...))
	lowest.retake = &c
	g.try(p, lowest)
	return nil
}

// workAtTask adds one roll's degree to an extended task.
func (g *game) workAtTask(p person, c domain.Command) error {
	t := p.skillTrial(p.skill(c.Value), ruleAccumulatedSuccess)
	c.Who = []domain.ID{p.ID}
	t.retake = &c
	result := g.check(t)
	from := p.Tasks[c.Value]
	to := from + degree(result.Outcome)
	if c.Inputs["afresh"] == domain.On {
		to -= from
	}
	if result.Outcome == domain.Fumble {
		to -= g.roll(p, ruleAccumulatedSuccess, msg("setback"), dice.D(1, 6))
	}
	rulekit.Put(&p.Tasks, c.Value, to)
	g.record(p, t, result, p.counted(kindTask, c.Value, msg("degrees"), from, to))
	return nil
}
