package paper

import (
	"slices"
	"strings"
)

// strip is a slice of a column that no page break may cut.
type strip struct {
	height float64
	// draw is nil for a gap, which is dropped at the top of a column.
	draw func(x, y float64)
	// keep holds it to the next strip, as a heading is held to its text.
	keep bool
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

// kept is c, held together and to what follows.
func (c column) kept() column {
	for i := range c {
		c[i].keep = true
	}
	return c
}

// whole is c, held together.
func (c column) whole() column {
	c[:max(len(c)-1, 0)].kept()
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

// cut takes what fits in room. Unless forced, that ends where a break is
// allowed, and may be nothing.
func (c column) cut(room float64, forced bool) (head, rest column) {
	fits, allowed := 0, 0
	for fits < len(c) && c[fits].height <= room+0.01 {
		room -= c[fits].height
		fits++
		if !c[fits-1].keep || fits == len(c) {
			allowed = fits
		}
	}
	if allowed == 0 && forced {
		allowed = min(max(fits, 1), len(c))
	}
	head, rest = c[:allowed], c[allowed:]
	for len(rest) > 0 && rest[0].draw == nil {
		rest = rest[1:]
	}
	return head, rest
}

// balance deals c into at most n columns, as short as they can be.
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

// beside joins columns into one strip, each pitch from the last.
func beside(columns []column, pitch float64) column {
	joined := strip{draw: func(x, y float64) {
		for i, c := range columns {
			c.draw(x+float64(i)*pitch, y)
		}
	}}
	for _, c := range columns {
		joined.height = max(joined.height, c.height())
	}
	return column{joined}
}

// share is the width of each of n columns within width.
func share(width float64, n int) float64 { return (width+gutter)/float64(n) - gutter }

// put sets columns side by side, running on to further pages as they need.
func (d *document) put(columns ...column) {
	columns = slices.Clone(columns)
	for {
		heads := make([]column, len(columns))
		more := false
		for i := range columns {
			heads[i], columns[i] = columns[i].cut(d.bottom-d.y, d.y == margin)
			more = more || len(columns[i]) > 0
		}
		d.set(heads)
		if !more {
			return
		}
		d.page()
	}
}

func (d *document) set(columns []column) {
	row := beside(columns, share(d.width, len(columns))+gutter)
	row.draw(margin, d.y)
	d.y += row.height()
}

// pour runs c through n columns on each page, and evens out the last.
func (d *document) pour(c column, n int) {
	for {
		heads := make([]column, n)
		rest := c
		for i := range heads {
			heads[i], rest = rest.cut(d.bottom-d.y, d.y == margin)
		}
		if len(rest) > 0 {
			d.set(heads)
			d.page()
			c = rest
			continue
		}
		if even := c.balance(n); beside(even, 0).height() <= d.bottom-d.y {
			heads = even
		}
		d.set(heads)
		return
	}
}

// The room over a section's title, and for it.
const overTitle, titleHeight = 8, 17

// hasRoom reports whether a section of that height fits on the page.
func (d *document) hasRoom(height float64) bool { return d.y+overTitle+titleHeight+height <= d.bottom }

// section puts up a title, on a new page unless there is room for needed more.
func (d *document) section(name string, needed float64) {
	if !d.hasRoom(needed) && d.y > margin {
		d.page()
	}
	if d.y > margin {
		d.y += overTitle
	}
	d.label(caption.sized(10.5), name, area{margin, d.y, d.width, 13}, left)
	d.rule(margin, d.y+14, d.width, accent, 1)
	d.y += titleHeight
}

// masthead opens a handout.
func (d *document) masthead(name, about string) {
	d.page()
	d.label(title, name, area{margin, d.y, d.width, 28}, left)
	d.y += 30
	d.put(d.paragraph(faint.sized(10), about, d.width))
}

// paragraph is wrapped text.
func (d *document) paragraph(s style, content string, width float64) (c column) {
	for _, line := range d.wrap(s, content, width) {
		c = append(c, strip{height: s.leading(), draw: func(x, y float64) {
			d.label(s, line, area{x, y, width, s.leading()}, left)
		}})
	}
	if len(c) > 1 {
		c[0].keep, c[len(c)-2].keep = true, true // no line is left alone at a break
	}
	return c
}

// listing is short items with dots between, broken only between items if it can be.
func (d *document) listing(s style, items []string, width float64) column {
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && d.measure(s, lines[last]+" · "+item) <= width {
			lines[last] += " · " + item
		} else {
			lines = append(lines, item)
		}
	}
	return d.paragraph(s, strings.Join(lines, "\n"), width)
}

// hanging indents c, and puts a label in the room beside its first strip.
func (d *document) hanging(s style, label string, indent float64, c column) column {
	for i, inner := range c {
		c[i].draw = func(x, y float64) {
			if i == 0 {
				d.label(s, label, area{x, y, indent - 2, inner.height}, left)
			}
			inner.draw(x+indent, y)
		}
	}
	return c
}

const writingLine = 15

// blankLines are ruled for a pencil.
func (d *document) blankLines(n int, width float64) column {
	return slices.Repeat(column{{height: writingLine, draw: func(x, y float64) {
		d.hairline(x, y+writingLine, width)
	}}}, max(n, 0))
}
