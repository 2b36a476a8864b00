// Package domain describes what is played and stored (campaigns, characters,
// encounters, steps and events), and the interfaces between a rule system, the
// people at the table and the screens. It knows neither the toolkit nor SQL.
package domain

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"time"

	"takuban/domain/text"
)

//go:embed locale
var locale embed.FS

// Messages is the wording of everything that this package and those under it
// say, for text.Load.
func Messages() fs.FS { return locale }

// ID names a campaign, a character or an encounter.
type ID string

// Campaign is one group's game: its system, house rules and place in time.
type Campaign struct {
	ID       ID                `json:"id"`
	Name     string            `json:"name"`
	System   SystemID          `json:"system"`
	Archived bool              `json:"archived,omitempty"`
	Options  map[string]string `json:"options,omitempty"`
	// Changes are the campaign's differences from the built-in catalogues.
	Changes []CatalogueChange `json:"changes,omitempty"`
	// RuleNotes are what the GM has written beside rules.
	RuleNotes map[RuleID]string `json:"ruleNotes,omitempty"`
	// Pinned are the keys of the values that the Session screen always shows.
	Pinned   []string `json:"pinned,omitempty"`
	Scenario Scenario `json:"scenario"`
	Session  Session  `json:"session"`
	// Clock is the time that has passed in the story, in minutes.
	Clock int    `json:"clock,omitempty"`
	Notes string `json:"notes,omitempty"`
	// Handouts are things to show the players, and Showing is the one on their screen.
	Handouts []Handout `json:"handouts,omitempty"`
	Showing  ID        `json:"showing,omitempty"`

	// State is what the system keeps for the whole party, and nil until it does.
	State State `json:"-"`
}

// Handout is a text or a picture for the players.
type Handout struct {
	ID    ID     `json:"id"`
	Title string `json:"title,omitempty"`
	Text  string `json:"text,omitempty"`
	// Image is the hash of a stored image.
	Image string `json:"image,omitempty"`
}

// Handout is the handout with that id, or nil.
func (c *Campaign) Handout(id ID) *Handout {
	return find(c.Handouts, func(h *Handout) bool { return h.ID == id })
}

// Scenario is the latest story, which may take several sessions. Its Number is
// 0 before the first.
type Scenario struct {
	Number   int    `json:"number"`
	Title    string `json:"title,omitempty"`
	Finished bool   `json:"finished,omitempty"`
}

// Session is the latest evening of play. Its Number is 0 before the first.
type Session struct {
	Number int       `json:"number"`
	Began  time.Time `json:"began,omitzero"`
	Ended  time.Time `json:"ended,omitzero"`
	// Clock is the campaign's clock when the session began.
	Clock int `json:"clock,omitempty"`
}

// Running reports whether the session has begun and not ended.
func (s Session) Running() bool { return s.Number > 0 && s.Ended.IsZero() }

// LastFinished is the number of the latest scenario that is over, or 0.
func (c *Campaign) LastFinished() int {
	if c.Scenario.Finished {
		return c.Scenario.Number
	}
	return max(c.Scenario.Number-1, 0)
}

func (c *Campaign) clone() *Campaign {
	copied := *c
	copied.Options = maps.Clone(c.Options)
	copied.RuleNotes = maps.Clone(c.RuleNotes)
	copied.Changes = slices.Clone(c.Changes)
	for i := range copied.Changes {
		copied.Changes[i].Fields = maps.Clone(c.Changes[i].Fields)
	}
	copied.Pinned = slices.Clone(c.Pinned)
	copied.Handouts = slices.Clone(c.Handouts)
	if c.State != nil {
		copied.State = c.State.Clone()
	}
	return &copied
}

// Duration words a span of minutes: "1 day 2 hours".
func Duration(minutes int) text.Msg {
	var parts []text.Msg
	if days := minutes / (24 * 60); days > 0 {
		parts = append(parts, text.M("time.days", days))
	}
	if hours := minutes / 60 % 24; hours > 0 {
		parts = append(parts, text.M("time.hours", hours))
	}
	if minutes%60 > 0 || minutes == 0 {
		parts = append(parts, text.M("time.minutes", minutes%60))
	}
	return text.Join(" ", parts...)
}
