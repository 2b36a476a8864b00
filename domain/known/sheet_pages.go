package known

import (
	"slices"

	"takuban/domain"
)

// page leaves out the blocks, and then the columns, that have nothing to print.
func (b builder) page(page domain.Page) Page {
	printed := Page{Title: b.say(page.Title)}
	for _, column := range page.Columns {
		var blocks []Block
		for _, source := range column {
			block := b.block(source)
			// A note beside nothing but buttons only explains them.
			hasNote := block.Note != "" && len(source.Actions) == 0
			if !source.Unprinted && (block.hasContent() || hasNote) {
				blocks = append(blocks, block)
			}
		}
		if len(blocks) > 0 {
			printed.Columns = append(printed.Columns, blocks)
		}
	}
	return printed
}

func (b Block) hasContent() bool {
	items := len(b.Tiles) + len(b.Values) + len(b.Body) + len(b.Fields) + len(b.Table.Rows)
	return items > 0 || b.Table.Extensible
}

// withoutListed leaves out of a block what an ExplainedSheet has above its pages.
func (b builder) withoutListed(block domain.Block) domain.Block {
	isListed := func(v domain.Value) bool { return b.listed[v.Key] }
	block.Tiles = slices.DeleteFunc(slices.Clone(block.Tiles), isListed)
	block.Values = slices.DeleteFunc(slices.Clone(block.Values), isListed)
	block.Body = nil
	return block
}

func (b builder) block(source domain.Block) Block {
	if b.offer != nil {
		source = b.withoutListed(source)
	}
	block := Block{
		Title:  b.say(source.Title),
		Note:   b.say(source.Note),
		Tiles:  b.stats(source.Tiles),
		Values: b.stats(source.Values),
		Body:   b.bodyParts(source.Body),
		Table:  b.table(source),
	}
	for _, f := range source.Fields {
		isControl := f.Kind == domain.EntryField || f.Kind == domain.ImageField
		// The name, the notes and so on have their own place in each format.
		isCommon := f.Set.Verb == domain.EditCharacter
		if !isControl && !isCommon {
			block.Fields = append(block.Fields, b.field(f))
		}
	}
	return block
}

func (b builder) table(source domain.Block) Table {
	table := Table{Extensible: canAddRows(source)}
	for _, heading := range source.Headings {
		table.Headings = append(table.Headings, b.say(heading))
	}
	for _, row := range source.Rows {
		if row.Unprinted || slices.ContainsFunc(row.Cells, isSecret) {
			continue
		}
		cells := make([]Cell, len(row.Cells))
		for i, cell := range row.Cells {
			cells[i] = b.cell(cell)
			cells[i].Strong = cells[i].Strong || row.Strong
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

// canAddRows reports whether a block's table can grow. One that can be empty can.
// Any other needs a field that adds an entry, or actions on both block and rows.
func canAddRows(block domain.Block) bool {
	if !block.Empty.IsZero() {
		return true
	}
	if len(block.Headings) == 0 {
		return false
	}
	addsEntry := slices.ContainsFunc(block.Fields, func(f domain.Field) bool { return f.Kind == domain.EntryField })
	rowsHaveActions := slices.ContainsFunc(block.Rows, func(r domain.Row) bool { return len(r.Actions) > 0 })
	return addsEntry || (len(block.Actions) > 0 && rowsHaveActions)
}

func isSecret(cell domain.Cell) bool {
	return cell.Value != nil && cell.Value.Audience == domain.Secret
}

func (b builder) cell(c domain.Cell) Cell {
	switch {
	case c.Value != nil:
		return Cell{Text: b.stat(*c.Value).Value, Strong: true}
	case c.Field != nil && c.Text.IsZero():
		f := b.field(*c.Field)
		return Cell{Text: f.Value, HasBox: f.IsSwitch, Ticked: f.On}
	}
	return Cell{Text: b.say(c.Text)}
}

func (b builder) field(f domain.Field) Field {
	printed := Field{Label: b.say(f.Label), Value: f.Value, IsParagraph: f.Kind == domain.ParagraphField}
	chosen := slices.IndexFunc(f.Options, func(o domain.Option) bool { return o.ID == f.Value })
	switch {
	case f.Kind == domain.SwitchField:
		printed.Value = ""
		printed.IsSwitch = true
		printed.On = f.Value == domain.On
	case !f.Wording.IsZero():
		printed.Value = b.say(f.Wording)
	case f.Kind == domain.ChoiceField && chosen >= 0:
		printed.Value = b.say(f.Options[chosen].Label)
	}
	return printed
}
