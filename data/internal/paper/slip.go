package paper

import (
	"slices"
	"strconv"

	"takuban/data/internal/printview"
	"takuban/domain"
	"takuban/domain/text"
)

// slips prints each player's growth, before and after, to be cut apart. A row
// that is not rolled yet is left to be filled in by hand.
func (d *document) slips() error {
	lines, err := d.sessionLines()
	if err != nil {
		return err
	}
	characters, err := printview.All(d.Export)
	if err != nil {
		return err
	}
	d.newPage()
	for _, c := range characters {
		slip := d.slip(c, lines, d.width-2*cardPadding)
		d.place(slices.Concat(d.framed(slip, d.width), gap(gutter)))
	}
	return nil
}

func (d *document) slip(c printview.Character, lines []domain.Line, width float64) column {
	session := text.M("paper.session", d.Session)
	subtitle := text.Dots(text.Of(c.Player), session, text.Of(d.sessionSubtitle(lines)))
	header := d.nameHeader(c, d.Say(subtitle), width)

	// A sheet holds the growth of the latest session only.
	var growth domain.GrowthView
	if d.Session == d.World.Campaign.Session.Number {
		growth = d.System.Growth(d.World, c.Character)
	}
	content := d.table(d.growthTable(growth.Rows), width, normal.withSize(9))
	for _, note := range growth.Notes {
		content = slices.Concat(content, gap(3), d.paragraph(faint, d.Say(note), width))
	}
	if changes := d.netChanges(lines, c.ID); len(changes) > 0 {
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

// growthTable leaves out a secret row until it has been rolled.
func (d *document) growthTable(rows []domain.GrowthRow) printview.Table {
	table := printview.Table{Headings: []string{
		d.say("paper.growth"),
		d.say("paper.why"),
		d.say("paper.rule"),
		d.say("paper.before"),
		d.say("paper.roll"),
		d.say("paper.gain"),
		d.say("paper.after"),
	}}
	for _, row := range rows {
		if row.Audience != domain.Secret || row.Done {
			table.Rows = append(table.Rows, d.growthCells(row))
		}
	}
	return table
}

func (d *document) growthCells(row domain.GrowthRow) []printview.Cell {
	var why, roll, before, gain, after string
	if row.Audience != domain.Secret {
		why = d.Say(row.Why)
	}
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

	cells := printview.Cells(d.Say(row.Label), why, d.Say(row.Formula), before, roll, gain, after)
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
