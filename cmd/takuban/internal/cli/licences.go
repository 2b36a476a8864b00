package cli

import (
	_ "embed" // for the licences
	"io"

	"github.com/spf13/cobra"
)

// licences travel inside the program, so that a lone executable has them too.
// They are written by make licences.
//
//go:embed licences.txt
var licences string

func (in *invocation) licencesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licences",
		Aliases: []string{"licenses"},
		Short:   in.say("cli.upkeep.help-licences"),
		Args:    noArguments,
		RunE: func(*cobra.Command, []string) error {
			_, err := io.WriteString(in.Stdout, licences)
			return err
		},
	}
}
