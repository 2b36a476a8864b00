package runequest

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (p person) spellsBlock() domain.Block {
	spells := rulekit.ChoicesOrNew("spell", rulekit.OptionsOf(p.rules.Spells), rulekit.Adds(listSpells))
	block := domain.Block{
		Title:    msg("spells"),
		Empty:    msg("spells-empty"),
		Headings: messages.Headings("spell", "points", "sr", "chance"),
		Note:     msg("spirit-points", p.spiritPoints(), p.stat(statINT)),
		Actions: []domain.Action{
			verbLearnSpell.Action(p, msg("add-spell"), ruleSpells, learnSpellArgs{Points: 1}, spells),
		},
	}
	for _, known := range p.Spells {
		block.Rows = append(block.Rows, p.spellRow(known))
	}
	return block
}

func (p person) spellRow(known knownSpell) domain.Row {
	points := text.Of(known.Points)
	if known.Divine {
		points = fraction(known.pointsLeft(), known.Points)
	}
	pointsField := messages.Input(inputPoints, domain.NumberField, strconv.Itoa(known.Points))
	pointsField.Set = verbLearnSpell.For(p, learnSpellArgs{Spell: known.ID})
	atFullPower := casting{spell: known.spell, power: known.Points}

	row := domain.Row{Cells: []domain.Cell{
		{Text: known.Name.Msg()},
		{Text: points, Field: &pointsField},
		{Text: text.Of(p.dexSRM() + atFullPower.mpCost())},
		{Value: new(figure("cast", ruleCastChance, p.castChance(known.spell)))},
	}}
	if known.Spent > 0 {
		row.Actions = append(row.Actions, verbPray.Action(p, msg("pray"), ruleSpells, keyArgs{Key: known.ID}))
	}
	row.Actions = append(row.Actions, p.removeAction(spellList, known.ID))
	return row
}
