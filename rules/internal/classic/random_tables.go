package classic

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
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

var reactionDice = dice.D(2, 6)

func builtInTables(c *domain.Campaign) []randomtable.BuiltIn {
	b := rulebookOf(c)
	tables := []randomtable.BuiltIn{{
		ID:   catalogueReactions,
		Name: listTitle(catalogueReactions),
		Rule: ruleReaction,
		Dice: reactionDice,
		Row:  func(total int) (text.Name, text.Msg) { return b.reactionTo(total).Name, text.Msg{} },
		Note: msg("random-table.reactions-note"),
	}}
	return append(tables, b.wanderingBuiltIns()...)
}

// PlayTable implements randomtable.Game. A reaction is rolled to a character, not by one.
func (g *game) PlayTable(who domain.ID, table string, modifier int) bool {
	if table != catalogueReactions {
		return false
	}
	return g.rollReaction(reactionArgs{Speaker: who, Modifier: modifier}) == nil
}

func effectVocabulary(c *domain.Campaign) power.Vocabulary { return rulebookOf(c).powerVocabulary() }

// ApplyRowEffects implements randomtable.Game.
func (g *game) ApplyRowEffects(who domain.ID, source randomtable.Source, e power.Effects) {
	p := g.Person(who)
	powers.Apply(g, p, randomtable.CauseOf(source, p), e)
}
