package grid

import "math"

// Squares is a square grid on which a diagonal is one step.
type Squares struct{}

// Neighbours gives the eight cells round c.
func (Squares) Neighbours(c Cell) []Cell {
	return []Cell{
		{c.X + 1, c.Y}, {c.X + 1, c.Y + 1}, {c.X, c.Y + 1}, {c.X - 1, c.Y + 1},
		{c.X - 1, c.Y}, {c.X - 1, c.Y - 1}, {c.X, c.Y - 1}, {c.X + 1, c.Y - 1},
	}
}

// Distance is the larger of the two offsets.
func (Squares) Distance(a, b Cell) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// Centre implements Shape.
func (Squares) Centre(c Cell) (x, y float64) { return float64(c.X) + 0.5, float64(c.Y) + 0.5 }

// Locate implements Shape.
func (Squares) Locate(x, y float64) (c Cell, margin float64) {
	left := math.Floor(x)
	top := math.Floor(y)
	return Cell{int(left), int(top)}, min(x-left, left+1-x, y-top, top+1-y)
}

// Hexes is a grid of hexagons with a corner at the top, in which each odd row
// is half a cell to the right.
type Hexes struct{}

// The distance between rows of hexes, and from a centre to a corner.
const (
	rowStep = 0.8660254037844386
	toTip   = 0.5 / rowStep
)

// Neighbours gives the six cells round c.
func (Hexes) Neighbours(c Cell) []Cell {
	left := c.X - 1 + c.Y&1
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
	across, down := (a.X-a.Y>>1)-(b.X-b.Y>>1), a.Y-b.Y
	return max(across, -across, down, -down, across+down, -across-down)
}

// Centre implements Shape.
func (Hexes) Centre(c Cell) (x, y float64) {
	return float64(c.X) + 0.5 + 0.5*float64(c.Y&1), float64(c.Y)*rowStep + toTip
}

// Locate implements Shape.
func (h Hexes) Locate(x, y float64) (c Cell, margin float64) {
	above := int(math.Floor((y - toTip) / rowStep))
	margin = math.Inf(-1)
	for row := above; row <= above+1; row++ {
		cell := Cell{int(math.Floor(x - 0.5*float64(row&1))), row}
		centreX, centreY := h.Centre(cell)
		dx := math.Abs(x - centreX)
		dy := math.Abs(y - centreY)
		if inside := 0.5 - max(dx, dx/2+dy*rowStep); inside > margin {
			c, margin = cell, inside
		}
	}
	return c, margin
}
