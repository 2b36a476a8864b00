package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Verbs are a system's procedures. G is the system's view of a step, and P its
// view of a character.
type Verbs[G, P any] struct {
	// Nobody holds the procedures that need no character.
	Nobody map[domain.Verb]func(G, domain.Command) error
	// One holds those for the command's first character, and Each those that
	// run for all its characters, as rows of one grid.
	One, Each map[domain.Verb]func(G, P, domain.Command) error
	// Person is the step's own copy of a character.
	Person func(G, domain.ID) P
}

// Run carries out a command.
func (v Verbs[G, P]) Run(s *domain.Step, g G, c domain.Command) (err error) {
	if run, ok := v.Nobody[c.Verb]; ok {
		return run(g, c)
	}
	one, each := v.One[c.Verb], v.Each[c.Verb]
	switch {
	case one == nil && each == nil:
		return text.Fail("input.unknown-item", c.Verb)
	case len(c.Who) == 0:
		return text.Fail("sheet.nobody")
	case one != nil:
		return one(g, v.Person(g, c.Actor()), c)
	}
	s.Each(c.Who, func(id domain.ID) {
		if err == nil {
			err = each(g, v.Person(g, id), c)
		}
	})
	return err
}

// Play begins a session if none is running, unless the step is a correction,
// which belongs to the evening that it corrects, or is about a draft.
func Play(s *domain.Step, c domain.Command) {
	if who := s.Before.Character(c.Actor()); s.Command.Verb != domain.CorrectLine && (who == nil || !who.Draft) {
		s.Play()
	}
}
