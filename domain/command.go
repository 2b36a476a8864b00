package domain

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"takuban/domain/grid"
)

// Command is a request for one step. It is plain data, so that descriptions can
// carry it and an unfinished step can be stored. Each verb reads only some fields.
type Command struct {
	Verb Verb `json:"verb"`
	// Who are the characters who act or, if nobody acts, those who are acted on.
	Who []ID `json:"who,omitempty"`
	// Target is the character, encounter, handout, scenario or scene that the command is aimed at.
	Target ID `json:"target,omitempty"`
	// Item is the skill, weapon or field concerned.
	Item string `json:"item,omitempty"`
	// Value is what was typed or picked.
	Value  string `json:"value,omitempty"`
	Number int    `json:"number,omitempty"`
	// Label is the GM's own name for a roll.
	Label string `json:"label,omitempty"`
	// Reason is the GM's word on why, which the journal keeps with the step's lines.
	Reason string `json:"reason,omitempty"`
	// Inputs are the values of an action's fields, by their keys.
	Inputs  map[string]string `json:"inputs,omitempty"`
	Cells   []grid.Cell       `json:"cells,omitempty"`
	Line    LineID            `json:"line,omitempty"`
	Drafts  []Draft           `json:"drafts,omitempty"`
	Log     *ChatLog          `json:"log,omitempty"`
	Change  *CatalogueChange  `json:"change,omitempty"`
	Changes []CatalogueChange `json:"changes,omitempty"`
	Rules   *HouseRules       `json:"rules,omitempty"`
	Scenes  []Scene           `json:"scenes,omitempty"`
	Extras  *ScenarioExtras   `json:"extras,omitempty"`

	// Given are answers typed along with the command, for its first questions.
	Given []string `json:"given,omitempty"`
	// Modifiers, written as for ReadModifier, are on the first check of each of Who.
	Modifiers []string `json:"modifiers,omitempty"`
	// Dice, if set, overrides who rolls.
	Dice DiceSource `json:"dice,omitempty"`
	// Repeat is how many times to run the command in the one step. 0 means once.
	Repeat int `json:"repeat,omitempty"`
	// Secret hides the step's lines from the players.
	Secret bool `json:"secret,omitempty"`
	// Unattended, if set, is a character whom the program plays. That character's
	// choices, and the GM's, take their defaults without being asked.
	Unattended ID `json:"unattended,omitempty"`
	// Phone, if set, is the character whose player sent the command from a phone.
	Phone ID `json:"phone,omitempty"`
	// Force goes ahead despite a Refusal, unless that is Final.
	Force bool `json:"force,omitempty"`
}

// Actor returns the first of Who, or "" if there is none.
func (c Command) Actor() ID {
	if len(c.Who) == 0 {
		return ""
	}
	return c.Who[0]
}

// With returns a copy of c with that Value.
func (c Command) With(value string) Command {
	c.Value = value
	return c
}

// WithInput returns a copy of c with that input set. An empty key sets Value instead.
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

// typedDie matches a die, a modifier or a total: 43, +20, =9.
var typedDie = regexp.MustCompile(`^[-+*/=]?\d[\d,]*$`)

// WithTail returns a copy of c with the words that followed it in the dice bar.
// If they are all numbers, they are dice that were rolled at the table, and are
// added to Given. Otherwise they become the Label.
func (c Command) WithTail(words []string) Command {
	for _, word := range words {
		if !typedDie.MatchString(word) {
			c.Label = strings.Join(words, " ")
			return c
		}
	}
	c.Given = slices.Concat(c.Given, words)
	return c
}

// WithDiceAndReason is WithTail for a command that takes no label. The numbers that
// come first are added to Given, and whatever follows them is the Reason.
func (c Command) WithDiceAndReason(words []string) Command {
	count := 0
	for count < len(words) && typedDie.MatchString(words[count]) {
		count++
	}
	c.Given = slices.Concat(c.Given, words[:count])
	c.Reason = strings.Join(words[count:], " ")
	return c
}

// The two values of a switch, in a command or a SwitchField.
const (
	On  = "on"
	Off = "off"
)

// Switch returns On for true and Off for false.
func Switch(on bool) string {
	if on {
		return On
	}
	return Off
}
