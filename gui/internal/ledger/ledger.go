// Package ledger shows how a character has changed over the campaign, as a
// dated list and as a chart.
package ledger

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// entry is one change, with the line that made it.
type entry struct {
	line   domain.Line
	effect domain.Effect
}

// Ledger draws characters' histories.
type Ledger struct {
	*stage.Stage
	cache stage.Cached[[]entry]
}

// entries are who's changes that still stand, newest first.
func (l *Ledger) entries(who domain.ID) []entry {
	return l.cache.Get(l.Stage, string(who), func() []entry {
		lines, err := l.Desk.Lines(desk.Query{Who: who, Ledger: true})
		if err != nil {
			l.Fail(err)
		}
		var list []entry
		for _, line := range lines {
			for _, effect := range slices.Backward(line.Effects) {
				if line.Stands() && effect.Who == who && (effect.Ledger || effect.Chart) {
					list = append(list, entry{line, effect})
				}
			}
		}
		return list
	})
}

// List draws the dated changes.
func (l *Ledger) List(who domain.ID) kit.Node {
	list := slices.DeleteFunc(slices.Clone(l.entries(who)), func(e entry) bool { return !e.effect.Ledger })
	if len(list) == 0 {
		return kit.Hollow(l.T("ledger-empty"))
	}
	return kit.List("ledger", len(list), 42, func(i int) kit.Node {
		e := list[i]
		open := func() { l.ShowLine(e.line) }
		return kit.Col(
			kit.Row(kit.Text(l.Say(e.effect.Msg())).Bold(), kit.Spring(), kit.Note(l.When(e.line)).Size(11)).Gap(8),
			kit.Note(l.Say(text.Dots(e.line.Head, e.line.Detail))),
		).Pad(4, 2).Tap(open).Second(open)
	})
}
