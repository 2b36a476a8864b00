// Package action offers a system's actions as buttons and menu items, and asks
// for whatever an action needs before its command can be sent.
package action

import (
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/command"
	"takuban/gui/internal/ui/form"
	"takuban/gui/internal/ui/question"
)

// Runner starts actions.
type Runner struct {
	*ui.Context
	// ShowFight, if set, is called when an action that begins a fight has finished.
	ShowFight func(desk.Result)

	commands  *command.Runner
	dialogs   *form.Dialogs
	questions *question.Panel
}

// New makes a runner.
func New(ctx *ui.Context, commands *command.Runner, dialogs *form.Dialogs, questions *question.Panel) *Runner {
	return &Runner{Context: ctx, commands: commands, dialogs: dialogs, questions: questions}
}

// Start asks for an action's target and inputs, and then sends its command.
func (r *Runner) Start(a domain.Action) { r.StartThen(a, nil) }

// StartThen is Start, and calls done once the step has finished.
func (r *Runner) StartThen(a domain.Action, done func(desk.Result)) {
	if a.NeedsLanguage {
		a.Command = a.Command.WithInput(domain.InputLanguage, string(r.Lang))
	}
	if a.BeginsFight && done == nil {
		done = r.ShowFight
	}
	switch {
	case len(a.Targets) == 1:
		r.StartThen(aimedAt(a, a.Targets[0].Who), done)
	case len(a.Targets) > 1:
		r.askTarget(a, done)
	case isOnlyALongList(a):
		input := a.Inputs[0]
		pick := func(id string) { r.commands.DoThen(a.Command.WithInput(input.Key, id), done) }
		ui.OpenOptions(r.Context, input, ui.OptionItems(r.Context, input.Options, "", pick), pick)
	case len(a.Inputs) > 0 || len(a.Among) > 0:
		r.dialogs.AskInputs(a, func(c domain.Command) { r.SendFromPopup(c, done) })
	default:
		r.commands.DoThen(a.Command, done)
	}
}

// SendFromPopup sends a command and, if it is accepted, closes the pop-ups and
// moves the cursor to its question. done may be nil.
func (r *Runner) SendFromPopup(c domain.Command, done func(desk.Result)) {
	accepted := r.commands.DoThen(c, done)
	if accepted {
		r.CloseAllPopups()
		r.questions.TakeFocus()
	}
}

// StartForParty is Start, and also asks whom the action is for. Those who are
// present are chosen at first.
func (r *Runner) StartForParty(a domain.Action) {
	if len(a.Among) == 0 {
		a.Command.Who = r.World().Party()
		for _, who := range ui.ActiveCharacters(r.World()) {
			a.Among = append(a.Among, who.ID)
		}
	}
	r.Start(a)
}

func aimedAt(a domain.Action, target domain.ID) domain.Action {
	a.Command.Target = target
	a.Targets = nil
	return a
}

func (r *Runner) askTarget(a domain.Action, done func(desk.Result)) {
	var items []kit.Item
	for _, target := range a.Targets {
		items = append(items, kit.Item{
			Label:  r.NameOf(target.Who),
			Detail: r.Say(target.Detail),
			Dim:    target.Barred != nil,
			Pick:   func() { r.StartThen(aimedAt(a, target.Who), done) },
		})
	}
	r.OpenMenu(items)
}

// isOnlyALongList reports whether an action's dialog would hold nothing but one
// long list, which is then opened at once.
func isOnlyALongList(a domain.Action) bool {
	if len(a.Inputs) != 1 || len(a.Among) > 0 || !a.Detail.IsZero() {
		return false
	}
	input := a.Inputs[0]
	return input.Kind == domain.ChoiceField && (len(input.Options) > ui.LongestShortList || len(input.Adds) > 0)
}

// Items lists actions for a menu. Picking one passes it to start.
func (r *Runner) Items(actions []domain.Action, start func(domain.Action)) []kit.Item {
	var items []kit.Item
	for _, a := range actions {
		items = append(items, kit.Item{
			Label:  r.Say(a.Label),
			Names:  []string{ui.InOtherLanguage(r.Context, a.Label)},
			Detail: r.Say(text.Dots(a.Cost, a.Detail)),
			Dim:    a.Barred != nil,
			Pick:   func() { start(a) },
		})
	}
	return items
}

// Offer opens a menu of actions, and starts the one that is picked.
func (r *Runner) Offer(actions []domain.Action) { r.OpenMenu(r.Items(actions, r.Start)) }

// Hint returns an action's detail, and the reason if it is barred.
func (r *Runner) Hint(a domain.Action) string {
	if a.Barred != nil {
		return r.Say(text.Join("\n", a.Detail, a.Barred.Why))
	}
	return r.Say(a.Detail)
}

// Buttons draws actions, with the rare ones in a menu after them. A click
// passes the action to start.
func (r *Runner) Buttons(actions []domain.Action, start func(domain.Action)) []kit.Node {
	var buttons []kit.Node
	var rare []domain.Action
	for _, a := range actions {
		if a.Rare {
			rare = append(rare, a)
			continue
		}
		button := kit.Button
		if a.Barred != nil {
			button = kit.Quiet
		} else if a.Primary {
			button = kit.Primary
		}
		buttons = append(buttons, button(r.Say(text.Dots(a.Label, a.Cost)), func() { start(a) }).Hint(r.Hint(a)))
	}
	if len(rare) > 0 {
		more := kit.IconButton("⋯", func() { r.OpenMenu(r.Items(rare, start)) })
		buttons = append(buttons, more.Hint(r.T("more")))
	}
	return buttons
}
