package classic

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// whereabouts says where new foes are met: so many feet from the party, or else in a room.
type whereabouts struct {
	feet int
	room domain.ID
}

const (
	// usualSquaresApart is the gap between the sides where no distance was rolled, and
	// mostSquaresApart the widest that a new board is made for.
	usualSquaresApart = 4
	mostSquaresApart  = 40
	// boardMargin is the room behind each side.
	boardMargin = 3
)

// lineUp puts the party two abreast in its marching order, with the foes in ranks before it.
func (g *game) lineUp(e *domain.Encounter, feet int) {
	const partyAbreast, foesAbreast = 2, 4
	var party, foes []*domain.Token
	for _, p := range g.book.marchingOrder(g.World()) {
		if token := e.Token(p.ID); token != nil && token.Side == domain.Party {
			party = append(party, token)
		}
	}
	for i := range e.Tokens {
		if e.Tokens[i].Side == domain.Foes {
			foes = append(foes, &e.Tokens[i])
		}
	}
	gap := usualSquaresApart
	if feet > 0 {
		gap = rulekit.Clamp(feet/feetPerSquare, 1, mostSquaresApart)
	}

	front := boardMargin + rulekit.DivUp(len(party), partyAbreast)
	middle := e.Board.Height / 2
	for i, token := range party {
		token.Cell = grid.Cell{X: front - i/partyAbreast, Y: middle - 1 + i%partyAbreast}
	}
	size := 1
	for _, token := range foes {
		size = max(size, token.Size)
	}
	for i, token := range foes {
		// The ranks fill from the middle outwards.
		place := []int{-1, 0, -2, 1}[i%foesAbreast]
		token.Cell = grid.Cell{X: front + gap + i/foesAbreast*size, Y: middle + place*size}
		e.Board.Width = max(e.Board.Width, token.Cell.X+size+boardMargin)
	}
}

// placeOnMap moves the foes that a fight has added to an explored map to where they are met.
// They keep to cells that the players can see and walk to, and stay where they are if the place
// is none of those.
func placeOnMap(fight, explored *domain.Encounter, where whereabouts) {
	var party, foes []*domain.Token
	for i := range fight.Tokens {
		token := &fight.Tokens[i]
		if token.Side == domain.Party && !token.Waiting {
			party = append(party, token)
		} else if token.Side == domain.Foes && explored.Token(token.Who) == nil {
			foes = append(foes, token)
		}
	}
	if len(party) == 0 {
		return
	}
	board := fight.Board
	fromParty := stepsInSight(board, party[0].Cell)
	for _, token := range party[1:] {
		for cell, steps := range stepsInSight(board, token.Cell) {
			if known, isReached := fromParty[cell]; !isReached || steps < known {
				fromParty[cell] = steps
			}
		}
	}
	centre, isKnown := where.cellOn(board, fromParty)
	if !isKnown {
		return
	}

	cells := nearestFirst(stepsInSight(board, centre))
	if where.feet > 0 {
		// The rolled distance is that of the nearest, if there is room for the rest behind it.
		isNearer := func(c grid.Cell) bool { return fromParty[c] < fromParty[centre] }
		cells = slices.Concat(rulekit.Without(cells, isNearer), rulekit.Filter(cells, isNearer))
	}
	for _, foe := range foes {
		if at := slices.IndexFunc(cells, func(c grid.Cell) bool { return fight.Fits(*foe, c) }); at >= 0 {
			foe.Cell = cells[at]
			foe.Facing = grid.Toward(board.Shape(), foe.Cell, party[0].Cell)
		}
	}
}

// cellOn returns the room's pin, or the cell whose walk from the party is nearest to the distance.
func (where whereabouts) cellOn(board domain.Board, fromParty map[grid.Cell]int) (grid.Cell, bool) {
	if where.feet > 0 {
		cells := rulekit.Filter(nearestFirst(fromParty), func(c grid.Cell) bool {
			return fromParty[c] <= where.feet/feetPerSquare
		})
		return cells[len(cells)-1], true
	}
	for _, pin := range board.Pins {
		if _, isReached := fromParty[pin.Cell]; isReached && pin.Scene != "" && pin.Scene == where.room {
			return pin.Cell, true
		}
	}
	return grid.Cell{}, false
}

// stepsInSight returns the length of the walk to each open cell that is clear of fog.
func stepsInSight(board domain.Board, start grid.Cell) map[grid.Cell]int {
	closed := map[grid.Cell]bool{}
	for _, cell := range slices.Concat(board.Blocked, board.Fog) {
		closed[cell] = true
	}
	isOpen := func(c grid.Cell) bool { return board.Holds(c) && !closed[c] }
	return grid.Reach(board.Shape(), start, mostSquaresApart, isOpen)
}

func nearestFirst(steps map[grid.Cell]int) []grid.Cell {
	return slices.SortedFunc(maps.Keys(steps), func(a, b grid.Cell) int {
		return cmp.Or(steps[a]-steps[b], a.X-b.X, a.Y-b.Y)
	})
}
