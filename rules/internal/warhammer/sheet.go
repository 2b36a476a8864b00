package warhammer

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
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
	God        string  `json:"god,omitempty"`
	Motivation string  `json:"motivation,omitempty"`

	// Initial are the characteristics before advances and talents.
	Initial tally `json:"initial,omitempty"`
	// Advances are by characteristic or skill, and Ranks by talent.
	Advances tally    `json:"advances,omitempty"`
	Ranks    tally    `json:"ranks,omitempty"`
	Skills   []skill  `json:"skills,omitempty"`
	Talents  []talent `json:"talents,omitempty"`
	// Traits are those that are not kept as weapons, armour or the size.
	Traits []trait `json:"traits,omitempty"`
	// WoundsAdjustment is what the GM has added to the maximum Wounds.
	WoundsAdjustment int `json:"hardiness,omitempty"`
	// KeptTotals are the skills, and the maximum Wounds, whose totals an import gave
	// without a characteristic that they follow from. Typing that in leaves them as they are.
	KeptTotals idList `json:"keptTotals,omitempty"`

	Weapons []weapon        `json:"arms,omitempty"`
	Armour  []armour        `json:"armour,omitempty"`
	Items   possession.List `json:"items,omitempty"`
	Spells  []spell         `json:"spells,omitempty"`
	// Prayers leave out the blessings that follow from the God.
	Prayers []spell `json:"prayers,omitempty"`
	// Ingredients are counted by spell.
	Ingredients tally `json:"ingredients,omitempty"`
	// Wielded is the id of the weapon in hand.
	Wielded string `json:"wielded,omitempty"`
	// Defence is the standing order for defending: a weapon's id, Dodge,
	// defenceAsk or defenceBest.
	Defence string `json:"defence,omitempty"`

	// Pools holds the Wounds that are lost, not those that are left, so that a new
	// maximum carries over.
	Pools      tally    `json:"pools,omitempty"`
	Conditions tally    `json:"conditions,omitempty"`
	Injuries   []injury `json:"injuries,omitempty"`
	// MinutesHealed is the time that each injury has had. Care is the SL that Heal checks
	// have gathered for it, or else 1 once it has been tended.
	MinutesHealed tally `json:"healed,omitempty"`
	Care          tally `json:"care,omitempty"`
	// RoundsLasted counts the ends of round that a condition has lasted. Under
	// keyWounds it counts those spent at 0 Wounds.
	RoundsLasted tally `json:"clocks,omitempty"`
	// Wear is the damage to armour by location, and to weapons by id.
	Wear tally `json:"wear,omitempty"`
	// Unloaded is the SL that each weapon needs to be loaded again.
	Unloaded tally `json:"unloaded,omitempty"`
	// Channelled is the SL gathered for a spell.
	Channelled tally `json:"channelled,omitempty"`
	// Psychology is what has been faced in this encounter, and the SL gathered against Fear.
	Psychology tally `json:"psychology,omitempty"`
	// ConditionStrengths are the Strength of what Entangles, and the difficulty of a poison.
	ConditionStrengths tally `json:"conditionStrengths,omitempty"`
	// Dispelling is the SL gathered against each lasting spell.
	Dispelling tally `json:"dispelling,omitempty"`
	// Grappling is the other party to a grapple.
	Grappling domain.ID `json:"grappling,omitempty"`
	// Powers are its own, and those that are on it for a time.
	Powers power.State `json:"powers,omitzero"`
	// RewardedSession is the last session for which XP was given.
	RewardedSession int `json:"rewarded,omitempty"`

	// OwnStatus, if it has a tier, replaces the career's.
	OwnStatus socialStatus `json:"status,omitzero"`
	Ambitions ambitions    `json:"ambitions,omitzero"`
	// Mutations, Illnesses and Tasks are all that there have been. The tallies that follow
	// each say which stand now, so that their lines can be voided.
	Mutations    []mutation `json:"mutations,omitempty"`
	TimesMutated tally      `json:"mutated,omitempty"`
	Illnesses    []illness  `json:"illnesses,omitempty"`
	Caught       tally      `json:"caught,omitempty"`
	Tasks        []task     `json:"tasks,omitempty"`
	OpenTasks    tally      `json:"openTasks,omitempty"`
	TaskSL       tally      `json:"taskLevels,omitempty"`
	// Resisted is resistedEffect's.
	Resisted tally `json:"resisted,omitempty"`

	// Choices is set during guided creation.
	Choices *creationChoices `json:"making,omitempty"`
}

const defaultMove = 4

func newSheet() *sheet { return &sheet{Move: defaultMove} }

// Clone implements domain.State.
func (s *sheet) Clone() domain.State {
	c := *s
	c.Initial = maps.Clone(s.Initial)
	c.Advances = maps.Clone(s.Advances)
	c.Ranks = maps.Clone(s.Ranks)
	c.Skills = slices.Clone(s.Skills)
	c.Talents = slices.Clone(s.Talents)
	c.Traits = slices.Clone(s.Traits)
	c.Psychology = maps.Clone(s.Psychology)
	c.ConditionStrengths = maps.Clone(s.ConditionStrengths)
	c.Weapons = slices.Clone(s.Weapons)
	c.Armour = slices.Clone(s.Armour)
	c.Items = slices.Clone(s.Items)
	c.Spells = slices.Clone(s.Spells)
	c.Prayers = slices.Clone(s.Prayers)
	c.Ingredients = maps.Clone(s.Ingredients)
	c.Dispelling = maps.Clone(s.Dispelling)
	c.Pools = maps.Clone(s.Pools)
	c.Conditions = maps.Clone(s.Conditions)
	c.Injuries = slices.Clone(s.Injuries)
	c.MinutesHealed = maps.Clone(s.MinutesHealed)
	c.Care = maps.Clone(s.Care)
	c.RoundsLasted = maps.Clone(s.RoundsLasted)
	c.Wear = maps.Clone(s.Wear)
	c.Unloaded = maps.Clone(s.Unloaded)
	c.Channelled = maps.Clone(s.Channelled)
	c.Mutations = slices.Clone(s.Mutations)
	c.Illnesses = slices.Clone(s.Illnesses)
	c.Tasks = slices.Clone(s.Tasks)
	c.TimesMutated = maps.Clone(s.TimesMutated)
	c.Caught = maps.Clone(s.Caught)
	c.OpenTasks = maps.Clone(s.OpenTasks)
	c.TaskSL = maps.Clone(s.TaskSL)
	c.Resisted = maps.Clone(s.Resisted)
	if s.Choices != nil {
		c.Choices = s.Choices.clone()
	}
	c.Powers = s.Powers.Clone()
	return &c
}

// The keys of the pools.
const (
	keyWounds     = "wounds"
	keyAdvantage  = "advantage"
	keyFate       = "fate"
	keyFortune    = "fortune"
	keyResilience = "resilience"
	keyResolve    = "resolve"
	keySin        = "sin"
	keyXP         = "xp"
	keySpentXP    = "xp-spent"
	// keyMoney counts pennies.
	keyMoney = "money"
)

func poolName(key string) text.Msg { return msg("pool." + key) }

// unspentXP can be below 0 after a forced purchase.
func (p person) unspentXP() int { return p.Pools[keyXP] - p.Pools[keySpentXP] }

const (
	penniesPerShilling = 12
	penniesPerCrown    = 240
)

func countCrowns(pennies int) int { return pennies / penniesPerCrown }

// countShillings returns those that are left after the crowns.
func countShillings(pennies int) int { return pennies % penniesPerCrown / penniesPerShilling }

// countPennies returns those that are left after the shillings.
func countPennies(pennies int) int { return pennies % penniesPerShilling }

// sumOf adds up the counts that a list names.
func sumOf(counts tally, ids idList) int {
	total := 0
	for _, id := range ids.all() {
		total += counts[id]
	}
	return total
}
