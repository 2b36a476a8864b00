package domain

import (
	"encoding/json"
	"math"
	"slices"

	"takuban/domain/grid"
)

// Board is an encounter's map. It is kept while the map is switched off.
type Board struct {
	Shown   bool        `json:"shown"`
	Hexes   bool        `json:"hexes,omitempty"`
	Width   int         `json:"width"`
	Height  int         `json:"height"`
	Blocked []grid.Cell `json:"blocked,omitempty"`
	// Fog is the cells that the players cannot see.
	Fog      []grid.Cell `json:"fog,omitempty"`
	Backdrop Backdrop    `json:"backdrop,omitzero"`
}

// Backdrop is a picture under a board. Its measures are in cells.
type Backdrop struct {
	// Image is the hash of a stored image.
	Image string `json:"image,omitempty"`
	// Across is the picture's width, and Left and Top where its corner lies.
	Across float64 `json:"across,omitempty"`
	Left   float64 `json:"left,omitempty"`
	Top    float64 `json:"top,omitempty"`
}

// Shape is how the board is tiled.
func (b Board) Shape() grid.Shape {
	if b.Hexes {
		return grid.Hexes{}
	}
	return grid.Squares{}
}

// Holds reports whether c is on the board.
func (b Board) Holds(c grid.Cell) bool {
	return c.X >= 0 && c.Y >= 0 && c.X < b.Width && c.Y < b.Height
}

// Open reports whether c is on the board and not blocked.
func (b Board) Open(c grid.Cell) bool { return b.Holds(c) && !slices.Contains(b.Blocked, c) }

// Covered is the cells that a token stands on.
func (b Board) Covered(t Token) []grid.Cell { return grid.Footprint(b.Shape(), t.Cell, t.Size) }

// Nearest is the cell of each token that is closest to the other.
func (b Board) Nearest(from, to Token) (grid.Cell, grid.Cell) {
	ours, theirs := from.Cell, to.Cell
	if from.Size < 2 && to.Size < 2 {
		return ours, theirs
	}
	least := math.MaxInt
	for _, a := range b.Covered(from) {
		for _, c := range b.Covered(to) {
			if steps := b.Shape().Distance(a, c); steps < least {
				ours = a
				theirs = c
				least = steps
			}
		}
	}
	return ours, theirs
}

// Apart is the fewest steps between two tokens, edge to edge.
func (b Board) Apart(from, to Token) int { return b.Shape().Distance(b.Nearest(from, to)) }

// Fits reports whether a token could stand on c: all that it would cover is
// open, and clear of other tokens.
func (e *Encounter) Fits(t Token, c grid.Cell) bool {
	t.Cell = c
	return !slices.ContainsFunc(e.Board.Covered(t), func(cell grid.Cell) bool { return !e.Board.Open(cell) }) &&
		!slices.ContainsFunc(e.Tokens, func(other Token) bool {
			return other.Who != t.Who && e.Board.Apart(t, other) == 0
		})
}

// Opening is what a reset puts back. It is never changed in place.
type Opening struct {
	Tokens []Token     `json:"tokens"`
	Fog    []grid.Cell `json:"fog,omitempty"`
	// Foes are the characters that were made for the encounter alone.
	Foes []KeptFoe `json:"foes,omitempty"`
}

// KeptFoe is a character with its sheet as it was stored, in format Version.
type KeptFoe struct {
	Character Character       `json:"character"`
	Version   int             `json:"version"`
	Sheet     json.RawMessage `json:"sheet"`
}
