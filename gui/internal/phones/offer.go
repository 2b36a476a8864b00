package phones

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/known"
	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
	"takuban/gui/internal/phones/server"
)

type offerKind int

const (
	rollOffer offerKind = iota
	growthOffer
	turnOffer
	// answerOffer answers a question, cancelOffer gives up a step that the phone began, and
	// withdrawOffer takes back what is waiting for the GM's nod.
	answerOffer
	cancelOffer
	withdrawOffer
)

var offerKinds = map[known.OfferKind]offerKind{
	known.RollOffer:   rollOffer,
	known.GrowthOffer: growthOffer,
	known.TurnOffer:   turnOffer,
}

// offer is one thing that a page lets its player do. The phone has only its id.
type offer struct {
	kind offerKind
	who  domain.ID
	// action is what a roll, growth or turn offer sends.
	action domain.Action
	// fight and round are when a turn offer was made.
	fight domain.ID
	round int
	// step, key and question are what an answer or a cancel offer is about.
	step, key string
	question  known.Question
}

// id is the same for as long as the offer means the same, so that a page changes only if
// something has. The salt keeps it from telling anything.
func (o offer) id(salt string) string {
	command, _ := json.Marshal(o.action.Command) // a command is plain data
	meaning := fmt.Sprintln(salt, o.kind, o.who, o.fight, o.round, o.step, o.key, string(command))
	for _, input := range o.action.Inputs {
		for _, option := range input.Options {
			meaning += " " + option.ID
		}
	}
	for _, option := range o.question.Options {
		meaning += " " + option.Answer
	}
	return shortHash(meaning)
}

func shortHash(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:8])
}

func stale() error { return text.Fail("gui.phone.stale") }

// pick returns the item whose index was sent, and reports whether there is one.
func pick[T any](items []T, index string) (item T, ok bool) {
	at, err := strconv.Atoi(index)
	if err != nil || at < 0 || at >= len(items) {
		return item, false
	}
	return items[at], true
}

// answer returns what to tell the desk. Only what the page offered gets through, so a
// phone can give no modifier and no total of its own.
func (o offer) answer(tap server.Tap) (string, error) {
	if tap.Option == page.RollForMe && o.question.Dice != "" {
		return desk.RollForMe, nil
	}
	if option, ok := pick(o.question.Options, tap.Option); ok {
		return option.Answer, nil
	}
	if _, isPossible := o.question.Meanings[tap.Typed]; isPossible && tap.Option == "" {
		return tap.Typed, nil
	}
	return "", text.Fail("gui.phone.impossible")
}

// command returns the action's command with the inputs that were sent, and those in words.
func (o offer) command(tap server.Tap) (domain.Command, []text.Msg, error) {
	const largestNumber = 999
	c := o.action.Command
	c.Phone = o.who
	if len(tap.Inputs) != len(o.action.Inputs) {
		return c, nil, stale()
	}
	var words []text.Msg
	for i, field := range o.action.Inputs {
		value := tap.Inputs[i]
		if len(field.Options) > 0 {
			option, ok := pick(field.Options, value)
			if !ok {
				return c, nil, stale()
			}
			value = option.ID
		} else if value != "" {
			number, err := text.NumberIn(value, -largestNumber, largestNumber)
			if err != nil {
				return c, nil, text.Fail("gui.phone.impossible")
			}
			value = strconv.Itoa(number)
		}
		c = c.WithInput(field.Key, value)
		field.Value = value
		field.Wording = text.Msg{}
		words = append(words, text.Join(" ", field.Label, field.Shown()))
	}
	return c, words, nil
}
