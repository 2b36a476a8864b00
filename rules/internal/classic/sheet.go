package classic

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
)

// sheet is what was rolled, bought and suffered. Everything else is worked out from it.
type sheet struct {
	// Class is a class's id. A monster has Monster instead.
	Class   string          `json:"class,omitempty"`
	Monster *monsterStats   `json:"beast,omitempty"`
	Scores  map[ability]int `json:"scores,omitempty"`
	Level   int             `json:"level,omitempty"`
	XP      int             `json:"xp,omitempty"`
	// HitRolls are the hit dice level by level, with 0 where one was not rolled. A
	// monster has one total.
	HitRolls []int `json:"hit_rolls,omitempty"`
	Damage   int   `json:"damage,omitempty"`
	// Treated is set once a healing kit has been tried on the present wounds.
	Treated bool `json:"treated,omitempty"`
	// Morale is 0 for someone who never checks it.
	Morale int    `json:"morale,omitempty"`
	Gold   int    `json:"gold,omitempty"`
	Items  []item `json:"items,omitempty"`
	// Savings are the gold pieces that were left at home, where they weigh nothing.
	Savings int `json:"savings,omitempty"`
	// OtherCoins are those that are not gold.
	OtherCoins money.Coins `json:"coins,omitempty"`
	// OtherItems are the possessions that are from no catalogue, such as gems.
	OtherItems possession.List `json:"other_items,omitempty"`
	// Wielded is the key of the weapon in hand.
	Wielded string `json:"hand,omitempty"`
	// Skills counts the slots spent on each skill.
	Skills map[string]int `json:"skills,omitempty"`
	// Prepared holds the day's spells, by the keys of their slots.
	Prepared   map[string]preparedSpell `json:"prepared,omitempty"`
	Conditions []condition              `json:"conditions,omitempty"`
	// Adjustments are what the GM has added to derived numbers, by their keys.
	Adjustments map[string]int `json:"adjust,omitempty"`
	Alignment   string         `json:"alignment,omitempty"`
	SpellBook   string         `json:"spell_book,omitempty"`
	// KnownSpells are the ids of those in the spell book. SpellBook is free text beside them.
	KnownSpells []string `json:"known_spells,omitempty"`
	// LevelGains are the levels that were gained in play.
	LevelGains []levelGain `json:"advances,omitempty"`
	// Powers are its own, and those that are on it for a time.
	Powers power.State `json:"powers,omitzero"`
	// Service is a retainer's terms, and PaidUntil the campaign's clock up to which it has had its wage.
	Service   service `json:"service,omitzero"`
	PaidUntil int     `json:"paid_until,omitempty"`
	// DaysMarched counts the days of overland travel since a whole day's rest.
	DaysMarched int `json:"days_marched,omitempty"`
	// FromPaper is set on a sheet that is copied rather than rolled.
	FromPaper bool `json:"paper,omitempty"`
	// HasStartingGold is set once gold has been rolled or typed.
	HasStartingGold bool `json:"funded,omitempty"`
}

// Clone implements domain.State.
func (s *sheet) Clone() domain.State {
	c := *s
	if s.Monster != nil {
		c.Monster = s.Monster.clone()
	}
	c.Scores = maps.Clone(s.Scores)
	c.OtherCoins = maps.Clone(s.OtherCoins)
	c.Skills = maps.Clone(s.Skills)
	c.Adjustments = maps.Clone(s.Adjustments)
	c.Prepared = maps.Clone(s.Prepared)
	c.KnownSpells = slices.Clone(s.KnownSpells)
	c.HitRolls = slices.Clone(s.HitRolls)
	c.Items = slices.Clone(s.Items)
	c.OtherItems = slices.Clone(s.OtherItems)
	c.Conditions = slices.Clone(s.Conditions)
	c.LevelGains = slices.Clone(s.LevelGains)
	c.Powers = s.Powers.Clone()
	return &c
}

// The keys of a sheet's numbers. Adjustments, pins, commands and effects store them.
const (
	keyHP        = "HP"
	keyMaxHP     = "most-hp"
	keyAC        = "AC"
	keyTHAC0     = "THAC0"
	keySpeed     = "speed"
	keyLoad      = "load"
	keyLevel     = "level"
	keyXP        = "XP"
	keyWorth     = "worth"
	keyXPBonus   = "xp-bonus"
	keyGold      = "gold"
	keyMorale    = "morale"
	keyWrestling = "wrestling"
	keyAnalyse   = "analyse"
)

func (p person) isMonster() bool { return p.Monster != nil }

// isBeingRolled reports whether p is a draft that is made step by step.
func (p person) isBeingRolled() bool { return p.Draft && !p.FromPaper }

// withAdjustment adds whatever the GM has added to the number with that key.
func (p person) withAdjustment(key string, terms domain.Terms) domain.Terms {
	return addTerm(terms, p.Adjustments[key], ruleAdjustment, "adjustment")
}
