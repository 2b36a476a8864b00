package rulestest

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// table is one campaign being played.
type table struct {
	*suite
	t     reporter
	shelf *desk.Shelf
	desk  *desk.Desk
	now   time.Time
	// roll gives the program's own dice.
	roll dice.Roller
	// place says where in a scenario a failure is.
	place string

	// written are the lines that the last command wrote.
	written []domain.Event
	// emitted are the rules met so far, and asserted those that a result followed.
	emitted, asserted map[domain.RuleID]bool
	assertions        int
}

func (tb *table) fail(format string, args ...any) {
	var lines strings.Builder
	for _, e := range tb.written {
		lines.WriteString("\n  | " + tb.line(e))
	}
	tb.t.Fatalf("%s%s%s", tb.place, fmt.Sprintf(format, args...), lines.String())
}

func (tb *table) must(err error) {
	if err != nil {
		tb.fail("%s", tb.say(text.Cause(err)))
	}
}

func (tb *table) say(m text.Msg) string { return tb.bundle.In(text.English).Say(m) }

// line is an event as the journal shows it.
func (tb *table) line(e domain.Event) string {
	line := tb.say(text.Dots(e.Head, e.Summary()))
	if e.Audience == domain.Secret {
		return "[secret] " + line
	}
	return line
}

func (tb *table) world() *domain.World { return tb.desk.World() }

func (tb *table) character(name string) *domain.Character {
	found := tb.world().Characters(func(c *domain.Character) bool { return c.Name == name })
	if len(found) != 1 {
		tb.fail("%d characters are called %q", len(found), name)
	}
	return found[0]
}

func (tb *table) fight() *domain.Encounter {
	if tb.world().Fight() == nil {
		tb.fail("no fight is on")
	}
	return tb.world().Fight()
}

// mostQuestions is more than any one step should ask.
const mostQuestions = 500

// replier picks one of the rows that are asking, and gives its answer.
type replier func(asking []desk.Row) (row desk.Row, typed string)

// carryOut does a command, and answers its questions through reply. The error is
// why the step was refused or could not go on.
func (tb *table) carryOut(c domain.Command, reply replier) (desk.Result, error) {
	before := tb.world()
	stored := tb.snapshot(before)
	tb.written = nil
	result, err := tb.desk.Do(c)
	if err == nil {
		result, err = tb.answerAll(result, reply)
	}
	if tb.snapshot(before) != stored {
		tb.fail("%s changed a record in place", c.Verb)
	}
	if err != nil {
		tb.checkError(err)
		return result, err
	}
	title, _ := tb.desk.History()
	tb.written = result.Events
	tb.checkWording(title)
	tb.emit(tb.checkWording(result.Events)...)
	tb.checkNamesCarryIDs(result.Events)
	return result, nil
}

// answerAll answers a step's questions until it finishes. It cancels a step that
// cannot go on, and returns why.
func (tb *table) answerAll(result desk.Result, reply replier) (desk.Result, error) {
	for asked := 0; result.Open != nil; asked++ {
		open := result.Open
		tb.written = open.Events
		if open.Problem != nil {
			tb.must(tb.desk.Cancel(open.ID))
			return result, open.Problem
		}
		asking := askingRows(open)
		if len(asking) == 0 || asked > mostQuestions {
			tb.fail("%q stalls after %d questions", tb.say(open.Title), asked)
		}
		tb.checkWording(open.Title)
		for _, row := range asking {
			tb.checkWording(row.Question)
		}

		row, typed := reply(asking)
		var err error
		result, err = tb.desk.Answer(open.ID, row.Key, typed)
		tb.must(err)
	}
	return result, nil
}

// askingRows lists the rows of a step that wait for an answer.
func askingRows(open *desk.Open) []desk.Row {
	var asking []desk.Row
	for _, row := range open.Rows {
		if row.Question != nil {
			asking = append(asking, row)
		}
	}
	return asking
}

func (tb *table) emit(rules ...domain.RuleID) {
	for _, rule := range rules {
		tb.emitted[rule] = true
	}
}

// checkError fails unless err is one that a GM can be told and can act on.
func (tb *table) checkError(err error) {
	cause := text.Cause(err)
	var worded interface{ Message() text.Msg }
	if !errors.As(err, &worded) || cause.ID == "journal.panic" || cause.ID == "store.unsaved" {
		tb.must(err)
	}
	tb.checkWording(cause)
	if refusal, ok := errors.AsType[*domain.Refusal](err); ok {
		tb.emit(tb.checkWording(refusal)...)
	}
}
