package cli

import (
	"encoding/json"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"takuban/domain/text"
)

// report is a command's result in both of its forms.
type report struct {
	json  any
	lines []string
}

// reporting makes cmd print what run gives: as lines, or with --json as JSON.
func (in *invocation) reporting(cmd *cobra.Command, run func(args []string) (report, error)) *cobra.Command {
	asJSON := cmd.Flags().Bool("json", false, in.Say(text.M("cli.help.json")))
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

// oneLine keeps a name from breaking a line or steering the terminal.
func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}
