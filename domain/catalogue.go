package domain

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"takuban/domain/text"
)

// UserPrefix starts the id of whatever a GM added, which keeps those ids apart
// from every built-in one, present or future.
const UserPrefix = "user:"

// CatalogueChange is a campaign's difference from one built-in entry, or an
// entry of its own.
type CatalogueChange struct {
	Catalogue string `json:"catalogue"`
	ID        string `json:"id"`
	// Fields replace the entry's fields of the same JSON names.
	Fields map[string]json.RawMessage `json:"fields,omitempty"`
	Hidden bool                       `json:"hidden,omitempty"`
}

// Amend merges a change into the campaign's one change to that entry. It is for
// a step's own copy of the campaign.
func (c *Campaign) Amend(change CatalogueChange) {
	old := find(c.Changes, func(old *CatalogueChange) bool {
		return old.Catalogue == change.Catalogue && old.ID == change.ID
	})
	if old == nil {
		c.Changes = append(c.Changes, change)
		return
	}
	if old.Fields != nil {
		maps.Copy(old.Fields, change.Fields)
		change.Fields = old.Fields
	}
	*old = change
}

// Entry is a row of a catalogue.
type Entry interface {
	EntryID() string
	// Needed reports whether a rule depends on the entry, which then can be
	// edited but not hidden.
	Needed() bool
}

// Catalogue is a list of entries. It is shared, and never changed in place.
type Catalogue[T Entry] []T

// Find is the entry with that id.
func (c Catalogue[T]) Find(id string) (entry T, ok bool) {
	if at := c.index(id); at >= 0 {
		return c[at], true
	}
	return entry, false
}

func (c Catalogue[T]) index(id string) int {
	return slices.IndexFunc(c, func(e T) bool { return e.EntryID() == id })
}

// Changed is the catalogue with those of the changes that name it.
func (c Catalogue[T]) Changed(name string, changes []CatalogueChange) (Catalogue[T], error) {
	for _, change := range changes {
		if change.Catalogue != name {
			continue
		}
		c = slices.Clone(c)
		if c.index(change.ID) < 0 && !strings.HasPrefix(change.ID, UserPrefix) {
			return nil, text.Fail("catalogue.no-entry", change.ID)
		}
		original, _ := c.Find(change.ID)
		entry, err := patched(original, change)
		if err != nil {
			return nil, text.Fail("catalogue.bad-field", change.ID, text.Cause(err))
		}
		at := c.index(change.ID)
		switch {
		case change.Hidden && original.Needed():
			return nil, text.Fail("catalogue.needed", change.ID)
		case change.Hidden:
			c = slices.DeleteFunc(c, func(e T) bool { return e.EntryID() == change.ID })
		case at < 0:
			c = append(c, entry)
		default:
			c[at] = entry
		}
	}
	return c, nil
}

// patched goes through JSON so that the result shares nothing with original.
// The fields are swapped before decoding, which would merge them instead.
func patched[T Entry](original T, change CatalogueChange) (entry T, err error) {
	fields := map[string]json.RawMessage{}
	for _, layer := range []any{original, change.Fields, map[string]string{"id": change.ID}} {
		var replacements map[string]json.RawMessage
		if err := convert(layer, &replacements); err != nil {
			return entry, err
		}
		for name := range replacements {
			maps.DeleteFunc(fields, func(old string, _ json.RawMessage) bool { return strings.EqualFold(old, name) })
		}
		maps.Copy(fields, replacements)
	}
	err = convert(fields, &entry)
	return entry, err
}

func convert(from, to any) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, to)
}
