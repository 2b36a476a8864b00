package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Pages describes a finished sheet.
func (System) Pages(w *domain.World, c *domain.Character) []domain.Page {
	p := read(w, c)
	trained, untrained := p.skillBlocks()
	return []domain.Page{
		{
			Title:   say.Msg("page.skills"),
			Columns: [][]domain.Block{{trained}, {untrained}, {p.shelf(listTalents).block(), p.injuriesBlock()}},
		},
		{Title: say.Msg("page.combat"), Columns: [][]domain.Block{
			{
				p.shelf(listWeapons).block(),
				p.spellsBlock(bystanders(w, p)),
			},
			{p.bodyBlock(), p.shelf(listArmour).block()},
		}},
		{Title: say.Msg("page.trappings"), Columns: [][]domain.Block{
			{p.purseBlock(), p.shelf(listItems).block()},
			{
				{
					Title:  say.Msg("block.profile"),
					Tiles:  []domain.Value{p.xpValue(), p.mostWoundsValue()},
					Fields: p.profileFields(),
				},
				p.notesBlock(),
			},
		}},
	}
}

func (p person) skillBlocks() (trained, untrained domain.Block) {
	trained, untrained = domain.Block{
		Title:  say.Msg("block.trained"),
		Fields: []domain.Field{p.skillEntry()},
	}, domain.Block{
		Title: say.Msg("block.untrained"),
	}
	for _, s := range p.usable() {
		if p.Advances[s.ID] != 0 {
			trained.Values = append(trained.Values, p.skillValue(s))
		} else {
			untrained.Values = append(untrained.Values, p.skillValue(s))
		}
	}
	return trained, untrained
}

func (p person) skillEntry() domain.Field {
	f := rulekit.WithHint(say.Input("write-skills", domain.EntryField, ""), say.Msg("hint.skills"))
	f.Set, f.Options = p.command(verbWrite, ""), rulekit.OptionsOf(p.book.Skills)
	return f
}

func (p person) notesBlock() domain.Block {
	return domain.Block{Fields: []domain.Field{p.Field(domain.CharacterNotes)}}
}

func (p person) injuriesBlock() domain.Block {
	block := domain.Block{Title: say.Msg("block.injuries"), Empty: say.Msg("no-injuries")}
	for i, hurt := range p.Injuries {
		mend := p.action("mend", ruleHealing, verbMend, "")
		mend.Command.Number = i
		var where text.Msg
		if at, ok := locationCalled(hurt.Location); ok {
			where = at.name()
		}
		block.Rows = append(
			block.Rows,
			domain.Row{Cells: cells(hurt.Name.Msg(), text.Dots(where, hurt.effect())), Actions: []domain.Action{mend}},
		)
	}
	return block
}

func cells(texts ...text.Msg) []domain.Cell {
	row := make([]domain.Cell, len(texts))
	for i, t := range texts {
		row[i].Text = t
	}
	return row
}

func (p person) bodyBlock() domain.Block {
	block := domain.Block{Title: say.Msg("block.body"), Body: p.body()}
	if len(p.Wear) > 0 {
		block.Actions = []domain.Action{p.action("repair", ruleArmour, verbRepair, "")}
	}
	return block
}

// spellsBlock lets spells be cast outside a fight.
func (p person) spellsBlock(others []domain.Target) domain.Block {
	block := p.shelf(listSpells).block()
	for i, s := range p.Spells {
		cast := p.castAction(s)
		cast.Label, cast.Barred = say.Msg("action.cast"), p.spellBar(s, skillMagick)
		if s.aimed() {
			cast.Targets = append(slices.Clip(others), domain.Target{Who: p.ID})
		}
		block.Rows[i].Actions = slices.Insert(block.Rows[i].Actions, 0, cast)
	}
	if len(p.Spells) > 0 {
		block.Actions = append(block.Actions, p.channelAction())
	}
	return block
}

const penniesAShilling, penniesACrown = 12, 240

func coins(pennies int) text.Msg {
	return say.Msg("coins", pennies/penniesACrown, pennies%penniesACrown/penniesAShilling, pennies%penniesAShilling)
}

func (p person) purseBlock() domain.Block {
	load := domain.Value{
		Key:    "load",
		Label:  say.Msg("field.load"),
		Number: p.load(),
		Text:   text.Join(" / ", text.Of(p.load()), text.Of(p.loadLimit())),
		Terms:  domain.Terms{say.Term(p.loadLimit(), ruleEncumbrance, "load-limit")},
		Rule:   ruleEncumbrance,
	}
	return domain.Block{
		Title:  poolName(keyMoney),
		Tiles:  []domain.Value{load},
		Fields: p.profileFields(keyCrowns, keyShillings, keyPennies),
	}
}
