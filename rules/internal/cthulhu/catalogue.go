package cthulhu

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// entry is what every catalogue's rows have. On a character's own copy, ID
// remembers the origin.
type entry struct {
	ID   string    `json:"id"`
	Name text.Name `json:"name"`
	// Required is set on entries that a rule names.
	Required bool `json:"required,omitempty"`
}

func (e entry) EntryID() string { return e.ID }
func (e entry) Needed() bool    { return e.Required }

func (e entry) option() domain.Option {
	return domain.Option{ID: e.ID, Label: e.Name.Msg(), Names: []string{e.Name.EN, e.Name.JA}}
}

func optionsOf[T interface{ option() domain.Option }](entries []T) []domain.Option {
	options := make([]domain.Option, len(entries))
	for i, e := range entries {
		options[i] = e.option()
	}
	return options
}

type armour struct {
	entry
	Points int `json:"points"`
}

type occupation struct {
	entry
	Skills []string `json:"skills"`
	Picks  int      `json:"picks"`
	From   []string `json:"from,omitempty"`
}

// tableRow is a result of a random table. Its id is its roll.
type tableRow struct {
	entry
	Modifiers map[string]int `json:"modifiers,omitempty"`
	// A Drawback is a trait that is paid for with hobby points.
	Drawback bool `json:"drawback,omitempty"`
}

// Needed is always true, since every roll must give something.
func (tableRow) Needed() bool { return true }

type template struct {
	entry
	Stats    map[string]dice.Expr `json:"stats,omitempty"`
	Skills   map[string]int       `json:"skills,omitempty"`
	Weapons  []string             `json:"weapons,omitempty"`
	Beast    bool                 `json:"beast,omitempty"`
	Mindless bool                 `json:"mindless,omitempty"`
	Move     int                  `json:"move,omitempty"`
	Hide     int                  `json:"hide,omitempty"`
	Horror   string               `json:"horror,omitempty"`
}

// The names that a campaign's changes give the catalogues.
const (
	catalogueTemporary  = "temporary"
	catalogueIndefinite = "indefinite"
	catalogueTraits     = "traits"
	catalogueWeapons    = "weapons"
	catalogueArmour     = "armour"
)

type catalogues struct {
	Skills                        domain.Catalogue[skillEntry]
	Weapons                       domain.Catalogue[weapon]
	Armour                        domain.Catalogue[armour]
	Occupations                   domain.Catalogue[occupation]
	Templates                     domain.Catalogue[template]
	Temporary, Indefinite, Traits domain.Catalogue[tableRow]
	Income                        map[string][10]int
}

// builtIn panics on a bad embedded file, which the tests would have met first.
var builtIn = sync.OnceValue(func() (c catalogues) {
	names, _ := fs.Glob(files, "catalogue/*.toml")
	for _, name := range names {
		meta, err := toml.DecodeFS(files, name, &c)
		if err != nil || len(meta.Undecoded()) > 0 {
			panic(fmt.Sprint(name, err, meta.Undecoded()))
		}
	}
	return c
})

func (c catalogues) changed(changes []domain.CatalogueChange) (catalogues, error) {
	err := errors.Join(
		change(&c.Skills, "skills", changes),
		change(&c.Weapons, catalogueWeapons, changes),
		change(&c.Armour, catalogueArmour, changes),
		change(&c.Occupations, "occupations", changes),
		change(&c.Templates, "templates", changes),
		change(&c.Temporary, catalogueTemporary, changes),
		change(&c.Indefinite, catalogueIndefinite, changes),
		change(&c.Traits, catalogueTraits, changes),
	)
	return c, err
}

// change leaves the catalogue as it is if the changes do not fit.
func change[T domain.Entry](c *domain.Catalogue[T], name string, changes []domain.CatalogueChange) error {
	changed, err := c.Changed(name, changes)
	if err == nil {
		*c = changed
	}
	return err
}

// book is the rules as one campaign plays them.
type book struct {
	options
	catalogues
}

func openBook(c *domain.Campaign) *book {
	changed, _ := builtIn().changed(c.Changes) // the desk stores only changes that fit
	return &book{options: readOptions(c), catalogues: changed}
}
