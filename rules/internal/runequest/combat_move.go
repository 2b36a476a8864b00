package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// freeMetres returns how far p can walk without changing anything that was declared.
func (f fight) freeMetres(p person) int {
	next := f.fighter(p).nextAction()
	if next == nil || !f.ranksHaveBegun() || !f.isStillToCome(p, next) {
		return 0
	}
	return next.FreeMetres
}

// planBeforeWalk returns the actions that a walk would follow. It comes ahead of whatever
// has not been done.
func (f fight) planBeforeWalk(p person) []plannedAction {
	return rulekit.Filter(f.fighter(p).Plan, func(a plannedAction) bool { return a.Done && !isDefend(a) })
}

// isWalkInProgress reports whether an action is a walk that a new one would only lengthen.
func (f fight) isWalkInProgress(a plannedAction) bool {
	return a.Kind == actionMove && a.DeclaredAt == f.rank()
}

// walkLimit returns the farthest that p can walk now.
func (f fight) walkLimit(p person) int {
	if f.cannotAct(p) || f.isHeld(p) {
		return 0
	}
	before := f.planBeforeWalk(p)
	walk, _ := f.schedule(p, before, intent{Kind: actionMove})
	limit := f.mover(p).metresIn(ranksPerRound - walk.Start)
	if last := lastOf(before); f.isWalkInProgress(last) {
		limit -= last.Metres
	}
	return max(limit, f.freeMetres(p))
}

// Move declares a move if the strike ranks have not begun. Once they have, or if the GM
// forces it, the combatant walks at once, and the strike ranks are charged to its plan. A
// mount moves for its rider.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	f := g.fight()
	p := g.Person(who)
	if rider, ok := f.riderOf(p); ok {
		p = g.Person(rider.ID)
	}
	if !f.fits(p, to) {
		return text.Fail("encounter.cell-taken")
	}
	g.Play()

	metres, open := f.reachableCells(p)[to]
	if !open {
		metres = hexes.Distance(f.cell(p), to)
	}
	if limit := f.walkLimit(p); !open || metres > limit {
		if err := g.Allow(messages.Refuse(ruleMoveAndAttack, "bar.cannot-walk", p.Title(), limit)); err != nil {
			return err
		}
	} else if !f.ranksHaveBegun() {
		g.declareMoveTo(f, p, to, metres)
		return domain.ErrHalted
	}

	way := route{end: to, metres: metres, open: open}
	if metres <= f.freeMetres(p) {
		f.fighter(p).nextAction().FreeMetres -= metres
		g.walk(f, p, way, nil)
	} else {
		rankTerms := f.addWalkToPlan(p, metres)
		g.walk(f, p, way, rankTerms)
		g.reschedule(f, p)
	}
	g.Title = msg("moves", p.Title(), metres)
	g.settleRiders()
	if f.Token(who).Cell != to {
		return domain.ErrHalted
	}
	return nil
}

// addWalkToPlan records a walk as done, ahead of p's pending actions, and explains the
// strike rank at which it ends.
func (f fight) addWalkToPlan(p person, metres int) domain.Terms {
	before := f.planBeforeWalk(p)
	walk, parts := f.schedule(p, before, intent{Kind: actionMove, Metres: metres})
	if last := lastOf(before); f.isWalkInProgress(last) {
		walk.Metres += last.Metres
		before = before[:len(before)-1]
	}
	walk.Done = true
	walk.Rank = min(walk.Rank, ranksPerRound)

	state := f.fighter(p)
	defending := rulekit.Filter(state.Plan, isDefend)
	state.Plan = slices.Concat(defending, before, []plannedAction{walk}, state.pendingActions())
	return parts.terms()
}

// makeDeclaredMove goes to a cell or towards a target on the map, or with no map just so many metres.
func (g *game) makeDeclaredMove(f fight, p person, move intent) {
	if !f.Board.Shown {
		g.breakAway(f, p, func(foe person) bool { return f.fighter(foe).LastTarget == p.ID })
		g.finishMove(f, p, move.Metres, nil)
		return
	}
	if way := f.routeOfMove(p, move); way.metres > 0 {
		g.walk(f, p, way, nil)
	}
}

// routeOfMove returns the walk that a declared move makes on the map, as things stand.
func (f fight) routeOfMove(p person, move intent) route {
	switch {
	case move.ToCell:
		return f.routeNearest(p, move.Metres, func(c grid.Cell) int { return hexes.Distance(c, move.To) })
	case move.Target != "":
		return f.routeTowards(p, f.peek(move.Target), move.Metres)
	}
	return route{}
}

// catchUpWithTarget brings an action's target as far along its declared move as it has got
// by now, and reports whether that moved it.
func (g *game) catchUpWithTarget(f fight, p person, action *plannedAction) bool {
	if !f.Board.Shown || action.Target == "" || action.Target == p.ID || action.Kind == actionMove {
		return false
	}
	runner := f.peek(action.Target)
	if rider, ok := f.riderOf(runner); ok {
		runner = rider
	}
	move := f.fighter(runner).nextAction()
	if runner.ID == p.ID || move == nil || move.Kind != actionMove || !f.isStillToCome(runner, move) {
		return false
	}
	metres := min(f.mover(runner).metresIn(f.rank()-1-move.Start)-move.MetresDone, move.Metres)
	if metres <= 0 {
		return false
	}

	way := f.firstMetresOf(runner, f.routeOfMove(runner, move.intent), metres)
	if way.metres == 0 {
		return false
	}
	move.MetresDone += metres
	move.Metres -= way.metres
	g.walk(f, g.Person(runner.ID), way, nil)
	return true
}

// closeIn brings p beside the target of an action, and reports whether the action can go
// ahead at once.
func (g *game) closeIn(f fight, p person, action *plannedAction) bool {
	if !action.needsContact(p) {
		return true
	}
	target := g.Person(action.Target)
	way := route{metres: action.Metres, open: true}
	if f.Board.Shown {
		way = f.routeTo(p, target)
		if !way.open || way.metres > action.FreeMetres {
			if action.Forced {
				return true
			}
			g.postponeOrAbandon(f, p, action, way)
			return false
		}
	}

	action.Metres = 0
	action.FreeMetres = max(action.FreeMetres-way.metres, 0)
	if f.Board.Shown && way.metres == 0 {
		return true
	}

	beforeWalk := *action
	if f.Board.Shown {
		arrived := g.walk(f, p, way, nil)
		if !arrived {
			return false
		}
	} else {
		if way.metres > 0 {
			g.finishMove(f, p, way.metres, nil)
		}
		if action.isHostile(p) {
			f.enterReach(p, target)
		}
	}
	// The walk may have drawn a blow that changed p's plan.
	return *action == beforeWalk && f.actsOnArrival(p, action)
}

// postponeOrAbandon deals with an action whose target is farther off than was planned for.
func (g *game) postponeOrAbandon(f fight, p person, action *plannedAction, way route) {
	extraRanks := f.mover(p).ranksToCover(way.metres - action.FreeMetres)
	inTime := f.rank()+extraRanks <= ranksPerRound || action.Kind == actionCast
	if !way.open || !inTime {
		g.Log(p, ruleMoveAndAttack, msg("bar.no-way", g.Person(action.Target).Title()))
		g.abandon(f, p, action, ruleMoveAndAttack)
		return
	}
	action.FreeMetres = way.metres
	action.RunningRanks += extraRanks
	g.putOff(f, p, action, f.rank()+extraRanks, ruleMoveAndAttack)
}

// actsOnArrival reports whether an action is still due after p's approach, with nobody
// who was waiting for p to strike first.
func (f fight) actsOnArrival(p person, action *plannedAction) bool {
	due := f.dueActions()
	at := slices.IndexFunc(due, func(d dueAction) bool { return d.action == action })
	if at < 0 {
		return false
	}
	strikesFirst := func(d dueAction) bool {
		wasWaiting := d.action.Kind == actionWait && d.action.Target == p.ID
		isOverdue := f.effectiveRank(d.actor, d.action) < f.rank()
		winsTie := d.rank == f.rank() && d.actor.stat(statDEX) > p.stat(statDEX)
		if d.action.Style == styleSet {
			return wasWaiting && d.rank == f.rank() && f.initiative(d.actor, d.action) > 0
		}
		return wasWaiting && (isOverdue || winsTie)
	}
	return at == 0 || !slices.ContainsFunc(due, strikesFirst)
}
