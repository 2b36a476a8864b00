// Package history shows how a character has changed over the campaign, as a
// dated list and as a chart.
package history

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/shared"
)

const rowHeight = 42

// change is one effect on a character, with the journal's line that made it.
type change struct {
	line   domain.Line
	effect domain.Effect
}

// Viewer draws characters' histories.
type Viewer struct {
	*shared.Parts
	cached ui.Cached[[]change]
}

// New makes a viewer.
func New(parts *shared.Parts) *Viewer { return &Viewer{Parts: parts} }

// changes returns a character's changes that are neither undone nor voided, newest first.
func (v *Viewer) changes(who domain.ID) []change {
	return v.cached.Get(v.Context, string(who), func() []change { return v.readChanges(who) })
}

func (v *Viewer) readChanges(who domain.ID) []change {
	lines, err := v.Desk.Lines(desk.Query{Who: who, Ledger: true})
	if err != nil {
		v.Notices.Fail(err)
	}
	var changes []change
	for _, line := range lines {
		for _, effect := range slices.Backward(line.Effects) {
			if line.Stands() && effect.Who == who && (effect.Ledger || effect.Chart) {
				changes = append(changes, change{line: line, effect: effect})
			}
		}
	}
	return changes
}

// List draws the dated changes.
func (v *Viewer) List(who domain.ID) kit.Node {
	listed := slices.DeleteFunc(slices.Clone(v.changes(who)), func(c change) bool { return !c.effect.Ledger })
	if len(listed) == 0 {
		return kit.EmptyState(v.T("ledger-empty"))
	}
	return kit.List("history", len(listed), rowHeight, func(i int) kit.Node { return v.row(listed[i]) })
}

func (v *Viewer) row(c change) kit.Node {
	date := kit.Note(ui.LineDate(v.Context, c.line)).Size(11)
	title := kit.Row(kit.Text(v.Say(c.effect.Msg())).Bold(), kit.Spacer(), date).Gap(8)
	cause := kit.Note(v.Say(text.Dots(c.line.Head, c.line.Detail)))
	open := func() { v.Log.Open(c.line) }
	return kit.Col(title, cause).Pad(4, 2).Tap(open).SecondaryTap(open)
}
