// Package cli is Takuban's command line. It joins the rules to the data, and
// knows the window only as an interface, so that it runs with no display.
package cli

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

//go:embed locale
var locale embed.FS

// Program is the command line with everything that it takes from outside.
type Program struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(name string) string
	Systems        []domain.System
	Window         Window
}

// invocation is one run of the program.
type invocation struct {
	Program
	text.Printer
	shelf *desk.Shelf
	db    data.Database
	// dbFlag and langFlag are the global flags, empty unless given.
	dbFlag, langFlag string
}

// Run carries out the arguments and returns the exit status.
func (p Program) Run(args []string) int {
	shelf, err := desk.NewShelf(desk.Config{Systems: p.Systems, Messages: []fs.FS{locale, p.Window.Messages()}})
	if err != nil {
		_, _ = fmt.Fprintln(p.Stderr, "takuban:", oneLine(err.Error())) // nowhere is left to report to
		return 1
	}
	in := &invocation{Program: p, shelf: shelf}
	shelf.SaveCrash = in.saveCrash
	in.Printer = shelf.Bundle.In(in.language(args))

	root := in.root()
	root.SetArgs(append([]string{}, args...)) // cobra reads os.Args in place of nil
	err = root.Execute()
	if in.db != nil {
		err = cmp.Or(err, in.db.Close())
	}
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(p.Stderr, "takuban:", oneLine(in.Explain(err))) // as above
	if _, unseen := errors.AsType[startError](err); unseen && !errors.Is(err, ErrNoDisplay) {
		p.Window.Fail(in.Explain(err))
	}
	return 1
}

func (in *invocation) root() *cobra.Command {
	root := in.windowCommand()
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetOut(in.Stdout)
	root.SetErr(in.Stderr)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return flagError(err) })
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if in.langFlag != "" && knownLanguage(in.langFlag) == "" {
			return text.Fail("cli.bad-lang", in.langFlag)
		}
		return nil
	}
	in.globalFlags(root.PersistentFlags())
	root.AddCommand(
		in.rollCommand(),
		in.importCommand(),
		in.exportCommand(),
		in.listCommand(),
		in.rulesCommand(),
		in.forecastCommand(),
	)
	root.AddCommand(in.backupCommand(), in.checkCommand(), in.licencesCommand())
	in.wordHelp(root)
	return root
}

func (in *invocation) globalFlags(flags *pflag.FlagSet) {
	flags.StringVar(&in.dbFlag, "db", "", in.Say(text.M("cli.help.db")))
	flags.StringVar(&in.langFlag, "lang", "", in.Say(text.M("cli.help.lang")))
	flags.BoolP("help", "h", false, in.Say(text.M("cli.help.help")))
}

// database is the file to use, and whether it holds anything yet.
func (in *invocation) database() (path string, exists bool, err error) {
	path = in.dbFlag
	if path == "" {
		path, err = data.DefaultPath()
		if err != nil {
			return "", false, err
		}
	}
	// Any other trouble with the file is for Open to explain.
	info, err := os.Stat(path)
	return path, !errors.Is(err, fs.ErrNotExist) && (err != nil || info.IsDir() || info.Size() > 0), nil
}

// open puts the database on the shelf, unless it is there already.
func (in *invocation) open(readOnly bool) error {
	if in.db != nil {
		return nil
	}
	db, err := data.Open(data.OpenOptions{Path: in.dbFlag, ReadOnly: readOnly})
	if err == nil {
		in.db, in.shelf.Store = db, db
	}
	return err
}

// campaign opens the campaign of that name, or gives nil if there is none. It
// never makes a database.
func (in *invocation) campaign(name string, readOnly bool) (*desk.Desk, error) {
	if _, exists, err := in.database(); err != nil || !exists {
		return nil, err
	}
	if err := in.open(readOnly); err != nil {
		return nil, err
	}
	found, err := in.shelf.Named(name)
	if found == nil {
		return nil, err
	}
	return in.shelf.Open(found)
}

// systems is the one that id names, or all of them if it is empty.
func (in *invocation) systems(id string) ([]domain.System, error) {
	if id == "" {
		return in.Systems, nil
	}
	system, err := in.shelf.System(domain.SystemID(id))
	return []domain.System{system}, err
}
