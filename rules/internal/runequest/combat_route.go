package runequest

import (
	"cmp"
	"slices"

	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// isCrawling reports whether p moves only half a metre in a strike rank.
func (p person) isCrawling() bool { return p.is(prone) || p.isLame() }

func (p person) metresPerRank() int {
	metres := max(moveRate.Terms(p).Total(), 1)
	if p.is(limping) {
		return rulekit.DivUp(metres, 2)
	}
	return metres
}

// ranksToCover returns the strike ranks that p needs for some metres at full speed.
func (p person) ranksToCover(metres int) int {
	switch {
	case metres <= 0:
		return 0
	case p.isCrawling():
		return 2 * metres
	}
	return rulekit.DivUp(metres, p.metresPerRank())
}

// metresIn returns how far p goes in some strike ranks at full speed.
func (p person) metresIn(ranks int) int {
	switch {
	case ranks <= 0:
		return 0
	case p.isCrawling():
		return ranks / 2
	}
	return ranks * p.metresPerRank()
}

// reachableCells gives the metres to every cell that p could get to in a round. It allows
// a metre a strike rank beyond full speed, for what an action itself covers.
func (f fight) reachableCells(p person) map[grid.Cell]int {
	farthest := f.mover(p).metresIn(ranksPerRound) + ranksPerRound
	return grid.Reach(hexes, f.cell(p), farthest, f.passable(p))
}

// passable returns a function that reports whether p can walk through a cell.
func (f fight) passable(p person) func(grid.Cell) bool {
	return rulekit.Passable(f.groundFor(p), f.token(p), f.blocks)
}

// pathTo returns p's shortest walk to the target's side, or nil if it has none to make.
func (f fight) pathTo(p, target person) []grid.Cell {
	if f.isRidden(p) {
		return nil // Only its rider moves it.
	}
	return rulekit.PathTo(f.groundFor(p), f.token(p), f.token(target), f.blocks)
}

// route is a walk across the map.
type route struct {
	end    grid.Cell
	metres int
	// open is false if there is no way there. The metres are then in a straight line.
	open bool
}

// routeTo returns the walk to the nearest free cell beside the target. It has no metres
// if p is there already, or if there is no map.
func (f fight) routeTo(p, target person) route {
	apart, known := f.distance(p, target)
	if !known || apart <= 1 {
		return route{open: true}
	}
	path := f.pathTo(p, target)
	if len(path) == 0 {
		return route{metres: apart - 1}
	}
	return route{end: path[len(path)-1], metres: len(path), open: true}
}

// routeTowards returns as much of the walk to the target as some metres allow.
func (f fight) routeTowards(p, target person, maxMetres int) route {
	if f.areNear(p, target) {
		return route{open: true}
	}
	path := f.pathTo(p, target)
	for i, c := range slices.Backward(path[:min(maxMetres, len(path))]) {
		if f.fits(p, c) {
			return route{end: c, metres: i + 1, open: true}
		}
	}

	// With no way there, take the cell that is closest in a straight line.
	return f.routeNearest(
		p,
		maxMetres,
		func(c grid.Cell) int { return f.Board.Apart(f.tokenOn(p, c), f.token(target)) },
	)
}

// routeNearest returns the walk of at most some metres that ends least far apart from a goal.
func (f fight) routeNearest(p person, maxMetres int, apart func(grid.Cell) int) route {
	reachable := f.reachableCells(p)
	// Ties go to the shorter walk and then to the position, so that the order of iteration does not matter.
	isCloser := func(a, b grid.Cell) bool {
		return cmp.Or(apart(a)-apart(b), reachable[a]-reachable[b], a.X-b.X, a.Y-b.Y) < 0
	}
	best := f.cell(p)
	for c, metres := range reachable {
		if metres <= maxMetres && isCloser(c, best) && f.fits(p, c) {
			best = c
		}
	}
	return route{end: best, metres: reachable[best], open: true}
}
