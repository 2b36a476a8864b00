package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The keys of the numbers that last only for a round.
const (
	keyInitiative = "initiative"
	keyPointsLeft = "move-left"
)

const maxRoundNumber = 99

// roundFigures describes p's numbers for this round, for the GM to type over.
func (f *fight) roundFigures(p person) []domain.Value {
	figure := func(key string, rule domain.RuleID, n int) domain.Value {
		value := fixedValue(key, rule, n)
		value.Edit = new(verbSetRoundNumber.For(p, setNumberArgs{Key: key}))
		return value
	}
	var figures []domain.Value
	if f.Begun {
		figures = append(figures, figure(keyInitiative, ruleInitiative, f.combatant(p.ID).Initiative))
	}
	if f.Board.Shown {
		figures = append(figures, figure(keyPointsLeft, ruleMovePoints, f.pointsLeft(p)))
	}
	return figures
}

const verbSetRoundNumber rulekit.Verb[setNumberArgs] = "classic:set-round"

func (g *game) setRoundNumber(f *fight, p person, args setNumberArgs) error {
	c := f.combatant(p.ID)
	switch args.Key {
	case keyInitiative:
		initiative, err := rulekit.ReadNumber(args.Typed, -maxRoundNumber, maxRoundNumber)
		if err != nil {
			return err
		}
		c.Initiative = initiative
		f.sortByInitiative()
	case keyPointsLeft:
		left, err := rulekit.ReadNumber(args.Typed, 0, maxRoundNumber)
		if err != nil {
			return err
		}
		c.PointsSpent = p.movePoints().Total() - left
	default:
		return text.Fail("input.unknown-item", args.Key)
	}
	g.Edited(p, msg("value."+args.Key))
	return nil
}
