package paper

import (
	"slices"

	"takuban/data/internal/printview"
	"takuban/domain/known"
)

const cellGap = 6

// table lays out rows under their headings, and blank rows if it is extensible.
func (d *document) table(t known.Table, width float64, s style) (c column) {
	if len(t.Rows) == 0 && !t.Extensible {
		return nil
	}
	widths := d.columnWidths(t, width, s)
	if slices.ContainsFunc(t.Headings, func(h string) bool { return h != "" }) {
		c = d.row(printview.Cells(t.Headings...), widths, headingStyle(s)).keptWithNext()
	}
	for _, cells := range t.Rows {
		c = append(c, d.row(cells, widths, s)...)
	}
	if t.Extensible {
		c = append(c, d.blankLines(max(3-len(t.Rows), 2), width)...)
	}
	return c
}

func cellStyle(s style, cell known.Cell) style {
	s.bold = s.bold || cell.Strong
	return s
}

// headingStyle returns the style of the headings over cells in s.
func headingStyle(s style) style {
	return small.withSize(min(small.size, s.size-1))
}

// columnWidths fits a table's columns to width. It narrows the widest if there is
// too little room, and shares out any that is spare.
func (d *document) columnWidths(t known.Table, width float64, s style) []float64 {
	widths := d.naturalWidths(t, s)
	limit := widthLimit(widths, width)
	spare := width
	for i := range widths {
		widths[i] = min(widths[i], limit)
		spare -= widths[i]
	}

	// The first column names the row, and gets a double share.
	share := spare / float64(len(widths)+1)
	for i := range widths {
		widths[i] += share
		if i == 0 {
			widths[i] += share
		}
	}
	return widths
}

// naturalWidths returns the width that each column needs if nothing wraps.
func (d *document) naturalWidths(t known.Table, s style) []float64 {
	var widths []float64
	widen := func(cells []known.Cell, s style) {
		for i, cell := range cells {
			if i == len(widths) {
				widths = append(widths, tickSide+cellGap)
			}
			widths[i] = max(widths[i], d.measure(cellStyle(s, cell), cell.Text)+cellGap)
		}
	}
	widen(printview.Cells(t.Headings...), headingStyle(s))
	for _, cells := range t.Rows {
		widen(cells, s)
	}
	return widths
}

// widthLimit returns the most that a column may take if the narrow ones keep
// their widths and the others share the rest equally.
func widthLimit(widths []float64, total float64) float64 {
	room := total
	for i, width := range slices.Sorted(slices.Values(widths)) {
		equalShare := room / float64(len(widths)-i)
		if width > equalShare {
			return equalShare
		}
		room -= width
	}
	return total
}

// row lays out a strip for each line of a row, so that a very long row can cross
// pages.
func (d *document) row(cells []known.Cell, widths []float64, s style) (c column) {
	const padding, minLinesToSplit = 1.2, 8
	wrapped := make([][]string, len(cells))
	lines := 1
	width := 0.0
	for i, cell := range cells {
		wrapped[i] = d.wrap(cellStyle(s, cell), cell.Text, widths[i]-cellGap)
		lines = max(lines, len(wrapped[i]))
	}
	for _, w := range widths {
		width += w
	}
	for n := range lines {
		height := s.lineHeight()
		last := n == lines-1
		if last {
			height += 2 * padding
		}
		c = append(c, strip{height: height, keepWithNext: !last && lines < minLinesToSplit, draw: func(x, y float64) {
			if last {
				d.hairline(x, y+height, width)
			}
			for i, cell := range cells {
				if cell.HasBox && n == 0 {
					d.tickBox(x+0.5, y+padding+s.lineHeight()/2, cell.Ticked)
				} else if n < len(wrapped[i]) {
					box := area{x, y + padding, widths[i], s.lineHeight()}
					d.label(cellStyle(s, cell), wrapped[i][n], box, alignLeft)
				}
				x += widths[i]
			}
		}})
	}
	return c
}

// withoutBlankColumns returns a table without the columns whose cells are all
// blank, and with no room for more rows.
func withoutBlankColumns(t known.Table) known.Table {
	columns := 0
	for _, row := range t.Rows {
		columns = max(columns, len(row))
	}

	kept := known.Table{Rows: make([][]known.Cell, len(t.Rows))}
	for i := range columns {
		hasContent := func(row []known.Cell) bool { return i < len(row) && !row[i].IsBlank() }
		if !slices.ContainsFunc(t.Rows, hasContent) {
			continue
		}
		if i < len(t.Headings) {
			kept.Headings = append(kept.Headings, t.Headings[i])
		}
		for n, row := range t.Rows {
			if i < len(row) {
				kept.Rows[n] = append(kept.Rows[n], row[i])
			}
		}
	}
	return kept
}
