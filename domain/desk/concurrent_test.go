package desk_test

import (
	"sync"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
)

// These are the things that the window does on other goroutines while the GM plays on.
// They are here for the race detector.
func TestSearchesPreviewsAndBackupsRunConcurrentlyWithPlay(t *testing.T) {
	const notes = 10
	tb := newTable(t)
	campaign := tb.World().Campaign.ID
	note := domain.Command{Verb: domain.WriteNote, Value: "The tide turns"}
	search := desk.Query{Campaign: campaign, Words: []string{"tide"}}

	var others sync.WaitGroup
	beside := func(work func() error) {
		others.Go(func() {
			if err := work(); err != nil {
				t.Error(err)
			}
		})
	}
	for range notes {
		snapshot := tb.Snapshot()
		beside(func() error {
			_, err := snapshot.Try(create("Cai", domain.NonPlayer))
			return err
		})
		beside(func() error {
			_, err := tb.shelf.Journal(t.Context(), search)
			return err
		})
		beside(func() error {
			_, err := tb.disk.Archive(campaign)
			return err
		})
		beside(func() error {
			_, err := tb.disk.BackUp(desk.OnRequest)
			return err
		})
		tb.do(note)
	}
	others.Wait()

	lines, err := tb.shelf.Journal(t.Context(), search)
	tb.ok(err)
	tb.equal(len(lines), notes)
	tb.restart()
}
