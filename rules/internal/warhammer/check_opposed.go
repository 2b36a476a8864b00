package warhammer

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// compareResults is positive if a beats b: by size in a contest of Strength, then by
// SL, then +0 over −0, then by the unmodified skill. It is 0 for a stalemate.
func compareResults(a, b checkResult) int {
	if a.sizeLead != 0 && a.overpowers(b) != b.overpowers(a) {
		return falseFirst(a.overpowers(b), b.overpowers(a))
	}
	return cmp.Or(a.sl-b.sl, falseFirst(a.succeeded(), b.succeeded()), a.skillTotal-b.skillTotal)
}

func (r checkResult) beats(other checkResult) bool { return compareResults(r, other) > 0 }

// opposedResult is an opposed check that has been made. The attacker is whoever began it.
type opposedResult struct{ attacker, defender checkResult }

func (o opposedResult) attackerWon() bool { return o.attacker.beats(o.defender) }

func (o opposedResult) defenderWon() bool { return o.defender.beats(o.attacker) }

func (o opposedResult) isStalemate() bool { return compareResults(o.attacker, o.defender) == 0 }

// winnerAndLoser counts the defender as the winner of a stalemate.
func (o opposedResult) winnerAndLoser() (winner, loser checkResult) {
	if o.attackerWon() {
		return o.attacker, o.defender
	}
	return o.defender, o.attacker
}

// netSL returns the SL by which the winner won.
func (o opposedResult) netSL() int {
	winner, loser := o.winnerAndLoser()
	return max(winner.sl-loser.sl, 0)
}

func (o opposedResult) verdict() text.Msg {
	if o.isStalemate() {
		return msg("stalemate")
	}
	winner, _ := o.winnerAndLoser()
	return msg("wins-by", winner.who.Title(), o.netSL())
}

// verdictWithLocation also says where the winner's blow lands, if it is one.
func (o opposedResult) verdictWithLocation() text.Msg {
	winner, _ := o.winnerAndLoser()
	if o.isStalemate() || !winner.givesLocation || winner.wasCalled() {
		return o.verdict()
	}
	return text.Dots(o.verdict(), locationHitBy(winner.Roll).name())
}

// questionBeside returns r's question, shown beside a rival who has yet to roll.
func (r checkRequest) questionBeside(rival checkRequest) domain.Check {
	question := r.question()
	question.Rival = &domain.Rival{Who: rival.who.ID, Label: rival.label, Terms: rival.terms}
	return question
}

// questionAgainst returns r's question, shown beside the roll that it has to beat.
func (r checkRequest) questionAgainst(rival checkResult) domain.Check {
	question := r.question()
	question.Rival = new(r.describeRival(rival))
	return question
}

func (r checkRequest) describeRival(rival checkResult) domain.Rival {
	return domain.Rival{
		Who:    rival.who.ID,
		Label:  rival.label,
		Terms:  rival.Terms,
		Roll:   rival.Roll,
		Result: rival.verdict(),
		Upshot: func(checked domain.Checked) text.Msg {
			return opposedResult{attacker: r.resultOf(checked), defender: rival}.verdictWithLocation()
		},
	}
}

// makeCheckAgainst is makeCheck for a check that has to beat a roll already made.
func (g *game) makeCheckAgainst(request checkRequest, rival checkResult) checkResult {
	return g.offerPoints(g.askRoll(request, request.questionAgainst(rival)), &rival)
}

// makeOpposedCheck asks for both rolls, and lets points be spent on them. Whoever
// is behind decides first, and the other then knows where they stand.
func (g *game) makeOpposedCheck(title text.Msg, attacker, defender checkRequest) opposedResult {
	attacker.title = title
	defender.title = title
	if reflect.DeepEqual(attacker.label, defender.label) {
		attacker.dieLabel = msg("whose", attacker.who.Title(), attacker.label)
		defender.dieLabel = msg("whose", defender.who.Title(), defender.label)
	}
	opposed := g.askBothRolls(attacker, defender)

	behind, ahead := &opposed.attacker, &opposed.defender
	if opposed.attackerWon() {
		behind, ahead = ahead, behind
	}
	*behind = g.offerPoints(*behind, ahead)
	*ahead = g.offerPoints(*ahead, behind)
	return opposed
}

// askBothRolls has the program's dice rolled first, so that whoever types a roll
// sees what it has to beat. Two typed rolls can come in either order.
func (g *game) askBothRolls(attacker, defender checkRequest) opposedResult {
	var opposed opposedResult
	attackerQuestion := attacker.questionBeside(defender)
	defenderQuestion := defender.questionBeside(attacker)
	// A defender's Critical or fumble comes after the first blow.
	defenderQuestion.CountsAs = plainOutcome
	// The other side's question may be open already, so its Rival is changed in place.
	askAttacker := func() {
		opposed.attacker = g.askRoll(attacker, attackerQuestion)
		defenderQuestion.Degree = defender.degreeAmong(func(r checkResult) bool { return opposed.attacker.beats(r) })
		g.Narrate(func() { *defenderQuestion.Rival = defender.describeRival(opposed.attacker) })
	}
	askDefender := func() {
		opposed.defender = g.askRoll(defender, defenderQuestion)
		attackerQuestion.Degree = attacker.degreeAmong(func(r checkResult) bool { return r.beats(opposed.defender) })
		g.Narrate(func() { *attackerQuestion.Rival = attacker.describeRival(opposed.defender) })
	}

	attackerTypes := attacker.who.Rolls() == domain.AtTable
	defenderTypes := defender.who.Rolls() == domain.AtTable
	switch {
	case attackerTypes && defenderTypes && attacker.who.ID != defender.who.ID:
		g.Each([]domain.ID{attacker.who.ID, defender.who.ID}, func(id domain.ID) {
			if id == attacker.who.ID {
				askAttacker()
			} else {
				askDefender()
			}
		})
	case attackerTypes:
		askDefender()
		askAttacker()
	default:
		askAttacker()
		askDefender()
	}
	return opposed
}

// degreeAmong is degree for the second roll of an opposed check. The odds need not
// tell apart the rolls with which the attacker does not win, since no blow lands.
func (r *checkRequest) degreeAmong(attackerWins func(checkResult) bool) func(roll int) int {
	return func(roll int) int {
		checked := domain.Checked{Outcome: r.outcome(roll, r.terms.Total()), Roll: roll, Terms: r.terms}
		if !attackerWins(r.resultOf(checked)) {
			return math.MinInt
		}
		return r.degree(roll)
	}
}

// plainOutcome returns Success for a Critical too, and Failure for a fumble.
func plainOutcome(outcome domain.Outcome) domain.Outcome {
	if outcome.Succeeded() {
		return domain.Success
	}
	return domain.Failure
}

// reportOpposed journals an opposed check. The players see it if one of them is in it.
func (g *game) reportOpposed(opposed opposedResult, retake *domain.Command, effects ...domain.Effect) {
	attacker, defender := opposed.attacker, opposed.defender
	describeSide := func(r checkResult) text.Msg { return text.Join(" ", r.who.Title(), r.describe()) }
	spent := slices.Concat(attacker.who.withName(attacker.spent), defender.who.withName(defender.spent))
	e := domain.Event{
		Rule:    attacker.rule,
		Head:    text.M("journal.rolled", attacker.title, opposed.verdict()),
		Detail:  text.Dots(describeSide(attacker), describeSide(defender)),
		Terms:   attacker.Terms,
		Rolled:  attacker.rolled(),
		Opposed: &domain.Opposed{Who: defender.who.ID, Rolled: *defender.rolled()},
		Effects: slices.Concat(attacker.costs, spent, effects),
		Retake:  retake,
	}
	if !opposed.isStalemate() {
		winner, _ := opposed.winnerAndLoser()
		e.Opposed.Winner = winner.who.ID
	}
	if defender.who.IsPlayer() {
		e.Audience = domain.Everyone
	}
	g.Report(attacker.who, e)
}
