package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
)

const facings = 8

// compass is a step in each direction, in the order of facings.
var compass = squares.Neighbours(grid.Cell{})

// stepCosts go clockwise from straight ahead.
var stepCosts = [facings]int{1, 2, 2, 3, 3, 3, 2, 2}

const turnCost = 1

// stance is where someone stands and faces.
type stance struct {
	cell   grid.Cell
	facing int
}

func ahead(from grid.Cell, direction, steps int) grid.Cell {
	d := compass[(direction+facings)%facings]
	return grid.Cell{X: from.X + steps*d.X, Y: from.Y + steps*d.Y}
}

// inArc reports whether a square is straight ahead or on a front diagonal.
func (s stance) inArc(cell grid.Cell, reach int) bool {
	steps := squares.Distance(s.cell, cell)
	return steps > 0 && steps <= reach &&
		(cell == ahead(s.cell, s.facing, steps) || cell == ahead(s.cell, s.facing-1, steps) || cell == ahead(s.cell, s.facing+1, steps))
}

// strikes reports whether a token of some size has another in its arc. A large
// one strikes from, and is struck on, any of its squares.
func (s stance) strikes(size, reach int, foe *domain.Token) bool {
	if size < 2 && foe.Size < 2 {
		return s.inArc(foe.Cell, reach)
	}
	return slices.ContainsFunc(grid.Footprint(squares, s.cell, size), func(from grid.Cell) bool {
		return slices.ContainsFunc(grid.Footprint(squares, foe.Cell, foe.Size), func(to grid.Cell) bool {
			return stance{from, s.facing}.inArc(to, reach)
		})
	})
}

// arc is the squares that a token can strike.
func arc(t *domain.Token, reach int) []grid.Cell {
	own := grid.Footprint(squares, t.Cell, t.Size)
	cells := make([]grid.Cell, 0, 3*reach)
	for _, from := range own {
		for steps := 1; steps <= reach; steps++ {
			for side := -1; side <= 1; side++ {
				if to := ahead(from, t.Facing+side, steps); !slices.Contains(own, to) && !slices.Contains(cells, to) {
					cells = append(cells, to)
				}
			}
		}
	}
	return cells
}

// leg is a stance on a route, with the points spent to get there.
type leg struct {
	stance
	cost int
}

// ground is the board as one mover finds it. Friends and the fallen can be
// passed but not stood on.
type ground struct {
	width, height int
	plots         []plot
}

type plot struct{ wall, foe, taken, watched bool }

// offBoard is never written to.
var offBoard = plot{wall: true}

func (g ground) at(c grid.Cell) *plot {
	if c.X < 0 || c.Y < 0 || c.X >= g.width || c.Y >= g.height {
		return new(offBoard)
	}
	return &g.plots[c.Y*g.width+c.X]
}

// forSize gives each plot whatever a large token standing on it would meet.
func (g ground) forSize(size int) ground {
	if size < 2 {
		return g
	}
	wide := ground{g.width, g.height, make([]plot, len(g.plots))}
	for i := range wide.plots {
		for _, cell := range grid.Footprint(squares, grid.Cell{X: i % g.width, Y: i / g.width}, size) {
			sum := wide.plots[i]
			part := g.at(cell)
			wide.plots[i] = plot{
				sum.wall || part.wall,
				sum.foe || part.foe,
				sum.taken || part.taken,
				sum.watched || part.watched,
			}
		}
	}
	return wide
}

// passable keeps a diagonal step from slipping between two walls.
func (g ground) passable(from, to grid.Cell) bool {
	return !g.at(to).wall && !g.at(to).foe &&
		(!g.at(grid.Cell{X: from.X, Y: to.Y}).wall || !g.at(grid.Cell{X: to.X, Y: from.Y}).wall)
}

// search is a walk outwards from a stance, the cheapest first. Of routes that
// cost the same, it finds the one that leaves the fewest watched squares.
type search struct {
	ground
	budget  int
	mayTurn bool
	// least is no more than the points from a cell to the goal.
	least func(grid.Cell) int
}

type node struct {
	leg
	risks, parent int
}

// risksAPoint keeps any likely number of risks lighter than one point.
const risksAPoint = 8

// walk calls visit with each stance that can be stood in, until it returns true,
// and gives the route to that one, without its start.
func (s search) walk(start stance, visit func(leg) bool) []leg {
	nodes := append(make([]node, 0, 64), node{leg: leg{stance: start}})
	seen := make([]bool, len(s.plots)*facings)
	index := func(at stance) int { return (at.cell.Y*s.width+at.cell.X)*facings + at.facing }
	queue := [][]int{{0}}
	floor := s.least(start.cell)
	push := func(from int, to stance, cost, risks int) {
		n := node{leg{to, nodes[from].cost + cost}, nodes[from].risks + risks, from}
		if estimate := n.cost + s.least(to.cell); estimate <= s.budget && !seen[index(to)] {
			weight := (estimate-floor)*risksAPoint + min(n.risks, risksAPoint-1)
			queue = append(queue, make([][]int, max(weight+1-len(queue), 0))...)
			nodes, queue[weight] = append(nodes, n), append(queue[weight], len(nodes))
		}
	}
	for weight := 0; weight < len(queue); weight++ { // the queue grows as it is read
		for ; len(queue[weight]) > 0; queue[weight] = queue[weight][1:] {
			at := queue[weight][0]
			here := nodes[at]
			if seen[index(here.stance)] {
				continue
			}
			seen[index(here.stance)] = true
			if !s.at(here.cell).taken && visit(here.leg) {
				return trace(nodes, at)
			}
			for d := range facings {
				if to := ahead(here.cell, here.facing+d, 1); s.passable(here.cell, to) {
					push(at, stance{to, here.facing}, stepCosts[d], count(s.at(here.cell).watched))
				}
				if s.mayTurn && d > 0 && (at == 0 || nodes[here.parent].cell != here.cell) {
					push(at, stance{here.cell, (here.facing + d) % facings}, turnCost, 0)
				}
			}
		}
	}
	return nil
}

func trace(nodes []node, last int) []leg {
	route := []leg{}
	for ; last != 0; last = nodes[last].parent {
		route = append(route, nodes[last].leg)
	}
	slices.Reverse(route)
	return route
}

func costOf(route []leg) int {
	if len(route) == 0 {
		return 0
	}
	return route[len(route)-1].cost
}
