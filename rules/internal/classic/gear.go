package classic

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// item is a stack of things that a character owns. It holds its own copy of the
// catalogue's entry, which can be edited.
type item struct {
	equipment
	// Key tells a character's stacks apart.
	Key   string `json:"key"`
	Count int    `json:"count"`
	// UsesLeft are a healing kit's.
	UsesLeft int  `json:"left,omitempty"`
	Worn     bool `json:"worn,omitempty"`
	// Dropped is set on what was let fall in a fight, and on a stack that has all been thrown.
	Dropped bool `json:"dropped,omitempty"`
	// Thrown counts those of the stack that have been thrown in this fight.
	Thrown int `json:"thrown,omitempty"`
	// Enchantment is zero for anything but a magic item.
	Enchantment enchantment `json:"enchantment,omitzero"`
	// Details is nil if it has none.
	Details *possession.Details `json:"details,omitempty"`
}

// weight returns the stack's weight in coins, rounded up.
func (i *item) weight() int {
	if i.Dropped {
		return 0
	}
	return rulekit.DivUp(i.Weight*i.Count, i.bundleSize())
}

// price returns what the stack cost, rounded down.
func (i *item) price() int { return i.Cost * i.Count / i.bundleSize() }

const refillPercent = 80

func (i *item) refillCost() int { return i.Cost * refillPercent / 100 }

func (i *item) pickUp() {
	i.Dropped = false
	i.Thrown = 0
}

// item points at p's stack with that key, or is nil.
func (p person) item(key string) *item {
	return rulekit.Find(p.Items, func(i *item) bool { return i.Key == key })
}

func (p person) hasItem(key string) bool { return p.item(key) != nil }

// findItem is item for a key that a command gave.
func (p person) findItem(key string) (*item, error) {
	if !p.hasItem(key) {
		return nil, text.Fail("input.unknown-item", key)
	}
	return p.item(key), nil
}

// supply points at a stack of the equipment with that id that is not empty, or is nil.
func (p person) supply(id string) *item {
	return rulekit.Find(p.Items, func(i *item) bool { return i.ID == id && i.Count > 0 })
}

func (p person) hasSupply(id string) bool { return p.supply(id) != nil }

// worn points at the armour or the shield that p wears, or is nil.
func (p person) worn(kind equipmentKind) *item {
	return rulekit.Find(p.Items, func(i *item) bool { return i.Kind == kind && i.Worn && !i.Dropped })
}

// weaponInHand points at the weapon that p wields and has not dropped, or is nil.
func (p person) weaponInHand() *item {
	wielded := p.item(p.Wielded)
	if wielded == nil || wielded.Dropped {
		return nil
	}
	return wielded
}

// gainItem gives p one bundle of some equipment.
func (p person) gainItem(e equipment) domain.Effect {
	stack := rulekit.Find(p.Items, func(i *item) bool { return i.ID == e.ID && i.Name == e.Name && !i.isEnchanted() })
	// Healing kits do not stack, since each counts its own uses.
	if stack == nil || e.isHealingKit() {
		stack = p.startStack(e)
	}
	change := rulekit.Change[itemChange]{Key: stack.Key, Data: itemChange{Gained: e.bundleSize()}}
	return itemEffect.Do(p, e.Name.Msg(), change)
}

// loseItem takes a whole stack from p.
func (p person) loseItem(stack item) domain.Effect {
	change := rulekit.Change[itemChange]{Key: stack.Key, Data: itemChange{Lost: &stack}}
	return itemEffect.Do(p, stack.Name.Msg(), change)
}

// startStack adds an empty stack. The first armour, shield or melee weapon that p
// may use is put on or taken in hand.
func (p person) startStack(e equipment) *item {
	stack := item{equipment: e, Key: cmp.Or(e.ID, "item"), UsesLeft: e.Uses}
	for p.hasItem(stack.Key) {
		stack.Key += "+"
	}
	stack.Worn = p.mayUse(&e) && e.isWearable() && p.worn(e.Kind) == nil
	p.wieldIfFirst(stack)
	p.Items = append(p.Items, stack)
	return p.item(stack.Key)
}

// wieldIfFirst takes a new melee weapon in hand, if p may use it and has no other there.
func (p person) wieldIfFirst(added item) {
	wielded := p.item(p.Wielded)
	if added.Melee && p.mayUse(&added.equipment) && (wielded == nil || !wielded.Melee) {
		p.Wielded = added.Key
	}
}

func (p person) removeStack(key string) {
	p.Items = rulekit.Without(p.Items, func(i item) bool { return i.Key == key })
}

// takeFromStack takes so many from a stack, if p still has it, and removes it once
// it is empty.
func (p person) takeFromStack(key string, count int) {
	stack := p.item(key)
	if stack != nil && stack.Count > count {
		stack.Count -= count
		return
	}
	p.removeStack(key)
}

// restoreStack gives back a stack that was lost. It is worn again only if nothing
// else has been put on in its place.
func (p person) restoreStack(lost item) {
	if stack := p.item(lost.Key); stack != nil {
		stack.Count += lost.Count
		return
	}
	if p.worn(lost.Kind) != nil {
		lost.Worn = false
	}
	p.Items = append(p.Items, lost)
}
