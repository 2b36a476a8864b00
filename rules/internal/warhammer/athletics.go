package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// checkDistance spends the action on an Average check, and journals how far it takes p.
func (g *game) checkDistance(
	p person,
	rule domain.RuleID,
	skillKey string,
	retake *domain.Command,
	describeDistance func(checkResult) text.Msg,
) error {
	return g.takeAction(p, nil, func() {
		result := g.makeCheck(p.newCheck(rule, skillKey).withDifficulty(difficultyAverage).asAction())
		e := result.event()
		e.Detail = describeDistance(result)
		e.Retake = retake
		g.Report(p, e)
	})
}

const verbClimb rulekit.Verb[noArgs] = "warhammer:climb"

// climb takes p up Movement in yards, and a yard more for each SL of a success.
func (g *game) climb(p person, args noArgs) error {
	return g.checkDistance(p, ruleClimb, skillClimb, verbClimb.Retake(p, args), func(result checkResult) text.Msg {
		if !result.succeeded() {
			return msg("climbs", p.movement())
		}
		return msg("climbs", p.movement()+result.sl)
	})
}

const verbLeap rulekit.Verb[noArgs] = "warhammer:leap"

// leap takes p Movement + SL feet, or six inches further at +0 SL.
func (g *game) leap(p person, args noArgs) error {
	return g.checkDistance(p, ruleLeap, skillAthletics, verbLeap.Retake(p, args), func(result checkResult) text.Msg {
		if result.succeeded() && result.sl == 0 {
			return msg("leaps-and-a-half", p.movement())
		}
		return msg("leaps", max(p.movement()+result.sl, 0))
	})
}

const verbFall rulekit.Verb[fallArgs] = "warhammer:fall"

type fallArgs struct {
	Yards        int  `from:"value" ask:"yards" range:"1..1000" required:"true"`
	IsDeliberate bool `input:"deliberate" ask:"deliberate"`
}

const fallDamagePerYard = 3

// fall does 1D10 and 3 a yard, less TB but not AP. Someone who drops on purpose
// makes an Athletics check, and falls a yard less for each SL.
func (g *game) fall(p person, args fallArgs) error {
	yards := args.Yards
	heading := msg("falls", yards, p.Title())
	e := domain.Event{Rule: ruleFall, Head: heading}
	if args.IsDeliberate || p.hasTalent(talentCatfall) {
		result := g.makeCheck(p.newCheck(ruleFall, skillAthletics).withDifficulty(difficultyAverage))
		e = result.eventHeaded(heading)
		yards -= max(result.sl, 0)
	}
	e.Retake = verbFall.Retake(p, args)
	g.Report(p, e)
	if yards <= 0 {
		return nil
	}

	defer g.Consequences()()
	cause := msg("action.fall")
	terms := domain.Terms{
		g.rollD10Term(p, ruleFall, cause),
		term(fallDamagePerYard*yards, ruleFall, "yards", yards),
	}
	terms = withMinimum(p.afterProtection(terms, 0), 0)
	g.applyDamage(p, damage{rule: ruleFall, cause: cause, terms: terms, location: &body, kinds: power.Normal})
	return nil
}
