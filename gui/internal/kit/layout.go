package kit

// natural asks arrange for the height that the nodes need.
const natural = -1

func shareOf(n Node) float32 {
	if b, ok := n.(*Box); ok {
		return b.share
	}
	return 0
}

func rigid(n Node) bool {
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
	if b.natural == 0 {
		var widest, sum float32
		for _, n := range b.items {
			w := n.width()
			widest = max(widest, w)
			sum = sum + w
		}
		b.natural = widest
		if b.direction == across || b.direction == wrapping {
			b.natural = sum + b.gaps()
		}
	}
	return b.natural + 2*b.padX
}

func (b *Box) height(width float32) float32 {
	if b.fixedH > 0 {
		return b.fixedH
	}
	if b.measuredAt != width {
		b.measuredAt = width
		b.measured = 0
		for _, area := range b.arrange(max(width-2*b.padX, 0), natural) {
			b.measured = max(b.measured, area.Y+area.H)
		}
	}
	return b.measured + 2*b.padY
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
			areas[i] = (Rect{W: width, H: height})
			if height == natural {
				areas[i].H = n.height(width)
			}
		}
	}
	return areas
}

func (b *Box) arrangeDown(areas []Rect, width, height float32) {
	left := height - b.gaps()
	shares := float32(0)
	for i, n := range b.items {
		if share := shareOf(n); share > 0 && height != natural {
			shares += share
		} else {
			areas[i].H = n.height(width)
			left -= areas[i].H
		}
	}
	var y float32
	for i, n := range b.items {
		if share := shareOf(n); share > 0 && height != natural {
			areas[i].H = max(left, 0) * share / shares
		}
		areas[i].Y, areas[i].W = y, width
		y += areas[i].H + b.gap
	}
}

func (b *Box) arrangeAcross(areas []Rect, width, height float32) {
	left := width - b.gaps()
	shares := float32(0)
	var soft []*Rect
	for i, n := range b.items {
		if share := shareOf(n); share > 0 {
			shares += share
			continue
		}
		areas[i].W = n.width()
		left -= areas[i].W
		if !rigid(n) {
			soft = append(soft, &areas[i])
		}
	}
	if left < 0 {
		shrink(soft, -left)
	}
	var x float32
	for i, n := range b.items {
		area := &areas[i]
		if share := shareOf(n); share > 0 {
			area.W = max(left, 0) * share / shares
		}
		area.X = x
		area.H = height
		x += area.W + b.gap
		if height != natural && b.align == stretched {
			continue
		}
		area.H = n.height(area.W)
		if height != natural && b.align == centred {
			area.Y = (height - area.H) / 2
		}
	}
}

// shrink takes the excess from the widest areas, so that a long name is cut
// before the short number beside it.
func shrink(areas []*Rect, excess float32) {
	var low, high float32
	for _, area := range areas {
		high = max(high, area.W)
	}
	for high-low > 0.25 {
		limit := (low + high) / 2
		saved := float32(0)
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
	for first := 0; first < len(b.items); {
		next := first + 1
		used := b.items[first].width()
		for ; next < len(b.items) && used+b.gap+b.items[next].width() <= width+slack; next++ {
			used += b.gap + b.items[next].width()
		}
		row := Box{items: b.items[first:next], gap: b.gap}
		line := areas[first:next]
		row.arrangeAcross(line, max(width, min(used, width+slack)), natural)
		var height float32
		for _, area := range line {
			height = max(height, area.H)
		}
		for i := range line {
			line[i].Y, line[i].W = y, min(line[i].W, width)
			if b.align == centred {
				line[i].Y += (height - line[i].H) / 2
			}
		}
		y, first = y+height+b.gap, next
	}
}
