package warhammer

import (
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
)

func TestTacticsFinishAFightWithEveryCondition(t *testing.T) {
	wall := []grid.Cell{{X: 12}, {X: 12, Y: 1}, {X: 12, Y: 2}}
	gearSets := []idList{"", "crossbow", "pistol warhammer", "javelin rapier", "dart bolt jolt"}
	for i, c := range allConditions {
		for j, gear := range gearSets {
			// The map and the tokens' sizes vary from case to case.
			board := domain.Board{Shown: (i+j)%3 > 0, Width: 30, Height: 6, Blocked: wall}
			hansToken := domain.Token{Size: 1 + j%2}
			orcToken := domain.Token{Cell: grid.Cell{X: 28, Y: 1}, Size: 1 + i%3}
			w, e := duel(board, hansToken, orcToken)

			hans := personIn(w, w.Character(hansID))
			hans.Weapons = nil
			hans.Advances = tally{skillMagick: 20, "ranged/crossbow": 5, "ranged/blackpowder": 5}
			hans.equip(gear)
			hans.addCondition(c, 1)

			plan := desk.Plan{System: System{}, World: w, Encounter: e.ID, Runs: 10, Seed: 1}
			forecast, err := plan.Run(t.Context())
			if err != nil {
				t.Fatalf("%s with %q: %v", c, gear, err)
			}
			if endless := forecast.Rounds[desk.MostRounds]; endless > 1 {
				t.Errorf("%s with %q: %d of 10 fights never ended", c, gear, endless)
			}
		}
	}
}

func TestTacticsFinishAFightWithEveryCreature(t *testing.T) {
	for i, creature := range builtIn().Templates {
		if creature.Traits == "" {
			continue
		}
		board := domain.Board{Shown: i%3 > 0, Width: 30, Height: 6}
		orcToken := domain.Token{Cell: grid.Cell{X: 25, Y: 2}, Size: 1 + i%2}
		w, e := duel(board, domain.Token{}, orcToken)
		w.Character(hansID).Role = domain.PlayerCharacter
		personIn(w, w.Character(hansID)).Powers.List = "magic"
		w.Character(orcID).Sheet = newSheet()
		personIn(w, w.Character(orcID)).applyTemplate(creature)

		plan := desk.Plan{System: System{}, World: w, Encounter: e.ID, Runs: 10, Seed: 1}
		forecast, err := plan.Run(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", creature.ID, err)
		}
		if endless := forecast.Rounds[desk.MostRounds]; endless > 1 {
			t.Errorf("%s: %d of 10 fights never ended", creature.ID, endless)
		}
	}
}
