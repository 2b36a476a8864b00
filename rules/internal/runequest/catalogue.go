package runequest

import (
	"errors"
	"slices"
	"sync"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// weaponClass is a group of weapons that share an attack and a parry skill.
type weaponClass struct {
	rulekit.Entry
	// Attack and Parry are the skills' bases. With no Parry there is no such skill.
	Attack, Parry int
	Missile       bool
}

type armour struct {
	rulekit.Entry
	AP int `json:"ap"`
	// ENC is a suit's, in tenths, for SIZ up to 10, 15, 20 and beyond.
	ENC [4]int `json:"enc"`
}

type species struct {
	rulekit.Entry
	// Stats are the dice that differ from a human's.
	Stats     map[string]dice.Expr `json:"stats,omitempty"`
	FemaleSIZ dice.Expr            `json:"femaleSiz,omitzero"`
	Move      int                  `json:"move"`
	Skin      int                  `json:"skin,omitempty"`
	Horns     int                  `json:"horns,omitempty"`
}

// calling is a culture, whose Skills are raised bases, or an occupation, whose
// Skills are points a year.
type calling struct {
	rulekit.Entry
	Skills map[string]int `json:"skills,omitempty"`
	// Top is the highest face of a D8 that gives a culture.
	Top int `json:"top,omitempty"`
}

type cult struct {
	rulekit.Entry
	// Priest and Lord are the skills that those ranks need.
	Priest map[string]int `json:"priest,omitempty"`
	Lord   map[string]int `json:"lord,omitempty"`
	// Divine and Ritual are a priest's points of divine magic and ritual skill.
	Divine int `json:"divine"`
	Ritual int `json:"ritual"`
}

type template struct {
	rulekit.Entry
	// A template with no Species is a beast.
	Species string               `json:"species,omitempty"`
	Body    string               `json:"body,omitempty"`
	Stats   map[string]dice.Expr `json:"stats,omitempty"`
	// Skills include their category modifiers.
	Skills  map[string]int `json:"skills,omitempty"`
	Spells  map[string]int `json:"spells,omitempty"`
	Weapons []string       `json:"weapons,omitempty"`
	Armour  string         `json:"armour,omitempty"`
	Skin    int            `json:"skin,omitempty"`
	Move    int            `json:"move,omitempty"`
}

type catalogues struct {
	Skills                domain.Catalogue[skill]
	Classes               domain.Catalogue[weaponClass]
	Weapons               domain.Catalogue[weapon]
	Armour                domain.Catalogue[armour]
	Spells                domain.Catalogue[spell]
	Species               domain.Catalogue[species]
	Bodies                domain.Catalogue[body]
	Cultures, Occupations domain.Catalogue[calling]
	Cults                 domain.Catalogue[cult]
	Templates             domain.Catalogue[template]
}

// builtIn has the weapon classes' skills among its skills.
var builtIn = sync.OnceValue(func() catalogues {
	c := rulekit.LoadCatalogues[catalogues](files)()
	for _, class := range c.Classes {
		add := func(cat category, ja string, base int) {
			name := text.Name{EN: class.Name.EN + " " + string(cat), JA: class.Name.JA + ja}
			c.Skills = append(
				c.Skills,
				skill{
					Entry:    rulekit.Entry{ID: classSkill(class.ID, cat), Name: name, Required: true},
					Category: cat,
					Base:     base,
				},
			)
		}
		add(attacking, "攻撃", class.Attack)
		if class.Parry > 0 {
			add(parrying, "受け", class.Parry)
		}
	}
	c.Skills = slices.Clip(c.Skills)
	return c
})

func classSkill(class string, cat category) string { return class + "-" + string(cat) }

func (c catalogues) changed(changes []domain.CatalogueChange) (catalogues, error) {
	err := errors.Join(
		rulekit.ApplyChanges(&c.Skills, "skills", changes), rulekit.ApplyChanges(&c.Weapons, "weapons", changes),
		rulekit.ApplyChanges(&c.Armour, "armour", changes), rulekit.ApplyChanges(&c.Spells, "spells", changes),
		rulekit.ApplyChanges(&c.Species, "species", changes), rulekit.ApplyChanges(&c.Cultures, "cultures", changes),
		rulekit.ApplyChanges(&c.Occupations, "occupations", changes), rulekit.ApplyChanges(&c.Cults, "cults", changes),
		rulekit.ApplyChanges(&c.Templates, "templates", changes),
	)
	return c, err
}

// book is the rules as one campaign plays them.
type book struct {
	catalogues
	zones, oneHanded, footingByDegrees bool
	// unarmed are the blows that anyone with hands has.
	unarmed []arm
}

var openBook = rulekit.CacheByCampaign(newBook)

func newBook(c *domain.Campaign) *book {
	changed, _ := builtIn().changed(c.Changes) // the desk stores only changes that fit
	b := &book{
		catalogues:       changed,
		zones:            !rulekit.IsVaried(optionZones, c),
		oneHanded:        rulekit.IsVaried(optionOneHanded, c),
		footingByDegrees: rulekit.IsVaried(optionFooting, c),
	}
	for i := range b.Weapons {
		if w := &b.Weapons[i]; w.Required && slices.Contains([]string{"fist", "kick", "grapple"}, w.ID) {
			b.unarmed = append(b.unarmed, arm{weapon: *w, Key: w.ID})
		}
	}
	return b
}
