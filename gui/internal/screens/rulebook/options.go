package rulebook

import (
	"takuban/domain"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

// optionsView draws each house rule beside the text of the rule that it changes.
func (s *Screen) optionsView() kit.Node {
	info := s.System().Info()
	if len(info.Options) == 0 {
		return kit.EmptyCard(s.T("no-options"))
	}
	list := kit.Col(kit.Note(s.T("house-rules-help")).Wrap()).Gap(8)
	for _, option := range info.Options {
		rule, _ := info.Rule(option.Rule)
		row := kit.Row(s.optionControl(option).Width(420), kit.Grow(s.ruleSummary(rule))).Top().Gap(20)
		list.Add(kit.Divider(), row)
	}
	return kit.Card(kit.Grow(kit.Scroll("options", list)))
}

// optionControl draws a house rule's choices, or the field for its number.
func (s *Screen) optionControl(option domain.HouseOption) *kit.Box {
	current := option.In(s.World().Campaign)
	set := domain.Command{Verb: domain.SetOption, Item: option.ID}
	control := kit.Flow()
	for _, choice := range option.Options {
		chip := kit.Chip(s.Say(choice.Label), choice.ID == current, s.Commands.Handler(set.With(choice.ID)))
		control.Add(chip.Hint(s.Say(choice.Detail)))
	}
	if len(option.Options) == 0 {
		number := domain.Field{Kind: domain.NumberField, Value: current, Set: set}
		control.Add(kit.FixedWidth(72, s.Fields.Control(number)))
	}

	title := kit.Row(kit.Text(s.Say(option.Label)).Bold().MaxLines(2)).Gap(8)
	if current != option.Default {
		title.Add(kit.Badge(s.T("changed"), kit.DimAccent))
	}
	return kit.Col(title, control).Gap(4)
}

// ruleSummary draws a rule with the GM's note, and a link to edit that.
func (s *Screen) ruleSummary(rule domain.Rule) kit.Node {
	note := s.noteField(rule.ID)
	label := s.T("house.write-note")
	if note.Value != "" {
		label = s.T("house.edit-note")
	}
	editNote := func() {
		s.showInIndex(rule.ID)
		s.Focus(ui.KeyOf(note.Set))
	}
	link := kit.Stack(kit.Note(label).Colour(kit.Accent)).Pad(6, 0).Tap(editNote)
	return kit.Col(
		kit.Row(kit.Caption(s.Say(rule.Title)), kit.Spacer(), link),
		kit.Note(s.Say(rule.Text)).Wrap(),
		s.Rules.Note(rule.ID),
	).Gap(3)
}
