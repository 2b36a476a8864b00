package paper

import (
	"math"
	"slices"
	"strconv"

	"takuban/domain/known"
)

const (
	valueRowHeight = 12.6
	tileHeight     = 33
	tileGap        = 3.5
)

// block lays out one block of a sheet's page.
func (d *document) block(b known.Block, width float64) column {
	return slices.Concat(
		d.heading(b.Title, width),
		d.paragraph(small, b.Note, width),
		d.tiles(b.Tiles, width),
		d.valueColumns(b.Values, width),
		d.bodyMap(b.Body, width),
		d.fields(b.Fields, width),
		d.table(b.Table, width, normal),
	)
}

func (d *document) heading(name string, width float64) column {
	if name == "" {
		return nil
	}
	return column{{height: 14, keepWithNext: true, draw: func(x, y float64) {
		d.fill(area{x, y + 1, width, 12}, 2, paleGrey)
		d.label(caption, name, area{x + 3, y + 1, width - 6, 12}, alignLeft)
	}}}
}

// tiles lays out large numbers under their names, in rows of equal length.
func (d *document) tiles(stats []known.Stat, width float64) column {
	const minPitch, maxTileWidth = 40, 84
	if len(stats) == 0 {
		return nil
	}
	count := float64(len(stats))
	maxPerRow := max(math.Floor((width+tileGap)/minPitch), 1)
	rows := math.Ceil(count / maxPerRow)
	perRow := math.Ceil(count / rows)
	tileWidth := min((width+tileGap)/perRow-tileGap, maxTileWidth)

	var c column
	for row := range slices.Chunk(stats, int(perRow)) {
		c = append(c, strip{height: tileHeight + tileGap, draw: func(x, y float64) {
			for i, stat := range row {
				d.drawTile(stat, area{x + float64(i)*(tileWidth+tileGap), y + 1, tileWidth, tileHeight})
			}
		}})
	}
	return c
}

func (d *document) drawTile(stat known.Stat, tile area) {
	const nameHeight = 11
	name := area{tile.x, tile.y, tile.w, nameHeight}
	value := area{tile.x, tile.y + nameHeight, tile.w, tile.h - nameHeight}
	valueStyle := strong.withSize(14)
	if len(stat.Value) > len("+1D4") {
		valueStyle.size = 10.5
	}

	d.fill(name, 3, paleGrey)
	d.frame(tile, 3, grey, 0.6)
	d.label(caption.withSize(7), stat.Label, name.inset(2, 0), alignCentre)
	d.label(valueStyle, stat.Value, value.inset(2, 0), alignCentre)
}

// valueColumns lays out a list of numbers in several columns if there is room,
// unless it is very short or so long that it may need a page break.
func (d *document) valueColumns(stats []known.Stat, width float64) column {
	const minColumnWidth, maxRows = 150, 40
	n := int(width / minColumnWidth)
	if n <= 1 || len(stats) <= 3 || len(stats) >= maxRows*n {
		return d.values(stats, width)
	}
	each := columnWidth(width, n)
	return sideBySide(d.values(stats, each).balance(n), each+gutter)
}

func hasBox(stat known.Stat) bool      { return stat.HasBox }
func isUntrained(stat known.Stat) bool { return stat.Untrained }

// values lays out a list of numbers, with a box by each that can be marked for
// growth. In a list of skills, the names of the trained ones are bold.
func (d *document) values(stats []known.Stat, width float64) column {
	// A name is shrunk to this scale before it is wrapped.
	const minNameScale = 0.82
	const linePitch = 10
	indent := 0.0
	if slices.ContainsFunc(stats, hasBox) {
		indent = tickSide + 3.5
	}
	areSkills := indent > 0 || slices.ContainsFunc(stats, isUntrained)

	var c column
	for _, stat := range stats {
		nameStyle := normal
		numberStyle := strong
		if stat.Untrained {
			numberStyle = faint
		} else if areSkills {
			nameStyle = strong
		}
		numberWidth := min(d.measure(numberStyle, stat.Value), width/2)
		nameWidth := width - indent - numberWidth - 4
		lines := []string{stat.Label}
		if d.measure(nameStyle, stat.Label)*minNameScale > nameWidth {
			lines = d.wrap(nameStyle, stat.Label, nameWidth)
		}

		height := valueRowHeight + float64(len(lines)-1)*linePitch
		c = append(c, strip{height: height, draw: func(x, y float64) {
			if stat.HasBox {
				d.tickBox(x+0.5, y+valueRowHeight/2, stat.Ticked)
			}
			for i, line := range lines {
				top := y + float64(i)*linePitch
				d.label(nameStyle, line, area{x + indent, top, nameWidth, valueRowHeight}, alignLeft)
			}
			number := area{x + width - numberWidth - 1, y, numberWidth, valueRowHeight}
			d.label(numberStyle, stat.Value, number, alignRight)
			d.hairline(x, y+height, width)
		}})
	}
	return c
}

// fields lays out fields on a grid, each taking as many cells of a row as it needs.
func (d *document) fields(fields []known.Field, width float64) column {
	const minCellWidth = 115
	cellsPerRow := max(int(width/minCellWidth), 1)
	pitch := columnWidth(width, cellsPerRow) + gutter

	var c column
	var row []column
	endRow := func() {
		if len(row) > 0 {
			c = append(c, sideBySide(row, pitch)...)
			row = nil
		}
	}
	for _, f := range fields {
		needed := d.measure(small, f.Label) + 6 + d.measure(normal, f.Value)
		if f.IsParagraph || needed > width {
			endRow()
			c = append(c, d.paragraphField(f, width)...)
			continue
		}
		cells := min(int(math.Ceil((needed+gutter)/pitch)), cellsPerRow)
		if len(row)+cells > cellsPerRow {
			endRow()
		}
		row = append(row, d.field(f, float64(cells)*pitch-gutter))
		row = append(row, make([]column, cells-1)...)
	}
	endRow()
	return c
}

// paragraphField lays out a text under its label, with room to write more.
func (d *document) paragraphField(f known.Field, width float64) column {
	written := d.paragraph(normal, f.Value, width)
	return slices.Concat(
		gap(3),
		d.paragraph(small, f.Label, width).keptWithNext(),
		written,
		d.blankLines(max(2-len(written), 1), width),
	)
}

func (d *document) field(f known.Field, width float64) column {
	return column{{height: writingLineHeight + 1, draw: func(x, y float64) {
		line := area{x, y + 3, width, writingLineHeight - 3}
		if f.IsSwitch {
			d.tickBox(x+0.5, line.y+line.h/2, f.On)
			d.label(normal, f.Label, area{x + tickSide + 4, line.y, width - tickSide - 4, line.h}, alignLeft)
			return
		}
		used := d.measure(small, f.Label) + 6
		d.label(small, f.Label, line, alignLeft)
		d.label(normal, f.Value, area{x + used, line.y, width - used, line.h}, alignLeft)
		d.hairline(x, y+writingLineHeight, width)
	}}}
}

// bodyMap lays out the hit locations in the shape of the body.
func (d *document) bodyMap(parts []known.BodyPart, width float64) column {
	const height = 168
	if len(parts) == 0 {
		return nil
	}
	mapWidth := min(width, height*1.25)
	return column{{height: height + 6, draw: func(x, y float64) {
		for _, part := range parts {
			// A part's area is in hundredths of the map.
			a := area{
				x: x + (width-mapWidth)/2 + mapWidth*float64(part.Area.X)/100,
				y: y + 3 + height*float64(part.Area.Y)/100,
				w: mapWidth * float64(part.Area.W) / 100,
				h: height * float64(part.Area.H) / 100,
			}
			d.drawBodyPart(part, a.inset(1.2, 1.2))
		}
	}}}
}

// drawBodyPart draws a hit location with its armour and any hit points. A wounded
// one is shaded.
func (d *document) drawBodyPart(part known.BodyPart, a area) {
	if part.Current < part.Max {
		d.fill(a, 7, paleGrey)
	}
	d.frame(a, 7, accent, 0.8)

	type styledLine struct {
		style style
		text  string
	}
	lines := []styledLine{{small, part.Label}}
	if part.Max == 0 {
		lines = append(lines, styledLine{strong.withSize(11), strconv.Itoa(part.Armour)})
	} else {
		lines = append(lines, styledLine{strong.withSize(10), part.Amount()})
		lines = append(lines, styledLine{small, d.say("paper.armour", part.Armour)})
	}

	pitch := min((a.h-2)/float64(len(lines)), 11)
	top := a.y + (a.h-pitch*float64(len(lines)))/2
	for i, line := range lines {
		fitted := line.style.withSize(min(line.style.size, pitch*0.92))
		d.label(fitted, line.text, area{a.x + 1.5, top + float64(i)*pitch, a.w - 3, pitch}, alignCentre)
	}
}
