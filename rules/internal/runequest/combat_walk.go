package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// walk moves p along a way on the map, with all that follows from each hex that it leaves
// and enters. It reports whether p got to the end. rankTerms is nil for a walk that has taken
// its strike ranks already, and otherwise explains the one at which p will arrive.
func (g *game) walk(f fight, p person, way route, rankTerms domain.Terms) bool {
	start := f.token(p)
	arrival := max(f.rank(), rankTerms.Total())
	metres, arrived := g.passFoes(f, p, way, arrival)
	if !arrived {
		g.finishMove(f, p, metres, rankTerms)
		return false
	}

	f.Token(p.ID).Facing = grid.Toward(hexes, start.Cell, way.end)
	f.place(p, way.end)
	foes := f.readOnly().standingFoes(p)
	if foe := rulekit.Find(foes, func(foe *person) bool { return f.areNear(p, *foe) }); foe != nil {
		f.face(p, *foe)
	}
	g.finishMove(f, p, way.metres, rankTerms)
	for _, foe := range foes {
		if f.reaches(foe, f.token(p)) && !f.reaches(foe, start) {
			f.enterReach(p, foe)
		}
		if f.areNear(p, foe) && f.Board.Apart(start, f.token(foe)) > 1 {
			g.awaitArrival(f, foe, p, arrival)
		}
	}
	return true
}

// passFoes takes p step by step past the foes along a way, each of whom may strike as p
// leaves its reach. If a blow stops p, it returns the metres that p had gone, and false.
func (g *game) passFoes(f fight, p person, way route, arrival int) (metres int, passed bool) {
	foes := f.foesAlong(p, way)
	if len(foes) == 0 {
		return way.metres, true
	}
	start := f.token(p)
	wasCrawling := f.mover(p).isCrawling()
	path := f.pathOf(p, way, foes)
	for steps, next := range path {
		here := f.token(p)
		isLeft := func(foe person) bool { return f.reaches(foe, here) && !f.reaches(foe, f.tokenOn(p, next)) }
		left := rulekit.Filter(foes, isLeft)
		foes = slices.DeleteFunc(foes, isLeft)
		if len(left) > 0 {
			g.leaveReaches(f, p, left, start, arrival-f.mover(p).ranksToCover(len(path)-steps-1))
			if p.isOut() || f.mover(p).isCrawling() != wasCrawling || f.cell(p) != here.Cell {
				f.stepAside(p)
				return steps, false
			}
		}
		f.Token(p.ID).Facing = grid.Toward(hexes, here.Cell, next)
		f.place(p, next)
	}
	return way.metres, true
}

// stepAside puts p on the nearest cell where it fits, if it does not where it is.
func (f fight) stepAside(p person) {
	fits := func(c grid.Cell) bool { return f.fits(p, c) }
	if fits(f.cell(p)) {
		return
	}
	if c, ok := grid.Nearest(f.cell(p), f.Board.Width, f.Board.Height, fits); ok {
		f.place(p, c)
	}
}

// foesAlong lists the standing foes whom p could come beside before the end of a way.
func (f fight) foesAlong(p person, way route) []person {
	start, end := f.token(p), f.tokenOn(p, way.end)
	return slices.DeleteFunc(f.readOnly().standingFoes(p), func(foe person) bool {
		there := f.Board.Apart(start, f.token(foe)) - 1
		onward := f.Board.Apart(f.token(foe), end) - 1
		return there >= way.metres || there+onward > way.metres
	})
}

// pathOf lists the cells of a way, without the one that p starts from. Of equally short
// paths, it takes one that crosses the fewest hexes within the reach of some foes.
func (f fight) pathOf(p person, way route, foes []person) []grid.Cell {
	start := f.cell(p)
	passable := f.passable(p)
	steps := grid.Reach(hexes, start, way.metres, func(c grid.Cell) bool {
		isOnTheWay := hexes.Distance(start, c)+hexes.Distance(c, way.end) <= way.metres
		return isOnTheWay && (!way.open || passable(c))
	})
	if steps[way.end] == 0 {
		return []grid.Cell{way.end}
	}

	// danger is the fewest guarded hexes on a shortest path to each cell, which comes from previous.
	danger := map[grid.Cell]int{}
	previous := map[grid.Cell]grid.Cell{}
	for queue := []grid.Cell{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		isGuard := func(foe person) bool { return f.reaches(foe, f.tokenOn(p, from)) }
		beyond := danger[from]
		if slices.ContainsFunc(foes, isGuard) {
			beyond++
		}
		for _, to := range hexes.Neighbours(from) {
			least, seen := danger[to]
			if steps[to] != steps[from]+1 || seen && least <= beyond {
				continue
			}
			danger[to] = beyond
			previous[to] = from
			if !seen {
				queue = append(queue, to)
			}
		}
	}

	var path []grid.Cell
	for at := way.end; at != start; at = previous[at] {
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// firstMetresOf returns as much of a way as some metres allow.
func (f fight) firstMetresOf(p person, way route, metres int) route {
	if way.metres <= metres {
		return way
	}
	path := f.pathOf(p, way, f.foesAlong(p, way))
	for i, c := range slices.Backward(path[:min(metres, len(path))]) {
		if f.fits(p, c) {
			return route{end: c, metres: i + 1, open: true}
		}
	}
	return route{}
}

// isOnTheWay reports whether p is between two places now, wherever its token stands: it has
// set off on a declared run, or has been moved to where it will arrive only later.
func (f fight) isOnTheWay(p person) bool {
	return slices.ContainsFunc(f.fighter(p).Plan, func(a plannedAction) bool {
		if a.Done {
			return a.Kind == actionMove && a.Rank > f.rank()
		}
		return a.RunningRanks > 0 && a.Start < f.rank() && a.Metres > 0
	})
}

// awaitArrival keeps p from reaching a walker before the strike rank at which that arrives.
func (g *game) awaitArrival(f fight, p, walker person, arrival int) {
	next := f.fighter(p).nextAction()
	if next == nil || next.Target != walker.ID || arrival <= f.rank() {
		return
	}
	if (next.Kind == actionWait || next.needsContact(p)) && next.Rank-next.SIZRanks < arrival {
		g.putOff(f, p, next, arrival, ruleMoveAndAttack)
	}
}

// finishMove reports a move, and applies what any move does, with or without a map.
func (g *game) finishMove(f fight, p person, metres int, rankTerms domain.Terms) {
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
	g.commit(f, p, conductMove)
	if f.isMounted(p) {
		f.fighter(p).Ridden += metres
		p = g.Person(f.mover(p).ID)
	}
	g.moveImpaledBody(f, p)
}
