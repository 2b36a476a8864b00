package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// danger is what must be settled once rounds are no longer counted.
var danger = rulekit.Danger[*game, person]{
	Rule:     ruleConditions,
	Describe: person.describeUnsettledDanger,
	PlayOut:  (*game).playOutDanger,
	Stop:     func(_ *game, p person) []domain.Effect { return p.stopDanger() },
}

// harmfulConditions take Wounds at each end of round.
var harmfulConditions = []condition{ablaze, bleeding, poisoned}

// describeDanger lists what would go on harming p, or is zero.
func (p person) describeDanger() text.Msg {
	if p.isGone() {
		return text.Msg{}
	}
	var dangers []text.Msg
	for _, c := range rulekit.Filter(harmfulConditions, p.has) {
		dangers = append(dangers, c.nameWithStacks(p.stacks(c)))
	}
	if p.hasMortalInjuries() {
		dangers = append(dangers, msg("dying", p.criticalWounds()))
	}
	return text.List(dangers...)
}

func (p person) isInDanger() bool { return !p.describeDanger().IsZero() }

// describeUnsettledDanger is describeHealth for someone in danger, and otherwise zero.
func (p person) describeUnsettledDanger() text.Msg {
	if !p.isInDanger() {
		return text.Msg{}
	}
	return p.describeHealth()
}

// maxRoundsPlayedOut is how long a danger can last before it ends by itself.
const maxRoundsPlayedOut = 100

// playOutDanger passes rounds until p is safe or dead. Nobody helps p, who spends
// each action on any flames.
func (g *game) playOutDanger(p person) {
	for range maxRoundsPlayedOut {
		if p.has(ablaze) && p.has(unconscious) && p.wounds() == 0 {
			g.die(p, ablaze.name())
			return
		}
		if p.has(ablaze) && !p.isHelpless() && !p.has(stunned) {
			g.smotherFlames(p)
		}
		if p.isInDanger() {
			g.endOfRound(p, false)
		}
		if !p.isInDanger() {
			return
		}
	}
	g.logEffects(p, ruleConditions, p.stopDanger())
}

// stopDanger leaves no fatigue behind. Someone with mortal injuries gets 1 Wound.
func (p person) stopDanger() []domain.Effect {
	effects := p.endConditions(harmfulConditions...)
	if p.hasMortalInjuries() {
		effects = append(effects, p.heal(1)...)
	}
	return effects
}

// endFight settles the dangers of those in a fight, and ends what lasts no longer.
func (g *game) endFight(e *domain.Encounter) {
	g.isAfterFight = true
	for _, token := range e.Tokens {
		if token.Side == domain.Party && g.PeekPerson(token.Who).has(fled) {
			p := g.Person(token.Who)
			g.logAside(p, ruleConditions, p.endConditions(fled))
		}
	}
	danger.SettleFight(g, e.ID)
	g.exposeToFoes(e)
	g.checkForInfections(e)
	var combatants []domain.ID
	for _, token := range e.Tokens {
		combatants = append(combatants, token.Who)
	}
	g.leaveCombat(combatants)
}

// leaveCombat ends what lasts only as long as a fight or a pursuit. Those for whom
// nothing shows share one line, which keeps a later correction from giving them
// Advantage.
func (g *game) leaveCombat(who []domain.ID) {
	var unchanged []domain.Effect
	for _, id := range who {
		if g.Character(id) == nil {
			continue
		}
		p := g.Person(id)
		effects := slices.Concat(p.endCombatStates(), p.standUpIfAble())
		if anyShown(effects) {
			g.logAside(p, ruleConditions, effects)
		} else {
			unchanged = append(unchanged, effects...)
		}
	}
	if len(unchanged) > 0 {
		g.Report(
			nobody,
			domain.Event{Rule: ruleAdvantage, Head: msg("advantage-ends"), Effects: unchanged, Aside: true},
		)
	}
}

func (p person) endCombatStates() []domain.Effect {
	effects := slices.Concat(
		p.loseAllAdvantage(),
		p.endConditions(untilNextTurn...),
		p.endConditions(actsLast, surprised, ignoringPsychology, ignoringInjuries, treated),
		p.endConditions(flying),
		p.endPsychology(),
		p.loseChannelling(),
		p.clearTally(dispellingEffect, p.Dispelling, msg("dispelling")),
	)
	for _, w := range p.Weapons {
		effects = append(effects, p.clearCount(unloadedEffect, w.ID, msg("to-load", w.Name))...)
	}
	if !p.has(dead) {
		effects = append(effects, p.recoverFrom(stunned, wholeCount)...)
	}
	if p.Grappling != "" {
		effects = append(effects, grappleEffect.Put(p, "", msg("grapple-over"), ""))
		effects = append(effects, p.endConditions(entangled)...)
	}
	return effects
}

func (p person) standUpIfAble() []domain.Effect {
	if p.wounds() == 0 || p.isOut() {
		return nil
	}
	return p.endConditions(prone)
}

const minutesPerDay = 24 * 60

// minutesToWake is how long someone who has Wounds left stays Unconscious.
const minutesToWake = 60

// passTime settles everyone's dangers. It then ends what cannot last, for all but
// those who are in a fight that is still on.
func (g *game) passTime(minutes int) {
	danger.SettleAll(g)
	for _, c := range g.Before.Characters((*domain.Character).InPlay) {
		if p := g.PeekPerson(c.ID); p.hasPassingStates() && !g.fight().includes(p) {
			g.endPassingStates(g.Person(c.ID), minutes >= minutesToWake)
			if minutes >= minutesPerDay {
				rested := g.Person(c.ID)
				g.logEffects(rested, ruleConditions, rested.recoverFrom(fatigued, wholeCount))
			}
		}
	}
	g.healInjuries(minutes)
}

// hasPassingStates reports whether time could change anything for p.
func (p person) hasPassingStates() bool {
	counts := len(p.Conditions) + len(p.Channelled) + len(p.Dispelling) + len(p.Unloaded) + len(p.Psychology)
	return (counts > 0 || p.advantage() > 0 || p.hasLostAllWounds()) && !p.has(dead)
}

// hasLostAllWounds is false for a sheet that is too empty to have any.
func (p person) hasLostAllWounds() bool { return p.wounds() == 0 && p.Pools[keyWounds] > 0 }

// endPassingStates ends what is counted in rounds or scenes.
func (g *game) endPassingStates(p person, canWake bool) {
	var effects []domain.Effect
	if p.has(sparedByFate) {
		effects = slices.Concat(p.endConditions(sparedByFate), p.stopDanger())
	}
	effects = slices.Concat(
		effects,
		p.recoverFrom(broken, wholeCount),
		p.endCombatStates(),
		p.recoverFrom(blinded, wholeCount),
		p.recoverFrom(deafened, wholeCount),
		p.recoverFrom(entangled, wholeCount),
	)
	switch {
	case p.hasLostAllWounds():
		effects = append(effects, p.addCondition(unconscious, 1)...)
	case canWake && p.countSymptom(symptomSevereFever) == 0:
		effects = append(effects, p.recoverFrom(unconscious, 1)...)
	}
	effects = append(effects, p.standUpIfAble()...)
	if anyShown(effects) {
		g.logEffects(p, ruleConditions, effects)
	}
}
