package classic

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

var sides = []domain.Side{domain.Party, domain.Foes}

func sideName(side domain.Side) text.Msg { return msg("side." + string(side)) }

// sideRolls has the first of a side who is standing roll for them all.
func (g *game) sideRolls(m *melee, side domain.Side, rule domain.RuleID, label string, e dice.Expr) int {
	a := ask(person{}, rule, text.M("journal.of", sideName(side), msg("roll."+label)))
	if standing := m.standing(side); len(standing) > 0 {
		a.Who = standing[0].ID
	}
	a.Subject = string(side)
	return rulekit.Roll(g, a, e)
}

// knightAlone reports whether a side is a temple knight in single combat.
func (m *melee) knightAlone(side domain.Side) bool {
	own := m.standing(side)
	return len(own) == 1 && own[0].class().Chivalrous && len(m.standing(other(side))) == 1
}

// surprise rolls for the side that the command names, or for both.
func (g *game) surprise(c domain.Command) error {
	const surprisedOn = 2
	m := g.melee()
	if m == nil {
		return text.Fail("encounter.not-fighting")
	}
	if m.Begun {
		return fail("error.begun")
	}
	var caught []domain.Side
	var rolls []text.Msg
	for _, side := range sides {
		if c.Item != "" && c.Item != string(side) {
			continue
		}
		if m.knightAlone(other(side)) {
			g.tell(m.standing(other(side))[0], ruleKnight, msg("event.no-ambush"))
			continue
		}
		roll := g.sideRolls(m, side, ruleSurprise, "surprise", dice.D(1, 6))
		rolls = append(rolls, text.Join(" ", sideName(side), text.Of(roll)))
		if roll <= surprisedOn {
			caught = append(caught, side)
		}
	}
	e := domain.Event{Rule: ruleSurprise, Head: msg("event.no-surprise"), Detail: text.List(rolls...)}
	if len(caught) != 1 {
		g.report(person{}, e)
		g.rollInitiative(m)
		return nil
	}
	m.Begun, m.Surprised, e.Head = true, caught[0], msg("event.surprised", sideName(caught[0]))
	g.report(person{}, e)
	for i := range m.Fighters {
		m.Fighters[i].Initiative = count(m.Fighters[i].Side != m.Surprised)
	}
	m.sort()
	return nil
}

// next begins a round.
func (g *game) next(domain.Command) error {
	m := g.melee()
	if m == nil {
		return text.Fail("encounter.not-fighting")
	}
	if m.Begun {
		m.Round++
		g.timePasses(1)
	}
	g.rollInitiative(m)
	return nil
}

func (g *game) rollInitiative(m *melee) {
	m.Begun = true
	m.Surprised = ""
	for i := range m.Fighters {
		m.Fighters[i].bout = bout{}
	}
	var detail text.Msg
	if g.book.varies(optionInitiative) {
		g.rollSingly(m)
	} else {
		detail = g.rollBySide(m)
	}
	lowest := 1
	for _, f := range m.Fighters {
		lowest = min(lowest, f.Initiative)
	}
	for i := range m.Fighters {
		f := &m.Fighters[i]
		p := g.person(m.Fighters[i].Who)
		held := p.item(p.Hand)
		unwieldy := g.book.varies(optionInitiative) && held != nil && held.TwoHanded && held.Melee && !held.Dropped
		if yields := m.knightAlone(f.Side) && p.able(); yields || f.Dazed || unwieldy {
			f.Initiative = lowest - 1
			f.Dazed = false
			if yields {
				g.report(p, domain.Event{Rule: ruleKnight, Head: msg("event.yields", p.Title()), Aside: true})
			}
		}
	}
	m.sort()
	g.report(person{}, domain.Event{Rule: ruleInitiative, Head: msg("event.round", m.Round), Detail: detail})
}

func (g *game) rollBySide(m *melee) text.Msg {
	var rolls []text.Msg
	for _, side := range sides {
		if len(m.standing(side)) == 0 {
			continue
		}
		roll := g.sideRolls(m, side, ruleInitiative, "initiative", dice.D(1, 6))
		rolls = append(rolls, text.Join(" ", sideName(side), text.Of(roll)))
		for i := range m.Fighters {
			if m.Fighters[i].Side == side {
				m.Fighters[i].Initiative = roll
			}
		}
	}
	return text.List(rolls...)
}

func (g *game) rollSingly(m *melee) {
	var who []domain.ID
	for _, p := range append(m.standing(domain.Party), m.standing(domain.Foes)...) {
		who = append(who, p.ID)
	}
	g.Each(who, func(id domain.ID) {
		p := g.person(id)
		m.fighter(id).Initiative = g.roll(
			p,
			ruleInitiative,
			"initiative",
			withBonus(dice.D(1, 6), p.modifier(dexterity)+count(p.class().Small)),
		)
	})
}
