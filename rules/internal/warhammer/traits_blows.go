package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// wardsOff rolls for p's Ward or Daemonic trait, and reports whether that cancels a blow.
func (g *game) wardsOff(p person) bool {
	for _, id := range []traitID{traitWard, traitDaemonic} {
		needed := p.traitRating(id)
		if needed == 0 {
			continue
		}
		roll := g.RollDice(p, ruleWard, id.name(), d10)
		if roll >= needed {
			g.Log(p, ruleWard, msg("wards-off", p.Title(), roll, needed))
			return true
		}
		g.Report(p, domain.Event{Rule: ruleWard, Head: msg("ward-fails", p.Title(), roll, needed), Aside: true})
	}
	return false
}

// conditionStrengthEffect sets, for a condition, the Strength of the bonds or the
// difficulty of the poison.
var conditionStrengthEffect = rulekit.Slot[person, int]{
	ID: "condition-strength",
	Swap: func(p person, key string, next int) int {
		old := p.ConditionStrengths[key]
		rulekit.Put(&p.ConditionStrengths, key, next)
		return old
	},
}

func (p person) setConditionStrength(c condition, strength int) []domain.Effect {
	if p.ConditionStrengths[string(c)] == strength {
		return nil
	}
	return rulekit.MarkSaid(conditionStrengthEffect.Put(p, string(c), c.name(), strength))
}

// bondsStrength returns that of what has Entangled p.
func (p person) bondsStrength() int {
	if strength := p.ConditionStrengths[string(entangled)]; strength > 0 {
		return strength
	}
	return defaultBondsStrength
}

// poisonCheck returns p's Endurance check against being Poisoned.
func (p person) poisonCheck() checkRequest {
	return p.newCheck(ruleConditions, skillEndurance).withDifficulty(p.ConditionStrengths[string(poisoned)])
}

// afflict gives p a stack of a condition that has a strength.
func (g *game) afflict(p person, c condition, strength int) {
	g.logEffects(p, ruleHitTraits, append(p.addCondition(c, 1), p.setConditionStrength(c, strength)...))
}

// applyHitTraits applies what the attacker's traits add to a hit that took so many Wounds.
func (g *game) applyHitTraits(a attack, wounds int) {
	attacker, target := a.attacker, a.target
	if target.isGone() || attacker.ID == target.ID {
		return
	}
	if wounds > 0 {
		g.applyWoundTraits(a, wounds)
	}
	if strength := attacker.traitRating(traitWeb); strength > 0 {
		g.afflict(target, entangled, strength)
	}
	switch {
	case a.weapon.Trait == traitTongue:
		g.afflict(target, entangled, attacker.stat(statS))
		g.dragIn(attacker, target)
	case a.weapon.isRanged():
	case attacker.hasTrait(traitConstrictor), a.weapon.Trait == traitTentacles && wounds > 0:
		g.coilRound(a)
	}
}

const infectedDifficulty = 40

// applyWoundTraits is the part of applyHitTraits that needs a wound.
func (g *game) applyWoundTraits(a attack, wounds int) {
	attacker, target := a.attacker, a.target
	if a.weapon.Trait == traitTail && sizeLead(attacker, target) > 0 {
		g.logEffects(target, ruleFreeAttacks, target.addCondition(prone, 1))
	}
	if !target.isLiving() {
		return
	}
	if a.weapon.Trait == traitBite && attacker.hasTrait(traitVampiric) {
		g.logEffects(attacker, ruleHitTraits, attacker.heal(wounds))
	}
	if venom := attacker.trait(traitVenom); venom != nil && !target.bearer().IsImmune(power.Poison) {
		g.afflict(target, poisoned, venom.firstKind().Difficulty)
	}
	if attacker.hasTrait(traitInfected) && target.IsPlayer() && !target.isGone() {
		g.resistDisease(target, diseaseFesteringWound, infectedDifficulty)
	}
	if carried := attacker.trait(traitDisease); carried != nil && target.IsPlayer() && !target.isGone() {
		if d, isListed := rulekit.FindNamed(g.rules.Diseases, carried.Kind.EN); isListed {
			g.resistDisease(target, d.ID, d.Difficulty)
		}
	}
}

// coilRound leaves the target Entangled, and in a grapple if the attacker wishes.
func (g *game) coilRound(a attack) {
	f := g.fight()
	attacker, target := a.attacker, a.target
	canGrapple := f.includes(attacker) && !f.isGrappling(attacker) && !f.isGrappling(target) && !target.isOut()
	grapples := false
	if canGrapple {
		// Tentacles do more by striking again than by holding on.
		byDefault := a.weapon.Trait != traitTentacles
		grapples = rulekit.Confirm(g, attacker.Ask(ruleHitTraits, msg("ask.hold-on", target.Title())), byDefault)
	}
	if grapples {
		g.Log(
			target,
			ruleHitTraits,
			msg("grapples", attacker.Title(), target.Title()),
			g.beginGrapple(attacker, target)...)
		return
	}
	g.afflict(target, entangled, attacker.stat(statS))
}

// dragIn brings a smaller foe next to p, and engages the two.
func (g *game) dragIn(p, foe person) {
	f := g.fight()
	if sizeLead(p, foe) <= 0 || !f.includes(p) || !f.includes(foe) {
		return
	}
	if !f.canTouch(p, foe) {
		path := f.pathTo(foe, p)
		if len(path) == 0 {
			return
		}
		f.Token(foe.ID).Cell = path[len(path)-1]
		f.separateFromDistant(foe)
	}
	f.engage(p, foe)
	g.Log(foe, ruleFreeAttacks, msg("dragged-in", foe.Title(), p.Title()))
}

// reactToWounds applies what p's own traits make of a loss of Wounds.
func (g *game) reactToWounds(p person, d damage) {
	if !p.mayHaveTraits() || p.has(dead) {
		return
	}
	if p.hasTrait(traitCorrosiveBlood) && d.location != nil {
		g.splashBlood(p)
	}
	for _, id := range []traitID{traitDaemonic, traitUnstable} {
		if p.wounds() == 0 && p.hasTrait(id) {
			g.die(p, id.name())
			return
		}
	}
	if !p.isBestial() || p.isOut() {
		return
	}
	if isFire(d.kinds) {
		g.logEffects(p, ruleTemper, p.addCondition(broken, 1))
	}
	if p.isBadlyHurtBeast() && p.isTerritorial() && g.fight().includes(p) {
		g.Log(p, ruleTemper, msg("at-bay", p.Title()), p.beginFrenzy()...)
	}
}

// splashBlood does 1D10 less TB and AP, and at least 1, to those who are engaged with p.
func (g *game) splashBlood(p person) {
	for _, engaged := range g.fight().engagedWith(p) {
		foe := g.Person(engaged.ID)
		cause := causeFrom(p, traitCorrosiveBlood)
		terms := domain.Terms{g.rollD10Term(foe, ruleHitTraits, traitCorrosiveBlood.name())}
		terms = withMinimum(foe.afterProtection(terms, foe.armourPoints(body)), 1)
		g.applyDamage(foe, damage{rule: ruleHitTraits, cause: cause, terms: terms, kinds: power.Acid})
	}
}

// causeFrom names one of p's traits as the players may read it. They do not learn an NPC's.
func causeFrom(p person, id traitID) text.Msg {
	if p.IsPlayer() {
		return id.name()
	}
	return p.Title()
}
