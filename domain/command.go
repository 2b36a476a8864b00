package domain

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"takuban/domain/grid"
)

// Verb says what a command does. The desk carries out those below, and hands
// any other to the campaign's system.
type Verb string

// The verbs that mean the same in every system, with the fields that they read.
const (
	EditCampaign  Verb = "campaign.edit"      // Item, Value
	SetOption     Verb = "campaign.option"    // Item, Value
	Pin           Verb = "campaign.pin"       // Item, Value (a switch)
	EditCatalogue Verb = "catalogue.edit"     // Change
	FillEntry     Verb = "catalogue.fill"     // Change (the entry), and Item with Value or else Inputs
	AddEntry      Verb = "catalogue.add"      // Change (the catalogue, and any entry to copy), Inputs
	RestoreEntry  Verb = "catalogue.restore"  // Change (the entry), Item (one field, or none for all)
	NoteRule      Verb = "campaign.rule-note" // Item (a rule), Value
	ImportRules   Verb = "campaign.rules"     // Rules, Value (on to drop what they do not mention)

	StartSession   Verb = "session.start"
	EndSession     Verb = "session.end"
	FinishScenario Verb = "session.finish"
	PassTime       Verb = "session.time" // Number, in minutes
	WriteNote      Verb = "session.note" // Value
	RollDice       Verb = "dice.roll"    // Value, Label
	PickAtRandom   Verb = "dice.choice"  // Value, one item a line

	CreateCharacter    Verb = "character.create"   // Item (a method or a template) or Who (one to copy), Target (an encounter to join), Inputs
	ImportCharacters   Verb = "character.import"   // Drafts, Log
	EditCharacter      Verb = "character.edit"     // Who, Item, Value
	DuplicateCharacter Verb = "character.copy"     // Who
	SaveTemplate       Verb = "character.template" // Who, Value (the name)
	DeleteCharacter    Verb = "character.delete"   // Who
	TimeAway           Verb = "character.away"     // Who, Inputs

	CreateEncounter Verb = "encounter.create" // Value (the name)
	EditEncounter   Verb = "encounter.edit"   // Target, Item, Value
	DeleteEncounter Verb = "encounter.delete" // Target
	PaintCells      Verb = "encounter.paint"  // Target, Item (a layer), Cells, Value (a switch)
	StartFight      Verb = "encounter.start"  // Target
	EndFight        Verb = "encounter.end"    // Target
	ResetEncounter  Verb = "encounter.reset"  // Target
	AddTokens       Verb = "token.add"        // Target, Who (a template is copied)
	EditToken       Verb = "token.edit"       // Target, Who, Item, Value
	MoveToken       Verb = "token.move"       // Target, Who, Cells
	TurnToken       Verb = "token.turn"       // Target, Who, Number (the facing)
	RemoveToken     Verb = "token.remove"     // Target, Who

	AddHandout    Verb = "handout.add"    // Label (the title), Value (an image)
	EditHandout   Verb = "handout.edit"   // Target, Item, Value
	DeleteHandout Verb = "handout.delete" // Target
	ShowHandout   Verb = "handout.show"   // Target, or none to show none

	VoidLine    Verb = "journal.void"    // Line
	CorrectLine Verb = "journal.correct" // Line
	RevealLine  Verb = "journal.reveal"  // Line
)

// The items of EditCampaign, EditEncounter, PaintCells, EditToken and EditHandout.
const (
	CampaignName     = "name"
	CampaignNotes    = "notes"
	CampaignArchived = "archived"
	ScenarioTitle    = "scenario"

	EncounterName   = "name"
	EncounterMap    = "map"
	EncounterWidth  = "width"
	EncounterHeight = "height"
	BackdropImage   = "backdrop"
	BackdropAcross  = "across"
	// BackdropCorner is the left and the top, with a space between.
	BackdropCorner = "corner"

	BlockedLayer = ""
	FogLayer     = "fog"

	TokenSide     = "side"
	TokenWaiting  = "waiting"
	TokenAudience = "audience"
	TokenAlias    = "alias"
	TokenSize     = "size"

	HandoutTitle = "title"
	HandoutText  = "text"
	HandoutImage = "image"
)

// The inputs of CreateCharacter that the desk reads.
const (
	InputName  = "name"
	InputCount = "count"
	// InputStrength is a Strength, and InputNaming the language in which a name is
	// rolled for a person who is made alone.
	InputStrength = "npc-strength"
	InputNaming   = "npc-naming"
	InputTags     = "npc-tags"
)

// Command is a request for one step. It is plain data, so that descriptions can
// carry it and an unfinished step can be stored.
type Command struct {
	Verb Verb `json:"verb"`
	// Who acts, or is acted on when nobody acts.
	Who []ID `json:"who,omitempty"`
	// Target is the character or the encounter at the other end.
	Target ID `json:"target,omitempty"`
	// Item is the skill, weapon or field concerned.
	Item string `json:"item,omitempty"`
	// Value is what was typed or picked.
	Value  string `json:"value,omitempty"`
	Number int    `json:"number,omitempty"`
	// Label is what the GM called a roll.
	Label string `json:"label,omitempty"`
	// Inputs are the values of an action's fields, by their keys.
	Inputs map[string]string `json:"inputs,omitempty"`
	Cells  []grid.Cell       `json:"cells,omitempty"`
	Line   LineID            `json:"line,omitempty"`
	Drafts []Draft           `json:"drafts,omitempty"`
	Log    *ChatLog          `json:"log,omitempty"`
	Change *CatalogueChange  `json:"change,omitempty"`
	Rules  *HouseRules       `json:"rules,omitempty"`

	// Given are answers typed along with the command, for its first questions.
	Given []string `json:"given,omitempty"`
	// Dice, if set, overrides who rolls.
	Dice   DiceSource `json:"dice,omitempty"`
	Repeat int        `json:"repeat,omitempty"`
	Secret bool       `json:"secret,omitempty"`
	// Unattended is a character whose choices take their defaults, as the GM's do.
	Unattended ID `json:"unattended,omitempty"`
	// Force goes ahead despite a refusal.
	Force bool `json:"force,omitempty"`
}

// Actor is the first of Who, if there is one.
func (c Command) Actor() ID {
	if len(c.Who) == 0 {
		return ""
	}
	return c.Who[0]
}

// With is c with that value.
func (c Command) With(value string) Command {
	c.Value = value
	return c
}

// WithInput is c with one more input. The input with no key is its Value.
func (c Command) WithInput(key, value string) Command {
	if key == "" {
		return c.With(value)
	}
	inputs := map[string]string{}
	maps.Copy(inputs, c.Inputs)
	inputs[key] = value
	c.Inputs = inputs
	return c
}

var typedDie = regexp.MustCompile(`^[-+*/=]?\d[\d,]*$`)

// WithTail is c with the words that followed it in the dice bar. Numbers alone
// are dice that were rolled at the table; anything else is a label.
func (c Command) WithTail(words []string) Command {
	if slices.ContainsFunc(words, func(word string) bool { return !typedDie.MatchString(word) }) {
		c.Label = strings.Join(words, " ")
	} else {
		c.Given = slices.Concat(c.Given, words)
	}
	return c
}

// The two values of a switch.
const (
	On  = "on"
	Off = "off"
)

// Switch is On or Off.
func Switch(on bool) string {
	if on {
		return On
	}
	return Off
}
