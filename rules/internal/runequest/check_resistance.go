package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// resistanceCheck is a roll on the resistance table: 50 + 5 × (active − passive).
func (p person) resistanceCheck(label text.Msg, active, passive int) checkRequest {
	terms := termsOf(
		domain.Term{Amount: 50, Rule: ruleResistance},
		term(5*(active-passive), ruleResistance, "against", active, passive),
	)
	return checkRequest{Ask: p.Ask(ruleResistance, label), terms: terms}
}

// statOrMP returns the characteristic with that key, or else p's present MP.
func (p person) statOrMP(key string) int {
	if isStat(key) {
		return p.stat(stat(key))
	}
	return p.pool(keyMP)
}

type resistArgs struct {
	// Active is a characteristic or MP.
	Active  string `input:"active" ask:"active"`
	Passive *int   `from:"value"   ask:"passive" range:"0..9999"`
}

const verbResist rulekit.Verb[resistArgs] = "runequest:resist"

func (g *game) resist(p person, args resistArgs) error {
	if args.Passive == nil {
		return text.Fail("input.not-a-number", "")
	}
	check := p.resistanceCheck(msg("resists-with", args.Active), p.statOrMP(args.Active), *args.Passive)
	check.retake = verbResist.Retake(p, args)
	g.rollCheck(p, check)
	return nil
}

// achievementValue returns a characteristic, raised or lowered by a D100.
func achievementValue(characteristic, roll int) int {
	switch {
	case roll == 1:
		return characteristic + 99
	case roll <= sureSuccess:
		return characteristic + 19
	case roll == 100:
		return characteristic - 99
	case roll >= sureFailure:
		return characteristic - 19
	}
	return characteristic + 10 - rulekit.DivUp(roll, 5)
}

// achievementRequest is an achievement value to be rolled.
type achievementRequest struct {
	label          text.Msg
	characteristic int
	// difficulty is 0 if there is none.
	difficulty int
	retake     *domain.Command
}

// rollAchievement returns p's achievement value. Its line gives the margin over the
// difficulty, also in steps of 10.
func (g *game) rollAchievement(p person, request achievementRequest) int {
	ask := p.Ask(ruleAchievement, msg("achievement-of", request.label))
	roll := rulekit.Roll(g, ask, dice.D(1, 100))
	value := achievementValue(request.characteristic, roll)

	event := domain.Event{
		Rule:   ruleAchievement,
		Head:   msg("achieved", ask.Title, value, roll),
		Rolled: &domain.Rolled{Total: &value},
		Retake: request.retake,
	}
	if request.difficulty > 0 {
		margin := value - request.difficulty
		event.Rolled.Target = &request.difficulty
		if margin >= 0 {
			event.Rolled.Outcome = domain.Success
			event.Detail = msg("beats", request.difficulty, margin, margin/10)
		} else {
			event.Rolled.Outcome = domain.Failure
			event.Detail = msg("falls-short", request.difficulty, -margin, -margin/10)
		}
	}
	g.Report(p, event)
	return value
}

type achieveArgs struct {
	// Active is a characteristic or MP.
	Active     string `input:"active" ask:"active"`
	Difficulty int    `from:"value"   ask:"difficulty" range:"0..9999"`
}

const verbAchieve rulekit.Verb[achieveArgs] = "runequest:achieve"

func (g *game) achieve(p person, args achieveArgs) error {
	g.rollAchievement(p, achievementRequest{
		label:          text.Of(args.Active),
		characteristic: p.statOrMP(args.Active),
		difficulty:     args.Difficulty,
		retake:         verbAchieve.Retake(p, args),
	})
	return nil
}
