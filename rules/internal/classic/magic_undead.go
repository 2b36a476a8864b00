package classic

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// undeadKinds are the rows of the turning table. The first has rank 1.
var undeadKinds = []string{
	"skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire",
	"phantom", "haunt", "spirit", "nightshade", "lich", "special",
}

// undeadRank returns 0 for the living.
func (p person) undeadRank() int {
	if !p.isMonster() {
		return 0
	}
	return p.Monster.UndeadRank
}

func (p person) isUndead() bool { return p.undeadRank() > 0 }

// turning is an entry of the turning table. The zero turning has no effect.
type turning struct {
	// needed is the lowest 2D6 that turns, or 0 where no roll is needed.
	needed   int
	destroys bool
	// affectedDice is how many D6 of hit dice are affected.
	affectedDice int
}

// lastSingleColumn is the last level that begins a column of the turning table
// one level after the column before. From here on, a column takes two levels.
const lastSingleColumn = 9

// lookUpTurning reads the turning table, which is the same along each diagonal.
func lookUpTurning(level, undeadRank int) turning {
	column := level
	if level > lastSingleColumn {
		column = lastSingleColumn + (level-lastSingleColumn)/2
	}
	switch diagonal := column - undeadRank; {
	case diagonal < -2:
		return turning{}
	case diagonal <= 0:
		return turning{needed: 7 - 2*diagonal, affectedDice: 2} // 11, 9 or 7
	case diagonal <= 2:
		return turning{affectedDice: 2} // T
	case diagonal <= 8:
		return turning{destroys: true, affectedDice: 2} // D
	default:
		return turning{destroys: true, affectedDice: 3} // D+
	}
}

func (t turning) isPossible() bool { return t.affectedDice > 0 }

func (t turning) label() text.Msg {
	switch {
	case !t.isPossible():
		return text.Of("—")
	case t.needed > 0:
		return text.Of(strconv.Itoa(t.needed) + "+")
	case t.destroys:
		return msg("turning.destroyed", t.affectedDice)
	default:
		return msg("turning.turned")
	}
}

// turningAgainst goes by p's true level, and not the magic level.
func (p person) turningAgainst(foe person) turning { return lookUpTurning(p.Level, foe.undeadRank()) }

// cannotTurnUndead says why p cannot try to turn a foe, or is nil.
func (f *fight) cannotTurnUndead(p, foe person) *domain.Refusal {
	if !foe.isUndead() || !p.turningAgainst(foe).isPossible() {
		refusal := refuse(ruleTurnUndead, "refusal.too-strong", foe.Title())
		refusal.Final = true
		return refusal
	}
	if slices.Contains(f.combatant(p.ID).FailedToTurn, foe.undeadRank()) {
		return refuse(ruleTurnUndead, "refusal.resisted", foe.Title())
	}
	return nil
}

const verbTurnUndead rulekit.Verb[targetArgs] = "classic:turn-undead"

// turnUndead tries to turn the target and others of its kind, and ends the turn.
func (g *game) turnUndead(f *fight, p person, args targetArgs) error {
	foe, err := f.target(p, args.Target)
	if err != nil {
		return err
	}
	if err := g.Allow(firstRefusal(f.cannotTurnUndead(p, foe), f.cannotAttack(p))); err != nil {
		return err
	}
	c := f.combatant(p.ID)
	g.useUpTurn(p)

	t := p.turningAgainst(foe)
	if t.needed > 0 {
		if !g.rollTurning(p, foe, t) {
			c.FailedToTurn = append(c.FailedToTurn, foe.undeadRank())
			return nil
		}
		defer g.Consequences()()
	}

	affected := g.rollAffectedUndead(f, p, foe, t)
	if t.destroys {
		g.destroyUndead(p, affected)
	} else {
		g.driveOffUndead(p, affected)
	}
	return nil
}

// rollTurning rolls 2D6, writes its journal line and reports whether it succeeded.
func (g *game) rollTurning(p, foe person, t turning) bool {
	ask := p.Ask(ruleTurnUndead, msg("roll.turning"))
	ask.Note = text.Join(" ", foe.Title(), t.label())
	roll := rulekit.Roll(g, ask, dice.D(2, 6))
	outcome := successIf(roll >= t.needed)
	g.Log(p, ruleTurnUndead, msg("event.turning", p.Title(), foe.Title(), roll, t.needed, outcome.Msg()))
	return outcome.Succeeded()
}

// rollAffectedUndead returns the target, whatever its hit dice, and then the nearest
// of its kind for as long as the rolled hit dice last.
func (g *game) rollAffectedUndead(f *fight, p, target person, t turning) []person {
	others := rulekit.Filter(f.foesOf(p), func(foe person) bool {
		return foe.ID != target.ID && foe.undeadRank() == target.undeadRank() && foe.canAct()
	})
	affectedHD := g.RollDice(p, ruleTurnUndead, msg("roll.hit-dice"), dice.D(t.affectedDice, 6))
	return append([]person{target}, firstWithinHitDice(others, affectedHD-target.hitDice().whole())...)
}

func (g *game) destroyUndead(p person, affected []person) {
	var effects []domain.Effect
	for _, undead := range affected {
		effects = append(effects, undead.changeHP(-undead.hp()))
	}
	g.Log(p, ruleTurnUndead, msg("event.destroys", p.Title(), namesOf(affected)), effects...)
}

func (g *game) driveOffUndead(p person, affected []person) {
	var effects []domain.Effect
	for _, undead := range affected {
		effects = append(effects, undead.addCondition(condition{ID: fled}))
	}
	g.logSameEffect(p, ruleTurnUndead, msg("event.turns-away", p.Title(), namesOf(affected)), effects)
}
