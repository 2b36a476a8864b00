package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

const yardsPerSquare = 2

// fightState is an encounter's turn state. Whose turn it is follows from it and
// the sheets, so a fall, a correction or a newcomer never leaves that stale.
type fightState struct {
	Fighters    map[domain.ID]*fighter `json:"fighters"`
	Engagements []engagement           `json:"melees,omitempty"`
	// LastToAct may still use the turn's move.
	LastToAct domain.ID `json:"last,omitempty"`
}

// engagement is two people in melee, with the round of their latest attack.
type engagement struct {
	Pair  [2]domain.ID `json:"pair"`
	Round int          `json:"round"`
}

// fighter is one combatant's state.
type fighter struct {
	turnState `json:"turn"`
	// TieBreak orders those of equal Initiative and Agility. It is 0 until it is needed.
	TieBreak int `json:"tie,omitempty"`
	// InitiativeShift is what the GM has added to the number that gives the order.
	InitiativeShift int `json:"shift,omitempty"`
	// Outnumbered is by how many to one, as the last round ended.
	Outnumbered int `json:"odds,omitempty"`
	// MoraleChecked is set once an NPC has had its one check, and Routed if it failed.
	MoraleChecked bool `json:"morale,omitempty"`
	Routed        bool `json:"routed,omitempty"`
	// TriedFrenzy is set once a check to enter one has been made.
	TriedFrenzy bool `json:"triedFrenzy,omitempty"`
	// EarlierCriticals are the Critical Wounds with which the combatant joined the fight.
	EarlierCriticals int `json:"earlierCriticals,omitempty"`
	// LastTarget and LastDefence are remembered to be offered again.
	LastTarget  domain.ID `json:"target,omitempty"`
	LastDefence string    `json:"defence,omitempty"`
	// LastAttack was made on LastTarget.
	LastAttack rulekit.LastAttack `json:"lastAttack,omitzero"`
}

// turnState is what a combatant has done this round.
type turnState struct {
	Done            bool `json:"done,omitempty"`
	Acted           bool `json:"acted,omitempty"`
	GainedAdvantage bool `json:"gained,omitempty"`
	CastForFree     bool `json:"freeSpell,omitempty"`
	Dispelled       bool `json:"dispelled,omitempty"`
	// These count the uses of two talents.
	Ripostes        int `json:"ripostes,omitempty"`
	ReactionStrikes int `json:"reactions,omitempty"`

	// Moved is in squares.
	Moved int `json:"moved,omitempty"`
	// RunSquares, if it is not 0, is how far the combatant may move instead of Movement.
	RunSquares int `json:"running,omitempty"`
	// ExtraSquares is what the GM has added to the move.
	ExtraSquares int `json:"extra,omitempty"`
	// MoveSpent is set when the rest of the move is used up or lost.
	MoveSpent    bool `json:"rooted,omitempty"`
	Charged      bool `json:"charged,omitempty"`
	CanHitAndRun bool `json:"breakaway,omitempty"`

	// ShotStanding is set after a shot that took no penalty for moving.
	ShotStanding bool `json:"shotStanding,omitempty"`
	// FreeAttacks has the id of each special attack that has been made.
	FreeAttacks idList `json:"freeAttacks,omitempty"`

	// TestedFear is set after the check to go nearer to what is feared, and FacesFear if it succeeded.
	TestedFear bool `json:"testedFear,omitempty"`
	FacesFear  bool `json:"facesFear,omitempty"`
	// WasMenaced is set after the check for what is feared coming nearer.
	WasMenaced bool `json:"menaced,omitempty"`

	GoesLast bool `json:"late,omitempty"`
	// EarlyBy says how the combatant took another place in the order, if at all.
	EarlyBy    earlyMeans `json:"early,omitempty"`
	GoesBefore domain.ID  `json:"before,omitempty"`
}

// Clone implements domain.State.
func (s *fightState) Clone() domain.State {
	return &fightState{
		Fighters:    rulekit.CloneStates(s.Fighters),
		Engagements: slices.Clone(s.Engagements),
		LastToAct:   s.LastToAct,
	}
}

// fight is an encounter with the people in it, for a view or within a step.
type fight struct {
	*domain.Encounter
	*fightState
	// person is for reading only: within a step it makes no copy.
	person func(domain.ID) person
	// cachedTurn, if set, is whose turn it is. It is set only where nothing can change.
	cachedTurn domain.ID
}

// newFight takes a nil encounter for an empty one with no map.
func newFight(e *domain.Encounter, personOf func(domain.ID) person) fight {
	if e == nil {
		e = &domain.Encounter{}
	}
	state, _ := e.State.(*fightState)
	if state == nil {
		state = &fightState{}
	}
	return fight{Encounter: e, fightState: state, person: personOf}
}

// fightIn reads an encounter for a view.
func fightIn(w *domain.World, e *domain.Encounter) fight {
	rules := rulesOf(w.Campaign)
	f := newFight(e, func(id domain.ID) person { return rules.person(w.Character(id)) })
	f.cachedTurn = f.whoseTurn()
	return f
}

// fight returns the step's own copy of the fight that is on, or else an empty one.
func (g *game) fight() fight {
	if g.cachedFight == nil {
		e := g.Before.Fight()
		if e != nil {
			e = g.Encounter(e.ID)
		}
		g.cachedFight = new(newFight(e, g.PeekPerson))
	}
	return *g.cachedFight
}

// syncCombatants brings the turn state into line with the tokens, and settles ties.
func (g *game) syncCombatants(e *domain.Encounter) {
	f := newFight(e, g.PeekPerson)
	e.State = f.fightState
	g.cachedFight = &f

	join := func(token domain.Token) *fighter {
		p := f.person(token.Who)
		return &fighter{turnState: p.newTurn(), EarlierCriticals: p.criticalWounds()}
	}
	_, left := rulekit.SyncCombatants(e, &f.Fighters, join)
	g.leaveCombat(left)
	f.Engagements = slices.DeleteFunc(f.Engagements, func(e engagement) bool {
		return f.Fighters[e.Pair[0]] == nil || f.Fighters[e.Pair[1]] == nil
	})
	g.breakTies()
}

func (f fight) includes(p person) bool { return f.Fighters[p.ID] != nil }

// state returns p's turn state. Someone outside the fight has a blank one.
func (f fight) state(p person) *fighter {
	if state := f.Fighters[p.ID]; state != nil {
		return state
	}
	return &fighter{}
}

func (f fight) alliesOf(p person) []person { return f.othersThan(p, true) }

func (f fight) foesOf(p person) []person { return f.othersThan(p, false) }

// othersThan lists the combatants on p's side or against it. The Unconscious come
// last, and those who are gone are left out.
func (f fight) othersThan(p person, onSameSide bool) []person {
	own := f.Token(p.ID)
	if own == nil {
		return nil
	}
	conscious := make([]person, 0, len(f.Tokens))
	var fallen []person
	for _, token := range f.Tokens {
		isAlly := token.Side == own.Side
		if token.Waiting || token.Who == p.ID || isAlly != onSameSide {
			continue
		}
		other := f.person(token.Who)
		switch {
		case other.isGone():
		case other.isOut():
			fallen = append(fallen, other)
		default:
			conscious = append(conscious, other)
		}
	}
	return append(conscious, fallen...)
}

// distance returns the squares between two people. With no map it returns 0 and false.
func (f fight) distance(a, b person) (squares int, isKnown bool) {
	from, to := f.Token(a.ID), f.Token(b.ID)
	if !f.Board.Shown || from == nil || to == nil {
		return 0, false
	}
	return f.Board.Apart(*from, *to), true
}

// canTouch reports whether two people are next to each other. With no map, all are.
func (f fight) canTouch(a, b person) bool {
	squares, _ := f.distance(a, b)
	return squares <= 1
}

func (f fight) touchRefusal(p, other person) *domain.Refusal {
	if f.canTouch(p, other) {
		return nil
	}
	squares, _ := f.distance(p, other)
	return refuse(ruleMelee, "out-of-reach", other.Title(), squares)
}

// engagedWith lists those whom p is fighting hand to hand.
func (f fight) engagedWith(p person) []person {
	var foes []person
	for _, e := range f.Engagements {
		at := slices.Index(e.Pair[:], p.ID)
		if at < 0 {
			continue
		}
		foe := f.person(e.Pair[1-at])
		if !p.isOut() && !foe.isOut() {
			foes = append(foes, foe)
		}
	}
	return foes
}

func (f fight) isEngaged(p person) bool { return len(f.engagedWith(p)) > 0 }

func (f fight) areEngaged(a, b person) bool { return includes(f.engagedWith(a), b) }

// engage puts two combatants in melee, or records that they are still at it.
func (f fight) engage(a, b person) {
	if f.includes(a) && f.includes(b) {
		f.separate(a, b)
		f.Engagements = append(f.Engagements, engagement{Pair: [2]domain.ID{a.ID, b.ID}, Round: f.Round})
	}
}

// separate ends the engagement between two people.
func (f fight) separate(a, b person) {
	f.Engagements = slices.DeleteFunc(f.Engagements, func(e engagement) bool {
		return e.Pair == [2]domain.ID{a.ID, b.ID} || e.Pair == [2]domain.ID{b.ID, a.ID}
	})
}

// separateFromDistant ends p's engagements with those whom p is no longer next to.
func (f fight) separateFromDistant(p person) {
	for _, foe := range f.engagedWith(p) {
		if !f.canTouch(p, foe) {
			f.separate(p, foe)
		}
	}
}

// separateFromAll takes p out of melee.
func (f fight) separateFromAll(p person) {
	for _, foe := range f.engagedWith(p) {
		f.separate(p, foe)
	}
}

// likeliestTarget returns the foe whom p would attack. There must be one.
func (f fight) likeliestTarget(p person, foes []person) person {
	engaged := f.engagedWith(p)
	lastTarget := f.state(p).LastTarget
	type candidate struct {
		person
		squares      int
		isOutOfReach bool
		isAtZero     bool
	}
	candidates := make([]candidate, len(foes))
	for i, foe := range foes {
		squares, _ := f.distance(p, foe)
		candidates[i] = candidate{
			person:       foe,
			squares:      squares,
			isOutOfReach: len(engaged) > 0 && squares > 1,
			isAtZero:     foe.wounds() == 0,
		}
	}
	likeliest := slices.MinFunc(candidates, func(a, b candidate) int {
		return cmp.Or(
			falseFirst(a.isOut(), b.isOut()),
			falseFirst(a.isOutOfReach, b.isOutOfReach),
			falseFirst(a.isAtZero, b.isAtZero),
			trueFirst(includes(engaged, a.person), includes(engaged, b.person)),
			trueFirst(a.ID == lastTarget, b.ID == lastTarget),
			a.squares-b.squares,
		)
	})
	return likeliest.person
}
