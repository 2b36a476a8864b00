// Package gui is Takuban's window.
package gui

import (
	"cmp"
	"embed"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/dialogs/backups"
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
	// Rescue, if set, is offered first. The shelf needs no store until it is accepted.
	Rescue *desk.Rescue
	// Import reads the characters or the chat log in another tool's file.
	Import   func(io.Reader) (domain.Imported, error)
	Exporter desk.Exporter
}

// Run shows the window until it is closed.
func Run(config Config) error {
	config.App.SetIcon(fyne.NewStaticResource("icon.png", icon))
	shellConfig := shell.Config{
		Timing:     kit.RealTiming(),
		Shelf:      config.Shelf,
		Lang:       config.Lang,
		SystemLang: config.SystemLang,
		Open:       config.Open,
		Import:     config.Import,
		Exporter:   config.Exporter,
	}
	if config.Rescue == nil {
		shellConfig.Window = prepare(config.App, shell.Start(config.App, shellConfig)).Window
	} else {
		shellConfig.Window = config.App.NewWindow("")
		words := config.Shelf.Bundle.In(cmp.Or(config.Lang, config.SystemLang, text.English))
		backups.OfferRescue(shellConfig.Window, shellConfig.Timing, words, *config.Rescue, func(outcome text.Msg) {
			prepare(config.App, shell.New(shellConfig)).Backups.ShowOutcome(outcome)
		})
	}
	shellConfig.Window.SetMaster()
	quitOnHangUp(config.App)
	return showAndRun(config.App, shellConfig.Window)
}

// quitOnHangUp closes the window in good order on the signal that a logout sends.
func quitOnHangUp(app fyne.App) {
	hungUp := make(chan os.Signal, 1)
	signal.Notify(hungUp, syscall.SIGHUP)
	go func() {
		<-hungUp
		fyne.Do(app.Quit)
	}()
}

// prepare has a new shell save as it closes, and start its first backup.
func prepare(app fyne.App, content *shell.Shell) *shell.Shell {
	// The system's Quit closes the window without asking it.
	content.Window.SetOnClosed(content.SaveBeforeClosing)
	// On SIGTERM the toolkit stops without closing the window, and says only this.
	app.Lifecycle().SetOnExitedForeground(content.SaveTyping)
	content.Backups.BackUpAtStart()
	return content
}

// Fail shows why the program cannot start, for those who have no terminal.
func Fail(app fyne.App, message string) error {
	app.Settings().SetTheme(kit.Theme{Zoom: 1})
	label := widget.NewLabel(message)
	label.Wrapping = fyne.TextWrapBreak
	label.Selectable = true
	window := app.NewWindow("Takuban 卓盤")
	// Before it has a width, a wrapping label would ask for a line to each letter.
	window.SetContent(container.NewVScroll(label))
	window.Resize(fyne.NewSize(560, 180))
	return showAndRun(app, window)
}
