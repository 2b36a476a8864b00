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
	return append(tables, randomtable.BuiltIn{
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

// describe says what a built-in row does.
func (row tableRow) describe() text.Msg {
	return text.List(
		rulekit.MsgIf(row.Wounds > 0, msg("random-table.wounds", row.Wounds)),
		rulekit.MsgIf(row.Condition != "", row.Condition.nameWithStacks(max(row.Stacks, 1))),
		row.injury("").describePenalty(),
		rulekit.MsgIf(row.Mishap != "", msg("mishap."+string(row.Mishap))),
	)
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
	if result.IsBuiltIn() {
		return rowAt(rows, result.Rolled+q.Modifier), result
	}
	return tableRow{Entry: rulekit.Entry{Name: result.Title()}}, result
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
			g.sufferCriticalWound(p, g.pickLocation(p, part), modifier, row, result)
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
	if row.Mishap == mishapInjury {
		effects = append(effects, p.addInjury(row.injury("")))
	}
	g.Report(p, domain.Event{
		Rule:    q.Rule,
		Head:    msg("miscasts", p.Title(), q.Label, result.Shown(result.Rolled+q.Modifier), row.Name),
		Detail:  result.Detail(),
		Effects: effects,
	})
	g.tables().Follow(result, p.ID)
	if row.Mishap == mishapDeath {
		defer g.Consequences()()
		g.die(p, row.Name.Msg())
	}
}

// rowConditions are those that a table's row can give, besides the rulebook's.
var rowConditions = []condition{offBalance, losesMove, losesAction, actsLast, dead}

func effectVocabulary(c *domain.Campaign) power.Vocabulary {
	v := rulesOf(c).powerVocabulary()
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
