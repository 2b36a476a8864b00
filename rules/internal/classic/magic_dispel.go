package classic

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
)

// dispelFailurePerLevel is the chance in a hundred that Dispel Magic fails, for each magic level
// by which the other caster is higher.
const dispelFailurePerLevel = 5

// canBeDispelled reports whether c is a spell, or a condition that spells give.
func (c condition) canBeDispelled() bool {
	magical := []conditionID{asleep, charmed, paralysed, entangled, confused, silenced, slowed, hasted, invisible}
	return slices.Contains(magical, c.ID) || strings.HasPrefix(string(c.ID), spellPrefix)
}

// applyDispel ends the spells that are on its targets. One that is on several is rolled for once.
func (g *game) applyDispel(c casting, targets []domain.ID) {
	type spellAtLevel struct {
		id    conditionID
		level int
	}
	isDispelled := map[spellAtLevel]bool{}
	for _, id := range targets {
		p := g.Person(id)
		var ending []conditionID
		for _, held := range p.Conditions {
			if !held.canBeDispelled() {
				continue
			}
			key := spellAtLevel{id: held.ID, level: held.CastAt}
			if _, isRolled := isDispelled[key]; !isRolled {
				isDispelled[key] = g.rollDispel(c, held)
			}
			if isDispelled[key] {
				ending = append(ending, held.ID)
			}
		}
		if len(ending) > 0 {
			g.Log(p, ruleSpellEffects, p.Title(), p.removeConditions(ending...)...)
		}
	}
	if len(isDispelled) == 0 {
		g.Log(c.caster, ruleSpellEffects, msg("event.nobody-caught"))
	}
}

// rollDispel reports whether a spell is ended. Only a higher caster's needs a roll.
func (g *game) rollDispel(c casting, held condition) bool {
	failsUpTo := (held.CastAt - c.level) * dispelFailurePerLevel
	if failsUpTo <= 0 {
		return true
	}
	roll := g.RollDice(c.caster, ruleSpellEffects, msg("roll.dispel", held.label()), dice.D(1, 100))
	head := msg("event.dispelled", held.label(), roll)
	if roll <= failsUpTo {
		head = msg("event.not-dispelled", held.label(), roll)
	}
	g.Tell(domain.Event{
		Rule:   ruleSpellEffects,
		Head:   head,
		Detail: msg("note.dispel-fails", failsUpTo, held.CastAt, c.level),
	})
	return roll > failsUpTo
}
