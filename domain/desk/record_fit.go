package desk

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
)

// fitEncounter brings a newly decoded encounter's board and tokens within the limits,
// since drawing or searching a board far past them would take all the memory there is.
// The stored record stays as it is until a step changes the encounter.
func fitEncounter(e *domain.Encounter) {
	b := &e.Board
	resized := !isBoardSide(b.Width) || !isBoardSide(b.Height)
	b.Width = fitBoardSide(b.Width, defaultBoardWidth)
	b.Height = fitBoardSide(b.Height, defaultBoardHeight)
	b.Blocked = fitCells(*b, b.Blocked)
	b.Fog = fitCells(*b, b.Fog)
	if b.Backdrop.Image != "" {
		b.Backdrop.Across = min(max(b.Backdrop.Across, 1), maxBackdropCells)
		b.Backdrop.Left = min(max(b.Backdrop.Left, -maxBackdropCells), maxBackdropCells)
		b.Backdrop.Top = min(max(b.Backdrop.Top, -maxBackdropCells), maxBackdropCells)
	}

	e.Tokens = fitTokens(*b, e.Tokens, resized || isOffBoardBeforeFight(e))
	if e.Opening != nil {
		e.Opening.Tokens = fitTokens(*b, e.Opening.Tokens, resized)
		e.Opening.Fog = fitCells(*b, e.Opening.Fog)
	}
}

func fitBoardSide(cells, usual int) int {
	if cells < minBoardSize {
		return usual
	}
	return min(cells, maxBoardSize)
}

// fitCells shortens a layer that has more cells than any board, to those that show.
func fitCells(b domain.Board, cells []grid.Cell) []grid.Cell {
	if len(cells) <= maxBoardCells {
		return cells
	}
	seen := map[grid.Cell]bool{}
	var shown []grid.Cell
	for _, cell := range cells {
		if b.Holds(cell) && !seen[cell] {
			seen[cell] = true
			shown = append(shown, cell)
		}
	}
	return shown
}

// fitTokens leaves each character one token, of a possible size and in a possible place.
func fitTokens(b domain.Board, tokens []domain.Token, mustBeOnBoard bool) []domain.Token {
	seen := map[domain.ID]bool{}
	fitted := tokens[:0]
	for _, t := range tokens {
		if seen[t.Who] {
			continue
		}
		seen[t.Who] = true

		t.Size = min(max(t.Size, 0), grid.LargestSize)
		if t.Facing < 0 || t.Facing >= facingsOn(b) {
			t.Facing = 0
		}
		if mustBeOnBoard || !isNearBoard(t.Cell) {
			t.Cell.X = min(max(t.Cell.X, 0), b.Width-1)
			t.Cell.Y = min(max(t.Cell.Y, 0), b.Height-1)
		}
		fitted = append(fitted, t)
	}
	return fitted
}

// fitWorld is fitEncounter for all of a newly decoded world, which nothing shares yet.
// It also drops the tokens that belong to nobody.
func fitWorld(w *domain.World) {
	for _, e := range w.Encounters() {
		fitEncounter(e)
		e.Tokens = slices.DeleteFunc(e.Tokens, func(t domain.Token) bool { return w.Character(t.Who) == nil })
	}
}
