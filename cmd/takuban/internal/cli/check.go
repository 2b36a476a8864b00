package cli

import (
	"github.com/spf13/cobra"

	"takuban/domain/text"
)

type checkJSON struct {
	Campaigns  int `json:"campaigns"`
	Characters int `json:"characters"`
	Backups    int `json:"backups"`
}

func (in *invocation) checkCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "check [--json]", Short: in.Say(text.M("cli.upkeep.help-check")), Args: noArguments}
	return in.reporting(cmd, func([]string) (report, error) { return in.check() })
}

// check has the store read its file, and then the rules read every campaign.
func (in *invocation) check() (report, error) {
	if err := in.open(true); err != nil {
		return report{}, err
	}
	if err := in.db.Check(); err != nil {
		return report{}, err
	}
	campaigns, err := in.shelf.Campaigns()
	if err != nil {
		return report{}, err
	}
	out := checkJSON{Campaigns: len(campaigns)}
	for _, c := range campaigns {
		characters, err := in.shelf.ReadAll(c)
		if err != nil {
			return report{}, text.Fail("cli.upkeep.in-campaign", c.Name, text.Cause(err))
		}
		out.Characters += characters
	}
	backups, err := in.db.Backups()
	if err != nil {
		return report{}, err
	}
	newest := text.M("cli.upkeep.no-backup")
	out.Backups = len(backups)
	if len(backups) > 0 {
		newest = text.M("cli.upkeep.newest", len(backups), backups[0].Path)
	}
	return report{
		json:  out,
		lines: []string{in.Say(text.M("cli.upkeep.sound", out.Campaigns, out.Characters)), in.Say(newest)},
	}, nil
}
