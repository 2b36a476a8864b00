package rulestest

import (
	"takuban/domain"
	"takuban/domain/text"
)

// catalogueBlocks lays the catalogues out for scenarios: Add on each, and on each
// entry its fields to read, with Edit, Remove and Restore.
func catalogueBlocks(listings []domain.Listing) []domain.Block {
	blocks := make([]domain.Block, len(listings))
	for i, l := range listings {
		b := domain.Block{
			Title:    l.Title,
			Note:     text.Join(" ", append(l.Faults, l.Note)...),
			Headings: []text.Msg{{}, text.Of("Roll")},
		}
		fresh := l.Fields(domain.UserPrefix)
		for _, f := range fresh {
			b.Headings = append(b.Headings, f.Label)
		}
		if !l.Closed {
			b.Actions = []domain.Action{{Label: text.Of("Add"), Command: l.Command(domain.AddEntry, ""), Inputs: fresh}}
		}
		for _, entry := range l.Entries {
			b.Rows = append(b.Rows, entryRow(l, entry))
		}
		blocks[i] = b
	}
	return blocks
}

func entryRow(l domain.Listing, entry domain.Listed) domain.Row {
	fields := l.Fields(entry.ID)
	row := domain.Row{Cells: []domain.Cell{{Text: entry.Name}, {Text: entry.Roll}}, Actions: []domain.Action{
		{Label: text.Of("Edit"), Command: l.Command(domain.FillEntry, entry.ID), Inputs: fields},
		{Label: text.Of("Restore"), Command: l.Command(domain.RestoreEntry, entry.ID)},
	}}
	for _, f := range fields {
		row.Cells = append(row.Cells, domain.Cell{Text: f.Shown()})
	}
	if !entry.Needed {
		row.Actions = append(row.Actions, domain.Action{Label: text.Of("Remove"), Command: l.Hiding(entry.ID, true)})
	}
	return row
}
