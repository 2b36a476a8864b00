package paper

import (
	"slices"
	"strings"
)

// paragraph lays out wrapped text.
func (d *document) paragraph(s style, content string, width float64) (c column) {
	for _, line := range d.wrap(s, content, width) {
		c = append(c, strip{height: s.lineHeight(), draw: func(x, y float64) {
			d.label(s, line, area{x, y, width, s.lineHeight()}, alignLeft)
		}})
	}
	if len(c) > 1 {
		// No line is left alone before or after a break.
		c[0].keepWithNext = true
		c[len(c)-2].keepWithNext = true
	}
	return c
}

// dottedList lays out short items with dots between them, breaking lines between
// items where possible.
func (d *document) dottedList(s style, items []string, width float64) column {
	var lines []string
	for _, item := range items {
		last := len(lines) - 1
		if last >= 0 && d.measure(s, lines[last]+" · "+item) <= width {
			lines[last] += " · " + item
		} else {
			lines = append(lines, item)
		}
	}
	return d.paragraph(s, strings.Join(lines, "\n"), width)
}

// hangingIndent indents c, and puts a label to the left of its first strip.
func (d *document) hangingIndent(s style, label string, indent float64, c column) column {
	for i, inner := range c {
		c[i].draw = func(x, y float64) {
			if i == 0 {
				d.label(s, label, area{x, y, indent - 2, inner.height}, alignLeft)
			}
			inner.draw(x+indent, y)
		}
	}
	return c
}

const writingLineHeight = 15

// blankLines lays out n ruled lines to write on.
func (d *document) blankLines(n int, width float64) column {
	return slices.Repeat(column{{height: writingLineHeight, draw: func(x, y float64) {
		d.hairline(x, y+writingLineHeight, width)
	}}}, max(n, 0))
}
