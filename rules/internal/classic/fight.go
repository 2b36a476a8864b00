package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// fight is the turn state of an encounter.
type fight struct {
	// Fighters are in the order in which they act.
	Fighters []fighter `json:"fighters"`
	// Begun is set once surprise or initiative has settled who acts first.
	Begun bool `json:"begun,omitempty"`
	// Surprised is the side that loses this round.
	Surprised domain.Side `json:"surprised,omitempty"`
	Party     nerve       `json:"party,omitzero"`
	Foes      nerve       `json:"foes,omitzero"`
}

// fighter is one combatant's part in a fight.
type fighter struct {
	Who  domain.ID   `json:"who"`
	Side domain.Side `json:"side"`
	// Fresh is set on one who came into the fight on its feet.
	Fresh  bool      `json:"fresh,omitempty"`
	Target domain.ID `json:"target,omitempty"`
	// Shot is the round of its last shot with a crossbow.
	Shot int `json:"shot,omitempty"`
	// Dazed costs it the next initiative.
	Dazed bool `json:"dazed,omitempty"`
	// Resisted are the kinds of undead that it has failed to turn.
	Resisted []int `json:"resisted,omitempty"`
	// Holding is whom it has set upon. Hold is how far those who have set upon it
	// have got, or below 0 how far it has got with them.
	Holding domain.ID `json:"holding,omitempty"`
	Hold    int       `json:"hold,omitempty"`
	bout
}

// bout is the part of a fighter that each round clears.
type bout struct {
	Initiative int  `json:"initiative,omitempty"`
	Done       bool `json:"done,omitempty"`
	Attacked   bool `json:"attacked,omitempty"`
	Hurt       bool `json:"hurt,omitempty"`
	// Lingers is set on one who fell to a simultaneous blow, and still acts.
	Lingers bool `json:"lingers,omitempty"`
	// Spent are its movement points. Turned is set while the last of them went on
	// a turn, which can then be changed for nothing.
	Spent  int  `json:"spent,omitempty"`
	Turned bool `json:"turned,omitempty"`
}

// Clone implements domain.State.
func (f *fight) Clone() domain.State {
	c := *f
	c.Fighters = slices.Clone(f.Fighters)
	for i := range c.Fighters {
		c.Fighters[i].Resisted = slices.Clone(c.Fighters[i].Resisted)
	}
	return &c
}

// melee is a running fight, as a step or a screen sees it.
type melee struct {
	*domain.Encounter
	*fight
	person func(domain.ID) person
}

// watch reads an encounter for a screen. It is nil unless the fight is on.
func watch(w *domain.World, b *book, e *domain.Encounter) *melee {
	if e == nil || e.State == nil {
		return nil
	}
	state, _ := e.State.(*fight) // the desk decodes it with this system's codec
	return &melee{e, state, func(id domain.ID) person { return b.person(w.Character(id)) }}
}

func (g *game) meleeIn(e *domain.Encounter) *melee {
	m := watch(nil, g.book, e)
	if m != nil {
		m.person = g.person
	}
	return m
}

// melee is the step's own copy of the running fight, or nil.
func (g *game) melee() *melee {
	e := g.Before.Fight()
	if e == nil {
		e = g.World().Fight()
		if e == nil {
			return nil
		}
	}
	return g.meleeIn(g.Encounter(e.ID))
}

// inFight makes a procedure of one that needs its actor to be fighting.
func inFight(run func(*game, *melee, person, domain.Command) error) procedure {
	return func(g *game, p person, c domain.Command) error {
		m := g.melee()
		if m == nil || m.fighter(p.ID) == nil {
			return text.Fail("encounter.not-fighting")
		}
		return run(g, m, p, c)
	}
}

func (f *fight) fighter(who domain.ID) *fighter {
	return rulekit.Find(f.Fighters, func(f *fighter) bool { return f.Who == who })
}

func (m *melee) target(c domain.Command) (person, error) {
	if m.fighter(c.Target) == nil || c.Target == c.Actor() {
		return person{}, fail("error.no-target")
	}
	return m.person(c.Target), nil
}

func (m *melee) opposed(a, b domain.ID) bool { return m.fighter(a).Side != m.fighter(b).Side }

// present reports whether p can still be struck.
func (p person) present() bool { return !p.dead() && !p.is(fled) }

// side lists everyone of a side, fallen or not.
func (m *melee) side(side domain.Side) (list []person) {
	for _, t := range m.Tokens {
		if t.Side == side && !t.Waiting {
			list = append(list, m.person(t.Who))
		}
	}
	return list
}

// standing lists those of a side who can act.
func (m *melee) standing(side domain.Side) []person {
	return slices.DeleteFunc(m.side(side), func(p person) bool { return !p.able() })
}

func other(side domain.Side) domain.Side {
	if side == domain.Party {
		return domain.Foes
	}
	return domain.Party
}

// foesOf lists those whom p can strike, the nearest first.
func (m *melee) foesOf(p person) []person {
	foes := slices.DeleteFunc(m.side(other(m.fighter(p.ID).Side)), func(q person) bool { return !q.present() })
	if m.Board.Shown {
		slices.SortStableFunc(foes, func(a, b person) int { return m.feet(p, a) - m.feet(p, b) })
	}
	return foes
}

func (m *melee) feet(a, b person) int {
	return m.Board.Apart(*m.Token(a.ID), *m.Token(b.ID)) * feetASquare
}

// within lists those who stand on any of some cells.
func (m *melee) within(cells []grid.Cell) (caught []domain.ID) {
	for _, t := range m.Tokens {
		covered := slices.ContainsFunc(m.Board.Covered(t), func(c grid.Cell) bool { return slices.Contains(cells, c) })
		if !t.Waiting && covered && m.person(t.Who).present() {
			caught = append(caught, t.Who)
		}
	}
	return caught
}

// muster brings the fighters into line with the tokens.
func (g *game) muster(e *domain.Encounter) {
	if e.State == nil {
		e.State = &fight{}
	}
	m := g.meleeIn(e)
	for _, f := range slices.Clone(m.Fighters) {
		if t := e.Token(f.Who); t == nil || t.Waiting || t.Side != f.Side {
			m.release(f.Who)
			m.Fighters = slices.DeleteFunc(m.Fighters, func(other fighter) bool { return other.Who == f.Who })
			if t == nil {
				g.tallyDefeated([]fighter{f})
			}
		}
	}
	for _, t := range e.Tokens {
		if t.Waiting || m.fighter(t.Who) != nil {
			continue
		}
		f := fighter{Who: t.Who, Side: t.Side, Fresh: g.person(t.Who).able()}
		if ally := rulekit.Find(m.Fighters, func(f *fighter) bool {
			return f.Side == t.Side
		}); ally != nil && !g.book.varies(optionInitiative) {
			f.Initiative = ally.Initiative
		}
		m.Fighters = append(m.Fighters, f)
	}
	m.sort()
}

func (m *melee) sort() {
	place := func(f fighter) int {
		return slices.IndexFunc(m.Tokens, func(t domain.Token) bool { return t.Who == f.Who })
	}
	slices.SortFunc(m.Fighters, func(a, b fighter) int {
		return cmp.Or(b.Initiative-a.Initiative, cmp.Compare(b.Side, a.Side), place(a)-place(b))
	})
}

func (g *game) fightEnds(e *domain.Encounter) {
	m := g.meleeIn(e)
	g.tallyDefeated(m.Fighters)
	for _, f := range m.Fighters {
		m.release(f.Who)
		p := g.person(f.Who)
		for i := range p.Items {
			p.Items[i].Dropped = false
			p.Items[i].Thrown = 0
		}
		if f.Side == domain.Party {
			p.relieve(fled, stunned)
		}
	}
}

// current is whose turn it is, or nil.
func (m *melee) current() *fighter {
	return rulekit.Find(m.Fighters, func(f *fighter) bool {
		return m.Begun && !f.Done && f.Side != m.Surprised && (f.Lingers || m.person(f.Who).able())
	})
}

// noteWound records that p, who could act or not, has just been hurt.
func (m *melee) noteWound(p person, could bool) {
	f := m.fighter(p.ID)
	if f == nil {
		return
	}
	f.Hurt = true
	if !p.dead() {
		return
	}
	m.release(p.ID)
	tied := slices.ContainsFunc(m.Fighters, func(o fighter) bool {
		return o.Side != f.Side && o.Initiative == f.Initiative && o.Done
	})
	f.Lingers = f.Lingers || could && tied && !f.Done && m.Surprised == ""
}

func (p person) unable() *domain.Refusal {
	switch {
	case p.dead():
		return refuse(ruleDamage, "refusal.dead", p.Title())
	case !p.able():
		return refuse(ruleCondition, "refusal.unable", p.Title())
	}
	return nil
}

// barred says why p can do nothing now.
func (m *melee) barred(p person) *domain.Refusal {
	f := m.fighter(p.ID)
	switch {
	case !m.Begun:
		return refuse(ruleInitiative, "refusal.not-begun")
	case !f.Lingers && !p.able():
		return p.unable()
	case f.Side == m.Surprised:
		return refuse(ruleSurprise, "refusal.surprised", p.Title())
	case f.Done:
		return refuse(ruleInitiative, "refusal.done", p.Title())
	case m.current().Initiative != f.Initiative:
		return refuse(ruleInitiative, "refusal.not-yet", p.Title())
	}
	return nil
}

// tied says why p cannot move now.
func (m *melee) tied(p person) *domain.Refusal {
	if r := m.barred(p); r != nil || m.held(p.ID) == nil {
		return r
	}
	return refuse(ruleWrestling, "refusal.wrestling", p.Title())
}

// busy says why p cannot attack, or do anything in place of attacking.
func (m *melee) busy(p person) *domain.Refusal {
	if r := m.tied(p); r != nil || !m.fighter(p.ID).Attacked {
		return r
	}
	return refuse(ruleOpportunity, "refusal.attacked", p.Title())
}

func (g *game) endTurn(m *melee, p person, _ domain.Command) error {
	m.fighter(p.ID).Done, g.Title = true, msg("event.ends-turn", p.Title())
	return nil
}
