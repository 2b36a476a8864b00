package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

type importFlags struct {
	campaign, system, name, role string
	dryRun, asNew, replace       bool
	tabs, speakers               []string
	from                         int
}

// source is a file with what it held.
type source struct {
	name string
	domain.Imported
}

func (in *invocation) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import [--campaign NAME] [--system ID] [--dry-run] [--json] FILE...",
		Short: in.Say(text.M("cli.help.import")),
		Args:  someArguments,
	}
	var flags importFlags
	cmd.Flags().StringVar(&flags.campaign, "campaign", "", in.Say(text.M("cli.help.import-campaign")))
	cmd.Flags().StringVar(&flags.system, "system", "", in.Say(text.M("cli.help.import-system")))
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, in.Say(text.M("cli.help.dry-run")))
	cmd.Flags().BoolVar(&flags.asNew, "as-new", false, in.Say(text.M("cli.import.help-as-new")))
	cmd.Flags().BoolVar(&flags.replace, "replace", false, in.Say(text.M("cli.house.help-replace")))
	cmd.Flags().StringVar(&flags.name, "name", "", in.Say(text.M("cli.import.help-name")))
	cmd.Flags().StringVar(&flags.role, "role", "", in.Say(text.M("cli.import.help-role")))
	cmd.Flags().StringArrayVar(&flags.tabs, "tab", nil, in.Say(text.M("cli.import.help-tab")))
	cmd.Flags().StringArrayVar(&flags.speakers, "speaker", nil, in.Say(text.M("cli.import.help-speaker")))
	cmd.Flags().IntVar(&flags.from, "from", 1, in.Say(text.M("cli.import.help-from")))
	return in.reporting(cmd, func(files []string) (report, error) { return in.importFiles(flags, files) })
}

// importFiles stores all that the files hold in one step, or none of it.
func (in *invocation) importFiles(flags importFlags, files []string) (report, error) {
	var sources []source
	var all domain.Imported
	for _, name := range files {
		found, err := in.readFile(name)
		if err != nil {
			return report{}, inFile(name, err)
		}
		sources = append(sources, source{name, found})
		all.Add(found)
	}
	if len(all.Rules) > 0 {
		return in.importRules(flags, sources)
	}
	if len(all.Campaigns) > 0 {
		return in.restore(flags, all)
	}
	if strings.TrimSpace(flags.campaign) == "" && !flags.dryRun {
		return report{}, text.Fail("cli.import-where")
	}
	d, stored, err := in.destination(flags, all)
	if err != nil {
		return report{}, in.blame(err, flags, sources)
	}
	plan, err := flags.plan(d, all)
	if err != nil {
		return report{}, err
	}
	result, err := d.Try(plan)
	if err != nil {
		return report{}, in.blame(err, flags, sources)
	}
	if !stored && !flags.dryRun {
		if err := in.open(false); err != nil {
			return report{}, err
		}
		d, err = in.shelf.Create(flags.campaign, d.System())
		if err != nil {
			return report{}, err
		}
	}
	if !flags.dryRun {
		result, err = d.Import(plan)
		if err != nil {
			return report{}, err
		}
	}
	return in.importReport(d.System(), all, result, flags.dryRun), nil
}

func (in *invocation) readFile(name string) (domain.Imported, error) {
	if name == "-" {
		return data.Import(in.Stdin)
	}
	switch info, err := os.Stat(name); {
	case errors.Is(err, fs.ErrNotExist):
		return domain.Imported{}, text.Fail("store.missing")
	case err == nil && info.IsDir():
		return domain.Imported{}, text.Fail("store.is-folder")
	}
	file, err := os.Open(name)
	if err != nil {
		return domain.Imported{}, err
	}
	imported, err := data.Import(file)
	return imported, cmp.Or(err, file.Close())
}

func inFile(name string, err error) error { return text.Fail("import.in-file", name, text.Cause(err)) }

// destination is the campaign's desk if it is stored, or else a scratch desk of
// the system that was named or that fits best.
func (in *invocation) destination(flags importFlags, found domain.Imported) (d *desk.Desk, stored bool, err error) {
	systems, err := in.systems(flags.system)
	if err != nil {
		return nil, false, err
	}
	if flags.campaign != "" {
		d, err = in.campaign(flags.campaign, flags.dryRun)
		if err != nil {
			return nil, false, err
		}
	}
	if d != nil {
		if plays := d.System().Info().ID; flags.system != "" && string(plays) != flags.system {
			return nil, false, text.Fail("cli.other-system", flags.campaign, plays, flags.system)
		}
		return d, true, nil
	}
	if flags.system == "" {
		systems, err = in.shelf.Fitting(found)
		if err != nil {
			return nil, false, err
		}
	}
	return in.shelf.Scratch(systems[0]), false, nil
}

// blame names the file that fails in the same way on its own, if one does and
// an empty file would not.
func (in *invocation) blame(failure error, flags importFlags, sources []source) error {
	fails := func(found domain.Imported) bool {
		d, _, err := in.destination(flags, found)
		if err == nil {
			_, err = d.Try(d.Plan(found))
		}
		return err != nil && err.Error() == failure.Error()
	}
	if at := slices.IndexFunc(sources, func(s source) bool {
		return fails(s.Imported)
	}); at >= 0 && !fails(domain.Imported{}) {
		return inFile(sources[at].name, failure)
	}
	return failure
}

// plan is the desk's own plan, changed as the flags say.
func (flags importFlags) plan(d *desk.Desk, found domain.Imported) (domain.Command, error) {
	if flags.name != "" {
		if len(found.Characters) != 1 {
			return domain.Command{}, text.Fail("cli.import.name-for-one", len(found.Characters))
		}
		found.Characters[0].Name = strings.Join(strings.Fields(flags.name), " ")
	}
	role := domain.Role(flags.role)
	if !slices.Contains([]domain.Role{"", domain.PlayerCharacter, domain.NonPlayer, domain.Template}, role) {
		return domain.Command{}, text.Fail("cli.bad-value", "--role", flags.role)
	}
	plan := d.Plan(found)
	for i := range plan.Drafts {
		plan.Drafts[i].Role = cmp.Or(role, plan.Drafts[i].Role)
		if flags.asNew {
			plan.Drafts[i].Updates = ""
		}
	}
	if plan.Log == nil {
		return plan, nil
	}
	if flags.from < 1 || flags.from > len(found.Rolls) {
		return plan, text.Fail("cli.import.bad-from", flags.from, len(found.Rolls))
	}
	plan.Log.From = flags.from - 1
	return plan, cmp.Or(flags.chooseTabs(plan.Log), flags.chooseSpeakers(plan.Log, d.World()))
}

// distinct lists the values of one of the rolls' fields, each once.
func distinct(rolls []domain.LoggedRoll, of func(domain.LoggedRoll) string) (values []string) {
	met := map[string]bool{}
	for _, roll := range rolls {
		if !met[of(roll)] {
			met[of(roll)], values = true, append(values, of(roll))
		}
	}
	return values
}

func (flags importFlags) chooseTabs(log *domain.ChatLog) error {
	tabs := distinct(log.Rolls, func(r domain.LoggedRoll) string { return r.Tab })
	if flags.tabs != nil {
		log.LeftOut = slices.DeleteFunc(slices.Clone(tabs), func(tab string) bool {
			return text.Match(tab, flags.tabs...) == text.Exact
		})
	}
	for _, tab := range flags.tabs {
		if text.Match(tab, tabs...) != text.Exact {
			return text.Fail("cli.import.no-tab", tab, strings.Join(tabs, ", "))
		}
	}
	return nil
}

func (flags importFlags) chooseSpeakers(log *domain.ChatLog, w *domain.World) error {
	speakers := distinct(log.Rolls, func(r domain.LoggedRoll) string { return r.Speaker })
	for _, pair := range flags.speakers {
		at := strings.LastIndex(pair, "=")
		if at < 0 {
			return text.Fail("cli.bad-value", "--speaker", pair)
		}
		named := text.Best(pair[:at], speakers, func(speaker string) []string { return []string{speaker} })
		if len(named) != 1 {
			return text.Fail("cli.import.no-speaker", pair[:at], strings.Join(speakers, ", "))
		}
		log.Speakers[named[0]] = ""
		if pair[at+1:] == "" {
			continue
		}
		who := text.Best(pair[at+1:], w.Players(), func(c *domain.Character) []string {
			return []string{c.Name, c.Reading}
		})
		if len(who) != 1 {
			return text.Fail("cli.import.no-player", pair[at+1:])
		}
		log.Speakers[named[0]] = who[0].ID
	}
	return nil
}
