package domain_test

import (
	"testing"

	"takuban/domain"
	"takuban/domain/grid"
)

func TestALargeTokenIsReachedAtItsEdgeAndNeedsRoomForAllOfIt(t *testing.T) {
	giant := domain.Token{Who: "giant", Cell: grid.Cell{X: 1, Y: 1}, Size: 2}
	hero := domain.Token{Who: "hero", Cell: grid.Cell{X: 3, Y: 2}}
	e := &domain.Encounter{
		Board:  domain.Board{Width: 6, Height: 6, Blocked: []grid.Cell{{X: 1, Y: 4}}},
		Tokens: []domain.Token{giant, hero},
	}
	if got := e.Board.Apart(hero, giant); got != 1 {
		t.Errorf("the hero is %d from the giant, want 1", got)
	}
	if got := e.TokenAt(grid.Cell{X: 2, Y: 2}); got == nil || got.Who != "giant" {
		t.Errorf("the giant's far corner holds %v", got)
	}
	for cell, want := range map[grid.Cell]bool{
		{X: 1, Y: 2}: true,  // overlaps only itself
		{X: 2, Y: 1}: false, // would cover the hero
		{X: 0, Y: 3}: false, // would cover the wall
		{X: 5, Y: 0}: false, // would hang off the board
	} {
		if got := e.Fits(giant, cell); got != want {
			t.Errorf("Fits at %v is %v", cell, got)
		}
	}
}
