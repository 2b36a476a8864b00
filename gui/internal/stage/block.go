package stage

import (
	"fmt"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const (
	valueRow   = 26
	numberBox  = 56
	widestCell = 240
	bodyHeight = 250
)

// Page draws a page's columns, each scrolling by itself.
func (s *Stage) Page(key string, page domain.Page, editing bool) kit.Node {
	columns := kit.Row().Stretch().Gap(kit.Gutter)
	for i, blocks := range page.Columns {
		column := kit.Col().Gap(12)
		for _, block := range blocks {
			column.Add(s.Block(block, editing))
		}
		columns.Add(kit.Card(kit.Grow(kit.Scroll(fmt.Sprint(key, "/", i), column.Pad(4, 2)))).Pad(6, 6).Share(1))
	}
	return columns
}

// Block draws a group of described things. While editing, its numbers are fields.
func (s *Stage) Block(b domain.Block, editing bool) kit.Node {
	if len(b.Actions) == 1 {
		// A menu of one would only hide it.
		b.Actions = []domain.Action{b.Actions[0]}
		b.Actions[0].Rare = false
	}
	tiles := kit.Flow()
	values := kit.Col()
	for _, v := range b.Tiles {
		tiles.Add(s.Tile(v, editing).Width(max(kit.WidthOf(kit.Note(s.Say(v.Label)))+16, 72)).Fill(kit.Raised))
	}
	for _, v := range b.Values {
		values.Add(s.valueRow(v, editing))
	}
	return kit.Col(
		kit.Caption(s.Say(b.Title)).OrNothing(),
		kit.Note(s.Say(b.Note)).Wrap().OrNothing(),
		kit.If(
			!tiles.Empty(),
			tiles,
		),
		kit.If(!values.Empty(), values),
		s.Legend(b.Body),
		s.Body(b.Body, bodyHeight),
		s.course(b.Course),
		s.Fields(b.Fields...),
		s.table(b, editing),
		kit.If(len(b.Actions) > 0, kit.Flow(s.Buttons(b.Actions, s.Act)...)),
	).Gap(5)
}

// Tile draws a large number under its name.
func (s *Stage) Tile(v domain.Value, editing bool) *kit.Box {
	tile := kit.Col(kit.Note(s.Say(v.Label)).Size(11).Centre()).Pad(4, 4).Fill(kit.Panel)
	if editing && v.Edit != nil {
		return s.explained(tile.Add(s.number(v)), v)
	}
	figure := kit.Text(s.Flagged(v)).Size(20).Bold().Centre()
	if !v.Text.IsZero() {
		figure.Size(16)
	}
	return s.Live(tile.Add(kit.Stack(figure).Height(kit.LineHeight+3)), v)
}

// explained is Live without the roll, for a value that is being edited.
func (s *Stage) explained(box *kit.Box, v domain.Value) *kit.Box {
	return s.Live(box, v).Tap(func() { s.ShowValue(v) })
}

func (s *Stage) number(v domain.Value) kit.Node {
	f := domain.Field{Kind: domain.NumberField, Value: s.Figure(v), Set: *v.Edit}
	if !strings.ContainsAny(f.Value, "0123456789") {
		f.Value = ""
		f.Hint = v.Text
	}
	return s.Field(f)
}

func (s *Stage) valueRow(v domain.Value, editing bool) kit.Node {
	label := kit.Text(s.Say(v.Label))
	figure := kit.Text(s.Flagged(v)).Bold()
	if !v.Trained && v.Roll != nil {
		label.Ink(kit.Muted)
		figure = kit.Text(s.Flagged(v)).Ink(kit.Muted)
	}
	row := kit.Row(s.markDot(v), label, kit.Spring()).Gap(2).Pad(2, 0)
	if editing && v.Edit != nil {
		return s.explained(row.Add(kit.Wide(numberBox, s.number(v))).Pad(2, 1), v)
	}
	return s.Live(row.Add(figure).Height(valueRow), v)
}

// markDot is filled and ticked when the value has a growth mark.
func (s *Stage) markDot(v domain.Value) kit.Node {
	if v.Mark == nil && v.Marked.IsZero() {
		return kit.If(v.Roll != nil, kit.Wide(20, nil))
	}
	dot := kit.Stack(kit.Drawing(20, valueRow, func(p *kit.Pen, r kit.Rect) {
		if v.Marked.IsZero() {
			p.Fill(kit.Around(r.X+8, r.Y+r.H/2, 5), kit.Rule, 5)
			return
		}
		disc := kit.Around(r.X+8, r.Y+r.H/2, 7)
		p.Fill(disc, kit.Accent, 7)
		p.Draw(kit.Text("✓").Size(10).Bold().Ink(kit.OnAccent).Centre(), disc)
	})).Width(20)
	if v.Mark != nil {
		dot.Tap(s.Sending(*v.Mark))
	}
	return dot.LateHint(func() string { return s.Say(text.Join("\n", v.Marked, text.M("gui.mark-hint"))) })
}

func (s *Stage) table(b domain.Block, editing bool) kit.Node {
	if len(b.Rows) == 0 {
		return kit.Text(s.Say(b.Empty)).Size(13).Ink(kit.Muted).Wrap().OrNothing()
	}
	var rows [][]kit.Node
	if len(b.Headings) > 0 {
		rows = append(rows, kit.Each(b.Headings, func(h text.Msg) kit.Node { return kit.Note(s.Say(h)).Size(11) }))
	}
	columns := len(b.Headings)
	for _, row := range b.Rows {
		columns = max(columns, len(row.Cells))
	}
	for _, row := range b.Rows {
		cells := make([]kit.Node, columns+1)
		for i, cell := range row.Cells {
			cells[i] = s.cell(cell, editing, row.Strong)
		}
		if len(row.Actions) > 0 {
			cells[columns] = kit.Row(kit.Spring()).Add(s.Buttons(row.Actions, s.Act)...).Gap(3)
		}
		rows = append(rows, cells)
	}
	return kit.Table(rows)
}

func (s *Stage) cell(c domain.Cell, editing, strong bool) kit.Node {
	switch {
	case c.Field != nil && (editing || c.Text.IsZero() && c.Value == nil):
		f := *c.Field
		if f.Kind == domain.NumberField {
			return kit.Wide(numberBox, s.Field(f))
		}
		if f.Kind == domain.ParagraphField {
			f.Kind = domain.LineField
		}
		return s.Field(f)
	case c.Value != nil && editing && c.Value.Edit != nil:
		return s.explained(kit.Wide(numberBox, s.number(*c.Value)), *c.Value)
	case c.Value != nil:
		return s.Live(kit.Stack(kit.Text(s.Flagged(*c.Value)).Bold()).Pad(4, 3), *c.Value)
	}
	label := kit.Text(s.Say(c.Text)).Size(13).Lines(4)
	if strong {
		label.Bold().Ink(kit.Accent)
	}
	return kit.Stack(label).Pad(0, 3)
}

// Budget draws how much of an allowance is left.
func (s *Stage) Budget(b domain.Budget) kit.Node {
	total := b.Terms.Total()
	ink := kit.Accent
	left := kit.Text(s.T("budget-left", total-b.Spent, total)).Bold()
	if b.Spent > total {
		ink, left = kit.Red, kit.Text(s.T("budget-over", b.Spent-total, total)).Bold().Ink(kit.Red)
	}
	box := kit.Col(
		kit.Row(kit.Note(s.Say(b.Label)), kit.Spring(), left).Gap(6),
		kit.Bar(b.Spent, total, ink, 5),
	).Gap(
		2,
	).Width(
		widestCell,
	)
	return s.Live(box, domain.Value{Label: b.Label, Number: total, Terms: b.Terms, Rule: b.Rule})
}
