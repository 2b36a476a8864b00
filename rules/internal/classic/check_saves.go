package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
)

// save is a saving throw. Its number is its column in the tables.
type save int

const (
	saveDeath save = iota
	saveWands
	saveParalysis
	saveBreath
	saveSpell
)

var allSaves = []save{saveDeath, saveWands, saveParalysis, saveBreath, saveSpell}

// keyAndNames are a value's stored key, and the words that a search finds it by.
type keyAndNames struct {
	key   string
	names []string
}

var saveNames = [...]keyAndNames{
	saveDeath:     {key: "save-death", names: []string{"Death ray", "Poison", "死の光線", "毒"}},
	saveWands:     {key: "save-wands", names: []string{"Wands", "ワンド"}},
	saveParalysis: {key: "save-paralysis", names: []string{"Paralysis", "Stone", "麻痺", "石化"}},
	saveBreath:    {key: "save-breath", names: []string{"Breath", "ブレス"}},
	saveSpell:     {key: "save-spell", names: []string{"Spells", "Rod", "Staff", "呪文", "じゅもん"}},
}

func (s save) key() string     { return saveNames[s].key }
func (s save) names() []string { return saveNames[s].names }
func (s save) label() text.Msg { return msg("value." + s.key()) }

// savesAs returns the class and the level whose saving throws p uses.
func (p person) savesAs() (*class, int) {
	m := p.Monster
	switch {
	case m == nil:
		return p.class(), p.Level
	case m.SaveLevel == nil:
		return p.book.class(m.SaveClass), m.HD.Count
	default:
		return p.book.class(m.SaveClass), *m.SaveLevel
	}
}

// saveTerms explains the lowest roll that saves.
func (p person) saveTerms(s save) domain.Terms {
	c, level := p.savesAs()
	table := p.book.table(c.SaveTable)
	needed := table.at(level, int(s))
	if needed == 0 {
		// Only the fighter's table has a row for level 0.
		needed = table.at(1, int(s))
	}

	terms := domain.Terms{term(needed, ruleSave, "at-level", level)}
	if s == saveSpell {
		terms = terms.With(p.minusModifier(wisdom))
	}
	terms = p.bearer().Lower(terms, s.key(), allSavesKey, power.AllChecks)
	return p.withAdjustment(s.key(), terms)
}

func (p person) saveCheck(s save, terms domain.Terms) domain.Check {
	ask := p.Ask(ruleSave, msg("roll.save", s.label()))
	ask.Subject = s.key()
	return rollOver(
		ask,
		p.withoutSecrets(terms),
		func(roll, needed int) domain.Outcome { return successIf(roll >= needed) },
	)
}

// rollSave has p make a saving throw, writes its journal line and reports whether
// it succeeded.
func (g *game) rollSave(p person, s save) bool {
	return g.rollCheck(p, p.saveCheck(s, p.saveTerms(s)), nil)
}
