// Package grid is the geometry of a combat board.
package grid

import "slices"

// Cell is a place on a board, counted from the top left.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Shape is a way of tiling a board.
type Shape interface {
	// Neighbours are the cells one step from c, in a fixed order.
	Neighbours(c Cell) []Cell
	// Distance is the fewest steps from a to b on an empty board.
	Distance(a, b Cell) int
}

// Squares is a square grid on which a diagonal is one step.
type Squares struct{}

// Neighbours gives the four sides, then the four corners.
func (Squares) Neighbours(c Cell) []Cell {
	return []Cell{
		{c.X, c.Y - 1}, {c.X + 1, c.Y}, {c.X, c.Y + 1}, {c.X - 1, c.Y},
		{c.X + 1, c.Y - 1}, {c.X + 1, c.Y + 1}, {c.X - 1, c.Y + 1}, {c.X - 1, c.Y - 1},
	}
}

// Distance is the larger of the two offsets.
func (Squares) Distance(a, b Cell) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// Reach gives the number of steps to each cell within budget of start,
// passing only through open cells.
func Reach(shape Shape, start Cell, budget int, open func(Cell) bool) map[Cell]int {
	steps := map[Cell]int{start: 0}
	for queue := []Cell{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if steps[from] >= budget {
			continue
		}
		for _, to := range shape.Neighbours(from) {
			if _, seen := steps[to]; !seen && open(to) {
				steps[to] = steps[from] + 1
				queue = append(queue, to)
			}
		}
	}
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
