package randomtable

import (
	"strings"
	"unicode/utf8"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// Roller rolls on a campaign's tables, within one step.
type Roller struct {
	Set
	Step    *domain.Step
	Nesting *Nesting
	Game    Game
}

// Game is what a Roller needs of a game's rules.
type Game interface {
	ApplyRowEffects(who domain.ID, source Source, e power.Effects)
	// PlayTable rolls on a built-in table for a character as the rules would, with all
	// that follows. It reports false, and does nothing, if they have no such roll.
	PlayTable(who domain.ID, table string, modifier int) bool
}

// Source is the row that some effects come from.
type Source struct {
	// BuiltIn is set if its table is one of the game's, or replaces one.
	BuiltIn bool

	rule domain.RuleID
	name text.Msg
	key  string
}

// CauseOf returns a source as the cause of effects on p, who rolls their dice.
func CauseOf[P rulekit.Person](source Source, p P) power.Cause[P] {
	return power.Cause[P]{Rule: source.rule, Name: source.name, Key: source.key, By: p}
}

// Question is a roll on a table.
type Question struct {
	domain.Ask
	// Table is the table's id, and Dice what is rolled on it unless it is replaced.
	Table string
	Dice  dice.Expr
	// Bonus is rolled with the dice. Modifier is added afterwards, to find the row.
	Bonus, Modifier int
}

// Result is what a roll on a table gave.
type Result struct {
	// Rolled is the total of the dice and the Bonus. It is 0 if the book's result was
	// given with no roll.
	Rolled int
	// Words are the GM's, with their dice rolled. If they are empty, the built-in row applies.
	Words string

	question Question
	// row is the GM's as it is written, and bare its words with only the dice's totals.
	row  Row
	bare string
	// fromBook is set if the GM gave the book's result.
	fromBook bool
	// picks is set if the table's rows are words alone.
	picks bool
}

// IsBuiltIn reports whether the rules are to look up their own row.
func (r Result) IsBuiltIn() bool { return r.Words == "" }

// Title is the start of the Words, short enough for a name.
func (r Result) Title() text.Name { return text.Name{EN: TitleOf(r.Words)} }

// Detail is the Words that follow the Title, or all of them if that was cut short.
func (r Result) Detail() text.Msg {
	rest, _ := strings.CutPrefix(r.Words, TitleOf(r.Words))
	return text.Of(strings.TrimLeft(rest, " :—.!：。！"))
}

// Shown returns a total for a journal line. If no die was rolled, it says so instead.
func (r Result) Shown(total int) text.Msg {
	if r.hasNoRoll() {
		return messages.Msg("from-book")
	}
	return text.Of(total)
}

// Data returns the roll for a journal line, or nil if no die was rolled.
func (r Result) Data() *domain.Rolled {
	if r.hasNoRoll() {
		return nil
	}
	return &domain.Rolled{Total: new(r.Rolled)}
}

func (r Result) hasNoRoll() bool { return r.fromBook && r.Rolled == 0 }

// Roll rolls on a built-in table, or on what replaces it. The rules write the result's
// line, and then call Follow.
func (r Roller) Roll(q Question) Result { return r.rollOn(q, r.Replacement(q.Table)) }

// RollOwn is Roll for a table of the GM's own. It reports false if there is no such table.
func (r Roller) RollOwn(q Question) (Result, bool) {
	table := r.own(q.Table)
	if table == nil {
		return Result{}, false
	}
	return r.rollOn(q, table), true
}

// rollOn rolls on a table of the GM's or, if that is nil, on the built-in one.
func (r Roller) rollOn(q Question, table *Table) Result {
	die := dice.TableDie{Expr: q.Dice}
	if table != nil {
		die = table.Die
	}
	total, book := r.ask(q, die.Plus(dice.Flat(q.Bonus)))
	result := Result{question: q, Rolled: total, fromBook: book != nil}
	switch {
	case book != nil:
		result.row = rowOf(*book)
	case table != nil:
		result.Rolled = die.Ordered(total-q.Bonus) + q.Bonus
		result.row = table.RowAt(result.Rolled + q.Modifier)
	default:
		return result
	}
	r.rollWords(&result)
	return result
}

func rowOf(book domain.BookResult) Row {
	return Row{Words: cleanWords(book.Words), effects: book.Effects}
}

// ask returns the total of some dice, and the book's result if the GM gave that.
func (r Roller) ask(q Question, rolled dice.Expr) (int, *domain.BookResult) {
	roll := domain.Roll{Ask: q.Ask, Dice: rolled}
	reader, canRead := r.Step.Table.(domain.BookReader)
	if !canRead {
		return r.Step.Roll(roll).Total, nil
	}

	describer := func() describer { return r.describer(r.Step.System, r.Step.Before, q.Table) }
	roll.Table = &domain.TableRoll{
		Effects:  func() *domain.EffectsEditor { return describer().effectsEditor() },
		Describe: func(book domain.BookResult) domain.TableRowView { return describer().describeRow(rowOf(book)) },
		Check:    func(book domain.BookResult) error { return describer().checkBookResult(book) },
	}
	result, book := reader.RollOrRead(roll)
	return result.Total, book
}

func (d describer) checkBookResult(book domain.BookResult) error {
	switch {
	case strings.TrimSpace(book.Words) == "":
		return messages.Fail("needs-words")
	case utf8.RuneCountInString(book.Words) > domain.MaxRowLength:
		return messages.Fail("row-too-long", domain.MaxRowLength)
	}
	return d.checkEffects(book.Effects)
}

// rollWords rolls the dice in the words of a result's row.
func (r Roller) rollWords(result *Result) {
	words := result.row.Words
	builtIn := r.builtIn(result.question.Table)
	result.picks = builtIn != nil && builtIn.Means != nil
	if result.picks {
		result.Words = words
		return
	}

	effects, _ := r.effectForms().read(result.row.effects) // Follow tells of any that cannot be read
	found := diceIn(words, diceOf(effects))
	totals := make([]int, len(found))
	for i, d := range found {
		ask := result.question.Ask
		ask.Subject = "dice in the words of " + ask.Subject
		ask.Label = text.Of(wordsAround(words, d))
		ask.Note = rulekit.MsgIf(ask.Label.Text != words, text.Of(words))
		totals[i] = rulekit.Roll(r.Step, ask, d.dice)
	}
	result.Words, result.bare = withTotals(words, found, totals)
}

// wordsAround returns some dice with a little of what stands on either side.
func wordsAround(words string, d wordDice) string {
	const letters = 12
	before := []rune(words[:d.start])
	after := []rune(words[d.end:])
	if len(before) > letters {
		before = append([]rune("…"), before[len(before)-letters:]...)
	}
	if len(after) > letters {
		after = append(after[:letters], '…')
	}
	return string(before) + words[d.start:d.end] + string(after)
}
