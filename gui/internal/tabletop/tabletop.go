// Package tabletop draws a combat board. It is given only what is to be seen,
// so the same drawing serves any audience.
package tabletop

import (
	"image"

	"fyne.io/fyne/v2"

	"takuban/domain"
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
	// Picture, if there is one, lies under the cells where Backdrop says.
	Picture  *image.RGBA
	Backdrop domain.Backdrop
	// Fog darkens cells, and if Blind is set hides them altogether.
	Fog   map[grid.Cell]bool
	Blind bool
	Ruler *Ruler
}

// Ruler is a measured line between two cells.
type Ruler struct {
	From, To grid.Cell
	Label    string
}

// SceneOf is a board with its blocked cells and its fog, and nothing on it.
func SceneOf(b domain.Board, picture *image.RGBA) Scene {
	scene := Scene{
		Shape:    b.Shape(),
		Width:    b.Width,
		Height:   b.Height,
		Picture:  picture,
		Backdrop: b.Backdrop,
		Tints:    map[grid.Cell]kit.Ink{},
		Notes:    map[grid.Cell]string{},
		Fog:      map[grid.Cell]bool{},
	}
	for _, cell := range b.Blocked {
		scene.Tints[cell] = kit.Wall
	}
	for _, cell := range b.Fog {
		scene.Fog[cell] = true
	}
	return scene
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
	c.shape = scene.Shape
	c.view = r
	if !c.moved {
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
	if ruler := scene.Ruler; ruler != nil {
		from := c.Centre(ruler.From)
		to := c.Centre(ruler.To)
		p.Line(from, to, kit.Accent, 2)
		p.Fill(kit.Around(from.X, from.Y, 4), kit.Accent, 4)
		label := kit.Badge(ruler.Label, kit.Ground).Border(kit.Accent)
		p.Draw(label, kit.Rect{X: to.X + 6, Y: to.Y - 24, W: kit.WidthOf(label) + 1, H: 20})
	}
}

func (c *Camera) fit(scene Scene) {
	right, _ := scene.Shape.Centre(grid.Cell{X: scene.Width - 1, Y: 1})
	_, bottom := scene.Shape.Centre(grid.Cell{Y: scene.Height - 1})
	width := float32(right) + 0.5
	height := float32(bottom) + 0.6
	c.cell = max(min((c.view.W-8)/width, (c.view.H-8)/height, largestFitted), 1)
	c.origin = fyne.NewPos((c.view.W-width*c.cell)/2, (c.view.H-height*c.cell)/2)
}

// Fit goes back to showing the whole board.
func (c *Camera) Fit() { c.moved = false }

// Pan shifts the board.
func (c *Camera) Pan(by fyne.Position) { c.moved, c.origin = true, c.origin.Add(by) }

// Wheel zooms a step in about a point, or out if turn is negative.
func (c *Camera) Wheel(at fyne.Position, turn float32) {
	var factor float32 = 1.15
	if turn == 0 {
		return
	} else if turn < 0 {
		factor = 1 / factor
	}
	factor = min(max(c.cell*factor, smallestCell), largestCell) / c.cell
	c.origin = fyne.NewPos(at.X+(c.origin.X-at.X)*factor, at.Y+(c.origin.Y-at.Y)*factor)
	c.moved = true
	c.cell = c.cell * factor
}

// CellWidth is the width of a cell on screen.
func (c *Camera) CellWidth() float32 { return c.cell }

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
