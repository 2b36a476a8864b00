package cthulhu

import (
	"fmt"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// trait is a character's copy of a row of the trait table.
type trait struct {
	tableRow
	// Kept is set on those that were chosen. The others go when creation ends.
	Kept bool `json:"kept,omitempty"`
	// Points are the hobby points that a drawback gives.
	Points int `json:"points,omitempty"`
}

const (
	traitsRolled = 3
	mostTraits   = 2
)

func (p person) trait(id string) *trait {
	return rulekit.Find(p.Traits, func(t *trait) bool { return t.ID == id })
}

func (p person) kept() []trait {
	return slices.DeleteFunc(slices.Clone(p.Traits), func(t trait) bool { return !t.Kept })
}

// rollTraits rolls three to choose from. A repeat is rolled again.
func (g *game) rollTraits(p person, _ domain.Command) error {
	if err := p.draftBar(); err != nil {
		return err
	}
	if p.Making.TraitsRolled {
		if err := g.waive(p, refuse(ruleTraits, "limit.traits-again")); err != nil {
			return err
		}
	}
	g.Title = text.M("journal.of", p.Title(), msg("sheet.traits"))
	p.Traits = nil
	p.Making.TraitsRolled = true
	var names []text.Msg
	for len(p.Traits) < traitsRolled {
		n := len(p.Traits) + 1
		group := g.roll(p, ruleTraits, msg("make.trait-group", n), dice.D(1, 6))
		id := fmt.Sprint(group, "-", g.roll(p, ruleTraits, msg("make.trait-row", n), dice.D(1, 10)))
		if row, _ := g.book.Traits.Find(id); p.trait(id) == nil { // a table's rows cannot be hidden
			p.Traits, names = append(p.Traits, trait{tableRow: row}), append(names, row.numbered())
		}
	}
	g.report(p, domain.Event{Rule: ruleTraits, Head: g.Title, Detail: text.Dots(names...)})
	return nil
}

// keepTrait keeps the rolled trait in Item, or gives it up. A drawback's points
// are rolled only once.
func (g *game) keepTrait(p person, c domain.Command) error {
	t := p.trait(c.Item)
	if t == nil {
		return fail("sheet.gone")
	}
	rulekit.TitleEdit(g.Step, p.Character, t.Name.Msg())
	t.Kept = c.Value != domain.Off
	if t.Kept && t.Drawback && t.Points == 0 {
		t.Points = 10 * g.roll(p, ruleTraits, msg("make.drawback-roll"), dice.D(1, 6))
		g.report(p, domain.Event{Rule: ruleTraits, Head: g.Title, Detail: msg("make.drawback-points", t.Points)})
	}
	return p.draftBar()
}

func (r tableRow) numbered() text.Msg { return text.Join(" ", text.Of(r.ID), r.Name.Msg()) }

// modifiers words what a row adds to the numbers.
func (p person) modifiers(r tableRow) text.Msg {
	var parts []text.Msg
	for _, key := range slices.Sorted(maps.Keys(r.Modifiers)) {
		label, _ := p.numberLabel(key)
		if isPool(key) {
			label = text.Of(key)
		}
		if r.Modifiers[key] != 0 {
			parts = append(parts, text.Join(" ", label, text.Of(fmt.Sprintf("%+d", r.Modifiers[key]))))
		}
	}
	return text.List(parts...)
}

func (p person) traitsBlock() domain.Block {
	block := domain.Block{
		Title:    msg("sheet.traits"),
		Empty:    msg("sheet.no-traits"),
		Headings: headings("trait", "effect"),
	}
	for _, t := range p.Traits {
		effect := p.modifiers(t.tableRow)
		if t.Points > 0 {
			effect = text.List(effect, msg("make.drawback-points", t.Points))
		} else if t.Drawback && p.Draft {
			effect = text.List(effect, msg("make.drawback-points", "1D6×10"))
		}
		row := domain.Row{Cells: []domain.Cell{{Text: t.numbered()}, {Text: effect}}}
		if p.Making.Guided {
			keep := say.Input("keep", domain.SwitchField, domain.Switch(t.Kept))
			keep.Set = p.command(verbKeepTrait, t.ID)
			row.Cells = append(row.Cells, domain.Cell{Field: &keep})
			row.Strong = t.Kept
		} else {
			row.Actions = []domain.Action{p.dropAction(t.ID)}
		}
		block.Rows = append(block.Rows, row)
	}
	if p.Making.Guided {
		block.Headings = headings("trait", "effect", "keep")
		block.Empty = msg("make.traits-help")
		block.Actions = rollEitherWay("make.roll-traits", ruleTraits, p.command(verbRollTraits, ""))
		return block
	}
	options := rulekit.OptionsOf(p.book.Traits)
	for i, row := range p.book.Traits {
		options[i].Label, options[i].Detail = row.numbered(), p.modifiers(row)
	}
	block.Actions = []domain.Action{p.takeAction(takeTrait, options)}
	return block
}
