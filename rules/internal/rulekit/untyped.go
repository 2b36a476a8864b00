package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Verbs dispatches commands whose arguments are not typed.
type Verbs[G, P any] struct {
	Nobody    map[domain.Verb]func(G, domain.Command) error
	One, Each map[domain.Verb]func(G, P, domain.Command) error
	Person    func(G, domain.ID) P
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

// Play is Game.CountAsPlay for a command's first character.
func Play(s *domain.Step, c domain.Command) {
	if who := s.Before.Character(c.Actor()); s.Command.Verb != domain.CorrectLine && (who == nil || !who.Draft) {
		s.Play()
	}
}

// WithData is e carrying what is needed to revert it.
func WithData(e domain.Effect, data any) domain.Effect { return withData(e, data) }

// DataOf is what WithData put in e, or the zero T.
func DataOf[T any](e domain.Effect) T { return changeOf[T](e).Data }

// Amount is AmountArgs.Roll for a command.
func Amount(t domain.Table, ask domain.Ask, c domain.Command) (int, error) {
	return AmountArgs{Amount: Formula(c.Value), Previous: c.Number}.Roll(t, ask)
}

// EditArgsOf reads a command that fills a form.
func EditArgsOf(c domain.Command) EditArgs {
	return EditArgs{Item: c.Item, Value: c.Value, Inputs: c.Inputs}
}

// ActOn is Act for a verb, an item and a value.
func (s SamplePlayer) ActOn(who domain.ID, verb domain.Verb, item, value string, answers ...string) {
	s.Act(who, domain.Command{Verb: verb, Item: item, Value: value}, answers...)
}
