package tabletop

import (
	"math"

	"fyne.io/fyne/v2"

	"takuban/domain/grid"
	"takuban/gui/internal/kit"
)

// Piece is a token as it is drawn.
type Piece struct {
	Cell grid.Cell
	// Size is how many cells across it is, if more than one.
	Size int
	Face kit.Face
	// Held, if set, is how far the token has been dragged.
	Held *fyne.Position
	// Facing is nil where it does not matter.
	Facing *int
	// Part of Whole is the bar under it, in BarInk. There is none if Whole is 0.
	Part, Whole int
	BarInk      kit.Ink
	// Ring marks whose turn it is, or a target.
	Ring           kit.Ink
	Pips, MostPips int
	// Badge goes at its top right, and Alert at its top left.
	Badge, Alert string
}

// spots gives each piece's centre and radius. Pieces in one cell share it.
func (c *Camera) spots(pieces []Piece) (centres []fyne.Position, radii []float32) {
	count := map[grid.Cell]float32{}
	placed := map[grid.Cell]float32{}
	for _, piece := range pieces {
		count[piece.Cell]++
	}
	for _, piece := range pieces {
		var at fyne.Position
		covered := grid.Footprint(c.shape, piece.Cell, piece.Size)
		radius := c.cell * (float32(max(piece.Size, 1))*0.46 - 0.07)
		for _, cell := range covered {
			centre := c.Centre(cell)
			at = at.AddXY(centre.X/float32(len(covered)), centre.Y/float32(len(covered)))
		}
		if n := count[piece.Cell]; n > 1 {
			shift := (placed[piece.Cell]/(n-1) - 0.5) * c.cell * 0.54
			at = at.AddXY(shift, 0)
			radius = c.cell * 0.28
		}
		placed[piece.Cell]++
		if piece.Held != nil {
			at = at.Add(*piece.Held)
		}
		centres = append(centres, at)
		radii = append(radii, radius)
	}
	return centres, radii
}

// PieceAt is the index of the piece at a point, or -1. It reports whether the
// point is on the piece's facing arrow.
func (c *Camera) PieceAt(at fyne.Position, pieces []Piece) (index int, arrow bool) {
	centres, radii := c.spots(pieces)
	index = -1
	nearest := float32(math.MaxFloat32)
	for i, piece := range pieces {
		if d := apart(at, centres[i]); d < min(nearest, radii[i]*1.25) {
			index = i
			nearest = d
			arrow = false
		}
		if piece.Facing != nil {
			if d := apart(at, centres[i].Add(c.ahead(piece, radii[i]*1.2))); d < min(nearest, radii[i]*0.45) {
				index = i
				nearest = d
				arrow = true
			}
		}
	}
	return index, arrow
}

func apart(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// ahead is an offset of that length in the direction that a piece faces.
func (c *Camera) ahead(piece Piece, length float32) fyne.Position {
	sin, cos := math.Sincos(2 * math.Pi * float64(*piece.Facing) / float64(len(c.shape.Neighbours(piece.Cell))))
	return fyne.NewPos(float32(cos)*length, float32(sin)*length)
}

func (c *Camera) drawPieces(p *kit.Pen, pieces []Piece) {
	centres, radii := c.spots(pieces)
	taken := map[grid.Cell]bool{}
	for _, piece := range pieces {
		taken[piece.Cell] = true
	}
	// Names go under the tokens, and are left out where they would be covered.
	for i, piece := range pieces {
		at, room := centres[i], c.cell*2
		if taken[grid.Cell{X: piece.Cell.X - 1, Y: piece.Cell.Y}] ||
			taken[grid.Cell{X: piece.Cell.X + 1, Y: piece.Cell.Y}] {
			room = c.cell
		}
		if c.cell >= 28 && radii[i] > c.cell/3 && !taken[c.CellAt(at.AddXY(-1, c.cell*0.8))] &&
			!taken[c.CellAt(at.AddXY(1, c.cell*0.8))] {
			name := kit.Stack(kit.Text(piece.Face.Name).Size(11).Centre()).Pad(2, 0).Fill(kit.Panel)
			room = min(room, kit.WidthOf(name)+1)
			p.Draw(name, kit.Rect{X: at.X - room/2, Y: at.Y + radii[i] + 6, W: room, H: 14})
		}
	}
	for i, piece := range pieces {
		c.drawPiece(p, piece, centres[i], radii[i])
	}
}

func (c *Camera) drawPiece(p *kit.Pen, piece Piece, at fyne.Position, radius float32) {
	if piece.Facing != nil {
		tip := at.Add(c.ahead(piece, radius*1.42))
		base := at.Add(c.ahead(piece, radius*0.95))
		side := c.ahead(piece, radius*0.38)
		p.Line(base.AddXY(-side.Y, side.X), tip, kit.Strong, radius/6)
		p.Line(base.AddXY(side.Y, -side.X), tip, kit.Strong, radius/6)
	}
	p.Fill(kit.Around(at.X, at.Y, radius+3), piece.Ring, radius+3)
	p.Fill(kit.Around(at.X, at.Y, radius+1), kit.Panel, radius+1)
	p.Draw(piece.Face.Disc(2*radius), kit.Around(at.X, at.Y, radius))
	if piece.Whole > 0 {
		p.Draw(
			kit.Bar(piece.Part, piece.Whole, piece.BarInk, 4),
			kit.Rect{X: at.X - radius, Y: at.Y + radius + 1, W: 2 * radius, H: 4},
		)
	}
	for n := range piece.MostPips {
		pip := kit.Around(at.X+(float32(n)-float32(piece.MostPips-1)/2)*8, at.Y-radius-4, 3)
		ink := kit.Wall
		if n < piece.Pips {
			ink = kit.Accent
		}
		p.Fill(pip, ink, 3)
	}
	corner := func(side float32, label string, fill kit.Ink) {
		if r := kit.Around(at.X+side*radius*0.85, at.Y-radius*0.7, 7); label != "" {
			p.Fill(r, fill, 7)
			p.Draw(kit.Text(label).Size(10).Bold().Ink(kit.OnAccent).Centre(), r.Inset(-8, 0))
		}
	}
	corner(1, piece.Badge, kit.Accent)
	corner(-1, piece.Alert, kit.Strong)
}
