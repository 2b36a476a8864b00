package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Creation describes the making of a draft.
func (System) Creation(w *domain.World, c *domain.Character) domain.Creation {
	p := personIn(w, c)
	creation := domain.Creation{Warnings: p.creationWarnings(), Finish: verbFinishCreation.For(p, noArgs{})}
	if p.Choices == nil {
		creation.Stages = []domain.Page{p.paperPage()}
		return creation
	}
	d := guidedDraft{person: p, form: p.choicesForm(), store: verbEditChoices.For(p, rulekit.EditArgs{})}
	creation.Stages = []domain.Page{d.originPage(), d.statsPage(), d.skillsPage()}
	creation.Stages = append(creation.Stages, p.magicStages()...)
	creation.Stages = append(creation.Stages, d.trappingsPage(w))
	return creation
}

func (p person) nameFields() []domain.Field {
	return []domain.Field{
		p.Field(domain.CharacterName),
		p.Field(domain.CharacterReading),
		p.Field(domain.CharacterPlayer),
	}
}

// paperPage takes final values, with no budgets.
func (p person) paperPage() domain.Page {
	numberCell := func(key string, n int) domain.Cell {
		field := domain.Field{Kind: domain.NumberField, Value: rulekit.NumberOrNone(n), Set: p.setCommand(key)}
		return domain.Cell{Field: &field}
	}
	stats := domain.Block{Headings: messages.Headings("", "total", "advances")}
	for _, key := range statKeys {
		stats.Rows = append(stats.Rows, domain.Row{Cells: []domain.Cell{
			{Text: statLabel(key)},
			numberCell(key, p.stat(key)),
			numberCell(advancesPrefix+key, p.Advances[key]),
		}})
	}
	numbers := domain.Block{Tiles: []domain.Value{
		p.maxWoundsValue(),
		p.editableValue(movementStat),
		p.poolValue(keyFate, ruleFate),
		p.poolValue(keyResilience, ruleResilience),
		p.xpValue(),
	}}
	profile := append(p.nameFields(), p.profileFields(fieldSpecies, fieldCareer, fieldLevel, fieldSize)...)
	skills, _ := p.skillBlocks()
	left := []domain.Block{{Fields: profile}, p.talentsBlock()}
	right := []domain.Block{skills, p.weaponsBlock(), p.armourBlock(), p.spellsBlock()}
	right = append(right, p.paperPrayersBlocks()...)
	if p.IsPlayer() {
		left = append(left, p.traitsBlock())
	} else {
		// A creature is little but its traits, so they must be in sight.
		right = slices.Insert(right, 0, p.traitsBlock())
	}
	return domain.Page{
		Title:   msg("offer.paper"),
		Help:    msg("help.paper"),
		Columns: [][]domain.Block{left, {stats, numbers}, right},
	}
}

// guidedDraft is one that is being described.
type guidedDraft struct {
	person
	// form has the choices, and store is the command that saves one.
	form  rulekit.Form
	store domain.Command
}

func (d guidedDraft) field(key string) domain.Field { return d.form.Fields(d.store, key)[0] }

func (d guidedDraft) fieldCell(key string) domain.Cell { return d.form.Cell(d.store, key, text.Msg{}) }

func (d guidedDraft) totalCell(key string) domain.Cell {
	return domain.Cell{Value: new(d.readOnlySkillValue(d.skill(key)))}
}

func (d guidedDraft) stepAction(step creationStep, isPrimary bool) domain.Action {
	action := verbRollStep.Action(d, actionLabel("roll-"+string(step)), ruleCreation, rollStepArgs{Step: step})
	action.Primary = isPrimary
	return action
}

// rollActions offers the program's dice first, and then the table's.
func (d guidedDraft) rollActions(step creationStep, isPrimary bool) []domain.Action {
	inProgram := d.stepAction(step, isPrimary)
	inProgram.Command.Dice = domain.InProgram
	atTable := d.stepAction(step, false)
	atTable.Command.Dice = domain.AtTable
	atTable.Label = actionLabel("type-dice")
	return []domain.Action{inProgram, atTable}
}

func (d guidedDraft) creationXPValue() domain.Value {
	terms := d.creationXP()
	return domain.Value{Label: msg("kept-xp"), Number: terms.Total(), Terms: terms, Rule: ruleCreation}
}

func budget(label string, spent, total int) domain.Budget {
	return domain.Budget{
		Label: msg("budget." + label),
		Rule:  ruleCreation,
		Spent: spent,
		Terms: domain.Terms{{Amount: total, Rule: ruleCreation}},
	}
}

func (d guidedDraft) originPage() domain.Page {
	profile := domain.Block{Fields: append(d.nameFields(), d.profileFields(fieldMotivation)...)}
	profile.Fields = append(profile.Fields, d.lifeFields(string(ownShortAmbition), string(ownLongAmbition))...)
	xp := domain.Block{Tiles: []domain.Value{d.creationXPValue()}}
	speciesBlock := d.pickBlock(fieldSpecies)
	speciesBlock.Actions = d.rollActions(stepSpecies, d.Species.ID == "")
	careerBlock := d.pickBlock(fieldCareer)
	careerBlock.Actions = d.careerActions()
	return domain.Page{
		Title:   msg("stage.origin"),
		Help:    msg("help.origin"),
		Columns: [][]domain.Block{{profile, xp}, {speciesBlock, careerBlock}, {d.careerLevelsBlock()}},
	}
}

// pickBlock has one field, whose label becomes the block's title.
func (d guidedDraft) pickBlock(key string) domain.Block {
	field := d.field(key)
	title := field.Label
	field.Label = msg("field.pick")
	return domain.Block{Title: title, Fields: []domain.Field{field}}
}

// careerActions offers the first roll, then two more, and then a choice of the three.
func (d guidedDraft) careerActions() []domain.Action {
	rolled := d.Choices.RolledCareers.all()
	if len(rolled) < 3 {
		actions := d.rollActions(stepCareer, d.Species.ID != "" && d.Career.ID == "")
		if len(rolled) > 0 {
			actions[0].Label = actionLabel("roll-two-more")
		}
		return actions
	}
	var actions []domain.Action
	for i, id := range rolled {
		if c, ok := d.rules.Careers.Find(id); ok && !slices.Contains(rolled[:i], id) {
			pick := d.field(fieldCareer).Set.With(id)
			actions = append(actions, domain.Action{Label: c.Name.Msg(), Command: pick, Primary: id == d.Career.ID})
		}
	}
	return actions
}

func (d guidedDraft) careerLevelsBlock() domain.Block {
	ofClass, _ := d.rules.Classes.Find(d.Career.Class)
	block := domain.Block{Title: text.Dots(d.Career.Name.Msg(), ofClass.Name.Msg()), Empty: msg("warning.career")}
	for i, level := range d.Career.Levels {
		if level == (careerLevel{}) {
			continue
		}
		heading := text.Dots(level.Title.Msg(), d.Career.statusAt(i+1).describe(), d.rules.describeSkills(level.Stats))
		open := rulekit.MsgIf(level.Open != "", msg("any-speciality", d.rules.describeSkills(level.Open)))
		block.Rows = append(block.Rows,
			domain.Row{Cells: textCells(text.Of(i+1), heading), Strong: true},
			domain.Row{Cells: textCells(text.Msg{}, text.Dots(d.rules.describeSkills(level.Skills), open))},
			domain.Row{Cells: textCells(text.Msg{}, level.Talents.describe(rulekit.OptionsOf(d.rules.Talents)))},
		)
	}
	return block
}

func (d guidedDraft) statsPage() domain.Page {
	choices := d.Choices
	swapChoices := []rulekit.FormChange{rulekit.Choices("stat", statOptions()), rulekit.Choices("other", statOptions())}
	swap := verbSwapDice.Action(d, actionLabel("swap"), ruleCreation, swapDiceArgs{}, swapChoices...)
	rolls := domain.Block{Actions: append(d.rollActions(stepStats, choices.TimesRolled == 0), swap)}

	wounds := d.maxWoundsValue()
	wounds.Edit = nil
	derived := domain.Block{
		Tiles:  []domain.Value{d.creationXPValue(), wounds, movementStat.Value(d.person)},
		Fields: []domain.Field{d.field(fieldExtraFate)},
	}

	spent := sumOf(choices.CareerAdvances, d.Career.Levels[0].Stats)
	budgets := []domain.Budget{budget("advances", spent, careerStatAdvances)}
	if !choices.usesRolledDice() {
		budgets = append(budgets, budget("points", sum(choices.Dice[:]), pointsToShare))
	}
	return domain.Page{
		Title:   msg("stage.stats"),
		Help:    msg("help.stats"),
		Budgets: budgets,
		Columns: [][]domain.Block{{d.statsTable()}, {rolls, derived}},
	}
}

func (d guidedDraft) statsTable() domain.Block {
	block := domain.Block{Headings: messages.Headings("", "species", "dice", "advances", "total")}
	for i, key := range statKeys {
		isInCareer := d.Career.Levels[0].Stats.has(key)
		var advances domain.Cell
		if isInCareer {
			advances = d.fieldCell(careerAdvancesPrefix + key)
		}
		cells := textCells(statLabel(key), text.Of(d.Species.Stats[i]))
		cells = append(cells, d.fieldCell(dicePrefix+key), advances, d.totalCell(key))
		block.Rows = append(block.Rows, domain.Row{Cells: cells, Strong: isInCareer})
	}
	return block
}

func (d guidedDraft) skillsPage() domain.Page {
	choices := d.Choices
	speciesSkills, careerSkills := d.Species.Skills, d.Career.Levels[0].Skills
	speciesBudget := budget("species", sumOf(choices.SpeciesAdvances, speciesSkills), sum(speciesSkillAdvances))
	careerBudget := budget("career", sumOf(choices.CareerAdvances, careerSkills), careerSkillAdvances)

	spread := domain.Block{Actions: []domain.Action{d.stepAction(stepSkills, len(choices.SpeciesAdvances) == 0)}}
	spread.Fields = d.specialityFields().Fields(d.store)
	return domain.Page{
		Title:   msg("stage.skills"),
		Help:    msg("help.skills"),
		Budgets: []domain.Budget{speciesBudget, careerBudget},
		Columns: [][]domain.Block{
			{d.skillsTable(speciesBudget.Label, speciesAdvancesPrefix, speciesSkills)},
			{d.skillsTable(careerBudget.Label, careerAdvancesPrefix, careerSkills), spread},
			d.chosenTalentsBlocks(),
		},
	}
}

// chosenTalentsBlocks has the fields, and then what the talents do.
func (d guidedDraft) chosenTalentsBlocks() []domain.Block {
	picks := domain.Block{Title: listTitle(listTalents)}
	picks.Fields = append([]domain.Field{d.field(fieldTalent)}, d.speciesTalentFields().Fields(d.store)...)
	if wanted := d.Species.RandomTalents; wanted > 0 {
		picks.Actions = d.rollActions(stepTalents, len(d.randomTalents().all()) < wanted)
	}
	effects := domain.Block{Title: msg("block.talents-so-far")}
	for _, t := range d.Talents {
		effects.Rows = append(effects.Rows, domain.Row{Cells: textCells(t.Name.Msg(), d.rules.describeTalent(t))})
	}
	return []domain.Block{picks, effects}
}

func (d guidedDraft) skillsTable(title text.Msg, prefix string, skills idList) domain.Block {
	block := domain.Block{
		Title:    title,
		Headings: messages.Headings("skill", "advances", "total"),
		Empty:    msg("choose-origin"),
	}
	for _, id := range skills.all() {
		chosen := d.chosenSkill(prefix, id)
		cells := []domain.Cell{{Text: d.skill(chosen).Name.Msg()}, d.fieldCell(prefix + id), d.totalCell(chosen)}
		block.Rows = append(block.Rows, domain.Row{Cells: cells})
	}
	return block
}

func (d guidedDraft) trappingsPage(w *domain.World) domain.Page {
	trappings := domain.Block{
		Note:    d.startingTrappings().describe(d.rules.gearOptions()),
		Actions: d.rollActions(stepTrappings, !d.Choices.HasTrappings),
	}
	portrait := domain.Block{Fields: []domain.Field{d.Field(domain.CharacterPortrait)}}
	return domain.Page{
		Title: msg("page.trappings"),
		Help:  msg("help.outfit"),
		Columns: [][]domain.Block{
			{trappings, d.purseBlock(), possessions.Block(w, d.Character, nil), portrait},
			{d.weaponsBlock(), d.armourBlock(), d.spellsBlock()},
		},
	}
}
