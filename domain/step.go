package domain

import (
	"cmp"
	"strconv"
	"time"

	"takuban/domain/text"
)

// Step is one command being carried out: the unit of saving and of undo. It
// hands a procedure copies of the records that it touches, and the Table that
// answers its questions.
type Step struct {
	Table
	StepConfig

	// Title names the step for Undo. If it is left empty the first event does.
	Title text.Msg

	edits Edits
	made  int
	depth int
}

// StepConfig is what a step starts from.
type StepConfig struct {
	// Before is the world as the step found it.
	Before  *World
	System  System
	Command Command
	Now     time.Time
	// Seed makes the ids of new records, the same each time the step is rerun.
	Seed string
}

// NewStep begins a step.
func NewStep(config StepConfig, table Table) *Step {
	return &Step{
		Table:      table,
		StepConfig: config,
		edits:      Edits{Characters: map[ID]*Character{}, Encounters: map[ID]*Encounter{}},
	}
}

// Edits are the records that the step has touched.
func (s *Step) Edits() Edits { return s.edits }

// World is the world as the step has left it so far, for reading.
func (s *Step) World() *World { return s.Before.With(s.edits) }

// Campaign is the step's own copy of the campaign.
func (s *Step) Campaign() *Campaign {
	if s.edits.Campaign == nil {
		s.edits.Campaign = s.Before.Campaign.clone()
	}
	return s.edits.Campaign
}

// Character is the step's own copy of a character, or nil if there is none.
func (s *Step) Character(id ID) *Character {
	return touch(s.edits.Characters, id, s.Before.Character(id), (*Character).Clone)
}

// Peek is a character as the step has left it so far, for reading only. It
// spares the copy.
func (s *Step) Peek(id ID) *Character {
	if own, touched := s.edits.Characters[id]; touched {
		return own
	}
	return s.Before.Character(id)
}

// Encounter is the step's own copy of an encounter, or nil if there is none.
func (s *Step) Encounter(id ID) *Encounter {
	return touch(s.edits.Encounters, id, s.Before.Encounter(id), (*Encounter).clone)
}

func touch[T any](touched map[ID]*T, id ID, original *T, clone func(*T) *T) *T {
	if _, ok := touched[id]; !ok && original != nil {
		touched[id] = clone(original)
	}
	return touched[id]
}

// NewID is an id that nothing else has.
func (s *Step) NewID() ID {
	s.made++
	return ID(s.Seed + strconv.Itoa(s.made))
}

// AddCharacter gives c an id and puts it at the end of the roster.
func (s *Step) AddCharacter(c *Character) {
	c.ID, c.Order = s.NewID(), s.Before.characters.nextOrder(s.edits.Characters)
	s.edits.Characters[c.ID] = c
}

// AddEncounter gives e an id and puts it at the end of the list.
func (s *Step) AddEncounter(e *Encounter) {
	e.ID, e.Order = s.NewID(), s.Before.encounters.nextOrder(s.edits.Encounters)
	s.edits.Encounters[e.ID] = e
}

// DeleteCharacter removes a character.
func (s *Step) DeleteCharacter(id ID) { s.edits.Characters[id] = nil }

// DeleteEncounter removes an encounter.
func (s *Step) DeleteEncounter(id ID) { s.edits.Encounters[id] = nil }

// Tell writes a line of the journal.
func (s *Step) Tell(e Event) {
	e.Depth = s.depth
	if s.Command.Secret {
		e.Audience = Secret
	}
	s.Table.Tell(e)
}

// Consequences makes the lines that follow depend on the last one, so that they
// are voided with it, until the returned function is called:
//
//	defer step.Consequences()()
func (s *Step) Consequences() (end func()) {
	s.depth++
	return func() { s.depth-- }
}

// Allow lets the step go on if r is nil. Otherwise it returns r, unless the GM
// has forced the command, in which case the journal says so.
func (s *Step) Allow(r *Refusal) error {
	switch {
	case r == nil:
		return nil
	case r.Final || !s.Command.Force:
		return r
	}
	s.Tell(Event{Rule: r.Rule, Who: s.Command.Actor(), Head: text.M("journal.forced"), Detail: r.Why, Aside: true})
	return nil
}

// Play begins a session, and a scenario, unless one is running. Whatever counts
// as play calls it, so a GM who forgets to press Start loses no bookkeeping.
func (s *Step) Play() {
	if cmp.Or(s.edits.Campaign, s.Before.Campaign).Session.Running() {
		return
	}
	c := s.Campaign()
	if c.Scenario.Finished {
		c.Scenario = Scenario{Number: c.Scenario.Number + 1}
	}
	c.Scenario.Number = max(c.Scenario.Number, 1)
	c.Session = Session{Number: c.Session.Number + 1, Began: s.Now, Clock: c.Clock}
	s.Tell(
		Event{
			Head:     text.M("session.begins", c.Session.Number),
			Detail:   text.Of(c.Scenario.Title),
			Audience: Everyone,
			Aside:    true,
		},
	)
	s.System.Happen(s, Moment{Kind: SessionBegins})
}

// Refusal is the rules' objection to a command.
type Refusal struct {
	Rule RuleID
	Why  text.Msg
	// Final is set when the command cannot be forced.
	Final bool
}

// Error gives the rule and the message id.
func (r *Refusal) Error() string { return string(r.Rule) + ": " + r.Why.ID }

// Message is what to tell the GM.
func (r *Refusal) Message() text.Msg { return r.Why }
