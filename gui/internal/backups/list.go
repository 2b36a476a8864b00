package backups

import (
	"path/filepath"

	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const rowHeight, mostRows = 66, 5

// Show lists the backups.
func (b *Minder) Show() { b.showAfter(func() error { return nil }) }

func (b *Minder) showAfter(work func() error) {
	if b.keeper == nil {
		return
	}
	var list []desk.Backup
	b.Busy(func() (err error) {
		err = work()
		if err == nil {
			list, err = b.keeper.Backups()
		}
		return err
	}, func() {
		b.CloseAll()
		b.Dismiss()
		b.Open(kit.Popup{Width: 680, Centred: true, Focus: "back-up", View: func() kit.Node {
			return b.listView(list)
		}})
	})
}

func (b *Minder) backUpNow() {
	b.showAfter(func() error {
		if _, err := b.keeper.BackUp(desk.OnRequest); err != nil {
			return failed(err)
		}
		return nil
	})
}

func (b *Minder) listView(list []desk.Backup) kit.Node {
	var rows, folder kit.Node = kit.Hollow(b.T("backups.none")).Height(rowHeight * 2), nil
	if len(list) > 0 {
		rows = kit.Stack(
			kit.Scroll("backups", kit.Col(kit.Each(list, b.row)...)),
		).Height(
			float32(min(len(list), mostRows)) * rowHeight,
		)
		folder = kit.Note(b.T("backups.folder", filepath.Dir(list[0].Path))).Wrap()
	}
	return kit.Col(
		kit.Heading(b.T("backups.title")), kit.Note(b.T("backups.when")).Size(13).Wrap(), rows, folder, b.Problem(),
		kit.Row(
			kit.Button(b.T("backups.now"), b.backUpNow).Keys(kit.Keys{Key: "back-up"}), kit.Spring(),
			kit.Button(b.T("backups.close"), b.Close).Keys(kit.Keys{Key: "close"}),
		),
	).Gap(8)
}

func (b *Minder) row(backup desk.Backup) kit.Node {
	restore := kit.Button(b.T("backups.restore"), func() {
		b.confirm(backup)
	}).Width(96).Keys(kit.Keys{Key: backup.Path})
	row := kit.Row(
		kit.Grow(contents(b.Printer, backup)),
		kit.If(backup.Problem == nil, restore),
	).Gap(
		kit.Gutter,
	).Pad(
		6,
		0,
	)
	return kit.Col(kit.Divider(), row.Share(1)).Height(rowHeight)
}

// contents tells a backup from the others.
func contents(p text.Printer, backup desk.Backup) kit.Node {
	title := kit.Text(p.Say(text.Dots(when(backup), text.M("gui.backups.reason-"+string(backup.Reason))))).Bold()
	if backup.Problem != nil {
		return kit.Col(title, kit.Note(p.Say(text.M("gui.backups.unreadable"))).Ink(kit.Red))
	}
	var names []text.Msg
	for _, name := range backup.Campaigns {
		names = append(names, text.Of(name))
	}
	return kit.Col(
		title, kit.Note(p.Say(text.Dots(text.M("gui.backups.characters", backup.Characters), text.List(names...)))),
		kit.If(!backup.LastStep.IsZero(), kit.Note(p.Say(text.M("gui.backups.last-step", backup.LastStep)))),
	)
}

func when(backup desk.Backup) text.Msg { return text.Of(backup.At.Local().Format("2006-01-02 15:04")) }

func (b *Minder) confirm(backup desk.Backup) {
	restore := func() {
		b.replace(
			func() (string, error) { return b.keeper.RestoreBackup(backup) },
			func(kept string) text.Msg {
				if kept == "" {
					return text.M("gui.backups.restored", when(backup))
				}
				return text.Join("\n", text.M("gui.backups.restored", when(backup)), text.M("gui.backups.kept", kept))
			})
	}
	b.Dismiss()
	b.Open(kit.Popup{Width: 480, Centred: true, Focus: "cancel", View: func() kit.Node {
		return kit.Col(
			kit.Heading(b.T("backups.confirm")), kit.Col(contents(b.Printer, backup)).Pad(10, 8).Fill(kit.Well),
			kit.Text(b.T("backups.confirm-detail")).Size(13).Wrap(), b.Problem(),
			kit.Row(kit.Spring(),
				kit.Button(b.T("cancel"), b.Close).Keys(kit.Keys{Key: "cancel"}),
				kit.Primary(b.T("backups.restore-this"), restore).Keys(kit.Keys{Key: "submit"}),
			).Gap(6),
		).Gap(10)
	}})
}
