package cthulhu

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// game is a step under this system's rules.
type game struct {
	*domain.Step
	book *book
}

func newGame(s *domain.Step) *game { return &game{Step: s, book: openBook(s.Before.Campaign)} }

// person is the step's own copy of a character who is known to exist.
func (g *game) person(id domain.ID) person { return g.book.person(g.Character(id)) }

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

func (g *game) report(p person, e domain.Event) {
	if p.Character != nil {
		e.Who, e.Audience = p.ID, cmp.Or(e.Audience, p.audience())
	}
	g.Tell(e)
}

// ask heads a question for p. Its label's id keeps it apart from the rule's
// other questions.
func ask(p person, rule domain.RuleID, label text.Msg) domain.Ask {
	a := domain.Ask{Rule: rule, Subject: label.ID + label.Text, Title: label, Label: label}
	if p.Character != nil {
		a.Who, a.Title = p.ID, text.M("journal.of", p.Title(), label)
	}
	return a
}

// roll has p roll some dice.
func (g *game) roll(p person, rule domain.RuleID, label text.Msg, e dice.Expr) int {
	return g.Roll(domain.Roll{Ask: ask(p, rule, label), Dice: e}).Total
}

// choose has p pick an option. The first is the default.
func (g *game) choose(p person, rule domain.RuleID, label text.Msg, options []domain.Option) string {
	return g.Choose(domain.Choice{Ask: ask(p, rule, label), Options: options})
}

// confirm asks the keeper a question whose default is no.
func (g *game) confirm(p person, rule domain.RuleID, question text.Msg) bool {
	a := ask(p, rule, question)
	a.Title = p.Title()
	options := []domain.Option{{ID: domain.Off, Label: text.M("question.no")}, {ID: domain.On, Label: text.M("question.yes")}}
	return g.Choose(domain.Choice{Ask: a, Options: options}) == domain.On
}

// largest bounds any number that is typed onto a sheet, but for money.
const largest = 9999

// amount is the number or the dice that a command gives. With neither, as when
// a line is corrected, it asks, offering the command's Number.
func (g *game) amount(p person, rule domain.RuleID, label text.Msg, c domain.Command) (int, error) {
	if c.Value == "" {
		return text.Number(g.Choose(domain.Choice{Ask: ask(p, rule, label), Max: largest, Default: text.Of(c.Number).Text}))
	}
	e, err := dice.Parse(c.Value)
	if err != nil {
		return 0, err
	}
	if e.Max() < 0 || e.Max() > largest {
		return 0, text.Fail("input.out-of-range", e.Max(), 0, largest)
	}
	return max(g.roll(p, rule, label, e), 0), nil
}

// again is the command that corrects a line about an amount.
func again(p person, verb domain.Verb, item string, amount int) *domain.Command {
	c := p.command(verb, item)
	c.Number = amount
	return &c
}

func term(amount int, rule domain.RuleID, label string, args ...any) domain.Term {
	return domain.Term{Amount: amount, Rule: rule, Label: msg("term."+label, args...)}
}

func scaled(op domain.Operation, t domain.Term) domain.Term {
	t.Op = op
	return t
}
