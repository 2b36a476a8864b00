// Package gui is Takuban's window.
package gui

import (
	"embed"
	"io"
	"io/fs"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/shell"
)

var (
	//go:embed locale
	locale embed.FS
	//go:embed icon.png
	icon []byte
)

// Messages is the window's wording, for desk.Config.
func Messages() fs.FS { return locale }

// Config is what the window needs.
type Config struct {
	App   fyne.App
	Shelf *desk.Shelf
	// Lang overrides the saved language, and SystemLang serves if none is saved.
	Lang, SystemLang text.Lang
	// Open is the campaign to show. If it is nil, the last one used is.
	Open *desk.Desk
	// Import reads the characters in another tool's file.
	Import func(io.Reader) ([]domain.Draft, error)
}

// Run shows the window until it is closed.
func Run(config Config) error {
	config.App.SetIcon(fyne.NewStaticResource("icon.png", icon))
	window := config.App.NewWindow("")
	content := shell.New(shell.Config{
		Window: window, Timing: kit.RealTiming(), Shelf: config.Shelf,
		Lang: config.Lang, SystemLang: config.SystemLang, Open: config.Open, Read: config.Import,
	})
	// A signal or the system's Quit closes the window without asking it.
	window.SetOnClosed(content.Leave)
	window.SetMaster()
	window.ShowAndRun()
	return nil
}

// Fail shows why the program cannot start, for those who have no terminal.
func Fail(app fyne.App, message string) {
	app.Settings().SetTheme(kit.Look{Zoom: 1})
	label := widget.NewLabel(message)
	label.Wrapping, label.Selectable = fyne.TextWrapBreak, true
	window := app.NewWindow("Takuban 卓盤")
	window.SetContent(label)
	window.Resize(fyne.NewSize(560, 180))
	window.ShowAndRun()
}
