package dossier

import (
	"slices"

	"takuban/domain"
)

// Page is a titled part of a sheet, in columns.
type Page struct {
	Title   string
	Columns [][]Block
}

// Blocks lists the page's blocks, column after column.
func (p Page) Blocks() []Block { return slices.Concat(p.Columns...) }

// Block is a group of related things.
type Block struct {
	Title, Note   string
	Tiles, Values []Figure
	Body          []Part
	Fields        []Field
	Table         Table
}

// Field is something that is written in.
type Field struct {
	Label, Value string
	// Long is set on a paragraph, and Switch on a tick box, which is On or not.
	Long, Switch, On bool
}

// Table is rows of cells under headings.
type Table struct {
	Headings []string
	Rows     [][]Cell
	// Open is set if rows can be added, so that paper leaves room for them.
	Open bool
}

// Cell is a table's text, or its tick box.
type Cell struct {
	Text                string
	Strong, Box, Ticked bool
}

// Blank reports whether the cell says nothing.
func (c Cell) Blank() bool { return !c.Box && (c.Text == "" || c.Text == "—" || c.Text == "–") }

// Cells makes a row of plain text.
func Cells(texts ...string) []Cell {
	row := make([]Cell, len(texts))
	for i, t := range texts {
		row[i].Text = t
	}
	return row
}

func (w wording) page(page domain.Page) Page {
	worded := Page{Title: w.Say(page.Title)}
	for _, column := range page.Columns {
		var blocks []Block
		for _, block := range column {
			b := w.block(block)
			// A note beside nothing but buttons only explains them.
			said := len(b.Tiles)+len(b.Values)+len(b.Body)+len(b.Fields)+len(b.Table.Rows) > 0 ||
				b.Note != "" && len(block.Actions) == 0
			if !block.Unprinted && (said || b.Table.Open) {
				blocks = append(blocks, b)
			}
		}
		if len(blocks) > 0 {
			worded.Columns = append(worded.Columns, blocks)
		}
	}
	return worded
}

func (w wording) block(block domain.Block) Block {
	b := Block{
		Title:  w.Say(block.Title),
		Note:   w.Say(block.Note),
		Tiles:  w.figures(block.Tiles),
		Values: w.figures(block.Values),
		Body:   w.parts(block.Body),
	}
	// A table whose rows have no actions of their own is a fixed one, unless it can be empty.
	adds := !block.Empty.IsZero() || len(block.Actions) > 0 && slices.ContainsFunc(block.Rows, func(r domain.Row) bool {
		return len(r.Actions) > 0
	})
	for _, f := range block.Fields {
		adds = adds || f.Kind == domain.EntryField
		// What every character has is shown once, by whoever shows the dossier.
		if f.Kind != domain.EntryField && f.Kind != domain.ImageField && f.Set.Verb != domain.EditCharacter {
			b.Fields = append(b.Fields, w.field(f))
		}
	}
	b.Table.Open = adds && (len(block.Headings) > 0 || !block.Empty.IsZero())
	for _, heading := range block.Headings {
		b.Table.Headings = append(b.Table.Headings, w.Say(heading))
	}
	for _, row := range block.Rows {
		if slices.ContainsFunc(row.Cells, func(c domain.Cell) bool {
			return c.Value != nil && c.Value.Audience == domain.Secret
		}) {
			continue
		}
		cells := make([]Cell, len(row.Cells))
		for i, cell := range row.Cells {
			cells[i] = w.cell(cell)
			cells[i].Strong = cells[i].Strong || row.Strong
		}
		b.Table.Rows = append(b.Table.Rows, cells)
	}
	return b
}

func (w wording) cell(c domain.Cell) Cell {
	switch {
	case c.Value != nil:
		return Cell{Text: w.figure(*c.Value).Value, Strong: true}
	case c.Field != nil && c.Text.IsZero():
		f := w.field(*c.Field)
		return Cell{Text: f.Value, Box: f.Switch, Ticked: f.On}
	}
	return Cell{Text: w.Say(c.Text)}
}

func (w wording) field(f domain.Field) Field {
	worded := Field{Label: w.Say(f.Label), Value: f.Value, Long: f.Kind == domain.ParagraphField}
	chosen := slices.IndexFunc(f.Options, func(o domain.Option) bool { return o.ID == f.Value })
	switch {
	case f.Kind == domain.SwitchField:
		worded.Value, worded.Switch, worded.On = "", true, f.Value == domain.On
	case !f.Wording.IsZero():
		worded.Value = w.Say(f.Wording)
	case f.Kind == domain.ChoiceField && chosen >= 0:
		worded.Value = w.Say(f.Options[chosen].Label)
	}
	return worded
}
