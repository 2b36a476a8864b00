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
	cmd := &cobra.Command{Use: "backup [--json] [FILE]", Short: in.say("cli.upkeep.help-backup")}
	return in.withReport(cmd, in.backup)
}

// backup only reads the database, so it works beside the window.
func (in *invocation) backup(args []string) (report, error) {
	if len(args) > 1 {
		return report{}, text.Fail("cli.upkeep.one-file", args[1])
	}
	if err := in.open(readOnly); err != nil {
		return report{}, err
	}
	path, err := in.writeBackup(args)
	if err != nil {
		return report{}, text.Fail("backup.failed", text.Cause(err))
	}
	return report{json: backupJSON{path}, lines: []string{in.say("cli.upkeep.backed-up", path)}}, nil
}

// writeBackup copies the database to the file that args names, or else into its
// folder of backups. It returns the copy's path.
func (in *invocation) writeBackup(args []string) (string, error) {
	if len(args) == 1 {
		return args[0], in.db.CopyTo(args[0])
	}
	made, err := in.db.BackUp(desk.OnRequest)
	if err == nil && made.Path == "" {
		return "", text.Fail("cli.upkeep.nothing-yet")
	}
	return made.Path, err
}
