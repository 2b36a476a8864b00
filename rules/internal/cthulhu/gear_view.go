package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// dash stands where a sheet has nothing.
var dash = text.Of("—")

func orDash(n int) text.Msg {
	if n == 0 {
		return dash
	}
	return text.Of(n)
}

func headings(keys ...string) []text.Msg {
	list := make([]text.Msg, len(keys))
	for i, key := range keys {
		list[i] = msg("field." + key)
	}
	return list
}

func (p person) takeAction(what string, options []domain.Option) domain.Action {
	return domain.Action{
		Label:   msg("sheet.add-" + what),
		Command: p.command(verbTake, what),
		Inputs:  []domain.Field{picking(say.MainInput(what, domain.ChoiceField, ""), options)},
	}
}

func (p person) dropAction(key string) domain.Action {
	return domain.Action{Label: text.M("sheet.remove"), Command: p.command(verbDrop, key), Rare: true}
}

// weaponsBlock lists the given attacks.
func (p person) weaponsBlock(arms []arm) domain.Block {
	var options []domain.Option
	for _, w := range p.book.Weapons {
		if w.Kind != kindUnarmed {
			o := w.Option()
			o.Detail = text.Of(w.Damage)
			options = append(options, o)
		}
	}
	block := domain.Block{
		Title:    msg("sheet.weapons"),
		Empty:    msg("sheet.no-weapons"),
		Actions:  []domain.Action{p.takeAction(takeWeapon, options)},
		Headings: headings("weapon", "chance", "damage", "range", "shots", partLoaded, partDurability),
	}
	for _, a := range arms {
		block.Rows = append(block.Rows, p.weaponRow(a))
	}
	return block
}

func (p person) weaponRow(a arm) domain.Row {
	chance := p.skillValue(p.knownSkill(a.Skill))
	damage := a.Damage.Plus(p.bonusWith(a.weapon))
	name := a.Name.Msg()
	reach := dash
	shots := text.Of(max(a.Shots, 1))
	loaded := dash
	if a.Broken > 0 {
		name = text.Dots(name, msg("field.broken"))
	} else if a.Jammed > 0 {
		name = text.Dots(name, msg("sheet.jammed"))
	}
	if a.Range > 0 {
		reach = msg("sheet.metres", a.Range)
	}
	if a.Slow {
		shots = text.Of("1/2")
	}
	if a.Capacity > 0 {
		loaded = text.Join(" / ", text.Of(a.Loaded), text.Of(a.Capacity))
	}
	row := domain.Row{Cells: []domain.Cell{
		{
			Text: name,
		},
		{Value: &chance},
		{Text: text.Of(damage)},
		{Text: reach},
		{Text: shots},
		{Text: loaded},
		{Text: orDash(a.Durability)},
	}}
	if damage.Count() > 0 && !p.Draft {
		roll := p.command(domain.RollDice, "").With(damage.String())
		row.Actions = []domain.Action{{Label: msg("sheet.roll-damage"), Rule: ruleDamage, Command: roll, Rare: true}}
	}
	if p.arm(a.Key) == nil {
		return row
	}
	parts := p.armBlanks(&a)
	edit := p.command(verbEditGear, a.Key)
	row.Cells[0] = parts.Cell(edit, "name", name)
	if a.Loaded < a.Capacity {
		reload := edit.WithInput(partLoaded, text.Of(a.Capacity).Text)
		row.Actions = append(
			row.Actions,
			domain.Action{Label: msg("sheet.reload"), Rule: ruleAmmunition, Command: reload, Rare: true},
		)
	}
	row.Actions = append(row.Actions, rulekit.Rare(
		parts.Action(msg("sheet.weapon-numbers"), edit, "skill", "damage", "range", "shots", "capacity", "malfunction"),
		parts.Action(msg("sheet.weapon-state"), edit, partLoaded, partDurability, partJammed, partBroken, "holstered"),
		parts.Action(
			msg("sheet.weapon-kind"),
			edit,
			"kind",
			"impales",
			"blunt",
			"sword",
			"no-bonus",
			"automatic",
			"magazine",
			"laser",
			"two-handed",
			"iai",
			"own-effect",
		),
		p.dropAction(a.Key),
	)...)
	return row
}

func (p person) armourBlock() domain.Block {
	options := rulekit.OptionsOf(p.book.Armour)
	for i, a := range p.book.Armour {
		options[i].Detail = text.Of(a.Points)
	}
	block := domain.Block{
		Title:    msg("sheet.armour"),
		Empty:    msg("sheet.no-armour"),
		Headings: headings("armour", "points", "covers", "worn"),
		Actions:  []domain.Action{p.takeAction(takeArmour, options)},
	}
	for _, w := range p.Worn {
		parts := w.blanks()
		edit := p.command(verbEditGear, w.Key)
		block.Rows = append(block.Rows, domain.Row{
			Cells: []domain.Cell{
				parts.Cell(edit, "name", w.Name.Msg()), parts.Cell(edit, "points", text.Of(w.Points)),
				parts.Cell(edit, "covers", text.Msg{}), parts.Cell(edit, "worn", text.Msg{}),
			},
			Actions: []domain.Action{p.dropAction(w.Key)},
		})
	}
	return block
}

func (p person) itemsBlock() domain.Block {
	add := rulekit.WithHint(say.Input("add-item", domain.EntryField, ""), msg("field.item-hint"))
	add.Set = p.command(verbTake, takeItem)
	block := domain.Block{
		Title:    msg("sheet.items"),
		Empty:    msg("sheet.no-items"),
		Fields:   []domain.Field{add},
		Headings: headings("item", "count", "note"),
	}
	for _, i := range p.Items {
		parts := i.blanks()
		edit := p.command(verbEditGear, i.Key)
		note := dash
		if i.Note != "" {
			note = text.Of(i.Note)
		}
		block.Rows = append(block.Rows, domain.Row{
			Cells: []domain.Cell{
				parts.Cell(edit, "name", text.Of(i.Name)),
				parts.Cell(edit, "count", text.Of(i.Count)),
				parts.Cell(edit, "note", note),
			},
			Actions: []domain.Action{p.dropAction(i.Key)},
		})
	}
	return block
}

func (p person) moneyBlock() domain.Block {
	block := domain.Block{Title: msg("sheet.means"), Fields: p.profileFields("income", "money")}
	if p.Income > 0 {
		block.Note = msg("sheet.assets", assetYears*p.Income)
	}
	if p.Draft {
		block.Actions = rollEitherWay("make.roll-income", ruleIncome, p.command(verbRollIncome, ""))
	}
	return block
}

// rollEitherWay offers a roll in the program, and the typing of real dice.
func rollEitherWay(label string, rule domain.RuleID, c domain.Command) []domain.Action {
	actions := slices.Repeat([]domain.Action{{Label: msg(label), Rule: rule, Command: c}}, 2)
	actions[0].Command.Dice = domain.InProgram
	actions[1].Command.Dice, actions[1].Label = domain.AtTable, msg("make.type-dice")
	return actions
}

// picking makes f a choice, by default of the first option.
func picking(f domain.Field, options []domain.Option) domain.Field {
	f.Kind = domain.ChoiceField
	f.Options = options
	if f.Value == "" && len(options) > 0 {
		f.Value = options[0].ID
	}
	return f
}
