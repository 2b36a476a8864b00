package paper

import (
	"math"
	"slices"
	"strconv"

	"takuban/data/internal/dossier"
)

const (
	valueRow   = 12.6
	tileHeight = 33
	tileGap    = 3.5
)

// block lays out a described block, with room to write in.
func (d *document) block(b dossier.Block, width float64) column {
	const narrowestList = 150
	c := slices.Concat(d.heading(b.Title, width), d.paragraph(small, b.Note, width), d.tiles(b.Tiles, width, 84))
	if n := int(width / narrowestList); n > 1 && len(b.Values) > 3 && len(b.Values) < 40*n {
		c = append(c, beside(d.values(b.Values, share(width, n)).balance(n), share(width, n)+gutter)...)
	} else {
		c = append(c, d.values(b.Values, width)...)
	}
	return slices.Concat(c, d.bodyMap(b.Body, width, 168), d.fields(b.Fields, width), d.table(b.Table, width, body))
}

func (d *document) heading(name string, width float64) column {
	if name == "" {
		return nil
	}
	return column{{height: 14, keep: true, draw: func(x, y float64) {
		d.fill(area{x, y + 1, width, 12}, 2, wash)
		d.label(caption, name, area{x + 3, y + 1, width - 6, 12}, left)
	}}}
}

// tiles are large numbers under their names, in rows of equal length.
func (d *document) tiles(figures []dossier.Figure, width, widest float64) (c column) {
	const narrowest = 40
	if len(figures) == 0 {
		return nil
	}
	rows := math.Ceil(float64(len(figures)) / max(math.Floor((width+tileGap)/narrowest), 1))
	across := math.Ceil(float64(len(figures)) / rows)
	w := min((width+tileGap)/across-tileGap, widest)
	for row := range slices.Chunk(figures, int(across)) {
		c = append(c, strip{height: tileHeight + tileGap, draw: func(x, y float64) {
			for i, f := range row {
				tile := area{x + float64(i)*(w+tileGap), y + 1, w, tileHeight}
				d.fill(area{tile.x, tile.y, w, 11}, 3, wash)
				d.frame(tile, 3, grey, 0.6)
				d.label(caption.sized(7), f.Label, area{tile.x + 2, tile.y, w - 4, 11}, centred)
				figure := strong.sized(14)
				if len(f.Value) > len("+1D4") {
					figure.size = 10.5
				}
				d.label(figure, f.Value, area{tile.x + 2, tile.y + 11, w - 4, tileHeight - 11}, centred)
			}
		}})
	}
	return c
}

// values is a list of numbers, with a box by each that can be marked for growth.
func (d *document) values(figures []dossier.Figure, width float64) (c column) {
	indent := 0.0
	if slices.ContainsFunc(figures, func(f dossier.Figure) bool { return f.Box }) {
		indent = tickSide + 3.5
	}
	for _, f := range figures {
		name, number := strong, strong
		if f.Faint {
			name, number = body, faint
		} else if indent == 0 && !slices.ContainsFunc(figures, func(f dossier.Figure) bool { return f.Faint }) {
			name = body
		}
		room := min(d.measure(number, f.Value), width/2)
		lines := []string{f.Label}
		if nameRoom := width - indent - room - 4; d.measure(name, f.Label)*0.82 > nameRoom {
			lines = d.wrap(name, f.Label, nameRoom)
		}
		height := valueRow + float64(len(lines)-1)*10
		c = append(c, strip{height: height, draw: func(x, y float64) {
			if f.Box {
				d.tickBox(x+0.5, y+valueRow/2, f.Ticked)
			}
			for i, line := range lines {
				d.label(name, line, area{x + indent, y + float64(i)*10, width - indent - room - 4, valueRow}, left)
			}
			d.label(number, f.Value, area{x + width - room - 1, y, room, valueRow}, flushRight)
			d.hairline(x, y+height, width)
		}})
	}
	return c
}

// fields are written on lines after their labels, side by side where they fit.
func (d *document) fields(fields []dossier.Field, width float64) (c column) {
	const narrowest = 115
	n := max(int(width/narrowest), 1)
	w := share(width, n)
	var row []column
	flush := func() {
		if len(row) > 0 {
			c = append(c, beside(row, w+gutter)...)
			row = nil
		}
	}
	for _, f := range fields {
		needed := d.measure(small, f.Label) + 6 + d.measure(body, f.Value)
		if f.Long || needed > width {
			flush()
			written := d.paragraph(body, f.Value, width)
			c = slices.Concat(
				c,
				gap(3),
				d.paragraph(small, f.Label, width).kept(),
				written,
				d.blankLines(max(2-len(written), 1), width),
			)
			continue
		}
		span := min(int(math.Ceil((needed+gutter)/(w+gutter))), n)
		if len(row)+span > n {
			flush()
		}
		row = append(append(row, d.field(f, float64(span)*(w+gutter)-gutter)), make([]column, span-1)...)
	}
	flush()
	return c
}

func (d *document) field(f dossier.Field, width float64) column {
	return column{{height: writingLine + 1, draw: func(x, y float64) {
		line := area{x, y + 3, width, writingLine - 3}
		if f.Switch {
			d.tickBox(x+0.5, line.y+line.h/2, f.On)
			d.label(body, f.Label, area{x + tickSide + 4, line.y, width - tickSide - 4, line.h}, left)
			return
		}
		used := d.measure(small, f.Label) + 6
		d.label(small, f.Label, line, left)
		d.label(body, f.Value, area{x + used, line.y, width - used, line.h}, left)
		d.hairline(x, y+writingLine, width)
	}}}
}

// bodyMap draws the hit locations, each with its armour and any hit points.
func (d *document) bodyMap(parts []dossier.Part, width, height float64) column {
	if len(parts) == 0 {
		return nil
	}
	w := min(width, height*1.25)
	return column{{height: height + 6, draw: func(x, y float64) {
		for _, p := range parts {
			a := area{
				x + (width-w)/2 + w*float64(p.Area.X)/100, y + 3 + height*float64(p.Area.Y)/100,
				w * float64(p.Area.W) / 100, height * float64(p.Area.H) / 100,
			}
			d.bodyPart(p, a.inset(1.2, 1.2))
		}
	}}}
}

func (d *document) bodyPart(p dossier.Part, a area) {
	if p.Now < p.Max {
		d.fill(a, 7, wash)
	}
	d.frame(a, 7, accent, 0.8)
	type text struct {
		style
		line string
	}
	lines := []text{{small, p.Label}, {strong.sized(10), p.Amount()}, {small, d.say("paper.armour", p.Armour)}}
	if p.Max == 0 {
		lines = []text{lines[0], {strong.sized(11), strconv.Itoa(p.Armour)}}
	}
	pitch := min((a.h-2)/float64(len(lines)), 11)
	y := a.y + (a.h-pitch*float64(len(lines)))/2
	for i, t := range lines {
		d.label(
			t.sized(min(t.size, pitch*0.92)),
			t.line,
			area{a.x + 1.5, y + float64(i)*pitch, a.w - 3, pitch},
			centred,
		)
	}
}
