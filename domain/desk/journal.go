package desk

import (
	"context"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// Journal returns the lines that match q, newest first, or the store's error. It
// may be called from any goroutine.
func (s *Shelf) Journal(ctx context.Context, q Query) ([]domain.Line, error) {
	var folded []string
	for _, word := range q.Words {
		word = text.Fold(word)
		if word != "" {
			folded = append(folded, word)
		}
	}
	q.Words = folded
	return s.Store.Journal(ctx, q)
}

// Lines is Shelf.Journal for this campaign. It cannot be cancelled, so it is for short queries.
func (d *Desk) Lines(q Query) ([]domain.Line, error) {
	q.Campaign = d.world.Campaign.ID
	return d.shelf.Journal(context.Background(), q)
}

// searchText returns the text that a search finds an event by: its rule id, and
// its folded wording in both languages.
func (d *Desk) searchText(e domain.Event) string {
	parts := []string{string(e.Rule)}
	if len(e.Counted) > 0 {
		parts = append(parts, loggedRollsTag)
	}
	for _, lang := range []text.Lang{text.English, text.Japanese} {
		p := d.Words(lang)
		parts = append(parts, text.Fold(p.Say(e.Head)), text.Fold(p.Say(e.Summary())))
	}
	return strings.Join(parts, "\n")
}
