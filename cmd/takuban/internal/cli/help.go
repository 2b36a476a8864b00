package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"takuban/domain/text"
)

// translateHelp puts cobra's own headings in the reader's language.
func (in *invocation) translateHelp(root *cobra.Command) {
	const moreHelp = `Use "{{.CommandPath}} [command] --help" for more information about a command.`
	headings := strings.NewReplacer(
		"Usage:", in.say("cli.help.usage"),
		"Examples:", in.say("cli.help.examples"),
		"Available Commands:", in.say("cli.help.commands"),
		"Global Flags:", in.say("cli.help.global-flags"),
		"\nFlags:", "\n"+in.say("cli.help.flags"),
		moreHelp, in.say("cli.help.more"),
	)
	root.SetUsageTemplate(headings.Replace(root.UsageTemplate()))
	root.SetHelpCommand(&cobra.Command{
		Use:   "help [COMMAND]",
		Short: in.say("cli.help.help"),
		RunE: func(_ *cobra.Command, args []string) error {
			topic, rest, err := root.Find(args)
			if err != nil || len(rest) > 0 {
				return text.Fail("cli.unknown-command", strings.Join(args, " "))
			}
			return topic.Help()
		},
	})
}

// flagError turns an error of the flag parser into a message in the reader's language.
func flagError(err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			return text.Fail("cli.unknown-flag", "-"+short)
		}
		return text.Fail("cli.unknown-flag", "--"+unknown.GetSpecifiedName())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return text.Fail("cli.needs-value", "--"+bare.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return text.Fail("cli.bad-value", "--"+invalid.GetFlag().Name, invalid.GetValue())
	}
	if syntax, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return text.Fail("cli.unknown-flag", syntax.GetSpecifiedFlag())
	}
	return err
}

func noArguments(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case cmd.HasSubCommands():
		return text.Fail("cli.unknown-command", args[0])
	}
	return text.Fail("cli.extra-argument", cmd.Name(), args[0])
}

func needsArguments(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return text.Fail("cli.needs-argument", cmd.UseLine())
	}
	return nil
}
