package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"takuban/domain"
)

type ruleJSON struct {
	ID    domain.RuleID `json:"id"`
	Title string        `json:"title"`
	Text  string        `json:"text"`
}

func (in *invocation) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [--system ID] [--json]",
		Short: in.say("cli.help.rules"),
		Args:  noArguments,
	}
	system := cmd.Flags().String("system", "", in.say("cli.help.rules-system"))
	return in.withReport(cmd, func([]string) (report, error) { return in.rules(*system) })
}

func (in *invocation) rules(id string) (report, error) {
	systems, err := in.systems(id)
	if err != nil {
		return report{}, err
	}
	var rules []ruleJSON
	var lines []string
	for _, system := range systems {
		for _, rule := range system.Info().Rules {
			r := ruleJSON{ID: rule.ID, Title: in.Say(rule.Title), Text: in.Say(rule.Text)}
			rules = append(rules, r)
			lines = append(lines, string(r.ID)+"  "+r.Title)
			for line := range strings.SplitSeq(r.Text, "\n") {
				lines = append(lines, "    "+line)
			}
		}
	}
	return report{json: rules, lines: lines}, nil
}
