package domain

import (
	"encoding/json"
	"time"

	"takuban/domain/text"
)

// Audience says who may see something.
type Audience string

// The audiences. The zero value is the GM alone.
const (
	GMOnly   Audience = ""
	Everyone Audience = "everyone"
	// Secret is kept from the players until the GM reveals it.
	Secret Audience = "secret"
)

// Event is something that happened: one line of the journal. Its JSON form is
// stored for good, with names as they were.
type Event struct {
	Rule     RuleID   `json:"rule,omitempty"`
	Who      ID       `json:"who,omitempty"`
	Head     text.Msg `json:"head"`
	Detail   text.Msg `json:"detail,omitzero"`
	Terms    Terms    `json:"terms,omitempty"`
	Rolled   *Rolled  `json:"rolled,omitempty"`
	Effects  []Effect `json:"effects,omitempty"`
	Audience Audience `json:"audience,omitempty"`
	// Opposed is the other side's roll, if the line tells of two.
	Opposed *Opposed `json:"opposed,omitempty"`
	// Retake does this line again, with new dice or a new amount, to correct it.
	Retake *Command `json:"retake,omitempty"`
	// Counted are the ids of the logged rolls that the line accounts for.
	Counted []string `json:"counted,omitempty"`
	// Depth counts the earlier lines of its step that this one depends on.
	Depth int `json:"depth,omitempty"`
	// Aside marks a line that is not what its step is about.
	Aside bool `json:"aside,omitempty"`
	// Past is set on a line that a character brought from another campaign.
	Past *Past `json:"past,omitempty"`
}

// Rolled is the bare result of a roll. A part that does not apply is nil.
type Rolled struct {
	Total   *int    `json:"total,omitempty"`
	Target  *int    `json:"target,omitempty"`
	Outcome Outcome `json:"outcome,omitempty"`
	// SL is the success levels, and Location the id of where a blow lands.
	SL       *int   `json:"sl,omitempty"`
	Location string `json:"location,omitempty"`
}

// Opposed is a roll made against a line's own.
type Opposed struct {
	Who ID `json:"who"`
	Rolled
}

// RollOf is what someone rolled in the line, or nil.
func (e Event) RollOf(who ID) *Rolled {
	switch {
	case e.Who == who:
		return e.Rolled
	case e.Opposed != nil && e.Opposed.Who == who:
		return &e.Opposed.Rolled
	}
	return nil
}

// Effect is a change to a character, as data that the system can reverse long
// afterwards.
type Effect struct {
	Who ID `json:"who"`
	// Kind, Key and Data are the system's own.
	Kind string          `json:"kind"`
	Key  string          `json:"key,omitempty"`
	Data json.RawMessage `json:"data,omitempty"`
	// Label says what changed. From and To are its numbers, if it has any.
	Label text.Msg `json:"label"`
	From  int      `json:"from,omitempty"`
	To    int      `json:"to,omitempty"`
	// Ledger puts the change in the character's dated ledger, and Chart on the
	// chart too.
	Ledger bool `json:"ledger,omitempty"`
	Chart  bool `json:"chart,omitempty"`
	// Said is set if the head of its line tells of it already.
	Said bool `json:"said,omitempty"`
}

// Msg words the effect: "HP 12 → 9".
func (e Effect) Msg() text.Msg {
	if e.From == e.To {
		return e.Label
	}
	return text.M("journal.change", e.Label, e.From, e.To)
}

// Summary is the event's detail followed by the effects that its head leaves
// unsaid.
func (e Event) Summary() text.Msg {
	parts := []text.Msg{e.Detail}
	for _, effect := range e.Effects {
		if !effect.Said {
			parts = append(parts, effect.Msg())
		}
	}
	return text.Dots(parts...)
}

// LineID names a line of the journal. Later lines have larger ids.
type LineID int64

// Line is an event as the journal keeps it.
type Line struct {
	Event
	ID      LineID
	Step    int64
	At      time.Time
	Session int
	// Undone, Voided and Revealed say what has become of the line since.
	Undone, Voided, Revealed bool
	// VoidedBy is the step that voided or corrected the line.
	VoidedBy int64
}

// Stands reports whether the line still counts.
func (l Line) Stands() bool { return !l.Undone && !l.Voided }

// Hidden reports whether the line is still a secret.
func (l Line) Hidden() bool { return l.Audience == Secret && !l.Revealed }
