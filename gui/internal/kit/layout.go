package kit

// naturalHeight, as the height given to arrange, makes each node as tall as it needs.
const naturalHeight = -1

func shareOf(n Node) float32 {
	if b, ok := n.(*Box); ok {
		return b.share
	}
	return 0
}

// keepsWidth reports whether n stays as wide as it is in a row that is too narrow.
func keepsWidth(n Node) bool {
	switch n := n.(type) {
	case *Box:
		return n.fixedW > 0
	case drawing:
		return true
	}
	return false
}

func (b *Box) gaps() float32 { return b.gap * float32(max(len(b.items)-1, 0)) }

func (b *Box) width() float32 {
	if b.fixedW > 0 {
		return b.fixedW
	}
	if b.contentWidth == 0 {
		var widest, sum float32
		for _, n := range b.items {
			w := n.width()
			widest = max(widest, w)
			sum += w
		}
		b.contentWidth = widest
		if b.direction == across || b.direction == wrapping {
			b.contentWidth = sum + b.gaps()
		}
	}
	return b.contentWidth + 2*b.padX
}

func (b *Box) height(width float32) float32 {
	if b.fixedH > 0 {
		return b.fixedH
	}
	if b.measuredWidth != width {
		b.measuredWidth = width
		b.contentHeight = 0
		for _, area := range b.arrange(max(width-2*b.padX, 0), naturalHeight) {
			b.contentHeight = max(b.contentHeight, area.Y+area.H)
		}
	}
	return b.contentHeight + 2*b.padY
}

// arrange gives each node's area within the box's padding.
func (b *Box) arrange(width, height float32) []Rect {
	areas := make([]Rect, len(b.items))
	switch b.direction {
	case down:
		b.arrangeDown(areas, width, height)
	case across:
		b.arrangeAcross(areas, width, height)
	case wrapping:
		b.arrangeWrapping(areas, width)
	case stacked:
		for i, n := range b.items {
			areas[i] = Rect{W: width, H: height}
			if height == naturalHeight {
				areas[i].H = n.height(width)
			}
		}
	}
	return areas
}

func (b *Box) arrangeDown(areas []Rect, width, height float32) {
	spare := height - b.gaps()
	var shares float32
	for i, n := range b.items {
		if share := shareOf(n); share > 0 && height != naturalHeight {
			shares += share
		} else {
			areas[i].H = n.height(width)
			spare -= areas[i].H
		}
	}

	var y float32
	for i, n := range b.items {
		if share := shareOf(n); share > 0 && height != naturalHeight {
			areas[i].H = max(spare, 0) * share / shares
		}
		areas[i].Y = y
		areas[i].W = width
		y += areas[i].H + b.gap
	}
}

func (b *Box) arrangeAcross(areas []Rect, width, height float32) {
	spare := width - b.gaps()
	var shares float32
	var shrinkable []*Rect
	for i, n := range b.items {
		if share := shareOf(n); share > 0 {
			shares += share
			continue
		}
		areas[i].W = n.width()
		spare -= areas[i].W
		if !keepsWidth(n) {
			shrinkable = append(shrinkable, &areas[i])
		}
	}
	if spare < 0 {
		shrink(shrinkable, -spare)
	}

	var x float32
	for i, n := range b.items {
		area := &areas[i]
		if share := shareOf(n); share > 0 {
			area.W = max(spare, 0) * share / shares
		}
		area.X = x
		area.H = height
		x += area.W + b.gap
		if height != naturalHeight && b.align == stretched {
			continue
		}
		area.H = n.height(area.W)
		if height != naturalHeight && b.align == centred {
			area.Y = (height - area.H) / 2
		}
	}
}

// shrink takes the excess from the widest areas, so that a long name is cut
// before the short number beside it.
func shrink(areas []*Rect, excess float32) {
	// A binary search finds the greatest limit on widths that saves enough.
	const precision = 0.25
	var low, high float32
	for _, area := range areas {
		high = max(high, area.W)
	}
	for high-low > precision {
		limit := (low + high) / 2
		var saved float32
		for _, area := range areas {
			saved += max(area.W-limit, 0)
		}
		if saved >= excess {
			low = limit
		} else {
			high = limit
		}
	}
	for _, area := range areas {
		area.W = min(area.W, low)
	}
}

// arrangeWrapping breaks the nodes into lines, and lays each out as a row.
func (b *Box) arrangeWrapping(areas []Rect, width float32) {
	var y float32
	for start := 0; start < len(b.items); {
		end, used := b.lineFrom(start, width)
		line := areas[start:end]
		row := Box{items: b.items[start:end], gap: b.gap}
		// A line that is over by no more than the tolerance is not shrunk.
		row.arrangeAcross(line, max(width, min(used, width+tolerance)), naturalHeight)

		var height float32
		for _, area := range line {
			height = max(height, area.H)
		}
		for i := range line {
			line[i].Y = y
			line[i].W = min(line[i].W, width)
			if b.align == centred {
				line[i].Y += (height - line[i].H) / 2
			}
		}
		y = y + height + b.gap
		start = end
	}
}

// lineFrom returns the index after the last node that fits on the line, and the
// width that the line uses. A line holds at least one node.
func (b *Box) lineFrom(start int, width float32) (end int, used float32) {
	used = b.items[start].width()
	for end = start + 1; end < len(b.items); end++ {
		next := b.items[end].width()
		if used+b.gap+next > width+tolerance {
			break
		}
		used += b.gap + next
	}
	return end, used
}
