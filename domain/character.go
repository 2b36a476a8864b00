package domain

import (
	"slices"
	"strings"

	"takuban/domain/text"
)

// Role is a character's place in the campaign.
type Role string

// The roles.
const (
	PlayerCharacter Role = "player"
	NonPlayer       Role = "npc"
	Template        Role = "template"
)

// DiceSource says who rolls.
type DiceSource string

// The sources of dice. The zero value leaves it to the character's role.
const (
	AtTable   DiceSource = "table"
	InProgram DiceSource = "program"
)

// State is a system's own record of a character or a fight. The desk stores it
// as JSON and never looks inside.
type State interface {
	// Clone is a copy that shares nothing that a procedure may change.
	Clone() State
}

// Character is anyone with a sheet.
type Character struct {
	ID      ID         `json:"id"`
	Name    string     `json:"name"`
	Reading string     `json:"reading,omitempty"`
	Player  string     `json:"player,omitempty"`
	Role    Role       `json:"role"`
	Dice    DiceSource `json:"dice,omitempty"`
	Tags    []string   `json:"tags,omitempty"`
	Notes   string     `json:"notes,omitempty"`
	// Portrait is the hash of a stored image.
	Portrait string `json:"portrait,omitempty"`
	Present  bool   `json:"present,omitempty"`
	Archived bool   `json:"archived,omitempty"`
	// Draft is set until creation is finished.
	Draft bool `json:"draft,omitempty"`
	// Encounter is set on a foe that was made for that encounter alone.
	Encounter ID `json:"encounter,omitempty"`
	// Order sorts characters by when they were made.
	Order int `json:"order"`

	Sheet State `json:"-"`
}

// Clone is an independent copy.
func (c *Character) Clone() *Character {
	copied := *c
	copied.Tags = slices.Clone(c.Tags)
	copied.Sheet = c.Sheet.Clone()
	return &copied
}

// Rolls says who rolls the character's dice: by default players roll their
// own, and the program rolls the GM's.
func (c *Character) Rolls() DiceSource {
	switch {
	case c.Dice != "":
		return c.Dice
	case c.Role == PlayerCharacter:
		return AtTable
	}
	return InProgram
}

// InPlay reports whether the character is finished, kept and no template.
func (c *Character) InPlay() bool { return !c.Draft && !c.Archived && c.Role != Template }

// Title is the name, or a stand-in while there is none.
func (c *Character) Title() text.Msg {
	if c.Name == "" {
		return text.M("character.unnamed")
	}
	return text.Of(c.Name)
}

// The items of EditCharacter.
const (
	CharacterName     = "name"
	CharacterReading  = "reading"
	CharacterPlayer   = "player"
	CharacterRole     = "role"
	CharacterDice     = "dice"
	CharacterTags     = "tags"
	CharacterNotes    = "notes"
	CharacterPortrait = "portrait"
	CharacterPresent  = "present"
	CharacterArchived = "archived"
)

// Field describes one of the items that characters of every system have, so
// that a system can place it among its own.
func (c *Character) Field(item string) Field {
	f := Field{Label: text.M("character." + item), Set: Command{Verb: EditCharacter, Who: []ID{c.ID}, Item: item}}
	options := func(ids ...string) []Option {
		var list []Option
		for _, id := range ids {
			list = append(list, Option{ID: id, Label: text.M("character." + item + "-" + id)})
		}
		return list
	}
	switch item {
	case CharacterName:
		f.Value = c.Name
	case CharacterReading:
		f.Value = c.Reading
	case CharacterPlayer:
		f.Value = c.Player
	case CharacterTags:
		f.Value = strings.Join(c.Tags, ", ")
		f.Hint = text.M("character.tags-hint")
	case CharacterNotes:
		f.Kind = ParagraphField
		f.Value = c.Notes
	case CharacterPortrait:
		f.Kind = ImageField
		f.Value = c.Portrait
	case CharacterRole:
		f.Kind = ChoiceField
		f.Value = string(c.Role)
		f.Options = options(string(PlayerCharacter), string(NonPlayer), string(Template))
	case CharacterDice:
		f.Kind, f.Value = ChoiceField, string(c.Rolls())
		f.Options = options(string(AtTable), string(InProgram))
	case CharacterPresent:
		f.Kind, f.Value = SwitchField, Switch(c.Present)
	case CharacterArchived:
		f.Kind, f.Value = SwitchField, Switch(c.Archived)
	}
	return f
}
