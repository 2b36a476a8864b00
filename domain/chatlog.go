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
	Skill   string    `json:"skill"`
	Target  int       `json:"target"`
	Roll    int       `json:"roll"`
	Outcome Outcome   `json:"outcome"`
	Tab     string    `json:"tab,omitempty"`
	At      time.Time `json:"at,omitzero"`
	Secret  bool      `json:"secret,omitempty"`
}

// ChatLog is a log's rolls, with the GM's choice of those that count.
type ChatLog struct {
	Rolls []LoggedRoll `json:"rolls"`
	// Speakers override the matching of speakers by name. The empty id is nobody.
	Speakers map[string]ID `json:"speakers,omitempty"`
	// LeftOut are the tabs that do not count, and From is the index of the first
	// roll that does.
	LeftOut []string `json:"leftOut,omitempty"`
	From    int      `json:"from,omitempty"`
	// NewScenario says that the log follows the finished scenario, and is no part of it.
	NewScenario bool `json:"newScenario,omitempty"`
}

// LogMarks is what a character's logged rolls came to.
type LogMarks struct {
	// Marked has a few words for each skill that earned a mark.
	Marked []text.Msg
	// Unknown are the labels that name nothing on the sheet.
	Unknown []string
}

// LogReader is a system that judges logged rolls itself. For any other, a
// success ticks the skill of that name on the character's card.
type LogReader interface {
	MarkRolls(s *Step, who *Character, rolls []LoggedRoll) LogMarks
}
