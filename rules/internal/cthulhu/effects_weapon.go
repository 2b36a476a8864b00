package cthulhu

import (
	"math"
	"strings"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// weaponData holds a weapon, or nil for none.
type weaponData struct {
	Weapon *ownedWeapon `json:"arm,omitempty"`
}

// weaponEffect gives a person a weapon, or takes one away.
var weaponEffect = rulekit.Slot[person, weaponData]{
	ID: "owns",
	Swap: func(p person, key string, value weaponData) weaponData {
		hasKey := func(w ownedWeapon) bool { return w.Key == key }
		return weaponData{Weapon: swapInList(&p.Weapons, hasKey, value.Weapon)}
	},
}

// counterKey is the key of an effect on one of a weapon's counters: "loaded/#3".
func counterKey(weaponKey string, counter weaponCounter) string {
	return string(counter) + "/" + weaponKey
}

// countedWeapon reads a counterKey. The weapon is nil if p no longer has it.
func (p person) countedWeapon(key string) (*ownedWeapon, weaponCounter) {
	counter, weaponKey, _ := strings.Cut(key, "/")
	return p.weapon(weaponKey), weaponCounter(counter)
}

// weaponCount points at the number that a counterKey names, or is nil.
func (p person) weaponCount(key string) *int {
	w, counter := p.countedWeapon(key)
	if w == nil {
		return nil
	}
	return w.counter(counter)
}

// weaponCountEffect moves a weapon's ammunition, durability or rounds of jam.
var weaponCountEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:     "weapon-count",
	Exists: func(p person, key string) bool { return p.weaponCount(key) != nil },
	Get:    func(p person, key string) int { return *p.weaponCount(key) },
	Set:    func(p person, key string, count int) { *p.weaponCount(key) = count },
	Limits: func(p person, key string) (low, high int) {
		if w, counter := p.countedWeapon(key); counter == counterLoaded {
			return 0, w.Capacity
		}
		return 0, math.MaxInt
	},
}

// weaponFlagEffect sets whether a weapon is dropped, or broken, as 1 or 0.
var weaponFlagEffect = rulekit.Slot[person, int]{
	ID: "weapon-flag",
	Swap: func(p person, key string, value int) (old int) {
		if flag := p.weaponCount(key); flag != nil {
			old = *flag
			*flag = value
		}
		return old
	},
}

// changeWeapon moves one of the counters of a weapon that p has, within its limits.
func (p person) changeWeapon(weaponKey string, counter weaponCounter, amount int) domain.Effect {
	name := p.weapon(weaponKey).Name
	key := counterKey(weaponKey, counter)
	label := msg("arm."+string(counter), name)
	switch {
	case !counter.isYesOrNo():
		return weaponCountEffect.Add(p, key, label, amount)
	case amount < 0:
		return weaponFlagEffect.Put(p, key, msg("arm.gained", name), 0)
	}
	return weaponFlagEffect.Put(p, key, label, 1)
}
