package paper

import (
	"cmp"
	"slices"

	"takuban/data/internal/printview"
	"takuban/domain/known"
)

const cardPadding = 7

// cards prints stat blocks in two columns, each card as tall as it needs.
func (d *document) cards() {
	width := columnWidth(d.width, 2)
	var all column
	for _, c := range d.Characters {
		all = slices.Concat(all, d.framed(d.card(c, width-2*cardPadding), width), gap(gutter))
	}
	d.newPage()
	d.flow(all, 2)
}

// framed puts a cutting line round content, if it fits on one page.
func (d *document) framed(content column, width float64) column {
	height := content.height() + 2*cardPadding
	if height > d.bottom-margin {
		return content
	}
	return column{{height: height, draw: func(x, y float64) {
		d.frame(area{x, y, width, height}, 5, grey, 0.7)
		content.draw(x+cardPadding, y+cardPadding)
	}}}
}

// nameHeader lays out a character's name over a subtitle, beside any portrait.
func (d *document) nameHeader(c printview.Character, subtitle string, width float64) column {
	const portraitSide = 34
	indent := 0.0
	if c.Picture != nil {
		indent = portraitSide + 6
	}
	lines := slices.Concat(
		d.paragraph(strong.withSize(13), c.Heading, width-indent),
		d.paragraph(faint.withSize(7.5), subtitle, width-indent),
	)
	height := max(lines.height(), indent-6) + 3
	return column{{height: height + 3, draw: func(x, y float64) {
		if c.Picture != nil {
			d.portrait(c.Picture, area{x, y, portraitSide, portraitSide})
		}
		lines.draw(x+indent, y)
		d.horizontalLine(x, y+height, width, accent, 1)
	}}}
}

var cardText = normal.withSize(7.5)

func (d *document) card(c printview.Character, width float64) column {
	top := slices.Concat(
		d.nameHeader(c, c.About, width),
		d.statBand(c.Characteristics, width),
		d.cardGauges(c.Gauges, width),
	)

	var tables, lists column
	stats := slices.Clone(c.Derived)
	for _, page := range c.Pages {
		for _, b := range page.Blocks() {
			stats = append(stats, b.Tiles...)
			trained := slices.DeleteFunc(slices.Clone(b.Values), isUntrained)
			lists = append(lists, d.labelledList(cmp.Or(b.Title, page.Title), statItems(trained), width)...)
			if len(b.Table.Rows) > 0 {
				tables = slices.Concat(tables, gap(2), d.table(withoutBlankColumns(b.Table), width, cardText))
			}
		}
	}

	return slices.Concat(
		top,
		gap(2),
		d.dottedList(cardText, statItems(stats), width),
		d.hitLocationBand(c.Body, width),
		tables,
		lists,
		d.labelledList(d.say("paper.conditions"), c.Conditions, width),
		gap(2),
		d.paragraph(cardText, c.Notes, width),
	)
}

// labelledList lays out items to the right of a label, or nothing if there are none.
func (d *document) labelledList(label string, items []string, width float64) column {
	if len(items) == 0 {
		return nil
	}
	labelStyle := caption.withSize(7)
	indent := min(d.measure(labelStyle, label)+5, width/2)
	list := d.dottedList(cardText, items, width-indent)
	return slices.Concat(gap(1.5), d.hangingIndent(labelStyle, label, indent, list))
}

// statItems returns "label value" for each stat that has a value, without repeats.
func statItems(stats []known.Stat) []string {
	var items []string
	for _, stat := range stats {
		item := stat.Label + " " + stat.Value
		blank := known.Cell{Text: stat.Value}.IsBlank()
		if !blank && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}

// statBand lays out one row of labels over their numbers.
func (d *document) statBand(stats []known.Stat, width float64) column {
	if len(stats) == 0 {
		return nil
	}
	cellWidth := width / float64(len(stats))
	return column{{height: 26, draw: func(x, y float64) {
		d.fill(area{x, y, width, 23}, 3, paleGrey)
		for i, stat := range stats {
			left := x + float64(i)*cellWidth + 1
			d.label(caption.withSize(6.5), stat.Label, area{left, y + 1, cellWidth - 2, 9}, alignCentre)
			d.label(strong.withSize(10), stat.Value, area{left, y + 9, cellWidth - 2, 13}, alignCentre)
		}
	}}}
}

// cardGauges lists the gauges, and gives the first a box for each point, in
// groups of five, to cross off in a fight.
func (d *document) cardGauges(gauges []known.Gauge, width float64) column {
	const pitch, maxBoxes, groupSize = 8.5, 80, 5
	if len(gauges) == 0 {
		return nil
	}
	c := d.dottedList(strong, gaugeItems(gauges), width)
	first := gauges[0]
	if first.Max > maxBoxes {
		return c
	}

	perRow := int(width/pitch) / groupSize * groupSize
	for start := 0; start < first.Max; start += perRow {
		c = append(c, strip{height: pitch + 1, draw: func(x, y float64) {
			for n := range min(perRow, first.Max-start) {
				left := x + 0.5 + float64(n)*(pitch-0.5) + float64(n/groupSize)*2.5
				lost := start+n >= first.Current
				d.tickBox(left, y+pitch/2+1, lost)
			}
		}})
	}
	return c
}

// gaugeItems returns a text such as "HP 9 / 12" for each gauge.
func gaugeItems(gauges []known.Gauge) []string {
	var items []string
	for _, gauge := range gauges {
		items = append(items, gauge.Label+" "+gauge.Amount())
	}
	return items
}

// hitLocationBand lays out the hit locations in rows, which take less room than the
// body map.
func (d *document) hitLocationBand(parts []known.BodyPart, width float64) (c column) {
	const maxPerRow = 7
	for row := range slices.Chunk(parts, maxPerRow) {
		cellWidth := width / float64(min(len(parts), maxPerRow))
		c = append(c, strip{height: 33, draw: func(x, y float64) {
			for i, part := range row {
				d.drawBodyPart(part, area{x + float64(i)*cellWidth, y + 3, cellWidth - 1.5, 29})
			}
		}})
	}
	return c
}
