package paper

// strip is a horizontal slice of a column, which no page break may cut.
type strip struct {
	height float64
	// draw is nil for a gap, which is dropped at the top of a column.
	draw func(x, y float64)
	// keepWithNext forbids a break after it, as after a heading.
	keepWithNext bool
}

// column is strips one under another.
type column []strip

func gap(height float64) column { return column{{height: height}} }

func (c column) height() (sum float64) {
	for _, s := range c {
		sum += s.height
	}
	return sum
}

// keptWithNext forbids a break within c or after it, and returns c.
func (c column) keptWithNext() column {
	for i := range c {
		c[i].keepWithNext = true
	}
	return c
}

// keptTogether forbids a break within c, and returns c.
func (c column) keptTogether() column {
	c[:max(len(c)-1, 0)].keptWithNext()
	return c
}

func (c column) draw(x, y float64) {
	for _, s := range c {
		if s.draw != nil {
			s.draw(x, y)
		}
		y += s.height
	}
}

// cut splits c at the last allowed break within room. If there is none, head is
// empty or, if forced, whatever fits and at least one strip.
func (c column) cut(room float64, forced bool) (head, rest column) {
	fitting := 0
	end := 0
	for fitting < len(c) && c[fitting].height <= room+tolerance {
		room -= c[fitting].height
		fitting++
		if !c[fitting-1].keepWithNext || fitting == len(c) {
			end = fitting
		}
	}
	if end == 0 && forced {
		end = min(max(fitting, 1), len(c))
	}

	rest = c[end:]
	for len(rest) > 0 && rest[0].draw == nil {
		rest = rest[1:]
	}
	return c[:end], rest
}

// tallest returns the height of the tallest column.
func tallest(columns []column) float64 {
	height := 0.0
	for _, c := range columns {
		height = max(height, c.height())
	}
	return height
}

// balance splits c into n columns that are as short as possible. The last may be
// empty.
func (c column) balance(n int) []column {
	for room := c.height() / float64(n); ; room += 2 {
		var columns []column
		rest := c
		for len(columns) < n {
			var head column
			head, rest = rest.cut(room, false)
			columns = append(columns, head)
		}
		if len(rest) == 0 {
			return columns
		}
	}
}

// sideBySide joins columns into one strip. Pitch is the distance between their left
// edges.
func sideBySide(columns []column, pitch float64) column {
	return column{{height: tallest(columns), draw: func(x, y float64) {
		for i, c := range columns {
			c.draw(x+float64(i)*pitch, y)
		}
	}}}
}

// columnWidth returns the width of each of n columns within width.
func columnWidth(width float64, n int) float64 { return (width+gutter)/float64(n) - gutter }
