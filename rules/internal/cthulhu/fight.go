package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
)

// fight is an encounter's turn state. Whose turn it is follows from it and the
// sheets, so a fall, a correction or a newcomer never leaves it stale.
type fight struct {
	Fighters map[domain.ID]*fighter `json:"fighters"`
}

type fighter struct {
	round `json:"round"`
	// Tie is the D100 that orders equal DEX, or 0 until it is needed.
	Tie int `json:"tie,omitempty"`
	// Guard is the attacker named for a parry. It stands until it is changed.
	Guard domain.ID `json:"guard,omitempty"`
	// Fired is the last round in which a slow weapon was used.
	Fired int `json:"fired,omitempty"`

	// These are remembered to be offered again.
	Target   domain.ID `json:"target,omitempty"`
	Weapon   string    `json:"weapon,omitempty"`
	Defence  string    `json:"defence,omitempty"`
	Distance string    `json:"distance,omitempty"`
}

// round is what a fighter has used this round.
type round struct {
	// Done is set when the turn is over, whether or not the fighter Acted.
	Done    bool `json:"done,omitempty"`
	Acted   bool `json:"acted,omitempty"`
	Delayed bool `json:"delayed,omitempty"`
	Dodged  bool `json:"dodged,omitempty"`
	Parried bool `json:"parried,omitempty"`
	// Forfeited is set when a parry has cost the attack.
	Forfeited bool `json:"forfeited,omitempty"`
	// Rushing is set while a rush's second blow is owed.
	Rushing bool `json:"rushing,omitempty"`
	Moved   int  `json:"moved,omitempty"`
	Shots   int  `json:"shots,omitempty"`
	Mode    mode `json:"mode,omitempty"`
}

func (f *fight) Clone() domain.State {
	c := &fight{Fighters: make(map[domain.ID]*fighter, len(f.Fighters))}
	for id, state := range f.Fighters {
		c.Fighters[id] = new(*state)
	}
	return c
}

// combat is an encounter with the people in it, for reading or within a step.
type combat struct {
	*domain.Encounter
	person func(domain.ID) person
}

func readCombat(w *domain.World, e *domain.Encounter) combat {
	b := openBook(w.Campaign)
	return combat{Encounter: e, person: func(id domain.ID) person { return b.person(w.Character(id)) }}
}

// combat is the fight that is on. With none, it is an empty one with no map.
func (g *game) combat() combat {
	e := &domain.Encounter{}
	if running := g.Before.Fight(); running != nil {
		e = g.Encounter(running.ID)
	}
	return combat{Encounter: e, person: g.person}
}

func (g *game) fighting(p person) bool {
	running := g.Before.Fight()
	return running != nil && running.Token(p.ID) != nil && !running.Token(p.ID).Waiting
}

// inFight is a procedure for a combatant.
func inFight(run func(g *game, f combat, p person, c domain.Command) error) procedure {
	return func(g *game, p person, c domain.Command) error {
		if !g.fighting(p) {
			return fail("not-in-fight", p.Title())
		}
		g.Play()
		return run(g, g.combat(), p, c)
	}
}

// state is p's turn state. Someone outside the fight has a blank one.
func (f combat) state(p person) *fighter {
	if running, ok := f.State.(*fight); ok && running.Fighters[p.ID] != nil {
		return running.Fighters[p.ID]
	}
	return &fighter{}
}

// order lists the combatants by falling DEX, with those who delay last.
func (f combat) order() []person {
	type place struct {
		person
		late, dex, tie int
	}
	var places []place
	for _, token := range f.Tokens {
		if p := f.person(token.Who); !token.Waiting {
			at := place{person: p, dex: p.stat(statDEX), tie: f.state(p).Tie}
			if f.state(p).Delayed {
				at.late = 1
			}
			places = append(places, at)
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Or(a.late-b.late, b.dex-a.dex, a.tie-b.tie) })
	list := make([]person, len(places))
	for i, at := range places {
		list[i] = at.person
	}
	return list
}

// turn is whose turn it is, or "" when the round is over.
func (f combat) turn() domain.ID {
	for _, p := range f.order() {
		if !f.state(p).Done && !p.out() && !p.is(stunned) {
			return p.ID
		}
	}
	return ""
}

// foes lists the other side, those still standing first.
func (f combat) foes(p person) []person {
	var standing, fallen []person
	for _, token := range f.Tokens {
		switch other := f.person(token.Who); {
		case token.Waiting || token.Side == f.Token(p.ID).Side || other.is(dead):
		case other.out():
			fallen = append(fallen, other)
		default:
			standing = append(standing, other)
		}
	}
	return append(standing, fallen...)
}

// distance is in metres. It is unknown with no map.
func (f combat) distance(a, b person) (metres int, known bool) {
	from, to := f.Token(a.ID), f.Token(b.ID)
	if !f.Board.Shown || from == nil || to == nil {
		return 0, false
	}
	return grid.Squares{}.Distance(from.Cell, to.Cell), true
}

// muster brings the turn state into line with the tokens, and settles ties.
func (g *game) muster(e *domain.Encounter) {
	was, _ := e.State.(*fight)
	now := &fight{Fighters: map[domain.ID]*fighter{}}
	var newcomers []domain.ID
	for _, token := range e.Tokens {
		if was != nil && was.Fighters[token.Who] != nil {
			now.Fighters[token.Who] = was.Fighters[token.Who]
		} else if !token.Waiting {
			now.Fighters[token.Who], newcomers = &fighter{}, append(newcomers, token.Who)
		}
	}
	e.State = now
	f := combat{Encounter: e, person: g.person}
	g.breakTies(f)

	// A newcomer whose place in the order has passed waits for the next round.
	passed := false
	for _, p := range slices.Backward(f.order()) {
		if slices.Contains(newcomers, p.ID) {
			f.state(p).Done = passed
		} else if f.state(p).Done && !f.state(p).Delayed {
			passed = true
		}
		if hold := p.condition(held); hold != nil && e.Token(hold.By) == nil {
			g.free(p)
		}
	}
}

func (g *game) breakTies(f combat) {
	order := f.order()
	var tied []domain.ID
	for _, p := range order {
		equal := func(other person) bool { return other.ID != p.ID && other.stat(statDEX) == p.stat(statDEX) }
		if f.state(p).Tie == 0 && slices.ContainsFunc(order, equal) {
			tied = append(tied, p.ID)
		}
	}
	g.Each(tied, func(id domain.ID) {
		p := g.person(id)
		f.state(p).Tie = g.roll(p, ruleOrder, msg("tie-break"), dice.D(1, 100))
		g.report(p, domain.Event{Rule: ruleOrder, Head: msg("tie-broken", p.Title(), p.stat(statDEX), f.state(p).Tie), Aside: true})
	})
}

// fightEnds lets everyone get up, let go and gather their weapons.
func (g *game) fightEnds(e *domain.Encounter) {
	for _, token := range e.Tokens {
		p := g.person(token.Who)
		if p.is(held) {
			p.relieve(held, suffocating)
		}
		p.relieve(prone, stunned)
		for i := range p.Arms {
			p.Arms[i].Dropped = 0
		}
	}
}
