package cthulhu

import (
	"fmt"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Pages describes a finished sheet.
func (System) Pages(w *domain.World, c *domain.Character) []domain.Page {
	p := read(w, c)
	page := func(name string, columns ...[]domain.Block) domain.Page {
		return domain.Page{Title: msg("sheet.page-" + name), Columns: columns}
	}
	figures := domain.Block{Tiles: slices.Concat(
		[]domain.Value{p.skillValue(p.knownSkill(skillDodge)), p.bonusValue()}, p.derivedValues(keyArmour, keyMove))}
	combat := []domain.Block{figures, p.weaponsBlock(p.attacks()), p.fightingBlock()}
	background := []domain.Block{
		{
			Title: msg("sheet.profile"),
			Fields: append(
				p.commonFields(domain.CharacterReading),
				p.profileFields("job", "occupation", "age", "sex", "birthplace", "language")...),
		},
	}
	if p.Role != domain.PlayerCharacter || p.Beast || p.Mindless {
		background = append(background, p.creatureBlock())
	}
	return []domain.Page{
		page("skills", p.skillColumns()...),
		page("combat", combat),
		page("gear", []domain.Block{p.itemsBlock()}, []domain.Block{p.moneyBlock(), p.armourBlock()}),
		page("background", background, slices.Concat(
			[]domain.Block{{Fields: p.commonFields(domain.CharacterNotes)}, p.traitsBlock()}, p.keeperBlocks())),
	}
}

func (s skill) listedUnder() skillGroup {
	if s.Group == groupWeapon {
		return groupCombat
	}
	return s.Group
}

func (p person) skillColumns() [][]domain.Block {
	all := p.allSkills()
	column := func(title string, groups ...skillGroup) []domain.Block {
		block := domain.Block{Title: msg("sheet.group-" + title)}
		for _, s := range all {
			if slices.Contains(groups, s.listedUnder()) {
				block.Values = append(block.Values, p.skillValue(s))
			}
		}
		return []domain.Block{block}
	}
	search := column("search", groupSearch)
	search[0].Actions = []domain.Action{
		p.addSkillAction(),
		{
			Label:   msg("sheet.write-skills"),
			Rule:    ruleAdjustment,
			Command: p.command(verbWriteSkills, ""),
			Rare:    true,
			Inputs: []domain.Field{
				rulekit.WithHint(say.MainInput("skills", domain.LineField, ""), msg("field.skills-hint")),
			},
		},
	}
	return [][]domain.Block{
		search,
		column("combat", groupCombat),
		column("social-action", groupSocial, groupAction),
		column("knowledge", groupKnowledge),
	}
}

// adjustedBy words an adjustment's effect: "Listen +20".
func (p person) adjustedBy(a adjustment) text.Msg {
	label, _ := p.numberLabel(a.Key)
	return figure(label, fmt.Sprintf("%+d", a.Amount))
}

// keeperBlocks list what the keeper has adjusted or waived, if anything.
func (p person) keeperBlocks() []domain.Block {
	adjusted := domain.Block{Title: msg("sheet.adjustments"), Headings: headings("reason", "adjustment")}
	for _, a := range p.Adjustments {
		adjusted.Rows = append(adjusted.Rows, domain.Row{
			Cells: []domain.Cell{{Text: a.label()}, {Text: p.adjustedBy(a)}},
			Actions: []domain.Action{
				{Label: text.M("sheet.remove"), Rule: ruleAdjustment, Command: p.command(verbUnadjust, a.ID)},
			},
		})
	}
	var blocks []domain.Block
	if len(adjusted.Rows) > 0 {
		blocks = append(blocks, adjusted)
	}
	if len(p.Overrides) > 0 {
		blocks = append(
			blocks,
			domain.Block{Title: msg("sheet.overrides"), Unprinted: true, Note: text.Join("\n", p.Overrides...)},
		)
	}
	return blocks
}
