package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// overlandBlock has the journey so far. Until there is one, it is only the button to set out.
func overlandBlock(w *domain.World, people []person) domain.Block {
	if len(people) == 0 {
		return domain.Block{}
	}
	now := partyOf(w.Campaign).Journey
	tables := wanderingOptions(w.Campaign)
	args := now.Latest
	if !hasOption(tables, args.Table) {
		args.Table = tableWilderness
	}
	travel := verbTravel.Action(
		nobody,
		msg("overland.travel"),
		ruleOverland,
		args,
		rulekit.Choices("wandering-table", tables),
	)
	if now.Days == 0 {
		return domain.Block{Actions: []domain.Action{travel}}
	}

	pace := fixedValue("miles-a-day", ruleOverland, 0)
	pace.Terms = milesADay(people, args)
	pace.Number = pace.Terms.Total()
	block := domain.Block{
		Title: msg("overland.title"),
		Tiles: []domain.Value{
			fixedValue("journey-days", ruleOverland, now.Days),
			fixedValue("journey-miles", ruleOverland, now.Miles),
			pace,
		},
	}
	arrive := verbArrive.Action(nobody, msg("overland.arrive"), ruleOverland, rulekit.None{})
	if now.NightIsDue {
		block.Actions = []domain.Action{
			verbCamp.Action(nobody, msg("overland.camp"), ruleOverland, rulekit.None{}),
			arrive,
		}
		return block
	}
	again := domain.Action{Label: msg("overland.again"), Rule: ruleOverland, Command: verbTravel.With(args)}
	again.Cost = args.Country.label()
	travel.Label = msg("overland.change")
	rest := verbRestOnJourney.Action(nobody, msg("overland.rest"), ruleOverland, rulekit.None{})
	block.Actions = []domain.Action{again, travel, rest, arrive}
	return block
}

// Exploration implements domain.Explorer.
func (System) Exploration(w *domain.World) domain.Exploration {
	party := partyOf(w.Campaign)
	people := rulebookOf(w.Campaign).marchingOrder(w)
	var progress domain.Exploration
	for _, p := range living(people) {
		if p.IsPlayer() || p.isRetainer() {
			progress.MarchingOrder = append(progress.MarchingOrder, p.ID)
		}
	}
	var shown []domain.Value
	if party.Journey.Days > 0 {
		shown = []domain.Value{
			fixedValue("journey-days", ruleOverland, party.Journey.Days),
			fixedValue("journey-miles", ruleOverland, party.Journey.Miles),
		}
	} else if party.Turns > party.TurnsAtHome || hasLight(people) {
		shown = []domain.Value{fixedValue("turns", ruleDungeonTurn, party.Turns), lightValue(people)}
	}
	for _, value := range shown {
		fact := domain.Fact{Label: value.Label, Text: value.Text}
		if fact.Text.IsZero() {
			fact.Text = text.Of(value.Number)
		}
		progress.Facts = append(progress.Facts, fact)
	}
	return progress
}
