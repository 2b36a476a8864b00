package growth

import (
	"strconv"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/question"
)

const (
	indent       = 36
	cellGap      = 8
	labelWidth   = 150
	formulaWidth = 84
	fieldWidth   = 66
	resultWidth  = 92
)

func (s *Screen) rowView(who domain.ID, row domain.GrowthRow) kit.Node {
	formula := kit.Note(s.Say(row.Formula)).Size(13).Centre().MaxLines(2)
	openMenu := func() { s.openRowMenu(row) }
	return kit.Row(
		kit.FixedWidth(indent-cellGap, nil),
		kit.FixedWidth(labelWidth, kit.Text(s.Say(row.Label)).MaxLines(2)),
		kit.Grow(kit.Note(s.Say(row.Why)).Size(13).MaxLines(2)),
		kit.If(row.Audience == domain.Secret, kit.Badge(s.T("secret"), kit.DimAccent)),
		kit.FixedWidth(formulaWidth, formula).Tap(func() { s.Rules.Open(row.Rule) }),
		s.checkCell(who, row).Width(fieldWidth),
		s.gainCell(who, row).Width(fieldWidth),
		kit.FixedWidth(resultWidth, s.resultCell(row)),
		kit.IconButton("⋯", openMenu).Hint(s.T("more")),
	).Gap(cellGap).SecondaryTap(openMenu)
}

func readOnlyCell(label string) *kit.Box {
	return kit.Stack(kit.Text(label).Centre()).Height(kit.LineHeight).Fill(kit.Sunken)
}

// checkCell draws what a row's check rolled, or a field to type it in.
func (s *Screen) checkCell(who domain.ID, row domain.GrowthRow) *kit.Box {
	switch {
	case !row.HasCheck || (row.Done && row.Roll == 0):
		return readOnlyCell("—")
	case row.Done:
		return readOnlyCell(strconv.Itoa(row.Roll))
	case s.awaitsCheck(row):
		return s.diceField(who, row)
	}
	step := s.openStep(row)
	return readOnlyCell(step.Typed[0]).Tap(func() { s.cancelStep(step) }).Hint(s.T("retype"))
}

// gainCell draws what a row gained, or a field to type it in.
func (s *Screen) gainCell(who domain.ID, row domain.GrowthRow) *kit.Box {
	switch {
	case row.Done:
		return readOnlyCell(strconv.Itoa(row.Gain))
	case s.awaitsCheck(row):
		return readOnlyCell("")
	}
	return s.diceField(who, row)
}

// diceField draws the field for the dice that a row waits for.
func (s *Screen) diceField(who domain.ID, row domain.GrowthRow) *kit.Box {
	key := s.fieldKey(row)
	field := kit.DigitField{
		Keys: kit.Keys{
			Key:     key,
			OnFocus: func(bool) { s.historyOf = who },
			OnKey:   func(name fyne.KeyName) { s.handleFieldKey(row, name) },
		},
		Text:   s.drafts[key],
		Size:   14,
		Change: func(typed string) { s.drafts[key] = typed },
	}
	if step := s.openStep(row); step != nil {
		asked := step.Rows[0].Question
		if field.Text == "" {
			field.Unit = question.DiceLabel(asked)
		}
		field.Wants = func(r rune) bool { return question.ShortcutAnswer(asked, r) != "" }
		field.OnRune = func(r rune) { s.answer(row, question.ShortcutAnswer(asked, r)) }
	}
	return s.DigitField(field).Pad(4, 0)
}

func (s *Screen) handleFieldKey(row domain.GrowthRow, name fyne.KeyName) {
	switch {
	case kit.IsEnter(name):
		s.sendAndMoveOn(row)
	case name == fyne.KeyDown:
		s.Window.Canvas().FocusNext()
	case name == fyne.KeyUp:
		s.Window.Canvas().FocusPrevious()
	}
}

// resultCell draws a row's value, and what it has become. While the row waits
// for dice that a fixed total may replace, it offers that instead.
func (s *Screen) resultCell(row domain.GrowthRow) kit.Node {
	if step := s.openStep(row); step != nil {
		answer := func(typed string) { s.answer(row, typed) }
		if button := question.FixedTotalButton(s.Printer, step.Rows[0].Question, answer); button != nil {
			return button
		}
	}

	var result *kit.Label
	switch {
	case !row.Result.IsZero():
		result = kit.Text(s.Say(row.Result))
	case row.Done:
		result = kit.Text(strconv.Itoa(row.From) + " → " + strconv.Itoa(row.To))
	default:
		result = kit.Text(strconv.Itoa(row.From)).Colour(kit.Muted)
	}
	if row.Done && (row.To != row.From || !row.Result.IsZero()) {
		result.Bold().Colour(kit.Green)
	}
	return result.Right()
}

func (s *Screen) openRowMenu(row domain.GrowthRow) {
	var items []kit.Item
	if !row.Done {
		items = []kit.Item{
			{Label: s.T("roll-for-me"), Pick: func() { s.rollRow(row) }},
			{Label: s.T("type-final-value"), Pick: func() { s.askFinalValue(row) }},
		}
	}
	s.OpenMenu(append(items, kit.Item{Label: s.T("see-rule"), Pick: func() { s.Rules.Open(row.Rule) }}))
}

// askFinalValue finishes a row with a value that was worked out elsewhere.
func (s *Screen) askFinalValue(row domain.GrowthRow) {
	if step := s.openStep(row); step != nil {
		cancelled := s.cancelStep(step)
		if !cancelled {
			return
		}
	}
	s.Actions.Start(domain.Action{
		Label:   row.Label,
		Detail:  text.M("gui.final-value-help"),
		Rule:    row.Rule,
		Command: row.Settle,
		Inputs:  []domain.Field{{Label: text.M("gui.final-value"), Kind: domain.NumberField}},
	})
}
