package domain

import (
	"slices"
	"strings"

	"takuban/domain/dice"
	"takuban/domain/text"
)

// Table is everything that a rule needs from the people who play. A rule calls
// it in a straight line, and does not know whether a GM, a generator or a
// script answers.
type Table interface {
	Check(Check) Checked
	Roll(Roll) dice.Result
	// Choose returns the id of an option, or the number or text that was asked for.
	Choose(Choice) string
	Tell(Event)
	// Each runs row once for each character. The rows' questions may be
	// answered in any order, so no row may depend on another.
	Each(who []ID, row func(ID))
}

// Question is a Check, a Roll or a Choice.
type Question interface {
	Heading() Ask
	// Judge names what a typed answer would mean, or says why it is impossible.
	Judge(typed string) (text.Msg, error)
}

// Ask is what all questions have.
type Ask struct {
	Rule RuleID
	// Who answers. The GM does if it is empty.
	Who ID
	// Subject tells apart questions of one rule, such as rolls of two skills.
	Subject string
	// Title says what is going on, Label what is rolled or chosen, and Note
	// anything else worth knowing.
	Title, Label, Note text.Msg
	// Secret dice are rolled by the program unless the GM asks to type them.
	Secret bool
}

// Heading returns a.
func (a Ask) Heading() Ask { return a }

// Roll asks for the total of some dice.
type Roll struct {
	Ask
	Dice dice.Expr
	// Results, if set, are what the totals stand for, and the rule treats all the
	// totals of one alike. Each can be called by name, in place of the dice.
	Results []NamedResult
	// Sure, if not 0, is a total that may be taken instead of rolling.
	Sure int
}

// NamedResult is a run of totals that stand for one thing, such as a hit location.
type NamedResult struct {
	Label    text.Msg
	From, To int
}

// Result is what a total stands for, or nil.
func (r Roll) Result(total int) *NamedResult {
	return find(r.Results, func(n *NamedResult) bool { return n.From <= total && total <= n.To })
}

// Judge gives the total, or what it stands for.
func (r Roll) Judge(typed string) (text.Msg, error) {
	result, err := r.Dice.Read(typed)
	if named := r.Result(result.Total); named != nil {
		return named.Label, err
	}
	return text.M("question.total", result.Total), err
}

// Option is one of the things that can be picked.
type Option struct {
	ID            string
	Label, Detail text.Msg
	// Names are further words that a search finds it by.
	Names []string
}

// Choice asks for one of Options. With none it asks for a number from Min to
// Max, or, if both are 0, for text.
type Choice struct {
	Ask
	Options  []Option
	Min, Max int
	// Default is the answer if nobody gives one. Among options it falls back on
	// the first.
	Default string
}

// Read checks an answer and returns it in its plain form. An empty one is the
// default.
func (c Choice) Read(typed string) (string, error) {
	offered := func(id string) bool {
		return slices.ContainsFunc(c.Options, func(o Option) bool { return o.ID == id })
	}
	if strings.TrimSpace(typed) == "" {
		typed = c.Default
		if len(c.Options) > 0 && !offered(typed) {
			typed = c.Options[0].ID
		} else if typed == "" && c.Settled() {
			typed = text.Of(c.Min).Text
		}
	}
	switch {
	case len(c.Options) > 0 && !offered(typed):
		return "", text.Fail("question.no-such-option", typed)
	case len(c.Options) > 0 || c.WantsText():
		return typed, nil
	}
	n, err := text.NumberIn(typed, c.Min, c.Max)
	return text.Of(n).Text, err
}

// WantsText reports whether the answer is free text.
func (c Choice) WantsText() bool { return len(c.Options) == 0 && c.Min == 0 && c.Max == 0 }

// Settled reports whether there is only one possible answer.
func (c Choice) Settled() bool {
	return len(c.Options) == 1 || (len(c.Options) == 0 && c.Min == c.Max && c.Max != 0)
}

// Judge repeats the answer.
func (c Choice) Judge(typed string) (text.Msg, error) {
	answer, err := c.Read(typed)
	return text.Of(answer), err
}
