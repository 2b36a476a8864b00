package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
)

// passingConditions cannot outlast any wait. Nor can lying prone, for someone who is conscious.
var passingConditions = []conditionID{unaware, knockedOut, heroic, impaled, covered, dropped}

// rest is what time does to p, who is out of danger: spells and passing conditions end,
// and points come back.
func (g *game) rest(p person, passed period) {
	if p.is(dead) {
		return
	}

	ended := p.endConditions(passingConditions...)
	ended = append(ended, p.endConditions(hindrances...)...)
	if !p.isUnconscious() {
		ended = append(ended, p.endConditions(prone)...)
	}
	g.logEnded(p, ended)
	effects := p.countDownSpells(passed.rounds())
	effects = append(effects, p.recoverPools(passed)...)
	effects = append(effects, p.recoverSpirits(passed)...)
	effects = append(effects, p.shedVirtualDamage(passed)...)
	if len(effects) > 0 {
		g.Report(p, domain.Event{
			Rule:    ruleNaturalHealing,
			Head:    msg("rests", p.Title()),
			Effects: effects,
			Aside:   true,
		})
	}

	g.sufferPossession(p, passed)

	p.MinutesRested += passed.minutes()
	for p.MinutesRested >= minutesPerWeek && p.isWounded() {
		g.healForAWeek(p)
		p.MinutesRested -= minutesPerWeek
	}
	if !p.isWounded() {
		p.MinutesRested = 0
	}
}

// recoverPools gives back all MP in a day, and a fatigue point a round.
func (p person) recoverPools(passed period) []domain.Effect {
	var effects []domain.Effect
	mp := passed.shareOfDaily(p.maximum(keyMP))
	if p.MagicSpent > 0 && mp > 0 {
		effects = append(effects, p.changePool(keyMP, mp))
	}
	if p.FatigueSpent > 0 {
		effects = append(effects, p.changePool(keyFatigue, passed.rounds()))
	}
	return effects
}

// shedVirtualDamage heals each location's full HP of virtual damage in a day.
func (p person) shedVirtualDamage(passed period) []domain.Effect {
	var effects []domain.Effect
	for _, l := range p.locations() {
		virtual := p.sumWounds(func(w wound) bool { return w.At == l.ID && w.Virtual })
		shed := passed.shareOfDaily(p.locationMaxHP(l))
		if virtual > 0 && shed > 0 {
			effects = append(effects, p.healWounds(healing{Points: shed, At: l.ID, VirtualOnly: true})...)
		}
	}
	return effects
}

// healForAWeek rolls natural healing for each hurt location. Damage to total hit
// points alone waits until those are whole.
func (g *game) healForAWeek(p person) {
	weekly := dicePlus(1, 4, -2)
	rested := g.takeWeekOfRest(p)
	if rested {
		weekly = dice.D(1, 3)
	}
	var effects []domain.Effect
	allHurt := p.hurtLocations()
	for _, hurt := range allHurt {
		if hurt.ID == keyHP && len(allHurt) > 1 {
			continue
		}
		points := g.RollDice(p, ruleNaturalHealing, hurt.Label, weekly)
		effects = append(effects, p.healWounds(healing{Points: points, At: woundLocation(hurt.ID)})...)
	}
	g.Log(p, ruleNaturalHealing, msg("heals-week", p.Title()), effects...)
}
