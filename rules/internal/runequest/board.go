package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

var hexes grid.Hexes

// A bearing counts sixths of a turn clockwise from where someone faces.
const (
	ahead = iota
	frontRight
	rearRight
	behind
	rearLeft
	frontLeft
	bearings
)

func (f combat) cell(p person) grid.Cell { return f.Token(p.ID).Cell }

// distance is in metres. It is unknown with no map.
func (f combat) distance(a, b person) (metres int, known bool) {
	if !f.Board.Shown || f.Token(a.ID) == nil || f.Token(b.ID) == nil {
		return 0, false
	}
	return hexes.Distance(f.cell(a), f.cell(b)), true
}

// near takes the plain case with no map: that they are side by side.
func (f combat) near(a, b person) bool {
	metres, _ := f.distance(a, b)
	return metres <= 1
}

// bearing is where a cell lies for p.
func (f combat) bearing(p person, to grid.Cell) int {
	return (grid.Toward(hexes, f.cell(p), to) - f.Token(p.ID).Facing + bearings) % bearings
}

// reaches reports whether a cell is one of p's three front hexes.
func (f combat) reaches(p person, c grid.Cell) bool {
	if hexes.Distance(f.cell(p), c) != 1 {
		return false
	}
	bearing := f.bearing(p, c)
	return bearing <= frontRight || bearing == frontLeft
}

// outflanks reports whether p stands beside the target but outside its reach.
func (f combat) outflanks(p, target person) bool {
	metres, _ := f.distance(p, target)
	return metres == 1 && !f.reaches(target, f.cell(p))
}

func (f combat) face(p, other person) {
	if metres, _ := f.distance(p, other); metres > 0 {
		f.Token(p.ID).Facing = grid.Toward(hexes, f.cell(p), f.cell(other))
	}
}

func (f combat) free(c grid.Cell) bool { return f.Board.Open(c) && f.TokenAt(c) == nil }

// passable cells may hold the fallen, who can be stepped over.
func (f combat) passable(c grid.Cell) bool {
	token := f.TokenAt(c)
	return f.Board.Open(c) && (token == nil || token.Waiting || f.person(token.Who).out())
}

func (f combat) freeAround(c grid.Cell) int {
	return len(slices.DeleteFunc(hexes.Neighbours(c), func(c grid.Cell) bool { return !f.passable(c) }))
}

func (p person) crawling() bool { return p.is(prone) || p.lame() }

// travel is the strike ranks that p needs for some metres.
func (p person) travel(metres int) int {
	if metres = max(metres, 0); p.crawling() {
		return 2 * metres
	}
	return rulekit.DivUp(metres, max(p.derived(keyMove).Total(), 1))
}

// stride is the metres that p covers in some strike ranks.
func (p person) stride(ranks int) int {
	if ranks = max(ranks, 0); p.crawling() {
		return ranks / 2
	}
	return ranks * max(p.derived(keyMove).Total(), 1)
}

// paths gives the metres to every cell that p could walk to in a round.
func (f combat) paths(p person) map[grid.Cell]int {
	if f.routes[p.ID] == nil {
		f.routes[p.ID] = grid.Reach(hexes, f.cell(p), p.stride(ranksARound)+ranksARound, f.passable)
	}
	return f.routes[p.ID]
}

const shortWay = 4

// approach is the nearest free cell beside the target, and the metres to it.
// With no way there it reports false, and the metres as the crow flies.
func (f combat) approach(p, target person) (to grid.Cell, metres int, ok bool) {
	apart, known := f.distance(p, target)
	if !known || apart <= 1 {
		return grid.Cell{}, 0, true
	}
	metres = apart - 1
	nearest := func(paths map[grid.Cell]int) {
		for _, c := range hexes.Neighbours(f.cell(target)) {
			if cost, found := paths[c]; found && f.free(c) && (!ok || cost < metres) {
				to, metres, ok = c, cost, true
			}
		}
	}
	// Most ways are short and nearly straight, and need no search of the whole board.
	if f.routes[p.ID] == nil && apart <= shortWay {
		nearest(grid.Reach(hexes, f.cell(p), apart, f.passable))
	}
	if !ok {
		nearest(f.paths(p))
	}
	return to, metres, ok
}

// towards is the cell within some metres that is closest to the target.
func (f combat) towards(p, target person, metres int) grid.Cell {
	best, paths, goal := f.cell(p), f.paths(p), f.cell(target)
	for c, cost := range paths {
		if cost <= metres && f.free(c) &&
			cmp.Or(hexes.Distance(c, goal)-hexes.Distance(best, goal), cost-paths[best], c.X-best.X, c.Y-best.Y) < 0 {
			best = c
		}
	}
	return best
}

func (f combat) place(p person, to grid.Cell) {
	f.Token(p.ID).Cell = to
	clear(f.routes)
}

// crowding is what close quarters take off an attack or a parry with a weapon.
func (f combat) crowding(p, foe person, a *arm) domain.Term {
	crowded := term(0, ruleCrowding, "crowded")
	if metres, _ := f.distance(p, foe); !f.book.zones || metres != 1 || a.missile() {
		return crowded
	}
	switch a.SRM {
	case 1:
		for _, ally := range f.allies(p) {
			if f.near(p, ally) && !ally.out() {
				crowded.Amount -= 20
			}
		}
	case 2:
		beside := func(c grid.Cell) bool { return hexes.Distance(c, f.cell(p)) == 1 && f.passable(c) }
		if !slices.ContainsFunc(hexes.Neighbours(f.cell(foe)), beside) {
			crowded.Amount = -20
		}
	}
	return crowded
}

// hemmedIn is what close quarters take off a dodge.
func (f combat) hemmedIn(p person) domain.Term {
	crowded := term(0, ruleCrowding, "crowded")
	if f.book.zones && f.Board.Shown {
		crowded.Amount = -20 * max(3-f.freeAround(f.cell(p)), 0)
	}
	return crowded
}
