package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// RandomTables implements domain.TableKeeper.
func (System) RandomTables(c *domain.Campaign) []domain.RandomTable { return tablesOf(c).List() }

// DescribeTable implements domain.TableKeeper.
func (s System) DescribeTable(w *domain.World, id string, written domain.WrittenTable) domain.TableView {
	return tablesOf(w.Campaign).Describe(s, w, id, written)
}

var tableNames = randomtable.WordingsIn(files)

func tablesOf(c *domain.Campaign) randomtable.Set {
	return randomtable.Set{Campaign: c, BuiltIns: builtInTables, Vocabulary: effectVocabulary, Wordings: tableNames}
}

func (g *game) tables() randomtable.Roller {
	return randomtable.Roller{Set: tablesOf(g.Before.Campaign), Step: g.Step, Nesting: &g.tableNesting, Game: g}
}

func (g *game) rollTable(args randomtable.RollArgs) error { return g.tables().RollByCommand(args) }

func builtInTables(campaign *domain.Campaign) []randomtable.BuiltIn {
	c := rulesOf(campaign).catalogues
	var tables []randomtable.BuiltIn
	for _, t := range c.tables() {
		builtIn := randomtable.BuiltIn{
			ID:   t.list,
			Name: listTitle(t.list),
			Rule: ruleOfTable(t.list),
			Dice: d100,
			Note: msg("random-table.damage-note"),
			Row: func(roll int) (text.Name, text.Msg) {
				row := rowAt(*t.rows, roll)
				return row.Name, row.describe()
			},
		}
		if _, isCritical := criticalLocations[t.list]; isCritical {
			builtIn.Note = text.Join(" ", msg("random-table.critical-note"), builtIn.Note)
		}
		tables = append(tables, builtIn)
	}
	tables = append(tables, c.mutationTables()...)
	tables = append(tables, c.creationTables()...)
	return append(tables, criticalLocationTable(), randomtable.BuiltIn{
		ID:    listSpecies,
		Name:  listTitle(listSpecies),
		Rule:  ruleCreation,
		Dice:  d100,
		Means: randomtable.Picks(c.Species, msg("random-table.no-species")),
		Row: func(roll int) (text.Name, text.Msg) {
			return rulekit.LookUpMaximum(c.Species, roll, species.highestRoll).Name, text.Msg{}
		},
	})
}

// listCriticalLocation is the table of where a Critical lands.
const listCriticalLocation = "critical-location"

func criticalLocationTable() randomtable.BuiltIn {
	return randomtable.BuiltIn{
		ID:    listCriticalLocation,
		Name:  msg("ask.critical-location"),
		Rule:  ruleCritical,
		Dice:  d100,
		Means: randomtable.Picks(locationEntries(), msg("random-table.no-location")),
		Row: func(roll int) (text.Name, text.Msg) {
			at := locationAt(rulekit.Clamp(roll, 1, 100))
			return findByID(locationEntries(), at.id).Name, text.Msg{}
		},
	}
}

// locationEntries has the locations' names in both languages, to be found in a table's words.
func locationEntries() []rulekit.Entry {
	return []rulekit.Entry{
		{ID: head.id, Name: text.Name{EN: "Head", JA: "頭"}},
		{ID: leftArm.id, Name: text.Name{EN: "Left arm", JA: "左腕"}},
		{ID: rightArm.id, Name: text.Name{EN: "Right arm", JA: "右腕"}},
		{ID: body.id, Name: text.Name{EN: "Body", JA: "胴"}},
		{ID: leftLeg.id, Name: text.Name{EN: "Left leg", JA: "左脚"}},
		{ID: rightLeg.id, Name: text.Name{EN: "Right leg", JA: "右脚"}},
	}
}

// highestWrath is where the table of wrath ends, since Sin raises its rolls.
const highestWrath = 151

func tableLayout(list string) rulekit.TableLayout[tableRow] {
	rolls := rulekit.Span{From: 1, To: 100}
	if list == listWrath {
		rolls.To = highestWrath
	}
	return rulekit.ByMaximum(rolls, tableRow.highestRoll)
}

// criticalLocations has the parts of the body that each table of Critical Wounds is for.
var criticalLocations = map[string]string{
	listCriticalHead: partHead,
	listCriticalArm:  partArms,
	listCriticalBody: partBody,
	listCriticalLeg:  partLegs,
}

func ruleOfTable(list string) domain.RuleID {
	switch list {
	case listFumbles:
		return ruleFumble
	case listMinorMiscasts, listMajorMiscasts:
		return ruleMiscast
	case listWrath:
		return ruleWrath
	}
	return ruleCritical
}

// criticalList returns the name of the table of Critical Wounds for a location.
func criticalList(at location) string {
	for list, part := range criticalLocations {
		if part == at.part {
			return list
		}
	}
	return listCriticalBody
}

// rollRow rolls on a table for p. Words of the GM's come back as a row that does
// nothing, and Follow then does what they hold.
func (g *game) rollRow(q randomtable.Question, rows table) (tableRow, randomtable.Result) {
	q.Dice = d100
	result := g.tables().Roll(q)
	if !result.IsBuiltIn() {
		return tableRow{Entry: rulekit.Entry{Name: result.Title()}}, result
	}
	row := rowAt(rows, result.Rolled+q.Modifier)
	if row.StacksRoll != "" {
		label := text.Dots(row.Name.Msg(), row.Condition.name())
		row.Stacks = g.rollFormula(g.PeekPerson(q.Who), q.Rule, label, row.StacksRoll, 0)
	}
	return row, result
}

// PlayTable implements randomtable.Game. With no attack behind it, a fumble harms no
// weapon and no ally.
func (g *game) PlayTable(who domain.ID, list string, modifier int) bool {
	p := g.Person(who)
	if list == listPhysicalMutations || list == listMentalMutations {
		g.rollMutation(p, list, modifier, 0)
		return true
	}
	for _, t := range g.rules.tables() {
		if t.list != list {
			continue
		}
		q := randomtable.Question{Ask: p.Ask(ruleOfTable(list), listTitle(list)), Table: list, Modifier: modifier}
		row, result := g.rollRow(q, *t.rows)
		if part, isCritical := criticalLocations[list]; isCritical {
			g.sufferCriticalWound(
				p,
				criticalWound{at: g.pickLocation(p, part), modifier: modifier, row: row, result: result},
			)
		} else {
			g.sufferMishap(p, q, row, result)
		}
		return true
	}
	return false
}

// pickLocation asks which arm or leg is meant.
func (g *game) pickLocation(p person, part string) location {
	var options []domain.Option
	for _, l := range locations {
		if l.part == part {
			options = append(options, domain.Option{ID: l.id, Label: l.name()})
		}
	}
	picked, _ := findLocation(g.Pick(p, ruleCritical, msg("ask.critical-location"), options)) // Pick has checked it
	return picked
}

// sufferMishap applies a row that is no Critical Wound, such as a miscast.
func (g *game) sufferMishap(p person, q randomtable.Question, row tableRow, result randomtable.Result) {
	effects := p.applyRow(row)
	if row.Mishap == mishapInjury || row.Injuries != "" {
		effects = append(effects, g.giveInjuries(p, row, "", false)...)
	}
	g.Report(p, domain.Event{
		Rule:    q.Rule,
		Head:    msg("miscasts", p.Title(), q.Label, result.Shown(result.Rolled+q.Modifier), row.Name),
		Detail:  text.Dots(result.Detail(), row.Note.Msg()),
		Effects: effects,
	})
	g.followRow(p, q.Rule, row, result)
	g.rollFurtherMiscasts(p, q.Table, row.Mishap)
}

// rowConditions are those that a table's row can give, besides the rulebook's.
var rowConditions = []condition{offBalance, losesMove, losesAction, actsLast, slowed, silenced, forsaken, dead}

func effectVocabulary(c *domain.Campaign) power.Vocabulary {
	v := campaignVocabulary(c)
	v.Conditions = conditionOptions(rowConditions...)
	return v
}

// ApplyRowEffects implements randomtable.Game. The Wounds in a critical, a fumble or a
// miscast are lost outright.
func (g *game) ApplyRowEffects(who domain.ID, source randomtable.Source, e power.Effects) {
	p := g.Person(who)
	if source.BuiltIn {
		e.Damage.IgnoresArmour = true
	}
	powers.Apply(g, p, randomtable.CauseOf(source, p), e)
}
