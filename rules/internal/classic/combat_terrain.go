package classic

import "takuban/domain/grid"

// terrain is the board as one mover finds it.
type terrain struct {
	width, height int
	// squares go row by row.
	squares []square
}

// square is what a mover would meet in one cell.
type square struct {
	wall bool
	// foe is set under an enemy who can act, and so blocks the way.
	foe bool
	// occupied is set under any other token. Friends and the fallen can be passed,
	// but not stood on.
	occupied bool
	// threatened is set where moving on draws an opportunity attack.
	threatened bool
}

// or returns what is in either of two squares.
func (s square) or(other square) square {
	return square{
		wall:       s.wall || other.wall,
		foe:        s.foe || other.foe,
		occupied:   s.occupied || other.occupied,
		threatened: s.threatened || other.threatened,
	}
}

func newTerrain(width, height int) terrain {
	return terrain{width: width, height: height, squares: make([]square, width*height)}
}

func (t terrain) holds(c grid.Cell) bool {
	return c.X >= 0 && c.Y >= 0 && c.X < t.width && c.Y < t.height
}

func (t terrain) index(c grid.Cell) int { return c.Y*t.width + c.X }

// at returns a cell's square. Everything off the board is a wall.
func (t terrain) at(c grid.Cell) square {
	if !t.holds(c) {
		return square{wall: true}
	}
	return t.squares[t.index(c)]
}

// mark adds something to those of the cells that are on the board.
func (t terrain) mark(cells []grid.Cell, with square) {
	for _, c := range cells {
		if t.holds(c) {
			t.squares[t.index(c)] = t.at(c).or(with)
		}
	}
}

func (f *fight) terrainFor(p person) terrain {
	t := newTerrain(f.Board.Width, f.Board.Height)
	t.mark(f.Board.Blocked, square{wall: true})
	for _, token := range f.Tokens {
		if token.Who == p.ID {
			continue
		}
		blocks := !token.Waiting && f.areEnemies(p.ID, token.Who) && f.person(token.Who).canAct()
		t.mark(f.Board.Covered(token), square{occupied: true, foe: blocks})
	}
	for _, foe := range f.threatsTo(p) {
		t.mark(f.zoneOfControl(foe), square{threatened: true})
	}
	return t.forSize(f.Token(p.ID).Size)
}

// forSize gives each square whatever a token of that size would meet if it stood there.
func (t terrain) forSize(size int) terrain {
	if size < 2 {
		return t
	}
	sized := newTerrain(t.width, t.height)
	for i := range sized.squares {
		corner := grid.Cell{X: i % t.width, Y: i / t.width}
		for _, covered := range grid.Footprint(squares, corner, size) {
			sized.squares[i] = sized.squares[i].or(t.at(covered))
		}
	}
	return sized
}

// canStep reports whether a mover can go to a neighbouring cell. A diagonal step
// cannot slip between two walls.
func (t terrain) canStep(from, to grid.Cell) bool {
	if next := t.at(to); next.wall || next.foe {
		return false
	}
	betweenWalls := t.at(grid.Cell{X: from.X, Y: to.Y}).wall && t.at(grid.Cell{X: to.X, Y: from.Y}).wall
	return !betweenWalls
}
