package cli

import (
	"encoding/json"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// report is a command's result in both of its forms.
type report struct {
	json  any
	lines []string
}

// withReport makes cmd print the report that run returns: as lines, or with --json as
// JSON.
func (in *invocation) withReport(cmd *cobra.Command, run func(args []string) (report, error)) *cobra.Command {
	asJSON := cmd.Flags().Bool("json", false, in.say("cli.help.json"))
	cmd.DisableFlagsInUseLine = true
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r, err := run(args)
		if err != nil {
			return err
		}
		if *asJSON {
			encoder := json.NewEncoder(in.Stdout)
			encoder.SetEscapeHTML(false)
			encoder.SetIndent("", "  ")
			return encoder.Encode(r.json)
		}
		var out strings.Builder
		for _, line := range r.lines {
			out.WriteString(oneLine(line) + "\n")
		}
		_, err = io.WriteString(in.Stdout, out.String())
		return err
	}
	return cmd
}

// oneLine replaces control characters with spaces, so that a name cannot break a line
// or steer the terminal.
func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}
