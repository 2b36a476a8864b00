// Package rulehelp shows the text of a rule wherever something cites it.
package rulehelp

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

// Viewer draws rules and links to them.
type Viewer struct {
	*ui.Context
	openIndex func(domain.RuleID)
}

// New makes a viewer. openIndex goes to a rule's place on the Rules screen.
func New(ctx *ui.Context, openIndex func(domain.RuleID)) *Viewer {
	return &Viewer{Context: ctx, openIndex: openIndex}
}

// Link draws a button that opens a rule, or nothing if there is no such rule.
func (v *Viewer) Link(id domain.RuleID) kit.Node {
	if id == "" {
		return nil // and there may be no campaign to ask
	}
	rule, ok := v.System().Info().Rule(id)
	if !ok {
		return nil
	}
	return kit.Quiet(v.T("rule-link", rule.Title), func() { v.Open(id) })
}

// Text draws a rule, or nothing if there is no such rule.
func (v *Viewer) Text(id domain.RuleID) kit.Node {
	rule, ok := v.System().Info().Rule(id)
	if !ok {
		return nil
	}
	return kit.Col(
		kit.Heading(v.Say(rule.Title)).Wrap(),
		kit.Note(string(id)),
		kit.Text(v.Say(rule.Text)).Size(13).Wrap(),
	).Gap(4)
}

// Note draws the GM's note on a rule, or nothing if there is none.
func (v *Viewer) Note(id domain.RuleID) kit.Node {
	note := v.World().Campaign.RuleNotes[id]
	if note == "" {
		return nil
	}
	caption := kit.Caption(v.Say(text.M("house.gm-note"))).Colour(kit.Accent)
	return kit.Col(caption, kit.Text(note).Size(13).Wrap()).Pad(10, 6).Fill(kit.DimAccent)
}

// TextWithNote draws a rule over the GM's note, or nothing if there is no such rule.
func (v *Viewer) TextWithNote(id domain.RuleID) kit.Node {
	rule := v.Text(id)
	if rule == nil {
		return nil
	}
	return kit.Col(rule, v.Note(id)).Gap(6)
}

// Open shows a rule in a pop-up.
func (v *Viewer) Open(id domain.RuleID) {
	view := func() kit.Node {
		toIndex := kit.Quiet(v.T("open-rules"), func() { v.openIndex(id) })
		return kit.Scroll("rule", kit.Col(v.TextWithNote(id), kit.Row(kit.Spacer(), toIndex)).Gap(4))
	}
	v.OpenPopup(kit.Popup{Width: 460, View: view})
}
