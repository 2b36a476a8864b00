package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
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

const tableCultures = "cultures"

func builtInTables(c *domain.Campaign) []randomtable.BuiltIn {
	rules := rulesetOf(c)
	tables := builtInFumbleTables()
	for _, b := range rules.Bodies {
		tables = append(tables, b.builtInTable(false), b.builtInTable(true))
	}
	tables = append(tables, rules.occupationTables()...)
	return append(tables, rules.chaosTable(), randomtable.BuiltIn{
		ID:    tableCultures,
		Name:  msg("random-table.cultures"),
		Rule:  rulePreviousExperience,
		Dice:  dice.D(1, cultureDie),
		Means: randomtable.Picks(rules.Cultures, msg("random-table.no-culture")),
		Row: func(roll int) (text.Name, text.Msg) {
			culture, _ := rules.cultureAt(roll)
			return culture.Name, text.Msg{}
		},
	})
}

// cultureAt reports false if the campaign has no cultures.
func (r *ruleset) cultureAt(roll int) (background, bool) {
	if len(r.Cultures) == 0 {
		return background{}, false
	}
	return rulekit.LookUpMaximum(r.Cultures, roll, background.highestRoll), true
}

// rollCulture gives p the culture that is rolled, and returns what to say of it.
func (g *game) rollCulture(p person) text.Msg {
	ask := p.Ask(rulePreviousExperience, msg("field.culture"))
	result := g.tables().Roll(randomtable.Question{Ask: ask, Table: tableCultures, Dice: dice.D(1, cultureDie)})
	culture, found := g.rules.cultureAt(result.Rolled)
	if !result.IsBuiltIn() {
		culture, found = randomtable.Named(g.rules.Cultures, result.Words)
	}
	if !found {
		return text.Dots(text.Of(result.Words), msg("random-table.no-culture"))
	}
	p.Culture = culture.ID
	return culture.Name.Msg()
}

// PlayTable implements randomtable.Game.
func (g *game) PlayTable(who domain.ID, table string, modifier int) bool {
	if slices.Contains(fumbleTables, fumbleTable(table)) {
		g.playFumbleTable(g.Person(who), fumbleTable(table), modifier)
		return true
	}
	if table != listChaos {
		return false
	}
	g.rollChaoticFeatures(g.Person(who))
	return true
}

func effectVocabulary(c *domain.Campaign) power.Vocabulary { return rulesetOf(c).powerVocabulary() }

// ApplyRowEffects implements randomtable.Game.
func (g *game) ApplyRowEffects(who domain.ID, source randomtable.Source, e power.Effects) {
	p := g.Person(who)
	powers.Apply(g, p, randomtable.CauseOf(source, p), e)
}
