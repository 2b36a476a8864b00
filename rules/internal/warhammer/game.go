package warhammer

import (
	"cmp"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// game is a step under this system's rules.
type game struct {
	rulekit.Game[person]
	tableNesting randomtable.Nesting
	rules        *campaignRules
	// cachedFight is nil until the fight has been looked up.
	cachedFight *fight
	// isAfterFight is set while a fight that has ended is being settled.
	isAfterFight bool
}

func newGame(s *domain.Step) *game {
	rules := rulesOf(s.Before.Campaign)
	return &game{Game: rulekit.NewGame(s, rules.person), rules: rules}
}

// person is a character with its sheet and the campaign's rules.
type person struct {
	rulekit.Actor
	*sheet
	rules *campaignRules
}

// nobody stands for the character in a line or an action that is about no one in particular.
var nobody person

func (r *campaignRules) person(c *domain.Character) person {
	return person{Actor: rulekit.Actor{Character: c}, sheet: domain.SheetOf[*sheet](c), rules: r}
}

// personIn reads a character for a view.
func personIn(w *domain.World, c *domain.Character) person { return rulesOf(w.Campaign).person(c) }

func namesOf(people []person) text.Msg {
	names := make([]text.Msg, len(people))
	for i, p := range people {
		names[i] = p.Title()
	}
	return text.List(names...)
}

func includes(people []person, wanted person) bool {
	return slices.ContainsFunc(people, func(p person) bool { return p.ID == wanted.ID })
}

// logEffects journals effects that need no more words, if there are any.
func (g *game) logEffects(p person, rule domain.RuleID, effects []domain.Effect) {
	switch {
	case anyShown(effects):
		g.Log(p, rule, p.Title(), effects...)
	case len(effects) > 0:
		g.Report(p, domain.Event{Rule: rule, Head: msg("unchanged", p.Title()), Effects: effects, Aside: true})
	}
}

// logAside is logEffects for a line that is only bookkeeping.
func (g *game) logAside(p person, rule domain.RuleID, effects []domain.Effect) {
	if len(effects) > 0 {
		g.Report(p, domain.Event{Rule: rule, Head: p.Title(), Effects: effects, Aside: true})
	}
}

// pickWithDefault is Pick with a default other than the first option.
func (g *game) pickWithDefault(
	p person,
	rule domain.RuleID,
	label text.Msg,
	options []domain.Option,
	defaultID string,
) string {
	return g.Choose(domain.Choice{Ask: p.Ask(rule, label), Options: options, Default: defaultID})
}

// askNumber asks for a number from low to high. The default is low.
func (g *game) askNumber(ask domain.Ask, low, high int) int {
	answer := g.Choose(domain.Choice{Ask: ask, Min: low, Max: high, Default: strconv.Itoa(low)})
	n, _ := strconv.Atoi(answer) // Choose has checked it
	return n
}

// choice is an option that is worded by the message choice.ID.
func choice(id string, args ...any) domain.Option {
	return domain.Option{ID: id, Label: msg("choice."+id, args...)}
}

// firstRefusal returns the first that is not nil, or nil.
func firstRefusal(refusals ...*domain.Refusal) *domain.Refusal { return cmp.Or(refusals...) }

// falseFirst compares two answers for sorting, with false before true.
func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

func trueFirst(a, b bool) int { return falseFirst(b, a) }

var (
	d10  = dice.D(1, 10)
	d100 = dice.D(1, 100)
)

// dieAmong is a die with a face for each of n things. One thing needs no die.
func dieAmong(n int) dice.Expr {
	if n == 1 {
		return dice.Flat(1)
	}
	return dice.D(1, n)
}
