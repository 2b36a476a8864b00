package paper

import (
	"cmp"
	"slices"

	"takuban/data/internal/dossier"
)

const cardPadding = 7

// cards prints stat blocks two abreast, each as tall as it needs.
func (d *document) cards() error {
	characters, err := dossier.All(d.Export)
	width := share(d.width, 2)
	var all column
	for _, c := range characters {
		all = slices.Concat(all, d.framed(d.card(c, width-2*cardPadding), width), gap(gutter))
	}
	d.page()
	d.pour(all, 2)
	return err
}

// framed puts a line to cut along round content, if that fits on one page.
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

// nameplate is a name over what the character is, beside any portrait.
func (d *document) nameplate(c dossier.Dossier, about string, width float64) column {
	const side = 34
	indent := 0.0
	if c.Picture != nil {
		indent = side + 6
	}
	words := slices.Concat(
		d.paragraph(strong.sized(13), c.Heading, width-indent),
		d.paragraph(faint.sized(7.5), about, width-indent),
	)
	height := max(words.height(), indent-6) + 3
	return column{{height: height + 3, draw: func(x, y float64) {
		if c.Picture != nil {
			d.portrait(c.Picture, area{x, y, side, side})
		}
		words.draw(x+indent, y)
		d.rule(x, y+height, width, accent, 1)
	}}}
}

func (d *document) card(c dossier.Dossier, width float64) column {
	words := body.sized(7.5)
	card := slices.Concat(
		d.nameplate(c, c.About, width),
		d.figureRow(c.Characteristics, width),
		d.smallTracks(c.Gauges, width),
	)
	listed := func(name string, items []string) column {
		if len(items) == 0 {
			return nil
		}
		indent := min(d.measure(caption.sized(7), name)+5, width/2)
		return slices.Concat(gap(1.5), d.hanging(caption.sized(7), name, indent, d.listing(words, items, width-indent)))
	}
	var tables, lists column
	figures := slices.Clone(c.Derived)
	for _, page := range c.Pages {
		for _, b := range page.Blocks() {
			figures = append(figures, b.Tiles...)
			trained := slices.DeleteFunc(slices.Clone(b.Values), func(f dossier.Figure) bool { return f.Faint })
			lists = append(lists, listed(cmp.Or(b.Title, page.Title), pairs(trained))...)
			if len(b.Table.Rows) > 0 {
				tables = slices.Concat(tables, gap(2), d.table(filled(b.Table), width, words))
			}
		}
	}
	return slices.Concat(
		card, gap(2), d.listing(words, pairs(figures), width), d.locations(c.Body, width), tables, lists,
		listed(d.say("paper.conditions"), c.Conditions), gap(2), d.paragraph(words, c.Notes, width))
}

// pairs words figures once each.
func pairs(figures []dossier.Figure) (items []string) {
	for _, f := range figures {
		if item := f.Label + " " + f.Value; !slices.Contains(items, item) && !(dossier.Cell{Text: f.Value}).Blank() {
			items = append(items, item)
		}
	}
	return items
}

// figureRow is a band of labels over their numbers.
func (d *document) figureRow(figures []dossier.Figure, width float64) column {
	if len(figures) == 0 {
		return nil
	}
	w := width / float64(len(figures))
	return column{{height: 26, draw: func(x, y float64) {
		d.fill(area{x, y, width, 23}, 3, wash)
		for i, f := range figures {
			d.label(caption.sized(6.5), f.Label, area{x + float64(i)*w + 1, y + 1, w - 2, 9}, centred)
			d.label(strong.sized(10), f.Value, area{x + float64(i)*w + 1, y + 9, w - 2, 13}, centred)
		}
	}}}
}

// smallTracks gives the first gauge a box for each point, to cross off in a fight.
func (d *document) smallTracks(gauges []dossier.Gauge, width float64) column {
	const pitch, mostBoxes = 8.5, 80
	if len(gauges) == 0 {
		return nil
	}
	var amounts []string
	for _, g := range gauges {
		amounts = append(amounts, g.Label+" "+g.Amount())
	}
	c := d.listing(strong, amounts, width)
	first := gauges[0]
	across := int(width/pitch) / 5 * 5
	for start := 0; start < first.Max && first.Max <= mostBoxes; start += across {
		c = append(c, strip{height: pitch + 1, draw: func(x, y float64) {
			for n := range min(across, first.Max-start) {
				d.tickBox(x+0.5+float64(n)*(pitch-0.5)+float64(n/5)*2.5, y+pitch/2+1, start+n >= first.Now)
			}
		}})
	}
	return c
}

// locations lists a body's parts in a band, which takes less room than its map.
func (d *document) locations(parts []dossier.Part, width float64) (c column) {
	const mostAcross = 7
	for row := range slices.Chunk(parts, mostAcross) {
		w := width / float64(min(len(parts), mostAcross))
		c = append(c, strip{height: 33, draw: func(x, y float64) {
			for i, p := range row {
				d.bodyPart(p, area{x + float64(i)*w, y + 3, w - 1.5, 29})
			}
		}})
	}
	return c
}
