package cthulhu

import (
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// growthRule is what a kind of mark gives: one gain for a D100 at or under the
// skill and another for one over it, or the latter with no roll at all.
type growthRule struct {
	rule        domain.RuleID
	under, over dice.Expr
	sure        bool
}

var houseGrowth = map[markKind]growthRule{
	markCritical: {rule: ruleGrowthCritical, over: dice.D(1, 10), sure: true},
	markInitial:  {rule: ruleGrowthInitial, under: dice.D(1, 3), over: dice.D(1, 6)},
	markSuccess:  {rule: ruleGrowthSuccess, under: dice.Flat(1), over: dice.D(1, 6)},
	markFumble:   {rule: ruleGrowthFumble, over: dice.D(1, 6)},
}

func (b *book) growthBy(kind markKind) growthRule {
	if b.bookGrowth {
		return growthRule{rule: ruleGrowthOnce, over: dice.D(1, 10)}
	}
	return houseGrowth[kind]
}

func (r growthRule) formula() text.Msg {
	if r.sure {
		return text.Of(r.over)
	}
	return text.Join(" / ", text.Of(r.under), text.Of(r.over))
}

// grown is a skill's one growth from a scenario.
type grown struct {
	Skill    string   `json:"skill"`
	Scenario int      `json:"scenario"`
	Kind     markKind `json:"kind"`
	// Session is the latest one at the time of the roll.
	Session int `json:"session"`
	Roll    int `json:"roll,omitempty"`
	From    int `json:"from"`
	Gain    int `json:"gain"`
}

func (p person) grew(scenario int, key string) *grown {
	return rulekit.Find(p.Grown, func(g *grown) bool { return g.Scenario == scenario && g.Skill == key })
}

// prospect is a skill's marks from one scenario.
type prospect struct {
	scenario int
	skill    string
	marks    []mark
}

func (r prospect) key() string { return strconv.Itoa(r.scenario) + ":" + r.skill }

// prospects lists what may grow or has grown, in the order that it was earned.
func (p person) prospects() []prospect {
	var list []prospect
	add := func(scenario int, skill string) *prospect {
		matches := func(r prospect) bool { return r.scenario == scenario && r.skill == skill }
		if !slices.ContainsFunc(list, matches) {
			list = append(list, prospect{scenario: scenario, skill: skill})
		}
		return rulekit.Find(list, func(r *prospect) bool { return matches(*r) })
	}
	for _, m := range p.Marks {
		if p.counts(m) {
			r := add(m.Scenario, m.Skill)
			r.marks = append(r.marks, m)
		}
	}
	for _, g := range p.Grown {
		add(g.Scenario, g.Skill)
	}
	return list
}

// prospect finds the row that a command names. A correction brings its own
// kind of mark, since the marks may be long gone.
func (p person) prospect(c domain.Command) (prospect, error) {
	if r := rulekit.Find(p.prospects(), func(r *prospect) bool { return r.key() == c.Item }); r != nil {
		return *r, nil
	}
	number, key, _ := strings.Cut(c.Item, ":")
	scenario, err := strconv.Atoi(number)
	if kind := markKind(c.Inputs["mark"]); err == nil && slices.Contains(markKinds, kind) {
		return prospect{scenario: scenario, skill: key, marks: []mark{{Kind: kind}}}, nil
	}
	return prospect{}, fail("growth.no-row")
}

// grow rolls a skill's growth, or takes Value as its result.
func (g *game) grow(p person, c domain.Command) error {
	r, err := p.prospect(c)
	if err != nil {
		return err
	}
	s := p.knownSkill(r.skill)
	if p.grew(r.scenario, r.skill) != nil {
		return &domain.Refusal{Rule: ruleGrowthOnce, Why: msg("growth.already", s.label()), Final: true}
	}
	if r.scenario > g.Before.Campaign.LastFinished() {
		if err := g.Allow(refuse(ruleGrowthOnce, "growth.too-early")); err != nil {
			return err
		}
	}
	top := best(r.marks)
	by := g.book.growthBy(top.Kind)
	result := grown{
		Skill:    r.skill,
		Scenario: r.scenario,
		Kind:     top.Kind,
		Session:  g.Before.Campaign.Session.Number,
		From:     p.written(s).Total(),
	}
	how := msg("growth.typed")
	if c.Value == "" {
		result.Roll, result.Gain, how = g.rollGrowth(p, s, by)
	} else if result.Gain, err = g.typedGain(c.Value, result.From, by.over, by.rule); err != nil {
		return err
	}
	p.Grown = append(p.Grown, result)

	raised := rulekit.WithData(p.raise(s, result.Gain), detail{Scenario: r.scenario})
	line := domain.Event{
		Rule:    by.rule,
		Head:    msg("growth.grows", p.Title(), s.label()),
		Detail:  text.Dots(msg("growth.earned-by", top.Kind.label()), how),
		Effects: []domain.Effect{raised},
		Retake:  new(p.command(verbGrow, c.Item).WithInput("mark", string(top.Kind))),
	}
	if top.Secret {
		line.Audience = domain.Secret
	}
	g.Title = text.M("journal.of", p.Title(), raised.Msg())
	g.report(p, line)
	defer g.Consequences()()
	g.master(p, p.ownSkill(r.skill), result.From)
	return nil
}

// rollGrowth rolls against the written skill, whatever is laid over it.
func (g *game) rollGrowth(p person, s skill, by growthRule) (roll, gain int, how text.Msg) {
	gained := by.over
	if !by.sure {
		t := trial{
			Ask:   ask(p, by.rule, msg("growth.check", s.label())),
			terms: p.written(s),
			outcome: func(roll, chance int) domain.Outcome {
				if roll <= chance {
					return domain.Success
				}
				return domain.Failure
			},
		}
		t.Note = msg("growth.check-note", by.under, by.over)
		checked := g.check(t)
		side := "growth.over"
		if checked.Outcome.Succeeded() {
			gained, side = by.under, "growth.under"
		}
		roll, how = checked.Roll, msg(side, orDash(checked.Roll), checked.Terms.Total())
	}
	gain = g.roll(p, by.rule, msg("growth.gain", s.label()), gained)
	return roll, gain, text.Dots(how, gainMsg(gained, gain))
}

func gainMsg(rolled dice.Expr, gain int) text.Msg {
	if rolled.Count() == 0 {
		return text.Msg{}
	}
	return text.M("journal.rolled", rolled, gain)
}

// typedGain reads a final value, or a gain after a plus sign. One that the dice
// could not give needs forcing.
func (g *game) typedGain(typed string, from int, most dice.Expr, rule domain.RuleID) (int, error) {
	n, err := text.NumberIn(typed, -mostMoney, mostMoney)
	if err != nil {
		return 0, err
	}
	if !strings.HasPrefix(text.Narrow(typed), "+") {
		n -= from
	}
	if low := min(most.Min(), 0); n < low || n > most.Max() {
		err = g.Allow(refuse(rule, "growth.impossible", from+n, from+low, from+most.Max()))
	}
	return n, err
}

// masteryAt is the skill that restores SAN when growth first brings it there.
const masteryAt = 90

func (g *game) master(p person, s *skill, before int) {
	if g.book.noMastery || p.Mindless || s.Mastered || before >= masteryAt || p.written(*s).Total() < masteryAt {
		return
	}
	s.Mastered = true
	g.tell(
		p,
		ruleMastery,
		msg("growth.masters", p.Title(), s.label()),
		g.owe(p, award{Kind: awardMastery, Skill: s.key(), Dice: dice.D(2, 6)}),
	)
}

// passingStates do not outlast a scenario.
var passingStates = []conditionID{
	prone,
	stunned,
	unconscious,
	suffocating,
	held,
	hurtArm,
	hurtLeg,
	taunted,
	edge,
	temporary,
}

// scenarioFinishes clears what is over, and sets out what is to be rolled. Rows
// that were never rolled stay, for a player who was away.
func (g *game) scenarioFinishes() {
	campaign := g.Campaign()
	for _, c := range g.Before.Characters(func(c *domain.Character) bool { return c.InPlay() && c.Encounter == "" }) {
		p := g.person(c.ID)
		p.prune(campaign.Scenario.Number)
		if lifted := p.relieve(passingStates...); len(lifted) > 0 {
			g.report(
				p,
				domain.Event{Rule: ruleRewards, Head: msg("growth.rests", p.Title()), Effects: lifted, Aside: true},
			)
		}
		if p.Role == domain.PlayerCharacter {
			g.oweRecovery(p, campaign.Session.Ended)
		}
	}
}

// prune forgets the finished rows of earlier scenarios. The ledger keeps them.
func (p person) prune(scenario int) {
	p.Marks = slices.DeleteFunc(p.Marks, func(m mark) bool {
		return m.Scenario < scenario && (p.grew(m.Scenario, m.Skill) != nil || !p.counts(m))
	})
	p.Grown = slices.DeleteFunc(p.Grown, func(g grown) bool { return g.Scenario < scenario })
	p.Awards = slices.DeleteFunc(p.Awards, func(a award) bool {
		return a.Scenario < scenario && (a.Done || p.lapsed(a))
	})
}
