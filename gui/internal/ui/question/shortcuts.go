package question

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// The letters that answer a question at once.
const (
	rollForMeKey  = "R"
	fixedTotalKey = "T"
)

var outcomeKeys = map[domain.Outcome]string{
	domain.Critical: "C",
	domain.Special:  "S",
	domain.Success:  "Y",
	domain.Partial:  "P",
	domain.Failure:  "N",
	domain.Fumble:   "F",
	domain.Jam:      "J",
}

// ShortcutAnswer returns the answer that a letter gives at once, or "" if it
// gives none.
func ShortcutAnswer(q domain.Question, r rune) string {
	letter := strings.ToUpper(text.Narrow(string(r)))
	if _, isChoice := q.(domain.Choice); letter == rollForMeKey && !isChoice {
		return desk.RollForMe
	}
	if roll, ok := q.(domain.Roll); ok && letter == fixedTotalKey && roll.Sure != 0 {
		return totalAnswer(roll.Sure)
	}
	if check, ok := q.(domain.Check); ok {
		for _, outcome := range check.Callable() {
			if outcomeKeys[outcome] == letter {
				return string(outcome)
			}
		}
	}
	return ""
}

// totalAnswer returns the answer that gives a roll's final total, not its dice.
func totalAnswer(total int) string { return "=" + strconv.Itoa(total) }

// FixedTotalButton offers the total that may be taken instead of rolling. It is
// nothing if the question has none.
func FixedTotalButton(words text.Printer, q domain.Question, answer func(typed string)) kit.Node {
	roll, _ := q.(domain.Roll)
	if roll.Sure == 0 {
		return nil
	}
	button := kit.Button(words.Say(text.M("question.sure", roll.Sure)), func() { answer(totalAnswer(roll.Sure)) })
	return button.Hint(words.Say(text.M("question.sure-hint", roll.Sure)))
}

// DiceLabel returns the dice that a question asks for, or "" for a choice.
func DiceLabel(q domain.Question) string {
	switch q := q.(type) {
	case domain.Check:
		return strings.Replace(q.Dice().String(), "1D", "D", 1)
	case domain.Roll:
		return q.Dice.String()
	}
	return ""
}
