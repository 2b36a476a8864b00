package rulekit

import (
	"encoding/json"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Catalogued is an entry that can be listed and picked.
type Catalogued interface {
	domain.Entry
	Option() domain.Option
}

// Editable is a catalogue with the way in which its entries are edited.
type Editable[T Catalogued] struct {
	Name        string
	Title, Note text.Msg
	Entries     domain.Catalogue[T]
	// Blanks are an entry's editable parts. They must not change a map or a
	// slice of it in place, and each must accept its own Value.
	Blanks func(*T) Blanks
	// New completes a fresh entry. It is nil if none can be added.
	New func(Entry) T
	// Rolls is set on a random table.
	Rolls Rolls[T]
	// Secret keeps changes to it off the players' handout.
	Secret bool
}

// Rolled is e as a random table.
func (e Editable[T]) Rolled(rolls Rolls[T]) Editable[T] {
	e.Rolls = rolls
	return e
}

// Withheld is e as a list of the GM's creatures.
func (e Editable[T]) Withheld() Editable[T] {
	e.Secret = true
	return e
}

// Editor is an Editable of any kind of entry.
type Editor interface{ Listing() domain.Listing }

// Listings describes a system's catalogues.
func Listings(editors ...Editor) []domain.Listing {
	listings := make([]domain.Listing, len(editors))
	for i, e := range editors {
		listings[i] = e.Listing()
	}
	return listings
}

// Listing describes the catalogue for the desk and the Rules screen.
func (e Editable[T]) Listing() domain.Listing {
	l := domain.Listing{
		Name:   e.Name,
		Title:  e.Title,
		Note:   e.Note,
		Closed: e.New == nil,
		Random: e.Rolls != nil,
		Secret: e.Secret,
		Fields: e.fields,
		Fill:   e.fill,
	}
	for _, entry := range e.Entries {
		o := entry.Option()
		l.Entries = append(l.Entries, domain.Listed{ID: o.ID, Name: o.Label, Names: o.Names, Needed: entry.Needed()})
	}
	if l.Random {
		e.Rolls(e.Entries, &l)
	}
	return l
}

// draft is the entry with that id as it is stored, and a copy to be filled in.
// For an id that no entry has, they are the zero T and a fresh one.
func (e Editable[T]) draft(id string) (stored, draft T) {
	stored, found := e.Entries.Find(id)
	if !found && e.New != nil {
		return stored, e.New(Entry{ID: id})
	}
	return stored, stored
}

func (e Editable[T]) fields(id string) []domain.Field {
	_, entry := e.draft(id)
	return e.Blanks(&entry).Fields(domain.Command{})
}

func (e Editable[T]) fill(id string, typed map[string]string) (map[string]json.RawMessage, error) {
	before, after := e.draft(id)
	blanks := e.Blanks(&after)
	for _, key := range slices.Sorted(maps.Keys(typed)) {
		if Find(blanks, func(b *Blank) bool { return b.Key == key }) == nil {
			var known []text.Msg
			for _, b := range blanks {
				known = append(known, text.Of(b.Key))
			}
			return nil, text.Fail("house.no-field", key, text.List(known...))
		}
	}
	if len(typed) > 0 {
		if _, err := blanks.Fill(domain.Command{Inputs: typed}); err != nil {
			return nil, err
		}
	}
	return changedFields(before, after)
}
