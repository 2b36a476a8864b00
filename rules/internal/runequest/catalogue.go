package runequest

import (
	"errors"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

type catalogues struct {
	Skills      domain.Catalogue[skill]
	Classes     domain.Catalogue[weaponClass]
	Weapons     domain.Catalogue[weapon]
	Armour      domain.Catalogue[armour]
	Goods       domain.Catalogue[possession.Goods]
	Spells      domain.Catalogue[spell]
	Species     domain.Catalogue[species]
	Bodies      domain.Catalogue[body]
	Cultures    domain.Catalogue[background]
	Occupations domain.Catalogue[background]
	Upbringings domain.Catalogue[upbringing]
	Cults       domain.Catalogue[cult]
	Templates   domain.Catalogue[template]
	Diseases    domain.Catalogue[disease]
	Chaos       domain.Catalogue[chaosRow]
	Powers      power.Catalogue
}

// The names under which campaigns store their changes to the catalogues that other
// code names.
const (
	listSkills      = "skills"
	listClasses     = "classes"
	listWeapons     = "weapons"
	listArmour      = "armour"
	listSpells      = "spells"
	listBodies      = "bodies"
	listOccupations = "occupations"
	listDiseases    = "diseases"
	listChaos       = "chaotic-features"
	listUpbringings = "upbringings"
	listCults       = "cults"
)

// builtInCatalogues returns the embedded catalogues. The skills of the weapon classes
// are added by withChanges.
var builtInCatalogues = rulekit.LoadCatalogues[catalogues](files)

// classSkills returns the attack and parry skills of some weapon classes.
func classSkills(classes []weaponClass) []skill {
	var skills []skill
	for _, class := range classes {
		skills = append(skills, class.skill(categoryAttack, "攻撃", class.Attack))
		if class.Parry > 0 {
			skills = append(skills, class.skill(categoryParry, "受け", class.Parry))
		}
	}
	return skills
}

// withChanges returns the catalogues with a campaign's changes. One whose changes do
// not fit stays as it is, and the error names every such catalogue's fault.
func (c catalogues) withChanges(changes []domain.CatalogueChange) (catalogues, error) {
	classErr := rulekit.ApplyChanges(&c.Classes, listClasses, changes)
	c.Skills = slices.Clip(slices.Concat(c.Skills, classSkills(c.Classes)))
	err := errors.Join(
		classErr,
		randomtable.Check(changes),
		c.changeBodies(changes),
		rulekit.ApplyChanges(&c.Skills, listSkills, changes),
		rulekit.ApplyChanges(&c.Weapons, listWeapons, changes),
		rulekit.ApplyChanges(&c.Armour, listArmour, changes),
		rulekit.ApplyChanges(&c.Goods, possession.GoodsCatalogue, changes),
		rulekit.ApplyChanges(&c.Spells, listSpells, changes),
		rulekit.ApplyChanges(&c.Species, "species", changes),
		rulekit.ApplyChanges(&c.Cultures, "cultures", changes),
		rulekit.ApplyChanges(&c.Occupations, listOccupations, changes),
		rulekit.ApplyChanges(&c.Upbringings, listUpbringings, changes),
		rulekit.ApplyChanges(&c.Cults, listCults, changes),
		rulekit.ApplyChanges(&c.Templates, "templates", changes),
		rulekit.ApplyChanges(&c.Diseases, listDiseases, changes),
		rulekit.ApplyChanges(&c.Chaos, listChaos, changes),
		rulekit.ApplyChanges(&c.Powers, power.CatalogueName, changes),
	)
	return c, err
}

// changeBodies applies the changes to the body plans, unless one could not be fought with.
func (c *catalogues) changeBodies(changes []domain.CatalogueChange) error {
	changed, err := c.Bodies.Changed(listBodies, changes)
	if err != nil {
		return err
	}
	for _, b := range changed {
		if err := checkLocations(b.Locations); err != nil {
			return text.Fail("sheet.in-field", b.Name, text.Cause(err))
		}
	}
	c.Bodies = changed
	return nil
}
