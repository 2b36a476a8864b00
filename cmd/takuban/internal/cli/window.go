package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"takuban/data"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// ErrNoDisplay says that there is no screen to open a window on.
var ErrNoDisplay = text.Fail("cli.no-display")

// Window is the graphical program.
type Window interface {
	// Messages is its wording.
	Messages() fs.FS
	// HasDisplay reports whether there is a screen to open it on.
	HasDisplay() bool
	// Run shows it until the GM quits.
	Run(Launch) error
	// Fail shows why it could not start.
	Fail(message string)
}

// Launch is what the window starts with.
type Launch struct {
	Shelf *desk.Shelf
	// Lang is what --lang asked for, and SystemLang what the environment names.
	// Either may be empty.
	Lang, SystemLang text.Lang
	// Open is the campaign to show, or nil for the one that was used last.
	Open *desk.Desk
	// Rescue is set if the database is damaged. The shelf has no store until it
	// has been accepted.
	Rescue *desk.Rescue
	// Log is the file for diagnostics and crashes.
	Log string
}

// startError is a failure that has to be shown in a window too, since someone
// who double-clicked the program has no terminal.
type startError struct{ error }

func (e startError) Unwrap() error { return e.error }

func (in *invocation) windowCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "takuban", Short: in.Say(text.M("cli.help.takuban")), Args: noArguments}
	demo := cmd.Flags().String("demo", "", in.Say(text.M("cli.help.demo")))
	cmd.RunE = func(*cobra.Command, []string) error { return in.window(*demo) }
	return cmd
}

func (in *invocation) window(demo string) error {
	systems, err := in.systems(demo)
	if err != nil {
		return err
	}
	if !in.Window.HasDisplay() {
		return ErrNoDisplay
	}
	path, _, err := in.database()
	if err == nil {
		err = in.open(false)
	}
	launch := Launch{
		Shelf:      in.shelf,
		Lang:       knownLanguage(in.langFlag),
		SystemLang: in.systemLanguage(),
		Log:        filepath.Join(filepath.Dir(path), "takuban.log"),
	}
	if errors.Is(err, desk.ErrDamaged) {
		err = in.offerRescue(path, &launch)
	} else if err == nil && demo != "" {
		launch.Open, err = in.shelf.Sample(systems[0], in.Lang)
	}
	if err == nil {
		err = in.Window.Run(launch)
	}
	if err != nil {
		return startError{err}
	}
	return nil
}

func (in *invocation) offerRescue(path string, launch *Launch) error {
	rescue, err := data.Rescue(path)
	if err != nil {
		return err
	}
	if rescue.Offer != nil {
		launch.Lang = cmp.Or(launch.Lang, savedLanguage(rescue.Offer.Path))
	}
	// If only the opening fails, a second try must not set the restored file aside.
	replace, kept := rescue.Accept, ""
	rescue.Accept = func() (_ string, err error) {
		if kept == "" {
			kept, err = replace()
			if err != nil {
				return "", err
			}
		}
		return kept, in.open(false)
	}
	launch.Rescue = &rescue
	return nil
}
