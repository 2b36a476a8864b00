package runequest

import (
	"math"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
	"takuban/rules/internal/rulestest"
)

var arena = rulestest.Arena{System: System{}, Declares: verbDeclare}

func TestTheArena(t *testing.T) { arena.Test(t) }

func BenchmarkForecast(b *testing.B) { arena.Benchmark(b) }

// duel is a prepared fight between two adventurers with 10 in everything, in soft
// leather: 1 AP and 3 ENC. One has a light mace at 50%, and the other dodges at 50%.
type duel struct {
	*desk.Desk
	t                   testing.TB
	id, striker, dodger domain.ID
}

func newDuel(t *testing.T) *duel {
	d := &duel{Desk: sampleDesk(t), t: t}
	enlist := func(name, skills string, weapons ...string) domain.ID {
		return playing{rulekit.SamplePlayer{Lang: text.English, Do: d.do}}.adventurer(recruit{
			name:    name,
			profile: map[string]string{"age": "20"},
			stats:   "10 10 10 10 10 10 10",
			skills:  skills,
			weapons: weapons,
			armour:  "soft-leather",
			helm:    "soft-leather",
		})
	}
	d.striker, d.dodger = enlist("Striker", "1h-mace-attack 50", "light-mace"), enlist("Dodger", "dodge 53")
	d.id = d.do(domain.Command{Verb: domain.CreateEncounter, Value: "duel"})
	for _, token := range d.World().Encounter(d.id).Tokens {
		if token.Who != d.striker && token.Who != d.dodger {
			d.do(domain.Command{Verb: domain.RemoveToken, Target: d.id, Who: []domain.ID{token.Who}})
		}
	}
	d.edit(d.dodger, domain.TokenSide, string(domain.Foes))
	return d
}

func (d *duel) do(c domain.Command) domain.ID {
	d.t.Helper()
	result, err := d.Do(c)
	if err != nil {
		d.t.Fatalf("%s: %v", c.Verb, err)
	}
	return append(result.Made, "")[0]
}

func (d *duel) edit(who domain.ID, item, value string) {
	d.do(domain.Command{Verb: domain.EditToken, Target: d.id, Who: []domain.ID{who}, Item: item, Value: value})
}

func (d *duel) start(striker, dodger grid.Cell) {
	d.do(domain.Command{Verb: domain.MoveToken, Target: d.id, Who: []domain.ID{d.striker}, Cells: []grid.Cell{striker}})
	d.do(domain.Command{Verb: domain.MoveToken, Target: d.id, Who: []domain.ID{d.dodger}, Cells: []grid.Cell{dodger}})
	d.do(domain.Command{Verb: domain.StartFight, Target: d.id})
}

func (d *duel) turn(who domain.ID) domain.TurnView {
	return System{}.Turn(d.World(), d.World().Fight(), who)
}

func TestTheOddsOfADeclaredBlow(t *testing.T) {
	d := newDuel(t)
	d.start(grid.Cell{X: 1, Y: 1}, grid.Cell{X: 2, Y: 1})
	d.do(domain.Command{Verb: domain.TurnToken, Target: d.id, Who: []domain.ID{d.dodger}, Number: behind})
	attack := d.turn(d.striker).Actions[0].Command
	attack.Target = d.dodger
	got, err := desk.Weigh(t.Context(), System{}, d.World(), attack)
	if err != nil {
		t.Fatal(err)
	}
	// At 50% a roll is critical 3 times in 100, special 7 and plain 40, and the dodge must match it.
	const critical, other = 0.03 * 0.97, 0.07*0.9 + 0.4*0.5
	for name, pair := range map[string][2]float64{
		"lands": {got.Lands, critical + other},
		// 1D8, less 1 AP unless critical. An arm, 6 faces of 20, takes at most 6.
		"damage": {got.Damage, critical*(0.7*36+0.3*33)/8 + other*(0.7*28+0.3*27)/8},
		// 4 to the head, 5 to the chest, 6 to an arm, or 8 anywhere else.
		"drops": {got.Drops, critical*(0.1*5+0.05*4+0.3*3+0.55)/8 + other*(0.1*4+0.05*3+0.3*2)/8},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("%s is %.5f, want %.5f", name, pair[0], pair[1])
		}
	}
}

func TestALargeTokenIsMetAtItsEdge(t *testing.T) {
	d := newDuel(t)
	d.edit(d.dodger, domain.TokenSize, "3")
	d.start(grid.Cell{X: 0, Y: 2}, grid.Cell{X: 10, Y: 2})
	d.do(domain.Command{Verb: domain.TurnToken, Target: d.id, Who: []domain.ID{d.dodger}, Number: behind})
	f := readCombat(d.World(), d.World().Fight())
	if to, metres, _ := f.approach(
		f.person(d.striker),
		f.person(d.dodger),
	); metres != 8 ||
		to != (grid.Cell{X: 8, Y: 2}) {
		t.Errorf("the way is %d m to %v, want 8 m to {8 2}", metres, to)
	}
	large := d.turn(d.dodger)
	if _, atEdge := large.Reach[grid.Cell{X: 10, Y: 0}]; atEdge || large.Reach[grid.Cell{X: 9, Y: 2}] != 1 {
		t.Errorf("it must step into its own room, and not hang off the board: %v", large.Reach)
	}
	for _, c := range large.Threat {
		if hexes.Distance(c, grid.Cell{X: 10, Y: 2}) != 2 || c.X > 10 {
			t.Errorf("%v is not beside its front", c)
		}
	}
	if len(large.Threat) < 5 {
		t.Errorf("it threatens only %v", large.Threat)
	}
}

func TestPlayingForOneDeclaresForNobodyElse(t *testing.T) {
	d := newDuel(t)
	d.start(grid.Cell{X: 1, Y: 1}, grid.Cell{X: 5, Y: 1})
	c := System{}.Tactic(d.World(), d.World().Fight())
	c.Unattended = d.striker
	d.do(c)
	if turn := (System{}).Fight(d.World(), d.World().Fight()).Turn; turn != d.dodger {
		t.Errorf("it is the turn of %q, want the other to declare", turn)
	}
}

// A thrust has the most dice to try: penetration, damage and location.
func BenchmarkOddsOfAThrust(b *testing.B) {
	d := &duel{Desk: sampleDesk(b), t: b}
	e := d.World().Encounters()[0]
	d.do(domain.Command{Verb: domain.StartFight, Target: e.ID})
	turn := d.turn(System{}.Fight(d.World(), d.World().Fight()).Turn)
	attack := turn.Actions[0].Command
	attack.Target = turn.Target
	for b.Loop() {
		if _, err := desk.Weigh(b.Context(), System{}, d.World(), attack); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheDyingAreForecastToDie(t *testing.T) {
	d := newDuel(t)
	// Of 10 hit points, a tenth is unconsciousness and none is dying.
	for _, step := range []struct {
		harm string
		want domain.Fate
	}{{"8", domain.Standing}, {"1", domain.Fallen}, {"1", domain.Dead}} {
		d.do(domain.Command{Verb: verbHarm, Who: []domain.ID{d.dodger}, Value: step.harm})
		if got := (System{}).Fate(d.World(), d.World().Encounter(d.id), d.dodger); got != step.want {
			t.Errorf("the fate is %d, want %d", got, step.want)
		}
	}
}
