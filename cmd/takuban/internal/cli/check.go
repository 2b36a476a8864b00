package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"takuban/domain/text"
)

type checkJSON struct {
	Campaigns  int `json:"campaigns"`
	Characters int `json:"characters"`
	Backups    int `json:"backups"`
}

func (in *invocation) checkCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "check [--json]", Short: in.say("cli.upkeep.help-check"), Args: noArguments}
	return in.withReport(cmd, func([]string) (report, error) { return in.check() })
}

// check checks the database's file, and then gives every campaign the checks that
// an imported one gets.
func (in *invocation) check() (report, error) {
	if err := in.open(readOnly); err != nil {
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
	var problems []text.Msg
	for _, c := range campaigns {
		characters, err := in.shelf.ReadAll(c)
		if err != nil {
			name := fmt.Sprintf("%.100s", c.Name) // its length may be the problem
			problems = append(problems, text.M("cli.upkeep.in-campaign", name, text.Cause(err)))
		}
		out.Characters += characters
	}
	if len(problems) > 0 {
		return report{}, &text.Error{Msg: text.Join(" ", problems...)}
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
		lines: []string{in.say("cli.upkeep.sound", out.Campaigns, out.Characters), in.Say(newest)},
	}, nil
}
