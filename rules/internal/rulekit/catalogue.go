package rulekit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/text"
)

// Entry is what every catalogue's rows have. On a character's own copy, ID
// remembers the origin.
type Entry struct {
	ID   string    `json:"id"`
	Name text.Name `json:"name"`
	// Required is set on entries that a rule names.
	Required bool `json:"required,omitempty"`
}

// EntryID is the entry's id.
func (e Entry) EntryID() string { return e.ID }

// Needed reports whether a rule names the entry.
func (e Entry) Needed() bool { return e.Required }

// Option is the entry as something to pick.
func (e Entry) Option() domain.Option {
	return domain.Option{ID: e.ID, Label: e.Name.Msg(), Names: []string{e.Name.EN, e.Name.JA}}
}

// OptionsOf lists entries to pick from.
func OptionsOf[T interface{ Option() domain.Option }](entries []T) []domain.Option {
	options := make([]domain.Option, len(entries))
	for i, e := range entries {
		options[i] = e.Option()
	}
	return options
}

// Named finds the entry with that id, or exactly that name in either language.
func Named[T interface{ Option() domain.Option }](entries []T, name string) (entry T, ok bool) {
	for _, e := range entries {
		if o := e.Option(); o.ID == name || text.Match(name, o.Names...) == text.Exact {
			return e, true
		}
	}
	return entry, false
}

// Load gives a function that reads catalogue/*.toml into a T, once. It panics
// on a bad embedded file, which the tests would have met first.
func Load[T any](files fs.FS) func() T {
	return sync.OnceValue(func() (catalogues T) {
		names, _ := fs.Glob(files, "catalogue/*.toml") // the pattern is well formed
		for _, name := range names {
			meta, err := toml.DecodeFS(files, name, &catalogues)
			if err != nil || len(meta.Undecoded()) > 0 {
				panic(fmt.Sprint(name, err, meta.Undecoded()))
			}
		}
		return catalogues
	})
}

// Change applies a campaign's changes to the catalogue of that name, and leaves
// it as it is if they do not fit.
func Change[T domain.Entry](c *domain.Catalogue[T], name string, changes []domain.CatalogueChange) error {
	changed, err := c.Changed(name, changes)
	if err == nil {
		*c = changed
	}
	return err
}

// changedFields are the stored fields in which after differs from before.
func changedFields(before, after any) (map[string]json.RawMessage, error) {
	was, errBefore := fieldsOf(before)
	now, errAfter := fieldsOf(after)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return nil, err
	}
	for name, value := range was {
		if kept, ok := now[name]; !ok {
			now[name] = json.RawMessage("null")
		} else if bytes.Equal(kept, value) {
			delete(now, name)
		}
	}
	return now, nil
}

func fieldsOf(entry any) (fields map[string]json.RawMessage, err error) {
	data, err := json.Marshal(entry)
	if err == nil {
		err = json.Unmarshal(data, &fields)
	}
	return fields, err
}
