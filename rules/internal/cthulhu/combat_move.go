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
	f := g.fight()
	return f.style.move(g, f, g.Person(who), to)
}

// movedTo returns a token as it would be on another cell.
func movedTo(token domain.Token, cell grid.Cell) domain.Token {
	token.Cell = cell
	return token
}

// cellAhead returns the cell so many squares away in a direction.
func cellAhead(from, direction grid.Cell, squares int) grid.Cell {
	return grid.Cell{X: from.X + squares*direction.X, Y: from.Y + squares*direction.Y}
}

// directionTo returns the step, of at most 1 along each axis, that leads towards a cell.
func directionTo(from, to grid.Cell) grid.Cell {
	return grid.Cell{X: cmp.Compare(to.X, from.X), Y: cmp.Compare(to.Y, from.Y)}
}

func squaresBetween(a, b grid.Cell) int { return grid.Squares{}.Distance(a, b) }

// neighboursOf lists the neighbours of some cells, with repeats.
func neighboursOf(cells []grid.Cell) []grid.Cell {
	var neighbours []grid.Cell
	for _, cell := range cells {
		neighbours = append(neighbours, grid.Squares{}.Neighbours(cell)...)
	}
	return neighbours
}

// blocksWayOf returns a function that reports whether another token blocks a
// token's way. Allies and the fallen do not.
func (f fight) blocksWayOf(own domain.Token) func(domain.Token) bool {
	return func(other domain.Token) bool {
		return !other.Waiting && other.Side != own.Side && !f.peek(other.Who).isOut()
	}
}

// stopsWithin gives the metres to each cell within a limit on which p could stop.
func (f fight) stopsWithin(p person, limit int) map[grid.Cell]int {
	own := *f.Token(p.ID)
	isPassable := rulekit.Passable(f.Encounter, own, f.blocksWayOf(own))
	isVacant := rulekit.Passable(f.Encounter, own, func(domain.Token) bool { return true })
	stops := grid.Reach(grid.Squares{}, own.Cell, limit, isPassable)
	maps.DeleteFunc(stops, func(cell grid.Cell, metres int) bool { return metres == 0 || !isVacant(cell) })
	return stops
}

// walkingDistance returns the metres that p must walk to a cell. If p cannot get
// there within the limit, it returns the distance in a straight line.
func (f fight) walkingDistance(p person, to grid.Cell, limit int) (metres int, reachable bool) {
	own := *f.Token(p.ID)
	straight := squaresBetween(own.Cell, to)
	if straight > limit || !f.Fits(own, to) {
		return straight, false
	}
	// Most moves are over open ground, and need no search.
	if f.hasDirectWay(own, to) {
		return straight, true
	}
	if detour, found := f.stopsWithin(p, limit)[to]; found {
		return detour, true
	}
	return straight, false
}

// hasDirectWay reports whether nothing lies on the direct way back from a cell to a token.
func (f fight) hasDirectWay(own domain.Token, to grid.Cell) bool {
	isPassable := rulekit.Passable(f.Encounter, own, f.blocksWayOf(own))
	at := to
	for isPassable(at) {
		at = cellAhead(at, directionTo(at, own.Cell), 1)
		if at == own.Cell {
			return true
		}
	}
	return false
}

// placeNear puts a token as near to a cell as it fits.
func (f fight) placeNear(token *domain.Token, wanted grid.Cell) {
	fits := func(cell grid.Cell) bool { return f.Fits(*token, cell) }
	if cell, ok := grid.Nearest(wanted, f.Board.Width, f.Board.Height, fits); ok {
		token.Cell = cell
	}
}

// pullToHolder brings a victim into its holder's square, or alongside if either is large.
func (f fight) pullToHolder(victim *domain.Token, holder domain.Token) {
	switch {
	case victim.Size < 2 && holder.Size < 2:
		victim.Cell = holder.Cell
	case f.Board.Apart(*victim, holder) != 1:
		f.placeNear(victim, holder.Cell)
	}
}

// separateTokens gives a square each to those who share one with no hold between
// them, however the hold came to end.
func (g *game) separateTokens() {
	e := g.Before.Fight()
	if e == nil {
		return
	}
	// The encounter is copied only if two tokens do share a square.
	if changed, ok := g.Edits().Encounters[e.ID]; ok {
		e = changed
	}
	if e == nil {
		return // the step has deleted it
	}
	for i := range e.Tokens {
		token := e.Tokens[i]
		if e.TokenAt(token.Cell).Who == token.Who {
			continue
		}
		e = g.Encounter(e.ID)
		f := g.fightIn(e)
		opponent, isGrappling := f.grappleOpponent(g.Person(token.Who))
		if !isGrappling || f.Token(opponent.ID).Cell != token.Cell {
			f.placeNear(&e.Tokens[i], token.Cell)
		}
	}
}
