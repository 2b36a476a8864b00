package cthulhu

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// count is a number that the rules keep for a while, such as the points left in a
// round. The keeper can type over it.
type count struct {
	key    string
	label  text.Msg
	rule   domain.RuleID
	number int
	// lowest and highest bound what can be typed.
	lowest, highest int
	// set stores a new number. It returns no effect for what only a fight keeps.
	set func(n int) []domain.Effect
}

// mostTypedPoints is the most action points that the keeper can give.
const mostTypedPoints = 9

// fightCount is a count that a fight keeps, and that cannot be negative.
func fightCount(key string, rule domain.RuleID, number, highest int, set func(n int)) count {
	return count{
		key:     key,
		label:   msg("count." + key),
		rule:    rule,
		number:  number,
		highest: highest,
		set: func(n int) []domain.Effect {
			set(n)
			return nil
		},
	}
}

// counts lists the numbers that the fight keeps for p.
func (f fight) counts(p person) []count {
	state := f.state(p)
	setInitiative := func(n int) { state.InitiativeShift += n - f.turnDEX(p) }
	initiative := fightCount("initiative", ruleOrder, f.turnDEX(p), rulekit.MaxNumber, setInitiative)
	return append([]count{initiative}, f.style.roundCounts(f, p)...)
}

func (style oneAction) roundCounts(f fight, p person) []count {
	if !f.Board.Shown {
		return nil
	}
	setMetres := func(n int) { f.state(p).Moved = moveStat.Terms(p).Total() - n }
	return []count{fightCount("metres-left", ruleMovement, style.metresLeft(f, p), rulekit.MaxNumber, setMetres)}
}

func (actionPoints) roundCounts(f fight, p person) []count {
	state := f.state(p)
	setPoints := func(n int) {
		state.Spent = f.pointsThisRound(p) - n
		f.updateTurnDone(p)
	}
	setDodges := func(n int) { state.Dodges = n }
	return []count{
		fightCount("points-left", ruleActionPoints, f.pointsLeft(p), mostTypedPoints, setPoints),
		fightCount("dodges-used", ruleFreeDefence, state.Dodges, rulekit.MaxNumber, setDodges),
	}
}

// conditionCounts lists the rounds or minutes that p's conditions have left.
func (p person) conditionCounts(clock int) []count {
	var counts []count
	for _, c := range p.Conditions {
		left := count{key: "left/" + string(c.ID), rule: conditionRules[c.ID], lowest: 1, highest: rulekit.MaxNumber}
		switch {
		case c.Rounds > 0:
			left.label = msg("count.rounds-left", c.label())
			left.number = c.Rounds
		case c.Until > clock:
			left.label = msg("count.minutes-left", c.label())
			left.number = c.Until - clock
		default:
			continue
		}
		left.set = func(n int) []domain.Effect {
			changed := c
			if c.Rounds > 0 {
				changed.Rounds = n
			} else {
				changed.Until = clock + n
			}
			effect := p.addCondition(changed)
			effect.Label = text.M("journal.change", left.label, left.number, n)
			return []domain.Effect{effect}
		}
		counts = append(counts, left)
	}
	return counts
}

const keySanityLost = "sanity-lost"

// sheetCounts lists the numbers that p's sheet keeps for a while: those of conditions
// and the SAN lost towards indefinite insanity.
func (p person) sheetCounts(campaign *domain.Campaign) []count {
	counts := p.conditionCounts(campaign.Clock)
	if !p.canLoseSanity() {
		return counts
	}
	tally := p.currentTally(campaign)
	label := msg("count.sanity-lost")
	return append(counts, count{
		key:     keySanityLost,
		label:   label,
		rule:    ruleIndefinite,
		number:  tally.Lost,
		highest: rulekit.MaxNumber,
		set: func(n int) []domain.Effect {
			p.Tally = tally
			return []domain.Effect{tallyEffect.Add(p, strconv.Itoa(tally.Session), label, n-tally.Lost)}
		},
	})
}

func (p person) describeCounts(counts []count) []domain.Value {
	values := make([]domain.Value, len(counts))
	for i, c := range counts {
		values[i] = domain.Value{
			Key:      c.key,
			Label:    c.label,
			Number:   c.number,
			Rule:     c.rule,
			Audience: p.audience(),
			Edit:     new(verbEditCount.For(p, editCountArgs{Key: c.key})),
		}
	}
	return values
}

const verbEditCount rulekit.Verb[editCountArgs] = "cthulhu:set-count"

type editCountArgs struct {
	Key   string `from:"item"`
	Typed string `from:"value"`
}

// editCount types over one of p's counts. That calls for no roll.
func (g *game) editCount(p person, args editCountArgs) error {
	if args.Key == keySanityLost {
		g.Play() // a tally belongs to a session
	}
	counts := p.sheetCounts(g.World().Campaign)
	if g.isFighting(p) {
		counts = append(counts, g.fight().counts(p)...)
	}
	edited := rulekit.Find(counts, func(c *count) bool { return c.key == args.Key })
	if edited == nil {
		return fail("sheet.gone")
	}
	n, err := rulekit.ReadNumber(args.Typed, edited.lowest, edited.highest)
	if err != nil {
		return err
	}
	g.Edited(p, edited.label)
	if n == edited.number {
		return nil
	}
	changes := edited.set(n)
	if len(changes) > 0 {
		g.logByHand(p, edited.label, changes...)
	}
	return nil
}
