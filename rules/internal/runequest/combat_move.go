package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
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
	if f.cannotAct(p) {
		return 0
	}
	before := f.planBeforeWalk(p)
	walk, _ := f.schedule(p, before, intent{Kind: actionMove})
	limit := p.metresIn(ranksPerRound - walk.Start)
	if last := lastOf(before); f.isWalkInProgress(last) {
		limit -= last.Metres
	}
	return max(limit, f.freeMetres(p))
}

// Move declares a move if the strike ranks have not begun. Once they have, or if the GM
// forces it, the combatant walks at once, and the strike ranks are charged to its plan.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	f := g.fight()
	p := g.Person(who)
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
	return nil
}

// addWalkToPlan records a walk as done, ahead of p's pending actions, and explains the
// strike rank at which it ends.
func (f fight) addWalkToPlan(p person, metres int) domain.Terms {
	before := f.planBeforeWalk(p)
	walk, rankTerms := f.schedule(p, before, intent{Kind: actionMove, Metres: metres})
	if last := lastOf(before); f.isWalkInProgress(last) {
		walk.Metres += last.Metres
		before = before[:len(before)-1]
	}
	walk.Done = true
	walk.Rank = min(walk.Rank, ranksPerRound)

	state := f.fighter(p)
	defending := rulekit.Filter(state.Plan, isDefend)
	state.Plan = slices.Concat(defending, before, []plannedAction{walk}, state.pendingActions())
	return rankTerms
}

// walk moves p on the map, with all that follows from leaving one hex and entering
// another. rankTerms is nil for a walk that takes no strike ranks of its own.
func (g *game) walk(f fight, p person, way route, rankTerms domain.Terms) {
	after := f.tokenOn(p, way.end)
	g.breakAway(f, p, func(foe person) bool { return f.reaches(foe, f.token(p)) && !f.reaches(foe, after) })

	// A free blow may have knocked p back, so its token is read only now.
	before := f.token(p)
	f.Token(p.ID).Facing = grid.Toward(hexes, before.Cell, way.end)
	f.place(p, way.end)
	foes := f.readOnly().standingFoes(p)
	if foe := rulekit.Find(foes, func(foe *person) bool { return f.areNear(p, *foe) }); foe != nil {
		f.face(p, *foe)
	}
	g.finishMove(f, p, way.metres, rankTerms)

	for _, foe := range f.readOnly().standingFoes(p) {
		if f.reaches(foe, after) && !f.reaches(foe, before) {
			f.enterReach(p, foe)
		}
	}
}

// finishMove reports a move, and applies what any move does, with or without a map.
func (g *game) finishMove(f fight, p person, metres int, rankTerms domain.Terms) {
	f.fighter(p).Braced = false
	event := domain.Event{
		Rule:    ruleMoveAndAttack,
		Head:    msg("moves", p.Title(), metres),
		Terms:   rankTerms,
		Effects: f.endCover(p),
		Aside:   rankTerms == nil,
	}
	if rankTerms != nil {
		event.Detail = rankLabel(rankTerms.Total())
	}
	g.Report(p, event)
	g.moveImpaledLocations(f, p, func(l location) bool { return l.Part != partArm && l.Part != partHead })
}

// makeDeclaredMove goes to a cell or towards a target on the map, or with no map just so many metres.
func (g *game) makeDeclaredMove(f fight, p person, move intent) {
	if !f.Board.Shown {
		g.breakAway(f, p, func(foe person) bool { return f.fighter(foe).LastTarget == p.ID })
		g.finishMove(f, p, move.Metres, nil)
		return
	}
	var way route
	switch {
	case move.ToCell:
		way = f.routeNearest(p, move.Metres, func(c grid.Cell) int { return hexes.Distance(c, move.To) })
	case move.Target != "":
		way = f.routeTowards(p, g.Person(move.Target), move.Metres)
	}
	if way.metres > 0 {
		g.walk(f, p, way, nil)
	}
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
		g.walk(f, p, way, nil)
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
	extraRanks := p.ranksToCover(way.metres - action.FreeMetres)
	inTime := f.rank()+extraRanks <= ranksPerRound || action.Kind == actionCast
	if !way.open || !inTime {
		g.Log(p, ruleMoveAndAttack, msg("bar.no-way", g.Person(action.Target).Title()))
		g.abandon(f, p, action, ruleMoveAndAttack)
		return
	}
	action.Rank = f.rank() + extraRanks
	action.SIZRanks = 0
	action.FreeMetres = way.metres
	action.RunningRanks += extraRanks
	g.Log(p, ruleMoveAndAttack, f.describeDeclaration(p, *action))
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
		return wasWaiting && (isOverdue || winsTie)
	}
	return at == 0 || !slices.ContainsFunc(due, strikesFirst)
}
