package rulekit

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
)

// Way is a shortest walk that takes a token next to foe, round walls and round
// the tokens that bar it. It leaves out the token's own cell and ends where the
// token fits. It is empty if the two touch already, or if there is no way.
func Way(e *domain.Encounter, own, foe domain.Token, bars func(domain.Token) bool) []grid.Cell {
	board := e.Board
	if !board.Holds(own.Cell) || board.Apart(own, foe) <= 1 {
		return nil
	}
	shape := board.Shape()
	passable := Passable(e, own, bars)
	index := func(c grid.Cell) int { return c.Y*board.Width + c.X }
	standing := func(c grid.Cell) domain.Token { return domain.Token{Cell: c, Size: own.Size} }
	// Every other row has its neighbours in the same places.
	around := [2][]grid.Cell{shape.Neighbours(grid.Cell{}), shape.Neighbours(grid.Cell{Y: 1})}
	// steps counts from 1, so that 0 is a cell that has not been reached.
	steps := make([]int32, board.Width*board.Height)
	steps[index(own.Cell)] = 1
	for ring, next := []grid.Cell{own.Cell}, []grid.Cell(nil); len(ring) > 0; ring, next = next, ring[:0] {
		var ends []grid.Cell
		for _, from := range ring {
			for _, by := range around[from.Y&1] {
				to := grid.Cell{X: from.X + by.X, Y: from.Y&^1 + by.Y}
				if !board.Holds(to) || steps[index(to)] != 0 || !passable(to) {
					continue
				}
				steps[index(to)], next = steps[index(from)]+1, append(next, to)
				if board.Apart(standing(to), foe) == 1 && e.Fits(own, to) {
					ends = append(ends, to)
				}
			}
		}
		if len(ends) == 0 {
			continue
		}
		at := straightest(shape, own.Cell, ends)
		way := make([]grid.Cell, steps[index(at)]-1)
		for n := len(way); n > 0; n-- {
			way[n-1] = at
			at = straightest(shape, own.Cell, slices.DeleteFunc(shape.Neighbours(at), func(c grid.Cell) bool {
				return !board.Holds(c) || int(steps[index(c)]) != n
			}))
		}
		return way
	}
	return nil
}

// straightest is the cell that is nearest to from as the crow flies.
func straightest(shape grid.Shape, from grid.Cell, cells []grid.Cell) grid.Cell {
	fromX, fromY := shape.Centre(from)
	far := func(c grid.Cell) float64 {
		x, y := shape.Centre(c)
		return (x-fromX)*(x-fromX) + (y-fromY)*(y-fromY)
	}
	return slices.MinFunc(cells, func(a, b grid.Cell) int { return cmp.Compare(far(a), far(b)) })
}

// Passable tells the cells through which a token can walk: all that it would
// cover is open, and clear of the tokens that bar it.
func Passable(e *domain.Encounter, own domain.Token, bars func(domain.Token) bool) func(grid.Cell) bool {
	board := e.Board
	shut := make([]bool, board.Width*board.Height)
	block := func(cells []grid.Cell) {
		for _, c := range cells {
			if board.Holds(c) {
				shut[c.Y*board.Width+c.X] = true
			}
		}
	}
	block(board.Blocked)
	for _, other := range e.Tokens {
		if other.Who != own.Who && bars(other) {
			block(board.Covered(other))
		}
	}
	closed := func(c grid.Cell) bool { return !board.Holds(c) || shut[c.Y*board.Width+c.X] }
	return func(c grid.Cell) bool {
		return !closed(c) && (own.Size < 2 || !slices.ContainsFunc(grid.Footprint(board.Shape(), c, own.Size), closed))
	}
}

// Stride is the move that takes a token as far along a way as so many steps
// allow, to a cell where it fits. It reports false if there is none.
func Stride(e *domain.Encounter, own domain.Token, way []grid.Cell, steps int) (domain.Command, bool) {
	for _, to := range slices.Backward(way[:max(min(steps, len(way)), 0)]) {
		if e.Fits(own, to) {
			return domain.Command{
				Verb:   domain.MoveToken,
				Target: e.ID,
				Who:    []domain.ID{own.Who},
				Cells:  []grid.Cell{to},
			}, true
		}
	}
	return domain.Command{}, false
}
