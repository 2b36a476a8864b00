package paper

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"takuban/data/internal/dossier"
	"takuban/domain"
	"takuban/domain/text"
)

// evening gives the open lines of the export's session.
func (d *document) evening() ([]domain.Line, error) {
	latest := d.World.Campaign.Session.Number
	switch {
	case latest == 0:
		return nil, text.Fail("export.no-session-yet")
	case d.Session < 1 || d.Session > latest:
		return nil, text.Fail("export.no-session", d.Session)
	}
	open := d.Export
	open.Secrets = false
	lines, err := open.Lines()
	return slices.DeleteFunc(lines, func(l domain.Line) bool { return l.Session != d.Session }), err
}

// occasion names the campaign, and the scenario and the day of the lines.
func (d *document) occasion(lines []domain.Line) string {
	campaign := d.World.Campaign
	about := text.Of(campaign.Name)
	if d.Session == campaign.Session.Number && !campaign.Session.Began.IsZero() {
		about = text.Dots(about, text.Of(campaign.Scenario.Title))
	}
	if len(lines) > 0 {
		about = text.Dots(about, text.Of(lines[0].At.Local().Format(time.DateOnly)))
	}
	return d.Say(about)
}

// netChanges words what went into who's ledger, each number from its first value to its last.
func (d *document) netChanges(lines []domain.Line, who domain.ID) (changes []string) {
	var net []domain.Effect
	for _, line := range lines {
		for _, e := range line.Effects {
			if e.Who != who || !e.Ledger || e.From == e.To && e.To != 0 {
				continue
			}
			same := func(other domain.Effect) bool { return other.Key == e.Key && d.Say(other.Label) == d.Say(e.Label) }
			if at := slices.IndexFunc(net, same); at >= 0 {
				net[at].To = e.To
			} else {
				net = append(net, e)
			}
		}
	}
	for _, e := range net {
		if e.From != e.To || e.To == 0 {
			changes = append(changes, d.Say(e.Msg()))
		}
	}
	return changes
}

// summary prints a session for the players: where they stand, and what happened.
func (d *document) summary() error {
	lines, err := d.evening()
	if err != nil {
		return err
	}
	d.masthead(d.say("paper.session", d.Session), d.occasion(lines))
	if players := d.World.Players(); len(players) > 0 {
		table := dossier.Table{
			Headings: []string{
				d.say("paper.character"),
				d.say("paper.now"),
				d.say("paper.rolls"),
				d.say("paper.changes"),
			},
		}
		for _, c := range players {
			row, err := d.standing(c, lines)
			if err != nil {
				return err
			}
			table.Rows = append(table.Rows, row)
		}
		d.section(d.Say(d.System.Info().Players), 0)
		d.put(d.table(filled(table), d.width, body))
	}
	d.section(d.say("paper.events"), 4*writingLine)
	d.pour(d.events(lines, share(d.width, 2)), 2)
	return nil
}

func (d *document) standing(c *domain.Character, lines []domain.Line) ([]dossier.Cell, error) {
	who, err := dossier.Of(d.Export, c)
	var now []string
	for _, g := range who.Gauges {
		now = append(now, g.Label+" "+g.Amount())
	}
	counts := map[domain.Outcome]int{}
	for _, l := range lines {
		if rolled := l.RollOf(c.ID); rolled != nil {
			counts[rolled.Outcome]++
		}
	}
	var rolls []string
	for _, outcome := range []domain.Outcome{domain.Critical, domain.Special, domain.Success, domain.Failure, domain.Fumble} {
		if counts[outcome] > 0 {
			rolls = append(rolls, d.Say(outcome.Msg())+" "+strconv.Itoa(counts[outcome]))
		}
	}
	row := dossier.Cells(
		who.Heading,
		strings.Join(append(now, who.Conditions...), "\n"),
		strings.Join(rolls, "\n"),
		strings.Join(d.netChanges(lines, c.ID), "\n"),
	)
	row[0].Strong = true
	return row, err
}

func (d *document) events(lines []domain.Line, width float64) (c column) {
	const indent = 26
	if len(lines) == 0 {
		return d.paragraph(faint, d.say("paper.no-events"), width)
	}
	shown := ""
	for i, l := range lines {
		head := body
		head.bold = l.Rolled != nil && (l.Rolled.Outcome == domain.Critical || l.Rolled.Outcome == domain.Fumble)
		entry := slices.Concat(
			d.paragraph(head, d.Say(l.Head), width-indent),
			d.paragraph(small, d.Say(l.Summary()), width-indent),
		).whole()
		if i > 0 && l.Step != lines[i-1].Step {
			c = append(c, gap(3)...)
		}
		stamp := ""
		if clock := l.At.Local().Format("15:04"); clock != shown {
			stamp, shown = clock, clock
		}
		c = append(c, d.hanging(small, stamp, indent, entry)...)
	}
	return c
}
