package classic

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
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

// cubeCells lists the squares of a square whose side is twice so many feet. As that is an
// even number of squares, it reaches one further right and down from the centre.
func cubeCells(centre grid.Cell, feet int) []grid.Cell {
	half := max(feet/feetPerSquare, 1)
	var cells []grid.Cell
	for x := 1 - half; x <= half; x++ {
		for y := 1 - half; y <= half; y++ {
			cells = append(cells, grid.Cell{X: centre.X + x, Y: centre.Y + y})
		}
	}
	return cells
}

// coneCells lists the squares of a cone that widens from the caster towards a cell.
func coneCells(caster, towards grid.Cell, length, width int) []grid.Cell {
	distance := math.Hypot(float64(towards.X-caster.X), float64(towards.Y-caster.Y))
	if distance == 0 || length == 0 {
		return nil
	}
	dx := float64(towards.X-caster.X) / distance
	dy := float64(towards.Y-caster.Y) / distance
	spread := float64(width) / float64(2*length)
	return slices.DeleteFunc(burstCells(caster, length), func(c grid.Cell) bool {
		x, y := float64(c.X-caster.X), float64(c.Y-caster.Y)
		along := x*dx + y*dy
		aside := math.Abs(y*dx - x*dy)
		return along <= 0 || aside > max(along*spread, 0.5)
	})
}

// wallCells lists the squares of a line through a centre, across the caster's view of it.
func wallCells(caster, centre grid.Cell, feet int) []grid.Cell {
	dx, dy := centre.X-caster.X, centre.Y-caster.Y
	step := grid.Cell{X: 1}
	if dx*dx >= dy*dy {
		step = grid.Cell{Y: 1}
	}
	length := feet / feetPerSquare
	var cells []grid.Cell
	for i := range length {
		offset := i - length/2
		cells = append(cells, grid.Cell{X: centre.X + offset*step.X, Y: centre.Y + offset*step.Y})
	}
	return cells
}

// rayCells lists the squares of a line that begins beside the caster, and runs towards a cell.
func rayCells(caster, towards grid.Cell, feet int) []grid.Cell {
	beyond := grid.Cell{X: 2*caster.X - towards.X, Y: 2*caster.Y - towards.Y}
	return boltCells(beyond, caster, feet+feetPerSquare)[1:]
}

// spellArea lists the squares that p's spell covers if it is aimed at a cell. A spell with no
// range starts from its caster. The area ends at walls, as seen from where it starts.
func (f *fight) spellArea(p person, s spell, aimedAt grid.Cell) []grid.Cell {
	from, _ := f.Board.Nearest(*f.Token(p.ID), domain.Token{Cell: aimedAt})
	origin := aimedAt
	if s.Range == 0 || s.shape() == shapeCone {
		origin = from
	}
	var cells []grid.Cell
	switch shape := s.shape(); {
	case shape == shapeCone:
		cells = coneCells(from, aimedAt, s.Size, s.Width)
	case shape == shapeLine && s.Range == 0:
		cells = rayCells(from, aimedAt, s.Size)
	case shape == shapeLine:
		cells = boltCells(from, aimedAt, s.Size)
	case shape == shapeWall:
		cells = wallCells(from, origin, s.Size)
	case shape == shapeCube:
		cells = cubeCells(origin, s.Size)
	default:
		cells = burstCells(origin, s.Size)
	}
	return f.inSightOf(origin, cells)
}

// inSightOf leaves out the cells that are walls, or are behind one.
func (f *fight) inSightOf(origin grid.Cell, cells []grid.Cell) []grid.Cell {
	if len(f.Board.Blocked) == 0 {
		return cells
	}
	return slices.DeleteFunc(cells, func(c grid.Cell) bool {
		return slices.Contains(f.Board.Blocked, c) || !rulekit.IsLineClear(&f.Board, origin, c)
	})
}

// cannotAimAtCell says that a cell is out of a spell's range, or is in or behind a wall. Otherwise
// it is nil, as it always is for a spell with no range, whose cell only gives a direction.
func (f *fight) cannotAimAtCell(p person, s spell, cell grid.Cell) *domain.Refusal {
	if s.Range == 0 {
		return nil
	}
	aimedAt := domain.Token{Cell: cell}
	if refusal := f.outOfSpellRange(p, s, aimedAt); refusal != nil {
		return refusal
	}
	from, _ := f.Board.Nearest(*f.Token(p.ID), aimedAt)
	if len(f.inSightOf(from, []grid.Cell{cell})) == 0 {
		return refuse(ruleAreaSpell, "refusal.behind-wall", p.Title())
	}
	return nil
}

// caughtBy lists those whom p's spell would affect if it were aimed at a cell. One that
// starts from its caster never harms the caster.
func (f *fight) caughtBy(p person, s spell, cell grid.Cell) []domain.ID {
	caught := f.caughtIn(f.spellArea(p, s, cell))
	switch aim := s.aim(); {
	case aim == aimFriend:
		return rulekit.Without(caught, func(id domain.ID) bool { return f.areEnemies(p.ID, id) })
	case aim == aimFoe && (s.Range == 0 || s.Kind == spellBreath):
		return rulekit.Without(caught, func(id domain.ID) bool { return id == p.ID })
	default:
		return caught
	}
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
