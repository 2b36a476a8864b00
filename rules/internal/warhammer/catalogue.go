package warhammer

import (
	"errors"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// catalogues are the game's data.
type catalogues struct {
	// These three are words that the others use.
	Qualities, Uses, Lores domain.Catalogue[rulekit.Entry]

	Classes domain.Catalogue[class]
	// CareerRolls are by species.
	CareerRolls                        map[string]entryRolls
	TalentRolls                        entryRolls
	Diseases                           domain.Catalogue[disease]
	PhysicalMutations, MentalMutations domain.Catalogue[mutation]

	Species   domain.Catalogue[species]
	Careers   domain.Catalogue[career]
	Skills    domain.Catalogue[skill]
	Talents   domain.Catalogue[talent]
	Weapons   domain.Catalogue[weapon]
	Armour    domain.Catalogue[armour]
	Items     domain.Catalogue[item]
	Spells    domain.Catalogue[spell]
	Prayers   domain.Catalogue[spell]
	Gods      domain.Catalogue[rulekit.Entry]
	Templates domain.Catalogue[template]
	Powers    power.Catalogue

	// These are the tables of Critical Wounds.
	Head, Arm, Body, Leg table
	Fumbles              table
	// These are the tables of miscasts.
	Minor, Major table
	Wrath        table
}

// The names under which campaigns store their changes.
const (
	listQualities     = "qualities"
	listClasses       = "classes"
	listUses          = "uses"
	listLores         = "lores"
	listSpecies       = "species"
	listCareers       = "careers"
	listSkills        = "skills"
	listTalents       = "talents"
	listWeapons       = "weapons"
	listArmour        = "armour"
	listItems         = "items"
	listSpells        = "spells"
	listPrayers       = "prayers"
	listGods          = "gods"
	listTemplates     = "templates"
	listCriticalHead  = "critical-head"
	listCriticalArm   = "critical-arm"
	listCriticalBody  = "critical-body"
	listCriticalLeg   = "critical-leg"
	listFumbles       = "fumbles"
	listMinorMiscasts = "minor-miscasts"
	listMajorMiscasts = "major-miscasts"
	listWrath         = "wrath"
)

func listTitle(list string) text.Msg { return msg("list." + list) }

var builtIn = rulekit.LoadCatalogues[catalogues](files)

func (c catalogues) withChanges(changes []domain.CatalogueChange) (catalogues, error) {
	if len(changes) == 0 {
		return c, nil
	}
	err := errors.Join(
		rulekit.ApplyChanges(&c.Qualities, listQualities, changes),
		rulekit.ApplyChanges(&c.Classes, listClasses, changes),
		rulekit.ApplyChanges(&c.Uses, listUses, changes),
		rulekit.ApplyChanges(&c.Lores, listLores, changes),
		rulekit.ApplyChanges(&c.Diseases, listDiseases, changes),
		rulekit.ApplyChanges(&c.PhysicalMutations, listPhysicalMutations, changes),
		rulekit.ApplyChanges(&c.MentalMutations, listMentalMutations, changes),
		randomtable.Check(changes),
		rulekit.ApplyChanges(&c.Species, listSpecies, changes),
		rulekit.ApplyChanges(&c.Careers, listCareers, changes),
		rulekit.ApplyChanges(&c.Skills, listSkills, changes),
		rulekit.ApplyChanges(&c.Talents, listTalents, changes),
		rulekit.ApplyChanges(&c.Weapons, listWeapons, changes),
		rulekit.ApplyChanges(&c.Armour, listArmour, changes),
		rulekit.ApplyChanges(&c.Items, listItems, changes),
		rulekit.ApplyChanges(&c.Spells, listSpells, changes),
		rulekit.ApplyChanges(&c.Prayers, listPrayers, changes),
		rulekit.ApplyChanges(&c.Gods, listGods, changes),
		rulekit.ApplyChanges(&c.Templates, listTemplates, changes),
		rulekit.ApplyChanges(&c.Powers, power.CatalogueName, changes),
	)
	for _, t := range c.tables() {
		err = errors.Join(err, rulekit.ApplyChanges(t.rows, t.list, changes))
	}
	return c, err
}

type namedTable struct {
	list string
	rows *table
}

func (c *catalogues) tables() []namedTable {
	return []namedTable{
		{listCriticalHead, &c.Head},
		{listCriticalArm, &c.Arm},
		{listCriticalBody, &c.Body},
		{listCriticalLeg, &c.Leg},
		{listFumbles, &c.Fumbles},
		{listMinorMiscasts, &c.Minor},
		{listMajorMiscasts, &c.Major},
		{listWrath, &c.Wrath},
	}
}

// gearOptions lists all that a career or a template can give as trappings.
func (c *catalogues) gearOptions() []domain.Option {
	return slices.Concat(
		rulekit.OptionsOf(c.Weapons),
		rulekit.OptionsOf(c.Armour),
		rulekit.OptionsOf(c.Items),
		rulekit.OptionsOf(c.Spells),
		rulekit.OptionsOf(c.Prayers),
	)
}

// findByID points at the entry with that id, or is nil.
func findByID[T domain.Entry](entries []T, id string) *T {
	return rulekit.Find(entries, func(e *T) bool { return (*e).EntryID() == id })
}

// customEntry names something that one character has and no catalogue does.
func customEntry(name string) rulekit.Entry {
	return rulekit.Entry{ID: domain.UserPrefix + text.Fold(name), Name: text.Name{EN: name}}
}

// idList is ids with spaces between them. As it is a string, a copy of an entry
// shares nothing that can be changed.
type idList string

func newIDList(ids ...string) idList { return idList(strings.Join(ids, " ")) }

func (l idList) all() []string { return strings.Fields(string(l)) }

// with returns the list with more ids at its end.
func (l idList) with(ids ...string) idList { return newIDList(append(l.all(), ids...)...) }

func (l idList) has(id string) bool {
	for listed := range strings.FieldsSeq(string(l)) {
		if listed == id {
			return true
		}
	}
	return false
}

// labels returns those of the options that the list has, in the list's order.
func (l idList) labels(options []domain.Option) []text.Msg {
	var labels []text.Msg
	for _, id := range l.all() {
		if option := rulekit.Find(options, func(o *domain.Option) bool { return o.ID == id }); option != nil {
			labels = append(labels, option.Label)
		}
	}
	return labels
}

// describe is labels with commas between them.
func (l idList) describe(options []domain.Option) text.Msg { return text.List(l.labels(options)...) }

type species struct {
	rulekit.Entry
	// UpTo is the highest D100 that gives the species.
	UpTo int `json:"upto"`
	// Stats are added to the dice.
	Stats      statArray `json:"stats"`
	Fate       int       `json:"fate,omitempty"`
	Resilience int       `json:"resilience,omitempty"`
	// Extra points are shared between Fate and Resilience.
	Extra   int    `json:"extra,omitempty"`
	Move    int    `json:"move"`
	Size    size   `json:"size,omitempty"`
	Skills  idList `json:"skills,omitempty"`
	Talents idList `json:"talents,omitempty"`
	// Either has talents in pairs, from each of which a new character takes one.
	Either        idList `json:"either,omitempty"`
	RandomTalents int    `json:"random,omitempty" toml:"random"`
}

func (s species) highestRoll() int { return s.UpTo }

// class is a group of careers.
type class struct {
	rulekit.Entry
	Trappings idList `json:"trappings,omitempty"`
}

const careerLevels = 4

type career struct {
	rulekit.Entry
	Class string `json:"class,omitempty"`
	// Tier and Standing are the status at the first level.
	Tier     tier                      `json:"tier,omitempty"`
	Standing int                       `json:"standing,omitempty"`
	Levels   [careerLevels]careerLevel `json:"levels"`
	// Species are those who may take it. If it is empty, all may.
	Species   idList `json:"species,omitempty"`
	Trappings idList `json:"trappings,omitempty"`
	// Income is the skill that earns a living.
	Income string `json:"income,omitempty"`
}

// Option adds the titles of the levels to the names.
func (c career) Option() domain.Option {
	option := c.Entry.Option()
	for _, level := range c.Levels {
		if level.Title != (text.Name{}) {
			option.Names = append(option.Names, level.Title.EN, level.Title.JA)
		}
	}
	return option
}

func (c career) isOpenTo(s species) bool { return c.Species == "" || c.Species.has(s.ID) }

// careerLevel is what a level of a career adds.
type careerLevel struct {
	Title text.Name `json:"title,omitzero"`
	// Tier and Standing are the status, from the second level on.
	Tier     tier `json:"tier,omitempty"`
	Standing int  `json:"standing,omitempty"`
	// Open has the groups of skills in which any speciality will do.
	Open    idList `json:"open,omitempty"`
	Stats   idList `json:"stats,omitempty"`
	Skills  idList `json:"skills,omitempty"`
	Talents idList `json:"talents,omitempty"`
}

type tier string

const (
	brass  tier = "brass"
	silver tier = "silver"
	gold   tier = "gold"
)

// item is a trapping that is neither a weapon nor armour.
type item struct {
	rulekit.Entry
	// Encumbrance and Price are for a Bundle of so many, or for one if that is 0.
	Encumbrance int          `json:"load,omitempty" toml:"load"`
	Price       money.Amount `json:"price,omitempty"`
	Bundle      int          `json:"bundle,omitempty"`
}

// template is a ready NPC or creature.
type template struct {
	rulekit.Entry
	Stats statArray `json:"stats"`
	Move  int       `json:"move"`
	Size  size      `json:"size,omitempty"`
	// Each of Skills has that many Advances.
	Skills   idList `json:"skills,omitempty"`
	Advances int    `json:"advances,omitempty"`
	Talents  idList `json:"talents,omitempty"`
	Gear     idList `json:"gear,omitempty"`
	// Hide is the AP of its natural armour.
	Hide   int        `json:"hide,omitempty"`
	Powers power.List `json:"powers,omitempty"`
	// Traits are written as the book prints them. Stats and Move have them in them already.
	Traits string `json:"traits,omitempty"`
}
