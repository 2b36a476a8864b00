package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// A morale of craven never fights, and one of steadfast never breaks.
const craven, steadfast = 2, 12

// nerve is a side's morale so far.
type nerve struct {
	// Shocks are how many of the two causes for a check it has faced.
	Shocks int `json:"shocks,omitempty"`
	Passes int `json:"passes,omitempty"`
}

func (f *fight) nerve(side domain.Side) *nerve {
	if side == domain.Party {
		return &f.Party
	}
	return &f.Foes
}

func (p person) breakable() bool { return p.Morale > 0 && p.Morale < steadfast && p.able() }

// shocks counts the causes for a check that a side has met, and names the last.
func (m *melee) shocks(side domain.Side) (int, string) {
	var all, down, dead int
	var last person
	for _, f := range m.Fighters {
		if f.Side == side && f.Fresh {
			last = m.person(f.Who)
			all, down, dead = all+1, down+count(!last.able()), dead+count(last.dead())
		}
	}
	switch {
	case all == 1 && last.hp()*4 <= last.mostHP().Total():
		return 2, "quarter"
	case all == 1 && last.Damage > 0:
		return 1, "first-hit"
	case all > 1 && down*2 >= all:
		return 2, "half-down"
	case dead > 0:
		return 1, "first-death"
	}
	return 0, ""
}

// moraleDue is why a side should check its morale now, if it should.
func (m *melee) moraleDue(side domain.Side) text.Msg {
	n := m.nerve(side)
	if n.Passes >= 2 || !slices.ContainsFunc(m.side(side), person.breakable) {
		return text.Msg{}
	}
	if shocks, cause := m.shocks(side); shocks > n.Shocks {
		return msg("shock." + cause)
	}
	return when(slices.ContainsFunc(m.standing(side), func(p person) bool {
		return p.Morale > 0 && p.Morale <= craven
	}), msg("shock.craven"))
}

// checkMorale holds one roll against the morale of each of a side.
func (g *game) checkMorale(c domain.Command) error {
	m := g.melee()
	side := domain.Side(c.Item)
	if m == nil {
		return text.Fail("encounter.not-fighting")
	}
	wavering := rulekit.Without(m.side(side), func(p person) bool { return !p.breakable() })
	if len(wavering) == 0 {
		return fail("error.no-morale")
	}
	cause := m.moraleDue(side)
	n := m.nerve(side)
	a := ask(wavering[0], ruleMorale, msg("roll.morale"))
	a.Title = text.M("journal.of", sideName(side), a.Label)
	a.Note = cause
	roll := rulekit.Roll(g, a, dice.D(2, 6))
	broken := rulekit.Without(wavering, func(p person) bool { return p.Morale > craven && roll <= p.morale().Total() })
	if len(broken) == 0 {
		n.Passes++
		g.Tell(
			domain.Event{
				Rule:   ruleMorale,
				Head:   msg("event.stands", sideName(side), roll, wavering[0].morale().Total()),
				Detail: cause,
			},
		)
	} else {
		a.Label = msg("ask.broken", roll)
		fate := condition{
			ID: conditionID(
				g.Choose(domain.Choice{Ask: a, Options: rulekit.LabelledOptions(words, "condition.", fled, surrendered)}),
			),
		}
		var names []text.Msg
		var effects []domain.Effect
		for _, p := range broken {
			m.release(p.ID)
			names, effects = append(names, p.Title()), append(effects, p.suffer(fate))
		}
		g.tellOfMany(person{}, ruleMorale, msg("event.breaks", text.List(names...), roll), effects)
	}
	n.Shocks, _ = m.shocks(side)
	return nil
}
