package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

type condition string

// The rulebook's twelve conditions.
const (
	ablaze      condition = "ablaze"
	bleeding    condition = "bleeding"
	blinded     condition = "blinded"
	broken      condition = "broken"
	deafened    condition = "deafened"
	entangled   condition = "entangled"
	fatigued    condition = "fatigued"
	poisoned    condition = "poisoned"
	prone       condition = "prone"
	stunned     condition = "stunned"
	surprised   condition = "surprised"
	unconscious condition = "unconscious"
)

// The other states that are shown like conditions. None of them stacks.
const (
	dead         condition = "dead"
	sparedByFate condition = "spared"
	fled         condition = possession.Fled
	surrendered  condition = possession.Surrendered

	// These come of fumbles.
	offBalance  condition = "off-balance"
	losesMove   condition = "stumbling"
	losesAction condition = "floundering"
	actsLast    condition = "lagging"

	// losesTurn is for a creature that is too Stupid or too Hungry to act or move.
	losesTurn condition = "idle"

	// These take an action.
	aiming      condition = "aiming"
	onDefensive condition = "guarding"

	// These cost Resolve.
	ignoringPsychology condition = "fearless"
	ignoringInjuries   condition = "unflinching"

	// These are psychology. The last three are Hatred, Animosity and Prejudice that were not resisted.
	afraid    condition = "afraid"
	frenzied  condition = "frenzied"
	hating    condition = "hating"
	hostile   condition = "hostile"
	insulting condition = "insulting"

	// These come of Critical Wounds, miscasts and wrath.
	slowed   condition = "slowed"
	silenced condition = "silenced"
	forsaken condition = "forsaken"

	flying  condition = "flying"
	mounted condition = "mounted"
	// treated has had this encounter's use of the Heal skill.
	treated condition = "treated"
)

var (
	rulebookConditions = []condition{
		ablaze, bleeding, blinded, broken, deafened, entangled,
		fatigued, poisoned, prone, stunned, surprised, unconscious,
	}
	// untilNextTurn end with the next turn that their owner takes.
	untilNextTurn = []condition{offBalance, losesMove, losesAction, losesTurn, aiming, onDefensive, dualWielding}

	psychologyConditions = []condition{afraid, frenzied, hating, hostile, insulting}
	// allConditions are in the order in which they are shown.
	allConditions = slices.Concat(
		[]condition{dead, sparedByFate, fled, surrendered},
		rulebookConditions,
		psychologyConditions,
		untilNextTurn,
		[]condition{actsLast, flying, mounted, ignoringPsychology, ignoringInjuries, treated},
		[]condition{slowed, silenced, forsaken},
	)
)

func (c condition) name() text.Msg { return msg("condition." + string(c)) }

// nameWithStacks is "Bleeding 2", or the name alone for one.
func (c condition) nameWithStacks(stacks int) text.Msg {
	if stacks == 1 {
		return c.name()
	}
	return text.Join(" ", c.name(), text.Of(stacks))
}

func (c condition) term(amount int, rule domain.RuleID) domain.Term {
	return domain.Term{Amount: amount, Label: c.name(), Rule: rule}
}

func (c condition) isInRulebook() bool { return slices.Contains(rulebookConditions, c) }

func (c condition) canStack() bool {
	return c.isInRulebook() && c != prone && c != surprised && c != unconscious
}

// conditionOptions lists the rulebook's conditions, and then some others.
func conditionOptions(others ...condition) []domain.Option {
	return rulekit.LabelledOptions(messages, "condition.", slices.Concat(rulebookConditions, others)...)
}

// stacks returns how many of a condition the character has.
func (s *sheet) stacks(c condition) int { return s.Conditions[string(c)] }

func (s *sheet) has(c condition) bool { return s.stacks(c) > 0 }

// isGone reports whether the character has died, fled, or left the scene by Fate.
func (s *sheet) isGone() bool { return s.has(dead) || s.has(sparedByFate) || s.has(fled) }

// isOut reports whether the character is gone, Unconscious or has surrendered.
func (s *sheet) isOut() bool { return s.isGone() || s.has(unconscious) || s.has(surrendered) }

// mustFlee reports whether the character is Broken, and does not ignore psychology.
func (s *sheet) mustFlee() bool { return s.has(broken) && !s.ignoresPsychology() }

// addCondition gives p some stacks of a condition. One from the rulebook costs all
// Advantage, as does leaving the scene.
func (p person) addCondition(c condition, stacks int) []domain.Effect {
	if stacks <= 0 || c == broken && p.ignoresPsychology() {
		return nil
	}
	total := min(p.stacks(c)+stacks, highestStacks(p, string(c)))
	effects := p.changeStacks(c, c.nameWithStacks(total), stacks)
	if anyShown(effects) && (c.isInRulebook() || c == dead || c == sparedByFate) {
		effects = append(effects, p.loseAllAdvantage()...)
	}
	return append(effects, p.endStatesOn(c)...)
}

// removeCondition takes away up to so many stacks, with no after-effects.
func (p person) removeCondition(c condition, stacks int) []domain.Effect {
	left := p.stacks(c) - stacks
	if left > 0 {
		return p.changeStacks(c, c.nameWithStacks(left), -stacks)
	}
	return slices.Concat(
		p.changeStacks(c, msg("no-longer", c.name()), -stacks),
		p.resetRounds(string(c)),
		p.setConditionStrength(c, 0),
	)
}

// endConditions takes away all the stacks of each, with no after-effects.
func (p person) endConditions(conditions ...condition) []domain.Effect {
	var effects []domain.Effect
	for _, c := range rulekit.Filter(conditions, p.has) {
		effects = append(effects, p.removeCondition(c, wholeCount)...)
	}
	return effects
}

// changeStacks shows no numbers, since the label gives the stacks.
func (p person) changeStacks(c condition, label text.Msg, amount int) []domain.Effect {
	return withNumbers(p.changeCount(conditionEffect, string(c), label, amount), 0, 0)
}

// recoverFrom is removeCondition followed by what the last stack leaves behind. Held
// stacks stay.
func (p person) recoverFrom(c condition, stacks int) []domain.Effect {
	if !p.canShakeOff(c) {
		return nil
	}
	effects := p.removeCondition(c, p.withoutHeld(c, stacks))
	if p.has(c) {
		return effects
	}
	switch {
	case c == unconscious:
		effects = append(effects, p.resetRounds(keyWounds)...)
		effects = append(effects, p.addCondition(prone, 1)...)
		return append(effects, p.addCondition(fatigued, 1)...)
	case c == bleeding, c == broken, c == poisoned, c == stunned && !p.has(fatigued):
		return append(effects, p.addCondition(fatigued, 1)...)
	}
	return effects
}

// conditionPenalties say what each stack of a condition takes off a check.
var conditionPenalties = []struct {
	condition condition
	perStack  int
	// uses is what a skill must rely on to be hindered. If it is empty, all are.
	uses string
}{
	{fatigued, 10, ""},
	{poisoned, 10, ""},
	{stunned, 10, ""},
	{broken, 10, ""},
	{blinded, 10, usesSight},
	{deafened, 10, usesHearing},
	{entangled, 10, usesMovement},
	{prone, 20, usesMovement},
}

// conditionPenalty returns the worst penalty that p's conditions put on a skill.
// The others do not count.
func (p person) conditionPenalty(s skill) domain.Term {
	isFleeingOrHiding := s.ID == skillAthletics || s.group() == skillStealth
	var worst domain.Term
	for _, penalty := range conditionPenalties {
		if penalty.uses != "" && !s.Uses.has(penalty.uses) {
			continue
		}
		if penalty.condition == broken && (isFleeingOrHiding || p.ignoresPsychology()) {
			continue
		}
		amount := -penalty.perStack * p.stacksWithMalaise(penalty.condition)
		if amount < worst.Amount {
			worst = penalty.condition.term(amount, ruleConditions)
		}
	}
	return worst
}

// conditionRefusal refuses on account of the first of these conditions that p has.
func (p person) conditionRefusal(conditions ...condition) *domain.Refusal {
	for _, c := range conditions {
		if p.has(c) {
			return refuse(ruleConditions, "hindered", p.Title(), c.name())
		}
	}
	return nil
}

const verbGiveCondition rulekit.Verb[giveConditionArgs] = "warhammer:afflict"

type giveConditionArgs struct {
	Condition condition `from:"value" ask:"condition"`
	// Stacks is 1 if it is not given.
	Stacks *int `input:"count" ask:"count" range:"1..20"`
}

func (g *game) giveCondition(p person, args giveConditionArgs) error {
	if !slices.Contains(allConditions, args.Condition) {
		return text.Fail("input.unknown-item", string(args.Condition))
	}
	stacks := 1
	if args.Stacks != nil {
		stacks = *args.Stacks
	}
	g.Log(p, ruleConditions, p.Title(), p.addCondition(args.Condition, stacks)...)
	return nil
}

const verbDismissCondition rulekit.Verb[conditionArgs] = "warhammer:lift"

// conditionArgs are the arguments of a verb that is about one condition.
type conditionArgs struct {
	Condition condition `from:"item"`
}

// dismissCondition removes a stack at the GM's word, so it leaves no fatigue behind.
func (g *game) dismissCondition(p person, args conditionArgs) error {
	if !p.has(args.Condition) {
		return fail("not-afflicted", p.Title())
	}
	g.Log(p, ruleConditions, p.Title(), p.removeCondition(args.Condition, 1)...)
	return nil
}

// checkToClear makes a check whose success removes 1 + SL stacks of the
// sufferer's condition.
func (g *game) checkToClear(request checkRequest, sufferer person, c condition) {
	request.title = msg("against-condition", request.heading(), c.name())
	result := g.makeClearingCheck(request, sufferer, c)
	var effects []domain.Effect
	if result.succeeded() {
		effects = sufferer.recoverFrom(c, 1+max(result.sl, 0))
	}
	g.Report(sufferer, result.event(effects...))
}

const verbEscapeCondition rulekit.Verb[escapeArgs] = "warhammer:shake-off"

type escapeArgs struct {
	// Condition is Ablaze or Entangled.
	Condition     condition `from:"item"`
	BondsStrength int       `input:"strength" ask:"strength" range:"0..9999"`
}

const defaultBondsStrength = 30

// escapeCondition spends the action on putting out flames or breaking bonds.
func (g *game) escapeCondition(p person, args escapeArgs) error {
	return g.takeAction(p, nil, func() {
		if args.Condition == ablaze {
			g.smotherFlames(p)
		} else {
			g.breakBonds(p, args.BondsStrength)
		}
	})
}

func (g *game) smotherFlames(p person) {
	g.checkToClear(p.newCheck(ruleConditions, skillAthletics).asAction(), p, ablaze)
}

// breakBonds opposes p's Strength with that of the bonds.
func (g *game) breakBonds(p person, strength int) {
	request := checkRequest{
		rule:       ruleConditions,
		label:      msg("bonds"),
		skillTotal: strength,
		terms:      domain.Terms{{Amount: strength}},
	}
	bonds := g.askRoll(request, request.question())
	result := g.makeCheck(p.newCheck(ruleConditions, statS).asAction())

	e := result.event()
	e.Detail = text.Join(" ", bonds.label, bonds.describe())
	if result.beats(bonds) {
		e.Effects = append(e.Effects, p.recoverFrom(entangled, 1+result.sl-bonds.sl)...)
	}
	g.Report(p, e)
}
