package backups

import (
	"path/filepath"

	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/form"
)

const (
	rowHeight = 66
	mostRows  = 5
	backUpKey = "back-up"
	cancelKey = "cancel"
)

// ShowList opens the list of backups.
func (m *Manager) ShowList() { m.showListAfter(func() error { return nil }) }

func (m *Manager) backUpNow() {
	m.showListAfter(func() error {
		if _, err := m.keeper.BackUp(desk.OnRequest); err != nil {
			return backupFailed(err)
		}
		return nil
	})
}

// showListAfter does work off the window's goroutine and, unless that fails,
// opens the list.
func (m *Manager) showListAfter(work func() error) {
	if m.keeper == nil {
		return
	}
	var list []desk.Backup
	read := func() (err error) {
		if err := work(); err != nil {
			return err
		}
		list, err = m.keeper.Backups()
		return err
	}
	m.Tasks.Run(read, func() {
		view := func() kit.Node { return m.listView(list) }
		m.CloseAllPopups()
		m.Dialogs.Open(kit.Popup{Width: 680, Centred: true, Focus: backUpKey, View: view})
	})
}

func (m *Manager) listView(list []desk.Backup) kit.Node {
	body := kit.Col(kit.Heading(m.T("backups.title")), kit.Note(m.T("backups.when")).Size(13).Wrap()).Gap(8)
	if len(list) == 0 {
		body.Add(kit.EmptyState(m.T("backups.none")).Height(rowHeight * 2))
	} else {
		rows := kit.Scroll("backups", kit.Col(kit.Each(list, m.row)...))
		body.Add(kit.Stack(rows).Height(float32(min(len(list), mostRows)) * rowHeight))
		body.Add(kit.Note(m.T("backups.folder", filepath.Dir(list[0].Path))).Wrap())
	}
	buttons := kit.Row(
		kit.Button(m.T("backups.now"), m.backUpNow).Keys(kit.Keys{Key: backUpKey}),
		kit.Spacer(),
		kit.Button(m.T("backups.close"), m.ClosePopup).Keys(kit.Keys{Key: "close"}),
	)
	return body.Add(m.Notices.Problem(), buttons)
}

func (m *Manager) row(backup desk.Backup) kit.Node {
	row := kit.Row(kit.Grow(summary(m.Printer, backup))).Gap(kit.Gutter).Pad(6, 0)
	if backup.Problem == nil {
		restore := kit.Button(m.T("backups.restore"), func() { m.confirmRestore(backup) })
		row.Add(restore.Width(96).Keys(kit.Keys{Key: backup.Path}))
	}
	return kit.Col(kit.Divider(), row.Share(1)).Height(rowHeight)
}

// summary draws when and why a backup was made, and what it holds.
func summary(words text.Printer, backup desk.Backup) kit.Node {
	reason := text.M("gui.backups.reason-" + string(backup.Reason))
	box := kit.Col(kit.Text(words.Say(text.Dots(dateOf(backup), reason))).Bold())
	if backup.Problem != nil {
		return box.Add(kit.Note(words.Say(text.M("gui.backups.unreadable"))).Colour(kit.Red))
	}

	var campaigns []text.Msg
	for _, name := range backup.Campaigns {
		campaigns = append(campaigns, text.Of(name))
	}
	contents := text.Dots(text.M("gui.backups.characters", backup.Characters), text.List(campaigns...))
	box.Add(kit.Note(words.Say(contents)))
	if !backup.LastStep.IsZero() {
		box.Add(kit.Note(words.Say(text.M("gui.backups.last-step", backup.LastStep))))
	}
	return box
}

func dateOf(backup desk.Backup) text.Msg {
	return text.Of(backup.At.Local().Format("2006-01-02 15:04"))
}

func (m *Manager) confirmRestore(backup desk.Backup) {
	view := func() kit.Node {
		cancel := kit.Button(m.T("cancel"), m.ClosePopup).Keys(kit.Keys{Key: cancelKey})
		confirm := kit.Primary(m.T("backups.restore-this"), func() { m.restore(backup) })
		return kit.Col(
			kit.Heading(m.T("backups.confirm")),
			kit.Col(summary(m.Printer, backup)).Pad(10, 8).Fill(kit.Sunken),
			kit.Text(m.T("backups.confirm-detail")).Size(13).Wrap(),
			m.Notices.Problem(),
			kit.Row(kit.Spacer(), cancel, confirm.Keys(kit.Keys{Key: form.SubmitKey})).Gap(6),
		).Gap(10)
	}
	m.Dialogs.Open(kit.Popup{Width: 480, Centred: true, Focus: cancelKey, View: view})
}

func (m *Manager) restore(backup desk.Backup) {
	m.replaceStore(m.T("backups.restoring"), func() (text.Msg, error) {
		keptPath, err := m.keeper.RestoreBackup(backup)
		if err != nil {
			return text.Msg{}, err
		}
		outcome := text.M("gui.backups.restored", dateOf(backup))
		if keptPath != "" {
			outcome = text.Join("\n", outcome, text.M("gui.backups.kept", keptPath))
		}
		return outcome, nil
	})
}
