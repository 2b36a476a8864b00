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
		Short: in.Say(text.M("cli.help.forecast")),
	}
	name := cmd.Flags().String("campaign", "", in.Say(text.M("cli.help.forecast-campaign")))
	var plan desk.Plan
	cmd.Flags().IntVar(&plan.Runs, "runs", 1000, in.Say(text.M("cli.help.runs")))
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 0, in.Say(text.M("cli.help.seed")))
	return in.reporting(cmd, func(args []string) (report, error) {
		if len(args) != 1 {
			return report{}, text.Fail("cli.one-encounter")
		}
		if !cmd.Flags().Changed("seed") {
			plan.Seed = rand.Uint64N(1_000_000)
		}
		if err := in.aim(&plan, *name, args[0]); err != nil {
			return report{}, err
		}
		f, err := plan.Run(cmd.Context())
		if err != nil {
			return report{}, err
		}
		return in.forecastReport(plan, f), nil
	})
}

// aim points a plan at a campaign's encounter.
func (in *invocation) aim(plan *desk.Plan, campaign, encounter string) error {
	d, err := in.campaign(campaign, true)
	if err != nil {
		return err
	}
	if d == nil {
		return in.noCampaign(campaign)
	}
	var names []text.Msg
	for _, e := range slices.Backward(d.World().Encounters()) {
		names = append(names, text.Of(e.Name))
		if text.Fold(e.Name) == text.Fold(encounter) {
			plan.System, plan.World, plan.Encounter = d.System(), d.World(), e.ID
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
	lines := []string{
		in.Say(
			text.M(
				"cli.forecast",
				percent(out.PartyWins),
				percent(out.Margin),
				percent(out.Draws),
				fmt.Sprintf("%.1f", out.MeanRounds),
				f.Runs,
				plan.Seed,
			),
		),
	}
	for _, risk := range f.Characters {
		r := riskJSON{
			Name:  plan.World.Character(risk.Who).Name,
			Side:  risk.Side,
			Falls: f.Chance(risk.Falls),
			Dies:  f.Chance(risk.Deaths),
		}
		out.Characters, lines = append(
			out.Characters,
			r,
		), append(
			lines,
			in.Say(text.M("cli.risk", r.Name, percent(r.Falls), percent(r.Dies))),
		)
	}
	return report{json: out, lines: lines}
}
