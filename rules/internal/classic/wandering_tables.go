package classic

import (
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/prose"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// wanderingRow is a monster's id, and the dice for how many come.
type wanderingRow struct {
	monster     string
	dice, sides int
}

func (row wanderingRow) number() dice.Expr {
	if row.sides == 1 {
		return dice.Flat(row.dice)
	}
	return dice.D(row.dice, row.sides)
}

// wanderingTable is a built-in table, rolled with a D8.
type wanderingTable struct {
	id string
	// fromLevel is the first dungeon level that it is for, or 0 in the wilderness.
	fromLevel int
	rows      [8]wanderingRow
}

const tableWilderness = "wandering-wilderness"

var wanderingTables = []wanderingTable{
	{id: "wandering-1", fromLevel: 1, rows: [...]wanderingRow{
		{"giant-rat", 2, 6}, {"kobold", 2, 6}, {"goblin", 2, 4}, {"orc", 1, 6},
		{"skeleton", 1, 8}, {"bandit", 1, 6}, {"stirge", 1, 6}, {"fire-beetle", 1, 4},
	}},
	{id: "wandering-2", fromLevel: 2, rows: [...]wanderingRow{
		{"hobgoblin", 2, 4}, {"gnoll", 1, 6}, {"zombie", 2, 4}, {"ghoul", 1, 6},
		{"lizard-man", 2, 4}, {"bugbear", 1, 6}, {"wight", 1, 3}, {"ogre", 1, 2},
	}},
	{id: "wandering-4", fromLevel: 4, rows: [...]wanderingRow{
		{"ogre", 1, 6}, {"gargoyle", 1, 4}, {"wraith", 1, 3}, {"owlbear", 1, 3},
		{"minotaur", 1, 3}, {"mummy", 1, 3}, {"medusa", 1, 1}, {"troll", 1, 2},
	}},
	{id: "wandering-6", fromLevel: 6, rows: [...]wanderingRow{
		{"troll", 1, 6}, {"spectre", 1, 3}, {"basilisk", 1, 2}, {"manticore", 1, 2},
		{"hill-giant", 1, 4}, {"chimera", 1, 1}, {"vampire", 1, 1}, {"purple-worm", 1, 1},
	}},
	{id: tableWilderness, rows: [...]wanderingRow{
		{"bandit", 2, 6}, {"wolf", 2, 4}, {"goblin", 3, 6}, {"orc", 2, 6},
		{"gnoll", 2, 4}, {"cave-bear", 1, 2}, {"ogre", 1, 4}, {"troll", 1, 2},
	}},
}

func (t wanderingTable) name() text.Msg { return msg("meeting." + t.id) }

func (t wanderingTable) rowAt(roll int) wanderingRow {
	return t.rows[rulekit.Clamp(roll, 1, len(t.rows))-1]
}

// wanderingBuiltIns lets the GM read, roll and replace the tables.
func (b *rulebook) wanderingBuiltIns() (tables []randomtable.BuiltIn) {
	for _, t := range wanderingTables {
		words := func(roll int) (text.Name, text.Msg) {
			row := t.rowAt(roll)
			m, _ := b.Monsters.Find(row.monster) // a built-in entry cannot be removed
			times := " ×" + row.number().String()
			return text.Name{EN: m.Name.In(text.English) + times, JA: m.Name.In(text.Japanese) + times}, text.Msg{}
		}
		tables = append(tables, randomtable.BuiltIn{
			ID:   t.id,
			Name: t.name(),
			Rule: ruleWandering,
			Dice: dice.D(1, len(t.rows)),
			Row:  words,
			Note: msg("meeting.table-note"),
		})
	}
	return tables
}

// levelInTitle has a dungeon level's number in one of its groups.
var levelInTitle = prose.Patterns(`\blevel (\d\d?)\b|\b(\d\d?)(?:st|nd|rd|th) level|(?:地下|第)(\d\d?)[階層]`)

// dungeonLevel returns the level that the party's scene names in its title, or else the
// nearest scene before it. With none it is 1.
func dungeonLevel(w *domain.World) int {
	written := w.RunningScenario()
	if written == nil {
		return 1
	}
	here := slices.Index(written.Scenes, w.Campaign.Scenario.Scene)
	for _, id := range slices.Backward(written.Scenes[:here+1]) {
		if match := levelInTitle().FindStringSubmatch(folded(w.Scene(id).Title)); match != nil {
			level, _ := strconv.Atoi(strings.Join(match[1:], "")) // the pattern took only digits
			return max(level, 1)
		}
	}
	return 1
}

func tableForLevel(level int) wanderingTable {
	found := wanderingTables[0]
	for _, t := range wanderingTables {
		if t.fromLevel > 0 && t.fromLevel <= level {
			found = t
		}
	}
	return found
}

// byLevel is the choice of the table that the dungeon's level gives.
const byLevel = "by-level"

// wanderingOptions list the built-in tables, and then the GM's own.
func wanderingOptions(c *domain.Campaign) (options []domain.Option) {
	for _, t := range wanderingTables {
		options = append(options, domain.Option{ID: t.id, Label: t.name()})
	}
	for _, t := range tablesOf(c).List() {
		if t.Own() {
			options = append(options, domain.Option{ID: t.ID, Label: t.Name})
		}
	}
	return options
}

// dungeonTable returns the id of the table that the GM has picked, or else of the level's.
func dungeonTable(w *domain.World) string {
	picked := partyOf(w.Campaign).WanderingTable
	if picked != "" && hasOption(wanderingOptions(w.Campaign), picked) {
		return picked
	}
	return tableForLevel(dungeonLevel(w)).id
}

func hasOption(options []domain.Option, id string) bool {
	return slices.ContainsFunc(options, func(o domain.Option) bool { return o.ID == id })
}

const verbPickWanderingTable rulekit.Verb[pickTableArgs] = "classic:pick-wandering-table"

type pickTableArgs struct {
	Table string `from:"value"`
}

func (g *game) pickWanderingTable(args pickTableArgs) error {
	if args.Table == byLevel {
		args.Table = ""
	}
	if args.Table != "" && !hasOption(wanderingOptions(g.Before.Campaign), args.Table) {
		return text.Fail("question.no-such-option", args.Table)
	}
	g.party().WanderingTable = args.Table
	g.Title = msg("field.wandering-table")
	return nil
}

func wanderingTableField(w *domain.World) domain.Field {
	usual := domain.Option{ID: byLevel, Label: msg("meeting.by-level", dungeonLevel(w))}
	field := messages.Pick("wandering-table", append([]domain.Option{usual}, wanderingOptions(w.Campaign)...))
	field.Value = byLevel
	if picked := partyOf(w.Campaign).WanderingTable; hasOption(field.Options, picked) {
		field.Value = picked
	}
	field.Set = verbPickWanderingTable.With(pickTableArgs{})
	return field
}

// rollWanderers rolls on a table, tells the GM its result and returns the creatures that come.
// A row of the GM's may name none.
func (g *game) rollWanderers(id string, outdoors bool) []creatureGroup {
	question := randomtable.Question{Ask: nobody.Ask(ruleWandering, msg("meeting.which")), Table: id}
	builtIn := rulekit.Find(wanderingTables, func(t *wanderingTable) bool { return t.id == id })
	var result randomtable.Result
	if builtIn != nil {
		question.Dice = dice.D(1, len(builtIn.rows))
		result = g.tables().Roll(question)
	} else {
		result, _ = g.tables().RollOwn(question)
	}
	if builtIn != nil && result.IsBuiltIn() {
		row := builtIn.rowAt(result.Rolled)
		m, _ := g.book.Monsters.Find(row.monster) // a built-in entry cannot be removed
		group := g.rollNumber(creature{Name: m.Name, Method: m.ID}, row.number())
		g.tellOfTable(result, group.label())
		return []creatureGroup{group}
	}

	g.tellOfTable(result, text.Of(result.Words))
	g.tableNesting = randomtable.Nesting{}
	g.tables().Follow(result, "")
	var groups []creatureGroup
	for _, met := range g.tableNesting.Creatures {
		group := creatureGroup{creature: creatureOf(met.Name, met.Create), Count: met.Count}
		if number := g.book.numberAppearing(
			group.creature,
			outdoors,
		); !number.IsZero() &&
			isBareName(result.Words, met) {
			group = g.rollNumber(group.creature, number)
		}
		groups = append(groups, group)
	}
	return groups
}

// countsOne matches the words that make a row's creature a single one.
var countsOne = prose.Patterns(`\d|\b(?:an?|one)\b`)

// isBareName reports whether a row gives only a creature's name, and no number.
func isBareName(words string, met domain.Creatures) bool {
	return met.Count == 1 && !countsOne().MatchString(folded(words))
}

// numberAppearing is zero for anything but a monster that has such a number.
func (b *rulebook) numberAppearing(c creature, outdoors bool) dice.Expr {
	m, _ := b.Monsters.Find(c.Method)
	if outdoors {
		return m.AppearingOutdoors
	}
	return m.Appearing
}

func (g *game) rollNumber(c creature, number dice.Expr) creatureGroup {
	count := g.RollDice(nobody, ruleWandering, msg("meeting.number", c.Name), number)
	return creatureGroup{creature: c, Count: max(count, 1)}
}

func (g *game) tellOfTable(result randomtable.Result, words text.Msg) {
	g.Tell(domain.Event{
		Rule:   ruleWandering,
		Head:   text.M("journal.rolled", msg("meeting.which"), result.Shown(result.Rolled)),
		Detail: words,
		Rolled: result.Data(),
	})
}
