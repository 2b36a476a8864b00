// Package tabletop draws a combat board. It is given only what is to be seen,
// so the same drawing serves any audience.
package tabletop

import (
	"fyne.io/fyne/v2"

	"takuban/domain/grid"
	"takuban/gui/internal/kit"
)

// Scene is a board and what stands on it.
type Scene struct {
	Shape         grid.Shape
	Width, Height int
	// Tints colour cells, and Notes are written in them.
	Tints  map[grid.Cell]kit.Ink
	Notes  map[grid.Cell]string
	Pieces []Piece
	// Links join the centres of cells.
	Links [][2]grid.Cell
}

// The size of a cell on screen, in points.
const smallestCell, largestCell, largestFitted = 10, 160, 64

// Camera is a view of a board. The zero value fits the whole board in.
type Camera struct {
	shape grid.Shape
	// cell is a cell's width, and origin where the board's corner is on screen.
	cell   float32
	origin fyne.Position
	moved  bool
	view   kit.Rect
	floor  floor
}

// Draw paints the scene in an area.
func (c *Camera) Draw(p *kit.Pen, r kit.Rect, scene Scene) {
	if c.shape, c.view = scene.Shape, r; !c.moved {
		c.fit(scene)
	}
	p.Image(c.floor.picture(c, p, scene), r, 0)
	if c.cell >= 22 {
		for _, cell := range sorted(scene.Notes) {
			at := c.Centre(cell)
			p.Draw(kit.Note(scene.Notes[cell]).Size(10).Centre(), kit.Around(at.X, at.Y, c.cell/2))
		}
	}
	for _, link := range scene.Links {
		p.Line(c.Centre(link[0]), c.Centre(link[1]), kit.Accent, 3)
	}
	c.drawPieces(p, scene.Pieces)
}

func (c *Camera) fit(scene Scene) {
	right, _ := scene.Shape.Centre(grid.Cell{X: scene.Width - 1, Y: 1})
	_, bottom := scene.Shape.Centre(grid.Cell{Y: scene.Height - 1})
	width, height := float32(right)+0.5, float32(bottom)+0.6
	c.cell = max(min((c.view.W-8)/width, (c.view.H-8)/height, largestFitted), 1)
	c.origin = fyne.NewPos((c.view.W-width*c.cell)/2, (c.view.H-height*c.cell)/2)
}

// Fit goes back to showing the whole board.
func (c *Camera) Fit() { c.moved = false }

// Pan shifts the board.
func (c *Camera) Pan(by fyne.Position) { c.moved, c.origin = true, c.origin.Add(by) }

// Zoom scales the board about a point.
func (c *Camera) Zoom(at fyne.Position, factor float32) {
	factor = min(max(c.cell*factor, smallestCell), largestCell) / c.cell
	c.origin = fyne.NewPos(at.X+(c.origin.X-at.X)*factor, at.Y+(c.origin.Y-at.Y)*factor)
	c.moved, c.cell = true, c.cell*factor
}

// Middle is the middle of the view.
func (c *Camera) Middle() fyne.Position { return fyne.NewPos(c.view.W/2, c.view.H/2) }

// Centre is where a cell is on screen.
func (c *Camera) Centre(cell grid.Cell) fyne.Position {
	x, y := c.shape.Centre(cell)
	return c.origin.AddXY(float32(x)*c.cell, float32(y)*c.cell)
}

// CellAt is the cell at a point of the screen.
func (c *Camera) CellAt(at fyne.Position) grid.Cell {
	cell, _ := c.shape.Locate(float64((at.X-c.origin.X)/c.cell), float64((at.Y-c.origin.Y)/c.cell))
	return cell
}
