package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

type delayArgs struct {
	Rank int `from:"value" ask:"rank" required:"true"`
}

const verbDelay rulekit.Verb[delayArgs] = "runequest:delay"

// delay holds p's next action until a later strike rank.
func (g *game) delay(f fight, p person, args delayArgs) error {
	state := f.fighter(p)
	delayed := state.nextAction()
	if delayed == nil {
		return messages.Fail("nothing-declared", p.Title())
	}
	earliest := rulekit.Clamp(f.effectiveRank(p, delayed), f.rank(), ranksPerRound)
	if err := checkRange(args.Rank, earliest, ranksPerRound); err != nil {
		return err
	}
	if delayed.Kind == actionCast {
		if err := g.Allow(messages.Refuse(ruleCastTime, "bar.no-delay")); err != nil {
			return err
		}
	}

	ranksLater := max(args.Rank-delayed.Rank, 0)
	delayed.Rank = args.Rank
	delayed.SIZRanks = 0
	g.Log(p, ruleDelay, f.describeDeclaration(p, *delayed))

	g.keepGapsAfter(f, p, delayed, ranksLater)
	return nil
}

// putOff keeps one of p's actions from coming before a strike rank. If the round is over by
// then, only a spell is kept.
func (g *game) putOff(f fight, p person, action *plannedAction, earliest int, rule domain.RuleID) {
	if earliest > ranksPerRound && action.Kind != actionCast {
		g.abandon(f, p, action, rule)
		return
	}
	ranksLater := action.notBefore(earliest)
	g.Log(p, rule, f.describeDeclaration(p, *action))
	g.keepGapsAfter(f, p, action, ranksLater)
}

// notBefore keeps an action from coming before a strike rank, even without its SIZ SRM. It
// returns how many strike ranks later that makes it.
func (a *plannedAction) notBefore(earliest int) int {
	ranksLater := max(earliest-a.Rank, 0)
	a.Rank += ranksLater
	a.SIZRanks = min(a.SIZRanks, a.Rank-earliest)
	return ranksLater
}

// keepGapsAfter puts off the actions that follow one that has been put off, and gives up
// those that no longer fit the round.
func (g *game) keepGapsAfter(f fight, p person, moved *plannedAction, ranksLater int) {
	state := f.fighter(p)
	var previous *plannedAction
	for i := range state.Plan {
		action := &state.Plan[i]
		switch {
		case action == moved:
		case previous == nil, action.Done:
			continue
		case previous.isMelee(p) && action.isMelee(p) && action.Metres == 0:
			ranksLater = action.notBefore(previous.Rank + actionGap)
		default:
			action.Start += ranksLater
			action.Rank += ranksLater
		}
		if action.Forced && action.Kind != actionCast {
			action.Rank = min(action.Rank, ranksPerRound)
		}
		previous = action
	}

	for _, action := range state.Plan {
		carriesOver := action.Kind == actionCast && action.Start < ranksPerRound
		if action.Rank > ranksPerRound && !carriesOver {
			g.abandon(f, p, &action, ruleSecondAttack)
		}
	}
}
