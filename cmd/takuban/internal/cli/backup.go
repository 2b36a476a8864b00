package cli

import (
	"github.com/spf13/cobra"

	"takuban/domain/desk"
	"takuban/domain/text"
)

type backupJSON struct {
	File string `json:"file"`
}

func (in *invocation) backupCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "backup [--json] [FILE]", Short: in.Say(text.M("cli.upkeep.help-backup"))}
	return in.reporting(cmd, in.backup)
}

// backup only reads the database, so it works beside the window.
func (in *invocation) backup(args []string) (report, error) {
	if len(args) > 1 {
		return report{}, text.Fail("cli.upkeep.one-file", args[1])
	}
	if err := in.open(true); err != nil {
		return report{}, err
	}
	var made desk.Backup
	var err error
	if len(args) == 1 {
		made.Path, err = args[0], in.db.CopyTo(args[0])
	} else if made, err = in.db.BackUp(desk.OnRequest); err == nil && made.Path == "" {
		err = text.Fail("cli.upkeep.nothing-yet")
	}
	if err != nil {
		return report{}, text.Fail("backup.failed", text.Cause(err))
	}
	return report{json: backupJSON{made.Path}, lines: []string{in.Say(text.M("cli.upkeep.backed-up", made.Path))}}, nil
}
