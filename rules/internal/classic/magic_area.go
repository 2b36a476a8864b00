package classic

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
)

// burstCells lists the squares of a circle. Its radius is so many feet, and half a
// square more, from the middle of the centre square.
func burstCells(centre grid.Cell, feet int) []grid.Cell {
	radius := feet / feetPerSquare
	// This is (radius + ½)², rounded down.
	limit := radius*radius + radius
	var cells []grid.Cell
	for x := -radius; x <= radius; x++ {
		for y := -radius; y <= radius; y++ {
			if x*x+y*y <= limit {
				cells = append(cells, grid.Cell{X: centre.X + x, Y: centre.Y + y})
			}
		}
	}
	return cells
}

// boltCells lists the squares of a line that begins at start, and runs away from the caster.
func boltCells(caster, start grid.Cell, feet int) []grid.Cell {
	stepsToStart := float64(max(squares.Distance(caster, start), 1))
	var cells []grid.Cell
	for step := range feet / feetPerSquare {
		x := math.Round(float64(step*(start.X-caster.X)) / stepsToStart)
		y := math.Round(float64(step*(start.Y-caster.Y)) / stepsToStart)
		cells = append(cells, grid.Cell{X: start.X + int(x), Y: start.Y + int(y)})
	}
	return cells
}

// spellArea lists the squares that p's spell covers if it is aimed at a cell.
func (f *fight) spellArea(p person, s spell, aimedAt grid.Cell) []grid.Cell {
	if s.Kind == spellBolt {
		from, _ := f.Board.Nearest(*f.Token(p.ID), domain.Token{Cell: aimedAt})
		return boltCells(from, aimedAt, s.Size)
	}
	return burstCells(aimedAt, s.Size)
}

// outOfSpellRange says that a token is too far away for p's spell, or is nil. Any
// spell reaches the next square.
func (f *fight) outOfSpellRange(p person, s spell, target domain.Token) *domain.Refusal {
	feet := f.Board.Apart(*f.Token(p.ID), target) * feetPerSquare
	spellRange := max(s.Range, feetPerSquare)
	if feet > spellRange {
		return refuse(ruleSpells, "refusal.range", feet, spellRange)
	}
	return nil
}

// caughtIn lists those who stand on any of some squares.
func (f *fight) caughtIn(area []grid.Cell) []domain.ID {
	inArea := func(c grid.Cell) bool { return slices.Contains(area, c) }
	var caught []domain.ID
	for _, token := range f.Tokens {
		if token.Waiting || !slices.ContainsFunc(f.Board.Covered(token), inArea) {
			continue
		}
		if !f.person(token.Who).isGone() {
			caught = append(caught, token.Who)
		}
	}
	return caught
}
