package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
)

// blow is one side's part in an attack that has been rolled.
type blow struct {
	attack
	roll checkResult
	hits bool
	// sl are added to the damage.
	sl int
	// shieldPoints are the AP of the shield that the target parried with.
	shieldPoints int
	// critical is set by applyHitAndCritical, if the blow scores one.
	critical *criticalHit
}

// resolveOpposedBlows applies what both sides of an opposed attack did to each other.
func (g *game) resolveOpposedBlows(a attack, d defence, opposed opposedResult, attackHits bool) {
	sl := opposed.netSL()
	winner, loser := opposed.winnerAndLoser()
	if !winner.succeeded() && !loser.succeeded() && g.rules.failuresWeakenBlows() {
		sl = winner.sl
	}
	first := blow{attack: a, roll: opposed.attacker, hits: attackHits, sl: sl, shieldPoints: d.weapon.Shield}
	counter := blow{
		attack: attack{attacker: a.target, target: a.attacker, weapon: d.weapon, isFree: true},
		roll:   opposed.defender,
		hits:   d.counters && opposed.defenderWon(),
		sl:     sl,
	}
	g.resolveBlows(first, &counter)
}

// resolveBlows applies each side's hit and Critical, and then each side's fumble.
// The counter is nil if the attack was not opposed.
func (g *game) resolveBlows(first blow, counter *blow) {
	g.applyHitAndCritical(first)
	g.FollowUp(func() {
		if counter != nil {
			g.applyHitAndCritical(*counter)
		}
		g.applyAnyFumble(first)
		if counter != nil {
			g.applyAnyFumble(*counter)
		}
		g.useTalentsAfter(first, counter)
	})
}

// applyHitAndCritical counts a Critical whoever won the check.
func (g *game) applyHitAndCritical(b blow) {
	if (b.hits || b.scoresCritical()) && g.wardsOff(b.target) {
		return
	}
	if b.scoresCritical() {
		b.critical = &criticalHit{attacker: b.attacker, roll: b.roll.Roll, kinds: b.attacker.attackKinds(b.weapon)}
	}
	avoided := false
	switch {
	case b.hits:
		avoided = !g.applyHit(b)
	case b.scoresCritical():
		_, avoided = g.offerFateAgainst(b.target, damage{critical: b.critical})
	}
	if b.scoresCritical() && !avoided && !b.target.isGone() {
		g.FollowUp(func() { g.scoreCritical(b.target, b.critical) })
	}
}

// scoresCritical is false for a Critical on someone whom the weapon cannot harm.
func (b blow) scoresCritical() bool {
	return b.roll.isCritical() && !b.target.bearer().IsImmune(b.attacker.attackKinds(b.weapon))
}

// applyHit applies a blow's damage and its weapon's qualities. It reports false
// if the target spent Fate to avoid it.
func (g *game) applyHit(b blow) bool {
	g.Landed()
	at, isCalled := findLocation(b.calls.Location)
	cause := at.name()
	if !isCalled {
		at, cause = g.hitLocation(b.attacker, b.roll.Roll)
	}

	minimum := 1
	if b.weapon.has(undamaging) {
		minimum = 0
	}
	terms := b.target.afterProtection(g.blowDamage(b), b.armourPointsAgainst(at))
	woundsBefore := b.target.wounds()
	applied := g.applyDamage(b.target, damage{
		rule:     ruleLocation,
		cause:    cause,
		terms:    withMinimum(terms, minimum),
		location: &at,
		critical: b.critical,
		kinds:    b.attacker.attackKinds(b.weapon),
	})
	if !applied {
		return false
	}

	if b.weapon.has(hack) {
		g.logEffects(b.target, ruleQualities, b.target.wearArmour(at))
	}
	if b.weapon.has(pummel) && at == head && !b.target.isOut() {
		g.FollowUp(func() { g.tryToStun(b.attacker, b.target) })
	}
	wounds := woundsBefore - b.target.wounds()
	g.FollowUp(func() { g.applyHitTraits(b.attack, wounds) })
	powers.AfterHit(g, b.attacker, b.target, power.Blow{
		Weapon:  b.weapon.ID,
		Natural: b.weapon.isPartOfBody(),
		Wounded: wounds > 0,
	})
	return true
}

// hitLocation returns where a roll lands, and the words for that. A called
// outcome has no digits to swap, so the attacker picks.
func (g *game) hitLocation(attacker person, roll int) (location, text.Msg) {
	if roll == 0 {
		picked := g.pickWithDefault(attacker, ruleLocation, msg("field.location"), locationOptions(), body.id)
		at, _ := findLocation(picked)
		return at, at.name()
	}
	var words text.Msg
	g.Narrate(func() { words = describeHit(roll) })
	return locationHitBy(roll), words
}

// describeHit names the location that a roll hits, with the swapped digits.
func describeHit(roll int) text.Msg {
	return msg("struck", locationHitBy(roll).name(), swapDigits(roll))
}

// blowDamage returns the damage before Toughness and armour. Damaging uses the
// units die if that is above the SL, and Impact adds it.
func (g *game) blowDamage(b blow) domain.Terms {
	terms := b.withSlayerBonus(g.fight().withChargeDamage(b.attacker.weaponDamage(b.weapon), b.attack))
	slTerm := term(b.sl, ruleDamage, "levels")
	damagingTerm, impactTerm := b.unitsDieQualities(g.fight().isCharge(b.attack))
	if damagingTerm.Rule != "" || impactTerm.Rule != "" {
		die := g.unitsDieOf(b)
		if impactTerm.Rule != "" {
			terms = terms.With(withAmount(impactTerm, die))
		}
		if damagingTerm.Rule != "" && die > b.sl {
			slTerm = withAmount(damagingTerm, die)
		}
	}
	return b.withSizeDamage(terms.With(slTerm))
}

// unitsDieOf asks for the die if the outcome was called.
func (g *game) unitsDieOf(b blow) int {
	if b.roll.wasCalled() {
		return g.RollDice(b.attacker, ruleQualities, msg("ask.units"), d10)
	}
	return unitsDie(b.roll.Roll)
}

// armourPointsAgainst returns the target's AP that count against the blow.
func (b blow) armourPointsAgainst(at location) int {
	points := b.shieldPoints + b.target.armourTerms(at, b.ignores).Total()
	points = max(points-b.ignoredArmourPoints(), 0)
	if b.weapon.has(penetrating) {
		points = max(points-1, 0)
	}
	if b.weapon.has(undamaging) {
		points *= 2
	}
	return points
}

// ignores reports whether the blow passes a piece of armour altogether.
func (b blow) ignores(piece armour) bool {
	missesPartial := piece.has(partial) && (b.roll.isCritical() || b.roll.isEvenRoll())
	findsWeakpoint := piece.has(weakpoints) && b.roll.isCritical() && b.weapon.has(impale)
	penetrates := b.weapon.has(penetrating) && !piece.has(metal)
	return missesPartial || findsWeakpoint || penetrates
}

// tryToStun opposes Strength with Endurance, after a Pummel weapon hits the head.
func (g *game) tryToStun(attacker, target person) {
	strength := attacker.newCheck(ruleQualities, statS)
	endurance := target.newCheck(ruleQualities, skillEndurance)
	opposed := g.makeOpposedCheck(msg("pummels", attacker.Title(), target.Title()), strength, endurance)
	var effects []domain.Effect
	if opposed.attackerWon() {
		effects = target.withName(target.addCondition(stunned, 1))
	}
	g.reportOpposed(opposed, nil, effects...)
}
