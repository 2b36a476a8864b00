// Package value draws a character's numbers, gauges and conditions, and the
// pop-ups that explain and change them.
package value

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/action"
	"takuban/gui/internal/ui/command"
	"takuban/gui/internal/ui/notice"
	"takuban/gui/internal/ui/rulehelp"
)

// Viewer draws values.
type Viewer struct {
	*ui.Context
	commands *command.Runner
	actions  *action.Runner
	notices  *notice.Area
	rules    *rulehelp.Viewer
}

// New makes a viewer.
func New(
	ctx *ui.Context,
	commands *command.Runner,
	actions *action.Runner,
	notices *notice.Area,
	rules *rulehelp.Viewer,
) *Viewer {
	return &Viewer{Context: ctx, commands: commands, actions: actions, notices: notices, rules: rules}
}

// Text returns a value's number, or the text that stands for it.
func (v *Viewer) Text(value domain.Value) string {
	if !value.Text.IsZero() {
		return v.Say(value.Text)
	}
	return strconv.Itoa(value.Number)
}

// FlaggedText is Text, with an asterisk if the value differs from the rules'.
func (v *Viewer) FlaggedText(value domain.Value) string {
	if !value.Flag.IsZero() {
		return v.Text(value) + "*"
	}
	return v.Text(value)
}

// Clickable makes a box stand for a value. A click rolls the value, or explains
// one that cannot be rolled. Hovering or a secondary click explains it.
func (v *Viewer) Clickable(box *kit.Box, value domain.Value) *kit.Box {
	v.Explainable(box, value)
	if value.Roll != nil {
		box.Tap(v.commands.Handler(*value.Roll))
	}
	return box
}

// Explainable is Clickable without the roll, for a value that is being edited.
func (v *Viewer) Explainable(box *kit.Box, value domain.Value) *kit.Box {
	open := func() { v.Open(value) }
	hint := func() string {
		title := text.Join(" ", value.Label, text.Of(v.Text(value)))
		return v.Say(text.Join("\n", title, value.Terms.Msg(), value.Flag, value.Marked))
	}
	return box.Tap(open).SecondaryTap(open).LazyHint(hint)
}
