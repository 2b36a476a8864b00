package cthulhu

import (
	"cmp"
	"maps"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// Move spends a combatant's movement.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	f := g.combat()
	return f.style.move(g, f, g.person(who), to)
}

// placed is a token as it would be on another cell.
func placed(t domain.Token, c grid.Cell) domain.Token {
	t.Cell = c
	return t
}

// around lists the neighbours of some cells, with repeats.
func around(cells []grid.Cell) (list []grid.Cell) {
	for _, c := range cells {
		list = append(list, grid.Squares{}.Neighbours(c)...)
	}
	return list
}

// barring tells the tokens that own cannot pass: allies can be, and the fallen.
func (f combat) barring(own domain.Token) func(domain.Token) bool {
	return func(other domain.Token) bool {
		return !other.Waiting && other.Side != own.Side && !f.glance(other.Who).out()
	}
}

// routes gives the metres to each cell within budget on which p could stop.
func (f combat) routes(p person, budget int) map[grid.Cell]int {
	own := *f.Token(p.ID)
	steps := grid.Reach(grid.Squares{}, own.Cell, budget, rulekit.Passable(f.Encounter, own, f.barring(own)))
	vacant := rulekit.Passable(f.Encounter, own, func(domain.Token) bool { return true })
	maps.DeleteFunc(steps, func(c grid.Cell, metres int) bool { return metres == 0 || !vacant(c) })
	return steps
}

// walk gives the metres to one cell, as the crow flies if routes lacks it.
func (f combat) walk(p person, to grid.Cell, budget int) (metres int, reachable bool) {
	own := *f.Token(p.ID)
	metres = grid.Squares{}.Distance(own.Cell, to)
	if metres > budget || !f.Fits(own, to) {
		return metres, false
	}
	// Most moves are over open ground, and need no search.
	passable := rulekit.Passable(f.Encounter, own, f.barring(own))
	for at := to; passable(at); {
		at = onward(at, grid.Cell{X: cmp.Compare(own.Cell.X, at.X), Y: cmp.Compare(own.Cell.Y, at.Y)}, 1)
		if at == own.Cell {
			return metres, true
		}
	}
	if round, found := f.routes(p, budget)[to]; found {
		return round, true
	}
	return metres, false
}

// settle puts a token as near to a cell as it fits.
func (f combat) settle(t *domain.Token, want grid.Cell) {
	if cell, ok := grid.Nearest(want, f.Board.Width, f.Board.Height, func(c grid.Cell) bool {
		return f.Fits(*t, c)
	}); ok {
		t.Cell = cell
	}
}

// pull brings a victim into its holder's square, or alongside if either is large.
func (f combat) pull(victim *domain.Token, holder domain.Token) {
	switch {
	case victim.Size < 2 && holder.Size < 2:
		victim.Cell = holder.Cell
	case f.Board.Apart(*victim, holder) != 1:
		f.settle(victim, holder.Cell)
	}
}
