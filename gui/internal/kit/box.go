package kit

// The measures that every screen shares.
const (
	// Gutter is the space between panels.
	Gutter = 8
	// LineHeight is the height of a button.
	LineHeight = 28
	// IconButtonWidth is the width of an IconButton.
	IconButtonWidth = LineHeight - 2

	cornerRadius = 6
)

// notMeasured is the width in a cache of measurements that is still empty.
const notMeasured = -1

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
	fill, border    Colour
	hitArea         hitArea
	keys            *Keys
	// caption names the controls inside it.
	caption string

	// These cache the size inside the padding, since a box is measured many
	// times in one layout, at one width.
	contentWidth, measuredWidth, contentHeight float32
}

func newBox(d direction, items []Node) *Box {
	b := &Box{direction: d, items: make([]Node, 0, len(items)), measuredWidth: notMeasured}
	return b.Add(items...)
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

// Spacer pushes its neighbours apart.
func Spacer() *Box { return Grow(nil) }

// FixedWidth gives n a width.
func FixedWidth(width float32, n Node) *Box { return Stack(n).Width(width) }

// Add appends nodes.
func (b *Box) Add(items ...Node) *Box {
	for _, n := range items {
		if n != nil {
			b.items = append(b.items, n)
		}
	}
	return b
}

// IsEmpty reports whether the box holds nothing.
func (b *Box) IsEmpty() bool { return len(b.items) == 0 }

// OrNothing returns the box, or no node if it holds nothing.
func (b *Box) OrNothing() Node { return If(!b.IsEmpty(), b) }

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
func (b *Box) Fill(colour Colour) *Box {
	b.fill = colour
	return b
}

// Border outlines the box.
func (b *Box) Border(colour Colour) *Box {
	b.border = colour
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
	b.hitArea.tap = f
	return b
}

// SecondaryTap sets what a secondary click does.
func (b *Box) SecondaryTap(f func()) *Box {
	b.hitArea.secondaryTap = f
	return b
}

// Hint sets the text that appears when the pointer rests on the box.
func (b *Box) Hint(hint string) *Box {
	if hint != "" {
		b.hitArea.hint = func() string { return hint }
	}
	return b
}

// LazyHint is Hint for a text that is worded only when it is needed.
func (b *Box) LazyHint(hint func() string) *Box {
	b.hitArea.hint = hint
	return b
}

// Keys lets the box take the keyboard.
func (b *Box) Keys(keys Keys) *Box {
	b.keys = &keys
	return b
}

func (b *Box) paint(p *Painter, r Rect) {
	p.Fill(r, b.fill, cornerRadius)
	p.Stroke(r, b.border, cornerRadius, 1)

	outerCaption := p.caption
	outerRow := p.row
	if b.caption != "" {
		p.caption = b.caption
	}
	b.hitArea.box = b
	p.addHitArea(r, b.hitArea)
	if p.row == nil && b.isListRow(r.H) {
		p.row = b
	}
	if b.keys != nil {
		p.addFocusTarget(r, *b.keys, b.hitArea.tap)
	}

	inner := r.Inset(b.padX, b.padY)
	for i, area := range b.arrange(inner.W, inner.H) {
		b.items[i].paint(p, area.moved(inner.X, inner.Y))
	}
	p.caption = outerCaption
	p.row = outerRow
}
