package runequest

import (
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// weaponClass is a group of weapons that share an attack and a parry skill.
type weaponClass struct {
	rulekit.Entry
	// Attack and Parry are the skills' bases. With no Parry there is no such skill.
	Attack  int  `json:"attack"`
	Parry   int  `json:"parry"`
	Missile bool `json:"missile,omitempty"`
}

// Needed keeps the built-in classes, whose skills the sheets and the other catalogues name.
func (c weaponClass) Needed() bool { return c.ID != "" && !strings.HasPrefix(c.ID, domain.UserPrefix) }

// skill returns the class's attack or parry skill.
func (c weaponClass) skill(use category, japaneseSuffix string, base int) skill {
	name := text.Name{EN: c.Name.EN + " " + string(use), JA: c.Name.In(text.Japanese) + japaneseSuffix}
	return skill{
		Entry:    rulekit.Entry{ID: classSkillID(c.ID, use), Name: name, Required: true},
		Category: use,
		Base:     base,
	}
}

func classSkillID(classID string, use category) string { return classID + "-" + string(use) }

type species struct {
	rulekit.Entry
	// Stats are the dice that differ from a human's.
	Stats     map[string]dice.Expr `json:"stats,omitempty"`
	FemaleSIZ dice.Expr            `json:"femaleSiz,omitzero"`
	Move      int                  `json:"move"`
	// Body is empty for a humanoid. Fly is its move in the air, if it has one.
	Body string `json:"body,omitempty"`
	Fly  int    `json:"fly,omitempty"`
	// Skin is natural armour on every location, and HeadAP more on the head.
	Skin   int `json:"skin,omitempty"`
	HeadAP int `json:"horns,omitempty" toml:"horns"`
}

// background is a culture, whose Skills are raised bases, or an occupation, whose
// Skills are points a year.
type background struct {
	rulekit.Entry
	Skills map[string]int `json:"skills,omitempty"`
	// HighestRoll is the highest roll of the cultureDie that gives a culture.
	HighestRoll int `json:"top,omitempty" toml:"top"`
}

// cultureDie is the sides of the die that is rolled for a culture.
const cultureDie = 8

func (b background) highestRoll() int { return b.HighestRoll }

// template is a kind of NPC or creature.
type template struct {
	rulekit.Entry
	// Species is empty for a beast.
	Species string               `json:"species,omitempty"`
	Body    string               `json:"body,omitempty"`
	Stats   map[string]dice.Expr `json:"stats,omitempty"`
	// Skills include their category modifiers, and Bases are skills that have them added.
	Skills map[string]int `json:"skills,omitempty"`
	Bases  map[string]int `json:"bases,omitempty"`
	Spells map[string]int `json:"spells,omitempty"`
	spiritNature
	Weapons []string   `json:"weapons,omitempty"`
	Armour  string     `json:"armour,omitempty"`
	Skin    int        `json:"skin,omitempty"`
	Move    int        `json:"move,omitempty"`
	Powers  power.List `json:"powers,omitempty"`
	// ByDEX are the skills that stand at DEX × 5.
	ByDEX []string `json:"byDex,omitempty"`
	// Damage replaces that of some of its Weapons.
	Damage map[string]dice.Expr `json:"damage,omitempty"`
	// Fly is its move in the air, if it has one.
	Fly int `json:"fly,omitempty"`
	// Chaos is the multiple of POW that is its chance of a chaotic feature.
	Chaos int `json:"chaos,omitempty"`
	// Carrier is its chance of carrying a disease.
	Carrier int `json:"carrier,omitempty"`
	// WarTrained is set on a mount that fights.
	WarTrained bool `json:"warTrained,omitempty"`
}
