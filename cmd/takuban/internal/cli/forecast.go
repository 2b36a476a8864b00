package cli

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

type forecastJSON struct {
	Runs       int        `json:"runs"`
	Seed       uint64     `json:"seed"`
	PartyWins  float64    `json:"party_wins"`
	Margin     float64    `json:"margin"`
	Draws      float64    `json:"draws"`
	MeanRounds float64    `json:"mean_rounds"`
	Characters []riskJSON `json:"characters"`
}

type riskJSON struct {
	Name  string      `json:"name"`
	Side  domain.Side `json:"side"`
	Falls float64     `json:"falls"`
	Dies  float64     `json:"dies"`
}

func (in *invocation) forecastCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "forecast --campaign NAME [--runs N] [--seed N] [--json] ENCOUNTER",
		Short: in.say("cli.help.forecast"),
	}
	name := cmd.Flags().String("campaign", "", in.say("cli.help.forecast-campaign"))
	var plan desk.Plan
	cmd.Flags().IntVar(&plan.Runs, "runs", 1000, in.say("cli.help.runs"))
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 0, in.say("cli.help.seed"))
	return in.withReport(cmd, func(args []string) (report, error) {
		if len(args) != 1 {
			return report{}, text.Fail("cli.one-encounter")
		}
		if !cmd.Flags().Changed("seed") {
			plan.Seed = rand.Uint64N(1_000_000)
		}
		if err := in.setEncounter(&plan, *name, args[0]); err != nil {
			return report{}, err
		}
		f, err := plan.Run(cmd.Context())
		if err != nil {
			return report{}, err
		}
		return in.forecastReport(plan, f), nil
	})
}

// setEncounter finds a campaign's encounter by its name, and puts it in the plan.
func (in *invocation) setEncounter(plan *desk.Plan, campaign, encounter string) error {
	d, err := in.readCampaign(campaign)
	if err != nil {
		return err
	}
	var names []text.Msg
	for _, e := range slices.Backward(d.World().Encounters()) {
		names = append(names, text.Of(e.Name))
		if text.Fold(e.Name) == text.Fold(encounter) {
			plan.System = d.System()
			plan.World = d.World()
			plan.Encounter = e.ID
			return nil
		}
	}
	if len(names) == 0 {
		return text.Fail("cli.no-encounter", encounter)
	}
	return text.Fail("cli.choose-from", text.M("cli.no-encounter", encounter), text.List(names...))
}

func (in *invocation) forecastReport(plan desk.Plan, f desk.Forecast) report {
	percent := func(part float64) string { return fmt.Sprintf("%.1f%%", 100*part) }
	out := forecastJSON{
		Runs:       f.Runs,
		Seed:       plan.Seed,
		PartyWins:  f.Chance(f.Wins),
		Margin:     f.Margin(f.Wins),
		Draws:      f.Chance(f.Draws),
		MeanRounds: f.MeanRounds(),
	}
	wins := percent(out.PartyWins)
	margin := percent(out.Margin)
	draws := percent(out.Draws)
	rounds := fmt.Sprintf("%.1f", out.MeanRounds)
	lines := []string{in.say("cli.forecast", wins, margin, draws, rounds, f.Runs, plan.Seed)}

	for _, risk := range f.Characters {
		r := riskJSON{
			Name:  plan.World.Character(risk.Who).Name,
			Side:  risk.Side,
			Falls: f.Chance(risk.Falls),
			Dies:  f.Chance(risk.Deaths),
		}
		out.Characters = append(out.Characters, r)
		lines = append(lines, in.say("cli.risk", r.Name, percent(r.Falls), percent(r.Dies)))
	}
	return report{json: out, lines: lines}
}
