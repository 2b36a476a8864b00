package desk

import (
	"fmt"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// Check implements domain.Table. Any number of modifiers may come before the die.
func (r *run) Check(c domain.Check) domain.Checked {
	c.Modifiers = slices.Concat(c.Modifiers, r.takeModifiers(c.Who))
	key := r.nextKey(c.Ask, c.Dice().String())
	checked := r.answerCheck(key, c)
	r.noteThrown(thrownDice{key: key, question: c, total: checked.Roll, outcome: checked.Outcome})
	return checked
}

// takeModifiers returns the command's modifiers, once for each character whom it names.
func (r *run) takeModifiers(who domain.ID) domain.Terms {
	if len(r.Command.Modifiers) == 0 || !slices.Contains(r.Command.Who, who) || slices.Contains(r.modified, who) {
		return nil
	}
	r.modified = append(r.modified, who)
	var terms domain.Terms
	for _, typed := range r.Command.Modifiers {
		if term, ok := domain.ReadModifier(typed); ok {
			terms = append(terms, term)
		}
	}
	return terms
}

func (r *run) answerCheck(key string, c domain.Check) domain.Checked {
	for {
		typed := r.takeDiceAnswer(key, c)
		if typed == RollForMe {
			return c.Thrown(r.rollOnce(key, c.Dice()).Faces)
		}
		modifier, isModifier := domain.ReadModifier(typed)
		if !isModifier {
			checked, _ := c.Read(typed) // takeAnswer has checked it
			return checked
		}
		c.Modifiers = append(c.Modifiers, modifier)
	}
}

// Roll implements domain.Table.
func (r *run) Roll(q domain.Roll) dice.Result {
	result, _ := r.RollOrRead(q)
	return result
}

// RollOrRead implements domain.BookReader.
func (r *run) RollOrRead(q domain.Roll) (dice.Result, *domain.BookResult) {
	if q.Dice.Count() == 0 {
		return dice.Result{Total: q.Dice.Min()}, nil
	}
	// Repeating a command must not get round the limit on one roll.
	if q.Dice.Count()*r.Command.Repeat > dice.MaxDice {
		panic(badAnswer{text.Fail("dice.too-many", dice.MaxDice)})
	}

	key := r.nextKey(q.Ask, q.Dice.String())
	result, book := r.answerRoll(key, q)
	r.noteThrown(thrownDice{key: key, question: q, total: result.Total, book: book})
	return result, book
}

func (r *run) answerRoll(key string, q domain.Roll) (dice.Result, *domain.BookResult) {
	typed := r.takeDiceAnswer(key, q)
	if typed == RollForMe {
		return r.rollOnce(key, q.Dice), nil
	}
	if book, given := q.BookResult(typed); given {
		return dice.Result{Total: book.Roll}, &book
	}
	result, _ := q.Dice.Read(typed) // takeAnswer has checked it
	return result, nil
}

// Choose implements domain.Table.
func (r *run) Choose(c domain.Choice) string {
	typed := "" // which takes the default
	if r.mustAsk(c) {
		key := r.nextKey(c.Ask, "choice")
		var answered bool
		typed, answered = r.takeAnswer(key, c)
		if !answered && !r.asker().hasAnswer(allDefaultsKey) {
			stopAt(key, c)
		}
	}
	chosen, err := c.Read(typed)
	if err != nil {
		panic(badAnswer{err})
	}
	return chosen
}

// mustAsk reports whether a choice is put to a person. One with a single answer is
// not, nor are the unattended character's and the GM's in an unattended command.
func (r *run) mustAsk(c domain.Choice) bool {
	if c.Settled() {
		return false
	}
	if r.Command.Unattended == "" {
		return true
	}
	return c.Who != r.Command.Unattended && c.Who != ""
}

// Tell implements domain.Table.
func (r *run) Tell(e domain.Event) {
	r.creditPhones(&e, false)
	r.events = append(r.events, e)
}

// Each implements domain.Table. It runs every row as far as it can go, and then
// stops the procedure if any has an open question.
func (r *run) Each(who []domain.ID, row func(domain.ID)) {
	if len(who) == 1 {
		row(who[0])
		return
	}

	outerPath := r.rowPath
	defer func() { r.rowPath = outerPath }()
	rows := make([]Row, len(who))
	// A phone that no line of its own row names is left for the line that follows the rows.
	unnamed := r.phones
	for i, id := range who {
		// Rows are answered in any order, so each numbers its own questions, even if
		// two rows ask the same thing of the same person.
		r.rowPath = outerPath + string(id) + "/"
		firstEvent := len(r.events)
		thrownBefore := len(r.thrown)
		r.phones = nil
		rows[i] = runUntilUnanswered(func() { row(id) })
		unnamed = append(unnamed, r.phones...)
		rows[i].Who = id
		rows[i].HasRolled = len(r.thrown) > thrownBefore
		rows[i].Events = slices.Clone(r.events[firstEvent:])
	}
	r.phones = nil
	for _, id := range unnamed {
		r.notePhone(id)
	}
	if slices.ContainsFunc(rows, Row.isOpen) {
		panic(unanswered{rows})
	}
}

// runUntilUnanswered runs f. It returns the first open question if f is stopped,
// and the zero Row if f finishes.
func runUntilUnanswered(f func()) (row Row) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case unanswered:
			firstOpen := slices.IndexFunc(stop.rows, Row.isOpen)
			row = stop.rows[firstOpen]
		default:
			panic(stop)
		}
	}()
	f()
	return Row{}
}

// stopAt stops the procedure at a question that has no answer.
func stopAt(key string, q domain.Question) {
	row := Row{Who: q.Heading().Who, Question: q, Key: key}
	panic(unanswered{[]Row{row}})
}

// nextKey returns the key of the question that is being asked. A rerun finds an
// answer again only if the key is the same: the same row, rule, character, subject
// and dice, and as many such questions before it. Keys are stored in pending steps,
// so their format must not change.
func (r *run) nextKey(a domain.Ask, diceOrChoice string) string {
	key := fmt.Sprintf("%s%s|%s|%s|%s", r.rowPath, a.Rule, a.Who, a.Subject, diceOrChoice)
	r.timesAsked[key]++
	return fmt.Sprintf("%s|%d", key, r.timesAsked[key])
}

// takeAnswer uses up the next stored answer to a question or, if there is none,
// the next one that was typed with the command. It reports false if there is neither.
func (r *run) takeAnswer(key string, q domain.Question) (string, bool) {
	for i, a := range r.Answers {
		if a.Key == key && !r.usedAnswers[i] && checkAnswer(q, a.Text) == nil {
			r.usedAnswers[i] = true
			r.notePhone(a.Phone)
			return a.Text, true
		}
	}
	typed, answered := r.takeNewAnswer(key, q)
	if answered {
		r.usedAnswers[len(r.Answers)] = true
		r.Answers = append(r.Answers, answer{Key: key, Text: typed})
	}
	return typed, answered
}

func (r *run) takeNewAnswer(key string, q domain.Question) (string, bool) {
	if r.rerun != nil {
		return r.takeAnswerOfCorrection(key, q)
	}
	if len(r.given) == 0 {
		return "", false
	}
	typed := r.given[0]
	if err := checkAnswer(q, typed); err != nil {
		panic(badAnswer{err})
	}
	r.given = r.given[1:]
	return typed, true
}

func (r *run) hasAnswer(key string) bool {
	return slices.ContainsFunc(r.Answers, func(a answer) bool { return a.Key == key })
}

// takeDiceAnswer returns what was typed for some dice, or RollForMe if they are
// the program's. It stops the procedure if they have yet to be rolled at the table.
func (r *run) takeDiceAnswer(key string, q domain.Question) string {
	typed, answered := r.takeAnswer(key, q)
	if answered {
		return typed
	}
	if r.whoRolls(key, q.Heading()) == domain.AtTable {
		stopAt(key, q)
	}
	return RollForMe
}

func (r *run) whoRolls(key string, a domain.Ask) domain.DiceSource {
	switch {
	case r.asker().hasAnswer(rollTheRestKey), r.asker().hasAnswer(allDefaultsKey), r.keepsProgramDice(key):
		return domain.InProgram
	case r.rerun != nil && key == r.rerun.key:
		return domain.AtTable // the GM types the right dice, whoever rolled them at first
	case r.diceSource != "":
		return r.diceSource
	case a.Secret, r.Command.Secret:
		return domain.InProgram
	}
	if who := r.step.Character(a.Who); who != nil {
		return who.Rolls()
	}
	return domain.InProgram
}

// rollOnce returns the program's dice for a question, which it rolls only the first time.
func (r *run) rollOnce(key string, expr dice.Expr) dice.Result {
	if _, rolled := r.Dice[key]; !rolled {
		r.Dice[key] = r.rollNew(key, expr)
	}
	return r.Dice[key]
}

func (r *run) rollNew(key string, expr dice.Expr) dice.Result {
	if r.rerun != nil && r.rerun.correction != nil {
		return r.rerun.correction.rollOnce(key, expr)
	}
	if kept, ok := r.desk.undoneDice.find(key); ok {
		return kept
	}
	return expr.Roll(r.desk.shelf.Roll)
}
