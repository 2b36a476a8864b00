package page

import (
	"fmt"
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/known"
	"takuban/gui/internal/phones/pictures"
)

const (
	// unit is the distance between two cells' centres in the drawing, whose numbers are whole.
	unit = 100
	// margin is how much of the floor is shown round the pieces.
	margin = 3 * unit
)

// board is a map, as the template draws it.
type board struct {
	// View is the part that is shown, as a viewBox.
	View          string
	Floor         string
	Width, Height int
	Pieces        []piece
	Arrows        []arrow
}

type point struct{ X, Y int }

type piece struct {
	figure
	point
	Radius, Diameter int
	// Label is under it. Facing is in degrees clockwise from the east, if HasFacing is set.
	Label     string
	HasFacing bool
	Facing    int
}

type arrow struct {
	From, To point
	Class    string
}

// centre returns the middle of something that is size cells across.
func centre(shape grid.Shape, cell grid.Cell, size int) point {
	cells := grid.Footprint(shape, cell, size)
	var sumX, sumY float64
	for _, c := range cells {
		x, y := shape.Centre(c)
		sumX += x
		sumY += y
	}
	count := float64(len(cells))
	return point{X: int(sumX / count * unit), Y: int(sumY / count * unit)}
}

func (w *Writer) board(fight known.Fight) *board {
	shape := fight.Board.Shape()
	width, height := pictures.FloorSize(fight.Board)
	b := &board{Floor: w.link(pictures.Floor(fight.Board)), Width: int(width * unit), Height: int(height * unit)}
	for _, p := range fight.Pieces {
		radius := max(p.Size, 1)*unit/2 - unit/12
		drawn := piece{figure: w.pieceFigure(p), point: centre(shape, p.Cell, p.Size), Radius: radius}
		drawn.Diameter = 2 * radius
		drawn.Label = w.Say(p.Status.Msg())
		if p.Status == domain.StatusActive && len(p.Marks) > 0 {
			drawn.Label = w.Say(p.Marks[0].Label)
		}
		drawn.HasFacing = fight.Facing
		drawn.Facing = p.Facing * 360 / len(shape.Neighbours(p.Cell))
		b.Pieces = append(b.Pieces, drawn)
	}
	for _, a := range fight.Arrows {
		b.Arrows = append(b.Arrows, b.arrow(shape, a))
	}
	b.View = b.view(fight.Exploring)
	return b
}

// arrow stops at the edge of its target.
func (b *board) arrow(shape grid.Shape, a known.Arrow) arrow {
	drawn := arrow{From: b.Pieces[a.From].point, Class: b.Pieces[a.From].Class}
	if a.Declared {
		drawn.Class += " declared"
	}
	if a.To != nil {
		drawn.To = centre(shape, *a.To, 1)
		return drawn
	}
	target := b.Pieces[a.Target]
	across := float64(target.X - drawn.From.X)
	down := float64(target.Y - drawn.From.Y)
	short := float64(target.Radius) / max(math.Hypot(across, down), 1)
	drawn.To = point{X: target.X - int(across*short), Y: target.Y - int(down*short)}
	return drawn
}

// view returns the part round the pieces of a fight, and all of a map that is being explored.
func (b *board) view(exploring bool) string {
	if exploring || len(b.Pieces) == 0 {
		return fmt.Sprint(0, 0, b.Width, b.Height)
	}
	var xs, ys []int
	for _, p := range b.Pieces {
		xs = append(xs, p.X)
		ys = append(ys, p.Y)
	}
	left := max(slices.Min(xs)-margin, 0)
	top := max(slices.Min(ys)-margin, 0)
	right := min(slices.Max(xs)+margin, b.Width)
	bottom := min(slices.Max(ys)+margin, b.Height)
	return fmt.Sprint(left, top, right-left, bottom-top)
}
