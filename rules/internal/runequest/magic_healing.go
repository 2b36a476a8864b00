package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// generalHealingCost is the points that Heal loses on damage to total hit points alone.
const generalHealingCost = 5

func (g *game) applyHealing(p, target person, c casting) {
	choices := target.hurtLocations()
	healsGeneralDamage := c.Kind == spellHeal && c.power > generalHealingCost
	if !healsGeneralDamage {
		choices = rulekit.Without(choices, func(o domain.Option) bool { return o.ID == keyHP })
	}
	if len(choices) == 0 || target.is(dead) {
		g.Log(target, ruleHealSpell, msg("nothing-to-heal", target.Title()))
		return
	}

	chosen := g.decide(p, ruleHealSpell, msg("which-wound"), choices)
	points := c.power
	if chosen == keyHP {
		points -= generalHealingCost
	}
	if c.Kind == spellHeal && p.Species != target.Species {
		points /= 2
	}
	at := woundLocation(chosen)
	healed := min(points, target.damageAt(at))
	effects := target.healWounds(healing{Points: points, At: at})
	g.Log(target, ruleHealSpell, msg("healed", target.Title(), healed), effects...)
}

// endurancePerPoint is the fatigue points that a point of Endurance restores.
const endurancePerPoint = 5

// healAllWounds heals the living and the dead alike. It raises nobody.
func (p person) healAllWounds() []domain.Effect {
	return p.healWounds(healing{Points: p.sumWounds(anyWound), WorstFirst: true})
}

// raiseFromDeath ends p's death. The body must be healed first.
func (p person) raiseFromDeath() []domain.Effect {
	effects := p.endConditions(dead)
	p.syncDying()
	return effects
}

// hpToResurrect is the least that a body must have.
const hpToResurrect = 3

// maxDaysDead is more than any characteristic would outlast.
const maxDaysDead = 99

// applyResurrection brings back someone whose spirit p beats.
func (g *game) applyResurrection(p, target person) {
	caster := duelist{person: p}
	departed := duelist{person: target}
	g.fightToTheEnd(caster, departed)
	if caster.mp() <= 0 || departed.mp() > 0 {
		g.Log(target, ruleResurrect, msg("magic.stays-dead", target.Title()))
		return
	}

	days := g.askNumber(p, ruleResurrect, msg("magic.days-dead"), maxDaysDead)
	effects := target.raiseFromDeath()
	if days > 0 {
		for _, s := range []stat{statSTR, statCON, statDEX, statAPP} {
			loss := g.RollDice(target, ruleResurrect, s.label(), dice.D(days, 3))
			effects = append(effects, target.lowerStat(s, loss))
		}
	}
	target.syncDying()
	g.Log(target, ruleResurrect, msg("magic.lives-again", target.Title()), effects...)
}

// askNumber asks for a number from 0 to most, whose default is 0.
func (g *game) askNumber(p person, rule domain.RuleID, label text.Msg, most int) int {
	answer := g.Choose(domain.Choice{Ask: p.Ask(rule, label), Max: most, Default: "0"})
	n, _ := text.Number(answer) // the table takes only numbers
	return n
}

// lowerStat takes points off a characteristic for good, as far as 0.
func (p person) lowerStat(s stat, loss int) domain.Effect {
	return p.raise(string(s), -min(loss, p.naturalStat(s)))
}

// applyRepair mends 1D10 AP a point of a weapon, whose full AP falls by 1.
func (g *game) applyRepair(p, target person, c casting) {
	damaged := rulekit.Filter(target.Weapons, func(w ownWeapon) bool { return w.LostAP > 0 })
	if len(damaged) == 0 {
		g.Log(target, ruleSpiritSpells, msg("nothing-to-enchant", target.Title(), c.Name))
		return
	}
	w := target.ownedWeapon(g.decide(p, ruleSpiritSpells, msg("cast-on"), weaponOptions(damaged)))
	mended := g.RollDice(p, ruleSpiritSpells, c.Name.Msg(), dice.D(min(c.points(), dice.MaxDice), 10))
	weakened := weaponFullAPEffect.Add(target, w.Key, msg("magic.full-ap", w.Name), -1)
	restored := weaponDamageEffect.Add(target, w.Key, msg("ap-of", w.Name), mended)
	g.Log(target, ruleSpiritSpells, target.Title(), weakened, restored)
}

// weaponFullAPEffect moves a weapon's own full AP, and leaves the AP that it has now.
var weaponFullAPEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "full-ap",
	Get: func(p person, key string) int { return p.ownedWeapon(key).AP },
	Set: func(p person, key string, n int) {
		w := p.ownedWeapon(key)
		w.LostAP = max(w.LostAP+n-w.AP, 0)
		w.AP = n
	},
	// A weapon with no AP at all is one that never breaks.
	Limits: func(person, string) (low, high int) { return 1, rulekit.MaxNumber },
	Exists: person.ownsWeapon,
}
