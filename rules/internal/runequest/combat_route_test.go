package runequest

import (
	"testing"

	"takuban/domain"
	"takuban/domain/grid"
)

func TestALargeTokenIsMetAtItsEdge(t *testing.T) {
	d := newDuel(t)
	centre := grid.Cell{X: 10, Y: 2}
	d.doToToken(d.dodger, domain.Command{Verb: domain.EditToken, Item: domain.TokenSize, Value: "3"})
	d.start(grid.Cell{X: 0, Y: 2}, centre)

	f := readFight(d.World(), d.World().Fight())
	want := route{end: grid.Cell{X: 8, Y: 2}, metres: 8, open: true}
	if got := f.routeTo(f.person(d.striker), f.person(d.dodger)); got != want {
		t.Errorf("the route is %+v, want %+v", got, want)
	}

	large := d.turn(d.dodger)
	if _, reached := large.Reach[grid.Cell{X: 10, Y: 0}]; reached {
		t.Error("it can move to where it would hang off the board")
	}
	if metres := large.Reach[grid.Cell{X: 9, Y: 2}]; metres != 1 {
		t.Errorf("a step into its own room is %d m, want 1", metres)
	}
	for _, c := range large.Threat {
		if hexes.Distance(c, centre) != 2 || c.X > centre.X {
			t.Errorf("%v is not beside its front", c)
		}
	}
	if len(large.Threat) < 5 {
		t.Errorf("it threatens only %v", large.Threat)
	}
}
