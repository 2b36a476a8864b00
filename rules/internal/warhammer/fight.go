package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// fight is an encounter's turn state. Whose turn it is follows from it and the
// sheets, so a fall, a correction or a newcomer never leaves it stale.
type fight struct {
	Fighters map[domain.ID]*fighter `json:"fighters"`
	Melees   []melee                `json:"melees,omitempty"`
	// Last acted most recently, and may still use the turn's move.
	Last domain.ID `json:"last,omitempty"`
}

// melee is an engagement, with the round of its latest attack.
type melee struct {
	Pair  [2]domain.ID `json:"pair"`
	Round int          `json:"round"`
}

type fighter struct {
	turn `json:"turn"`
	// Tie orders those of equal Initiative and Agility. It is 0 until it is needed.
	Tie int `json:"tie,omitempty"`
	// Odds is how many to one the fighter was outnumbered when the last round ended.
	Odds int `json:"odds,omitempty"`
	// Target and Defence are remembered to be offered again.
	Target  domain.ID `json:"target,omitempty"`
	Defence string    `json:"defence,omitempty"`
}

// turn is what a fighter has done this round.
type turn struct {
	Done      bool `json:"done,omitempty"`
	Acted     bool `json:"acted,omitempty"`
	Gained    bool `json:"gained,omitempty"`
	Dispelled bool `json:"dispelled,omitempty"`
	// Moved is in squares. Running, if not 0, replaces the usual allowance, and
	// Rooted ends it.
	Moved   int  `json:"moved,omitempty"`
	Running int  `json:"running,omitempty"`
	Rooted  bool `json:"rooted,omitempty"`
	// Charged is set by a charge, and Breakaway while a hit and run is open.
	Charged   bool `json:"charged,omitempty"`
	Breakaway bool `json:"breakaway,omitempty"`
	// Late goes last. Early is the means by which the fighter goes Before another.
	Late   bool      `json:"late,omitempty"`
	Early  string    `json:"early,omitempty"`
	Before domain.ID `json:"before,omitempty"`
}

func (f *fight) Clone() domain.State {
	c := &fight{Fighters: make(map[domain.ID]*fighter, len(f.Fighters)), Melees: slices.Clone(f.Melees), Last: f.Last}
	for id, state := range f.Fighters {
		c.Fighters[id] = new(*state)
	}
	return c
}

// combat is an encounter with the people in it, for reading or within a step.
type combat struct {
	*domain.Encounter
	*fight
	// person is for reading only: within a step it does not copy.
	person func(domain.ID) person
	// current, if set, is whose turn it is. It is kept only where nothing can change.
	current domain.ID
}

// newCombat takes a nil encounter for an empty one with no map.
func newCombat(e *domain.Encounter, person func(domain.ID) person) combat {
	e = cmp.Or(e, &domain.Encounter{})
	state, _ := e.State.(*fight)
	return combat{Encounter: e, fight: cmp.Or(state, &fight{}), person: person}
}

func readCombat(w *domain.World, e *domain.Encounter) combat {
	b := openBook(w.Campaign)
	f := newCombat(e, func(id domain.ID) person { return b.person(w.Character(id)) })
	f.current = f.whoseTurn()
	return f
}

// look is a character as the step has left it so far.
func (g *game) look(id domain.ID) person {
	return g.book.person(cmp.Or(g.Edits().Characters[id], g.Before.Character(id)))
}

// combat is the fight that is on, if there is one.
func (g *game) combat() combat {
	if g.fighting == nil {
		e := g.Before.Fight()
		if e != nil {
			e = g.Encounter(e.ID)
		}
		g.fighting = new(newCombat(e, g.look))
	}
	return *g.fighting
}

func (f combat) holds(p person) bool { return f.Fighters[p.ID] != nil }

// state is p's turn state. Someone outside the fight has a blank one.
func (f combat) state(p person) *fighter {
	if state := f.Fighters[p.ID]; state != nil {
		return state
	}
	return &fighter{}
}

// others lists the combatants on p's side or against it, those standing first.
func (f combat) others(p person, allied bool) []person {
	var standing, fallen []person
	own := f.Token(p.ID)
	for _, token := range f.Tokens {
		other := f.person(token.Who)
		switch {
		case own == nil || token.Waiting || other.ID == p.ID || (token.Side == own.Side) != allied || other.is(dead) || other.is(spared):
		case other.out():
			fallen = append(fallen, other)
		default:
			standing = append(standing, other)
		}
	}
	return append(standing, fallen...)
}

const yardsASquare = 2

// squares is the distance between two people. It is unknown with no map.
func (f combat) squares(a, b person) (n int, known bool) {
	from := f.Token(a.ID)
	to := f.Token(b.ID)
	if !f.Board.Shown || from == nil || to == nil {
		return 0, false
	}
	return f.Board.Apart(*from, *to), true
}

// touchBar says why p cannot lay hands on other.
func (f combat) touchBar(p, other person) *domain.Refusal {
	if n, _ := f.squares(p, other); n > 1 {
		return say.Refuse(ruleMelee, "out-of-reach", other.Title(), n)
	}
	return nil
}

// engaged lists those whom p is fighting hand to hand.
func (f combat) engaged(p person) (foes []person) {
	for _, m := range f.Melees {
		if at := slices.Index(m.Pair[:], p.ID); at >= 0 && !p.out() {
			if other := f.person(m.Pair[1-at]); !other.out() {
				foes = append(foes, other)
			}
		}
	}
	return foes
}

func (f combat) locked(a, b person) bool {
	return slices.ContainsFunc(f.engaged(a), func(other person) bool { return other.ID == b.ID })
}

func (f combat) engage(a, b person) {
	if f.holds(a) && f.holds(b) {
		f.part(a, b)
		f.Melees = append(f.Melees, melee{Pair: [2]domain.ID{a.ID, b.ID}, Round: f.Round})
	}
}

// part ends p's engagements with the others.
func (f combat) part(p person, others ...person) {
	for _, other := range others {
		f.Melees = slices.DeleteFunc(f.Melees, func(m melee) bool {
			return m.Pair == [2]domain.ID{p.ID, other.ID} || m.Pair == [2]domain.ID{other.ID, p.ID}
		})
	}
}

// muster brings the turn state into line with the tokens, and settles ties.
func (g *game) muster(e *domain.Encounter) {
	was := newCombat(e, g.look).fight
	now := &fight{Fighters: map[domain.ID]*fighter{}, Last: was.Last}
	for _, token := range e.Tokens {
		if !token.Waiting {
			now.Fighters[token.Who] = cmp.Or(was.Fighters[token.Who], &fighter{turn: g.look(token.Who).freshTurn()})
		}
	}
	for _, m := range was.Melees {
		if now.Fighters[m.Pair[0]] != nil && now.Fighters[m.Pair[1]] != nil {
			now.Melees = append(now.Melees, m)
		}
	}
	for id := range was.Fighters {
		if now.Fighters[id] == nil && g.Character(id) != nil {
			g.calmDown(g.person(id))
		}
	}
	e.State = now
	g.fighting = new(newCombat(e, g.look))
	g.breakTies()
}

// breakTies has those of equal Initiative and Agility test Agility.
func (g *game) breakTies() {
	f := g.combat()
	order := f.order()
	var tied []domain.ID
	for _, p := range order {
		equal := func(other person) bool {
			return other.ID != p.ID && other.initiative() == p.initiative() && other.stat(statAg) == p.stat(statAg)
		}
		if f.state(p).Tie == 0 && slices.ContainsFunc(order, equal) {
			tied = append(tied, p.ID)
		}
	}
	g.Each(tied, func(id domain.ID) {
		p := g.person(id)
		t := p.trial(ruleInitiative, statAg)
		t.title = say.Msg("tie-break", p.Title())
		r := g.answer(t, t.check())
		// Higher SL comes first, and then the lower roll. The offset keeps it from 0.
		f.state(p).Tie = (r.sl+100)*1000 - r.Roll
		e := r.event(t.title, text.Msg{})
		e.Aside = true
		g.report(p, e)
	})
}
