package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// Timers lists the spells, powers and injuries that will end or take effect.
func (System) Timers(w *domain.World, who *domain.Character) []domain.Timer {
	p := personIn(w, who)
	return slices.Concat(powerGame.Timers(&p.Powers), p.injuryTimers(), p.diseaseTimers())
}

const verbPassRound rulekit.Verb[noArgs] = "warhammer:linger"

// passRound ends a round for one character, outside the order of a fight.
func (g *game) passRound(p person, _ noArgs) error {
	g.Log(p, ruleRound, msg("round-passes", p.Title()))
	defer g.Consequences()()
	g.endOfRound(p, false)
	powers.PassRounds(g, p, 1)
	return nil
}

// endOfRound applies what the end of a round does to p.
func (g *game) endOfRound(p person, isEngaged bool) {
	for _, apply := range []func(person){g.applyFire, g.applyBleeding, g.applyPoison, g.checkFainting, g.checkDeath} {
		if p.isGone() {
			return
		}
		apply(p)
	}

	if p.canShakeOff(stunned) && !p.isOut() {
		g.checkToClear(p.newCheck(ruleConditions, skillEndurance), p, stunned)
	}
	if p.canShakeOff(broken) && !p.isOut() && !isEngaged {
		g.checkToClear(p.newCheck(ruleConditions, skillCool), p, broken)
	}

	effects := p.endConditions(surprised, ignoringInjuries)
	// These lose a stack at every second end of round.
	for _, c := range []condition{blinded, deafened, ignoringPsychology} {
		if !p.canShakeOff(c) {
			continue
		}
		effects = append(effects, p.countRound(string(c), c.name())...)
		if p.RoundsLasted[string(c)]%2 == 0 {
			effects = append(effects, p.removeCondition(c, 1)...)
		}
	}
	g.logEffects(p, ruleRound, effects)
}

// countRound adds a round to one of p's RoundsLasted.
func (p person) countRound(key string, name text.Msg) []domain.Effect {
	return p.changeCount(roundsEffect, key, msg("rounds-of", name), 1)
}

func (p person) resetRounds(key string) []domain.Effect {
	return unshown(p.clearCount(roundsEffect, key, msg("rounds")))
}

// applyFire takes 1D10 Wounds, 1 more for each further stack, less TB and the
// lowest AP, and at least 1.
func (g *game) applyFire(p person) {
	if !p.has(ablaze) {
		return
	}
	lowestAP, _ := p.armourRange()
	terms := domain.Terms{g.rollD10Term(p, ruleConditions, ablaze.name())}
	terms = terms.With(ablaze.term(p.stacks(ablaze)-1, ruleConditions))
	terms = terms.With(p.minusBonus(statT, ruleConditions))
	terms = terms.With(term(-lowestAP, ruleArmour, "armour"))
	g.applyDamage(
		p,
		damage{rule: ruleConditions, cause: ablaze.name(), terms: withMinimum(terms, 1), kinds: power.Fire},
	)
}

// loseWoundPerStack takes a Wound for each stack of a condition.
func (g *game) loseWoundPerStack(p person, c condition) {
	loss := damage{rule: ruleConditions, cause: c.name(), terms: domain.Terms{{Amount: p.harmfulStacks(c)}}}
	if c == poisoned {
		loss.kinds = power.Poison
	}
	g.applyDamage(p, loss)
}

func (g *game) applyBleeding(p person) {
	if p.harmfulStacks(bleeding) == 0 {
		return
	}
	if p.wounds() == 0 {
		g.rollBloodLoss(p)
		return
	}
	g.loseWoundPerStack(p, bleeding)
	if p.wounds() == 0 {
		defer g.Consequences()()
		g.logEffects(p, ruleConditions, p.addCondition(unconscious, 1))
	}
}

// rollBloodLoss gives someone at 0 Wounds a 10% chance of dying for each stack of
// Bleeding. A double removes a stack instead.
func (g *game) rollBloodLoss(p person) {
	fatalUpTo := 10 * p.harmfulStacks(bleeding)
	roll := g.RollDice(p, ruleConditions, msg("ask.blood-loss", fatalUpTo), d100)
	effects := p.addCondition(unconscious, 1)
	if isDouble(roll) {
		effects = append(effects, p.recoverFrom(bleeding, 1)...)
	}
	g.Log(p, ruleConditions, msg("blood-loss", p.Title(), roll, fatalUpTo), effects...)

	if roll <= fatalUpTo && !isDouble(roll) {
		defer g.Consequences()()
		g.die(p, bleeding.name())
	}
}

// applyPoison takes a Wound for each stack, and lets Endurance clear it. Someone
// Unconscious makes that check only every TB rounds, and dies on a failure.
func (g *game) applyPoison(p person) {
	if !p.has(poisoned) {
		return
	}
	if p.wounds() > 0 {
		g.loseWoundPerStack(p, poisoned)
	}
	if !p.has(unconscious) {
		g.checkToClear(p.poisonCheck(), p, poisoned)
		return
	}

	g.logAside(p, ruleConditions, p.countRound(string(poisoned), poisoned.name()))
	if p.RoundsLasted[string(poisoned)]%max(p.bonus(statT), 1) != 0 {
		return
	}
	stacksBefore := p.stacks(poisoned)
	g.checkToClear(p.poisonCheck(), p, poisoned)
	if p.stacks(poisoned) == stacksBefore {
		defer g.Consequences()()
		g.die(p, poisoned.name())
	}
}

// checkFainting makes someone Unconscious after TB rounds at 0 Wounds.
func (g *game) checkFainting(p person) {
	if p.wounds() > 0 {
		g.logEffects(p, ruleWounds, p.resetRounds(keyWounds))
		return
	}
	if p.has(unconscious) {
		return
	}
	effects := p.countRound(keyWounds, msg("no-wounds"))
	if p.RoundsLasted[keyWounds] >= p.bonus(statT) {
		effects = append(effects, p.addCondition(unconscious, 1)...)
	}
	g.logEffects(p, ruleWounds, effects)
}

// checkDeath kills someone Unconscious at 0 Wounds with more Critical Wounds than TB.
func (g *game) checkDeath(p person) {
	if p.has(unconscious) && p.hasMortalInjuries() {
		g.die(p, msg("injuries", p.criticalWounds()))
	}
}

// hasMortalInjuries reports whether p is at 0 Wounds with more Critical Wounds than TB.
func (p person) hasMortalInjuries() bool {
	return p.wounds() == 0 && p.criticalWounds() > p.bonus(statT)
}
