package warhammer

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// The ids of the random tables. A species' table of careers has its id after the prefix.
const (
	tableRandomTalents = "random-talents"
	careerTablePrefix  = "careers-"
)

// entryRolls is a D100 table of a catalogue's entries. It has the highest roll that gives each id.
type entryRolls map[string]int

// ids lists the entries in the order of their rolls.
func (t entryRolls) ids() []string {
	return slices.SortedFunc(maps.Keys(t), func(a, b string) int { return t[a] - t[b] })
}

func (t entryRolls) idAt(roll int) string {
	return rulekit.LookUpMaximum(t.ids(), roll, func(id string) int { return t[id] })
}

// rollEntry rolls on a table of entries, or on what replaces it, and journals the result. It
// reports false if that is not in the catalogue.
func rollEntry[T rulekit.CatalogueEntry](
	g *game,
	p person,
	q randomtable.Question,
	rolls entryRolls,
	catalogue domain.Catalogue[T],
) (T, bool) {
	q.Dice = d100
	result := g.tables().Roll(q)
	entry, isListed := randomtable.Named(catalogue, result.Words)
	name := result.Title().Msg()
	if result.IsBuiltIn() {
		entry, isListed = catalogue.Find(rolls.idAt(result.Rolled))
		name = text.Of("—")
	}
	e := domain.Event{Rule: ruleCreation, Detail: msg("random-table.not-listed")}
	if isListed {
		name = entry.Option().Label
		e.Detail = text.Msg{}
	}
	e.Head = msg("rolled-part", p.Title(), result.Shown(result.Rolled), name)
	g.Report(p, e)
	return entry, isListed
}

// creationTables lists those of careers, and that of talents.
func (c *catalogues) creationTables() []randomtable.BuiltIn {
	careerNames := func(id string) text.Name {
		return nameOfListed(c.Careers, id, func(e career) text.Name { return e.Name })
	}
	talentNames := func(id string) text.Name {
		return nameOfListed(c.Talents, id, func(e talent) text.Name { return e.Name })
	}

	var tables []randomtable.BuiltIn
	for _, s := range c.Species {
		if rolls, ok := c.CareerRolls[s.ID]; ok {
			table := rolls.builtIn(careerTablePrefix+s.ID, careerNames)
			table.Means = randomtable.Picks(c.Careers, msg("random-table.not-listed"))
			tables = append(tables, table)
		}
	}
	talents := c.TalentRolls.builtIn(tableRandomTalents, talentNames)
	talents.Means = randomtable.Picks(c.Talents, msg("random-table.not-listed"))
	return append(tables, talents)
}

// nameOfListed gives a dash for an entry that the campaign has removed.
func nameOfListed[T domain.Entry](catalogue domain.Catalogue[T], id string, nameOf func(T) text.Name) text.Name {
	if entry, isListed := catalogue.Find(id); isListed {
		return nameOf(entry)
	}
	return text.Name{EN: "—"}
}

func (t entryRolls) builtIn(id string, nameOf func(id string) text.Name) randomtable.BuiltIn {
	return randomtable.BuiltIn{
		ID:   id,
		Name: listTitle(id),
		Rule: ruleCreation,
		Dice: d100,
		Row:  func(roll int) (text.Name, text.Msg) { return nameOf(t.idAt(roll)), text.Msg{} },
	}
}
