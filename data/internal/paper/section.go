package paper

import (
	"slices"

	"takuban/data/internal/dossier"
)

const (
	listColumns = 4
	// A section or a block shorter than unbroken goes to the next page whole.
	unbroken = 260
)

// part is one of the screen's pages, laid out as a section of a sheet.
type part struct {
	name    string
	columns []column
	// poured is set if the one column is to be dealt into listColumns.
	poured bool
	// needed is the room that it must have to start on a page.
	needed float64
}

// sections prints pages in order, except that a later one may fill the foot of
// the paper that the next would leave blank.
func (d *document) sections(pages []dossier.Page) {
	var waiting []part
	for _, page := range pages {
		waiting = append(waiting, d.part(page))
	}
	for len(waiting) > 0 {
		next := 0
		if !d.hasRoom(waiting[0].needed) {
			next = max(slices.IndexFunc(waiting, func(p part) bool {
				return d.hasRoom(beside(p.columns, 0).height())
			}), 0)
		}
		p := waiting[next]
		waiting = slices.Delete(waiting, next, next+1)
		d.section(p.name, p.needed)
		if p.poured {
			d.pour(p.columns[0], listColumns)
		} else {
			d.put(p.columns...)
		}
	}
}

// part keeps a page's columns. Lists that would leave much of the paper empty so
// are poured into even ones; other lists get blank lines, for what is learnt later.
func (d *document) part(page dossier.Page) part {
	const lopsided = 1.3
	p := part{name: page.Title}
	width := share(d.width, len(page.Columns))
	for _, blocks := range page.Columns {
		p.columns = append(p.columns, d.stack(page.Title, blocks, width, true))
	}
	height := beside(p.columns, 0).height()
	p.needed = min(height, unbroken)
	if len(p.columns) == 1 {
		opening, _ := p.columns[0].cut(unbroken/2, true)
		p.needed = opening.height()
	}
	if slices.ContainsFunc(page.Blocks(), func(b dossier.Block) bool {
		return len(b.Values) == 0 || len(b.Table.Rows)+len(b.Body) > 0
	}) {
		return p
	}
	list := d.stack(page.Title, page.Blocks(), share(d.width, listColumns), false)
	if even := list.height() / listColumns; height > lopsided*even {
		return part{name: page.Title, columns: []column{list}, poured: true, needed: min(even+2*valueRow, unbroken)}
	}
	for i, c := range p.columns {
		spare := dossier.Figure{Box: slices.ContainsFunc(page.Columns[i][0].Values, func(f dossier.Figure) bool {
			return f.Box
		})}
		p.columns[i] = append(
			c,
			d.values(slices.Repeat([]dossier.Figure{spare}, int((height-c.height())/valueRow+0.01)), width)...)
	}
	return p
}

// stack puts blocks one under another, without repeating the section's name.
func (d *document) stack(name string, blocks []dossier.Block, width float64, together bool) (c column) {
	for i, b := range blocks {
		if b.Title == name {
			b.Title = ""
		}
		laid := d.block(b, width)
		if together && laid.height() < unbroken {
			laid.whole()
		} else if len(laid) > 3 {
			laid[1].keep, laid[len(laid)-2].keep = true, true
		}
		if i > 0 {
			c = append(c, gap(5)...)
		}
		c = append(c, laid...)
	}
	return c
}
