package runequest

import (
	"slices"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/rules/internal/rulekit"
)

func TestCreaturesWithSpecialAttacksFellAnAdventurerInAForecast(t *testing.T) {
	d := newDuel(t)
	d.doToToken(d.dodger, domain.Command{Verb: domain.RemoveToken})
	d.do(domain.Command{Verb: domain.EditEncounter, Target: d.encounter, Item: domain.EncounterMap, Value: domain.Off})
	for _, id := range []string{"python", "gorp", "scorpion-man", "ghoul", "cave-troll", "zombie", "broo-raider"} {
		create := rulekit.CreateCommand(id).WithInput(domain.InputName, id)
		create.Target = d.encounter
		creature := d.do(create)

		plan := desk.Plan{System: System{}, World: d.World(), Encounter: d.encounter, Runs: 100, Seed: 1}
		forecast, err := plan.Run(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", id, err)
		}
		felled := func(r desk.Risk) bool { return r.Who == d.striker && r.Falls > 0 }
		if !slices.ContainsFunc(forecast.Characters, felled) {
			t.Errorf("the %s never fells anyone", id)
		}
		d.doToToken(creature, domain.Command{Verb: domain.RemoveToken})
	}
}
