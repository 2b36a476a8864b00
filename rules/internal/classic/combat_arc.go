package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
)

// squares is the shape of the board.
var squares grid.Squares

// facings is the number of directions that a token can face.
const facings = 8

// directions has a step in each direction, in the order of facings.
var directions = squares.Neighbours(grid.Cell{})

// ahead returns the square that is so many steps away in a direction. The
// direction wraps round, so -1 is the last.
func ahead(from grid.Cell, direction, steps int) grid.Cell {
	step := directions[(direction+facings)%facings]
	return grid.Cell{X: from.X + steps*step.X, Y: from.Y + steps*step.Y}
}

// position is where someone stands and faces.
type position struct {
	cell   grid.Cell
	facing int
}

func (f *fight) positionOf(p person) position {
	token := f.Token(p.ID)
	return position{cell: token.Cell, facing: token.Facing}
}

func (at position) turnedRound() position {
	return position{cell: at.cell, facing: (at.facing + facings/2) % facings}
}

// inArc reports whether a square is within reach, straight ahead or on a front diagonal.
func (at position) inArc(cell grid.Cell, reach int) bool {
	steps := squares.Distance(at.cell, cell)
	if steps == 0 || steps > reach {
		return false
	}
	for offset := -1; offset <= 1; offset++ {
		if cell == ahead(at.cell, at.facing+offset, steps) {
			return true
		}
	}
	return false
}

// canStrike reports whether a token of some size would have a foe in its arc. A
// large token strikes from, and is struck on, any of its squares.
func (at position) canStrike(size, reach int, foe *domain.Token) bool {
	if size < 2 && foe.Size < 2 {
		return at.inArc(foe.Cell, reach) // the usual case, which allocates nothing
	}
	foeCells := grid.Footprint(squares, foe.Cell, foe.Size)
	for _, ownCell := range grid.Footprint(squares, at.cell, size) {
		from := position{cell: ownCell, facing: at.facing}
		if slices.ContainsFunc(foeCells, func(cell grid.Cell) bool { return from.inArc(cell, reach) }) {
			return true
		}
	}
	return false
}

// zoneOfControl lists the squares that p can strike in melee.
func (f *fight) zoneOfControl(p person) []grid.Cell {
	token := f.Token(p.ID)
	reach := p.meleeWeapon().reach()
	ownCells := grid.Footprint(squares, token.Cell, token.Size)
	zone := make([]grid.Cell, 0, 3*reach)
	for _, from := range ownCells {
		for steps := 1; steps <= reach; steps++ {
			for offset := -1; offset <= 1; offset++ {
				cell := ahead(from, token.Facing+offset, steps)
				if !slices.Contains(ownCells, cell) && !slices.Contains(zone, cell) {
					zone = append(zone, cell)
				}
			}
		}
	}
	return zone
}
