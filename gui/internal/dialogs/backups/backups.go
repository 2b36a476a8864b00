// Package backups makes backups while the window is open, and is where the GM
// restores one or deletes a campaign.
package backups

import (
	"errors"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/form"
	"takuban/gui/internal/ui/shared"
)

// drawDelay lets the window draw before the disk is kept busy.
const drawDelay = 300 * time.Millisecond

// Manager makes and restores the backups of the window's store.
type Manager struct {
	*shared.Parts
	// keeper is nil if the store keeps no backups.
	keeper desk.Keeper
	// reopen shows the store afresh, once its contents have been replaced.
	reopen func()
	// inSession is the campaign whose session was running at the last check.
	inSession domain.ID
}

// New makes a manager.
func New(parts *shared.Parts, reopen func()) *Manager {
	keeper, _ := parts.Shelf.Store.(desk.Keeper)
	return &Manager{Parts: parts, keeper: keeper, reopen: reopen}
}

// BackUpAtStart makes a backup once the window has been drawn.
func (m *Manager) BackUpAtStart() { m.After(drawDelay, func() { m.backUpInBackground(desk.AtStart) }) }

// BackUpIfSessionEnded makes a backup if a session has ended since it was last called.
func (m *Manager) BackUpIfSessionEnded() {
	campaign := m.World().Campaign
	if campaign.Session.Running() {
		m.inSession = campaign.ID
		return
	}
	justEnded := m.inSession == campaign.ID && !campaign.Session.Ended.IsZero()
	m.inSession = ""
	if justEnded {
		m.backUpInBackground(desk.AfterSession)
	}
}

// backUpInBackground says something only if the backup fails.
func (m *Manager) backUpInBackground(reason desk.BackupReason) {
	if m.keeper == nil {
		return
	}
	m.InBackground(func() func() {
		_, err := m.keeper.BackUp(reason)
		if errors.Is(err, desk.ErrDamaged) {
			if rescue, err := m.keeper.Rescue(); err == nil {
				return func() { m.offerRescue(rescue) }
			}
		}
		return func() {
			if err != nil {
				m.Notices.Fail(backupFailed(err))
			}
		}
	})
}

func backupFailed(err error) error { return text.Fail("backup.failed", text.Cause(err)) }

// replaceStore calls replace off the window's goroutine, and then shows the store
// afresh, and the outcome.
func (m *Manager) replaceStore(label string, replace func() (outcome text.Msg, err error)) {
	var outcome text.Msg
	work := func() (err error) {
		outcome, err = replace()
		return err
	}
	m.Tasks.RunAlone(label, work, func() {
		m.inSession = ""
		m.reopen()
		m.ShowOutcome(outcome)
		m.BackUpAtStart() // or the newest backup would be of the data that was just replaced
	})
}

// ShowOutcome says what became of the data. Unlike a notice it does not fade,
// since it may name a file.
func (m *Manager) ShowOutcome(outcome text.Msg) {
	view := func() kit.Node {
		ok := kit.Primary(m.T("ok"), m.ClosePopup).Width(88).Keys(kit.Keys{Key: form.SubmitKey})
		return kit.Col(kit.Text(m.Say(outcome)).Wrap(), m.Notices.Problem(), kit.Row(kit.Spacer(), ok)).Gap(10)
	}
	m.OpenPopup(kit.Popup{Width: rescueWidth, Centred: true, Focus: form.SubmitKey, View: view})
}
