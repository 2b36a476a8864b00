package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

type rollJSON struct {
	domain.Rolled
	// Text is the roll and whatever followed from it, a line each.
	Text  string     `json:"text"`
	Rolls []rollJSON `json:"rolls,omitempty"`
}

func (in *invocation) rollCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "roll [--system ID] [--dice 83,4] [--json] EXPR",
		Short:   in.say("cli.help.roll"),
		Args:    needsArguments,
		Example: "  takuban roll 2D6+3\n  takuban roll --dice 83,4 'SAN<=60 1/1D6'",
	}
	system := cmd.Flags().String("system", "", in.say("cli.help.roll-system", in.Systems[0].Info().ID))
	faces := cmd.Flags().String("dice", "", in.say("cli.help.dice"))
	return in.withReport(cmd, func(args []string) (report, error) {
		var given givenDice
		if cmd.Flags().Changed("dice") {
			given.faces = splitFaces(*faces)
			in.shelf.Roll = given.roll
		}
		r, err := in.roll(*system, strings.Join(args, " "))
		if err != nil {
			return report{}, err
		}
		return r, given.check()
	})
}

func (in *invocation) roll(system, line string) (report, error) {
	systems, err := in.systems(system)
	if err != nil {
		return report{}, err
	}
	d := in.shelf.Scratch(systems[0])
	command, err := d.Read(line)
	if err != nil {
		return report{}, err
	}
	result, err := d.Try(command)
	if err != nil {
		return report{}, err
	}

	var lines []string
	var rolls []rollJSON
	for _, event := range result.Events {
		if event.Aside && len(rolls) == 0 {
			continue // It is about the scratch campaign, such as the start of its first session.
		}
		described := d.Words(in.Lang).Say(text.Dots(event.Head, event.Summary()))
		lines = append(lines, described)
		if len(rolls) == 0 || (event.Depth == 0 && !event.Aside) {
			roll := rollJSON{Text: described}
			if event.Rolled != nil {
				roll.Rolled = *event.Rolled
			}
			rolls = append(rolls, roll)
		} else {
			rolls[len(rolls)-1].Text += "\n" + described
		}
	}

	out := rollJSON{Text: strings.Join(lines, "\n")}
	if command.Repeat == 0 && len(rolls) > 0 {
		out.Rolled = rolls[0].Rolled
	} else {
		out.Rolls = rolls
	}
	return report{json: out, lines: lines}, nil
}

func splitFaces(flag string) []string {
	isSeparator := func(r rune) bool { return strings.ContainsRune(", 、", r) }
	return strings.FieldsFunc(text.Narrow(flag), isSeparator)
}

// givenDice hands out the faces of --dice in order.
type givenDice struct {
	faces []string
	used  int
	err   error
}

// roll returns the next face. It cannot return an error, so it keeps the first one
// for check, and lets the rule finish on random dice.
func (g *givenDice) roll(sides int) int {
	if g.err != nil {
		return dice.Random(sides)
	}
	if g.used == len(g.faces) {
		g.err = text.Fail("cli.too-few-dice", len(g.faces), dice.D(1, sides))
		return dice.Random(sides)
	}
	face, err := dice.Face(g.faces[g.used], sides)
	if err != nil {
		g.err = err
		return dice.Random(sides)
	}
	g.used++
	return face
}

// check fails if a face was wrong, missing or left over.
func (g *givenDice) check() error {
	if g.err == nil && g.used < len(g.faces) {
		return text.Fail("cli.too-many-dice", len(g.faces), g.used)
	}
	return g.err
}
