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

// growthRule is what a kind of mark gives: one gain for a D100 at or under the skill,
// and another for one over it.
type growthRule struct {
	rule  domain.RuleID
	under dice.Expr
	over  dice.Expr
	// noCheck is set if the gain for a roll over the skill comes with no D100.
	noCheck bool
}

var houseGrowthRules = map[markKind]growthRule{
	markCritical: {rule: ruleGrowthCritical, over: dice.D(1, 10), noCheck: true},
	markInitial:  {rule: ruleGrowthInitial, under: dice.D(1, 3), over: dice.D(1, 6)},
	markSuccess:  {rule: ruleGrowthSuccess, under: dice.Flat(1), over: dice.D(1, 6)},
	markFumble:   {rule: ruleGrowthFumble, over: dice.D(1, 6)},
}

var bookGrowthRule = growthRule{rule: ruleGrowthOnce, over: dice.D(1, 10)}

func (r *ruleset) growthFor(kind markKind) growthRule {
	if r.bookGrowth {
		return bookGrowthRule
	}
	return houseGrowthRules[kind]
}

func (growth growthRule) formula() text.Msg {
	if growth.noCheck {
		return text.Of(growth.over)
	}
	return text.Join(" / ", text.Of(growth.under), text.Of(growth.over))
}

// growthResult is a skill's one growth from a scenario.
type growthResult struct {
	Skill    string   `json:"skill"`
	Scenario int      `json:"scenario"`
	Kind     markKind `json:"kind"`
	// Session is the latest one at the time of the roll.
	Session int `json:"session"`
	Roll    int `json:"roll,omitempty"`
	From    int `json:"from"`
	Gain    int `json:"gain"`
}

// growthResult returns how a skill grew from a scenario, or nil if it has not.
func (p person) growthResult(scenario int, skillKey string) *growthResult {
	return rulekit.Find(p.GrowthResults, func(result *growthResult) bool {
		return result.Scenario == scenario && result.Skill == skillKey
	})
}

// growthCandidate is a skill with its marks from one scenario.
type growthCandidate struct {
	scenario int
	skill    string
	marks    []mark
}

// key names the candidate's row on the Growth screen.
func (c growthCandidate) key() string { return strconv.Itoa(c.scenario) + ":" + c.skill }

// growthCandidates lists what may grow or has grown, in the order in which it was earned.
func (p person) growthCandidates() []growthCandidate {
	var candidates []growthCandidate
	add := func(scenario int, skillKey string, marks ...mark) {
		isSame := func(c *growthCandidate) bool { return c.scenario == scenario && c.skill == skillKey }
		if listed := rulekit.Find(candidates, isSame); listed != nil {
			listed.marks = append(listed.marks, marks...)
		} else {
			candidates = append(candidates, growthCandidate{scenario: scenario, skill: skillKey, marks: marks})
		}
	}
	for _, m := range p.Marks {
		if p.rules.countsForGrowth(m) {
			add(m.Scenario, m.Skill, m)
		}
	}
	for _, result := range p.GrowthResults {
		add(result.Scenario, result.Skill)
	}
	return candidates
}

const verbGrow rulekit.Verb[growArgs] = "cthulhu:grow"

type growArgs struct {
	// Row is a growthCandidate's key.
	Row string `from:"item"`
	// Typed, if set, is the result in place of a roll.
	Typed string `from:"value"`
	// Kind is set in a retake, since the marks may be long gone by then.
	Kind markKind `input:"mark"`
}

// findCandidate returns the row that is to grow. It fails if there is none.
func (p person) findCandidate(args growArgs) (growthCandidate, error) {
	for _, candidate := range p.growthCandidates() {
		if candidate.key() == args.Row {
			return candidate, nil
		}
	}
	number, skillKey, _ := strings.Cut(args.Row, ":")
	scenario, err := strconv.Atoi(number)
	if err != nil || !slices.Contains(markKinds, args.Kind) {
		return growthCandidate{}, fail("growth.no-row")
	}
	return growthCandidate{scenario: scenario, skill: skillKey, marks: []mark{{Kind: args.Kind}}}, nil
}

// growthRefusal says why a skill cannot grow now.
func (g *game) growthRefusal(p person, candidate growthCandidate) *domain.Refusal {
	switch {
	case p.growthResult(candidate.scenario, candidate.skill) != nil:
		return refuseFinally(ruleGrowthOnce, "growth.already", p.skill(candidate.skill).label())
	case candidate.scenario > g.Before.Campaign.LastFinished():
		return refuse(ruleGrowthOnce, "growth.too-early")
	}
	return nil
}

// Discloses gives the players the growth that a secret mark earned, since they must
// write it on their sheets. It implements domain.Discloser.
func (System) Discloses(e domain.Event) bool {
	return e.Retake != nil && e.Retake.Verb == domain.Verb(verbGrow)
}

// grow rolls a skill's growth, or takes a typed result.
func (g *game) grow(p person, args growArgs) error {
	candidate, err := p.findCandidate(args)
	if err != nil {
		return err
	}
	if err := g.Allow(g.growthRefusal(p, candidate)); err != nil {
		return err
	}

	s := p.skill(candidate.skill)
	before := p.writtenValue(s)
	best := bestMark(candidate.marks)
	growth := g.rules.growthFor(best.Kind)
	var gained gain
	if args.Typed == "" {
		gained = g.rollGrowth(p, s, growth)
	} else {
		gained, err = g.readTypedGain(args.Typed, before, growth.over, growth.rule)
	}
	if err != nil {
		return err
	}

	p.GrowthResults = append(p.GrowthResults, growthResult{
		Skill:    candidate.skill,
		Scenario: candidate.scenario,
		Kind:     best.Kind,
		Session:  g.Before.Campaign.Session.Number,
		Roll:     gained.checkRoll,
		From:     before,
		Gain:     gained.amount,
	})
	raised := p.raiseSkill(s, gained.amount, skillData{Scenario: candidate.scenario})
	line := domain.Event{
		Rule:    growth.rule,
		Head:    msg("growth.grows", p.Title(), s.label()),
		Detail:  text.Dots(msg("growth.earned-by", best.Kind.label()), gained.how),
		Effects: []domain.Effect{raised},
		Retake:  verbGrow.Retake(p, growArgs{Row: args.Row, Kind: best.Kind}),
	}
	if best.Secret {
		line.Audience = domain.Secret
	}
	g.Title = text.M("journal.of", p.Title(), raised.Msg())
	g.Report(p, line)

	defer g.Consequences()()
	g.checkMastery(p, p.ownSkill(candidate.skill), before)
	return nil
}

// gain is what a row of the Growth screen came to.
type gain struct {
	amount int
	// checkRoll is the D100, or 0 if there was none or its outcome was called.
	checkRoll int
	// how says what was rolled, or that the result was typed.
	how text.Msg
}

// rollGain rolls the dice of a gain.
func (g *game) rollGain(p person, rule domain.RuleID, label text.Msg, formula dice.Expr) gain {
	amount := g.RollDice(p, rule, label, formula)
	return gain{amount: amount, how: rulekit.MsgIf(formula.Count() > 0, text.M("journal.rolled", formula, amount))}
}

// rollGrowth rolls against the written skill, without the keeper's adjustments.
func (g *game) rollGrowth(p person, s skill, growth growthRule) gain {
	label := msg("growth.gain", s.label())
	if growth.noCheck {
		return g.rollGain(p, growth.rule, label, growth.over)
	}

	request := checkRequest{
		Ask:   p.Ask(growth.rule, msg("growth.check", s.label())),
		terms: p.writtenTerms(s),
		grade: gradeGrowthCheck,
	}
	request.Note = msg("growth.check-note", growth.under, growth.over)
	request.meaning = func(result domain.Checked) text.Msg {
		if result.Outcome.Succeeded() {
			return msg("growth.gains", growth.under)
		}
		return msg("growth.gains", growth.over)
	}
	result := g.askCheck(request)
	formula := growth.over
	verdict := "growth.over"
	if result.Outcome.Succeeded() {
		formula = growth.under
		verdict = "growth.under"
	}

	gained := g.rollGain(p, growth.rule, label, formula)
	gained.checkRoll = result.Roll
	gained.how = text.Dots(msg(verdict, numberOrDash(result.Roll), result.Terms.Total()), gained.how)
	return gained
}

// gradeGrowthCheck only tells a roll at or under the skill from one over it.
func gradeGrowthCheck(roll, chance int) domain.Outcome {
	if roll <= chance {
		return domain.Success
	}
	return domain.Failure
}

// readTypedGain reads a final value, or a gain after a plus sign. One that the dice
// could not give has to be forced.
func (g *game) readTypedGain(typed string, before int, formula dice.Expr, rule domain.RuleID) (gain, error) {
	amount, err := text.NumberIn(typed, -maxMoney, maxMoney)
	if err != nil {
		return gain{}, err
	}
	if !strings.HasPrefix(text.Narrow(typed), "+") {
		amount -= before
	}
	lowest := min(formula.Min(), 0)
	highest := formula.Max()
	if amount < lowest || amount > highest {
		err = g.Allow(refuse(rule, "growth.impossible", before+amount, before+lowest, before+highest))
	}
	return gain{amount: amount, how: msg("growth.typed")}, err
}

// masteryLevel is the value at which a growing skill restores SAN, once.
const masteryLevel = 90

// checkMastery gives p a row of SAN to roll, if a skill has just reached masteryLevel.
func (g *game) checkMastery(p person, s *skill, before int) {
	hasJustReached := before < masteryLevel && p.writtenValue(*s) >= masteryLevel
	if !hasJustReached || s.Mastered || p.Mindless || g.rules.noMastery {
		return
	}
	s.Mastered = true
	row := g.newAward(p, awardMastery)
	row.Skill = s.key()
	row.Dice = dice.D(2, 6)
	g.Log(p, ruleMastery, msg("growth.masters", p.Title(), s.label()), p.addAward(row))
}

// forgetGrowthBefore removes the finished rows of earlier scenarios. The ledger keeps them.
func (p person) forgetGrowthBefore(scenario int) {
	p.Marks = rulekit.Without(p.Marks, func(m mark) bool { return m.Scenario < scenario && !p.isOpen(m) })
	p.GrowthResults = rulekit.Without(p.GrowthResults, func(r growthResult) bool { return r.Scenario < scenario })
	p.Awards = rulekit.Without(p.Awards, func(a award) bool { return a.Scenario < scenario && !p.canClaim(a) })
}
