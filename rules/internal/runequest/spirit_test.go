package runequest

import (
	"slices"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/known"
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

func TestACovertPossessionIsSecretUntilItIsRevealed(t *testing.T) {
	d := newDuel(t)
	victim := []domain.ID{d.striker}
	spirit := d.do(domain.Command{Verb: domain.CreateCharacter, Item: "disease-spirit", Dice: domain.InProgram})
	d.do(domain.Command{Verb: verbSpend.ID(), Who: victim, Item: keyMP, Value: "10"})
	d.do(domain.Command{Verb: verbSpiritCombat.ID(), Who: []domain.ID{spirit}, Target: d.striker})

	var lines []domain.Line
	playersKnow := func() bool {
		var err error
		lines, err = d.Lines(desk.Query{})
		if err != nil {
			t.Fatal(err)
		}
		filter := known.New(known.Source{System: System{}, World: d.World(), Lines: lines}, known.Viewer{})
		return readPerson(d.World(), filter.Character(d.striker)).isPossessed()
	}
	if !readPerson(d.World(), d.World().Character(d.striker)).isPossessed() {
		t.Fatal("a victim with no MP is not possessed")
	}
	if playersKnow() {
		t.Fatal("the players' sheet shows the possession")
	}

	secret := lines[slices.IndexFunc(lines, domain.Line.Hidden)]
	d.do(domain.Command{Verb: domain.RevealLine, Line: secret.ID})
	if !playersKnow() {
		t.Fatal("the players' sheet lacks the revealed possession")
	}
	key := readPerson(d.World(), d.World().Character(d.striker)).Sources[0].Key
	d.do(domain.Command{Verb: verbRemoveSource.ID(), Who: victim, Item: key})
	if playersKnow() {
		t.Error("the players are not told that a revealed spirit has left")
	}
}
