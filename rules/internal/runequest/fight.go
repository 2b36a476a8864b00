package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	ranksARound   = 10
	actionsARound = 2
	// gap is the strike ranks between two actions, or lost to a change of action.
	gap = 3
)

// fight is an encounter's turn state. Whose turn it is follows from it and the
// sheets, so a fall or a correction never leaves it stale.
type fight struct {
	// Rank is the strike rank of the last thing done, and 0 while declaring.
	Rank     int                    `json:"rank,omitempty"`
	Fighters map[domain.ID]*fighter `json:"fighters"`
}

type fighter struct {
	round `json:"round"`
	// Last is the previous round's plan.
	Last   []deed `json:"last,omitempty"`
	Braced bool   `json:"braced,omitempty"`
	// Shielded are the locations that a shield is set over.
	Shielded []string `json:"shielded,omitempty"`
	// Shot is the round in which a slow weapon last shot.
	Shot int `json:"shot,omitempty"`
	// Dressing counts the rounds of First Aid given in a row.
	Dressing int `json:"dressing,omitempty"`
	// Asks is set if the GM picks the defences of a fighter that the program rolls.
	Asks bool `json:"asks,omitempty"`

	// These are remembered to be offered again.
	Target  domain.ID `json:"target,omitempty"`
	Weapon  string    `json:"weapon,omitempty"`
	Defence string    `json:"defence,omitempty"`
}

// round is what a fighter has declared and used this round.
type round struct {
	Declared bool   `json:"declared,omitempty"`
	Plan     []deed `json:"plan,omitempty"`
	// Used counts combat actions.
	Used int `json:"used,omitempty"`
	// Parried lists weapons, and Dodged the directions that a dodge covers.
	Parried []string `json:"parried,omitempty"`
	Dodged  []string `json:"dodged,omitempty"`
	// Surprise and Bracing are strike ranks added to the round's actions.
	Surprise int `json:"surprise,omitempty"`
	Bracing  int `json:"bracing,omitempty"`
}

func (f *fight) Clone() domain.State {
	c := &fight{Rank: f.Rank, Fighters: make(map[domain.ID]*fighter, len(f.Fighters))}
	for id, state := range f.Fighters {
		s := *state
		s.Plan = slices.Clone(s.Plan)
		s.Last = slices.Clone(s.Last)
		s.Shielded = slices.Clone(s.Shielded)
		s.Parried = slices.Clone(s.Parried)
		s.Dodged = slices.Clone(s.Dodged)
		c.Fighters[id] = &s
	}
	return c
}

// next is the first deed that is still to be done, or nil.
func (s *fighter) next() *deed { return rulekit.Find(s.Plan, func(d *deed) bool { return !d.Done }) }

func (s *fighter) dropPending() {
	s.Plan = rulekit.Without(s.Plan, func(d deed) bool { return !d.Done })
}

func (s *fighter) plans(kind deedKind) bool {
	return slices.ContainsFunc(s.Plan, func(d deed) bool { return d.Kind == kind })
}

// combat is an encounter with the people in it, for reading or within a step.
type combat struct {
	*domain.Encounter
	book   *book
	person func(domain.ID) person
	// peek is person for someone who is only looked at.
	peek func(domain.ID) person
}

func (g *game) combatIn(e *domain.Encounter) combat {
	return combat{Encounter: e, book: g.book, person: g.person, peek: g.peek}
}

func readCombat(w *domain.World, e *domain.Encounter) combat {
	b := openBook(w.Campaign)
	read := func(id domain.ID) person { return b.person(w.Character(id)) }
	return combat{Encounter: e, book: b, person: read, peek: read}
}

// combat is the fight that is on. With none, or while an old line is being
// corrected, it is an empty one with no map.
func (g *game) combat() combat {
	e := &domain.Encounter{}
	if running := g.Before.Fight(); running != nil && g.Command.Verb != domain.CorrectLine {
		e = g.Encounter(running.ID)
	}
	return g.combatIn(e)
}

func whileFighting(run func(*game, combat, domain.Command) error) func(*game, domain.Command) error {
	return func(g *game, c domain.Command) error {
		f := g.combat()
		if f.State == nil {
			return text.Fail("encounter.not-fighting")
		}
		for _, id := range c.Who {
			if !f.present(id) {
				return words.Fail("not-in-fight", g.person(id).Title())
			}
		}
		g.Play()
		return run(g, f, c)
	}
}

// inFight is a procedure for a combatant.
func inFight(run func(*game, combat, person, domain.Command) error) procedure {
	return func(g *game, p person, c domain.Command) error {
		return whileFighting(func(g *game, f combat, c domain.Command) error { return run(g, f, p, c) })(g, c)
	}
}

func (f combat) present(id domain.ID) bool {
	token := f.Token(id)
	return token != nil && !token.Waiting
}

// turnState is blank unless the fight is on.
func (f combat) turnState() *fight {
	if running, ok := f.State.(*fight); ok {
		return running
	}
	return &fight{}
}

func (f combat) rank() int { return f.turnState().Rank }

// state is p's turn state. Someone outside the fight has a blank one.
func (f combat) state(p person) *fighter {
	if s := f.turnState().Fighters[p.ID]; s != nil {
		return s
	}
	return &fighter{}
}

// timed puts the present strike rank before a line.
func (f combat) timed(line text.Msg) text.Msg {
	if f.rank() == 0 {
		return line
	}
	return msg("at-rank", f.rank(), line)
}

// everyone lists the combatants who have arrived.
func (f combat) everyone() []person {
	list := make([]person, 0, len(f.Tokens))
	for _, token := range f.Tokens {
		if !token.Waiting {
			list = append(list, f.person(token.Who))
		}
	}
	return list
}

// byWits lists the combatants in rising INT, the order of declaration.
func (f combat) byWits() []person {
	list := f.everyone()
	slices.SortStableFunc(list, func(a, b person) int { return a.stat(statINT) - b.stat(statINT) })
	return list
}

func (f combat) allied(a, b person) bool {
	one := f.Token(a.ID)
	other := f.Token(b.ID)
	return one != nil && other != nil && one.Side == other.Side
}

func (f combat) standingFoes(p person) []person {
	return slices.DeleteFunc(f.everyone(), func(o person) bool { return f.allied(p, o) || o.out() })
}

// allies are the others on p's side who are not dead.
func (f combat) allies(p person) []person {
	return slices.DeleteFunc(f.everyone(), func(o person) bool { return o.ID == p.ID || !f.allied(p, o) || o.is(dead) })
}

// idle is for someone who can take no combat action.
func (f combat) idle(p person) bool {
	return p.out() || p.under(effectBefuddle) || f.state(p).Surprise >= ranksARound
}

// declarer is who declares next, or "" if everyone has or the ranks have begun.
func (f combat) declarer() domain.ID {
	if f.rank() > 0 {
		return ""
	}
	for _, p := range f.byWits() {
		if !f.state(p).Declared && !f.idle(p) {
			return p.ID
		}
	}
	return ""
}

// entry is a deed on the track. Its person is only to be looked at.
type entry struct {
	person
	deed *deed
	rank int
}

// lapsed reports whether a deed has lost its target. A fallen one is not
// swapped for free.
func (f combat) lapsed(d *deed) bool {
	if d.Target == "" {
		return false
	}
	if !f.present(d.Target) {
		return true
	}
	target := f.peek(d.Target)
	return !d.Forced && d.Kind != deedPullOut && (target.is(dead) || d.Upright && target.out())
}

// live reports whether a deed is still to come.
func (f combat) live(p person, d *deed) bool {
	treats := d.Kind == deedAid || d.Kind == deedCast || d.Kind == deedPullOut
	return !d.Done && !f.lapsed(d) && (d.Forced || !f.idle(p) || treats && p.crippled() && !p.helpless())
}

// due lists what will be done this round, soonest first and higher DEX first
// within a rank.
func (f combat) due() (list []entry) {
	for _, token := range f.Tokens {
		state := f.turnState().Fighters[token.Who]
		if state == nil || token.Waiting || state.next() == nil {
			continue
		}
		p := f.peek(token.Who)
		earliest := max(f.rank(), 1)
		for i := range state.Plan {
			if d := &state.Plan[i]; f.live(p, d) && d.Rank <= ranksARound && (d.Kind != deedWait || d.Target != "") {
				earliest = max(f.rankOf(p, d), earliest)
				list = append(list, entry{person: p, deed: d, rank: earliest})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b entry) int {
		if a.rank != b.rank {
			return a.rank - b.rank
		}
		return b.stat(statDEX) - a.stat(statDEX)
	})
	return list
}

// rankOf drops SIZ SRM from a blow at someone who is off guard by then, or who
// is making a moving attack.
func (f combat) rankOf(p person, d *deed) int {
	if d.Size == 0 || d.Target == "" {
		return d.Rank
	}
	early := d.Rank - d.Size
	target := f.peek(d.Target)
	charging := slices.ContainsFunc(f.state(target).Plan, func(d deed) bool { return d.Moving })
	if charging || f.distracted(target, max(early, f.rank())) || f.outflanks(p, target) {
		return early
	}
	return d.Rank
}

// distracted reports whether p is off guard to everyone at a strike rank.
func (f combat) distracted(p person, rank int) bool {
	if p.is(unaware) || f.idle(p) {
		return true
	}
	return slices.ContainsFunc(f.state(p).Plan, func(d deed) bool {
		busy := (d.Kind == deedCast || d.Kind == deedAid) && !d.Done && rank <= d.Rank
		return rank > d.From && (busy || rank <= d.From+d.Running)
	})
}

// muster brings the turn state into line with the tokens.
func (g *game) muster(e *domain.Encounter) {
	was := g.combatIn(e).turnState()
	now := &fight{Rank: was.Rank, Fighters: map[domain.ID]*fighter{}}
	for _, token := range e.Tokens {
		if !token.Waiting {
			now.Fighters[token.Who] = cmp.Or(was.Fighters[token.Who], &fighter{})
		}
	}
	e.State = now
}

// fightEnds lets everyone who can get up.
func (g *game) fightEnds(e *domain.Encounter) {
	for _, token := range e.Tokens {
		p := g.person(token.Who)
		for _, id := range []conditionID{covered, heroic, unaware, elevated} {
			p.relieve(id, "")
		}
		if !p.out() && !p.lame() {
			p.relieve(prone, "")
		}
	}
}
