package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Pages describes a finished sheet.
func (System) Pages(w *domain.World, c *domain.Character) []domain.Page {
	p := personIn(w, c)
	trained, untrained := p.skillBlocks()
	notes := domain.Block{Fields: []domain.Field{p.Field(domain.CharacterNotes)}}
	profile := domain.Block{
		Title:  msg("block.profile"),
		Tiles:  []domain.Value{p.xpValue(), p.maxWoundsValue()},
		Fields: p.profileFields(),
	}
	return []domain.Page{
		{
			Title: msg("page.skills"),
			Columns: [][]domain.Block{
				{trained},
				{untrained},
				{p.talentsBlock(), p.injuriesBlock(w), powers.Block(p.withoutTraits())},
			},
		},
		{
			Title: msg("page.combat"),
			Columns: [][]domain.Block{
				append([]domain.Block{p.weaponsBlock(), p.traitsBlock()}, p.castableBlocks(w)...),
				{p.bodyBlock(), p.armourBlock(), p.passingBlock()},
			},
		},
		{
			Title:   msg("page.trappings"),
			Columns: [][]domain.Block{{p.purseBlock(), possessions.Block(w, c, nil)}, {profile, notes}},
		},
		p.lifePage(w),
	}
}

// profileFields describes those with some keys, or all if none is given.
func (p person) profileFields(keys ...string) []domain.Field {
	return p.profileForm().Fields(verbEditProfile.For(p, rulekit.EditArgs{}), keys...)
}

func (p person) skillBlocks() (trained, untrained domain.Block) {
	entry := rulekit.WithHint(messages.Input("write-skills", domain.EntryField, ""), msg("hint.skills"))
	entry.Set = verbWriteSkills.For(p, writeSkillsArgs{})
	entry.Options = rulekit.OptionsOf(p.rules.Skills)

	trained = domain.Block{Title: msg("block.trained"), Fields: []domain.Field{entry}}
	untrained = domain.Block{Title: msg("block.untrained")}
	for _, value := range p.skillValues() {
		if p.Advances[value.Key] != 0 {
			trained.Values = append(trained.Values, value)
		} else {
			untrained.Values = append(untrained.Values, value)
		}
	}
	return trained, untrained
}

func (p person) bodyBlock() domain.Block {
	block := domain.Block{Title: msg("block.body"), Body: p.bodyMap()}
	if len(p.Wear) > 0 {
		block.Actions = []domain.Action{plainAction(p, verbRepair, "repair", ruleArmour)}
	}
	return block
}

// passingBlock lets Advantage and other passing counts be typed outside a fight too.
func (p person) passingBlock() domain.Block {
	return domain.Block{Tiles: append([]domain.Value{p.advantageValue()}, p.passingValues()...)}
}

func (p person) purseBlock() domain.Block {
	encumbrance := domain.Value{
		Key:    "load",
		Label:  msg("field.load"),
		Number: p.encumbrance(),
		Text:   text.Join(" / ", text.Of(p.encumbrance()), text.Of(p.encumbranceLimit())),
		Terms:  domain.Terms{term(p.encumbranceLimit(), ruleEncumbrance, "load-limit")},
		Rule:   ruleEncumbrance,
	}
	coins := p.purseForm().Fields(verbEditProfile.For(p, rulekit.EditArgs{}))
	return domain.Block{
		Title:  poolName(keyMoney),
		Tiles:  []domain.Value{encumbrance},
		Fields: append([]domain.Field{purse.Field(p)}, coins...),
	}
}
