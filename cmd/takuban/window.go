package main

import (
	"io"
	"io/fs"
	"log/slog"
	"os"
	"runtime"

	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/lang"

	"takuban/cmd/takuban/internal/cli"
	"takuban/data"
	"takuban/domain"
	"takuban/gui"
)

const appID = "io.github.takuban"

// window is the graphical program, on the real toolkit.
type window struct{}

func (window) Messages() fs.FS { return gui.Messages() }

// HasDisplay is asked first because the toolkit panics without one.
func (window) HasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != ""
}

func (window) Run(launch cli.Launch) error {
	if err := logTo(launch.Log); err != nil {
		slog.Warn("carrying on without a log file", "cause", err)
	}
	// Windows and macOS do not put their language in the environment.
	if launch.SystemLang == "" {
		launch.SystemLang = cli.LanguageOf(lang.SystemLocale().LanguageString())
	}
	return gui.Run(gui.Config{
		App: app.NewWithID(appID), Shelf: launch.Shelf, Lang: launch.Lang, SystemLang: launch.SystemLang, Open: launch.Open,
		Import: func(r io.Reader) ([]domain.Draft, error) {
			imported, err := data.Import(r)
			return imported.Characters, err
		},
	})
}

func (window) Fail(message string) { gui.Fail(app.NewWithID(appID), message) }
