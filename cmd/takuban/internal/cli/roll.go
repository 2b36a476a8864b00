package cli

import (
	"cmp"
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
		Short:   in.Say(text.M("cli.help.roll")),
		Args:    someArguments,
		Example: "  takuban roll 2D6+3\n  takuban roll --dice 83,4 'SAN<=60 1/1D6'",
	}
	system := cmd.Flags().String("system", "", in.Say(text.M("cli.help.roll-system", in.Systems[0].Info().ID)))
	faces := cmd.Flags().String("dice", "", in.Say(text.M("cli.help.dice")))
	return in.reporting(cmd, func(args []string) (report, error) {
		var given givenDice
		if cmd.Flags().Changed("dice") {
			given.faces = strings.FieldsFunc(text.Narrow(*faces), func(r rune) bool {
				return strings.ContainsRune(", 、", r)
			})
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
	c, err := d.Read(line)
	if err != nil {
		return report{}, err
	}
	result, err := d.Try(c)
	if err != nil {
		return report{}, err
	}

	var lines []string
	var rolls []rollJSON
	for _, e := range result.Events {
		if e.Aside && len(rolls) == 0 {
			continue // the scratch campaign's own business, such as its first session
		}
		said := d.Words(in.Lang).Say(text.Dots(e.Head, e.Summary()))
		lines = append(lines, said)
		if len(rolls) == 0 || (e.Depth == 0 && !e.Aside) {
			rolls = append(rolls, rollJSON{Rolled: *cmp.Or(e.Rolled, &domain.Rolled{}), Text: said})
		} else {
			rolls[len(rolls)-1].Text += "\n" + said
		}
	}
	if c.Repeat == 0 && len(rolls) > 0 {
		return report{json: rollJSON{Rolled: rolls[0].Rolled, Text: strings.Join(lines, "\n")}, lines: lines}, nil
	}
	return report{json: rollJSON{Rolls: rolls, Text: strings.Join(lines, "\n")}, lines: lines}, nil
}

// givenDice hands out the faces of --dice in order.
type givenDice struct {
	faces []string
	used  int
	err   error
}

// roll cannot refuse, so it notes the first fault and lets the rule finish.
func (g *givenDice) roll(sides int) int {
	if g.err == nil && g.used == len(g.faces) {
		g.err = text.Fail("cli.too-few-dice", len(g.faces), dice.D(1, sides))
	}
	if g.err == nil {
		var face int
		face, g.err = dice.Face(g.faces[g.used], sides)
		if g.err == nil {
			g.used++
			return face
		}
	}
	return dice.Random(sides)
}

func (g *givenDice) check() error {
	if g.err == nil && g.used < len(g.faces) {
		return text.Fail("cli.too-many-dice", len(g.faces), g.used)
	}
	return g.err
}
