package backups

import (
	"errors"

	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// Remedy returns the button that goes on after the database's file was replaced, or
// nil for any other error.
func (m *Manager) Remedy(err error) kit.Node {
	store, canReopen := m.Shelf.Store.(desk.Reopener)
	if !canReopen || !errors.Is(err, desk.ErrReplaced) {
		return nil
	}
	reopen := func() (text.Msg, error) {
		keptPath, err := store.Reopen()
		outcome := text.M("gui.backups.reopened")
		if keptPath != "" {
			outcome = text.Join("\n", outcome, text.M("gui.backups.reopened-kept"))
		}
		return outcome, err
	}
	return kit.Button(m.T("backups.reopen"), func() { m.replaceStore(m.T("working"), reopen) })
}
