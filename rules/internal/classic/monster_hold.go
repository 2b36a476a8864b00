package classic

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// A monster's hold is a condition whose id is one of these, a slash and the monster's id.
const (
	swallowedPrefix = "swallowed/"
	clungToPrefix   = "clung-to/"
)

// One who is swallowed attacks the inside of the monster.
const (
	insideAC      = 7
	insidePenalty = 4
)

// holder returns the monster whose hold c is, or "" for any other condition.
func (c condition) holder() domain.ID {
	for _, prefix := range []string{swallowedPrefix, clungToPrefix} {
		if id, found := strings.CutPrefix(string(c.ID), prefix); found {
			return domain.ID(id)
		}
	}
	return ""
}

// swallower returns the monster that p is inside, or "".
func (p person) swallower() domain.ID {
	for _, c := range p.Conditions {
		if strings.HasPrefix(string(c.ID), swallowedPrefix) {
			return c.holder()
		}
	}
	return ""
}

func (p person) isHeldBy(monster domain.ID) bool {
	return slices.ContainsFunc(p.Conditions, func(c condition) bool { return c.holder() == monster })
}

func (a *monsterAbilities) swallows() bool { return a.SwallowOn > 0 || a.SwallowBy > 0 }

// swallowOrCling swallows or clings to the target of a monster's first blow, which has hit. The
// roll is 0 if there was none.
func (g *game) swallowOrCling(b blow, roll, needed int) {
	isFirstBlow := b.weapon.key == keyNaturalWeapon && b.index == 0
	if !isFirstBlow || b.target.isDead() || b.target.isHeldBy(b.attacker.ID) {
		return
	}
	m := b.attacker.Monster
	isHighRoll := m.SwallowOn > 0 && roll >= m.SwallowOn
	isWellOver := m.SwallowBy > 0 && roll >= needed+m.SwallowBy
	isTooLarge := b.target.isMonster() && b.target.Monster.Large
	switch {
	case (isHighRoll || isWellOver) && !isTooLarge:
		g.inflict(b.target, ruleSwallow, condition{ID: conditionID(swallowedPrefix + b.attacker.ID)})
	case !m.swallows() && !m.HoldDamage.IsZero():
		g.inflict(b.target, ruleSwallow, condition{ID: conditionID(clungToPrefix + b.attacker.ID)})
	}
}

// isClinging reports whether p has fastened on someone who lives, and so makes no attack.
func (f *fight) isClinging(p person) bool {
	if !p.isMonster() || p.Monster.HoldDamage.IsZero() || p.Monster.swallows() {
		return false
	}
	return slices.ContainsFunc(f.foesOf(p), func(foe person) bool { return foe.isHeldBy(p.ID) })
}

// dealHoldDamage hurts everyone whom a monster holds, as a round begins.
func (g *game) dealHoldDamage(f *fight) {
	for _, c := range f.Combatants {
		for _, hold := range g.PeekPerson(c.Who).Conditions {
			if hold.holder() == "" || f.combatant(hold.holder()) == nil {
				continue
			}
			victim, monster := g.Person(c.Who), g.Person(hold.holder())
			if victim.isDead() || !monster.isMonster() || monster.Monster.HoldDamage.IsZero() {
				continue
			}
			ask := monster.Ask(ruleSwallow, hold.label())
			ask.Subject = string(victim.ID)
			g.woundAndLog(victim, ruleSwallow, max(rulekit.Roll(g, ask, monster.Monster.HoldDamage), 0), power.Attack{})
		}
	}
}

// freeVictimsOf ends the holds of a monster that has died or left.
func (f *fight) freeVictimsOf(monster person) []domain.Effect {
	if !monster.isMonster() || monster.Monster.HoldDamage.IsZero() && !monster.Monster.swallows() {
		return nil
	}
	holds := []conditionID{conditionID(swallowedPrefix + monster.ID), conditionID(clungToPrefix + monster.ID)}
	var effects []domain.Effect
	for _, c := range f.Combatants {
		effects = append(effects, f.person(c.Who).removeConditions(holds...)...)
	}
	return effects
}

// cannotStrikeFromInside says why one who is swallowed cannot make an attack, or is nil.
func (p person) cannotStrikeFromInside(foe person, w weapon) *domain.Refusal {
	swallower := p.swallower()
	isEdged := w.key == keyNaturalWeapon || w.item != nil && !w.item.Blunt && !w.missile
	if swallower != "" && (foe.ID != swallower || !isEdged) {
		return refuse(ruleSwallow, "refusal.swallowed", p.Title())
	}
	return nil
}
