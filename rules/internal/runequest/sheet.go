package runequest

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
)

// sheet is what was rolled, bought and suffered. All else is worked out from it.
type sheet struct {
	// Species is empty for a beast, which has no hands and learns nothing.
	Species string `json:"species,omitempty"`
	Body    string `json:"body"`
	// Kind is the name of the template or quick foe that an NPC was made from.
	Kind text.Name `json:"kind,omitzero"`
	// WarTrained is set on a mount that fights.
	WarTrained bool `json:"warTrained,omitempty"`
	// Flight is what flying adds to its move, besides any of its species.
	Flight     int              `json:"flight,omitempty"`
	Chaos      []chaoticFeature `json:"chaos,omitempty"`
	Female     bool             `json:"female,omitempty"`
	Age        int              `json:"age,omitempty"`
	Culture    string           `json:"culture,omitempty"`
	Occupation string           `json:"occupation,omitempty"`
	Cult       string           `json:"cult,omitempty"`
	CultRank   cultRank         `json:"standing,omitempty"`
	// Goal is the rank that the character is working towards.
	Goal cultRank `json:"goal,omitempty"`

	// Stats are as created, and Raised what play has added since.
	Stats  statValues `json:"stats,omitzero"`
	Raised statValues `json:"raised,omitzero"`
	// Adjusted are the GM's differences from derived numbers, by their keys.
	Adjusted map[string]int    `json:"adjusted,omitempty"`
	Ratings  map[string]rating `json:"ratings,omitempty"`
	// ImportedTotals are the keys of numbers and skills that an import gave without a
	// characteristic that they follow from. They keep their totals when that is typed in.
	ImportedTotals []string `json:"importedTotals,omitempty"`
	// WrittenBonus, if set, is a damage bonus that replaces the table's, even when prone.
	WrittenBonus *dice.Expr `json:"bonus,omitempty"`
	// OwnSkills are the skills that no catalogue has.
	OwnSkills []skill `json:"own,omitempty"`

	Weapons []ownWeapon `json:"arms,omitempty"`
	// Worn is the armour, by location. Skin is natural armour on every location.
	Worn wornArmour `json:"worn,omitempty"`
	Skin int        `json:"skin,omitempty"`
	// Items are all other possessions, and the armour that is not worn.
	Items possession.List `json:"items,omitempty"`
	// Soles is what boots add to the damage limit of a kick.
	Soles int    `json:"soles,omitempty"`
	Kit   string `json:"kit,omitempty"`
	// Load is the ENC of the Kit, in tenths.
	Load  int `json:"load,omitempty"`
	Money int `json:"money,omitempty"`
	// Clacks are what there is besides the whole pennies of Money.
	Clacks int          `json:"clacks,omitempty"`
	Spells []knownSpell `json:"spells,omitempty"`
	// Sources are the spirits and enchantments that go with the character.
	Sources []magicSource `json:"sources,omitempty"`
	// Strengthened are the HP that enchantments add, by location or keyHP.
	Strengthened map[string]int `json:"strengthened,omitempty"`
	spiritNature

	Wounds       []wound       `json:"wounds,omitempty"`
	MagicSpent   int           `json:"magicSpent,omitempty"`
	FatigueSpent int           `json:"tired,omitempty"`
	Conditions   []condition   `json:"conditions,omitempty"`
	ActiveSpells []activeSpell `json:"running,omitempty"`
	// Powers are its own, and those that are on it for a time.
	Powers power.State `json:"powers,omitzero"`
	// Lapsed has a countdown to death that has ended, or a death whose wounds were voided.
	// They come back as they were if voiding or correcting a line makes the wounds mortal again.
	Lapsed []condition `json:"lapsed,omitempty"`
	// MissedShots are those of the present fight, by the kind of ammunition.
	MissedShots map[string]int `json:"missed,omitempty"`
	// MinutesRested count towards the next week of healing.
	MinutesRested int `json:"rested,omitempty"`
	// Tasks are the degrees gathered in extended tasks, by skill.
	Tasks           map[string]int   `json:"tasks,omitempty"`
	Ticks           []tick           `json:"ticks,omitempty"`
	ExperienceRolls []experienceRoll `json:"grown,omitempty"`
	// Activities are what the character does in downtime.
	Activities []activity `json:"activities,omitempty"`
	// StudyHours are those spent on a course that is not finished, by the activity's id.
	StudyHours map[string]int `json:"studied,omitempty"`
	// LastSerial is the last number given to a wound, a weapon or an experience roll.
	LastSerial int `json:"serial,omitempty"`

	Creation creationState `json:"making,omitzero"`
}

// The species and the body that rules name.
const (
	human    = "human"
	humanoid = "humanoid"
)

func newSheet() *sheet { return &sheet{Species: human, Body: humanoid} }

func (s *sheet) Clone() domain.State {
	c := *s
	c.Adjusted = maps.Clone(s.Adjusted)
	c.Ratings = maps.Clone(s.Ratings)
	c.Worn = slices.Clone(s.Worn)
	c.MissedShots = maps.Clone(s.MissedShots)
	c.Tasks = maps.Clone(s.Tasks)
	c.ImportedTotals = slices.Clone(s.ImportedTotals)
	c.Chaos = slices.Clone(s.Chaos)
	c.Activities = slices.Clone(s.Activities)
	c.StudyHours = maps.Clone(s.StudyHours)
	c.OwnSkills = slices.Clone(s.OwnSkills)
	c.Weapons = slices.Clone(s.Weapons)
	c.Items = slices.Clone(s.Items)
	c.Spells = slices.Clone(s.Spells)
	c.Sources = cloneSources(s.Sources)
	c.Strengthened = maps.Clone(s.Strengthened)
	c.Wounds = slices.Clone(s.Wounds)
	c.Conditions = slices.Clone(s.Conditions)
	c.Lapsed = slices.Clone(s.Lapsed)
	c.ActiveSpells = slices.Clone(s.ActiveSpells)
	c.Ticks = slices.Clone(s.Ticks)
	c.ExperienceRolls = slices.Clone(s.ExperienceRolls)
	c.Creation.CopiedSkills = maps.Clone(s.Creation.CopiedSkills)
	if s.WrittenBonus != nil {
		c.WrittenBonus = new(*s.WrittenBonus)
	}
	c.Powers = s.Powers.Clone()
	return &c
}

// newSerial returns a number that nothing on the sheet has had.
func (s *sheet) newSerial() int {
	s.LastSerial++
	return s.LastSerial
}
