package combat

import (
	"cmp"

	"takuban/domain"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

const (
	nameColumnWidth  = 190
	gaugeColumnWidth = 70
	mostGaugeColumns = 4
	mostRowFigures   = 3
	// mostDetailedRows limits the fights in which every row shows the combatant's
	// turn. A turn considers every target, which for a whole crowd takes too long.
	mostDetailedRows = 20
)

// combatantTable stands in for the map, with every combatant's gauges and wounds.
func (s *Screen) combatantTable(f *fight) kit.Node {
	tokens := f.sortedTokens()
	if len(tokens) == 0 {
		return kit.EmptyState(s.T("no-combatants"))
	}
	columns := gaugeColumns(f, tokens)
	heading := kit.Row(kit.FixedWidth(nameColumnWidth, nil)).Gap(4).Pad(6, 0)
	for _, column := range columns {
		heading.Add(kit.FixedWidth(gaugeColumnWidth, kit.Note(s.Say(column.Label)).Centre()))
	}
	rows := kit.Col().Gap(2)
	intents := s.intents(f)
	for _, token := range tokens {
		rows.Add(s.tableRow(f, token, columns, targetOf(intents, token.Who)))
	}
	return kit.Col(heading, kit.Grow(kit.Scroll("table", rows)))
}

// gaugeColumns returns the first few kinds of gauge that the combatants have.
func gaugeColumns(f *fight, tokens []domain.Token) []domain.Gauge {
	var columns []domain.Gauge
	listed := map[string]bool{}
	for _, token := range tokens {
		for _, gauge := range f.summaries[token.Who].Gauges {
			if !listed[gauge.Key] && len(columns) < mostGaugeColumns {
				columns = append(columns, gauge)
				listed[gauge.Key] = true
			}
		}
	}
	return columns
}

func (s *Screen) tableRow(f *fight, token domain.Token, columns []domain.Gauge, target domain.ID) kit.Node {
	summary := f.summaries[token.Who]
	var turn domain.TurnView
	if len(f.Tokens) <= mostDetailedRows {
		turn = f.turnOf(token.Who)
	}

	subtitle := cmp.Or(s.Say(turn.Status), s.Say(summary.Calling))
	words := kit.Col(kit.Text(s.listedName(f, token.Who)).Size(13).Bold(), kit.Note(subtitle).Size(11).OrNothing())
	name := kit.Row(s.tokenDisc(f, token, 28), kit.Grow(words)).Gap(8).Width(nameColumnWidth)
	row := kit.Row(name).Gap(4).Pad(6, 3)
	for _, column := range columns {
		row.Add(kit.FixedWidth(gaugeColumnWidth, s.Values.GaugeCell(summary.Gauges, column.Key)))
	}

	details := kit.Flow().Gap(3)
	if target != "" {
		arrow := kit.Text("→ " + s.NameOf(target)).Size(12).Bold().Colour(ui.SideColour(token.Side))
		details.Add(kit.Stack(arrow).Pad(3, 1))
	}
	details.Add(s.stateChips(f, token)...)
	details.Add(s.Values.Wounds(summary.Body)...)
	for _, figure := range turn.Figures[:min(len(turn.Figures), mostRowFigures)] {
		details.Add(s.figure(figure))
	}
	row.Add(kit.Grow(details), kit.IconButton("⋯", func() { s.openTokenMenu(f, token.Who) }))
	return s.selectable(f, token.Who, row)
}
