package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// fight is an encounter's turn state. Whose turn it is follows from it and the
// sheets, so a fall, a correction or a newcomer never leaves it stale.
type fight struct {
	Style    combatID               `json:"style,omitempty"`
	Fighters map[domain.ID]*fighter `json:"fighters"`
}

type fighter struct {
	round    `json:"round"`
	spending `json:"points,omitzero"`
	bearing  `json:"bearing,omitzero"`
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
	c := &fight{Style: f.Style, Fighters: make(map[domain.ID]*fighter, len(f.Fighters))}
	copies := make([]fighter, 0, len(f.Fighters))
	for id, state := range f.Fighters {
		copies = append(copies, *state)
		c.Fighters[id] = &copies[len(copies)-1]
	}
	return c
}

// combat is an encounter with the people in it, for reading or within a step.
type combat struct {
	*domain.Encounter
	// person gives someone who may be changed. glance spares a step the copy, so
	// what it gives must be neither changed nor kept.
	person, glance func(domain.ID) person
	style          style
	// settled is set in a fight that is only read, where every action on offer
	// would otherwise look for the next to act all over again.
	settled *upNext
}

func readCombat(w *domain.World, e *domain.Encounter) combat {
	b := openBook(w.Campaign)
	read := func(id domain.ID) person { return b.person(w.Character(id)) }
	f := combat{Encounter: e, style: b.combatIn(e).style(), person: read, glance: read}
	f.settled = new(f.upNext())
	return f
}

// combat is the fight that is on. With none, it is an empty one with no map.
func (g *game) combat() combat {
	e := &domain.Encounter{}
	if running := g.Before.Fight(); running != nil {
		e = g.Encounter(running.ID)
	}
	return g.combatOf(e)
}

func (g *game) combatOf(e *domain.Encounter) combat {
	return combat{Encounter: e, person: g.person, glance: g.glance, style: g.book.combatIn(e).style()}
}

// glancing is the fight for a search that changes nobody.
func (f combat) glancing() combat {
	f.person = f.glance
	return f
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
	if running, ok := f.State.(*fight); ok {
		if state := running.Fighters[p.ID]; state != nil {
			return state
		}
	}
	return &fighter{}
}

// allies lists the others of p's side who are in the fight and not dead.
func (f combat) allies(p person) []person {
	own := f.Token(p.ID)
	var list []person
	for _, token := range f.Tokens {
		if own != nil && token.Who != p.ID && token.Side == own.Side && !token.Waiting &&
			!f.person(token.Who).is(dead) {
			list = append(list, f.person(token.Who))
		}
	}
	return list
}

// foes lists the other side, those still standing first.
func (f combat) foes(p person) []person {
	var standing, fallen []person
	own := f.Token(p.ID)
	for _, token := range f.Tokens {
		if token.Waiting || token.Side == own.Side {
			continue
		}
		other := f.person(token.Who)
		switch {
		case other.is(dead):
		case other.out():
			fallen = append(fallen, other)
		default:
			standing = append(standing, other)
		}
	}
	return append(standing, fallen...)
}

// distance is in metres, and 1 within a square. It is unknown with no map.
func (f combat) distance(a, b person) (metres int, known bool) {
	from := f.Token(a.ID)
	to := f.Token(b.ID)
	if !f.Board.Shown || from == nil || to == nil {
		return 0, false
	}
	return max(f.Board.Apart(*from, *to), 1), true
}

// sighting is someone else at a distance, which is 0 with no map.
type sighting struct {
	person
	metres int
	// untouchable, if set, is why no hand can reach them.
	untouchable *domain.Refusal
}

func (f combat) sight(p person, others []person) []sighting {
	list := make([]sighting, len(others))
	for i, other := range others {
		list[i].person = other
		list[i].metres, _ = f.distance(p, other)
	}
	return list
}

// muster brings the turn state into line with the tokens, and settles ties.
func (g *game) muster(e *domain.Encounter) {
	was, _ := e.State.(*fight)
	now := &fight{Style: g.book.combatIn(e), Fighters: map[domain.ID]*fighter{}}
	var newcomers []domain.ID
	for _, token := range e.Tokens {
		if was != nil && was.Fighters[token.Who] != nil {
			now.Fighters[token.Who] = was.Fighters[token.Who]
		} else if !token.Waiting {
			now.Fighters[token.Who], newcomers = &fighter{}, append(newcomers, token.Who)
		}
	}
	e.State = now
	if was == nil {
		g.Tell(
			domain.Event{
				Rule:  ruleCombatStyle,
				Head:  text.M("journal.rolled", msg("option.combat"), msg("option.combat-"+string(now.Style))),
				Aside: true,
			},
		)
	}
	f := g.combatOf(e)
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
		equal := func(other person) bool { return other.ID != p.ID && other.agility() == p.agility() }
		if f.state(p).Tie == 0 && slices.ContainsFunc(order, equal) {
			tied = append(tied, p.ID)
		}
	}
	g.Each(tied, func(id domain.ID) {
		p := g.person(id)
		f.state(p).Tie = g.roll(p, ruleOrder, msg("tie-break"), dice.D(1, 100))
		g.report(
			p,
			domain.Event{Rule: ruleOrder, Head: msg("tie-broken", p.Title(), p.agility(), f.state(p).Tie), Aside: true},
		)
	})
}

// fightEnds lets everyone get up, let go and gather their weapons.
func (g *game) fightEnds(e *domain.Encounter) {
	for _, token := range e.Tokens {
		p := g.person(token.Who)
		if p.is(held) {
			p.relieve(held, suffocating)
		}
		p.relieve(prone, stunned, hurtArm, hurtLeg, taunted)
		for i := range p.Arms {
			p.Arms[i].Dropped = 0
		}
	}
}
