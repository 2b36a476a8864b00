package page

import (
	"encoding/json"
	"html/template"
	"slices"
	"strings"

	"takuban/domain/known"
)

// Ask is what a player is asked, or may do, now.
type Ask struct {
	// Question is nil if there is none. Answer is the id of the offer to answer it.
	Question *known.Question
	Answer   string
	// Waiting is set while the GM has yet to deal with what the player began.
	Waiting bool
	// Cancel is the id of the offer to take that back, if it can be.
	Cancel string

	// AlsoTurn is set if the question is only the player's own roll, and their turn is waiting.
	AlsoTurn bool
	// Refused is set if the GM turned down what they last asked for.
	Refused bool

	TurnStatus      string
	Actions, Growth []known.Action
}

// RollForMe is the option that leaves a question's dice to the program.
const RollForMe = "roll"

// Ask returns the section with a player's question or, if there is none, with what they may do.
func (w *Writer) Ask(ask Ask) template.HTML {
	data := struct {
		words
		Ask
		Label, Dice, Meanings, RollForMe string
		Usual, Rare                      []known.Action
	}{words: w.words, Ask: ask, RollForMe: RollForMe}
	if q := ask.Question; q != nil {
		data.Dice = strings.Replace(q.Dice, "1D100", "D100", 1)
		if !strings.Contains(q.Title, q.Label) {
			data.Label = q.Label
		}
		if len(q.Meanings) > 0 {
			meanings, _ := json.Marshal(q.Meanings) // a map of strings cannot fail
			data.Meanings = string(meanings)
		}
	}
	for _, action := range ask.Actions {
		switch {
		case action.Primary:
			data.Usual = slices.Insert(data.Usual, 0, action)
		case action.Rare:
			data.Rare = append(data.Rare, action)
		default:
			data.Usual = append(data.Usual, action)
		}
	}
	return render("ask", data)
}
