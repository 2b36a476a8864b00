package paper

import (
	"slices"
	"strconv"
	"strings"

	"takuban/data/internal/dossier"
	"takuban/domain"
	"takuban/domain/text"
)

// slips prints each player's growth, before and after, to be cut apart. A row
// that is not rolled yet is left for a pencil.
func (d *document) slips() error {
	lines, err := d.evening()
	if err != nil {
		return err
	}
	characters, err := dossier.All(d.Export)
	width := d.width - 2*cardPadding
	d.page()
	for _, c := range characters {
		about := d.Say(text.Dots(text.Of(c.Player), text.M("paper.session", d.Session), text.Of(d.occasion(lines))))
		slip := d.nameplate(c, about, width)
		var view domain.GrowthView
		if d.Session == d.World.Campaign.Session.Number {
			view = d.System.Growth(d.World, c.Character)
		}
		slip = append(slip, d.table(d.growthTable(view.Rows), width, body.sized(9))...)
		for _, note := range view.Notes {
			slip = slices.Concat(slip, gap(3), d.paragraph(faint, d.Say(note), width))
		}
		if changes := d.netChanges(lines, c.ID); len(changes) > 0 {
			slip = slices.Concat(
				slip,
				gap(4),
				d.paragraph(caption, d.say("paper.changes"), width),
				d.listing(body.sized(9), changes, width),
			)
		}
		if len(slip) == 1 {
			slip = append(slip, d.paragraph(faint, d.say("paper.no-growth"), width)...)
		}
		d.put(slices.Concat(d.framed(slip, d.width), gap(gutter)))
	}
	return err
}

func (d *document) growthTable(rows []domain.GrowthRow) dossier.Table {
	table := dossier.Table{Headings: []string{
		d.say(
			"paper.growth",
		),
		d.say("paper.why"),
		d.say("paper.rule"),
		d.say("paper.before"),
		d.say("paper.roll"),
		d.say("paper.gain"),
		d.say("paper.after"),
	}}
	for _, r := range rows {
		why := d.Say(r.Why)
		if r.Audience == domain.Secret {
			why = ""
			if !r.Done {
				continue
			}
		}
		before := strconv.Itoa(r.From)
		roll := ""
		gain := ""
		after := ""
		if r.Done {
			roll, gain, after = "—", "+"+strconv.Itoa(r.Gain), strconv.Itoa(r.To)
		} else if !r.HasCheck {
			roll = "—"
		}
		if r.Roll > 0 {
			roll = strconv.Itoa(r.Roll)
		}
		if !r.Result.IsZero() {
			before, gain, after = "", "", d.Say(r.Result)
		}
		cells := dossier.Cells(
			d.Say(r.Label),
			why,
			d.Say(r.Formula),
			before,
			roll,
			strings.Replace(gain, "+-", "−", 1),
			after,
		)
		cells[0].Strong, cells[len(cells)-1].Strong = true, true
		table.Rows = append(table.Rows, cells)
	}
	return table
}
