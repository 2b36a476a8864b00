package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

const messages rulekit.Messages = "runequest"

func msg(id string, args ...any) text.Msg { return messages.Msg(id, args...) }

// game is a step under this system's rules.
type game struct {
	rulekit.Game[person]
	tableNesting randomtable.Nesting
	rules        *ruleset
	// weeksOfRest are those that each player's character has left, while downtime passes.
	weeksOfRest map[domain.ID]int
}

func newGame(s *domain.Step) *game {
	rules := rulesetOf(s.Before.Campaign)
	return &game{Game: rulekit.NewGame(s, rules.person), rules: rules}
}

// decide has p pick an option. Someone whose dice the program rolls takes the
// first, which is the default, without troubling the GM.
func (g *game) decide(p person, rule domain.RuleID, label text.Msg, options []domain.Option) string {
	if p.isAutomatic() {
		return options[0].ID
	}
	return g.Pick(p, rule, label, options)
}

// confirm is decide for a question of yes or no, whose default is yes.
func (g *game) confirm(p person, rule domain.RuleID, question text.Msg) bool {
	if p.isAutomatic() {
		return true
	}
	ask := p.Ask(rule, question)
	ask.Title = p.Title()
	return rulekit.Confirm(g, ask, true)
}

// person is a character with its sheet, under a campaign's rules.
type person struct {
	rulekit.Actor
	*sheet
	rules *ruleset
}

func (r *ruleset) person(c *domain.Character) person {
	return person{Actor: rulekit.Actor{Character: c}, sheet: domain.SheetOf[*sheet](c), rules: r}
}

// blankPerson returns someone with no id and an empty sheet.
func (r *ruleset) blankPerson() person { return r.person(&domain.Character{Sheet: newSheet()}) }

// readPerson returns a character for reading, outside any step.
func readPerson(w *domain.World, c *domain.Character) person { return rulesetOf(w.Campaign).person(c) }

// isAutomatic reports whether the program rolls p's dice.
func (p person) isAutomatic() bool { return p.Rolls() == domain.InProgram }

func (p person) isBeast() bool { return p.Species == "" }

// species returns p's species, or the zero one for a beast.
func (p person) species() species {
	found, _ := p.rules.Species.Find(p.Species)
	return found
}
