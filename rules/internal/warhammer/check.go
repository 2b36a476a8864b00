package warhammer

import (
	"cmp"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The difficulties that rules name.
const (
	difficultyAverage = 20
	difficultyHard    = -20
)

// A check's penalties add up to no more than maxPenalty, and its bonuses to no
// more than maxBonus.
const (
	maxPenalty = 30
	maxBonus   = 60
)

// Rolls up to alwaysSucceeds succeed, and rolls from alwaysFails fail, whatever the chance.
const (
	alwaysSucceeds = 5
	alwaysFails    = 96
)

const offBalancePenalty = -10

// checkRequest is a check that is about to be made.
type checkRequest struct {
	who  person
	rule domain.RuleID
	// label names the skill or the weapon. title, if set, says what the check is for.
	label, title text.Msg
	// skillTotal is the skill with no modifiers, which settles a tie.
	skillTotal int
	// terms explain the chance.
	terms domain.Terms
	// extraSL are added to any result, and extraSLOnSuccess only to a success.
	extraSL, extraSLOnSuccess domain.Terms
	// neededSL is what a success must reach to be of use.
	neededSL int
	// isSpecial, if set, picks the rolls that make a success a Critical and a
	// failure a fumble.
	isSpecial func(roll int, succeeded bool) bool
	// sizeLead is set in a contest of Strength, to the steps by which this side is larger.
	sizeLead int
	// sizeBonus is what a large target adds to a shot. One that needs it has +0 SL.
	sizeBonus int
	// isColdBlooded is set if a failed roll is reversed, where that makes it a success.
	isColdBlooded bool
	// givesLocation is set if the roll says where a blow lands.
	givesLocation bool
	// countsUnits is set if the units die has a meaning of its own.
	countsUnits bool
	// countsDistraction is set once any Distracting creature nearby is in the terms.
	countsDistraction bool
	// costs are effects that go on the check's line, whatever its result.
	costs []domain.Effect
	// dieLabel, if set, tells the roll apart from another with the same label.
	dieLabel text.Msg
}

// newCheck returns a check of one of p's skills or characteristics, with the
// penalties of p's conditions and armour.
func (p person) newCheck(rule domain.RuleID, skillKey string) checkRequest {
	s := p.skill(skillKey)
	total := p.skillTerms(s).Total()
	terms := domain.Terms{{Amount: total, Label: s.Name.Msg(), Rule: ruleTest}}
	terms = terms.With(p.conditionPenalty(s))
	if penalty := p.armourPenalty(s); penalty > 0 {
		terms = append(terms, term(-penalty, ruleArmour, "armour"))
	}
	terms = p.withPowers(p.withInjuries(terms, s), s)
	terms = p.withMutatedCheck(p.withSymptoms(terms, s), s)
	return checkRequest{
		who:              p,
		rule:             rule,
		label:            s.Name.Msg(),
		skillTotal:       total,
		terms:            terms,
		extraSL:          p.traitSL(s),
		isColdBlooded:    s.Stat == statWP && p.hasTrait(traitColdBlooded),
		extraSLOnSuccess: p.talentSL(skillKey),
	}.withTalentsOfRule(skillKey)
}

// withModifiers adds all the check's circumstances, within maxPenalty and maxBonus.
func (r checkRequest) withModifiers(modifiers ...domain.Term) checkRequest {
	penalties, bonuses := 0, 0
	for _, modifier := range modifiers {
		r.terms = r.terms.With(modifier)
		if modifier.Amount < 0 {
			penalties -= modifier.Amount
		} else {
			bonuses += modifier.Amount
		}
	}
	excessPenalty := max(penalties-maxPenalty, 0)
	excessBonus := max(bonuses-maxBonus, 0)
	if excessPenalty != excessBonus {
		r.terms = r.terms.With(term(excessPenalty-excessBonus, ruleModifiers, "limit"))
	}
	return r
}

func (r checkRequest) withDifficulty(modifier int) checkRequest {
	return r.withModifiers(term(modifier, ruleModifiers, "difficulty"))
}

func (r checkRequest) withAdvantage() checkRequest {
	r.terms = r.terms.With(term(bonusPerAdvantage*r.who.advantage(), ruleAdvantage, "advantage"))
	return r
}

// asAction returns the check as the turn's action, which a fumble may have spoiled.
func (r checkRequest) asAction() checkRequest {
	if r.who.has(offBalance) {
		r.terms = r.terms.With(offBalance.term(offBalancePenalty, ruleFumble))
	}
	return r
}

// against says what the check resists, in its title and in the label that a panel of several rolls shows.
func (r checkRequest) against(threat text.Msg) checkRequest {
	r.title = msg("against-condition", r.heading(), threat)
	r.dieLabel = msg("against-condition", r.label, threat)
	return r
}

// heading returns the check's title, or else "Hans, Athletics".
func (r checkRequest) heading() text.Msg {
	if r.title.IsZero() {
		return r.who.Ask(r.rule, r.label).Title
	}
	return r.title
}

// askAbout heads a further question about the check, and gives its chance.
func (r checkRequest) askAbout(rule domain.RuleID, label text.Msg) domain.Ask {
	ask := r.who.Ask(rule, label)
	ask.Title = r.heading()
	ask.Note = text.Join(" ", r.label, msg("chance", r.terms.Total()))
	return ask
}

func isDouble(roll int) bool { return roll%11 == 0 || roll == 100 }

// onDoubles is the usual isSpecial of a check that can be a Critical or a fumble.
func onDoubles(roll int, _ bool) bool { return isDouble(roll) }

// unitsDie returns a roll's last digit, where 0 counts as 10.
func unitsDie(roll int) int { return cmp.Or(roll%10, 10) }

func (r *checkRequest) outcome(roll, chance int) domain.Outcome {
	succeeded := roll <= alwaysSucceeds || (roll <= chance && roll < alwaysFails)
	isSpecial := r.isSpecial != nil && r.isSpecial(roll, succeeded)
	switch {
	case succeeded && isSpecial:
		return domain.Critical
	case succeeded:
		return domain.Success
	case isSpecial:
		return domain.Fumble
	}
	return domain.Failure
}

// successLevels returns the tens of the chance less the tens of the roll.
func successLevels(roll, chance int) int {
	sl := max(chance, 0)/10 - roll/10
	switch {
	case roll <= alwaysSucceeds:
		return max(sl, 1)
	case roll >= alwaysFails:
		return min(sl, -1)
	}
	return sl
}

// degree tells apart the rolls of one outcome that have different results.
func (r *checkRequest) degree(roll int) int {
	if r.givesLocation || r.countsUnits {
		return roll // both digits count, for the location and for qualities
	}
	return successLevels(roll, r.terms.Total())
}

// question returns the check as the table is asked for it.
func (r checkRequest) question() domain.Check {
	ask := r.who.Ask(r.rule, r.label)
	ask.Title = r.heading()
	if !r.dieLabel.IsZero() {
		ask.Label = r.dieLabel
	}
	question := rulekit.Percentile(ask, r.terms, r.outcome)
	question.Degree = r.degree
	question.Meaning = func(checked domain.Checked) text.Msg { return r.resultOf(checked).verdict() }
	return question
}

// maxCalledSL limits the SL of an outcome that the GM calls without a roll.
const maxCalledSL = 20

// askRoll asks a request's question. If the GM calls the outcome instead of
// giving a roll, it asks for the SL too.
func (g *game) askRoll(request checkRequest, question domain.Check) checkResult {
	checked := g.Check(question)
	if checked.Roll > 0 {
		return request.resultOf(checked).inColdBlood()
	}
	if checked.Outcome.Succeeded() {
		over := g.askNumber(request.askAbout(ruleTest, msg("ask.levels-over")), 0, maxCalledSL)
		return request.resultWithSL(checked, over)
	}
	under := g.askNumber(request.askAbout(ruleTest, msg("ask.levels-under")), 0, maxCalledSL)
	return request.resultWithSL(checked, -under)
}

// makeCheck asks for the roll, and lets points be spent on it.
func (g *game) makeCheck(request checkRequest) checkResult {
	if !g.isAfterFight && g.Before.Fight() != nil {
		request = g.fight().withDistraction(request, false)
	}
	return g.offerPoints(g.askRoll(request, request.question()), nil)
}

// checkResult is a check that has been made.
type checkResult struct {
	checkRequest
	domain.Checked
	sl int
	// spent are the points that went into it.
	spent []domain.Effect
}

func (r checkRequest) resultOf(checked domain.Checked) checkResult {
	chance := checked.Terms.Total()
	if checked.Outcome.Succeeded() && checked.Roll > max(chance-r.sizeBonus, alwaysSucceeds) {
		return r.resultWithSL(checked, 0)
	}
	return r.resultWithSL(checked, successLevels(checked.Roll, chance))
}

// resultOfRoll returns the result of a roll that a rule gives, without asking.
func (r checkRequest) resultOfRoll(roll int) checkResult {
	return r.resultOf(r.question().Rolled(roll))
}

// resultWithSL adds the extra SL to those of the roll.
func (r checkRequest) resultWithSL(checked domain.Checked, sl int) checkResult {
	if checked.Outcome.Succeeded() {
		r.extraSL = slices.Concat(r.extraSL, r.extraSLOnSuccess)
	}
	return checkResult{checkRequest: r, Checked: checked, sl: r.extraSL.Apply(sl)}
}

func (r checkResult) succeeded() bool { return r.Outcome.Succeeded() }

func (r checkResult) isCritical() bool { return r.Outcome == domain.Critical }

func (r checkResult) isFumble() bool { return r.Outcome == domain.Fumble }

// wasCalled reports whether the outcome was given without a roll, so that it has no digits.
func (r checkResult) wasCalled() bool { return r.Roll == 0 }

func (r checkResult) isEvenRoll() bool { return !r.wasCalled() && r.Roll%2 == 0 }

// reachedNeededSL reports whether the check succeeded well enough to be of use.
func (r checkResult) reachedNeededSL() bool { return r.succeeded() && r.sl >= r.neededSL }

// signed writes a number with a plus or a typographic minus.
func signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

// signedSL tells a failure's −0 from a success's +0.
func (r checkResult) signedSL() string {
	if r.sl == 0 && !r.succeeded() {
		return "−0"
	}
	return signed(r.sl)
}

// verdict is "Success +2 SL".
func (r checkResult) verdict() text.Msg {
	return text.Join(" ", r.Outcome.Msg(), msg("sl", r.signedSL()))
}

// describe is "34 against 55, Success +2 SL", followed by any extra SL.
func (r checkResult) describe() text.Msg {
	parts := []text.Msg{r.Msg(), msg("sl", r.signedSL())}
	for _, extra := range r.extraSL {
		if extra.Amount != 0 {
			parts = append(parts, msg("shift", signed(extra.Amount), extra.Label))
		}
	}
	return text.Join(" ", parts...)
}

// rolled returns the result as a journal line stores it.
func (r checkResult) rolled() *domain.Rolled {
	rolled := r.Result()
	rolled.SL = new(r.sl)
	if r.givesLocation && r.succeeded() && !r.wasCalled() {
		rolled.Location = locationHitBy(r.Roll).id
	}
	return rolled
}

// event returns the check's journal line, with what came of it.
func (r checkResult) event(effects ...domain.Effect) domain.Event {
	return r.eventHeaded(r.heading(), effects...)
}

// eventHeaded is event under another heading than the question's.
func (r checkResult) eventHeaded(heading text.Msg, effects ...domain.Effect) domain.Event {
	return domain.Event{
		Rule:    r.rule,
		Head:    text.M("journal.rolled", heading, r.describe()),
		Terms:   r.Terms,
		Rolled:  r.rolled(),
		Effects: slices.Concat(r.costs, r.spent, effects),
	}
}
