package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// ownedBlock is a table of one of p's lists, with a field for adding to it. Each
// row has an entry's name, and then its cells.
func ownedBlock[T rulekit.CatalogueEntry](
	p person,
	o owned[T],
	headings []text.Msg,
	cellsOf func(T) []domain.Cell,
) domain.Block {
	add := domain.Field{
		Label:   msg("add." + o.list),
		Kind:    domain.EntryField,
		Hint:    msg("hint.add"),
		Options: rulekit.OptionsOf(o.catalogue),
		Set:     verbAddOwned.For(p, addOwnedArgs{List: o.list}),
	}
	block := domain.Block{Title: listTitle(o.list), Headings: headings, Fields: []domain.Field{add}}
	for _, entry := range *o.entries {
		args := ownedArgs{List: o.list, ID: entry.EntryID()}
		edit := o.form(&entry).Action(text.M("sheet.edit-entry"), verbEditOwned.For(p, args))
		remove := domain.Action{Label: text.M("sheet.remove"), Command: verbRemoveOwned.For(p, args)}
		block.Rows = append(block.Rows, domain.Row{
			Cells:   append(textCells(entry.Option().Label), cellsOf(entry)...),
			Actions: rulekit.Rare(edit, remove),
		})
	}
	return block
}

func (p person) weaponsBlock() domain.Block {
	return ownedBlock(p, p.ownedWeapons(), messages.Headings("name", "chance", "damage", "qualities"), p.weaponCells)
}

func (p person) weaponCells(w weapon) []domain.Cell {
	chance := p.skillValue(p.skill(w.Skill))
	chance.Edit = nil
	terms := p.weaponDamage(w)
	damage := domain.Value{Label: w.Name.Msg(), Number: terms.Total(), Terms: terms, Rule: ruleDamage}
	facts := append(w.Qualities.labels(rulekit.OptionsOf(p.rules.Qualities)),
		rulekit.MsgIf(w.Shield > 0, labelledNumber(msg("field.shield"), w.Shield)),
		rulekit.MsgIf(w.Reload > 0, labelledNumber(msg("field.reload"), w.Reload)),
		rulekit.MsgIf(p.rangeWith(w) > 0, labelledNumber(msg("field.reach"), p.rangeWith(w))),
	)
	return []domain.Cell{{Value: &chance}, {Value: &damage}, {Text: text.List(facts...)}}
}

func (p person) armourBlock() domain.Block {
	return ownedBlock(p, p.ownedArmour(), messages.Headings("name", "points", "covers"), p.armourCells)
}

func (p person) armourCells(piece armour) []domain.Cell {
	if piece.Packed {
		return textCells(text.Of(piece.Points), msg("field.packed"))
	}
	qualities := piece.Qualities.describe(rulekit.OptionsOf(p.rules.Qualities))
	return textCells(text.Of(piece.Points), text.Dots(piece.Covers.describe(partOptions()), qualities))
}

func (p person) talentsBlock() domain.Block {
	return ownedBlock(p, p.ownedTalents(), messages.Headings("name", "rank", "effect"), p.talentCells)
}

func (p person) talentCells(t talent) []domain.Cell {
	rank := domain.Value{
		Label:  t.Name.Msg(),
		Number: p.Ranks[t.ID],
		Rule:   ruleTalents,
		Edit:   new(p.setCommand(rankPrefix + t.ID)),
	}
	return []domain.Cell{{Value: &rank}, {Text: p.rules.describeTalent(t)}}
}

// describeTalent says what a rank does.
func (c *catalogues) describeTalent(t talent) text.Msg {
	var facts []text.Msg
	if t.Stat != "" {
		facts = append(facts, text.Join(" ", statLabel(t.Stat), text.Of(signed(statBonusPerRank))))
	}
	if t.Effect != "" {
		facts = append(facts, msg("gift."+string(t.Effect)))
	}
	switch {
	case t.Skills != "" && t.isConditional():
		facts = append(facts, msg("knack-when", c.describeSkills(t.Skills), t.When))
	case t.Skills != "":
		facts = append(facts, msg("knack", c.describeSkills(t.Skills)))
	}
	return text.Dots(facts...)
}
