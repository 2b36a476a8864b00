package grid

import "math"

// Squares is a square grid on which a diagonal is one step.
type Squares struct{}

// Neighbours returns the eight cells round c, clockwise from the east.
func (Squares) Neighbours(c Cell) []Cell {
	return []Cell{
		{c.X + 1, c.Y}, {c.X + 1, c.Y + 1}, {c.X, c.Y + 1}, {c.X - 1, c.Y + 1},
		{c.X - 1, c.Y}, {c.X - 1, c.Y - 1}, {c.X, c.Y - 1}, {c.X + 1, c.Y - 1},
	}
}

// Distance implements Shape. It is the larger of the offsets across and down.
func (Squares) Distance(a, b Cell) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// Centre implements Shape.
func (Squares) Centre(c Cell) (x, y float64) { return float64(c.X) + 0.5, float64(c.Y) + 0.5 }

// Locate implements Shape.
func (Squares) Locate(x, y float64) (c Cell, margin float64) {
	left := math.Floor(x)
	top := math.Floor(y)
	right := left + 1
	bottom := top + 1
	margin = min(x-left, right-x, y-top, bottom-y)
	return Cell{int(left), int(top)}, margin
}

// Hexes is a grid of hexagons with a corner at the top, in which each odd row
// is half a cell to the right.
type Hexes struct{}

const (
	// rowSpacing is the distance between rows of hexes: half the square root of 3.
	rowSpacing = 0.8660254037844386
	// cornerRadius is the distance from a hex's centre to a corner.
	cornerRadius = 0.5 / rowSpacing
)

func isOdd(row int) bool { return row%2 != 0 }

// rowIndent returns how far a row of hexes is shifted to the right.
func rowIndent(row int) float64 {
	if isOdd(row) {
		return 0.5
	}
	return 0
}

// Neighbours returns the six cells round c, clockwise from the east.
func (Hexes) Neighbours(c Cell) []Cell {
	// left is the column of the left-hand neighbour in the rows above and below.
	left := c.X - 1
	if isOdd(c.Y) {
		left = c.X
	}
	return []Cell{
		{c.X + 1, c.Y},
		{left + 1, c.Y + 1},
		{left, c.Y + 1},
		{c.X - 1, c.Y},
		{left, c.Y - 1},
		{left + 1, c.Y - 1},
	}
}

// Distance implements Shape.
func (Hexes) Distance(a, b Cell) int {
	across := axialColumn(a) - axialColumn(b)
	down := a.Y - b.Y
	return max(across, -across, down, -down, across+down, -across-down)
}

// axialColumn returns a hex's column in axial coordinates, where a column is a
// straight line that slants down to the right.
func axialColumn(c Cell) int {
	halfRow := c.Y >> 1 // unlike division, this rounds a negative row down too
	return c.X - halfRow
}

// Centre implements Shape.
func (Hexes) Centre(c Cell) (x, y float64) {
	x = float64(c.X) + 0.5 + rowIndent(c.Y)
	y = float64(c.Y)*rowSpacing + cornerRadius
	return x, y
}

// Locate implements Shape.
func (h Hexes) Locate(x, y float64) (c Cell, margin float64) {
	// Rows interlock, so the point is in the row whose centres are just above it, or the next.
	rowAbove := int(math.Floor((y - cornerRadius) / rowSpacing))
	margin = math.Inf(-1)
	for row := rowAbove; row <= rowAbove+1; row++ {
		candidate := Cell{X: int(math.Floor(x - rowIndent(row))), Y: row}
		centreX, centreY := h.Centre(candidate)
		dx := math.Abs(x - centreX)
		dy := math.Abs(y - centreY)
		towardsSlantedSide := dx/2 + dy*rowSpacing
		inside := 0.5 - max(dx, towardsSlantedSide)
		if inside > margin {
			c = candidate
			margin = inside
		}
	}
	return c, margin
}
