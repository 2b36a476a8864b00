package domain

import (
	"encoding/json"
	"time"

	"takuban/domain/text"
)

// PackedCampaign is what a campaign file holds.
type PackedCampaign struct {
	// Content is the records and the journal, in the desk's own JSON.
	Content json.RawMessage
	Images  [][]byte
}

// Traveller is a character on its way between campaigns, with nothing left out.
// Its JSON form is the character file's.
type Traveller struct {
	Character Character   `json:"character"`
	Sheet     StoredSheet `json:"sheet"`
	// From is where the campaign stood when the character left it.
	From Whereabouts `json:"from"`
	// History is the character's lines of the journal, oldest first. Each has a Past.
	History []Event `json:"history,omitempty"`
	Picture []byte  `json:"-"`
}

// Draft wraps t for ImportCharacters.
func (t *Traveller) Draft() Draft {
	c := t.Character
	return Draft{
		Name:    c.Name,
		Reading: c.Reading,
		Player:  c.Player,
		Tags:    c.Tags,
		Notes:   c.Notes,
		Role:    c.Role,
		Picture: t.Picture,
		Sheet:   &t.Sheet,
		Whole:   t,
	}
}

// Whereabouts is a campaign's place in time.
type Whereabouts struct {
	Campaign string `json:"campaign"`
	Scenario int    `json:"scenario"`
	Session  int    `json:"session"`
	Clock    int    `json:"clock"`
}

// Past says where and when a line happened, if that was in another campaign.
type Past struct {
	Campaign string    `json:"campaign"`
	Session  int       `json:"session,omitempty"`
	At       time.Time `json:"at"`
}

// Welcomer is a system whose sheets count by their campaign's scenarios,
// sessions or clock.
type Welcomer interface {
	// Welcome makes the sheet of a character who has come from elsewhere count by
	// the step's campaign, and drops what tied it to those left behind.
	Welcome(s *Step, who *Character, from Whereabouts)
}

// Nurse is a system in which wounds heal by resting, and not by time alone.
type Nurse interface {
	// Convalesce gives a character who was away those days of rest.
	Convalesce(s *Step, who ID, days int)
}

// The inputs of TimeAway.
const (
	InputDays   = "days"
	InputWhere  = "where"
	InputGrowth = "growth"
)

// TimeAwayAction asks what happened to c away from this table.
func (c *Character) TimeAwayAction() Action {
	return Action{
		Label:   text.M("away.title", c.Title()),
		Detail:  text.M("away.help"),
		Command: Command{Verb: TimeAway, Who: []ID{c.ID}},
		Inputs: []Field{
			{Key: InputDays, Kind: NumberField, Label: text.M("away.days"), Value: "0"},
			{Key: InputWhere, Label: text.M("away.where"), Hint: text.M("away.where-hint")},
			{Key: InputGrowth, Kind: ParagraphField, Label: text.M("away.growth"), Hint: text.M("away.growth-hint")},
		},
	}
}
