package warhammer

import (
	"errors"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// idList is ids with spaces between. Being a string, it keeps entries free of
// anything that a copy could share.
type idList string

func listOf(ids ...string) idList { return idList(strings.Join(ids, " ")) }

func (l idList) all() []string { return strings.Fields(string(l)) }

func (l idList) has(id string) bool {
	for each := range strings.FieldsSeq(string(l)) {
		if each == id {
			return true
		}
	}
	return false
}

// names are the labels of those options that the list holds.
func (l idList) names(options []domain.Option) []text.Msg {
	var names []text.Msg
	for _, id := range l.all() {
		if at := slices.IndexFunc(options, func(o domain.Option) bool { return o.ID == id }); at >= 0 {
			names = append(names, options[at].Label)
		}
	}
	return names
}

type species struct {
	rulekit.Entry
	// Upto is the highest D100 that gives the species.
	Upto int `json:"upto"`
	// Stats are added to the dice, in the order of the characteristics.
	Stats      [len(stats)]int `json:"stats"`
	Fate       int             `json:"fate,omitempty"`
	Resilience int             `json:"resilience,omitempty"`
	Extra      int             `json:"extra,omitempty"`
	Move       int             `json:"move"`
	Size       size            `json:"size,omitempty"`
	Skills     idList          `json:"skills,omitempty"`
	Talents    idList          `json:"talents,omitempty"`
}

const careerLevels = 4

type career struct {
	rulekit.Entry
	Class    string              `json:"class,omitempty"`
	Tier     tier                `json:"tier,omitempty"`
	Standing int                 `json:"standing,omitempty"`
	Levels   [careerLevels]level `json:"levels"`
	// Species are those who may take it. With none, all may.
	Species   idList `json:"species,omitempty"`
	Trappings idList `json:"trappings,omitempty"`
}

// level is what a level of a career adds.
type level struct {
	Stats   idList `json:"stats,omitempty"`
	Skills  idList `json:"skills,omitempty"`
	Talents idList `json:"talents,omitempty"`
}

type tier string

const brass, silver, gold tier = "brass", "silver", "gold"

// template is a ready NPC or creature.
type template struct {
	rulekit.Entry
	Stats [len(stats)]int `json:"stats"`
	Move  int             `json:"move"`
	Size  size            `json:"size,omitempty"`
	// Each of Skills has that many Advances.
	Skills   idList `json:"skills,omitempty"`
	Advances int    `json:"advances,omitempty"`
	Talents  idList `json:"talents,omitempty"`
	Gear     idList `json:"gear,omitempty"`
	Hide     int    `json:"hide,omitempty"`
}

// tableRow is a result on a D100 table of criticals, fumbles or miscasts.
type tableRow struct {
	rulekit.Entry
	Upto      int       `json:"upto"`
	Wounds    int       `json:"wounds,omitempty"`
	Condition condition `json:"condition,omitempty"`
	Stacks    int       `json:"stacks,omitempty"`
	// Penalty comes off the characteristics in Stats while the injury lasts.
	Stats   idList `json:"stats,omitempty"`
	Penalty int    `json:"penalty,omitempty"`
	Mishap  mishap `json:"mishap,omitempty"`
}

// mishap is what a row does besides wounds and conditions.
type mishap string

const mishapDeath, mishapWeapon, mishapInjury, mishapAlly mishap = "death", "weapon", "injury", "ally"

type table = domain.Catalogue[tableRow]

// catalogues are the game's data. The first four are fixed vocabularies.
type catalogues struct {
	Qualities, Classes, Uses, Lores domain.Catalogue[rulekit.Entry]

	Species   domain.Catalogue[species]
	Careers   domain.Catalogue[career]
	Skills    domain.Catalogue[skill]
	Talents   domain.Catalogue[talent]
	Weapons   domain.Catalogue[weapon]
	Armour    domain.Catalogue[armour]
	Items     domain.Catalogue[item]
	Spells    domain.Catalogue[spell]
	Templates domain.Catalogue[template]

	Head, Arm, Body, Leg, Fumbles, Minor, Major table
}

// The names under which campaigns store their changes.
const (
	listSpecies, listCareers, listSkills, listTalents = "species", "careers", "skills", "talents"
	listWeapons, listArmour, listItems, listSpells    = "weapons", "armour", "items", "spells"
	listTemplates                                     = "templates"
)

var builtIn = rulekit.LoadCatalogues[catalogues](files)

type namedTable struct {
	name string
	rows *table
}

func (c *catalogues) tables() []namedTable {
	return []namedTable{
		{"critical-head", &c.Head}, {"critical-arm", &c.Arm}, {"critical-body", &c.Body}, {"critical-leg", &c.Leg},
		{"fumbles", &c.Fumbles}, {"minor-miscasts", &c.Minor}, {"major-miscasts", &c.Major},
	}
}

func (c catalogues) changed(changes []domain.CatalogueChange) (catalogues, error) {
	if len(changes) == 0 {
		return c, nil
	}
	err := errors.Join(
		rulekit.ApplyChanges(&c.Species, listSpecies, changes), rulekit.ApplyChanges(&c.Careers, listCareers, changes),
		rulekit.ApplyChanges(&c.Skills, listSkills, changes), rulekit.ApplyChanges(&c.Talents, listTalents, changes),
		rulekit.ApplyChanges(&c.Weapons, listWeapons, changes), rulekit.ApplyChanges(&c.Armour, listArmour, changes),
		rulekit.ApplyChanges(&c.Items, listItems, changes), rulekit.ApplyChanges(&c.Spells, listSpells, changes),
		rulekit.ApplyChanges(&c.Templates, listTemplates, changes),
	)
	for _, t := range c.tables() {
		err = errors.Join(err, rulekit.ApplyChanges(t.rows, t.name, changes))
	}
	return c, err
}

func rowAt(t table, roll int) tableRow {
	return rulekit.LookUpMaximum(t, roll, func(r tableRow) int { return r.Upto })
}

// held points at a character's own copy of an entry, or is nil.
func held[T domain.Entry](list []T, id string) *T {
	return rulekit.Find(list, func(e *T) bool { return (*e).EntryID() == id })
}
