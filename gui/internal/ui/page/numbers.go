package page

import (
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const (
	valueRowHeight   = 26
	numberFieldWidth = 56
	markWidth        = 20
)

// Tile draws a large number under its name.
func (v *Viewer) Tile(value domain.Value, mode Mode) *kit.Box {
	tile := kit.Col(kit.Note(v.Say(value.Label)).Size(11).Centre()).Pad(4, 4).Fill(kit.Panel)
	if mode == Editing && value.Edit != nil {
		return v.Values.Explainable(tile.Add(v.numberField(value)), value)
	}
	number := kit.Text(v.Values.FlaggedText(value)).Size(20).Bold().Centre()
	if !value.Text.IsZero() {
		number.Size(16)
	}
	tile.Add(kit.Stack(number).Height(kit.LineHeight + 3))
	return v.Values.Clickable(tile, value)
}

// numberField draws the field that edits a value. A text without digits, such
// as a dash, is only its hint.
func (v *Viewer) numberField(value domain.Value) kit.Node {
	field := domain.Field{Kind: domain.NumberField, Value: v.Values.Text(value), Set: *value.Edit}
	if !strings.ContainsAny(field.Value, "0123456789") {
		field.Value = ""
		field.Hint = value.Text
	}
	return v.Fields.Control(field)
}

// valueRow draws a line of a list such as the skills. Untrained ones are muted.
func (v *Viewer) valueRow(value domain.Value, mode Mode) kit.Node {
	label := kit.Text(v.Say(value.Label))
	number := kit.Text(v.Values.FlaggedText(value))
	if !value.Trained && value.Roll != nil {
		label.Colour(kit.Muted)
		number.Colour(kit.Muted)
	} else {
		number.Bold()
	}

	row := kit.Row(v.growthMark(value), label, kit.Spacer()).Gap(2).Pad(2, 0)
	if mode == Editing && value.Edit != nil {
		row.Add(kit.FixedWidth(numberFieldWidth, v.numberField(value))).Pad(2, 1)
		return v.Values.Explainable(row, value)
	}
	return v.Values.Clickable(row.Add(number).Height(valueRowHeight), value)
}

// growthMark draws a dot, which is ticked when the value is marked for growth.
func (v *Viewer) growthMark(value domain.Value) kit.Node {
	if value.Mark == nil && value.Marked.IsZero() {
		return kit.If(value.Roll != nil, kit.FixedWidth(markWidth, nil))
	}
	drawing := kit.Drawing(markWidth, valueRowHeight, func(p *kit.Painter, r kit.Rect) {
		if value.Marked.IsZero() {
			p.Fill(kit.SquareAround(r.X+8, r.Y+r.H/2, 5), kit.Outline, 5)
			return
		}
		disc := kit.SquareAround(r.X+8, r.Y+r.H/2, 7)
		p.Fill(disc, kit.Accent, 7)
		p.Draw(kit.Text("✓").Size(10).Bold().Colour(kit.OnAccent).Centre(), disc)
	})
	dot := kit.FixedWidth(markWidth, drawing)
	if value.Mark != nil {
		dot.Tap(v.Commands.Handler(*value.Mark))
	}
	return dot.LazyHint(func() string { return v.Say(text.Join("\n", value.Marked, text.M("gui.mark-hint"))) })
}
