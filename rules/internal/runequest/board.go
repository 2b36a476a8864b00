package runequest

import (
	"cmp"
	"math"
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

func (f combat) token(p person) domain.Token { return *f.Token(p.ID) }

func (f combat) cell(p person) grid.Cell { return f.Token(p.ID).Cell }

// tokenOn is p's token as it would stand on a cell.
func (f combat) tokenOn(p person, c grid.Cell) domain.Token {
	token := f.token(p)
	token.Cell = c
	return token
}

// distance is in metres, edge to edge. It is unknown with no map.
func (f combat) distance(a, b person) (metres int, known bool) {
	one := f.Token(a.ID)
	other := f.Token(b.ID)
	if !f.Board.Shown || one == nil || other == nil {
		return 0, false
	}
	return f.Board.Apart(*one, *other), true
}

// near takes the plain case with no map: that they are side by side.
func (f combat) near(a, b person) bool {
	metres, _ := f.distance(a, b)
	return metres <= 1
}

// heading is the facing that points from the middle of one token to another's.
func (f combat) heading(from, to domain.Token) int {
	if from.Size < 2 && to.Size < 2 {
		return grid.Toward(hexes, from.Cell, to.Cell)
	}
	middle := func(t domain.Token) (x, y float64) {
		cells := f.Board.Covered(t)
		for _, c := range cells {
			cx, cy := hexes.Centre(c)
			x = x + cx/float64(len(cells))
			y = y + cy/float64(len(cells))
		}
		return x, y
	}
	x, y := middle(from)
	toX, toY := middle(to)
	return (int(math.Round(math.Atan2(toY-y, toX-x)/(2*math.Pi)*bearings)) + bearings) % bearings
}

// bearing is where a token lies for p.
func (f combat) bearing(p person, to domain.Token) int {
	own := f.token(p)
	return (f.heading(own, to) - own.Facing + bearings) % bearings
}

// reaches reports whether a token is beside p and to the front: for a human, in
// one of three hexes.
func (f combat) reaches(p person, t domain.Token) bool {
	if f.Board.Apart(f.token(p), t) != 1 {
		return false
	}
	bearing := f.bearing(p, t)
	return bearing <= frontRight || bearing == frontLeft
}

// outflanks reports whether p stands beside the target but outside its reach.
func (f combat) outflanks(p, target person) bool {
	metres, _ := f.distance(p, target)
	return metres == 1 && !f.reaches(target, f.token(p))
}

func (f combat) face(p, other person) {
	if metres, _ := f.distance(p, other); metres > 0 {
		f.Token(p.ID).Facing = f.heading(f.token(p), f.token(other))
	}
}

func (f combat) fits(p person, c grid.Cell) bool { return f.Fits(f.token(p), c) }

// bars is false of the fallen, who can be stepped over.
func (f combat) bars(t domain.Token) bool { return !t.Waiting && !f.peek(t.Who).out() }

func (f combat) vacant(c grid.Cell) bool {
	token := f.TokenAt(c)
	return f.Board.Open(c) && (token == nil || !f.bars(*token))
}

// around lists the cells beside p.
func (f combat) around(p person) []grid.Cell {
	own := f.token(p)
	if own.Size < 2 {
		return hexes.Neighbours(own.Cell)
	}
	var cells []grid.Cell
	for _, covered := range f.Board.Covered(own) {
		for _, c := range hexes.Neighbours(covered) {
			if f.Board.Apart(own, domain.Token{Cell: c}) == 1 && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func (p person) crawling() bool { return p.is(prone) || p.lame() }

// travel is the strike ranks that p needs for some metres.
func (p person) travel(metres int) int {
	metres = max(metres, 0)
	if p.crawling() {
		return 2 * metres
	}
	return rulekit.DivUp(metres, max(p.derived(keyMove).Total(), 1))
}

// stride is the metres that p covers in some strike ranks.
func (p person) stride(ranks int) int {
	ranks = max(ranks, 0)
	if p.crawling() {
		return ranks / 2
	}
	return ranks * max(p.derived(keyMove).Total(), 1)
}

// paths gives the metres to every cell that p could walk to in a round.
func (f combat) paths(p person) map[grid.Cell]int {
	return grid.Reach(
		hexes,
		f.cell(p),
		p.stride(ranksARound)+ranksARound,
		rulekit.Passable(f.Encounter, f.token(p), f.bars),
	)
}

// way is p's shortest walk to the target's side, or nil if it has none to make.
func (f combat) way(p, target person) []grid.Cell {
	return rulekit.PathTo(f.Encounter, f.token(p), f.token(target), f.bars)
}

// approach is the nearest free cell beside the target, and the metres to it.
// With no way there it reports false, and the metres as the crow flies.
func (f combat) approach(p, target person) (to grid.Cell, metres int, ok bool) {
	apart, known := f.distance(p, target)
	if !known || apart <= 1 {
		return grid.Cell{}, 0, true
	}
	if way := f.way(p, target); len(way) > 0 {
		return way[len(way)-1], len(way), true
	}
	return grid.Cell{}, apart - 1, false
}

// towards is as far as some metres take p on the way to the target, and the
// metres to there. With no way it is the closest cell as the crow flies.
func (f combat) towards(p, target person, metres int) (grid.Cell, int) {
	way := f.way(p, target)
	for i, c := range slices.Backward(way[:min(metres, len(way))]) {
		if f.fits(p, c) {
			return c, i + 1
		}
	}
	best := f.cell(p)
	paths := f.paths(p)
	apart := func(c grid.Cell) int { return f.Board.Apart(f.tokenOn(p, c), f.token(target)) }
	for c, cost := range paths {
		if cost <= metres && cmp.Or(apart(c)-apart(best), cost-paths[best], c.X-best.X, c.Y-best.Y) < 0 &&
			f.fits(p, c) {
			best = c
		}
	}
	return best, paths[best]
}

func (f combat) place(p person, to grid.Cell) { f.Token(p.ID).Cell = to }

// crowding is what close quarters take off an attack or a parry with a weapon.
func (f combat) crowding(p, foe person, a *arm) domain.Term {
	crowded := term(0, ruleCrowding, "crowded")
	if metres, _ := f.distance(p, foe); !f.book.zones || metres != 1 || a.missile() {
		return crowded
	}
	switch a.SRM {
	case 1:
		for _, token := range f.Tokens {
			if own := f.token(
				p,
			); token.Who != p.ID && token.Side == own.Side && f.Board.Apart(own, token) <= 1 &&
				f.bars(token) {
				crowded.Amount -= 20
			}
		}
	case 2:
		beside := func(c grid.Cell) bool { return f.Board.Apart(f.token(p), domain.Token{Cell: c}) == 1 && f.vacant(c) }
		if !slices.ContainsFunc(f.around(foe), beside) {
			crowded.Amount = -20
		}
	}
	return crowded
}

// hemmedIn is what close quarters take off a dodge.
func (f combat) hemmedIn(p person) domain.Term {
	crowded := term(0, ruleCrowding, "crowded")
	if f.book.zones && f.Board.Shown {
		free := slices.DeleteFunc(f.around(p), func(c grid.Cell) bool { return !f.vacant(c) })
		crowded.Amount = -20 * max(3-len(free), 0)
	}
	return crowded
}
