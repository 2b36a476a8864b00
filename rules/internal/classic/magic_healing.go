package classic

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// applyCure ends paralysis in place of healing. It does nothing for the dead or the diseased.
func (g *game) applyCure(c casting, target person) {
	if target.hasCondition(paralysed) {
		g.Log(target, ruleParalysis, target.Title(), target.removeConditions(paralysed)...)
		return
	}
	healed := g.RollDice(c.caster, ruleSpells, msg("roll.healing"), c.spell.Dice)
	if target.isDead() || target.hasCondition(diseased) {
		healed = 0
	}
	g.Log(target, ruleSpells, msg("event.healed", target.Title()), target.changeHP(healed))
}

// applyCureall ends one affliction, or else heals all but the spell's dice of damage.
func (g *game) applyCureall(c casting, target person) {
	if target.isDead() {
		g.Log(target, ruleSpellEffects, msg("event.unaffected", target.Title()))
		return
	}
	const healWounds = "wounds"
	options := []domain.Option{{ID: healWounds, Label: msg("action.heal")}}
	for _, id := range []conditionID{paralysed, blinded, diseased, cursed, feebleminded} {
		if held := target.condition(id); held != nil {
			options = append(options, domain.Option{ID: string(id), Label: held.label()})
		}
	}
	if len(options) > 1 {
		if chosen := g.Pick(c.caster, ruleSpellEffects, c.spell.Name.Msg(), options); chosen != healWounds {
			g.Log(target, ruleSpellEffects, target.Title(), target.removeConditions(conditionID(chosen))...)
			return
		}
	}
	left := g.RollDice(c.caster, ruleSpellEffects, msg("roll.healing"), c.spell.Dice)
	g.Log(target, ruleSpellEffects, msg("event.healed", target.Title()), target.changeHP(max(target.Damage-left, 0)))
}

const (
	// Raise Dead reaches back daysRaisedPerLevel for each magic level over raisingLevel, and for at least one.
	daysRaisedPerLevel = 4
	raisingLevel       = 7
	// One who is raised lies in bed for two weeks.
	bedRestRounds = 14 * 24 * 60 * roundsPerMinute
)

// applyRevival brings back with 1 hit point someone whom the GM says it can reach.
func (g *game) applyRevival(c casting, target person) {
	question := msg("ask.died-of-poison", target.Title())
	if c.spell.Kind == spellRaise {
		question = msg("ask.days-dead", target.Title(), daysRaisedPerLevel*max(c.level-raisingLevel, 1))
	}
	isReached := target.isDead() && !target.isUndead()
	if isReached {
		isReached = rulekit.Confirm(g, c.caster.askUnder(c.spell.Name.Msg(), ruleSpellEffects, question), true)
	}
	if !isReached {
		g.Log(target, ruleSpellEffects, msg("event.unaffected", target.Title()))
		return
	}
	effects := []domain.Effect{target.changeHP(1)}
	if c.spell.Kind == spellRaise {
		effects = append(effects, target.addCondition(condition{ID: sickened, Rounds: bedRestRounds}))
	}
	g.Log(target, ruleSpellEffects, msg("event.revived", target.Title()), effects...)
}
