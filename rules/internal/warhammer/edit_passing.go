package warhammer

import (
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// These begin the keys of counts that last only a while. A condition, a spell, a
// weapon or a location follows.
const (
	stacksPrefix     = "stacks:"
	channelledPrefix = "channelled:"
	unloadedPrefix   = "unloaded:"
	armourPrefix     = "armour:"
)

// setPassingCount is setNumber for a key with one of those prefixes.
func (p person) setPassingCount(key string, n int) (text.Msg, []domain.Effect, error) {
	if id, ok := strings.CutPrefix(key, stacksPrefix); ok && condition(id).canStack() {
		c := condition(id)
		if n > p.stacks(c) {
			return c.name(), p.addCondition(c, n-p.stacks(c)), nil
		}
		return c.name(), p.removeCondition(c, p.stacks(c)-n), nil
	}
	if id, ok := strings.CutPrefix(key, channelledPrefix); ok && findByID(p.Spells, id) != nil {
		return msg("channelled"), p.changeChannelled(*findByID(p.Spells, id), n-p.Channelled[id]), nil
	}
	if id, ok := strings.CutPrefix(key, unloadedPrefix); ok && findByID(p.Weapons, id) != nil {
		label := msg("to-load", findByID(p.Weapons, id).Name)
		return label, p.changeCount(unloadedEffect, id, label, n-p.Unloaded[id]), nil
	}
	if at, ok := findLocation(strings.TrimPrefix(key, armourPrefix)); ok {
		return p.setArmourPoints(at, n)
	}
	return text.Msg{}, nil, text.Fail("input.unknown-item", key)
}

// setArmourPoints damages or repairs a location. It fails for more than the armour gives.
func (p person) setArmourPoints(at location, points int) (text.Msg, []domain.Effect, error) {
	label := msg("armour-at", at.name())
	full := p.fullArmourPoints(at)
	if points > full {
		return label, nil, fail("beyond-armour", full)
	}
	before := p.armourPoints(at)
	effects := p.changeCount(wearEffect, at.id, label, full-points-p.Wear[at.id])
	return label, withNumbers(effects, before, points), nil
}

// The keys of the numbers that are kept with a fight.
const (
	keyOrder    = "order"
	keyMoveLeft = "move-left"
)

func (p person) fightValue(key string, rule domain.RuleID, n int) domain.Value {
	edit := verbSetFightNumber.For(p, setNumberArgs{Key: key})
	return domain.Value{Key: key, Label: poolName(key), Number: n, Rule: rule, Edit: &edit}
}

const verbSetFightNumber rulekit.Verb[setNumberArgs] = "warhammer:set-in-fight"

// setFightNumber sets p's order for the rest of the fight, or the move that p has
// left this round.
func (g *game) setFightNumber(p person, args setNumberArgs) error {
	n, err := rulekit.ReadNumber(args.Typed, 0, rulekit.MaxNumber)
	if err != nil {
		return err
	}
	f := g.fight()
	state := f.state(p)
	switch args.Key {
	case keyOrder:
		state.InitiativeShift = n - p.initiative()
	case keyMoveLeft:
		state.MoveSpent = false
		state.ExtraSquares = n + state.Moved - f.moveAllowance(p)
	default:
		return text.Fail("input.unknown-item", args.Key)
	}
	g.Edited(p, poolName(args.Key))
	return nil
}
