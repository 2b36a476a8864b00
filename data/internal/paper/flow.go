package paper

import (
	"slices"
)

// place draws columns side by side, continuing on further pages as needed.
func (d *document) place(columns ...column) {
	columns = slices.Clone(columns)
	for {
		heads := make([]column, len(columns))
		more := false
		for i := range columns {
			heads[i], columns[i] = d.cutToPage(columns[i])
			more = more || len(columns[i]) > 0
		}
		d.drawRow(heads)
		if !more {
			return
		}
		d.newPage()
	}
}

// drawRow draws columns side by side at the current position, and moves below them.
func (d *document) drawRow(columns []column) {
	row := sideBySide(columns, columnWidth(d.width, len(columns))+gutter)
	row.draw(margin, d.y)
	d.y += row.height()
}

// cutToPage splits off what fits on the rest of the page. An empty page always
// takes something.
func (d *document) cutToPage(c column) (head, rest column) {
	return c.cut(d.bottom-d.y, d.y == margin)
}

// flow runs c through n columns on each page, and balances those of the last page.
func (d *document) flow(c column, n int) {
	for {
		heads := make([]column, n)
		rest := c
		for i := range heads {
			heads[i], rest = d.cutToPage(rest)
		}
		if len(rest) == 0 {
			if balanced := c.balance(n); tallest(balanced) <= d.bottom-d.y {
				heads = balanced
			}
			d.drawRow(heads)
			return
		}
		d.drawRow(heads)
		d.newPage()
		c = rest
	}
}

const (
	spaceAboveTitle = 8
	titleHeight     = 17
)

// hasRoom reports whether a section of that height fits on the page.
func (d *document) hasRoom(height float64) bool {
	return d.y+spaceAboveTitle+titleHeight+height <= d.bottom
}

// startSection draws a section's title, on a new page unless there is the needed room
// under it.
func (d *document) startSection(name string, needed float64) {
	if !d.hasRoom(needed) && d.y > margin {
		d.newPage()
	}
	if d.y > margin {
		d.y += spaceAboveTitle
	}
	d.label(caption.withSize(10.5), name, area{margin, d.y, d.width, 13}, alignLeft)
	d.horizontalLine(margin, d.y+14, d.width, accent, 1)
	d.y += titleHeight
}

// startHandout starts a page with a large title and a line under it.
func (d *document) startHandout(name, about string) {
	d.newPage()
	d.label(title, name, area{margin, d.y, d.width, 28}, alignLeft)
	d.y += 30
	d.place(d.paragraph(faint.withSize(10), about, d.width))
}
