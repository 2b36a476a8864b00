package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Creation describes the making of a draft.
func (System) Creation(w *domain.World, c *domain.Character) domain.Creation {
	p := read(w, c)
	view := domain.Creation{Warnings: p.brokenLimits(), Finish: p.command(verbFinish, "")}
	if !p.Making.Guided {
		view.Stages = []domain.Page{p.paperPage()}
		return view
	}
	view.Stages = []domain.Page{
		p.statsStage(),
		p.profileStage(),
		p.occupationStage(),
		p.skillsStage(),
		stage("gear", []domain.Block{p.weaponsBlock(p.Arms), p.armourBlock(), p.itemsBlock(), p.fightingBlock()}),
		stage(
			"notes",
			[]domain.Block{
				{Fields: p.commonFields(domain.CharacterPortrait, domain.CharacterTags, domain.CharacterDice)},
			},
			[]domain.Block{{Fields: p.commonFields(domain.CharacterNotes)}},
		),
	}
	return view
}

func stage(name string, columns ...[]domain.Block) domain.Page {
	return domain.Page{Title: msg("make.stage-" + name), Help: msg("make.help-" + name), Columns: columns}
}

func (p person) commonFields(items ...string) []domain.Field {
	fields := make([]domain.Field, len(items))
	for i, item := range items {
		fields[i] = p.Field(item)
	}
	return fields
}

// unrollable is for a draft's numbers, which are not yet in play.
func unrollable(values []domain.Value) []domain.Value {
	for i := range values {
		values[i].Roll, values[i].Mark, values[i].More = nil, nil, nil
	}
	return values
}

// readOnly is for numbers that follow from others.
func readOnly(values []domain.Value) []domain.Value {
	for i := range unrollable(values) {
		values[i].Edit = nil
	}
	return values
}

func (p person) statsStage() domain.Page {
	label := "make.roll-stats"
	if len(p.Stats) > 0 {
		label = "make.reroll-stats"
	}
	rolled := domain.Block{
		Title:   msg("make.stage-stats"),
		Note:    msg("make.stat-dice"),
		Tiles:   unrollable(p.statValues()),
		Actions: rollEitherWay(label, ruleReroll, p.command(verbRollStats, "")),
	}
	rolled.Actions[0].Primary = len(p.Stats) == 0
	if len(p.Stats) < len(stats) {
		return stage("stats", []domain.Block{rolled})
	}
	var options []domain.Option
	for _, s := range stats {
		options = append(options, domain.Option{ID: string(s), Label: figure(s, p.Stats[s])})
	}
	for _, way := range []string{shiftSwap, shiftMove} {
		from := say.Input("from", domain.ChoiceField, "")
		to := say.Input("to", domain.ChoiceField, string(statCON))
		if way == shiftSwap {
			from.Label, to.Label = msg("field.swap-from"), msg("field.swap-to")
		}
		rolled.Actions = append(rolled.Actions, domain.Action{
			Label:   msg("make." + way),
			Detail:  msg("make." + way + "-detail"),
			Rule:    ruleAdjust,
			Command: p.command(verbShift, way),
			Inputs:  []domain.Field{picking(from, options), picking(to, options)},
		})
	}
	sanity := domain.Value{
		Key:    keySAN,
		Label:  msg("sheet.pool-SAN"),
		Number: p.pool(keySAN),
		Terms:  p.times(statPOW, 5, ruleDerived),
		Rule:   ruleDerived,
	}
	follow := domain.Block{Title: msg("make.derived"), Tiles: readOnly(slices.Concat(
		p.derivedValues(
			keyHP,
			keyMP,
		),
		[]domain.Value{sanity},
		p.derivedValues(keyIdea, keyLuck, keyKnow),
		[]domain.Value{p.bonusValue()},
	))}
	page := stage("stats", []domain.Block{rolled, follow})
	page.Budgets = []domain.Budget{tallyBudget("shifts", ruleAdjust, p.Making.Shifts, mostShifts)}
	return page
}

func (p person) profileStage() domain.Page {
	who := domain.Block{Title: msg("sheet.profile"), Fields: append(
		p.commonFields(
			domain.CharacterName,
			domain.CharacterReading,
			domain.CharacterPlayer,
		),
		p.profileFields("sex", "birthplace", "language")...)}
	age := domain.Block{Title: msg("field.age"), Fields: p.profileFields("age")}
	if p.Stats[statEDU] > 0 {
		age.Note = msg("make.youngest", p.youngest())
	}
	if extra := p.extraEducation(); extra > 0 {
		age.Note = msg("make.educated", extra, 20*extra)
	}
	var budgets []domain.Budget
	if p.frailty() > 0 {
		for _, s := range frailStats {
			age.Fields = append(age.Fields, domain.Field{
				Key:   string(s),
				Label: msg("make.age-loss", s),
				Kind:  domain.NumberField,
				Value: rulekit.NumberOrNone(-p.Ageing[s]),
				Set:   p.command(verbAge, string(s)),
			})
		}
		budgets = append(budgets, tallyBudget("frailty", ruleAge, p.frailtyTaken(), p.frailty()))
	}
	page := stage("profile", []domain.Block{who}, []domain.Block{age, p.moneyBlock()})
	page.Budgets = budgets
	return page
}

func (p person) skillList(ids []string) text.Msg {
	var names []text.Msg
	for _, id := range ids {
		names = append(names, p.knownSkill(id).Name.Msg())
	}
	return text.List(names...)
}

// picksNote says what the occupation allows beyond its own skills.
func (p person) picksNote() text.Msg {
	o := p.Occupation
	switch {
	case o.ID == "":
		return msg("make.no-occupation")
	case len(o.From) > 0:
		return msg("make.picks-from", o.Picks, p.skillList(o.From))
	default:
		return msg("make.picks-any", o.Picks)
	}
}

func (p person) occupationStage() domain.Page {
	work := domain.Block{
		Title:  msg("field.job"),
		Fields: p.profileFields("occupation", "job"),
		Note:   text.Join("\n", p.skillList(p.Occupation.Skills), p.picksNote()),
	}
	for _, key := range []string{keyOccupationPoints, keyHobbyPoints} {
		for _, action := range p.adjustActions(key) {
			action.Label = text.Dots(msg("sheet."+key), action.Label)
			work.Actions = append(work.Actions, action)
		}
	}
	page := stage("occupation", []domain.Block{work}, []domain.Block{p.traitsBlock()})
	page.Budgets = []domain.Budget{tallyBudget("traits-kept", ruleTraits, len(p.kept()), mostTraits)}
	return page
}

// skillsStage keeps every row in its place whatever is spent, so that the
// cursor never loses its field.
func (p person) skillsStage() domain.Page {
	all := p.allSkills()
	table := func(title text.Msg, belongs func(skill) bool) domain.Block {
		block := domain.Block{
			Title:    title,
			Headings: headings("skill", "initial", "occupation-short", "hobby-short", "total"),
		}
		for _, s := range all {
			if belongs(s) {
				block.Rows = append(block.Rows, p.pointsRow(s))
			}
		}
		return block
	}
	group := func(g skillGroup) domain.Block {
		return table(msg("sheet.group-"+string(g)), func(s skill) bool {
			return s.listedUnder() == g && !p.Occupation.lists(s)
		})
	}
	own := table(msg("make.occupation-skills"), p.Occupation.lists)
	own.Note, own.Actions = p.picksNote(), []domain.Action{p.addSkillAction()}
	page := stage(
		"skills",
		[]domain.Block{
			own,
			group(groupCombat),
			group(groupAction),
		},
		[]domain.Block{group(groupSearch), group(groupSocial), group(groupKnowledge)},
	)
	page.Help = msg("make.help-points", p.book.skillCap)
	page.Budgets = []domain.Budget{
		p.budget(
			keyOccupationPoints,
		),
		p.budget(keyHobbyPoints),
		tallyBudget("picks", ruleSkillPoints, len(p.freePicks()), p.Occupation.Picks),
	}
	return page
}

func (p person) pointsRow(s skill) domain.Row {
	parts := p.skillBlanks(&s)
	edit := p.command(verbEditSkill, s.key())
	total := readOnly([]domain.Value{p.skillValue(s)})[0]
	if p.overCap(s) {
		total.Flag = msg("limit.cap", s.label(), total.Number, p.book.skillCap)
	}
	row := domain.Row{Strong: s.trained(), Cells: []domain.Cell{
		{Text: s.label()},
		{Text: text.Of(p.initial(s).Total())},
		parts.Cell(
			edit,
			keyOccupationPoints,
			text.Msg{},
		),
		parts.Cell(edit, keyHobbyPoints, text.Msg{}),
		{Value: &total},
	}}
	if _, listed := p.book.Skills.Find(s.ID); s.Specialised || s.Group == groupWeapon || !listed {
		row.Actions = p.skillActions(s)
	}
	return row
}

// paperPage is one column, so that Tab follows the order of a printed sheet.
func (p person) paperPage() domain.Page {
	sanity := domain.Value{
		Key:    keySAN,
		Label:  msg("sheet.pool-SAN"),
		Number: p.pool(keySAN),
		Rule:   ruleDerived,
		Edit:   new(p.command(verbSetPool, keySAN)),
	}
	skills := domain.Block{
		Title:    msg("sheet.skills"),
		Fields:   []domain.Field{p.skillEntryField()},
		Empty:    msg("make.paper-skills"),
		Headings: headings("skill", "total"),
	}
	for _, s := range p.Skills {
		total := say.Input("total", domain.NumberField, text.Of(p.chance(s).Total()).Text)
		total.Set, total.Flag = p.command(verbSet, s.key()), p.skillValue(s).Flag
		skills.Rows = append(
			skills.Rows,
			domain.Row{Cells: []domain.Cell{{Text: s.label()}, {Field: &total}}, Actions: p.skillActions(s)},
		)
	}
	blocks := []domain.Block{
		{Title: msg("sheet.profile"), Fields: append(
			p.commonFields(
				domain.CharacterName,
				domain.CharacterReading,
				domain.CharacterPlayer,
			),
			p.profileFields("job", "sex", "age")...)},
		{Title: msg("make.stage-stats"), Tiles: unrollable(p.statValues())},
		{
			Title:  msg("make.derived"),
			Note:   msg("make.paper-derived"),
			Fields: p.profileFields("bonus"),
			Tiles: unrollable(
				slices.Concat([]domain.Value{sanity}, p.derivedValues(keyHP, keyMP, keyIdea, keyLuck, keyKnow))),
		},
		skills,
		p.weaponsBlock(p.Arms),
		p.armourBlock(),
		p.itemsBlock(),
		p.fightingBlock(),
		{Title: msg("sheet.page-background"), Fields: append(
			p.profileFields(
				"birthplace",
				"language",
				"money",
			),
			p.commonFields(domain.CharacterNotes, domain.CharacterPortrait)...)},
	}
	if p.Role != domain.PlayerCharacter {
		blocks = append(blocks, p.creatureBlock())
	}
	return stage("paper", blocks)
}
