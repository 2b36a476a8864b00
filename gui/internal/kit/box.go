package kit

import "slices"

// The measures that every screen shares.
const (
	// Gutter is the space between panels.
	Gutter = 8
	// LineHeight is the height of a button.
	LineHeight = 28
	corner     = 6
)

type direction int

const (
	down direction = iota
	across
	wrapping
	stacked
)

type alignment int

const (
	centred alignment = iota
	atStart
	stretched
)

// Box arranges nodes, and may have a background and answer the mouse. Its
// methods change it and return it, to be chained.
type Box struct {
	direction direction
	align     alignment
	items     []Node

	gap, padX, padY float32
	fixedW, fixedH  float32
	share           float32
	fill, border    Ink
	spot            spot
	keys            *Keys
	// caption names the controls inside it.
	caption string

	// A box is measured many times in one layout, at one width.
	natural, measuredAt, measured float32
}

func newBox(d direction, items []Node) *Box {
	return &Box{direction: d, items: slices.DeleteFunc(slices.Clone(items), func(n Node) bool {
		return n == nil
	}), measuredAt: -1}
}

// Col puts nodes one under another, each as wide as the box.
func Col(items ...Node) *Box { return newBox(down, items) }

// Row puts nodes side by side, centred on its height. Those without a width or
// a share of their own shrink when there is too little room.
func Row(items ...Node) *Box { return newBox(across, items) }

// Flow puts nodes side by side, and starts a new line when one is full. Nodes
// with a share fill what their line has left.
func Flow(items ...Node) *Box { return newBox(wrapping, items).Gap(6) }

// Stack puts nodes over one another.
func Stack(items ...Node) *Box { return newBox(stacked, items) }

// Card is a panel's column.
func Card(items ...Node) *Box { return Col(items...).Fill(Panel).Pad(12, 10).Gap(6) }

// Grow gives n an equal share of the room that its row or column has left.
func Grow(n Node) *Box { return Stack(n).Share(1) }

// Spring pushes its neighbours apart.
func Spring() *Box { return Grow(nil) }

// Wide gives n a width.
func Wide(width float32, n Node) *Box { return Stack(n).Width(width) }

// Add appends nodes.
func (b *Box) Add(items ...Node) *Box {
	for _, n := range items {
		if n != nil {
			b.items = append(b.items, n)
		}
	}
	return b
}

// Empty reports whether the box holds nothing.
func (b *Box) Empty() bool { return len(b.items) == 0 }

// Gap sets the space between the nodes.
func (b *Box) Gap(gap float32) *Box {
	b.gap = gap
	return b
}

// Pad sets the space at the sides, and at the top and bottom.
func (b *Box) Pad(x, y float32) *Box {
	b.padX = x
	b.padY = y
	return b
}

// Width fixes the width.
func (b *Box) Width(width float32) *Box {
	b.fixedW = width
	return b
}

// Height fixes the height.
func (b *Box) Height(height float32) *Box {
	b.fixedH = height
	return b
}

// Share sets the box's part of the room that its row or column has left.
func (b *Box) Share(share float32) *Box {
	b.share = share
	return b
}

// Top lines a row's nodes up with its top.
func (b *Box) Top() *Box {
	b.align = atStart
	return b
}

// Stretch makes a row's nodes as tall as the row.
func (b *Box) Stretch() *Box {
	b.align = stretched
	return b
}

// Fill sets the background.
func (b *Box) Fill(ink Ink) *Box {
	b.fill = ink
	return b
}

// Border outlines the box.
func (b *Box) Border(ink Ink) *Box {
	b.border = ink
	return b
}

// Selected gives the box the background of a chosen item, if it is one.
func (b *Box) Selected(selected bool) *Box {
	if selected {
		b.fill = Raised
	}
	return b
}

// Tap sets what a click does.
func (b *Box) Tap(f func()) *Box {
	b.spot.tap = f
	return b
}

// Second sets what a secondary click does.
func (b *Box) Second(f func()) *Box {
	b.spot.second = f
	return b
}

// Hint sets the text that appears when the pointer rests on the box.
func (b *Box) Hint(hint string) *Box {
	if hint != "" {
		b.spot.hint = func() string { return hint }
	}
	return b
}

// LateHint is Hint for a text that is worded only when it is needed.
func (b *Box) LateHint(hint func() string) *Box {
	b.spot.hint = hint
	return b
}

// Keys lets the box take the keyboard.
func (b *Box) Keys(keys Keys) *Box {
	b.keys = &keys
	return b
}

func (b *Box) paint(p *Pen, r Rect) {
	p.Fill(r, b.fill, corner)
	p.Stroke(r, b.border, corner, 1)
	if outer := p.caption; b.caption != "" {
		p.caption = b.caption
		defer func() { p.caption = outer }()
	}
	b.spot.box = b
	p.hot(r, b.spot)
	if p.row == nil && b.direction == across && r.H < 2*LineHeight && len(b.items) > 0 && !clickable(b.items[0]) {
		p.row = b
		defer func() { p.row = nil }()
	}
	if b.keys != nil {
		p.stop(r, *b.keys, b.spot)
	}
	inner := r.Inset(b.padX, b.padY)
	for i, area := range b.arrange(inner.W, inner.H) {
		area.X = area.X + inner.X
		area.Y = area.Y + inner.Y
		b.items[i].paint(p, area)
	}
}
