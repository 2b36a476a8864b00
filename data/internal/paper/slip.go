package paper

import (
	"slices"
	"strconv"

	"takuban/data/internal/printview"
	"takuban/domain/known"
	"takuban/domain/text"
)

// slips prints each player's growth, before and after, to be cut apart. A row
// that is not rolled yet is left to be filled in by hand.
func (d *document) slips() {
	d.newPage()
	for _, c := range d.Characters {
		slip := d.slip(c, d.width-2*cardPadding)
		d.place(slices.Concat(d.framed(slip, d.width), gap(gutter)))
	}
}

func (d *document) slip(c printview.Character, width float64) column {
	session := text.M("paper.session", d.Session)
	subtitle := text.Dots(text.Of(c.Player), session, text.Of(d.sessionSubtitle()))
	header := d.nameHeader(c, d.Say(subtitle), width)

	content := d.table(d.growthTable(c.Growth), width, normal.withSize(9))
	for _, note := range c.GrowthNotes {
		content = slices.Concat(content, gap(3), d.paragraph(faint, d.Say(note), width))
	}
	if changes := d.netChanges(c.ID); len(changes) > 0 {
		content = slices.Concat(
			content,
			gap(4),
			d.paragraph(caption, d.say("paper.changes"), width),
			d.dottedList(normal.withSize(9), changes, width),
		)
	}
	if len(content) == 0 {
		content = d.paragraph(faint, d.say("paper.no-growth"), width)
	}
	return slices.Concat(header, content)
}

func (d *document) growthTable(rows []known.Growth) known.Table {
	table := known.Table{Headings: []string{
		d.say("paper.growth"),
		d.say("paper.why"),
		d.say("paper.rule"),
		d.say("paper.before"),
		d.say("paper.roll"),
		d.say("paper.gain"),
		d.say("paper.after"),
	}}
	for _, row := range rows {
		table.Rows = append(table.Rows, d.growthCells(row))
	}
	return table
}

func (d *document) growthCells(row known.Growth) []known.Cell {
	var roll, before, gain, after string
	if row.Roll > 0 {
		roll = strconv.Itoa(row.Roll)
	} else if row.Done || !row.HasCheck {
		roll = "—"
	}
	switch {
	case !row.Result.IsZero():
		after = d.Say(row.Result)
	case row.Done:
		before = strconv.Itoa(row.From)
		gain = withSign(row.Gain)
		after = strconv.Itoa(row.To)
	default:
		before = strconv.Itoa(row.From)
	}

	cells := printview.Cells(d.Say(row.Label), d.Say(row.Why), d.Say(row.Formula), before, roll, gain, after)
	cells[0].Strong = true
	cells[len(cells)-1].Strong = true
	return cells
}

func withSign(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}
