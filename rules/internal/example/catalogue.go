package example

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// foe is a template for NPCs.
type foe struct {
	rulekit.Entry
	Might  int `json:"might"`
	Grace  int `json:"grace"`
	Armour int `json:"armour,omitempty"`
}

func newFoe(entry rulekit.Entry) foe {
	return foe{Entry: entry, Might: usualAbility, Grace: usualAbility}
}

// numbersForm serves both the catalogue's editor and the quick foe.
func (f *foe) numbersForm() rulekit.Form {
	return rulekit.Form{
		messages.Number(might, &f.Might, 1, maxAbility),
		messages.Number(grace, &f.Grace, 1, maxAbility),
		messages.Number(armour.Key, &f.Armour, armour.Min, armour.Max),
	}
}

// catalogues is what the files in catalogue/ hold.
type catalogues struct{ Foes domain.Catalogue[foe] }

func (c catalogues) changed(changes []domain.CatalogueChange) (catalogues, error) {
	err := rulekit.ApplyChanges(&c.Foes, "foes", changes)
	return c, err
}

var (
	builtIn      = rulekit.LoadCatalogues[catalogues](files)
	cataloguesOf = rulekit.CampaignCatalogues(builtIn, catalogues.changed)
)

// Catalogues gives the GM an editor for the foes.
func (System) Catalogues(c *domain.Campaign) []domain.Listing {
	return rulekit.Listings(rulekit.CatalogueEditor[foe]{
		Name:    "foes",
		Title:   msg("foes"),
		Entries: cataloguesOf(c).Foes,
		Form:    func(f *foe) rulekit.Form { return append(rulekit.Form{rulekit.NameField(&f.Name)}, f.numbersForm()...) },
		New:     newFoe,
		Secret:  true,
	})
}
