package filedialog

import (
	"log/slog"

	"takuban/domain/text"
	"takuban/gui/internal/desktop"
	"takuban/gui/internal/kit"
)

// Open shows the system's dialog where there is one, and otherwise our own.
func (d Dialog) Open() {
	if desktop.HasFileDialogs && d.Root.IsOnScreen() {
		d.openSystemDialog()
	} else {
		d.openBrowser()
	}
}

// openSystemDialog covers the window with a pop-up meanwhile. Closing that drops the choice.
func (d Dialog) openSystemDialog() {
	dropped := false
	view := func() kit.Node {
		cancel := kit.Button(d.Words.Say(text.M("gui.cancel")), d.Root.ClosePopup)
		return kit.Row(kit.Text(d.Title), kit.Spacer(), cancel)
	}
	d.Root.OpenPopup(kit.Popup{Width: 360, Centred: true, View: view, Closed: func() { dropped = true }})

	finish := func(path string, err error) {
		if dropped {
			return
		}
		d.Root.ClosePopup()
		if err != nil {
			slog.Warn("the system's file dialog failed", "error", err)
			d.openBrowser()
		} else if path != "" {
			d.Chosen(path)
		}
	}
	d.Root.InBackground(func() func() {
		path, err := desktop.Choose(d.Title, d.Start, d.WantsFolder)
		return func() { d.Root.Handle(func() { finish(path, err) }) }
	})
}
