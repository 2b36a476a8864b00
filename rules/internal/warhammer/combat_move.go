package warhammer

import (
	"cmp"
	"maps"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// runInSquares turns a distance that is counted like the Run figure into squares.
func (r *campaignRules) runInSquares(distance int) int {
	if r.runIsInYards() {
		return distance / yardsPerSquare
	}
	return distance
}

// moveAllowance returns the squares that p may move in the whole turn.
func (f fight) moveAllowance(p person) int {
	if f.state(p).EarlyBy == byFastShot {
		return 0
	}
	if p.has(prone) {
		crawlYards := p.movement() / 2
		return crawlYards / yardsPerSquare
	}
	squares := max(cmp.Or(f.state(p).RunSquares, p.movement()), p.flightSquares())
	if p.has(stunned) {
		return squares / 2
	}
	return squares
}

func (f fight) moveLeft(p person) int {
	state := f.state(p)
	if state.MoveSpent {
		return 0
	}
	return max(f.moveAllowance(p)+state.ExtraSquares-state.Moved, 0)
}

func (f fight) hasMoved(p person) bool {
	state := f.state(p)
	return state.Moved > 0 || state.MoveSpent
}

// canTrickRide reports whether p may move before anyone's turn.
func (f fight) canTrickRide(p person) bool {
	return p.has(mounted) && p.ranksIn(talentTrickRiding) > 0 && !p.isHelpless() && f.isStartOfRound()
}

// anyMoveRefusal is for every use of the turn's move, including standing up and
// leaving a melee.
func (f fight) anyMoveRefusal(p person) *domain.Refusal {
	if refusal := f.turnRefusal(p); refusal != nil && !f.canTrickRide(p) {
		return refusal
	}
	if f.isGrappling(p) {
		return refuse(ruleGrapple, "in-a-grapple", p.Title())
	}
	if f.state(p).ShotStanding {
		return refuse(ruleModifiers, "shot-standing", p.Title())
	}
	if f.state(p).Acted {
		// A fumble during this turn's action costs the next turn's move, not this one's.
		return p.conditionRefusal(entangled)
	}
	return p.conditionRefusal(entangled, losesMove, losesTurn)
}

// moveRefusal is for an ordinary move, which someone who is engaged cannot make, unless
// the foes are smaller.
func (f fight) moveRefusal(p person) *domain.Refusal {
	if refusal := f.anyMoveRefusal(p); refusal != nil {
		return refusal
	}
	if f.isEngaged(p) && p.has(frenzied) {
		return p.frenzyRefusal()
	}
	if len(f.foesHolding(p)) > 0 {
		return refuse(ruleMove, "is-engaged", p.Title())
	}
	return nil
}

// usableMove returns the squares that p could move just now.
func (f fight) usableMove(p person) int {
	if !f.includes(p) || f.moveRefusal(p) != nil {
		return 0
	}
	return f.moveLeft(p)
}

// blocksWayOf picks the tokens that p cannot pass, which are foes still in the fight.
// A flyer passes over them.
func (f fight) blocksWayOf(p person) func(domain.Token) bool {
	if p.has(flying) {
		return func(domain.Token) bool { return false }
	}
	side := f.Token(p.ID).Side
	return func(t domain.Token) bool { return !t.Waiting && t.Side != side && !f.person(t.Who).isOut() }
}

// reachableCells returns the squares to each cell where p can stop with what is
// left of the move. Allies and the fallen can be passed, but not stopped on.
func (f fight) reachableCells(p person) map[grid.Cell]int {
	own := *f.Token(p.ID)
	isPassable := rulekit.Passable(f.Encounter, own, f.blocksWayOf(p))
	feared := f.fearedFoes(p)
	isOpen := func(c grid.Cell) bool { return isPassable(c) && (feared == nil || f.fearedNearer(p, feared, c) == nil) }
	cells := grid.Reach(f.Board.Shape(), own.Cell, f.moveLeft(p), isOpen)
	isVacant := rulekit.Passable(f.Encounter, own, func(domain.Token) bool { return true })
	maps.DeleteFunc(cells, func(c grid.Cell, _ int) bool { return c == own.Cell || !isVacant(c) })
	return cells
}

// pathTo returns the shortest walk that ends next to foe, or nil.
func (f fight) pathTo(p, foe person) []grid.Cell {
	return rulekit.PathTo(f.Encounter, *f.Token(p.ID), *f.Token(foe.ID), f.blocksWayOf(p))
}

// pathWithin is pathTo, but returns nil for a walk of more than so many squares.
func (f fight) pathWithin(p, foe person, maxSquares int) []grid.Cell {
	squares, _ := f.distance(p, foe)
	if squares-1 > maxSquares {
		return nil // which saves the search
	}
	path := f.pathTo(p, foe)
	if len(path) > maxSquares {
		return nil
	}
	return path
}

// reachRefusal is for a foe whom p cannot touch, even by moving first.
func (f fight) reachRefusal(p, foe person) *domain.Refusal {
	if f.canTouch(p, foe) || (f.moveRefusal(p) == nil && f.pathWithin(p, foe, f.moveLeft(p)) != nil) {
		return f.approachRefusal(p, foe)
	}
	return f.touchRefusal(p, foe)
}

// moveNextTo takes p to foe, if that is needed and takes no more than so many squares.
func (g *game) moveNextTo(p, foe person, maxSquares int) {
	f := g.fight()
	if !f.Board.Shown && f.includes(foe) && !f.areEngaged(p, foe) {
		g.checkNerve(foe, p)
	}
	if f.canTouch(p, foe) || g.Correcting() {
		return
	}
	if path := f.pathWithin(p, foe, maxSquares); path != nil {
		from := *f.Token(p.ID)
		f.Token(p.ID).Cell = path[len(path)-1]
		f.state(p).Moved += len(path)
		f.separateFromDistant(p)
		g.menace(p, from, *f.Token(p.ID))
	}
}

// Move spends a combatant's movement for the turn.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	f := g.fight()
	p := g.PeekPerson(who)
	own := *f.Token(who)

	refusal := f.moveRefusal(p)
	squares, isReachable := f.reachableCells(p)[to]
	if !isReachable {
		squares = f.Board.Shape().Distance(own.Cell, to)
		if source := f.fearedNearer(p, f.fearedFoes(p), to); source != nil {
			refusal = firstRefusal(refusal, f.fearRefusal(p, *source))
		}
		refusal = firstRefusal(refusal, refuse(ruleMove, "too-far", p.Title(), f.moveLeft(p)))
	}
	if err := g.Allow(refusal); err != nil {
		return err
	}

	moved := domain.Token{Cell: to, Size: own.Size}
	for _, foe := range f.engagedWith(p) {
		if f.Board.Apart(moved, *f.Token(foe.ID)) > 1 {
			f.separate(p, foe)
		}
	}
	f.state(p).Moved += squares
	f.LastToAct = who
	g.Log(p, ruleMove, msg("moves", squares, p.Title()))
	defer g.Consequences()()
	g.menace(p, own, moved)
	return nil
}

func (f fight) standRefusal(p person) *domain.Refusal {
	switch {
	case p.wounds() == 0:
		return refuse(ruleWounds, "cannot-stand", p.Title())
	case f.hasMoved(p):
		return refuse(ruleMove, "has-moved", p.Title())
	}
	return f.anyMoveRefusal(p)
}

const verbStand rulekit.Verb[noArgs] = "warhammer:stand"

// stand spends the whole move on getting up.
func (g *game) stand(p person, _ noArgs) error {
	f := g.fight()
	if err := g.Allow(f.standRefusal(p)); err != nil {
		return err
	}
	f.state(p).MoveSpent = true
	f.LastToAct = p.ID
	g.Log(p, ruleConditions, msg("stands", p.Title()), p.endConditions(prone)...)
	return nil
}

func (f fight) sprintRefusal(p person) *domain.Refusal {
	return firstRefusal(f.moveRefusal(p), p.conditionRefusal(prone))
}

const verbSprint rulekit.Verb[noArgs] = "warhammer:sprint"

// sprint spends the action on an Average Athletics check, to move Run + SL.
func (g *game) sprint(p person, args noArgs) error {
	f := g.fight()
	return g.takeAction(p, f.sprintRefusal(p), func() {
		result := g.makeCheck(p.newCheck(ruleSprint, skillAthletics).withDifficulty(difficultyAverage).asAction())
		state := f.state(p)
		state.RunSquares = max(g.rules.runInSquares(p.run()+result.sl), 1)
		correctsFinishedTurn := g.Correcting() && state.Done
		if !correctsFinishedTurn {
			f.keepTurnOpenToMove(p)
		}

		e := result.event()
		e.Detail = msg("sprints", state.RunSquares)
		e.Retake = verbSprint.Retake(p, args)
		g.Report(p, e)
	})
}
