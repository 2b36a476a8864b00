// Package kit draws the window. A screen describes what it shows as a tree of
// cheap Nodes, made afresh from the campaign whenever anything changes, so no
// screen can disagree with the database. The kit lays the tree out and maps it
// onto toolkit objects that it reuses, which keeps focus, cursors and scroll
// positions in place and makes a redraw cost about as much as its text.
//
// Lengths are in points at the normal text size; Theme.Zoom scales them all.
package kit

import "fyne.io/fyne/v2"

// Node is something to show. Wherever a list of nodes is taken, nil ones are
// left out.
type Node interface {
	// width is how wide the node would like to be, and height how tall it is at
	// a given width.
	width() float32
	height(width float32) float32
	paint(p *Painter, r Rect)
}

// If is n when cond holds, and otherwise nothing.
func If(cond bool, n Node) Node {
	if cond {
		return n
	}
	return nil
}

// Each is a node for each item.
func Each[T any](items []T, node func(T) Node) []Node {
	nodes := make([]Node, len(items))
	for i, item := range items {
		nodes[i] = node(item)
	}
	return nodes
}

// Rect is an area.
type Rect struct{ X, Y, W, H float32 }

// Inset is r shrunk by dx at the sides and dy at the top and bottom.
func (r Rect) Inset(dx, dy float32) Rect {
	return Rect{X: r.X + dx, Y: r.Y + dy, W: max(r.W-2*dx, 0), H: max(r.H-2*dy, 0)}
}

func (r Rect) moved(dx, dy float32) Rect { return Rect{X: r.X + dx, Y: r.Y + dy, W: r.W, H: r.H} }

// SquareAround is the square of that radius about a point.
func SquareAround(x, y, radius float32) Rect {
	return Rect{X: x - radius, Y: y - radius, W: 2 * radius, H: 2 * radius}
}

func (r Rect) contains(p fyne.Position) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.X+r.W && p.Y < r.Y+r.H
}

type drawing struct {
	size fyne.Size
	draw func(*Painter, Rect)
}

// Drawing is a node that paints itself, and would like to be that large.
func Drawing(width, height float32, draw func(p *Painter, r Rect)) Node {
	return drawing{size: fyne.NewSize(width, height), draw: draw}
}

func (d drawing) width() float32           { return d.size.Width }
func (d drawing) height(float32) float32   { return d.size.Height }
func (d drawing) paint(p *Painter, r Rect) { d.draw(p, r) }

// Sized is a node that is built once its area is known.
func Sized(build func(width, height float32) Node) Node {
	return Drawing(0, 0, func(p *Painter, r Rect) { p.Draw(build(r.W, r.H), r) })
}

// HeightOf is how tall n is at that width.
func HeightOf(n Node, width float32) float32 { return n.height(width) }

// WidthOf is how wide n would like to be.
func WidthOf(n Node) float32 { return n.width() }
