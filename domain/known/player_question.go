package known

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
)

// mostOnAKeypad is the largest number that a player can be asked to type.
const mostOnAKeypad = 300

// Question is a die or a decision that a player is asked for, in one language.
type Question struct {
	Title, Label, Note string
	// Dice is empty for a decision.
	Dice string
	// Goal, Why and Bands are a check's chance, how it is made up and its rarer outcomes.
	// They are empty if that would give a secret away.
	Goal, Why, Bands string
	// Meanings has everything that may be typed, with what it would mean.
	Meanings map[string]string
	// Options are a decision's, or the results that may be called in place of dice.
	Options []Option
}

// Option is an answer that a player may pick. Answer is for the desk, and is not to be shown.
type Option struct{ Answer, Label, Detail string }

// Question returns a question of an unfinished step as its player may read it. It reports
// false if it is anyone else's or the GM's, is secret, or cannot be put without giving a secret away.
func (f *Filter) Question(who domain.ID, c domain.Command, q domain.Question, p text.Printer) (Question, bool) {
	ask := q.Heading()
	// A correction runs an old step again, which may have been a secret one.
	isSecret := ask.Secret || c.Secret || c.Verb == domain.CorrectLine
	if ask.Who != who || !f.isPlayer(who) || isSecret {
		return Question{}, false
	}
	words := f.newWording(who, ask.Title, ask.Label, ask.Note)
	words.addCharacters(c.Who...)
	words.addCharacters(c.Target)
	words.typedByGM = c.Label
	b := questionBuilder{words: words, printer: p}

	var question Question
	switch q := q.(type) {
	case domain.Check:
		question = b.check(q)
	case domain.Roll:
		question = b.roll(q)
	case domain.Choice:
		question = b.choice(q)
	}

	question.Title = cmp.Or(b.say(ask.Title), p.Say(words.whoAgainstWhom(c.Actor())))
	question.Label = b.say(ask.Label)
	_, isChoice := q.(domain.Choice)
	// A note on dice may tell how a stranger defends.
	if isChoice || len(words.strangers) == 0 {
		question.Note = cmp.Or(b.say(ask.Note), question.Note)
	}
	isUnexplained := isChoice && question.Label == ""
	return question, !isUnexplained && len(question.Meanings)+len(question.Options) > 0
}

type questionBuilder struct {
	words   *wording
	printer text.Printer
}

// say returns what may be read of a message, which may be nothing.
func (b questionBuilder) say(m text.Msg) string { return b.printer.Say(b.words.allow(m)) }

// meanings returns each number up to most that answers q, with what describe says of it.
func meanings(q domain.Question, most int, describe func(typed string, meaning text.Msg) string) map[string]string {
	if most > mostOnAKeypad {
		return nil
	}
	all := map[string]string{}
	try := func(typed string) {
		if meaning, err := q.Judge(typed); err == nil {
			all[typed] = cmp.Or(describe(typed, meaning), typed)
		}
	}
	for n := range most + 1 {
		try(strconv.Itoa(n))
	}
	if most == 100 {
		try("00")
	}
	return all
}

func (b questionBuilder) check(check domain.Check) Question {
	if check.Rival != nil {
		b.words.addCharacters(check.Rival.Who)
	}
	chance := check.Chance()
	b.words.addNamesIn(chance.Msg())
	showsChance := b.words.mayShowChance(check)
	bands := check.Bands()
	question := Question{Dice: check.Dice().String()}
	question.Meanings = meanings(check, bands.Sides(), func(typed string, meaning text.Msg) string {
		if !showsChance {
			return ""
		}
		checked, _ := check.Read(typed) // Judge has accepted it
		return cmp.Or(b.say(meaning), b.printer.Say(checked.Outcome.Msg()))
	})
	if !showsChance {
		b.words.hidesNumbers = true
		return question
	}

	question.Goal = check.Goal()
	if len(b.words.strangers) == 0 && len(chance) > 1 {
		question.Why = b.printer.Say(b.words.allowWhole(chance.Msg()))
	}
	question.Bands = b.printer.Say(rareBands(bands))
	for _, outcome := range check.Callable() {
		question.Options = append(question.Options, Option{Answer: string(outcome), Label: b.say(outcome.Msg())})
	}
	return question
}

// rareBands lists the faces of each outcome but success and failure, unless they are scattered.
func rareBands(bands domain.Bands) text.Msg {
	var parts []text.Msg
	for _, band := range bands {
		isRepeated := func(other domain.Band) bool { return other != band && other.Outcome == band.Outcome }
		if band.Outcome == domain.Success || band.Outcome == domain.Failure || slices.ContainsFunc(bands, isRepeated) {
			continue
		}
		faces := strconv.Itoa(band.From)
		if band.To > band.From {
			faces = fmt.Sprint(band.From, "–", band.To)
		}
		parts = append(parts, text.Join(" ", band.Outcome.Msg(), text.Of(faces)))
	}
	return text.Dots(parts...)
}

func (b questionBuilder) roll(roll domain.Roll) Question {
	// The dice alone are typed, which come to more than the total if something is taken off.
	most := roll.Dice.Max() - roll.Dice.Min() + roll.Dice.Count()
	describe := func(_ string, meaning text.Msg) string {
		if roll.Table != nil {
			return "" // a table's words are the GM's to read out
		}
		return b.say(meaning)
	}
	question := Question{Dice: roll.Dice.String(), Meanings: meanings(roll, most, describe)}
	if roll.Sure != 0 {
		label := b.printer.Say(text.M("question.sure", roll.Sure))
		question.Options = []Option{{Answer: "=" + strconv.Itoa(roll.Sure), Label: label}}
	}
	return question
}

func (b questionBuilder) choice(choice domain.Choice) Question {
	if choice.WantsText() || !slices.Contains(b.words.filter.system.Info().PlayersChoices, choice.Label.ID) {
		return Question{}
	}
	b.words.isOwnChoice = true
	if len(choice.Options) == 0 {
		return Question{Meanings: meanings(choice, choice.Max, func(string, text.Msg) string { return "" })}
	}

	var question Question
	for _, option := range choice.Options {
		b.words.addNamesIn(option.Detail)
		label := b.printer.Say(b.words.allowWhole(option.Label))
		if label == "" || b.words.filter.newWording(choice.Who, option.Label).namesUnseen {
			return Question{}
		}
		question.Options = append(
			question.Options,
			Option{Answer: option.ID, Label: label, Detail: b.say(option.Detail)},
		)
	}
	// The attacks that are still to come are what foes have declared, so only this is told.
	if choice.Outlook != nil {
		question.Note = b.say(choice.Outlook.Budget)
	}
	return question
}
