package phones

import (
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"time"

	"takuban/domain/desk"
	"takuban/gui/internal/phones/server"
)

// sheetsDelay is how long things must be quiet before every sheet is made afresh.
const sheetsDelay = 200 * time.Millisecond

// publisher makes the editions, on a goroutine of its own.
type publisher struct {
	table *Table
	salt  string
	// maker is that of the last job that succeeded, or nil.
	maker  *editionMaker
	sheets map[server.Audience]madeSheet
}

// publishJobs publishes each job until the table is stopped. It first keeps the sheets of characters
// who have not changed. A sheet may also depend on the fight or the rules, so it then makes them all.
func (t *Table) publishJobs() {
	p := publisher{table: t, salt: rand.Text(), sheets: map[server.Audience]madeSheet{}}
	var quiet <-chan time.Time
	for {
		var err error
		select {
		case next, isOpen := <-t.jobs:
			if !isOpen {
				return
			}
			crash := t.Window.Try(func() { err = p.publish(next) })
			err = errors.Join(crash, err)
			quiet = time.After(sheetsDelay)
		case <-quiet:
			clear(p.sheets)
			err = t.Window.Try(p.publishAgain)
		}
		if err != nil {
			// The phones keep what they have. The GM's window reports a store that cannot be read.
			slog.Warn("making the phones' pages", "error", err)
		}
	}
}

func (p *publisher) publish(j job) error {
	t := p.table
	var earlier *desk.Desk
	if p.maker != nil {
		earlier = p.maker.snapshot
	}
	maker, err := newEditionMaker(j, earlier, p.salt)
	if errors.Is(err, desk.ErrOutdated) {
		t.Window.Later(func() { t.redoUnlessReplaced(j) })
		return nil
	}
	if err != nil {
		return err
	}
	maker.sheets = p.sheets
	p.maker = maker
	p.publishAgain()
	if slices.ContainsFunc(j.snapshot.Opens(), func(step *desk.Open) bool { return step.Command.Phone != "" }) {
		t.Window.Later(func() {}) // which redraws, now that IsWithPlayers can tell
	}
	return nil
}

func (p *publisher) publishAgain() {
	if p.maker == nil {
		return
	}
	made := p.maker.edition()
	p.table.latest.Store(made)
	p.table.server.Publish(made.forServer())
}

func (t *Table) redoUnlessReplaced(j job) {
	if j.number == t.jobCount {
		t.changes++
	}
}
