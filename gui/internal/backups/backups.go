// Package backups makes backups while the window is open, and is where the GM
// restores one.
package backups

import (
	"errors"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// settling lets the window draw before the disk is kept busy.
const settling = 300 * time.Millisecond

// Minder looks after the backups of the stage's store.
type Minder struct {
	*stage.Stage
	// keeper is nil if the store keeps no backups.
	keeper desk.Keeper
	// reopen shows the store afresh, once its contents have been replaced.
	reopen func()
	// running is the campaign whose session was under way at the last look.
	running domain.ID
}

// New makes a minder.
func New(s *stage.Stage, reopen func()) *Minder {
	keeper, _ := s.Shelf.Store.(desk.Keeper)
	return &Minder{Stage: s, keeper: keeper, reopen: reopen}
}

// Start makes the backup that follows the first frame.
func (b *Minder) Start() { b.After(settling, func() { b.backUp(desk.AtStart) }) }

// Watch makes a backup if a session has ended since it was last called.
func (b *Minder) Watch() {
	campaign := b.World().Campaign
	was := b.running
	b.running = ""
	if campaign.Session.Running() {
		b.running = campaign.ID
	} else if was == campaign.ID && !campaign.Session.Ended.IsZero() {
		b.backUp(desk.AfterSession)
	}
}

// backUp keeps nobody waiting, and says something only if it fails.
func (b *Minder) backUp(reason desk.BackupReason) {
	if b.keeper == nil {
		return
	}
	b.Aside(func() func() {
		_, err := b.keeper.BackUp(reason)
		if errors.Is(err, desk.ErrDamaged) {
			if rescue, err := b.keeper.Rescue(); err == nil {
				return func() { b.offer(rescue) }
			}
		}
		return func() {
			if err != nil {
				b.Fail(failed(err))
			}
		}
	})
}

func failed(err error) error { return text.Fail("backup.failed", text.Cause(err)) }

// offer is for damage that was found after the window had opened.
func (b *Minder) offer(rescue desk.Rescue) {
	b.Dismiss()
	b.Open(kit.Popup{Width: rescueWidth, Centred: true, View: func() kit.Node {
		accept := func() { b.replace(rescue.Accept, rescued(rescue)) }
		return rescueView(b.Printer, rescue, b.Problem(), kit.Button(b.T("backups.later"), b.Close), accept)
	}})
}

// replace runs on the window's goroutine, so that no step of the campaign that
// is in memory can reach the file that has taken its place.
func (b *Minder) replace(swap func() (kept string, err error), done func(kept string) text.Msg) {
	waiting := true
	b.Open(kit.Popup{Width: 300, Centred: true, Closed: func() {
		waiting = false
	}, View: func() kit.Node {
		return kit.Text(b.T("working"))
	}})
	b.After(settling, func() {
		if !waiting {
			return
		}
		b.Handle(func() {
			b.Close()
			kept, err := swap()
			if err != nil {
				b.Fail(err)
				return
			}
			b.CloseAll()
			b.running = ""
			b.reopen()
			b.Tell(done(kept))
			b.Start() // or the newest backup would be what was just given up
		})
	})
}

// Tell shows what became of the data. Unlike a notice it does not fade, since it
// may name a file.
func (b *Minder) Tell(outcome text.Msg) {
	b.Open(kit.Popup{Width: rescueWidth, Centred: true, Focus: "submit", View: func() kit.Node {
		ok := kit.Primary(b.T("ok"), b.Close).Width(88).Keys(kit.Keys{Key: "submit"})
		return kit.Col(kit.Text(b.Say(outcome)).Wrap(), b.Problem(), kit.Row(kit.Spring(), ok)).Gap(10)
	}})
}
