package growth

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

const (
	indent, cellGap                                   = 36, 8
	labelWidth, formulaWidth, fieldWidth, resultWidth = 150, 84, 66, 92
)

// The two fields of a row.
const (
	checkField = "check"
	gainField  = "gain"
)

func fieldKey(row domain.GrowthRow, field string) string { return stage.KeyOf(row.Grow) + field }

// pending is the row's unfinished step, if it waits for dice.
func (s *Screen) pending(row domain.GrowthRow) *desk.Open {
	for _, o := range s.Desk.Opens() {
		if o.Command.Verb != row.Grow.Verb || stage.KeyOf(o.Command) != stage.KeyOf(row.Grow) || o.Problem != nil ||
			len(o.Rows) != 1 {
			continue
		}
		if _, isChoice := o.Rows[0].Question.(domain.Choice); !isChoice {
			return o
		}
	}
	return nil
}

// due is the field that a row waits for.
func (s *Screen) due(row domain.GrowthRow) string {
	if o := s.pending(row); row.HasCheck && (o == nil || len(o.Typed) == 0) {
		return checkField
	}
	return gainField
}

func (s *Screen) row(g grower, row domain.GrowthRow) kit.Node {
	result := kit.Text(strconv.Itoa(row.From)).Ink(kit.Muted)
	switch {
	case !row.Result.IsZero():
		result = kit.Text(s.Say(row.Result))
	case row.Done:
		result = kit.Text(strconv.Itoa(row.From) + " → " + strconv.Itoa(row.To))
	}
	if row.Done && (row.To != row.From || !row.Result.IsZero()) {
		result.Bold().Ink(kit.Green)
	}
	var last kit.Node = result.Right()
	if o := s.pending(row); o != nil {
		last = cmp.Or(s.SureButton(o.Rows[0].Question, func(typed string) { s.give(row, typed) }), last)
	}
	menu := func() { s.rowMenu(row) }
	return kit.Row(
		kit.Wide(indent-cellGap, nil),
		kit.Wide(labelWidth, kit.Text(s.Say(row.Label)).Lines(2)),
		kit.Grow(
			kit.Note(s.Say(row.Why)).Size(13).Lines(2),
		),
		kit.If(row.Audience == domain.Secret, kit.Badge(s.T("secret"), kit.DimAccent)),
		kit.Wide(formulaWidth, kit.Note(s.Say(row.Formula)).Size(13).Centre().Lines(2)).Tap(func() {
			s.ShowRule(row.Rule)
		}),
		s.field(g, row, checkField).Width(fieldWidth),
		s.field(g, row, gainField).Width(fieldWidth),
		kit.Wide(resultWidth, last),
		kit.Glyph("⋯", menu).Hint(s.T("more")),
	).Gap(cellGap).Second(menu)
}

// field is a row's check or gain: what was rolled, or a place to type it.
func (s *Screen) field(g grower, row domain.GrowthRow, which string) *kit.Box {
	key := fieldKey(row, which)
	o := s.pending(row)
	shown := func(label string) *kit.Box {
		return kit.Stack(kit.Text(label).Centre()).Height(kit.LineHeight).Fill(kit.Well)
	}
	switch {
	case which == checkField && (!row.HasCheck || row.Done && row.Roll == 0):
		return shown("—")
	case which == checkField && row.Done:
		return shown(strconv.Itoa(row.Roll))
	case row.Done:
		return shown(strconv.Itoa(row.Gain))
	case which == checkField && s.due(row) == gainField:
		return shown(o.Typed[0]).Tap(func() { s.Took(desk.Result{}, s.Desk.Cancel(o.ID)) }).Hint(s.T("retype"))
	case which != s.due(row):
		return shown("")
	}
	field := kit.Digits{Text: s.typed[key], Size: 14, Change: func(typed string) { s.typed[key] = typed }}
	if o != nil && field.Text == "" {
		field.Unit = stage.Unit(o.Rows[0].Question)
	}
	field.Keys = kit.Keys{Key: key, OnFocus: func(bool) { s.charted = g.ID }, OnKey: func(name fyne.KeyName) {
		switch {
		case kit.IsEnter(name) && s.send(row):
			s.focusAfter(row)
		case name == fyne.KeyDown:
			s.Window.Canvas().FocusNext()
		case name == fyne.KeyUp:
			s.Window.Canvas().FocusPrevious()
		}
	}}
	if o != nil {
		field.Wants = func(r rune) bool { return stage.KeyAnswer(o.Rows[0].Question, r) != "" }
		field.OnRune = func(r rune) { s.give(row, stage.KeyAnswer(o.Rows[0].Question, r)) }
	}
	return s.Digits(field).Pad(4, 0)
}

// give answers a row's question with something other than what is typed in it.
func (s *Screen) give(row domain.GrowthRow, answer string) {
	s.typed[fieldKey(row, s.due(row))] = answer
	if s.send(row) {
		s.focusAfter(row)
	}
}

// send gives a row what is typed in it, and reports whether that was accepted.
func (s *Screen) send(row domain.GrowthRow) bool {
	key := fieldKey(row, s.due(row))
	typed := s.typed[key]
	if typed == "" {
		return false
	}
	var accepted bool
	s.latest = row
	if o := s.pending(row); o != nil {
		accepted = s.Took(s.Desk.Answer(o.ID, o.Rows[0].Key, typed))
	} else {
		c := row.Grow
		c.Dice = domain.AtTable
		c.Given = []string{typed}
		accepted = s.Do(c)
	}
	// A refusal quotes what was typed, and the next digits must not be added to it.
	delete(s.typed, key)
	return accepted
}

// Arrive puts the cursor on the first die that is wanted.
func (s *Screen) Arrive() {
	if row := s.next(""); row != nil {
		s.focusAfter(*row)
	}
}

// resume puts the cursor back in the rows when a question or a pop-up has gone,
// or when the first of them has fallen due.
func (s *Screen) resume() {
	held := s.Question() != nil || s.Popped() || s.next("") == nil
	if s.held && !held {
		s.focusAfter(s.latest)
	}
	s.held = held
}

// focusAfter moves on to the next die that is wanted, from a row downwards.
func (s *Screen) focusAfter(from domain.GrowthRow) {
	var rows []domain.GrowthRow
	for _, g := range s.growers() {
		rows = append(rows, g.Rows...)
	}
	at := max(slices.IndexFunc(rows, func(row domain.GrowthRow) bool {
		return stage.KeyOf(row.Grow) == stage.KeyOf(from.Grow)
	}), 0)
	for _, row := range slices.Concat(rows[at:], rows[:at]) {
		if !row.Done && !s.FocusQuestion() {
			s.Focus(fieldKey(row, s.due(row)))
			return
		}
	}
}

// next is the first row that can be rolled for who, or for anyone present.
func (s *Screen) next(who domain.ID) *domain.GrowthRow {
	for _, g := range s.growers() {
		for _, row := range g.Rows {
			if (g.ID == who || who == "" && g.Present) && !row.Done && !row.Early {
				return &row
			}
		}
	}
	return nil
}

// rollRest rolls row after row, a step each, and stops at anything that needs
// the GM. One row can bring on another, so the rows are read afresh each time.
func (s *Screen) rollRest(who domain.ID) {
	const mostRows = 500
	for range mostRows {
		row := s.next(who)
		if row == nil || !s.roll(*row) || s.Question() != nil {
			return
		}
	}
}

// roll has the program roll a row. Dice that were typed in it count first.
func (s *Screen) roll(row domain.GrowthRow) bool {
	if s.typed[fieldKey(row, s.due(row))] != "" {
		if !s.send(row) {
			return false
		}
		if s.pending(row) == nil {
			return true
		}
	}
	if o := s.pending(row); o != nil {
		return s.Took(s.Desk.RollTheRest(o.ID))
	}
	c := row.Grow
	c.Dice = domain.InProgram
	return s.Do(c)
}

func (s *Screen) rowMenu(row domain.GrowthRow) {
	items := []kit.Item{{Label: s.T("see-rule"), Pick: func() { s.ShowRule(row.Rule) }}}
	if !row.Done {
		settle := domain.Action{
			Label:   row.Label,
			Detail:  text.M("gui.final-value-help"),
			Rule:    row.Rule,
			Command: row.Settle,
			Inputs:  []domain.Field{{Label: text.M("gui.final-value"), Kind: domain.NumberField}},
		}
		items = append([]kit.Item{
			{Label: s.T("roll-for-me"), Pick: func() { s.roll(row) }},
			{Label: s.T("type-final-value"), Pick: func() {
				if o := s.pending(row); o == nil || s.Took(desk.Result{}, s.Desk.Cancel(o.ID)) {
					s.Act(settle)
				}
			}},
		}, items...)
	}
	s.Menu(items)
}
