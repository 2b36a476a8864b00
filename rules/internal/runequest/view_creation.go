package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Creation describes the making of a draft.
func (System) Creation(w *domain.World, c *domain.Character) domain.Creation {
	p := readPerson(w, c)
	view := domain.Creation{Warnings: p.brokenLimits(), Finish: verbFinishCreation.For(p, rulekit.None{})}
	if p.isGuided() {
		view.Stages = []domain.Page{
			p.statsStage(),
			p.backgroundStage(),
			p.skillsStage(),
			p.gearStage(w),
			p.magicStage(),
		}
	} else {
		view.Stages = []domain.Page{p.paperStage(w)}
	}
	return view
}

func stage(name string, columns ...column) domain.Page {
	return domain.Page{Title: msg("stage." + name), Help: msg("help." + name), Columns: columns}
}

// identityBlock has a draft's names, and some fields of its profile.
func (p person) identityBlock(profileKeys ...string) domain.Block {
	names := p.characterFields(domain.CharacterName, domain.CharacterReading, domain.CharacterPlayer)
	return domain.Block{Fields: append(names, p.profileFields(profileKeys...)...)}
}

func (p person) characteristicsBlock() domain.Block {
	return domain.Block{Title: msg("stage.stats"), Tiles: withoutRolls(p.characteristicValues()...)}
}

func (p person) paperStage(w *domain.World) domain.Page {
	skillEntry := domain.Block{
		Title:  msg("page.skills"),
		Fields: append(p.profileFields("included"), p.skillEntryField()),
	}
	left := column{
		p.identityBlock("species", "body", "age", "culture", "occupation", "cult", "standing"),
		p.characteristicsBlock(),
		p.maximaBlock(),
		skillEntry,
		{Values: p.copiedSkillValues()},
	}
	weapons := p.weaponsBlock()
	weapons.Fields = append(weapons.Fields, p.weaponEntryField())
	magic := append(p.spellBlocks(), p.sourcesBlock(w))
	magic[0].Fields = append(magic[0].Fields, p.spellEntryField())
	right := append(column{weapons, p.armourBlock()}, magic...)
	right = append(right, powers.Block(p), possessions.Block(w, p.Character, nil), p.kitBlock())
	return stage("paper", left, right)
}

// copiedSkillValues shows skills as they were typed, and flags those that will differ in play.
func (p person) copiedSkillValues() []domain.Value {
	values := withoutRolls(p.skillValues(rulekit.Filter(p.allSkills(), p.isTrained))...)
	for i := range values {
		v := &values[i]
		inPlay := v.Number
		v.Number = p.Creation.CopiedSkills[v.Key]
		v.Flag = rulekit.MsgIf(inPlay != v.Number, msg("in-play", inPlay))
	}
	return values
}

// rollActions offers a roll of creation with real dice, or with the program's.
func rollActions(label text.Msg, rule domain.RuleID, roll domain.Command, primary bool) []domain.Action {
	atTable := roll
	atTable.Dice = domain.AtTable
	inProgram := roll
	inProgram.Dice = domain.InProgram
	return []domain.Action{
		{Label: label, Rule: rule, Command: atTable, Primary: primary},
		{Label: msg("roll-here"), Rule: rule, Command: inProgram},
	}
}

func (p person) statsStage() domain.Page {
	stats := p.characteristicsBlock()
	if p.Creation.StatMethod != statsBought {
		roll := verbRollStats.For(p, rulekit.None{})
		stats.Actions = rollActions(msg("roll-stats"), ruleCharacteristics, roll, p.Stats.isEmpty())
	}
	derived := domain.Block{Title: msg("derived"), Tiles: append(p.maximaBlock().Tiles, p.combatValues()...)}
	for i := range derived.Tiles {
		derived.Tiles[i].Edit = nil
	}

	view := stage(
		"stats",
		column{p.identityBlock("species", "way", "female"), stats},
		column{p.breakPointsBlock(), derived, p.modifiersBlock()},
	)
	if p.Creation.StatMethod != statsRolled {
		view.Budgets = []domain.Budget{p.statBudget()}
	}
	return view
}

func (p person) modifiersBlock() domain.Block {
	block := domain.Block{Title: msg("modifiers")}
	for _, c := range mainCategories {
		terms := p.modifierTerms(c)
		block.Tiles = append(block.Tiles, domain.Value{
			Key:    string(c),
			Label:  c.label(),
			Number: terms.Total(),
			Text:   signed(terms.Total()),
			Terms:  terms,
			Rule:   ruleCategoryModifier,
		})
	}
	return block
}

func (p person) backgroundStage() domain.Page {
	roll := verbRollBackground.For(p, rulekit.None{})
	block := domain.Block{
		Fields:  p.profileFields("age", "culture", "occupation", mainAttack, mainParry, mainMissile, "quick"),
		Actions: rollActions(msg("roll-past"), rulePreviousExperience, roll, p.Age == 0),
	}
	return stage("past", column{block, p.occupationBlock()}, column{p.cultBlock()})
}

func (p person) skillsStage() domain.Page {
	columns := p.skillColumns()
	for _, blocks := range columns {
		for i := range blocks {
			blocks[i].Values = withoutRolls(blocks[i].Values...)
		}
	}
	view := stage("skills", columns...)
	if budget := p.skillBudget(); p.Creation.Quick || budget.Spent != 0 {
		view.Budgets = []domain.Budget{budget}
	}
	return view
}

func (p person) gearStage(w *domain.World) domain.Page {
	return stage(
		"gear",
		column{p.startingGearBlock(), p.weaponsBlock(), p.kitBlock()},
		column{p.armourBlock(), possessions.Block(w, p.Character, nil)},
	)
}

func (p person) magicStage() domain.Page {
	view := stage("magic", p.spellBlocks(), column{p.cultBlock(), p.cultLoreBlock()})
	view.Budgets = []domain.Budget{p.spiritBudget()}
	return view
}
