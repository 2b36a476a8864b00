package question

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// prompt is one question of an unfinished step.
type prompt struct {
	*Panel
	step *desk.Open
	row  desk.Row
	// waiting is set on a party's rows other than the one that has the keyboard.
	waiting bool
}

// answerStarts are what the field holds when an answer has only been begun.
// They are not reported as mistakes.
var answerStarts = []string{"", "0", "=", "+", "-", "*", "/"}

// fieldKey is the key of the control that takes the answer.
func (q prompt) fieldKey() string {
	if len(q.step.Rows) > 1 {
		return "answer/" + string(q.row.Who)
	}
	return "answer"
}

func (q prompt) draftKey() string { return q.step.ID + q.row.Key }

// draft returns what is typed and not yet sent.
func (q prompt) draft() string { return q.drafts[q.draftKey()] }

func (q prompt) setDraft(typed string) {
	q.drafts[q.draftKey()] = typed
	q.typedAt = time.Now()
	delete(q.refused, q.draftKey())
}

func (q prompt) clearDraft() {
	delete(q.drafts, q.draftKey())
	delete(q.refused, q.draftKey())
}

// answer sends an answer. If it is refused, the draft stays, selected.
func (q prompt) answer(typed string) {
	q.activeWho = q.row.Who
	accepted := q.resume(q.step, func(stepID string) (desk.Result, error) {
		return q.Desk.Answer(stepID, q.row.Key, typed)
	})
	if !accepted {
		q.refused[q.draftKey()] = true
		return
	}
	q.clearDraft()
	delete(q.cursors, q.draftKey())
	delete(q.strays, q.draftKey())
}

// judgeDraft returns what the typed dice would mean, or why they are impossible.
// The message is empty while an answer has only been begun.
func (q prompt) judgeDraft() (message string, possible bool) {
	typed := q.draft()
	if typed == "" {
		return "", false
	}
	meaning, err := q.row.Question.Judge(typed)
	switch {
	case err == nil:
		return q.Say(meaning), true
	case slices.Contains(answerStarts, text.Narrow(typed)):
		return "", false
	}
	return q.Explain(err), false
}

// sendDraft sends the typed dice if they are possible. An empty field never rolls.
func (q prompt) sendDraft() {
	if _, possible := q.judgeDraft(); possible {
		q.answer(q.draft())
	} else {
		q.refused[q.draftKey()] = true
	}
}

// keys returns the handlers that every answer field has.
func (q prompt) keys(onEnter func()) kit.Keys {
	return kit.Keys{
		Key: q.fieldKey(),
		OnFocus: func(gained bool) {
			if gained {
				q.activeWho = q.row.Who
			}
		},
		OnKey: func(name fyne.KeyName) {
			switch {
			case kit.IsEnter(name):
				onEnter()
			case name == fyne.KeyEscape && q.draft() != "":
				q.clearDraft()
			case name == fyne.KeyEscape:
				q.goBack(q.step)
			case name == fyne.KeyDown:
				q.Window.Canvas().FocusNext()
			case name == fyne.KeyUp:
				q.Window.Canvas().FocusPrevious()
			}
		},
	}
}

// singleView draws the question of a step that asks only one.
func (q prompt) singleView() kit.Node {
	if choice, ok := q.row.Question.(domain.Choice); ok {
		return kit.Col(q.choiceHeading(choice), q.choiceControl(choice), kit.Row(kit.Spacer(), q.backButton())).Gap(6)
	}
	return q.diceView()
}

func (q prompt) backButton() *kit.Box {
	return kit.Button(q.T("back"), func() { q.goBack(q.step) }).Hint(q.T("back-hint"))
}
