package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// This file describes Corruption, mutations and diseases, and the forms of their catalogues.

func (p person) corruptionValue() domain.Value { return p.poolValue(keyCorruption, ruleCorruption) }

func (p person) corruptionLimitValue() domain.Value {
	terms := p.corruptionLimitTerms()
	return domain.Value{Label: msg("corruption-limit"), Number: terms.Total(), Terms: terms, Rule: ruleMutation}
}

func (c *catalogues) exposeAction(p person) domain.Action {
	args := exposeArgs{Exposure: minorExposure, Skill: skillEndurance}
	levels := rulekit.Choices("exposure", rulekit.LabelledOptions(messages, "exposure.", exposures...))
	resisting := rulekit.Filter(c.Skills, func(s skill) bool { return s.ID == skillEndurance || s.ID == skillCool })
	skills := rulekit.Choices("resisted-by", rulekit.OptionsOf(resisting))
	return verbExpose.Action(p, actionLabel("expose"), ruleCorruption, args, levels, skills)
}

func corruptAction(p person, points rulekit.Formula) domain.Action {
	args := rulekit.AmountArgs{Amount: points}
	return verbCorrupt.Action(p, actionLabel("corrupt"), ruleCorruption, args, amountLabel(poolName(keyCorruption)))
}

func (c *catalogues) riskDiseaseAction(p person) domain.Action {
	diseases := rulekit.Choices("disease", rulekit.OptionsOf(c.Diseases))
	args := riskDiseaseArgs{Disease: diseaseMinorInfection}
	return verbRiskDisease.Action(p, actionLabel("risk-disease"), ruleDisease, args, diseases)
}

// cureActions has one for each illness that does not show yet, and so is not on the sheet.
func (p person) cureActions() []domain.Action {
	var actions []domain.Action
	for _, i := range rulekit.Filter(p.illnesses(), illness.isIncubating) {
		label := msg("action.cure-named", i.Name)
		actions = append(actions, verbCureDisease.Action(p, label, ruleDisease, cureArgs{Disease: i.ID}))
	}
	return actions
}

func (p person) corruptionBlock() domain.Block {
	block := domain.Block{
		Title:   msg("block.corruption"),
		Tiles:   []domain.Value{p.corruptionValue(), p.corruptionLimitValue()},
		Actions: []domain.Action{p.rules.exposeAction(p), corruptAction(p, "1")},
	}
	if p.corruption() > 0 {
		block.Actions = append(block.Actions, plainAction(p, verbDarkDeed, "dark-deed", ruleCorruption))
	}
	rows := rulekit.OptionsOf(slices.Concat(p.rules.PhysicalMutations, p.rules.MentalMutations))
	choices := rulekit.Choices("mutation", rows)
	give := verbGiveMutation.Action(p, actionLabel("give-mutation"), ruleMutation, mutationArgs{}, choices)
	block.Actions = append(block.Actions, rulekit.Rare(give)...)

	for _, m := range p.Mutations {
		args := mutationArgs{Mutation: m.ID}
		remove := verbRemoveMutation.Action(p, text.M("sheet.remove"), ruleMutation, args, rulekit.Fixed("mutation"))
		row := domain.Row{Cells: textCells(m.Name.Msg(), p.rules.describeMutation(m)), Actions: rulekit.Rare(remove)}
		block.Rows = append(block.Rows, slices.Repeat([]domain.Row{row}, p.TimesMutated[m.ID])...)
	}
	return block
}

func signedAmount(label text.Msg, amount int) text.Msg {
	return rulekit.MsgIf(amount != 0, text.Join(" ", label, text.Of(signed(amount))))
}

func (c *catalogues) describeMutation(m mutation) text.Msg {
	var facts []text.Msg
	for i, key := range statKeys {
		facts = append(facts, signedAmount(statLabel(key), m.Stats[i]))
	}
	facts = append(facts, signedAmount(poolName(keyMovement), m.Move))
	if m.Skills != "" {
		facts = append(facts, signedAmount(msg("checks-of", c.describeSkills(m.Skills)), m.Modifier))
	}
	if m.Covers != "" {
		facts = append(facts, signedAmount(msg("points-on", m.Covers.describe(partOptions())), m.Points))
	}
	return text.List(append(facts, m.Note.Msg())...)
}

func (p person) diseasesBlock() domain.Block {
	block := domain.Block{
		Title:   listTitle(listDiseases),
		Empty:   msg("no-injuries"),
		Actions: []domain.Action{p.rules.riskDiseaseAction(p)},
	}
	for _, i := range p.symptomaticIllnesses() {
		cure := verbCureDisease.Action(p, actionLabel("cure"), ruleDisease, cureArgs{Disease: i.ID})
		row := domain.Row{Cells: textCells(i.Name.Msg(), i.describeSymptoms()), Actions: []domain.Action{cure}}
		block.Rows = append(block.Rows, row)
	}
	return block
}

func (d disease) describeSymptoms() text.Msg {
	var described []text.Msg
	for _, symptom := range d.Symptoms.all() {
		described = append(described, msg("symptom-detail."+symptom))
	}
	return text.Dots(described...)
}

// afflictionViews lists as conditions the illnesses that show, and the loss to Chaos.
func (p person) afflictionViews() []domain.Condition {
	var views []domain.Condition
	for _, i := range p.symptomaticIllnesses() {
		views = append(views, domain.Condition{
			Key:    "disease:" + i.ID,
			Label:  i.Name.Msg(),
			Detail: i.describeSymptoms(),
			Rule:   ruleDisease,
			Tone:   domain.Caution,
			Deadly: i.Symptoms.has(symptomBlight),
			Remove: new(verbCureDisease.For(p, cureArgs{Disease: i.ID})),
		})
	}
	if len(p.TimesMutated) > 0 && p.isLostToChaos() {
		views = append(
			views,
			domain.Condition{Key: "lost", Label: msg("lost"), Rule: ruleMutation, Tone: domain.Danger},
		)
	}
	return views
}

var mutationLists = []string{listPhysicalMutations, listMentalMutations}

func (c *catalogues) mutationTables() []randomtable.BuiltIn {
	var tables []randomtable.BuiltIn
	for _, list := range mutationLists {
		tables = append(tables, randomtable.BuiltIn{
			ID:   list,
			Name: listTitle(list),
			Rule: ruleMutation,
			Dice: d100,
			Note: msg("random-table.mutation-note"),
			Row: func(roll int) (text.Name, text.Msg) {
				m := rulekit.LookUpMaximum(c.mutationTable(list), roll, mutation.highestRoll)
				return m.Name, c.describeMutation(m)
			},
		})
	}
	return tables
}

// afflictionEditors describes the catalogues of diseases and mutations.
func (c *catalogues) afflictionEditors() []rulekit.Lister {
	editors := []rulekit.Lister{unverifiedEditor(listDiseases, c.Diseases, diseaseForm, newDisease)}
	layout := rulekit.ByMaximum(rulekit.Span{From: 1, To: 100}, mutation.highestRoll)
	for _, list := range mutationLists {
		editor := unverifiedEditor(list, c.mutationTable(list), c.mutationForm, newMutation)
		editors = append(editors, editor.AsRandomTable(layout))
	}
	return editors
}

func newMutation(e rulekit.Entry) mutation { return mutation{Entry: e, UpTo: 100} }

func (c *catalogues) mutationForm(m *mutation) rulekit.Form {
	const largest = 99
	form := rulekit.Form{
		rulekit.NameField(&m.Name),
		messages.Number("upto", &m.UpTo, 1, 100),
		messages.Name("remark", &m.Note),
		messages.Number("movement", &m.Move, -largest, largest),
		idListField("skills", &m.Skills, c.skillOrGroupOptions()),
		messages.Number("check-modifier", &m.Modifier, -largest, largest),
		numberField("points", &m.Points),
		idListField("covers", &m.Covers, partOptions()),
	}
	for i, key := range statKeys {
		field := messages.Number(key, &m.Stats[i], -largest, largest)
		field.Label = statLabel(key)
		form = append(form, field)
	}
	return form
}

func newDisease(e rulekit.Entry) disease {
	return disease{Entry: e, Incubation: dice.D(1, 10), IncubationUnit: incubatesDays, Duration: dice.D(1, 10)}
}

func diseaseForm(d *disease) rulekit.Form {
	units := rulekit.LabelledOptions(messages, "incubation-unit.", incubatesDays, incubatesHours, incubatesMinutes)
	return rulekit.Form{
		rulekit.NameField(&d.Name),
		idListField("symptoms", &d.Symptoms, rulekit.LabelledOptions(messages, "symptom.", symptoms...)),
		messages.Number("difficulty", &d.Difficulty, -maxPenalty, maxBonus),
		messages.Dice("incubation", &d.Incubation),
		choiceField("incubation-unit", &d.IncubationUnit, units),
		messages.Dice("sick-days", &d.Duration),
		messages.Number("lingering", &d.Lingering, -maxPenalty, maxBonus),
		messages.Number("blight", &d.Blight, -maxPenalty, maxBonus),
	}
}
