package cthulhu

import (
	"encoding/json"
	"regexp"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (c catalogues) table(name string) domain.Catalogue[tableRow] {
	return map[string]domain.Catalogue[tableRow]{
		catalogueTemporary: c.Temporary, catalogueIndefinite: c.Indefinite, catalogueTraits: c.Traits,
	}[name]
}

// nobody reads the catalogues as a blank sheet would.
func (b *book) nobody() person {
	return b.person(&domain.Character{Sheet: newSheet()})
}

// Tables describes the two insanity tables and the trait table.
func (System) Tables(w *domain.World) []domain.Block {
	p := openBook(w.Campaign).nobody()
	var blocks []domain.Block
	for _, table := range []string{catalogueTemporary, catalogueIndefinite, catalogueTraits} {
		block := domain.Block{Title: msg("tables." + table), Note: msg("tables.help"), Headings: headings("result", "roll")}
		for _, r := range p.book.table(table) {
			cell := func(part string, shown text.Msg) domain.Cell {
				f := say.Input(part, domain.LineField, "")
				f.Wording = shown
				f.Set = domain.Command{Verb: verbEditTable, Item: table, Inputs: map[string]string{"row": r.ID, rulekit.InputPart: part}}
				return domain.Cell{Field: &f}
			}
			row := domain.Row{Cells: []domain.Cell{cell("name", r.Name.Msg()), {Text: text.Of(r.ID)}}}
			if table == catalogueTraits {
				row.Cells = append(row.Cells, cell("modifiers", p.modifiers(r)))
			}
			block.Rows = append(block.Rows, row)
		}
		if table == catalogueTraits {
			block.Note, block.Headings = msg("tables.traits-help"), headings("result", "roll", "modifiers")
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// editTable rewords a row of the table in Item, or sets its modifiers. An empty
// wording brings back the built-in one.
func (g *game) editTable(c domain.Command) error {
	id, part, typed := c.Inputs["row"], c.Inputs[rulekit.InputPart], rulekit.OneLine(c.Value)
	row, ok := g.book.table(c.Item).Find(id)
	if !ok {
		return text.Fail("catalogue.no-entry", id)
	}
	original, _ := builtIn().table(c.Item).Find(id)
	var value any
	switch {
	case part == "modifiers":
		modifiers, err := g.book.nobody().readModifiers(typed)
		if err != nil {
			return err
		}
		// A change is laid over the built-in modifiers, so those must be cancelled.
		for key := range original.Modifiers {
			modifiers[key] += 0
		}
		value = modifiers
	case part != "name":
		return text.Fail("input.unknown-item", part)
	case typed == "":
		value = original.Name
	case typed == row.Name.EN || typed == row.Name.JA:
		return nil
	default:
		value = text.Name{EN: typed, JA: typed}
	}
	data, err := json.Marshal(value)
	g.Campaign().Amend(domain.CatalogueChange{Catalogue: c.Item, ID: id, Fields: map[string]json.RawMessage{part: data}})
	g.Title = text.M("catalogue.edited")
	return err
}

var writtenModifier = regexp.MustCompile(`^(.+?)\s*([-+ー]\d+)$`)

// readModifiers reads "STR +1, 目星 -10".
func (p person) readModifiers(typed string) (map[string]int, error) {
	modifiers := map[string]int{}
	for _, part := range strings.FieldsFunc(text.Narrow(typed), func(r rune) bool { return r == ',' || r == '、' }) {
		m := writtenModifier.FindStringSubmatch(strings.TrimSpace(part))
		if m == nil {
			return nil, fail("tables.bad-modifier", part)
		}
		key := numberKey(m[1])
		if found := p.findSkills(m[1], text.Prefix); key == "" && len(found) == 1 {
			key = found[0].ID
		}
		amount, err := text.NumberIn(m[2], -rulekit.Largest, rulekit.Largest)
		if key == "" || err != nil {
			return nil, fail("tables.bad-modifier", part)
		}
		modifiers[key] += amount
	}
	return modifiers, nil
}
