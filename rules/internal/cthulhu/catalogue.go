package cthulhu

import (
	"errors"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

type armour struct {
	rulekit.Entry
	Points int      `json:"points"`
	Part   bodyPart `json:"part,omitempty"`
}

type occupation struct {
	rulekit.Entry
	Skills []string `json:"skills"`
	Picks  int      `json:"picks"`
	From   []string `json:"from,omitempty"`
}

// tableRow is a result of a random table. Its id is its roll.
type tableRow struct {
	rulekit.Entry
	Modifiers map[string]int `json:"modifiers,omitempty"`
	// A Drawback is a trait that is paid for with hobby points.
	Drawback bool `json:"drawback,omitempty"`
	// From and Upto are the rolls of a symptom that the keeper has moved or added.
	From int `json:"from,omitempty"`
	Upto int `json:"upto,omitempty"`
}

// Needed keeps every trait, such as 1-1, and the first symptom of each table, so
// that every roll gives something.
func (r tableRow) Needed() bool {
	return r.ID == "1" || strings.Contains(r.ID, "-") && !strings.HasPrefix(r.ID, domain.UserPrefix)
}

type template struct {
	rulekit.Entry
	Stats    map[string]dice.Expr `json:"stats,omitempty"`
	Skills   map[string]int       `json:"skills,omitempty"`
	Weapons  []string             `json:"weapons,omitempty"`
	Beast    bool                 `json:"beast,omitempty"`
	Mindless bool                 `json:"mindless,omitempty"`
	Move     int                  `json:"move,omitempty"`
	Hide     int                  `json:"hide,omitempty"`
	Horror   string               `json:"horror,omitempty"`

	Armour      []string  `json:"armour,omitempty"`
	Style       budoStyle `json:"style,omitempty"`
	Shape       shape     `json:"shape,omitempty"`
	Mythos      bool      `json:"mythos,omitempty"`
	NoWeakPoint bool      `json:"noWeakPoint,omitempty"`
	Unshakable  bool      `json:"unshakable,omitempty"`
}

// The names that a campaign's changes give the catalogues.
const (
	catalogueTemporary  = "temporary"
	catalogueIndefinite = "indefinite"
	catalogueTraits     = "traits"
	catalogueWeapons    = "weapons"
	catalogueArmour     = "armour"
)

// incomeRow is the yearly income, in each era, for the D10 that is its id.
type incomeRow struct {
	rulekit.Entry
	Present  int `json:"present"`
	Twenties int `json:"twenties"`
}

type catalogues struct {
	Skills                        domain.Catalogue[skillEntry]
	Weapons                       domain.Catalogue[weapon]
	Armour                        domain.Catalogue[armour]
	Occupations                   domain.Catalogue[occupation]
	Templates                     domain.Catalogue[template]
	Temporary, Indefinite, Traits domain.Catalogue[tableRow]
	Income                        domain.Catalogue[incomeRow]
}

var builtIn = rulekit.LoadCatalogues[catalogues](files)

func (c catalogues) changed(changes []domain.CatalogueChange) (catalogues, error) {
	err := errors.Join(
		rulekit.ApplyChanges(&c.Skills, "skills", changes),
		rulekit.ApplyChanges(&c.Weapons, catalogueWeapons, changes),
		rulekit.ApplyChanges(&c.Armour, catalogueArmour, changes),
		rulekit.ApplyChanges(&c.Occupations, "occupations", changes),
		rulekit.ApplyChanges(&c.Templates, "templates", changes),
		rulekit.ApplyChanges(&c.Temporary, catalogueTemporary, changes),
		rulekit.ApplyChanges(&c.Indefinite, catalogueIndefinite, changes),
		rulekit.ApplyChanges(&c.Traits, catalogueTraits, changes),
		rulekit.ApplyChanges(&c.Income, "income", changes),
	)
	return c, err
}

// book is the rules as one campaign plays them.
type book struct {
	options
	catalogues
}

var openBook = rulekit.CacheByCampaign(func(c *domain.Campaign) *book {
	changed, _ := builtIn().changed(c.Changes) // the desk stores only changes that fit
	return &book{options: readOptions(c), catalogues: changed}
})
