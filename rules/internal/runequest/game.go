package runequest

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

// peek is a character as the step has left it so far, for reading: it spares the copy.
func (g *game) peek(id domain.ID) person { return g.book.person(g.Peek(id)) }

// target is the character at the other end of a command.
func (g *game) target(c domain.Command) (person, error) {
	if g.Character(c.Target) == nil {
		return person{}, words.Fail("no-target")
	}
	return g.person(c.Target), nil
}

// inPlay is a procedure that counts as play.
func inPlay(run procedure) procedure {
	return func(g *game, p person, c domain.Command) error {
		rulekit.Play(g.Step, c)
		return run(g, p, c)
	}
}

// tell journals something about p.
func (g *game) tell(p person, rule domain.RuleID, head text.Msg, effects ...domain.Effect) {
	g.report(p, domain.Event{Rule: rule, Head: head, Effects: effects})
}

func (g *game) report(p person, e domain.Event) { rulekit.Report(g.Step, p.Character, e) }

func ask(p person, rule domain.RuleID, label text.Msg) domain.Ask {
	return rulekit.Ask(p.Character, rule, label)
}

// roll has p roll some dice.
func (g *game) roll(p person, rule domain.RuleID, label text.Msg, e dice.Expr) int {
	return rulekit.Roll(g, ask(p, rule, label), e)
}

// decide has p pick an option. Someone whose dice the program rolls takes the
// first, which is the default, without troubling the GM.
func (g *game) decide(p person, rule domain.RuleID, label text.Msg, options []domain.Option) string {
	if p.automatic() {
		return options[0].ID
	}
	return g.Choose(domain.Choice{Ask: ask(p, rule, label), Options: options})
}

// agrees is decide for a question whose default is yes.
func (g *game) agrees(p person, rule domain.RuleID, question text.Msg) bool {
	a := ask(p, rule, question)
	a.Title = p.Title()
	return p.automatic() || rulekit.Confirm(g, a, true)
}

func term(amount int, rule domain.RuleID, label string, args ...any) domain.Term {
	return words.Term(amount, rule, label, args...)
}

// named is a term labelled by something's own name.
func named(amount int, rule domain.RuleID, label any) domain.Term {
	return domain.Term{Amount: amount, Rule: rule, Label: text.Of(label)}
}

// halved is a term that halves, rounding up.
func halved(rule domain.RuleID, label string) domain.Term {
	return rulekit.WithOperation(domain.DivideUp, term(2, rule, label))
}
