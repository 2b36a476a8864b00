package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

type importJSON struct {
	Characters []characterJSON `json:"characters"`
	// Rolls are those read from logs. A character's file has none.
	Rolls    []domain.Rolled `json:"rolls"`
	Warnings []string        `json:"warnings"`
}

type importFlags struct {
	campaign, system string
	dryRun           bool
}

// source is a file with what it held.
type source struct {
	name   string
	drafts []domain.Draft
}

func (in *invocation) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import [--campaign NAME] [--system ID] [--dry-run] [--json] FILE...",
		Short: in.Say(text.M("cli.help.import")), Args: someArguments,
	}
	var flags importFlags
	cmd.Flags().StringVar(&flags.campaign, "campaign", "", in.Say(text.M("cli.help.import-campaign")))
	cmd.Flags().StringVar(&flags.system, "system", "", in.Say(text.M("cli.help.import-system")))
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, in.Say(text.M("cli.help.dry-run")))
	return in.reporting(cmd, func(files []string) (report, error) { return in.importFiles(flags, files) })
}

// importFiles stores all of the files' characters in one step, or none of them.
func (in *invocation) importFiles(flags importFlags, files []string) (report, error) {
	if strings.TrimSpace(flags.campaign) == "" && !flags.dryRun {
		return report{}, text.Fail("cli.import-where")
	}
	var sources []source
	all := domain.Command{Verb: domain.ImportCharacters}
	for _, name := range files {
		imported, err := in.readFile(name)
		if err != nil {
			return report{}, inFile(name, err)
		}
		sources, all.Drafts = append(sources, source{name, imported.Characters}), append(all.Drafts, imported.Characters...)
	}
	d, stored, err := in.destination(flags, sources)
	if err != nil {
		return report{}, err
	}
	if !stored && !flags.dryRun {
		if err := in.open(false); err != nil {
			return report{}, err
		}
		if d, err = in.shelf.Create(flags.campaign, d.System()); err != nil {
			return report{}, err
		}
	}
	do := d.Do
	if flags.dryRun {
		do = d.Try
	}
	result, err := do(all)
	if err != nil {
		return report{}, err
	}
	return in.importReport(d.System(), result, flags.dryRun), nil
}

func (in *invocation) readFile(name string) (data.Imported, error) {
	if name == "-" {
		return data.Import(in.Stdin)
	}
	switch info, err := os.Stat(name); {
	case errors.Is(err, fs.ErrNotExist):
		return data.Imported{}, text.Fail("store.missing")
	case err == nil && info.IsDir():
		return data.Imported{}, text.Fail("store.is-folder")
	}
	file, err := os.Open(name)
	if err != nil {
		return data.Imported{}, err
	}
	imported, err := data.Import(file)
	return imported, cmp.Or(err, file.Close())
}

func inFile(name string, err error) error { return text.Fail("import.in-file", name, text.Cause(err)) }

// destination is a desk that is known to adopt every source: the campaign's if
// it is stored, or else a scratch desk of the first system that will.
func (in *invocation) destination(flags importFlags, sources []source) (d *desk.Desk, stored bool, err error) {
	systems, err := in.systems(flags.system)
	if err != nil {
		return nil, false, err
	}
	if flags.campaign != "" {
		if d, err = in.campaign(flags.campaign, flags.dryRun); err != nil {
			return nil, false, err
		}
	}
	if d != nil {
		if plays := d.System().Info().ID; flags.system != "" && string(plays) != flags.system {
			return nil, false, text.Fail("cli.other-system", flags.campaign, plays, flags.system)
		}
		return d, true, adopts(d, sources)
	}
	for _, system := range systems {
		d = in.shelf.Scratch(system)
		refusal := adopts(d, sources)
		if refusal == nil {
			return d, false, nil
		}
		err = cmp.Or(err, refusal)
	}
	return nil, false, err
}

// adopts tries the files one by one, to name the one that is refused.
func adopts(d *desk.Desk, sources []source) error {
	for _, s := range sources {
		if _, err := d.Try(domain.Command{Verb: domain.ImportCharacters, Drafts: s.drafts}); err != nil {
			return inFile(s.name, err)
		}
	}
	return nil
}

func (in *invocation) importReport(system domain.System, result desk.Result, dryRun bool) report {
	out := importJSON{Characters: []characterJSON{}, Rolls: []domain.Rolled{}, Warnings: []string{}}
	var lines []string
	for _, id := range result.Made {
		c := result.World.Character(id)
		described, line := in.describe(system, result.World, c)
		out.Characters, lines = append(out.Characters, described), append(lines, line)
		for _, e := range result.Events {
			if e.Aside && e.Who == id {
				out.Warnings = append(out.Warnings, in.Say(text.M("cli.warning", c.Title(), e.Head)))
				lines = append(lines, "  "+in.Say(e.Head))
			}
		}
	}
	closing := text.M("cli.imported", len(result.Made), result.World.Campaign.Name)
	if dryRun {
		closing = text.M("cli.dry-run")
	}
	return report{json: out, lines: append(lines, in.Say(closing))}
}
