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
// stored for good, and keeps characters' names as they were at the time.
type Event struct {
	// Rule is the rule that was applied, if any.
	Rule RuleID `json:"rule,omitempty"`
	// Who is the character that the line is about, if any.
	Who ID `json:"who,omitempty"`
	// Head is the main text, and Detail a further remark.
	Head   text.Msg `json:"head"`
	Detail text.Msg `json:"detail,omitzero"`
	// Reason is the GM's own word on why it was rolled or done.
	Reason string `json:"reason,omitempty"`
	// Phones names the characters whose players sent the line's command or its answers from their phones.
	Phones []text.Msg `json:"phones,omitempty"`
	// Terms explain the line's number, such as a check's chance.
	Terms Terms `json:"terms,omitempty"`
	// Rolled is Who's roll, or nil.
	Rolled *Rolled `json:"rolled,omitempty"`
	// Effects are the changes that voiding the line takes back.
	Effects  []Effect `json:"effects,omitempty"`
	Audience Audience `json:"audience,omitempty"`
	// Opposed is the other side's roll, if the line tells of two.
	Opposed *Opposed `json:"opposed,omitempty"`
	// Retake is the command that CorrectLine runs to do this line again, if it has
	// no die that can be corrected alone. Without one, correcting asks for a note instead.
	Retake *Command `json:"retake,omitempty"`
	// Replay is what the desk needs to run the line's step again with one die
	// corrected. Only the first line of a step with dice has it. It holds secrets.
	Replay json.RawMessage `json:"replay,omitempty"`
	// Creatures are those that a random table gave.
	Creatures []Creatures `json:"creatures,omitempty"`
	// Counted are the ids of the chat log's rolls that the line records, so that
	// they are not counted twice.
	Counted []string `json:"counted,omitempty"`
	// Depth is how many calls of Step.Consequences the line is inside. Step.Tell
	// sets it. A line is voided with the deeper lines that directly follow it.
	Depth int `json:"depth,omitempty"`
	// Aside marks an incidental line, which is passed over in naming its step.
	Aside bool `json:"aside,omitempty"`
	// Reward marks a line that gives a reward, which the story then tells of.
	Reward bool `json:"reward,omitempty"`
	// Fight is the encounter that was being fought, if any. Step.Tell sets it.
	Fight ID `json:"fight,omitempty"`
	// Scene is where the party was, in a written scenario. Step.Tell sets it.
	Scene ID `json:"scene,omitempty"`
	// Date is the story's, if the campaign had one. Step.Tell sets it.
	Date Date `json:"date,omitzero"`
	// Tagged is set if the names in the line carry their characters' ids. Step.Tell
	// sets it. Version 0.1.0 stored names as plain text.
	Tagged bool `json:"tagged,omitempty"`
	// Past is set on a line that a character brought from another campaign.
	Past *Past `json:"past,omitempty"`
}

// Rolled is the result of a roll as data, without wording. A part that does not
// apply is nil or empty.
type Rolled struct {
	Total   *int    `json:"total,omitempty"`
	Target  *int    `json:"target,omitempty"`
	Outcome Outcome `json:"outcome,omitempty"`
	// SL is the success levels, and Location the id of where a blow lands.
	SL       *int   `json:"sl,omitempty"`
	Location string `json:"location,omitempty"`
}

// Opposed is the opponent's roll, in a line that tells of an opposed check.
type Opposed struct {
	Who ID `json:"who"`
	Rolled
	// Winner is whichever of the two won. It is empty if neither did, and in older lines.
	Winner ID `json:"winner,omitempty"`
}

// RollOf returns what a character rolled in the line, on either side, or nil.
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
	// Who is empty for a change to the campaign's own state.
	Who ID `json:"who"`
	// Kind, Key and Data are the system's own: the sort of change, the thing that
	// changed, and whatever else is needed to revert it.
	Kind string          `json:"kind"`
	Key  string          `json:"key,omitempty"`
	Data json.RawMessage `json:"data,omitempty"`
	// Label says what changed. From and To are its numbers, if it has any.
	Label text.Msg `json:"label"`
	From  int      `json:"from,omitempty"`
	To    int      `json:"to,omitempty"`
	// Excess is the part of the amount that a limit cut off, such as healing past
	// the maximum. It counts if an earlier line is voided.
	Excess int `json:"excess,omitempty"`
	// Ledger lists the change in the character's dated history of growth.
	Ledger bool `json:"ledger,omitempty"`
	// Chart plots it on the chart of that history too.
	Chart bool `json:"chart,omitempty"`
	// Said is set if the line's Head already tells of the change, so that
	// Event.Summary leaves it out.
	Said bool `json:"said,omitempty"`
}

// Msg describes the effect: "HP 12 → 9", or just its Label if the numbers are the same.
func (e Effect) Msg() text.Msg {
	if e.From == e.To {
		return e.Label
	}
	return text.M("journal.change", e.Label, e.From, e.To)
}

// Summary returns the event's Reason and Detail, followed by the effects that are not Said
// and by its Phones.
func (e Event) Summary() text.Msg {
	parts := []text.Msg{text.Of(e.Reason), e.Detail}
	for _, effect := range e.Effects {
		if !effect.Said {
			parts = append(parts, effect.Msg())
		}
	}
	if len(e.Phones) > 0 {
		parts = append(parts, text.M("journal.by-phone", text.List(e.Phones...)))
	}
	return text.Dots(parts...)
}

// LineID identifies a line of the journal. Later lines have larger ids.
type LineID int64

// Line is an event as the journal keeps it.
type Line struct {
	Event
	ID LineID
	// Step is the id of the step that wrote the line.
	Step int64
	// At and Session are the time and the session number of that step.
	At      time.Time
	Session int
	// Undone is set if its step was undone. Voided and Revealed are set if a
	// later step did that to the line.
	Undone, Voided, Revealed bool
	// VoidedBy is the step that voided or corrected the line, or 0.
	VoidedBy int64
}

// Stands reports whether the line still counts: it is neither undone nor voided.
func (l Line) Stands() bool { return !l.Undone && !l.Voided }

// Hidden reports whether the line is still a secret.
func (l Line) Hidden() bool { return l.Audience == Secret && !l.Revealed }
