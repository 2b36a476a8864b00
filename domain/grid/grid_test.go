package grid

import (
	"maps"
	"testing"
)

func TestADiagonalIsOneStep(t *testing.T) {
	var shape Squares
	centre := Cell{3, 3}
	distinct := map[Cell]bool{}
	for _, c := range shape.Neighbours(centre) {
		distinct[c] = true
		if shape.Distance(centre, c) != 1 {
			t.Errorf("%v is no neighbour", c)
		}
	}
	if len(distinct) != 8 {
		t.Errorf("%d neighbours", len(distinct))
	}
	there := shape.Distance(Cell{1, 6}, Cell{4, 1})
	back := shape.Distance(Cell{4, 1}, Cell{1, 6})
	if there != 5 || back != 5 {
		t.Errorf("%d steps there and %d back, want 5", there, back)
	}
}

func TestReachGoesRoundWalls(t *testing.T) {
	// Each digit is the cost of its cell, and # is a wall.
	board := []string{
		"0#44",
		"1#34",
		"22#4",
	}
	want := map[Cell]int{}
	for y, row := range board {
		for x, mark := range row {
			if mark != '#' {
				want[Cell{x, y}] = int(mark - '0')
			}
		}
	}
	open := func(c Cell) bool {
		onBoard := c.X >= 0 && c.Y >= 0 && c.X < 4 && c.Y < 3
		return onBoard && board[c.Y][c.X] != '#'
	}
	for budget := range 5 {
		within := maps.Clone(want)
		maps.DeleteFunc(within, func(_ Cell, cost int) bool { return cost > budget })
		if got := Reach(Squares{}, Cell{}, budget, open); !maps.Equal(got, within) {
			t.Errorf("%d steps reach %v, want %v", budget, got, within)
		}
	}
}

func TestNearestStaysOnTheBoard(t *testing.T) {
	allButLastColumn := func(c Cell) bool { return c.X != 3 }
	got, ok := Nearest(Cell{9, 1}, 4, 3, allButLastColumn)
	if !ok || got != (Cell{2, 1}) {
		t.Errorf("got %v, %v", got, ok)
	}
	if got, ok := Nearest(Cell{}, 4, 3, func(Cell) bool { return false }); ok {
		t.Errorf("a full board has %v free", got)
	}
}
