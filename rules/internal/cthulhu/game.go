package cthulhu

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// game is a step under this system's rules.
type game struct {
	*domain.Step
	book *book
}

func newGame(s *domain.Step) *game { return &game{Step: s, book: openBook(s.Before.Campaign)} }

// person is the step's own copy of a character who is known to exist.
func (g *game) person(id domain.ID) person { return g.book.person(g.Character(id)) }

// glance is a character as the step has left it so far, for reading only.
func (g *game) glance(id domain.ID) person { return g.book.person(g.Peek(id)) }

// target is the character at the other end of a command.
func (g *game) target(c domain.Command) (person, error) {
	if g.Character(c.Target) == nil {
		return person{}, fail("no-target")
	}
	return g.person(c.Target), nil
}

// tell journals something about p.
func (g *game) tell(p person, rule domain.RuleID, head text.Msg, effects ...domain.Effect) {
	g.report(p, domain.Event{Rule: rule, Head: head, Effects: effects})
}

// announce journals a head that itself says what the effects are.
func (g *game) announce(p person, rule domain.RuleID, head text.Msg, effects ...domain.Effect) {
	g.tell(p, rule, head, rulekit.MarkSaid(effects...)...)
}

func (g *game) report(p person, e domain.Event) { rulekit.Report(g.Step, p.Character, e) }

// ask heads a question for p, or for the keeper if p is nobody.
func ask(p person, rule domain.RuleID, label text.Msg) domain.Ask {
	return rulekit.Ask(p.Character, rule, label)
}

// roll has p roll some dice.
func (g *game) roll(p person, rule domain.RuleID, label text.Msg, e dice.Expr) int {
	return rulekit.Roll(g, ask(p, rule, label), e)
}

// choose has p pick an option. The first is the default.
func (g *game) choose(p person, rule domain.RuleID, label text.Msg, options []domain.Option) string {
	return g.Choose(domain.Choice{Ask: ask(p, rule, label), Options: options})
}

// confirm asks the keeper a question whose default is no.
func (g *game) confirm(p person, rule domain.RuleID, question text.Msg) bool {
	a := ask(p, rule, question)
	a.Title = p.Title()
	return rulekit.Confirm(g, a, false)
}

// aimed is an order for p with someone at its other end.
func (p person) aimed(verb domain.Verb, item string, at person) domain.Command {
	c := p.command(verb, item)
	c.Target = at.ID
	return c
}

// again is the command that corrects a line about an amount.
func again(p person, verb domain.Verb, item string, amount int) *domain.Command {
	c := p.command(verb, item)
	c.Number = amount
	return &c
}
