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
	// Template is a model that NPCs are copied from. It is never in play itself.
	Template Role = "template"
)

// DiceSource says who rolls.
type DiceSource string

// The sources of dice. The zero value leaves it to the character's role.
const (
	// AtTable is real dice: the desk asks what was rolled.
	AtTable DiceSource = "table"
	// InProgram is dice that the program rolls.
	InProgram DiceSource = "program"
)

// State is a system's own data for a character, a fight or a campaign. The desk
// stores it as JSON and never looks inside.
type State interface {
	// Clone returns a copy that shares nothing that a procedure may change.
	Clone() State
}

// Character is anyone with a sheet: a player's character, an NPC or a template.
// It holds what is the same in every system.
type Character struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	// Reading is how the name is pronounced, usually in kana.
	Reading string `json:"reading,omitempty"`
	// Player is the name of the person who plays the character.
	Player string `json:"player,omitempty"`
	Role   Role   `json:"role"`
	// Dice is the GM's choice of who rolls, if any. Rolls supplies the default.
	Dice  DiceSource `json:"dice,omitempty"`
	Tags  []string   `json:"tags,omitempty"`
	Notes string     `json:"notes,omitempty"`
	// Portrait is the hash of a stored image.
	Portrait string `json:"portrait,omitempty"`
	// Present is set while the character is with the party.
	Present  bool `json:"present,omitempty"`
	Archived bool `json:"archived,omitempty"`
	// Draft is set until creation is finished.
	Draft bool `json:"draft,omitempty"`
	// Encounter is set on a foe that was made for that encounter alone.
	Encounter ID `json:"encounter,omitempty"`
	// Order sorts characters by when they were made.
	Order int `json:"order"`

	// Sheet is the system's own data. Read it with SheetOf, because it may not
	// have been decoded yet.
	Sheet State `json:"-"`
}

// Clone returns an independent copy, with a copy of the sheet.
func (c *Character) Clone() *Character {
	copied := *c
	copied.Tags = slices.Clone(c.Tags)
	copied.Sheet = c.Sheet.Clone()
	return &copied
}

// Rolls returns who rolls the character's dice. By default players roll their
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

// InPlay reports whether the character is finished, not archived and not a template.
func (c *Character) InPlay() bool { return !c.Draft && !c.Archived && c.Role != Template }

// Title returns the name to show: a placeholder while the character has none.
// Messages must name a character by its Title, never by its Name: the Title carries
// the id by which the name is kept from the players.
func (c *Character) Title() text.Msg {
	title := text.Of(c.Name)
	if c.Name == "" {
		title = text.M("character.unnamed")
	}
	title.Who = string(c.ID)
	return title
}

// The fields that every character has, as the Item of an EditCharacter command.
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

// Field describes one of the fields that every character has (CharacterName and
// so on), so that a system can place it among its own.
func (c *Character) Field(item string) Field {
	f := Field{
		Label: text.M("character." + item),
		Set:   Command{Verb: EditCharacter, Who: []ID{c.ID}, Item: item},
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
		f.Options = characterOptions(item, PlayerCharacter, NonPlayer, Template)
	case CharacterDice:
		f.Kind = ChoiceField
		f.Value = string(c.Rolls())
		f.Options = characterOptions(item, AtTable, InProgram)
	case CharacterPresent:
		f.Kind = SwitchField
		f.Value = Switch(c.Present)
	case CharacterArchived:
		f.Kind = SwitchField
		f.Value = Switch(c.Archived)
	}
	return f
}

// characterOptions returns the labelled options of one of a character's fields.
func characterOptions[T ~string](item string, values ...T) []Option {
	var options []Option
	for _, value := range values {
		id := string(value)
		options = append(options, Option{ID: id, Label: text.M("character." + item + "-" + id)})
	}
	return options
}
