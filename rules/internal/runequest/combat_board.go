package runequest

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// hexes is the board's shape. A hex is 1 m across.
var hexes grid.Hexes

// bearing counts sixths of a turn clockwise from where someone faces.
type bearing int

const (
	ahead bearing = iota
	frontRight
	rearRight
	behind
	rearLeft
	frontLeft
)

const hexSides = 6

// token returns the room that p takes up.
func (f fight) token(p person) domain.Token { return f.withMount(p, *f.Token(p.ID)) }

// withMount returns p's token, as large as its mount's if it rides.
func (f fight) withMount(p person, token domain.Token) domain.Token {
	if mount, ok := f.mountOf(p); ok {
		token.Size = f.Token(mount.ID).Size
	}
	return token
}

func (f fight) cell(p person) grid.Cell { return f.Token(p.ID).Cell }

// place puts p on a cell, with its mount or its rider.
func (f fight) place(p person, to grid.Cell) {
	f.Token(p.ID).Cell = to
	if partner, ok := f.partnerOf(p); ok {
		f.Token(partner.ID).Cell = to
	}
}

// tokenOn returns p's token as it would stand on a cell.
func (f fight) tokenOn(p person, c grid.Cell) domain.Token {
	token := f.token(p)
	token.Cell = c
	return token
}

func (f fight) fits(p person, c grid.Cell) bool { return f.groundFor(p).Fits(f.token(p), c) }

// distance returns the metres between two people, edge to edge. With no map it is unknown.
func (f fight) distance(a, b person) (metres int, known bool) {
	one := f.Token(a.ID)
	other := f.Token(b.ID)
	if !f.Board.Shown || one == nil || other == nil {
		return 0, false
	}
	return f.Board.Apart(f.withMount(a, *one), f.withMount(b, *other)), true
}

// areAdjacent reports whether the map shows two people side by side.
func (f fight) areAdjacent(a, b person) bool {
	metres, _ := f.distance(a, b)
	return metres == 1
}

// areNear reports whether two people can touch, which with no map they always can.
func (f fight) areNear(a, b person) bool {
	metres, _ := f.distance(a, b)
	return metres <= 1
}

// heading returns the facing that points from the middle of one token to another's.
func (f fight) heading(from, to domain.Token) int {
	fromX, fromY := f.middle(from)
	toX, toY := f.middle(to)
	turns := math.Atan2(toY-fromY, toX-fromX) / (2 * math.Pi)
	return (int(math.Round(turns*hexSides)) + hexSides) % hexSides
}

func (f fight) middle(token domain.Token) (x, y float64) {
	if token.Size < 2 {
		return hexes.Centre(token.Cell)
	}
	cells := f.Board.Covered(token)
	for _, c := range cells {
		cellX, cellY := hexes.Centre(c)
		x += cellX / float64(len(cells))
		y += cellY / float64(len(cells))
	}
	return x, y
}

// bearing returns where a token lies for p.
func (f fight) bearing(p person, to domain.Token) bearing {
	own := f.token(p)
	return bearing((f.heading(own, to) - own.Facing + hexSides) % hexSides)
}

// reaches reports whether a token is beside p and to the front: for a human, in one of
// three hexes.
func (f fight) reaches(p person, token domain.Token) bool {
	if f.Board.Apart(f.token(p), token) != 1 {
		return false
	}
	side := f.bearing(p, token)
	return side == ahead || side == frontLeft || side == frontRight
}

// outflanks reports whether p stands beside the target but outside its reach.
func (f fight) outflanks(p, target person) bool {
	return f.areAdjacent(p, target) && !f.reaches(target, f.token(p))
}

func (f fight) face(p, other person) {
	if metres, _ := f.distance(p, other); metres > 0 {
		f.Token(p.ID).Facing = f.heading(f.token(p), f.token(other))
	}
}

// blocks reports whether a token is in the way. The fallen and spirits are not.
func (f fight) blocks(token domain.Token) bool {
	if token.Waiting {
		return false
	}
	p := f.peek(token.Who)
	return !p.isOut() && !p.isSpirit()
}

func (f fight) isVacant(c grid.Cell) bool {
	token := f.TokenAt(c)
	return f.Board.Open(c) && (token == nil || !f.blocks(*token))
}

func (f fight) isBeside(p person, c grid.Cell) bool {
	return f.Board.Apart(f.token(p), domain.Token{Cell: c}) == 1
}

// cellsAround lists the cells beside p.
func (f fight) cellsAround(p person) []grid.Cell {
	own := f.token(p)
	if own.Size < 2 {
		return hexes.Neighbours(own.Cell)
	}
	var cells []grid.Cell
	for _, occupied := range f.Board.Covered(own) {
		for _, c := range hexes.Neighbours(occupied) {
			if f.isBeside(p, c) && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// crowdingPenalty is for each thing that cramps a fighter, with zones of control on.
const crowdingPenalty = -20

// weaponCrowding returns what close quarters take off an attack or a parry. A weapon of
// SRM 1 is cramped by each adjacent ally, and one of SRM 2 needs a free hex beside both fighters.
func (f fight) weaponCrowding(p, foe person, w *ownWeapon) domain.Term {
	if !f.rules.zonesOfControl || !f.areAdjacent(p, foe) || w.isMissile() {
		return domain.Term{}
	}
	isRoomToSwing := func(c grid.Cell) bool { return f.isBeside(p, c) && f.isVacant(c) }
	switch {
	case w.SRM == 1:
		return term(crowdingPenalty*f.countAdjacentAllies(p), ruleCrowding, "crowded")
	case w.SRM == 2 && !slices.ContainsFunc(f.cellsAround(foe), isRoomToSwing):
		return term(crowdingPenalty, ruleCrowding, "crowded")
	}
	return domain.Term{}
}

func (f fight) countAdjacentAllies(p person) int {
	own := f.token(p)
	count := 0
	for _, token := range f.Tokens {
		isAlly := token.Who != p.ID && token.Side == own.Side
		if !isAlly || f.Board.Apart(own, token) > 1 || !f.blocks(token) {
			continue
		}
		// A rider is counted as its mount, and p's own mount is not in the way.
		if ally := f.peek(token.Who); !f.isMounted(ally) && !p.rides(ally) {
			count++
		}
	}
	return count
}

// dodgeCrowding returns what a dodge loses for each free adjacent hex short of three.
func (f fight) dodgeCrowding(p person) domain.Term {
	if !f.rules.zonesOfControl || !f.Board.Shown {
		return domain.Term{}
	}
	free := rulekit.Filter(f.cellsAround(p), f.isVacant)
	return term(crowdingPenalty*max(3-len(free), 0), ruleCrowding, "crowded")
}
