package domain

import (
	"cmp"
	"slices"
)

// World is a campaign with all its records at one moment. Nothing in it may be
// changed: a Step works on copies.
type World struct {
	Campaign   *Campaign
	characters collection[*Character]
	encounters collection[*Encounter]
}

// Edits are the records that differ between two worlds. A nil record is one
// that was deleted, and a nil Campaign is unchanged.
type Edits struct {
	Campaign   *Campaign
	Characters map[ID]*Character
	Encounters map[ID]*Encounter
}

// With is w after the edits.
func (w *World) With(edits Edits) *World {
	return &World{
		Campaign:   cmp.Or(edits.Campaign, w.Campaign),
		characters: w.characters.with(edits.Characters),
		encounters: w.encounters.with(edits.Encounters),
	}
}

// Character is the character with that id, or nil.
func (w *World) Character(id ID) *Character { return w.characters.get(id) }

// Encounter is the encounter with that id, or nil.
func (w *World) Encounter(id ID) *Encounter { return w.encounters.get(id) }

// Characters lists those that keep accepts, oldest first. A nil keep takes all.
func (w *World) Characters(keep func(*Character) bool) []*Character {
	var list []*Character
	for _, c := range w.characters.list {
		if keep == nil || keep(c) {
			list = append(list, c)
		}
	}
	return list
}

// Players lists the players' characters in play, present or not.
func (w *World) Players() []*Character {
	return w.Characters(func(c *Character) bool { return c.Role == PlayerCharacter && c.InPlay() })
}

// Party lists the players' characters who are present.
func (w *World) Party() []ID {
	var ids []ID
	for _, c := range w.Players() {
		if c.Present {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// Encounters lists the encounters, oldest first.
func (w *World) Encounters() []*Encounter { return slices.Collect(slices.Values(w.encounters.list)) }

// Fight is the encounter that is being fought, or nil. There is at most one.
func (w *World) Fight() *Encounter {
	for _, e := range w.encounters.list {
		if e.Phase == Fighting {
			return e
		}
	}
	return nil
}
