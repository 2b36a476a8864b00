package runequest

import (
	"testing"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulestest"
)

var arena = rulestest.Arena{System: System{}, Declares: verbDeclare.ID()}

func TestTacticsPlayTheSampleFight(t *testing.T) { arena.Test(t) }

func BenchmarkForecast(b *testing.B) { arena.Benchmark(b) }

func TestPlayingForOneDeclaresForNobodyElse(t *testing.T) {
	d := newDuel(t)
	d.start(grid.Cell{X: 1, Y: 1}, grid.Cell{X: 5, Y: 1})
	c := System{}.Tactic(d.World(), d.World().Fight())
	c.Unattended = d.striker
	d.do(c)
	if turn := d.whoseTurn(); turn != d.dodger {
		t.Errorf("it is the turn of %q, want the other to declare", turn)
	}
}

func TestTheDyingAreForecastToDie(t *testing.T) {
	d := newDuel(t)
	// Of 10 hit points, a tenth is unconsciousness and none is dying.
	steps := []struct {
		damage string
		want   domain.Fate
	}{
		{"8", domain.Standing},
		{"1", domain.Fallen},
		{"1", domain.Dead},
	}
	for _, step := range steps {
		d.do(domain.Command{Verb: verbHarm.ID(), Who: []domain.ID{d.dodger}, Value: step.damage})
		got := System{}.Fate(d.World(), d.World().Encounter(d.encounter), d.dodger)
		if got != step.want {
			t.Errorf("after %s more damage the fate is %d, want %d", step.damage, got, step.want)
		}
	}
}
