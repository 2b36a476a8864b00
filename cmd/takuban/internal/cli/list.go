package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"takuban/domain"
	"takuban/domain/text"
)

type listJSON struct {
	Characters []characterJSON `json:"characters"`
}

type characterJSON struct {
	Name            string              `json:"name"`
	Reading         string              `json:"reading,omitempty"`
	System          domain.SystemID     `json:"system"`
	Role            domain.Role         `json:"role"`
	Draft           bool                `json:"draft,omitempty"`
	Archived        bool                `json:"archived,omitempty"`
	Characteristics map[string]int      `json:"characteristics"`
	Pools           map[string]poolJSON `json:"pools"`
	Skills          []skillJSON         `json:"skills"`
}

type poolJSON struct {
	Current int `json:"current"`
	Max     int `json:"max"`
}

type skillJSON struct {
	ID         string `json:"id"`
	Speciality string `json:"speciality,omitempty"`
	Name       string `json:"name"`
	Value      int    `json:"value"`
}

func (in *invocation) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list --campaign NAME [--json]",
		Short: in.say("cli.help.list"),
		Args:  noArguments,
	}
	name := cmd.Flags().String("campaign", "", in.say("cli.help.list-campaign"))
	return in.withReport(cmd, func([]string) (report, error) { return in.list(*name) })
}

func (in *invocation) list(name string) (report, error) {
	d, err := in.readCampaign(name)
	if err != nil {
		return report{}, err
	}
	out := listJSON{Characters: []characterJSON{}}
	var lines []string
	for _, c := range d.World().Characters(nil) {
		described, line := in.describeCharacter(d.System(), d.World(), c)
		out.Characters = append(out.Characters, described)
		lines = append(lines, line)
	}
	return report{json: out, lines: lines}, nil
}

// describeCharacter returns a character in full for JSON, and in brief as a line.
func (in *invocation) describeCharacter(
	system domain.System,
	w *domain.World,
	c *domain.Character,
) (characterJSON, string) {
	card := system.Card(w, c)
	out := characterJSON{
		Name:            c.Name,
		Reading:         c.Reading,
		System:          system.Info().ID,
		Role:            c.Role,
		Draft:           c.Draft,
		Archived:        c.Archived,
		Characteristics: map[string]int{},
		Pools:           map[string]poolJSON{},
		Skills:          []skillJSON{},
	}
	for _, v := range card.Characteristics {
		out.Characteristics[v.Key] = v.Number
	}
	brief := []text.Msg{c.Title(), card.Calling}
	for _, g := range card.Gauges {
		out.Pools[g.Key] = poolJSON{Current: g.Number, Max: g.Max}
		brief = append(brief, text.M("cli.pool", g.Label, g.Number, g.Max))
	}
	for _, v := range card.Skills {
		id, speciality, _ := strings.Cut(v.Key, "/")
		skill := skillJSON{ID: id, Speciality: speciality, Name: in.Say(v.Label), Value: v.Number}
		out.Skills = append(out.Skills, skill)
	}
	return out, in.Say(text.Dots(brief...))
}
