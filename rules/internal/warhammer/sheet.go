package warhammer

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// tally is a set of counts, which leaves out those that are 0.
type tally = map[string]int

// sheet is what a character has rolled, bought and suffered.
type sheet struct {
	Species    species `json:"species,omitzero"`
	Career     career  `json:"career,omitzero"`
	Level      int     `json:"level,omitempty"`
	Size       size    `json:"size,omitempty"`
	Move       int     `json:"move"`
	Lore       string  `json:"lore,omitempty"`
	Motivation string  `json:"motivation,omitempty"`

	// Initial are the characteristics before advances and talents.
	Initial tally `json:"initial,omitempty"`
	// Advances are by characteristic or skill, and Ranks by talent.
	Advances tally    `json:"advances,omitempty"`
	Ranks    tally    `json:"ranks,omitempty"`
	Skills   []skill  `json:"skills,omitempty"`
	Talents  []talent `json:"talents,omitempty"`
	// Hardiness is the GM's adjustment to the most Wounds.
	Hardiness int `json:"hardiness,omitempty"`

	Arms   []weapon `json:"arms,omitempty"`
	Armour []armour `json:"armour,omitempty"`
	Items  []item   `json:"items,omitempty"`
	Spells []spell  `json:"spells,omitempty"`
	// Wielded is the weapon in hand, and Defence the standing answer to a blow.
	Wielded string `json:"wielded,omitempty"`
	Defence string `json:"defence,omitempty"`

	// Pools counts wounds as those lost, so that a new maximum carries over.
	Pools      tally    `json:"pools,omitempty"`
	Conditions tally    `json:"conditions,omitempty"`
	Injuries   []injury `json:"injuries,omitempty"`
	// Clocks count the ends of round that a condition has lasted.
	Clocks tally `json:"clocks,omitempty"`
	// Wear is the damage to armour by location, and to weapons by id.
	Wear tally `json:"wear,omitempty"`
	// Unloaded is the SL that each weapon needs, and Channelled the SL gathered
	// for a spell.
	Unloaded   tally `json:"unloaded,omitempty"`
	Channelled tally `json:"channelled,omitempty"`
	// Grappling is the other party to a grapple.
	Grappling domain.ID `json:"grappling,omitempty"`
	// Rewarded is the last session for which XP was given.
	Rewarded int `json:"rewarded,omitempty"`

	// Making is set during guided creation.
	Making *making `json:"making,omitempty"`
}

func (s *sheet) Clone() domain.State {
	c := *s
	for _, t := range []*tally{&c.Initial, &c.Advances, &c.Ranks, &c.Pools, &c.Conditions, &c.Clocks, &c.Wear, &c.Unloaded, &c.Channelled} {
		*t = maps.Clone(*t)
	}
	c.Skills = slices.Clone(s.Skills)
	c.Talents = slices.Clone(s.Talents)
	c.Injuries = slices.Clone(s.Injuries)
	c.Arms = slices.Clone(s.Arms)
	c.Armour = slices.Clone(s.Armour)
	c.Items = slices.Clone(s.Items)
	c.Spells = slices.Clone(s.Spells)
	if s.Making != nil {
		c.Making = s.Making.clone()
	}
	return &c
}

const usualMove = 4

func newSheet() *sheet { return &sheet{Move: usualMove} }

// person is a character with the campaign's rules at hand.
type person struct {
	*domain.Character
	*sheet
	book *book
}

func (b *book) person(c *domain.Character) person {
	return person{Character: c, sheet: domain.SheetOf[*sheet](c), book: b}
}

func read(w *domain.World, c *domain.Character) person { return openBook(w.Campaign).person(c) }

func (p person) command(verb domain.Verb, item string) domain.Command {
	return domain.Command{Verb: verb, Who: []domain.ID{p.ID}, Item: item}
}

// action is one of p's, worded by action.LABEL.
func (p person) action(
	label string,
	rule domain.RuleID,
	verb domain.Verb,
	item string,
	inputs ...domain.Field,
) domain.Action {
	return domain.Action{Label: say.Msg("action." + label), Rule: rule, Command: p.command(verb, item), Inputs: inputs}
}

func (p person) ask(rule domain.RuleID, label text.Msg) domain.Ask {
	return rulekit.Ask(p.Character, rule, label)
}

// The keys of pools and of other numbers that can be set.
const (
	keyWounds, keyAdvantage   = "wounds", "advantage"
	keyFate, keyFortune       = "fate", "fortune"
	keyResilience, keyResolve = "resilience", "resolve"
	keyXP, keySpent, keyMoney = "xp", "xp-spent", "money"
	keyMostWounds, keyMove    = "most-wounds", "movement"
)

func poolName(key string) text.Msg { return say.Msg("pool." + key) }

func (p person) wounds() int {
	return max(p.mostWoundsIn(make(domain.Terms, 0, usualTerms)).Total()-p.Pools[keyWounds], 0)
}

func (p person) advantage() int { return p.Pools[keyAdvantage] }

// unspent is the XP in hand. A forced purchase can take it below 0.
func (p person) unspent() int { return p.Pools[keyXP] - p.Pools[keySpent] }

func (p person) mostFortune() domain.Terms {
	return p.withTalents(
		domain.Terms{{Amount: p.Pools[keyFate], Label: poolName(keyFate), Rule: ruleFortune}},
		giftLuck,
		1,
	)
}

func (p person) mostResolve() domain.Terms {
	return p.withTalents(
		domain.Terms{{Amount: p.Pools[keyResilience], Label: poolName(keyResilience), Rule: ruleResolve}},
		giftResolve,
		1,
	)
}
