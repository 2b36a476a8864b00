package example

import "takuban/rules/internal/rulekit"

// staminaEffect is the loss or the recovery of Stamina.
var staminaEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:     "stamina",
	Get:    func(p person, _ string) int { return p.stamina() },
	Set:    func(p person, _ string, n int) { stamina.Set(p, n) },
	Limits: func(p person, _ string) (low, high int) { return 0, p.maxStamina().Total() },
}

// abilityEffect is the growth of the ability that its key names.
var abilityEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:     "ability",
	Get:    func(p person, key string) int { return p.Abilities[key] },
	Set:    func(p person, key string, n int) { p.Abilities[key] = n },
	Limits: func(person, string) (low, high int) { return 1, maxAbility },
}

// markEffect replaces the growth mark of the ability that its key names.
var markEffect = rulekit.Slot[person, mark]{
	ID: "mark",
	Swap: func(p person, key string, value mark) mark {
		old := p.Marks[key]
		rulekit.Put(&p.Marks, key, value)
		return old
	},
}

var effects = rulekit.Effects[person]{staminaEffect, abilityEffect, markEffect}
