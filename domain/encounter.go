package domain

import (
	"maps"
	"slices"

	"takuban/domain/grid"
)

// Side is whom a combatant fights for.
type Side string

// The sides.
const (
	Party Side = "party"
	Foes  Side = "foes"
)

// Phase is how far an encounter has come.
type Phase string

// The phases.
const (
	Prepared Phase = "prepared"
	Fighting Phase = "fighting"
	Over     Phase = "over"
)

// Encounter is a fight, from its preparation on. Positions and turn state live
// here, apart from the sheets.
type Encounter struct {
	ID     ID      `json:"id"`
	Name   string  `json:"name"`
	Phase  Phase   `json:"phase"`
	Round  int     `json:"round,omitempty"`
	Board  Board   `json:"board"`
	Tokens []Token `json:"tokens,omitempty"`
	Order  int     `json:"order"`
	// Options are the house rules that differ from the campaign's in this fight.
	Options map[string]string `json:"options,omitempty"`

	// State is the system's turn state, and nil unless the fight is on.
	State State `json:"-"`
}

// Board is an encounter's map. It is kept while the map is switched off.
type Board struct {
	Shown   bool        `json:"shown"`
	Width   int         `json:"width"`
	Height  int         `json:"height"`
	Blocked []grid.Cell `json:"blocked,omitempty"`
}

// Token is a character's place in an encounter.
type Token struct {
	Who  ID        `json:"who"`
	Side Side      `json:"side"`
	Cell grid.Cell `json:"cell"`
	// Facing is an index into the neighbours of Cell.
	Facing int `json:"facing,omitempty"`
	// Waiting marks a reinforcement that has not arrived.
	Waiting  bool     `json:"waiting,omitempty"`
	Audience Audience `json:"audience,omitempty"`
}

// Open reports whether c is on the board and not blocked.
func (b Board) Open(c grid.Cell) bool {
	return c.X >= 0 && c.Y >= 0 && c.X < b.Width && c.Y < b.Height && !slices.Contains(b.Blocked, c)
}

// Token is who's token, or nil.
func (e *Encounter) Token(who ID) *Token {
	return find(e.Tokens, func(t *Token) bool { return t.Who == who })
}

// TokenAt is the token on c, or nil.
func (e *Encounter) TokenAt(c grid.Cell) *Token {
	return find(e.Tokens, func(t *Token) bool { return t.Cell == c })
}

func find[T any](items []T, match func(*T) bool) *T {
	for i := range items {
		if match(&items[i]) {
			return &items[i]
		}
	}
	return nil
}

func (e *Encounter) clone() *Encounter {
	copied := *e
	copied.Board.Blocked = slices.Clone(e.Board.Blocked)
	copied.Tokens, copied.Options = slices.Clone(e.Tokens), maps.Clone(e.Options)
	if e.State != nil {
		copied.State = e.State.Clone()
	}
	return &copied
}
