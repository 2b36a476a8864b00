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

	// Opening is how things stood when the fight first began.
	Opening *Opening `json:"opening,omitempty"`

	// State is the system's turn state, and nil unless the fight is on.
	State State `json:"-"`
}

// Token is a character's place in an encounter.
type Token struct {
	Who  ID        `json:"who"`
	Side Side      `json:"side"`
	Cell grid.Cell `json:"cell"`
	// Facing is an index into the neighbours of Cell.
	Facing int `json:"facing,omitempty"`
	// Waiting marks a reinforcement that has not arrived.
	Waiting bool `json:"waiting,omitempty"`
	// Audience is Everyone once the players know its name and numbers, and Secret
	// while they cannot see it at all. Until they know it they see its Alias.
	Audience Audience `json:"audience,omitempty"`
	Alias    string   `json:"alias,omitempty"`
	// Size is how many cells across it is, if more than one.
	Size int `json:"size,omitempty"`
}

// Token is who's token, or nil.
func (e *Encounter) Token(who ID) *Token {
	return find(e.Tokens, func(t *Token) bool { return t.Who == who })
}

// TokenAt is the token on c, or nil.
func (e *Encounter) TokenAt(c grid.Cell) *Token {
	return find(e.Tokens, func(t *Token) bool {
		return t.Cell == c || t.Size > 1 && slices.Contains(e.Board.Covered(*t), c)
	})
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
	copied.Board.Fog = slices.Clone(e.Board.Fog)
	copied.Tokens = slices.Clone(e.Tokens)
	copied.Options = maps.Clone(e.Options)
	if e.State != nil {
		copied.State = e.State.Clone()
	}
	return &copied
}
