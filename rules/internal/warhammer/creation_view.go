package warhammer

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Creation describes the making of a draft.
func (System) Creation(w *domain.World, c *domain.Character) domain.Creation {
	p := read(w, c)
	creation := domain.Creation{Warnings: p.warnings(), Finish: p.command(verbFinish, "")}
	if p.Making == nil {
		creation.Stages = []domain.Page{p.paperPage()}
		return creation
	}
	d := draft{person: p, blanks: p.makingBlanks(), edit: p.command(verbChoose, "")}
	creation.Stages = []domain.Page{d.originPage(), d.statsPage(), d.skillsPage(), d.outfitPage()}
	return creation
}

func sum(counts tally, ids idList) (total int) {
	for _, id := range ids.all() {
		total += counts[id]
	}
	return total
}

func (m *making) points() (total int) {
	for _, n := range m.Dice {
		total += n
	}
	return total
}

// warnings are the limits that a guided draft breaks.
func (p person) warnings() (list []domain.Refusal) {
	m, first := p.Making, p.Career.Levels[0]
	if m == nil {
		return nil
	}
	warn := func(breaks bool, id string, args ...any) {
		if breaks {
			list = append(list, *say.Refuse(ruleCreation, "warning."+id, args...))
		}
	}
	warn(p.Species.ID == "", "species")
	warn(p.Career.ID == "", "career")
	warn(p.Species.ID != "" && !p.openTo(p.Career), "closed-career", p.Career.Name, p.Species.Name)
	warn(
		!m.rearranged() &&
			(m.points() != sharedPoints || slices.Min(m.Dice[:]) < fewestPoints || slices.Max(m.Dice[:]) > mostPoints),
		"dice",
	)
	warn(sum(m.Trained, first.Stats) != freeAdvances, "free-advances", sum(m.Trained, first.Stats))
	warn(
		!slices.Equal(slices.Sorted(maps.Values(m.Born)), slices.Sorted(slices.Values(speciesAdvances))),
		"species-skills",
	)
	warn(sum(m.Trained, first.Skills) != careerAdvances, "career-skills", sum(m.Trained, first.Skills))
	for _, id := range first.Skills.all() {
		warn(m.Trained[id] > mostInOneSkill, "one-skill", p.known(id).Name)
	}
	warn(m.Talent == "" && first.Talents != "", "talent")
	return list
}

// draft is a guided draft being described.
type draft struct {
	person
	blanks rulekit.Form
	edit   domain.Command
}

func (d draft) roller(part string, primary bool) domain.Action {
	a := d.action("roll-"+part, ruleCreation, verbRollPart, part)
	a.Primary = primary
	return a
}

// rollers offers the program's dice first, and then the table's.
func (d draft) rollers(part string, primary bool) []domain.Action {
	here := d.roller(part, primary)
	typed := d.roller(part, false)
	here.Command.Dice, typed.Command.Dice, typed.Label = domain.InProgram, domain.AtTable, say.Msg("action.type-dice")
	return []domain.Action{here, typed}
}

func (d draft) keptTile() domain.Value {
	terms := d.keptXP()
	return domain.Value{Label: say.Msg("kept-xp"), Number: terms.Total(), Terms: terms, Rule: ruleCreation}
}

func budget(label string, spent, total int) domain.Budget {
	return domain.Budget{
		Label: say.Msg("budget." + label),
		Rule:  ruleCreation,
		Spent: spent,
		Terms: domain.Terms{{Amount: total, Rule: ruleCreation}},
	}
}

func (p person) identity() []domain.Field {
	return []domain.Field{
		p.Field(domain.CharacterName),
		p.Field(domain.CharacterReading),
		p.Field(domain.CharacterPlayer),
	}
}

func (d draft) originPage() domain.Page {
	kind := domain.Block{
		Title:   say.Msg("field.species"),
		Fields:  d.blanks.Fields(d.edit, "species"),
		Actions: d.rollers(partSpecies, d.Species.ID == ""),
	}
	calling := domain.Block{Title: say.Msg("field.career"), Fields: d.blanks.Fields(d.edit, "career")}
	kind.Fields[0].Label, calling.Fields[0].Label = say.Msg("field.pick"), say.Msg("field.pick")
	rolled := d.Making.Careers.all()
	if len(rolled) < 2 {
		calling.Actions = d.rollers(partCareer, d.Species.ID != "" && d.Career.ID == "")
		if len(rolled) == 1 {
			calling.Actions[0].Label = say.Msg("action.roll-two-more")
		}
	}
	for _, id := range rolled {
		if c, ok := d.book.Careers.Find(id); ok && len(rolled) > 1 {
			pick := d.blanks.Fields(d.edit, "career")[0].Set.With(id)
			calling.Actions = append(
				calling.Actions,
				domain.Action{Label: c.Name.Msg(), Command: pick, Primary: id == d.Career.ID},
			)
		}
	}
	return domain.Page{Title: say.Msg("stage.origin"), Help: say.Msg("help.origin"), Columns: [][]domain.Block{
		{
			{Fields: append(d.identity(), d.profileFields("motivation")...)},
			{Tiles: []domain.Value{d.keptTile()}},
		},
		{kind, calling},
		{d.careerBlock()},
	}}
}

// careerBlock sets out the levels of p's career.
func (p person) careerBlock() domain.Block {
	block := domain.Block{Title: text.Dots(p.Career.Name.Msg(), p.status()), Empty: say.Msg("warning.career")}
	for i, l := range p.Career.Levels {
		if l != (level{}) {
			block.Rows = append(block.Rows, domain.Row{Cells: cells(text.Of(i+1), text.Dots(
				text.List(
					l.Stats.names(statOptions())...),
				text.List(l.Skills.names(rulekit.OptionsOf(p.book.Skills))...),
			))})
		}
	}
	return block
}

// total is a value that is only looked at.
func (d draft) total(key string) domain.Cell {
	v := d.skillValue(d.known(key))
	v.Roll = nil
	v.Edit = nil
	v.More = nil
	return domain.Cell{Value: &v}
}

func (d draft) statsPage() domain.Page {
	first := d.Career.Levels[0]
	table := domain.Block{Headings: say.Headings("", "species", "dice", "advances", "total")}
	for i, s := range stats {
		row := append(
			cells(statName(s), text.Of(d.Species.Stats[i])),
			d.blanks.Cell(d.edit, dicePrefix+s, text.Msg{}),
			domain.Cell{},
			d.total(s),
		)
		if first.Stats.has(s) {
			row[3] = d.blanks.Cell(d.edit, trainedPrefix+s, text.Msg{})
		}
		table.Rows = append(table.Rows, domain.Row{Cells: row, Strong: first.Stats.has(s)})
	}
	one := say.MainInput("stat", domain.ChoiceField, statWS)
	other := say.Pick(inputOther, statOptions())
	one.Options = statOptions()
	wounds := d.mostWoundsValue()
	move := d.movementValue()
	wounds.Edit, move.Edit = nil, nil
	page := domain.Page{
		Title:   say.Msg("stage.stats"),
		Help:    say.Msg("help.stats"),
		Budgets: []domain.Budget{budget("advances", sum(d.Making.Trained, first.Stats), freeAdvances)},
		Columns: [][]domain.Block{
			{table},
			{
				{
					Actions: append(
						d.rollers(partStats, d.Making.Rolls == 0),
						d.action("swap", ruleCreation, verbSwap, "", one, other),
					),
				},
				{Tiles: []domain.Value{d.keptTile(), wounds, move}, Fields: d.blanks.Fields(d.edit, "share")},
			},
		},
	}
	if !d.Making.rearranged() {
		page.Budgets = append(page.Budgets, budget("points", d.Making.points(), sharedPoints))
	}
	return page
}

func (d draft) advancesBlock(title, prefix string, ids idList) domain.Block {
	block := domain.Block{
		Title:    say.Msg("budget." + title),
		Headings: say.Headings("skill", "advances", "total"),
		Empty:    say.Msg("choose-origin"),
	}
	for _, id := range ids.all() {
		row := append(cells(d.known(id).Name.Msg()), d.blanks.Cell(d.edit, prefix+id, text.Msg{}), d.total(id))
		block.Rows = append(block.Rows, domain.Row{Cells: row})
	}
	return block
}

func (d draft) skillsPage() domain.Page {
	m, first := d.Making, d.Career.Levels[0]
	talents := domain.Block{Title: say.Msg("list.talents"), Fields: d.blanks.Fields(d.edit, "talent")}
	for _, t := range d.Talents {
		talents.Rows = append(talents.Rows, domain.Row{Cells: cells(t.Name.Msg(), d.book.talentEffect(t))})
	}
	return domain.Page{
		Title: say.Msg("stage.skills"),
		Help:  say.Msg("help.skills"),
		Budgets: []domain.Budget{
			budget("species", sum(m.Born, d.Species.Skills), 24),
			budget("career", sum(m.Trained, first.Skills), careerAdvances),
		},
		Columns: [][]domain.Block{
			{
				d.advancesBlock("species", bornPrefix, d.Species.Skills),
			},
			{d.advancesBlock("career", trainedPrefix, first.Skills)},
			{{Actions: []domain.Action{d.roller(partSkills, len(m.Born) == 0)}}, talents},
		},
	}
}

func (d draft) outfitPage() domain.Page {
	kit := domain.Block{
		Note:    text.List(d.Career.Trappings.names(d.book.gearOptions())...),
		Actions: d.rollers(partOutfit, !d.Making.Outfitted),
	}
	return domain.Page{Title: say.Msg("page.trappings"), Help: say.Msg("help.outfit"), Columns: [][]domain.Block{
		{kit, d.purseBlock(), d.shelf(listItems).block(), {Fields: []domain.Field{d.Field(domain.CharacterPortrait)}}},
		{d.shelf(listWeapons).block(), d.shelf(listArmour).block(), d.shelf(listSpells).block()},
	}}
}

// paperPage takes final values, with no budgets.
func (p person) paperPage() domain.Page {
	table := domain.Block{Headings: say.Headings("", "total", "advances")}
	for _, s := range stats {
		total := domain.Field{
			Kind:  domain.NumberField,
			Value: rulekit.NumberOrNone(p.stat(s)),
			Set:   p.command(verbSet, s),
		}
		advances := domain.Field{
			Kind:  domain.NumberField,
			Value: rulekit.NumberOrNone(p.Advances[s]),
			Set:   p.command(verbSet, advancesPrefix+s),
		}
		table.Rows = append(
			table.Rows,
			domain.Row{Cells: []domain.Cell{{Text: statName(s)}, {Field: &total}, {Field: &advances}}},
		)
	}
	trained, _ := p.skillBlocks()
	figures := []domain.Value{
		p.mostWoundsValue(),
		p.movementValue(),
		p.poolValue(keyFate, ruleFate),
		p.poolValue(keyResilience, ruleResilience),
		p.xpValue(),
	}
	return domain.Page{Title: say.Msg("offer.paper"), Help: say.Msg("help.paper"), Columns: [][]domain.Block{
		{
			{Fields: append(p.identity(), p.profileFields("species", "career", "level", "size")...)},
			p.shelf(listTalents).block(),
		},
		{table, {Tiles: figures}},
		{trained, p.shelf(listWeapons).block(), p.shelf(listArmour).block(), p.shelf(listSpells).block()},
	}}
}
