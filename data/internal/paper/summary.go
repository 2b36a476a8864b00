package paper

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"takuban/data/internal/printview"
	"takuban/domain"
	"takuban/domain/text"
)

// sessionLines returns the lines of the export's session that the players may see.
func (d *document) sessionLines() ([]domain.Line, error) {
	latest := d.World.Campaign.Session.Number
	switch {
	case latest == 0:
		return nil, text.Fail("export.no-session-yet")
	case d.Session < 1 || d.Session > latest:
		return nil, text.Fail("export.no-session", d.Session)
	}
	public := d.Export
	public.Secrets = false
	lines, err := public.Lines()
	return slices.DeleteFunc(lines, func(line domain.Line) bool { return line.Session != d.Session }), err
}

// sessionSubtitle names the campaign, the scenario and the date of the lines.
func (d *document) sessionSubtitle(lines []domain.Line) string {
	campaign := d.World.Campaign
	subtitle := text.Of(campaign.Name)
	if d.Session == campaign.Session.Number && !campaign.Session.Began.IsZero() {
		subtitle = text.Dots(subtitle, text.Of(campaign.Scenario.Title))
	}
	if len(lines) > 0 {
		subtitle = text.Dots(subtitle, text.Of(lines[0].At.Local().Format(time.DateOnly)))
	}
	return d.Say(subtitle)
}

// netChanges describes the changes in a character's ledger, each number from its first
// value to its last.
func (d *document) netChanges(lines []domain.Line, who domain.ID) (changes []string) {
	var merged []domain.Effect
	for _, line := range lines {
		for _, effect := range line.Effects {
			unchanged := effect.From == effect.To && effect.To != 0
			if effect.Who != who || !effect.Ledger || unchanged {
				continue
			}
			same := func(other domain.Effect) bool {
				return other.Key == effect.Key && d.Say(other.Label) == d.Say(effect.Label)
			}
			if at := slices.IndexFunc(merged, same); at >= 0 {
				merged[at].To = effect.To
			} else {
				merged = append(merged, effect)
			}
		}
	}
	for _, effect := range merged {
		if effect.From != effect.To || effect.To == 0 {
			changes = append(changes, d.Say(effect.Msg()))
		}
	}
	return changes
}

// summary prints a session for the players: where they stand, and what happened.
func (d *document) summary() error {
	lines, err := d.sessionLines()
	if err != nil {
		return err
	}
	d.startHandout(d.say("paper.session", d.Session), d.sessionSubtitle(lines))
	if players := d.World.Players(); len(players) > 0 {
		table := printview.Table{
			Headings: []string{
				d.say("paper.character"),
				d.say("paper.now"),
				d.say("paper.rolls"),
				d.say("paper.changes"),
			},
		}
		for _, c := range players {
			row, err := d.playerRow(c, lines)
			if err != nil {
				return err
			}
			table.Rows = append(table.Rows, row)
		}
		d.startSection(d.Say(d.System.Info().Players), 0)
		d.place(d.table(withoutBlankColumns(table), d.width, normal))
	}
	d.startSection(d.say("paper.events"), 4*writingLineHeight)
	d.flow(d.events(lines, columnWidth(d.width, 2)), 2)
	return nil
}

// playerRow returns a player's row of the summary: gauges, counts of rolls, and changes.
func (d *document) playerRow(c *domain.Character, lines []domain.Line) ([]printview.Cell, error) {
	view, err := printview.Of(d.Export, c)
	if err != nil {
		return nil, err
	}
	state := append(gaugeItems(view.Gauges), view.Conditions...)
	row := printview.Cells(
		view.Heading,
		strings.Join(state, "\n"),
		strings.Join(d.outcomeCounts(lines, c.ID), "\n"),
		strings.Join(d.netChanges(lines, c.ID), "\n"),
	)
	row[0].Strong = true
	return row, nil
}

var outcomesBestFirst = []domain.Outcome{domain.Critical, domain.Special, domain.Success, domain.Failure, domain.Fumble}

// outcomeCounts returns a text such as "Success 4" for each outcome that a character rolled.
func (d *document) outcomeCounts(lines []domain.Line, who domain.ID) []string {
	counts := map[domain.Outcome]int{}
	for _, line := range lines {
		if rolled := line.RollOf(who); rolled != nil {
			counts[rolled.Outcome]++
		}
	}
	var items []string
	for _, outcome := range outcomesBestFirst {
		if counts[outcome] > 0 {
			items = append(items, d.Say(outcome.Msg())+" "+strconv.Itoa(counts[outcome]))
		}
	}
	return items
}

// events lays out the journal's lines, with the time wherever it changes.
// Criticals and fumbles are bold.
func (d *document) events(lines []domain.Line, width float64) column {
	const indent = 26
	if len(lines) == 0 {
		return d.paragraph(faint, d.say("paper.no-events"), width)
	}
	var c column
	lastTime := ""
	for i, line := range lines {
		headStyle := normal
		if line.Rolled != nil && (line.Rolled.Outcome == domain.Critical || line.Rolled.Outcome == domain.Fumble) {
			headStyle = strong
		}
		entry := slices.Concat(
			d.paragraph(headStyle, d.Say(line.Head), width-indent),
			d.paragraph(small, d.Say(line.Summary()), width-indent),
		).keptTogether()

		if i > 0 && line.Step != lines[i-1].Step {
			c = append(c, gap(3)...)
		}
		label := ""
		if clock := line.At.Local().Format("15:04"); clock != lastTime {
			label = clock
			lastTime = clock
		}
		c = append(c, d.hangingIndent(small, label, indent, entry)...)
	}
	return c
}
