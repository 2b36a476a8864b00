package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// What can be done about a roll that has been made.
const (
	choiceKeep       = "keep"
	choiceReroll     = "reroll"
	choiceAddSL      = "add-level"
	choiceChooseRoll = "choose-roll"
)

// achieved reports whether a check did what it was for. In an opposed check, rival
// is the other side's result. Otherwise it is nil.
func (r checkResult) achieved(rival *checkResult) bool {
	if rival != nil {
		return r.beats(*rival)
	}
	return r.reachedNeededSL()
}

// offerPoints lets Fortune and Resilience be spent on a roll that has just been
// made, and returns the result as it then stands. rival is as in achieved.
func (g *game) offerPoints(result checkResult, rival *checkResult) checkResult {
	return g.offerPointsAfter(result, rival, !result.achieved(rival))
}

// offerPointsAfter is offerPoints for a caller who judges what counts as a setback.
func (g *game) offerPointsAfter(result checkResult, rival *checkResult, isSetback bool) checkResult {
	when := optionOfferPoints.In(g.rules.campaign)
	if when == offerAlways || (when == offerAfterSetbacks && isSetback) {
		g.FollowUp(func() { result = g.spendPointsOn(result, rival) })
	}
	return result
}

// spendPointsOn goes on asking until the roll is kept, or has achieved its aim.
func (g *game) spendPointsOn(result checkResult, rival *checkResult) checkResult {
	hasRerolled := false
	for {
		spent := result.spent
		how := g.askHowToSpend(result, rival, !result.succeeded() && !hasRerolled)
		switch how {
		case choiceKeep:
			return result
		case choiceChooseRoll:
			return g.chooseRoll(result, rival)
		case choiceReroll:
			result = g.reroll(result, rival)
			hasRerolled = true
		case choiceDarkDeal:
			g.gainCorruption(result.who, 1, msg("dark-deal"))
			result = g.reroll(result, rival)
			hasRerolled = true
		case choiceAddSL:
			result = result.withExtraSL(term(1, ruleFortune, "fortune"))
		}
		result.spent = spent
		if how != choiceDarkDeal {
			result.spent = slices.Concat(spent, result.who.changePool(keyFortune, -1))
		}
		if result.achieved(rival) {
			return result
		}
	}
}

// askHowToSpend asks nothing of someone with no points, who keeps the roll.
func (g *game) askHowToSpend(result checkResult, rival *checkResult, canReroll bool) string {
	p := result.who
	options := []domain.Option{choice(choiceKeep)}
	if fortune := p.Pools[keyFortune]; fortune > 0 {
		if canReroll {
			options = append(options, spendingChoice(choiceReroll, fortune))
		}
		options = append(options, spendingChoice(choiceAddSL, fortune))
	}
	if resilience := p.Pools[keyResilience]; resilience > 0 {
		options = append(options, spendingChoice(choiceChooseRoll, resilience))
	}
	options = append(options, result.darkDealOptions(len(options) > 1)...)
	if len(options) == 1 {
		return choiceKeep
	}

	ask := p.Ask(ruleFortune, msg("ask.spend", p.Title()))
	ask.Title = result.heading()
	ask.Note = result.describe()
	if result.title.IsZero() && rival == nil {
		// Where several are asked at once, nothing else says what the roll was.
		ask.Note = text.Join(" ", result.label, ask.Note)
	}
	if rival != nil {
		ask.Note = text.Dots(ask.Note, opposedResult{attacker: result, defender: *rival}.verdict())
	}
	return g.Choose(domain.Choice{Ask: ask, Options: options})
}

// spendingChoice is an option that uses up one of the points that are left.
func spendingChoice(id string, pointsLeft int) domain.Option {
	option := choice(id, pointsLeft)
	option.Spends = true
	return option
}

func (r checkResult) withExtraSL(extra domain.Term) checkResult {
	r.extraSL = append(slices.Clip(r.extraSL), extra)
	r.sl += extra.Amount
	return r
}

// repeatRequest returns the same check again, with the GM's modifiers to the first roll.
func (r checkResult) repeatRequest() checkRequest {
	request := r.checkRequest
	request.terms = r.Terms
	if r.succeeded() {
		request.extraSLOnSuccess = nil // they are in extraSL already
	}
	return request
}

func (g *game) reroll(result checkResult, rival *checkResult) checkResult {
	request := result.repeatRequest()
	request.dieLabel = msg("reroll-of", result.question().Label)
	if rival == nil {
		return g.askRoll(request, request.question())
	}
	return g.askRoll(request, request.questionAgainst(*rival))
}

// chooseRoll spends Resilience on a roll of the player's choosing, which wins an
// opposed check by at least 1 SL.
func (g *game) chooseRoll(result checkResult, rival *checkResult) checkResult {
	p := result.who
	roll := g.askNumber(result.repeatRequest().askAbout(ruleResilience, msg("ask.choose-roll")), 1, 100)
	chosen := result.repeatRequest().resultOfRoll(roll)
	if rival != nil && chosen.sl <= rival.sl {
		chosen = chosen.withExtraSL(term(rival.sl+1-chosen.sl, ruleResilience, "resilience"))
	}
	chosen.spent = slices.Concat(result.spent, p.usePoint(keyResilience))
	return chosen
}
