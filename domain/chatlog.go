package domain

import (
	"time"

	"takuban/domain/text"
)

// LoggedRoll is a percentile roll against a target, read from a chat log.
type LoggedRoll struct {
	// ID is the same in every export of the log that holds the roll.
	ID      string `json:"id"`
	Speaker string `json:"speaker"`
	// Skill is the roll's label, which may be empty or no skill at all.
	Skill   string  `json:"skill"`
	Target  int     `json:"target"`
	Roll    int     `json:"roll"`
	Outcome Outcome `json:"outcome"`
	// Tab is the chat channel that it was rolled in.
	Tab    string    `json:"tab,omitempty"`
	At     time.Time `json:"at,omitzero"`
	Secret bool      `json:"secret,omitempty"`
}

// ChatLog is a log's rolls, with the GM's choice of those that count.
type ChatLog struct {
	Rolls []LoggedRoll `json:"rolls"`
	// Speakers gives the character of each speaker whom the GM matched by hand.
	// An empty id means nobody. Other speakers are matched by name.
	Speakers map[string]ID `json:"speakers,omitempty"`
	// LeftOut lists the tabs whose rolls do not count.
	LeftOut []string `json:"leftOut,omitempty"`
	// From is the index of the first roll that counts.
	From int `json:"from,omitempty"`
	// NewScenario is set if the log belongs to the scenario after the finished one.
	NewScenario bool `json:"newScenario,omitempty"`
}

// LogMarks is the growth marks that a character's logged rolls earned.
type LogMarks struct {
	// Marked has a few words for each skill that earned a mark.
	Marked []text.Msg
	// Unknown are the labels that name nothing on the sheet.
	Unknown []string
}

// LogReader is a system that decides itself which logged rolls earn growth marks.
// In any other system, a success marks the skill of that name on the character's card.
type LogReader interface {
	// MarkRolls gives who the marks that the rolls earn, and returns them.
	MarkRolls(s *Step, who *Character, rolls []LoggedRoll) LogMarks
}
