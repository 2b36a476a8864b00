package classic

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// ability is one of the six scores, by its usual abbreviation.
type ability string

const (
	strength     ability = "STR"
	intelligence ability = "INT"
	wisdom       ability = "WIS"
	dexterity    ability = "DEX"
	constitution ability = "CON"
	charisma     ability = "CHA"
)

var abilities = []ability{strength, intelligence, wisdom, dexterity, constitution, charisma}

var abilityNames = map[ability]text.Name{
	strength: {
		EN: "Strength",
		JA: "筋力",
	},
	intelligence: {EN: "Intelligence", JA: "知力"},
	wisdom:       {EN: "Wisdom", JA: "判断力"},
	dexterity: {
		EN: "Dexterity",
		JA: "敏捷力",
	},
	constitution: {EN: "Constitution", JA: "耐久力"},
	charisma:     {EN: "Charisma", JA: "魅力"},
}

func (a ability) names() []string { return []string{string(a), abilityNames[a].EN, abilityNames[a].JA} }

// sheet is what was rolled, bought and suffered. Everything else is derived.
type sheet struct {
	// Class is a class's id. A monster has Beast instead.
	Class  string          `json:"class,omitempty"`
	Beast  *beast          `json:"beast,omitempty"`
	Scores map[ability]int `json:"scores,omitempty"`
	Level  int             `json:"level,omitempty"`
	XP     int             `json:"xp,omitempty"`
	// HitRolls are the hit dice level by level, 0 where one was not rolled. A
	// monster has one total.
	HitRolls []int `json:"hit_rolls,omitempty"`
	Damage   int   `json:"damage,omitempty"`
	// Treated is set once a kit has been tried on the present wounds.
	Treated bool `json:"treated,omitempty"`
	// Morale is 0 for someone who never checks it.
	Morale int    `json:"morale,omitempty"`
	Gold   int    `json:"gold,omitempty"`
	Items  []item `json:"items,omitempty"`
	// Hand is the key of the weapon that is held.
	Hand string `json:"hand,omitempty"`
	// Skills counts the slots spent on each skill.
	Skills     map[string]int      `json:"skills,omitempty"`
	Prepared   map[string]prepared `json:"prepared,omitempty"`
	Conditions []condition         `json:"conditions,omitempty"`
	// Adjust is what the GM has added to derived numbers, by their keys.
	Adjust    map[string]int `json:"adjust,omitempty"`
	Alignment string         `json:"alignment,omitempty"`
	SpellBook string         `json:"spell_book,omitempty"`
	// Advances are the levels gained in play.
	Advances []advance `json:"advances,omitempty"`
	// Paper is set on a sheet that is copied rather than made, and Funded once
	// the starting gold is rolled.
	Paper  bool `json:"paper,omitempty"`
	Funded bool `json:"funded,omitempty"`
}

// Clone implements domain.State.
func (s *sheet) Clone() domain.State {
	c := *s
	if s.Beast != nil {
		c.Beast = new(*s.Beast)
		c.Beast.Blows = slices.Clone(s.Beast.Blows)
		if s.Beast.SaveLevel != nil {
			c.Beast.SaveLevel = new(*s.Beast.SaveLevel)
		}
	}
	c.Scores = maps.Clone(s.Scores)
	c.Skills = maps.Clone(s.Skills)
	c.Adjust = maps.Clone(s.Adjust)
	c.Prepared = maps.Clone(s.Prepared)
	c.HitRolls = slices.Clone(s.HitRolls)
	c.Items = slices.Clone(s.Items)
	c.Conditions = slices.Clone(s.Conditions)
	c.Advances = slices.Clone(s.Advances)
	return &c
}

// person is a character under a campaign's rules.
type person struct {
	*domain.Character
	*sheet
	book *book
}

func (b *book) person(c *domain.Character) person {
	s := domain.SheetOf[*sheet](c)
	return person{Character: c, sheet: s, book: b}
}

func read(w *domain.World, c *domain.Character) person { return openBook(w.Campaign).person(c) }

func (p person) command(verb domain.Verb, item string) domain.Command {
	return domain.Command{Verb: verb, Who: []domain.ID{p.ID}, Item: item}
}

// action is labelled by the message action.LABEL.
func (p person) action(
	label string,
	rule domain.RuleID,
	verb domain.Verb,
	item string,
	inputs ...domain.Field,
) domain.Action {
	return domain.Action{Label: msg("action." + label), Rule: rule, Command: p.command(verb, item), Inputs: inputs}
}

// modifierSteps are the lowest scores with a modifier of −2, −1 and so on.
var modifierSteps = []int{4, 6, 9, 13, 16, 18}

// modifier is 0 for someone who has no such score.
func (p person) modifier(a ability) int {
	if p.Scores[a] == 0 {
		return 0
	}
	above, _ := slices.BinarySearch(modifierSteps, p.Scores[a]+1)
	return above - 3
}

func (p person) abilityTerm(a ability, sign int) domain.Term {
	return domain.Term{Amount: sign * p.modifier(a), Label: text.Of(string(a)), Rule: ruleAbilities}
}

// adjusted is terms with whatever the GM has added to that number.
func (p person) adjusted(key string, terms domain.Terms) domain.Terms {
	return plus(terms, p.Adjust[key], ruleAdjustment, "adjustment")
}

// plus adds a term unless it is 0, and words it only then.
func plus(terms domain.Terms, amount int, rule domain.RuleID, label string, args ...any) domain.Terms {
	if amount == 0 {
		return terms
	}
	return append(slices.Clip(terms), term(amount, rule, label, args...))
}
