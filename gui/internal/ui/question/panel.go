// Package question is the panel that asks the GM for the dice and the decisions
// that an unfinished step needs.
//
// Panel decides which step is on show. A prompt is one question of that step: it
// draws its controls and sends its answer.
package question

import (
	"slices"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/command"
	"takuban/gui/internal/ui/images"
	"takuban/gui/internal/ui/rulehelp"
)

// PanelWidth is the width of the panel, which is always at the right.
const PanelWidth = 350

// Panel shows one unfinished step at a time.
type Panel struct {
	*ui.Context
	// AskBookResult and AskInputs must be set before the panel is drawn.
	AskBookResult func(ui.BookQuestion)
	AskInputs     func(domain.Action, func(domain.Command))
	// HasPhones reports whether rows may be answered from phones, and so must keep their places.
	HasPhones func() bool

	commands *command.Runner
	rules    *rulehelp.Viewer
	images   *images.Library
	// isAskedElsewhere picks the steps that the screen on show asks about itself.
	isAskedElsewhere func(*desk.Open) bool

	panelState
}

// panelState is what the panel remembers about the open campaign.
type panelState struct {
	// shownStep is the id of the step that was opened or picked last.
	shownStep string
	// activeWho is whose row has the cursor, in a step that asks several characters.
	activeWho domain.ID
	// drafts are the answers that are typed and not yet sent, by prompt.draftKey.
	drafts map[string]string
	// typedAt is when one of them was last changed.
	typedAt time.Time
	// refused marks the drafts that were sent and not taken, which typing replaces.
	refused map[string]bool
	// cursors are the options that the arrow keys have led to, and strays what was
	// last typed at a choice of options, by the same keys.
	cursors map[string]int
	strays  map[string]string
	// onFinish has, by step id, what to call when the step finishes.
	onFinish map[string]func(desk.Result)
	// postponed has the ids of the steps that the GM has put off.
	postponed map[string]bool
	// previousFocus is the key of the field that had the keyboard before the question.
	previousFocus string
}

// New makes a panel.
func New(ctx *ui.Context, commands *command.Runner, rules *rulehelp.Viewer, library *images.Library) *Panel {
	p := &Panel{Context: ctx, commands: commands, rules: rules, images: library}
	p.HasPhones = func() bool { return false }
	p.Reset()
	return p
}

// Reset forgets the steps of the campaign that was open before.
func (p *Panel) Reset() {
	p.panelState = panelState{
		drafts:    map[string]string{},
		refused:   map[string]bool{},
		cursors:   map[string]int{},
		strays:    map[string]string{},
		onFinish:  map[string]func(desk.Result){},
		postponed: map[string]bool{},
	}
}

// Exclude keeps out of the panel the steps that a screen asks about itself.
func (p *Panel) Exclude(isAskedElsewhere func(*desk.Open) bool) {
	p.isAskedElsewhere = isAskedElsewhere
}

// Ask brings a step that has stopped at a question to the front. If done is not
// nil, it is called once the step has finished.
func (p *Panel) Ask(stepID string, done func(desk.Result)) {
	delete(p.postponed, stepID)
	p.shownStep = stepID
	p.activeWho = ""
	p.onFinish[stepID] = done
	if !p.HasPopup() {
		p.previousFocus = p.Focused()
	}
	p.TakeFocus()
}

// steps lists the unfinished steps that belong in the panel, postponed or not.
func (p *Panel) steps() []*desk.Open {
	if p.Desk == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Desk.Opens()), func(step *desk.Open) bool {
		return p.isAskedElsewhere != nil && p.isAskedElsewhere(step)
	})
}

// Current returns the step on show, or nil if the panel is closed.
func (p *Panel) Current() *desk.Open {
	steps := slices.DeleteFunc(p.steps(), func(step *desk.Open) bool { return p.postponed[step.ID] })
	if len(steps) == 0 {
		return nil
	}
	for _, step := range steps {
		if step.ID == p.shownStep {
			return step
		}
	}
	return steps[len(steps)-1]
}

// activePrompt returns the active row's question, or else the next row's that
// has one. It reports false if the step asks nothing.
func (p *Panel) activePrompt(step *desk.Open) (prompt, bool) {
	active := slices.IndexFunc(step.Rows, func(row desk.Row) bool { return row.Who == p.activeWho })
	active = max(active, 0)
	rows := slices.Concat(step.Rows[active:], step.Rows[:active])
	if p.activeWho == "" {
		// The program may have rolled for some, whose follow-ups must wait as well.
		unrolled := slices.DeleteFunc(slices.Clone(rows), func(row desk.Row) bool { return row.HasRolled })
		rows = append(unrolled, rows...)
	}
	for _, row := range rows {
		if row.Question != nil {
			return prompt{Panel: p, step: step, row: row}, true
		}
	}
	return prompt{Panel: p, step: step}, false
}

// nextRow returns whose row the cursor goes to when a step has gone on. Dice are called
// round the table, so everyone's first comes before any follow-up. The follow-ups
// are then taken from the top.
func (p *Panel) nextRow(before, now *desk.Open) domain.ID {
	awaitsFirstDice := func(row desk.Row) bool { return row.Question != nil && !row.HasRolled }
	active := max(slices.IndexFunc(now.Rows, func(row desk.Row) bool { return row.Who == p.activeWho }), 0)
	fromActive := slices.Concat(now.Rows[active:], now.Rows[:active])
	if at := slices.IndexFunc(fromActive, awaitsFirstDice); at >= 0 {
		return fromActive[at].Who
	}
	if slices.ContainsFunc(before.Rows, awaitsFirstDice) {
		return ""
	}
	return p.activeWho
}

// TakeFocus puts the cursor in the open question, and reports whether there is one.
func (p *Panel) TakeFocus() bool {
	step := p.Current()
	if step == nil {
		return false
	}
	active, _ := p.activePrompt(step)
	p.Focus(active.fieldKey())
	return true
}

// ShowPostponed brings back the questions that were put off.
func (p *Panel) ShowPostponed() {
	clear(p.postponed)
	p.TakeFocus()
}

// resume calls one of the desk's operations on an unfinished step, shows what
// came of it and moves the cursor on. It reports whether the operation succeeded.
func (p *Panel) resume(step *desk.Open, operation func(stepID string) (desk.Result, error)) bool {
	result, err := operation(step.ID)
	p.commands.ShowResult(result, err)
	if err != nil {
		return false
	}

	if result.Open != nil {
		p.activeWho = p.nextRow(step, result.Open)
	} else {
		p.Finish(step.ID, result)
	}
	stillAsking := p.TakeFocus()
	if !stillAsking {
		p.Focus(p.previousFocus)
	}
	return true
}

// Finish calls whatever was waiting for a step, unless it was cancelled.
func (p *Panel) Finish(stepID string, result desk.Result) {
	done := p.onFinish[stepID]
	delete(p.onFinish, stepID)
	cancelled := result.World == nil
	if done != nil && !cancelled {
		done(result)
	}
}

func (p *Panel) cancel(step *desk.Open) {
	p.resume(step, func(stepID string) (desk.Result, error) { return desk.Result{}, p.Desk.Cancel(stepID) })
}

// goBack withdraws the step's last answer, or cancels a step that has had none.
func (p *Panel) goBack(step *desk.Open) {
	if len(step.Typed) == 0 {
		p.cancel(step)
		return
	}
	p.resume(step, p.Desk.Back)
}
