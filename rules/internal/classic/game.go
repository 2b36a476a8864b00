package classic

import (
	"fmt"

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

// target is the character at the other end of a command.
func (g *game) target(c domain.Command) (person, error) {
	if g.Character(c.Target) == nil {
		return person{}, fail("error.no-target")
	}
	return g.person(c.Target), nil
}

// tell journals something about p, or about everyone if p is the zero person.
func (g *game) tell(p person, rule domain.RuleID, head text.Msg, effects ...domain.Effect) {
	g.report(p, domain.Event{Rule: rule, Head: head, Effects: effects})
}

func (g *game) report(p person, e domain.Event) { rulekit.Report(g.Step, p.Character, e) }

func ask(p person, rule domain.RuleID, label text.Msg) domain.Ask {
	return rulekit.Ask(p.Character, rule, label)
}

// query is a question under a short title.
func query(p person, rule domain.RuleID, title string, question text.Msg) domain.Ask {
	a := ask(p, rule, question)
	a.Title = ask(p, rule, msg(title)).Title
	return a
}

// roll has p roll some dice, for what the message roll.LABEL names.
func (g *game) roll(p person, rule domain.RuleID, label string, e dice.Expr) int {
	return rulekit.Roll(g, ask(p, rule, msg("roll."+label)), e)
}

func withBonus(e dice.Expr, bonus int) dice.Expr { return e.Plus(dice.Flat(bonus)) }

func signed(n int) string { return fmt.Sprintf("%+d", n) }

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// when is m if there is cause, and otherwise says nothing.
func when(cause bool, m text.Msg) text.Msg {
	if cause {
		return m
	}
	return text.Msg{}
}

// textRow is a row of plain cells.
func textRow(cells ...any) domain.Row {
	row := domain.Row{Cells: make([]domain.Cell, len(cells))}
	for i, cell := range cells {
		switch cell := cell.(type) {
		case domain.Cell:
			row.Cells[i] = cell
		case domain.Value:
			row.Cells[i].Value = &cell
		default:
			row.Cells[i].Text = text.Of(cell)
		}
	}
	return row
}
