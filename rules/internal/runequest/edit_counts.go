package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The keys of the numbers that last only for a round.
const (
	keyActionsLeft = "actions-left"
	keyNextRank    = "next-sr"
)

const maxActionsLeft = 9

type setCountArgs struct {
	Key   string `from:"item"`
	Value int    `from:"value" required:"true"`
}

// countValue describes a number that runs down, for the GM to type over.
func (p person) countValue(verb rulekit.Verb[setCountArgs], key string, rule domain.RuleID, n int) domain.Value {
	v := figure(key, rule, domain.Terms{{Amount: n, Rule: rule}})
	v.Edit = new(verb.For(p, setCountArgs{Key: key}))
	return v
}

// roundFigures describes the combat actions that p has left, and when it acts next.
func (f fight) roundFigures(p person) []domain.Value {
	state := f.fighter(p)
	figures := []domain.Value{p.countValue(verbSetRoundCount, keyActionsLeft, ruleCombatActions, state.actionsLeft())}
	if next := f.comingAction(p); next != nil {
		rank := max(f.effectiveRank(p, next), f.rank())
		figures = append(figures, p.countValue(verbSetRoundCount, keyNextRank, ruleStrikeRank, rank))
	}
	return figures
}

// comingAction points at the first action that p will still carry out, or is nil.
func (f fight) comingAction(p person) *plannedAction {
	return rulekit.Find(f.fighter(p).Plan, func(a *plannedAction) bool { return f.isStillToCome(p, a) })
}

const verbSetRoundCount rulekit.Verb[setCountArgs] = "runequest:set-round"

func (g *game) setRoundCount(f fight, p person, args setCountArgs) error {
	next := f.comingAction(p)
	switch {
	case args.Key == keyActionsLeft:
		if err := checkRange(args.Value, 0, maxActionsLeft); err != nil {
			return err
		}
		f.fighter(p).ActionsUsed = actionsPerRound - args.Value
	case args.Key == keyNextRank && next != nil:
		if err := checkRange(args.Value, max(f.rank(), 1), max(next.Rank, ranksPerRound)); err != nil {
			return err
		}
		next.Rank = args.Value
		next.SIZRanks = 0
	default:
		return unknownItem(args.Key)
	}
	g.Edited(p, msg("value."+args.Key))
	return nil
}

// dyingValues describes the strike ranks that p has left to live, if p is dying.
func (p person) dyingValues() []domain.Value {
	countdown := p.condition(dying)
	if countdown == nil {
		return nil
	}
	return []domain.Value{p.countValue(verbSetTimeLeft, string(dying), ruleDying, countdown.Count)}
}

// spellDurationValues describes the rounds that each spell on p has left.
func (p person) spellDurationValues() []domain.Value {
	var values []domain.Value
	for _, active := range p.ActiveSpells {
		v := p.countValue(verbSetTimeLeft, active.key(), ruleSpells, active.RoundsLeft)
		v.Label = active.durationLabel()
		values = append(values, v)
	}
	return values
}

func (s activeSpell) durationLabel() text.Msg { return msg("rounds-of", s.Name) }

const verbSetTimeLeft rulekit.Verb[setCountArgs] = "runequest:set-time-left"

// setTimeLeft sets how long the dying p lives, or a spell on p lasts.
func (g *game) setTimeLeft(p person, args setCountArgs) error {
	if countdown := p.condition(dying); countdown != nil && args.Key == string(dying) {
		if err := checkRange(args.Value, 0, rulekit.MaxNumber); err != nil {
			return err
		}
		countdown.Count = args.Value
		g.Edited(p, msg("value.dying"))
		return nil
	}

	active := rulekit.Find(p.ActiveSpells, func(s *activeSpell) bool { return s.key() == args.Key })
	if active == nil {
		return unknownItem(args.Key)
	}
	if err := checkRange(args.Value, 1, rulekit.MaxNumber); err != nil {
		return err
	}
	active.RoundsLeft = args.Value
	g.Edited(p, active.durationLabel())
	return nil
}
