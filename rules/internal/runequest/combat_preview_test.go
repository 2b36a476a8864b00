package runequest

import (
	"math"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
)

func TestADeclaredBlowHasOdds(t *testing.T) {
	d := newDuel(t)
	d.start(grid.Cell{X: 1, Y: 1}, grid.Cell{X: 2, Y: 1})
	attack := d.turn(d.striker).Actions[0].Command
	attack.Target = d.dodger
	odds, err := desk.Weigh(t.Context(), System{}, d.World(), attack)
	if err != nil {
		t.Fatal(err)
	}

	// At 50% a roll is critical 3 times in 100, special 7 and plain 40, and the dodge must match it.
	const critical = 0.03 * 0.97
	const other = 0.07*0.9 + 0.4*0.5
	// The damage is 1D8, less 1 AP unless critical. An arm, 6 faces of 20, takes at most 6.
	const damage = critical*(0.7*36+0.3*33)/8 + other*(0.7*28+0.3*27)/8
	// The dodger drops at 4 to the head, 5 to the chest, 6 to an arm, or 8 anywhere else.
	const drops = critical*(0.1*5+0.05*4+0.3*3+0.55)/8 + other*(0.1*4+0.05*3+0.3*2)/8

	expect := func(name string, got, want float64) {
		if math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is %.5f, want %.5f", name, got, want)
		}
	}
	expect("lands", odds.Lands, critical+other)
	expect("damage", odds.Damage, damage)
	expect("drops", odds.Drops, drops)
}

// A thrust has the most dice to try: penetration, damage and location.
func BenchmarkOddsOfAThrust(b *testing.B) {
	d := &duel{Desk: sampleDesk(b), t: b}
	d.do(domain.Command{Verb: domain.StartFight, Target: d.World().Encounters()[0].ID})
	turn := d.turn(d.whoseTurn())
	attack := turn.Actions[0].Command
	attack.Target = turn.Target
	for b.Loop() {
		if _, err := desk.Weigh(b.Context(), System{}, d.World(), attack); err != nil {
			b.Fatal(err)
		}
	}
}

func TestOddsNameTheDefenceThatTheProgramWouldPick(t *testing.T) {
	d := newDuel(t)
	d.do(domain.Command{
		Verb:  domain.EditCharacter,
		Who:   []domain.ID{d.dodger},
		Item:  domain.CharacterDice,
		Value: string(domain.InProgram),
	})
	d.start(grid.Cell{X: 1, Y: 1}, grid.Cell{X: 2, Y: 1})
	attack := d.turn(d.striker).Actions[0].Command
	attack.Target = d.dodger
	odds, err := desk.Weigh(t.Context(), System{}, d.World(), attack)
	if err != nil {
		t.Fatal(err)
	}
	if want := msg("defence.dodge"); odds.Defence.ID != want.ID {
		t.Errorf("the odds assume %q, want %q", odds.Defence.ID, want.ID)
	}
}

func TestAWeaponThatChangesNoChanceAddsNoTerm(t *testing.T) {
	d := newDuel(t)
	striker := newGame(domain.NewStep(domain.StepConfig{Before: d.World(), System: System{}}, nil)).Person(d.striker)
	b := blow{attacker: striker, weapon: striker.Weapons[len(striker.Weapons)-1]}
	if got := b.weaponModifiers(); len(got) != 0 {
		t.Errorf("a light mace at STR and DEX 10 has the terms %v", got)
	}
}
