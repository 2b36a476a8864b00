package paper

import (
	"slices"

	"takuban/domain/known"
)

const (
	// listColumns is how many columns a flowing list has.
	listColumns = 4
	// maxUnbrokenHeight is the height below which a section or a block moves to the
	// next page whole, instead of being split.
	maxUnbrokenHeight = 260
)

// section is one of the window's pages, laid out as a part of a printed sheet.
type section struct {
	title   string
	columns []column
	// flows is set if its one column is to flow through listColumns columns.
	flows bool
	// needed is the room that it must have to start on a page.
	needed float64
}

// sections prints pages in order, except that a later one may fill the bottom of
// the paper that the next would leave blank.
func (d *document) sections(pages []known.Page) {
	var waiting []section
	for _, page := range pages {
		waiting = append(waiting, d.layOutSection(page))
	}
	for len(waiting) > 0 {
		i := d.nextSection(waiting)
		next := waiting[i]
		waiting = slices.Delete(waiting, i, i+1)

		d.startSection(next.title, next.needed)
		if next.flows {
			d.flow(next.columns[0], listColumns)
		} else {
			d.place(next.columns...)
		}
	}
}

// nextSection returns the index of the section to print next.
func (d *document) nextSection(waiting []section) int {
	if d.hasRoom(waiting[0].needed) {
		return 0
	}
	for i, s := range waiting {
		if d.hasRoom(tallest(s.columns)) {
			return i
		}
	}
	return 0
}

// layOutSection keeps a page's columns, unless they are lists of very uneven
// length, which flow instead. Other lists get blank rows, for skills learnt later.
func (d *document) layOutSection(page known.Page) section {
	const maxUnevenness = 1.3
	s := section{title: page.Title}
	width := columnWidth(d.width, len(page.Columns))
	for _, blocks := range page.Columns {
		s.columns = append(s.columns, d.stack(page.Title, blocks, width, true))
	}
	height := tallest(s.columns)
	s.needed = min(height, maxUnbrokenHeight)
	if len(s.columns) == 1 {
		head, _ := s.columns[0].cut(maxUnbrokenHeight/2, true)
		s.needed = head.height()
	}
	if !hasOnlyLists(page) {
		return s
	}

	list := d.stack(page.Title, page.Blocks(), columnWidth(d.width, listColumns), false)
	evenHeight := list.height() / listColumns
	if height > maxUnevenness*evenHeight {
		return section{
			title:   page.Title,
			columns: []column{list},
			flows:   true,
			needed:  min(evenHeight+2*valueRowHeight, maxUnbrokenHeight),
		}
	}

	for i, c := range s.columns {
		blank := known.Stat{HasBox: slices.ContainsFunc(page.Columns[i][0].Values, hasBox)}
		count := int((height-c.height())/valueRowHeight + tolerance)
		blanks := slices.Repeat([]known.Stat{blank}, count)
		s.columns[i] = slices.Concat(c, d.values(blanks, width))
	}
	return s
}

func hasOnlyLists(page known.Page) bool {
	for _, b := range page.Blocks() {
		if len(b.Values) == 0 || len(b.Table.Rows) > 0 || len(b.Body) > 0 {
			return false
		}
	}
	return true
}

// stack lays out blocks one under another, without repeating the section's title.
func (d *document) stack(sectionTitle string, blocks []known.Block, width float64, keepBlocksWhole bool) column {
	var all column
	for i, b := range blocks {
		if b.Title == sectionTitle {
			b.Title = ""
		}
		c := d.block(b, width)
		if keepBlocksWhole && c.height() < maxUnbrokenHeight {
			c = c.keptTogether()
		} else if len(c) > 3 {
			// No row is left alone before or after a break.
			c[1].keepWithNext = true
			c[len(c)-2].keepWithNext = true
		}
		if i > 0 {
			all = append(all, gap(5)...)
		}
		all = append(all, c...)
	}
	return all
}
