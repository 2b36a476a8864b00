package warhammer

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// table is a D100 table of Critical Wounds, fumbles, miscasts or wrath.
type table = domain.Catalogue[tableRow]

type tableRow struct {
	rulekit.Entry
	// UpTo is the highest roll that gives the row.
	UpTo      int       `json:"upto"`
	Wounds    int       `json:"wounds,omitempty"`
	Condition condition `json:"condition,omitempty"`
	Stacks    int       `json:"stacks,omitempty"`
	// StacksRoll, if set, is rolled for the Stacks.
	StacksRoll formula `json:"stacksRoll,omitempty"`
	// Conditions are further ones, with their stacks.
	Conditions tally `json:"conditions,omitempty"`
	// Penalty comes off the characteristics in Stats while the injury lasts.
	Stats   idList `json:"stats,omitempty"`
	Penalty int    `json:"penalty,omitempty"`
	Mishap  mishap `json:"mishap,omitempty"`

	// Injuries are kinds of injury. With none, a Critical Wound heals in Days, if it has them.
	Injuries idList  `json:"injuries,omitempty"`
	Days     formula `json:"days,omitempty"`
	// Reopens and Holds are those of an open or untreated wound.
	Reopens int       `json:"reopens,omitempty"`
	Holds   condition `json:"holds,omitempty"`
	// Amputation is the difficulty of an amputation's Endurance check.
	Amputation int `json:"amputation,omitempty"`
	// Numbs is the rounds for which an arm is useless.
	Numbs   formula `json:"numbs,omitempty"`
	Disease string  `json:"disease,omitempty"`

	// Around is the yards within which others get what follows too.
	Around formula `json:"around,omitempty"`
	// Loss is Wounds that are rolled.
	Loss formula `json:"loss,omitempty"`
	// Passing a check of Test avoids the conditions in Fails or, if there are none, all that follows.
	Test       string `json:"test,omitempty"`
	Difficulty int    `json:"difficulty,omitempty"`
	Fails      tally  `json:"fails,omitempty"`
	Corruption int    `json:"corruption,omitempty"`
	// For the Duration, the character has the condition Timed, and Hindrance comes off the
	// checks in Hinders. With neither, only the row's name lasts.
	Duration  formula    `json:"duration,omitempty"`
	Unit      power.Unit `json:"unit,omitempty"`
	Timed     condition  `json:"timed,omitempty"`
	Hinders   idList     `json:"hinders,omitempty"`
	Hindrance int        `json:"hindrance,omitempty"`

	// Note is what is left to the GM.
	Note text.Name `json:"note,omitzero"`
}

func (row tableRow) highestRoll() int { return row.UpTo }

func rowAt(t table, roll int) tableRow { return rulekit.LookUpMaximum(t, roll, tableRow.highestRoll) }

// mishap is what a row does besides Wounds and conditions.
type mishap string

const (
	mishapDeath  mishap = "death"
	mishapInjury mishap = "injury"
	// mishapWeapon damages the weapon, and mishapAlly hits an ally.
	mishapWeapon mishap = "weapon"
	mishapAlly   mishap = "ally"
	// mishapFelled takes all Wounds.
	mishapFelled mishap = "felled"
	// mishapTwice rolls two more minor miscasts, and mishapMajor a major one.
	mishapTwice mishap = "twice"
	mishapMajor mishap = "major"
	// mishapBurst falls only on those Around, but kills one who is alone.
	mishapBurst mishap = "burst"
)

// applyRow applies the Wounds and the conditions in a row of a table. These Wounds
// cause no further Critical Wound.
func (p person) applyRow(row tableRow) []domain.Effect {
	if row.Mishap == mishapFelled {
		row.Wounds = p.wounds()
	}
	effects := p.loseWounds(row.Wounds)
	if row.Condition != "" {
		effects = append(effects, p.addCondition(row.Condition, max(row.Stacks, 1))...)
	}
	return append(effects, p.addConditions(row.Conditions)...)
}

func (p person) addConditions(stacks tally) []domain.Effect {
	var effects []domain.Effect
	for _, id := range slices.Sorted(maps.Keys(stacks)) {
		effects = append(effects, p.addCondition(condition(id), stacks[id])...)
	}
	return effects
}

func describeConditions(stacks tally) text.Msg {
	var names []text.Msg
	for _, id := range slices.Sorted(maps.Keys(stacks)) {
		names = append(names, condition(id).nameWithStacks(stacks[id]))
	}
	return text.List(names...)
}

// followRow applies all in a row that needs lines of its own, after the row's line.
func (g *game) followRow(p person, rule domain.RuleID, row tableRow, result randomtable.Result) {
	g.tables().Follow(result, p.ID)
	defer g.Consequences()()
	if row.Mishap == mishapDeath {
		g.die(p, row.Name.Msg())
		return
	}
	var caught []domain.ID
	if row.Around != "" {
		caught = powers.Within(g, p, p, g.rollFormula(p, rule, msg("field.around"), row.Around, 0))
	}
	if row.Mishap != mishapBurst {
		caught = slices.Insert(caught, 0, p.ID)
	} else if len(caught) == 0 {
		g.die(p, row.Name.Msg())
	}
	for _, id := range caught {
		g.applyRowEffects(g.Person(id), rule, row)
	}
	if row.Disease != "" {
		g.catchDisease(p, row.Disease)
	}
}

// applyRowEffects applies the part of a row that can also fall on those around.
func (g *game) applyRowEffects(p person, rule domain.RuleID, row tableRow) {
	if row.Loss != "" {
		terms := domain.Terms{{Amount: g.rollFormula(p, rule, row.Name.Msg(), row.Loss, 0)}}
		g.applyDamage(p, damage{rule: rule, cause: row.Name.Msg(), terms: terms})
	}
	if p.isGone() {
		return
	}
	passed := g.checkAgainstRow(p, rule, row)
	if passed && len(row.Fails) == 0 {
		return
	}
	if row.Duration != "" {
		g.beginRowDuration(p, rule, row)
	}
	if row.Corruption > 0 {
		g.gainCorruption(p, row.Corruption, row.Name.Msg())
	}
}

// checkAgainstRow gives p the row's Fails, unless p passes its Test. It reports whether p did.
func (g *game) checkAgainstRow(p person, rule domain.RuleID, row tableRow) bool {
	if row.Test == "" {
		g.logEffects(p, rule, p.addConditions(row.Fails))
		return false
	}
	request := p.newCheck(rule, row.Test).withDifficulty(row.Difficulty)
	request.title = msg("against-condition", request.heading(), row.Name)
	result := g.makeCheck(request)
	e := result.event()
	if !result.succeeded() {
		e.Effects = append(e.Effects, p.addConditions(row.Fails)...)
	}
	g.Report(p, e)
	return result.succeeded()
}

func (g *game) beginRowDuration(p person, rule domain.RuleID, row tableRow) {
	e := power.Effects{Duration: power.Duration{Amount: row.Duration.dice(p, 0), Unit: row.Unit}}
	switch {
	case row.Timed != "":
		e.Condition.ID = string(row.Timed)
	case row.Hinders == "":
		e.Note = cmp.Or(row.Note, row.Name)
	}
	if row.Hinders != "" && (rule != ruleCritical || !p.ignoresInjuries()) {
		e.Modifiers = power.Modifiers{}
		for _, key := range row.Hinders.all() {
			e.Modifiers[key] = -row.Hindrance
		}
	}
	powers.Apply(g, p, power.Cause[person]{Rule: rule, Name: row.Name.Msg(), Key: row.ID, By: p}, e)
}

// describe says what a built-in row does.
func (row tableRow) describe() text.Msg {
	first := row.Condition.nameWithStacks(max(row.Stacks, 1))
	if row.StacksRoll != "" && row.Stacks == 0 {
		first = text.Join(" ", first, row.StacksRoll.describe())
	}
	facts := text.List(
		rulekit.MsgIf(row.Wounds > 0, msg("random-table.wounds", row.Wounds)),
		rulekit.MsgIf(row.Condition != "", first),
		describeConditions(row.Conditions),
		row.describeInjury(),
		rulekit.MsgIf(row.Mishap != "", msg("mishap."+string(row.Mishap))),
	)
	return text.Dots(facts, row.describeFurther(), row.Note.Msg())
}

func (row tableRow) describeInjury() text.Msg {
	return text.List(
		row.Injuries.describe(injuryKindOptions()),
		injury{Stats: row.Stats, Penalty: row.Penalty}.describePenalty(),
		rulekit.MsgIf(row.Reopens > 0, msg("reopens", row.Reopens)),
		rulekit.MsgIf(row.Holds != "", msg("holds", row.Holds.name())),
	)
}

// describeFurther says what followRow does.
func (row tableRow) describeFurther() text.Msg {
	listed := builtIn()
	rolls := func(ids idList) text.Msg { return ids.describe(listed.anySkillOptions()) }
	var guarded, lasting text.Msg
	if row.Duration != "" {
		lasting = rulekit.MsgIf(row.Timed != "", row.Timed.name())
		if row.Hinders != "" {
			lasting = text.List(lasting, text.Join(" ", rolls(row.Hinders), text.Of(signed(-row.Hindrance))))
		}
		lasting = text.Join(" ", lasting, describeDuration(row.Duration.describe(), row.Unit))
	}
	rest := text.List(
		lasting,
		rulekit.MsgIf(row.Corruption > 0, labelledNumber(poolName(keyCorruption), row.Corruption)),
	)
	if len(row.Fails) == 0 {
		guarded, rest = rest, text.Msg{}
	} else {
		guarded = describeConditions(row.Fails)
	}
	if row.Test != "" {
		guarded = msg("test-or", rolls(idList(row.Test)), signed(row.Difficulty), guarded)
	}
	caught, _ := listed.Diseases.Find(row.Disease)
	return text.Dots(
		rulekit.MsgIf(row.Around != "", msg("all-within", row.Around.describe())),
		rulekit.MsgIf(row.Loss != "", msg("spell.wounds", row.Loss.describe())),
		guarded,
		rest,
		rulekit.MsgIf(row.Numbs != "", msg("numb-for", row.Numbs.describe())),
		caught.Name.Msg(),
	)
}

const maxRowStacks = 20

func newTableRow(e rulekit.Entry) tableRow { return tableRow{Entry: e, UpTo: 100} }

func (c *catalogues) tableRowForm(row *tableRow) rulekit.Form {
	conditions := conditionOptions(offBalance, losesMove, losesAction, actsLast, slowed, silenced, forsaken)
	mishaps := rulekit.LabelledOptions(messages, "mishap.",
		mishapDeath, mishapInjury, mishapWeapon, mishapAlly, mishapFelled, mishapTwice, mishapMajor, mishapBurst)
	isOpenOrUntreated := row.Injuries.has(string(openWound)) || row.Injuries.has(string(untreatedWound))
	form := rulekit.Form{
		rulekit.NameField(&row.Name),
		messages.Number("upto", &row.UpTo, 1, highestWrath),
		numberField("wounds", &row.Wounds),
		choiceField("condition", &row.Condition, orNone(conditions)),
		messages.Number("stacks", &row.Stacks, 0, maxRowStacks),
		usedIf(row.Condition != "", formulaField("stacks-roll", &row.StacksRoll)),
		messages.Amounts("more-conditions", &row.Conditions, conditionOptions(), 1, maxRowStacks),
		idListField("stats", &row.Stats, statOptions()),
		numberField("penalty", &row.Penalty),
		choiceField("mishap", &row.Mishap, orNone(mishaps)),
		idListField("injuries", &row.Injuries, injuryKindOptions()),
		usedIf(row.Injuries == "", formulaField("days", &row.Days)),
		usedIf(isOpenOrUntreated, messages.Number("reopens", &row.Reopens, 0, maxRowStacks)),
		usedIf(isOpenOrUntreated, choiceField("holds", &row.Holds, orNone(conditionOptions()))),
		usedIf(row.Injuries.has(string(stump)), messages.Number("amputation", &row.Amputation, -maxPenalty, maxBonus)),
		messages.Name("gm-note", &row.Note),
	}
	return append(form, inSection("other", c.furtherRowFields(row, conditions))...)
}

func (c *catalogues) furtherRowFields(row *tableRow, conditions []domain.Option) rulekit.Form {
	rolls := c.anySkillOptions()
	lasts := row.Duration != ""
	return rulekit.Form{
		formulaField("wounds-lost", &row.Loss),
		choiceField("spell-resist", &row.Test, orNone(slices.Clone(rolls))),
		usedIf(row.Test != "", messages.Number("test-modifier", &row.Difficulty, -maxPenalty, maxBonus)),
		usedIf(
			row.Test != "" || row.Around != "",
			messages.Amounts("fails", &row.Fails, conditionOptions(), 1, maxRowStacks),
		),
		numberField("corruption-gained", &row.Corruption),
		formulaField("duration", &row.Duration),
		usedIf(lasts, choiceField("duration-unit", &row.Unit, durationUnitOptions())),
		usedIf(lasts, choiceField("timed", &row.Timed, orNone(slices.Clone(conditions)))),
		usedIf(lasts, idListField("spell-rolls", &row.Hinders, rolls)),
		usedIf(lasts && row.Hinders != "", numberField("hindrance", &row.Hindrance)),
		formulaField("numbs", &row.Numbs),
		formulaField("around", &row.Around),
		choiceField("row-disease", &row.Disease, orNone(rulekit.OptionsOf(c.Diseases))),
	}
}

// usedIf leaves a field out of its editor unless it has a meaning.
func usedIf(hasMeaning bool, f rulekit.FormField) rulekit.FormField {
	f.Unused = !hasMeaning
	return f
}
