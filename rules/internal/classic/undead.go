package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// undeadKinds are the rows of the turning table.
var undeadKinds = []string{
	"skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire",
	"phantom", "haunt", "spirit", "nightshade", "lich", "special",
}

func (p person) undead() int {
	if p.Beast == nil {
		return 0
	}
	return p.Beast.Undead
}

// turning is an entry of the turning table.
type turning struct {
	// need is the least 2D6 that turns, or 0 where no roll is needed.
	need     int
	destroys bool
	// dice is how many D6 of hit dice are affected, or 0 if none can be.
	dice int
}

// turningOf reads the table, which is the same along each diagonal. From level
// 9 a column takes two levels.
func turningOf(level, undead int) turning {
	lead := min(level, 9+(level-9)/2) - undead
	switch {
	case lead < -2:
		return turning{}
	case lead <= 0:
		return turning{need: 7 - 2*lead, dice: 2}
	default:
		return turning{destroys: lead > 2, dice: 2 + count(lead > 8)}
	}
}

func (t turning) msg() text.Msg {
	switch {
	case t.dice == 0:
		return text.Of("—")
	case t.need > 0:
		return text.Of(text.Of(t.need).Text + "+")
	case !t.destroys:
		return msg("turning.turned")
	}
	return msg("turning.destroyed", t.dice)
}

func (m *melee) cannotTurn(p, foe person) *domain.Refusal {
	switch {
	case turningOf(p.Level, foe.undead()).dice == 0 || foe.undead() == 0:
		r := refuse(ruleTurnUndead, "refusal.too-strong", foe.Title())
		r.Final = true
		return r
	case slices.Contains(m.fighter(p.ID).Resisted, foe.undead()):
		return refuse(ruleTurnUndead, "refusal.resisted", foe.Title())
	}
	return nil
}

// turnUndead works on the target, and then on the nearest of its kind.
func (g *game) turnUndead(m *melee, p person, c domain.Command) error {
	foe, err := m.target(c)
	if err == nil {
		err = g.Allow(cmp.Or(m.cannotTurn(p, foe), m.busy(p)))
	}
	if err != nil {
		return err
	}
	f := m.fighter(p.ID)
	t := turningOf(p.Level, foe.undead())
	f.Done = true
	if t.need > 0 {
		a := ask(p, ruleTurnUndead, msg("roll.turning"))
		a.Note = text.Join(" ", foe.Title(), t.msg())
		roll := rulekit.Roll(g, a, dice.D(2, 6))
		g.tell(
			p,
			ruleTurnUndead,
			msg("event.turning", p.Title(), foe.Title(), roll, t.need, passed(roll >= t.need).Msg()),
		)
		if roll < t.need {
			f.Resisted = append(f.Resisted, foe.undead())
			return nil
		}
		defer g.Consequences()()
	}
	others := rulekit.Without(m.foesOf(p), func(q person) bool {
		return q.undead() != foe.undead() || q.ID == foe.ID || !q.able()
	})
	allowance := g.roll(p, ruleTurnUndead, "hit-dice", dice.D(t.dice, 6))
	var names []text.Msg
	var effects []domain.Effect
	for i, q := range append([]person{foe}, others...) {
		allowance -= q.hitDice().size()
		if allowance < 0 && i > 0 {
			break
		}
		names = append(names, q.Title())
		if t.destroys {
			effects = append(effects, q.changeHP(-q.hp()))
		} else {
			effects = append(effects, q.suffer(condition{ID: fled}))
		}
	}
	if t.destroys {
		g.tell(p, ruleTurnUndead, msg("event.destroys", p.Title(), text.List(names...)), effects...)
	} else {
		g.tellOfMany(p, ruleTurnUndead, msg("event.turns-away", p.Title(), text.List(names...)), effects)
	}
	return nil
}
