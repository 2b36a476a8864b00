// Package grid is the geometry of a combat board.
package grid

import (
	"math"
	"slices"
)

// Cell is a place on a board, counted from the top left.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Shape is a way of tiling a board. Its plane has x to the right and y down,
// in units of the distance between the centres of cells that share a side.
type Shape interface {
	// Neighbours are the cells one step from c, clockwise from the east. A facing
	// is an index into them.
	Neighbours(c Cell) []Cell
	// Distance is the fewest steps from a to b on an empty board.
	Distance(a, b Cell) int
	// Centre is where c lies in the plane.
	Centre(c Cell) (x, y float64)
	// Locate is the cell at a point, and how far inside its outline the point is.
	Locate(x, y float64) (c Cell, margin float64)
}

// Toward is the facing at from that points most nearly at to.
func Toward(shape Shape, from, to Cell) int {
	x, y := shape.Centre(from)
	toX, toY := shape.Centre(to)
	facings := float64(len(shape.Neighbours(from)))
	return int(math.Round(math.Atan2(toY-y, toX-x)/(2*math.Pi)*facings)+facings) % int(facings)
}

// LargestSize is the most cells across that anything can be.
const LargestSize = 3

// Footprint is the cells that something size cells across covers when it stands
// on c: c is the top left of two, and the middle of three.
func Footprint(shape Shape, c Cell, size int) []Cell {
	if size < 2 {
		return []Cell{c}
	}
	round := shape.Neighbours(c)
	if size == 2 {
		round = round[:len(round)/2-1]
	}
	return append([]Cell{c}, round...)
}

// Reach gives the number of steps to each cell within budget of start,
// passing only through open cells.
func Reach(shape Shape, start Cell, budget int, open func(Cell) bool) map[Cell]int {
	steps := map[Cell]int{start: 0}
	Search(start, func(from Cell, add func(Cell, int)) bool {
		if steps[from] >= budget {
			return true
		}
		for _, to := range shape.Neighbours(from) {
			if _, seen := steps[to]; !seen && open(to) {
				steps[to] = steps[from] + 1
				add(to, steps[to])
			}
		}
		return false
	})
	return steps
}

// Nearest is the cell of a width by height board that is closest to want and
// free. It reports false when none is.
func Nearest(want Cell, width, height int, free func(Cell) bool) (Cell, bool) {
	var cells []Cell
	for x := range width {
		for y := range height {
			if free(Cell{x, y}) {
				cells = append(cells, Cell{x, y})
			}
		}
	}
	if len(cells) == 0 {
		return Cell{}, false
	}
	apart := func(c Cell) int { return (c.X-want.X)*(c.X-want.X) + (c.Y-want.Y)*(c.Y-want.Y) }
	return slices.MinFunc(cells, func(a, b Cell) int { return apart(a) - apart(b) }), true
}
