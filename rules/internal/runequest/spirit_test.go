package runequest

import (
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
)

func TestAForecastCountsAGhost(t *testing.T) {
	// Against MP 10, a ghost of POW 30 drains 95 times in 100 and one of POW 1 five times.
	const runs = 20
	for pow, wantWins := range map[string]bool{"30": false, "1": true} {
		d := newDuel(t)
		d.doToToken(d.dodger, domain.Command{Verb: domain.RemoveToken})
		spirit := d.do(domain.Command{Verb: domain.CreateCharacter, Item: "ghost", Dice: domain.InProgram})
		d.do(domain.Command{Verb: verbSetValue.ID(), Who: []domain.ID{spirit}, Item: string(statPOW), Value: pow})
		d.doToToken(spirit, domain.Command{Verb: domain.AddTokens})
		d.doToToken(spirit, domain.Command{Verb: domain.EditToken, Item: domain.TokenSide, Value: string(domain.Foes)})

		plan := desk.Plan{System: System{}, World: d.World(), Encounter: d.encounter, Runs: runs, Seed: 1}
		forecast, err := plan.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if forecast.Draws > 0 || (forecast.Wins > runs/2) != wantWins {
			t.Errorf("against POW %s there are %d wins and %d draws in %d", pow, forecast.Wins, forecast.Draws, runs)
		}
	}
}
