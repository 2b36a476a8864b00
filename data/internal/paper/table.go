package paper

import (
	"slices"

	"takuban/data/internal/dossier"
)

const cellGap = 6

// table lays out rows under their headings, with blank rows if it is open.
func (d *document) table(t dossier.Table, width float64, s style) (c column) {
	if len(t.Rows) == 0 && !t.Open {
		return nil
	}
	widths := d.columnWidths(t, width, s)
	if slices.ContainsFunc(t.Headings, func(h string) bool { return h != "" }) {
		c = d.row(dossier.Cells(t.Headings...), widths, small.sized(min(small.size, s.size-1))).kept()
	}
	for _, cells := range t.Rows {
		c = append(c, d.row(cells, widths, s)...)
	}
	if t.Open {
		c = append(c, d.blankLines(max(3-len(t.Rows), 2), width)...)
	}
	return c
}

func weighted(s style, cell dossier.Cell) style {
	s.bold = s.bold || cell.Strong
	return s
}

// columnWidths shares out spare room, or else wraps the widest columns.
func (d *document) columnWidths(t dossier.Table, width float64, s style) []float64 {
	var widths []float64
	widen := func(cells []dossier.Cell, s style) {
		for i, cell := range cells {
			if i == len(widths) {
				widths = append(widths, tickSide+cellGap)
			}
			widths[i] = max(widths[i], d.measure(weighted(s, cell), cell.Text)+cellGap)
		}
	}
	widen(dossier.Cells(t.Headings...), small.sized(min(small.size, s.size-1)))
	for _, cells := range t.Rows {
		widen(cells, s)
	}
	// The narrow keep their width, and the others share what is left equally.
	limit := width
	sorted := slices.Sorted(slices.Values(widths))
	for i, room := 0, width; i < len(sorted); i++ {
		if fair := room / float64(len(sorted)-i); sorted[i] > fair {
			limit = fair
			break
		}
		room -= sorted[i]
	}
	spare := width
	for i := range widths {
		widths[i] = min(widths[i], limit)
		spare -= widths[i]
	}
	// The first column names the row, and gets a double share.
	for i := range widths {
		widths[i] += spare / float64(len(widths)+1)
		if i == 0 {
			widths[i] += spare / float64(len(widths)+1)
		}
	}
	return widths
}

// row is a strip for each of its lines, so that a very long one can cross pages.
func (d *document) row(cells []dossier.Cell, widths []float64, s style) (c column) {
	const padding = 1.2
	wrapped := make([][]string, len(cells))
	lines := 1
	width := 0.0
	for i, cell := range cells {
		wrapped[i] = d.wrap(weighted(s, cell), cell.Text, widths[i]-cellGap)
		lines = max(lines, len(wrapped[i]))
	}
	for _, w := range widths {
		width += w
	}
	for n := range lines {
		height := s.leading()
		last := n == lines-1
		if last {
			height += 2 * padding
		}
		c = append(c, strip{height: height, keep: !last && lines < 8, draw: func(x, y float64) {
			if last {
				d.hairline(x, y+height, width)
			}
			for i, cell := range cells {
				if cell.Box && n == 0 {
					d.tickBox(x+0.5, y+padding+s.leading()/2, cell.Ticked)
				} else if n < len(wrapped[i]) {
					d.label(weighted(s, cell), wrapped[i][n], area{x, y + padding, widths[i], s.leading()}, left)
				}
				x += widths[i]
			}
		}})
	}
	return c
}

// filled is a table without the columns that say nothing, and without blank rows.
func filled(t dossier.Table) dossier.Table {
	kept := dossier.Table{Rows: make([][]dossier.Cell, len(t.Rows))}
	for i := 0; slices.ContainsFunc(t.Rows, func(row []dossier.Cell) bool { return i < len(row) }); i++ {
		if !slices.ContainsFunc(t.Rows, func(row []dossier.Cell) bool { return i < len(row) && !row[i].Blank() }) {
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
