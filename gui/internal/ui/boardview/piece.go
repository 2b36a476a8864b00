package boardview

import (
	"math"

	"fyne.io/fyne/v2"

	"takuban/domain/grid"
	"takuban/gui/internal/kit"
)

const (
	// smallestNamedCell is the cell width, in points, from which names are drawn.
	smallestNamedCell = 28
	// NoPiece is the index that PieceAt returns for an empty spot.
	NoPiece = -1
)

// Piece is a token as it is drawn.
type Piece struct {
	Cell grid.Cell
	// Size is how many cells across it is, if more than one.
	Size int
	Face kit.Face
	// DragOffset, if set, is how far the token has been dragged.
	DragOffset *fyne.Position
	// Facing is nil where it does not matter.
	Facing *int
	Bar    Bar
	// Ring marks whose turn it is, or a target.
	Ring kit.Colour
	// Pips of MostPips dots over it are lit.
	Pips, MostPips int
	// Badge goes at its top right, and Alert at its top left.
	Badge, Alert string
}

// Bar is the gauge under a piece. None is drawn if Max is 0.
type Bar struct {
	Number, Max int
	Colour      kit.Colour
}

// circle is where a piece is on screen.
type circle struct {
	centre fyne.Position
	radius float32
}

// circles places each piece. Pieces in one cell are smaller, and side by side.
func (c *Camera) circles(pieces []Piece) []circle {
	sharing := map[grid.Cell]float32{}
	for _, piece := range pieces {
		sharing[piece.Cell]++
	}
	placed := map[grid.Cell]float32{}
	circles := make([]circle, len(pieces))
	for i, piece := range pieces {
		centre := c.centreOf(grid.Footprint(c.shape, piece.Cell, piece.Size))
		radius := c.cellWidth * (float32(max(piece.Size, 1))*0.46 - 0.07)
		if count := sharing[piece.Cell]; count > 1 {
			fromMiddle := placed[piece.Cell]/(count-1) - 0.5
			centre = centre.AddXY(fromMiddle*c.cellWidth*0.54, 0)
			radius = c.cellWidth * 0.28
		}
		placed[piece.Cell]++
		if piece.DragOffset != nil {
			centre = centre.Add(*piece.DragOffset)
		}
		circles[i] = circle{centre: centre, radius: radius}
	}
	return circles
}

// centreOf returns the mean of the cells' centres.
func (c *Camera) centreOf(cells []grid.Cell) fyne.Position {
	var mean fyne.Position
	count := float32(len(cells))
	for _, cell := range cells {
		centre := c.Centre(cell)
		mean = mean.AddXY(centre.X/count, centre.Y/count)
	}
	return mean
}

// PieceAt returns the index of the piece at a point, or NoPiece, and whether the
// point is on that piece's facing arrow.
func (c *Camera) PieceAt(at fyne.Position, pieces []Piece) (int, bool) {
	index := NoPiece
	onArrow := false
	nearest := float32(math.MaxFloat32)
	for i, circle := range c.circles(pieces) {
		if d := distance(at, circle.centre); d < min(nearest, circle.radius*1.25) {
			index = i
			nearest = d
			onArrow = false
		}
		if pieces[i].Facing == nil {
			continue
		}
		arrow := circle.centre.Add(c.ahead(pieces[i], circle.radius*1.2))
		if d := distance(at, arrow); d < min(nearest, circle.radius*0.45) {
			index = i
			nearest = d
			onArrow = true
		}
	}
	return index, onArrow
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// ahead returns an offset of that length in the direction that a piece faces.
func (c *Camera) ahead(piece Piece, length float32) fyne.Position {
	directions := len(c.shape.Neighbours(piece.Cell))
	sin, cos := math.Sincos(2 * math.Pi * float64(*piece.Facing) / float64(directions))
	return fyne.NewPos(float32(cos)*length, float32(sin)*length)
}

func (c *Camera) drawPieces(p *kit.Painter, pieces []Piece) {
	circles := c.circles(pieces)
	occupied := map[grid.Cell]bool{}
	for _, piece := range pieces {
		occupied[piece.Cell] = true
	}
	// Names come first, so that none covers a token.
	for i, piece := range pieces {
		c.drawName(p, piece, circles[i], occupied)
	}
	for i, piece := range pieces {
		c.drawPiece(p, piece, circles[i])
	}
}

// drawName writes a name under a piece, unless the piece is too small or another
// stands there.
func (c *Camera) drawName(p *kit.Painter, piece Piece, at circle, occupied map[grid.Cell]bool) {
	if c.cellWidth < smallestNamedCell || at.radius <= c.cellWidth/3 {
		return
	}
	// On a hex grid two cells lie below.
	belowLeft := c.CellAt(at.centre.AddXY(-1, c.cellWidth*0.8))
	belowRight := c.CellAt(at.centre.AddXY(1, c.cellWidth*0.8))
	if occupied[belowLeft] || occupied[belowRight] {
		return
	}

	room := c.cellWidth * 2
	left := grid.Cell{X: piece.Cell.X - 1, Y: piece.Cell.Y}
	right := grid.Cell{X: piece.Cell.X + 1, Y: piece.Cell.Y}
	if occupied[left] || occupied[right] {
		room = c.cellWidth
	}
	name := kit.Stack(kit.Text(piece.Face.Name).Size(11).Centre()).Pad(2, 0).Fill(kit.Panel)
	width := min(room, kit.WidthOf(name)+1)
	p.Draw(name, kit.Rect{X: at.centre.X - width/2, Y: at.centre.Y + at.radius + 6, W: width, H: 14})
}

func (c *Camera) drawPiece(p *kit.Painter, piece Piece, at circle) {
	if piece.Facing != nil {
		c.drawArrow(p, piece, at)
	}
	x, y := at.centre.Components()
	radius := at.radius
	p.Fill(kit.SquareAround(x, y, radius+3), piece.Ring, radius+3)
	p.Fill(kit.SquareAround(x, y, radius+1), kit.Panel, radius+1)
	p.Draw(piece.Face.Disc(2*radius), kit.SquareAround(x, y, radius))

	if bar := piece.Bar; bar.Max > 0 {
		under := kit.Rect{X: x - radius, Y: y + radius + 1, W: 2 * radius, H: 4}
		p.Draw(kit.Bar(bar.Number, bar.Max, bar.Colour, under.H), under)
	}
	for n := range piece.MostPips {
		colour := kit.Wall
		if n < piece.Pips {
			colour = kit.Accent
		}
		fromMiddle := float32(n) - float32(piece.MostPips-1)/2
		p.Fill(kit.SquareAround(x+fromMiddle*8, y-radius-4, 3), colour, 3)
	}
	drawBadge(p, x+radius*0.85, y-radius*0.7, piece.Badge, kit.Accent)
	drawBadge(p, x-radius*0.85, y-radius*0.7, piece.Alert, kit.Foreground)
}

// drawArrow draws an arrowhead on the side that a piece faces.
func (c *Camera) drawArrow(p *kit.Painter, piece Piece, at circle) {
	tip := at.centre.Add(c.ahead(piece, at.radius*1.42))
	base := at.centre.Add(c.ahead(piece, at.radius*0.95))
	spread := c.ahead(piece, at.radius*0.38)
	p.Line(base.AddXY(-spread.Y, spread.X), tip, kit.Foreground, at.radius/6)
	p.Line(base.AddXY(spread.Y, -spread.X), tip, kit.Foreground, at.radius/6)
}

// drawBadge draws a label on a small disc, or nothing if the label is empty.
func drawBadge(p *kit.Painter, x, y float32, label string, fill kit.Colour) {
	if label == "" {
		return
	}
	const radius = 7
	disc := kit.SquareAround(x, y, radius)
	p.Fill(disc, fill, radius)
	p.Draw(kit.Text(label).Size(10).Bold().Colour(kit.OnAccent).Centre(), disc.Inset(-8, 0))
}
