package domain

import (
	"encoding/json"
	"slices"

	"takuban/domain/text"
)

// Imported is what an importer found in a file.
type Imported struct {
	// Format names what the file turned out to be.
	Format     text.Msg
	Characters []Draft
	Rolls      []LoggedRoll
	// Campaigns are whole ones, which join no other.
	Campaigns []PackedCampaign
	// Rules are house rules, a set from each file.
	Rules []HouseRules
	// Warnings are about the file, not about any one character.
	Warnings []text.Msg
}

// Add joins another file's contents to these.
func (i *Imported) Add(other Imported) {
	if i.Format.IsZero() {
		i.Format = other.Format
	} else if !other.Format.IsZero() && i.Format.ID != other.Format.ID {
		i.Format = text.M("import.format-several")
	}
	i.Characters = append(i.Characters, other.Characters...)
	i.Campaigns = append(i.Campaigns, other.Campaigns...)
	i.Rules = append(i.Rules, other.Rules...)
	i.Rolls = append(i.Rolls, other.Rolls...)
	i.Warnings = append(i.Warnings, other.Warnings...)
}

// Draft is a character as an importer read it, by labels. A system adopts it.
type Draft struct {
	Name    string   `json:"name"`
	Reading string   `json:"reading,omitempty"`
	Player  string   `json:"player,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	Notes   string   `json:"notes,omitempty"`
	// Role is empty for a player's character.
	Role Role `json:"role,omitempty"`
	// Source is the address of the sheet that it was exported from, and Game is
	// what the file calls the game, if it says.
	Source string      `json:"source,omitempty"`
	Game   string      `json:"game,omitempty"`
	Params []Labelled  `json:"params,omitempty"`
	Pools  []DraftPool `json:"pools,omitempty"`
	// Checks are percentile rolls, and Rolls any other dice.
	Checks []Labelled  `json:"checks,omitempty"`
	Rolls  []Labelled  `json:"rolls,omitempty"`
	Gear   []DraftGear `json:"gear,omitempty"`
	// Ticked are the labels of the checks that are marked for growth.
	Ticked []string `json:"ticked,omitempty"`
	// Unread are the lines that the importer could make nothing of.
	Unread []string `json:"unread,omitempty"`

	// Picture is a portrait that came with it, and Portrait its hash once stored.
	Picture  []byte `json:"-"`
	Portrait string `json:"portrait,omitempty"`
	// Sheet is the whole sheet, in a file that this program wrote. The labelled
	// values are then laid over it.
	Sheet *StoredSheet `json:"sheet,omitempty"`

	// Whole is set on a character who comes from another campaign.
	Whole *Traveller `json:"whole,omitempty"`

	// Updates is the known character that it brings up to date, if any, and Keep
	// are the keys of the differences that are not taken.
	Updates ID       `json:"updates,omitempty"`
	Keep    []string `json:"keep,omitempty"`
}

// StoredSheet is a system's sheet in its stored form.
type StoredSheet struct {
	System  SystemID        `json:"system"`
	Version int             `json:"version"`
	State   json.RawMessage `json:"state"`
	// Shown are the numbers that were written beside it, by their folded labels.
	// Only those that have changed since are laid over it.
	Shown map[string]string `json:"shown,omitempty"`
}

// Labelled is a value as another tool wrote it.
type Labelled struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// DraftPool is a pool as another tool wrote it. Either number may be empty.
type DraftPool struct {
	Label   string `json:"label"`
	Current string `json:"current"`
	Max     string `json:"max"`
}

// GearKind is what sort of thing a character has.
type GearKind string

// The kinds of gear.
const (
	WeaponGear GearKind = "weapon"
	ArmourGear GearKind = "armour"
	ItemGear   GearKind = "item"
	SpellGear  GearKind = "spell"
	TalentGear GearKind = "talent"
	TraitGear  GearKind = "trait"
)

// DraftGear is something that a character owns or knows, as another tool wrote
// it. Whatever the file does not say is empty.
type DraftGear struct {
	Kind GearKind `json:"kind"`
	Name string   `json:"name"`
	// Count is how many there are, or a talent's ranks.
	Count string `json:"count,omitempty"`
	// Rating is armour's points, or the number or word that goes with a trait.
	Rating string `json:"rating,omitempty"`
	// Parts are armour's points by hit location.
	Parts []Labelled `json:"parts,omitempty"`

	// Group is the family of weapons, or of armour, that it belongs to.
	Group       string `json:"group,omitempty"`
	Chance      string `json:"chance,omitempty"`
	Damage      string `json:"damage,omitempty"`
	Range       string `json:"range,omitempty"`
	Attacks     string `json:"attacks,omitempty"`
	Ammunition  string `json:"ammunition,omitempty"`
	Durability  string `json:"durability,omitempty"`
	Malfunction string `json:"malfunction,omitempty"`

	Qualities []string `json:"qualities,omitempty"`
	// Stowed is set on what is carried but neither worn nor held.
	Stowed bool   `json:"stowed,omitempty"`
	Note   string `json:"note,omitempty"`
}

// Labels lists the labels of the draft's values.
func (d Draft) Labels() []string {
	var labels []string
	for _, l := range slices.Concat(d.Params, d.Checks) {
		labels = append(labels, l.Label)
	}
	for _, pool := range d.Pools {
		labels = append(labels, pool.Label)
	}
	return labels
}

// Signs are what tells a game's characters from those of other games.
type Signs struct {
	// Games are what other tools call the game, and Labels are values that only
	// its characters have.
	Games, Labels []string
}

// Recogniser is a system that can tell its own characters.
type Recogniser interface {
	Signs() Signs
}

// Difference is one field in which an import differs from a known character.
type Difference struct {
	Key string
	// From is zero for something new.
	Label, From, To text.Msg
}

// Reviser is a system that brings a known character up to date itself. For any
// other, the desk types over the numbers on the character's card.
type Reviser interface {
	// Revise makes, in turn, each change that take accepts. What the draft does
	// not mention stays as it is.
	Revise(s *Step, who *Character, d Draft, take func(Difference) bool) error
}
