package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// blow is one attack or collision.
type blow struct {
	intent
	attacker, defender person
	weapon             ownWeapon
	// free is set on a blow at someone who breaks away.
	free bool
	// conjured is set on a further missile of Multimissile.
	conjured bool
	// maximum is set if a fumble makes it deal the most that its dice can.
	maximum bool
	// fromSaddle is set if it strikes down at the upper body of someone on foot.
	fromSaddle bool
	// chargeBonus is the damage bonus of a charging animal, which replaces the attacker's.
	chargeBonus *dice.Expr
	// melee lists those whom a shot into a melee may hit, and fullChance is its chance before
	// it is shared among them. attackChance sets both.
	melee      []domain.ID
	fullChance int
}

func (f fight) newBlow(attacker, defender person, i intent) blow {
	b := blow{intent: i, attacker: attacker, defender: defender, weapon: attacker.weapon(i.Item)}
	if metres, known := f.distance(attacker, defender); known {
		b.Range = metres
	}
	b.fromSaddle = f.strikesFromSaddle(&b)
	b.chargeBonus = f.chargeBonus(&b)
	return b
}

// isCollision reports whether the attacker strikes with its whole body.
func (b *blow) isCollision() bool { return !b.isAttack() }

// isRolled reports whether the blow can miss, as an overrun or an accident cannot.
func (b *blow) isRolled() bool { return b.isAttack() || b.Kind == actionSlam }

func (b *blow) title() text.Msg {
	if b.isCollision() {
		return msg("collides", b.attacker.Title(), b.defender.Title())
	}
	return msg("attacks", b.attacker.Title(), b.defender.Title(), b.weapon.Name)
}

func (b *blow) isShotOrThrow() bool { return b.weapon.isMissile() || b.Style == styleThrow }

func (b *blow) throwsMeleeWeapon() bool { return b.Style == styleThrow && !b.weapon.isMissile() }

// usesFlat reports whether the blow is struck with the flat or the haft.
func (b *blow) usesFlat() bool { return b.Style == styleFlat || b.Style == styleKnockout }

// isImprovised reports whether the weapon is used as it was not made to be.
func (b *blow) isImprovised() bool {
	return b.throwsMeleeWeapon() || b.usesFlat() && b.weapon.DamageType != crush
}

func (b *blow) isPulled() bool { return b.Power > 0 }

// damageType returns how the blow harms. It is empty for a thrown melee weapon with no
// point, which has no special.
func (b *blow) damageType() damageType {
	switch {
	case b.usesFlat():
		return crush
	case b.weapon.DamageType == thrust && b.cannotImpale():
		return ""
	case b.weapon.Pointed && (b.Style == stylePoint || b.Style == styleThrow):
		return thrust
	case b.throwsMeleeWeapon() && b.weapon.DamageType != thrust:
		return ""
	}
	return b.weapon.DamageType
}

// spellPoints returns the points of a kind of spell on the weapon. The flat of a blade has none.
func (b *blow) spellPoints(kind spellKind) int {
	if b.isImprovised() && b.damageType() == crush {
		return 0
	}
	return b.attacker.activePointsOn(kind, b.weapon.Key)
}

// weaponDice returns the weapon's own damage, as it is being used. A pulled blow has
// smaller dice, and an improvised one loses its flat plus.
func (b *blow) weaponDice() dice.Expr {
	damage, _ := b.weapon.splitDamage()
	if b.isFiery() {
		damage = fireDice()
	}
	if b.isPulled() {
		maxSides := max(b.Power, 2)
		pulled := resizeDice(damage, func(sides int) int { return min(sides, maxSides) })
		damage = pulled.Plus(dice.Flat(flatPlus(damage)))
	}
	if b.isImprovised() {
		return diceOnly(damage)
	}
	return damage
}

// damageBonus returns as much of the attacker's damage bonus as the blow gets.
func (b *blow) damageBonus() dice.Expr {
	if b.chargeBonus != nil {
		return *b.chargeBonus
	}
	bonus := b.attacker.damageBonus()
	if b.weapon.BonusIncluded {
		_, bonus = b.weapon.splitDamage()
	}
	switch {
	case b.weapon.Thrown, b.Style == styleThrow:
		return thrownBonus(bonus)
	case b.weapon.isMissile() && !b.weapon.BonusIncluded:
		return dice.Expr{}
	}
	return bonus
}

// spellDamage returns the damage of the spells that count against the weapon's limit.
func (b *blow) spellDamage() dice.Expr {
	var damage dice.Expr
	if points := b.spellPoints(spellSlash); points > 0 {
		damage = dice.D(points, 6)
	}
	return damage.Plus(dice.Flat(b.flatSpellDamage()))
}

// damageDice returns what a plain success rolls.
func (b *blow) damageDice() dice.Expr {
	return b.weaponDice().Plus(
		b.damageBonus(),
	).Plus(
		b.spellDamage(),
	).Plus(
		dice.Flat(b.bearer().Bonuses(power.DamageDealt).Total()),
	)
}

func (b *blow) skill() skill {
	if b.Kind == actionSlam {
		return b.attacker.slamSkill()
	}
	if b.throwsMeleeWeapon() {
		return b.attacker.skill(skillThrow)
	}
	return b.attacker.skill(b.weapon.attackSkill())
}

// rule returns the rule that the attack roll is explained by.
func (b *blow) rule() domain.RuleID {
	switch {
	case b.isPulled():
		return rulePulledBlow
	case b.isImprovised():
		return ruleImprovisedWeapon
	case b.isShotOrThrow():
		return ruleMissile
	}
	return ruleDefenceFirst
}

// weaponModifiers are what the weapon itself does to the chance, whoever the target is.
func (b *blow) weaponModifiers() domain.Terms {
	spellBonus := 5*b.spellPoints(spellBladesharp) + speedartChance*b.spellPoints(spellSpeedart)
	terms := withoutZeros(b.attacker.requirementPenalty(&b.weapon), term(spellBonus, ruleSpells, "spells"))
	return b.bearer().Raise(terms, power.Attacks)
}

// withoutZeros returns those of some added terms that change anything.
func withoutZeros(terms ...domain.Term) domain.Terms {
	return rulekit.Filter(terms, func(t domain.Term) bool { return domain.Terms{t}.Total() != 0 })
}

// weaponModifiers are what a weapon does to the chance of its attack or its parry skill.
// There are none if p has no weapon with that key.
func (p person) weaponModifiers(weaponKey string, s skill) domain.Terms {
	w, ok := p.findWeapon(weaponKey)
	switch {
	case !ok:
		return nil
	case s.Category == categoryParry:
		return withoutZeros(p.requirementPenalty(&w))
	}
	b := blow{attacker: p, weapon: w}
	return b.weaponModifiers()
}

// attackChance explains a blow's chance to hit.
func (f fight) attackChance(b *blow) domain.Terms {
	terms := f.cappedAtRide(b.attacker, b.attacker.withFrenzy(b.attacker.skillChance(b.skill())))
	if b.Half != notSplit {
		terms = terms.With(halved(ruleSecondAttack, "split"))
	}

	terms = append(terms, b.weaponModifiers()...)
	terms = terms.With(term(sizeModifier(b.defender.stat(statSIZ)), ruleSizeModifier, "size"))
	terms = terms.With(f.attackModifier(b))
	terms = b.attacker.withFumblePenalties(terms)
	terms = terms.With(term(-5*b.defender.activePoints(spellShimmer), ruleSpells, "shimmer"))
	if isLongThrust := b.weapon.SRM == 1 && b.damageType() == thrust; !isLongThrust {
		terms = terms.With(f.weaponCrowding(b.attacker, b.defender, &b.weapon))
	}
	if b.throwsMeleeWeapon() && !b.weapon.Balanced {
		spareSTR := b.attacker.stat(statSTR) - b.weapon.ENC/10 - b.Range
		terms = terms.With(term(5*min(spareSTR, 0), ruleImprovisedWeapon, "unbalanced"))
	}

	if b.weapon.isMissile() && b.Range > b.weapon.Range {
		terms = halveChance(terms, ruleMissile, "long-range")
	}
	if b.Aim != "" {
		terms = halveChance(terms, ruleAimedBlow, "aimed")
	}
	if b.attacker.isDemoralized() {
		terms = halveChance(terms, ruleSpells, "demoralized")
	}
	return f.sharedInMelee(b, terms)
}

// halveChance halves a chance, unless it is 0 or less, which halving would raise.
func halveChance(chance domain.Terms, rule domain.RuleID, label string) domain.Terms {
	if chance.Total() <= 0 {
		return chance
	}
	return chance.With(halved(rule, label))
}

// sizeModifier returns +5 for each full 10 of SIZ over 20, or −10 for each point under 4.
func sizeModifier(siz int) int {
	switch {
	case siz > 20:
		return 5 * ((siz - 20) / 10)
	case siz > 0 && siz < 4:
		return -10 * (4 - siz)
	}
	return 0
}

// unseenPenalty is for attacking, or defending against, a foe who cannot be seen or heard.
func unseenPenalty() domain.Term { return term(-75, ruleDefenceModifier, "unseen") }

// attackModifier returns the one modifier for the situation that applies: the largest in
// size, and a bonus before a penalty.
func (f fight) attackModifier(b *blow) domain.Term {
	attacker, defender := b.attacker, b.defender
	switch {
	case defender.isHelpless():
		return term(75, ruleAttackModifier, "fixed")
	case defender.is(unseen):
		return unseenPenalty()
	case b.free:
		return term(25, ruleZoneOfControl, "breaking-away")
	case f.isOffGuard(defender, f.rank()), !b.isShotOrThrow() && f.outflanks(attacker, defender):
		return term(25, ruleOnGuard, "off-guard")
	case defender.isExposed():
		return term(25, ruleFumbles, "fumble")
	case defender.is(prone):
		return term(20, ruleAttackModifier, "target-prone")
	case attacker.is(prone):
		return term(-20, ruleAttackModifier, "prone")
	case f.isMounted(attacker) && !f.isMounted(defender):
		return term(10, ruleMounted, "mounted")
	case attacker.is(elevated) && !defender.is(elevated):
		return term(10, ruleAttackModifier, "above")
	case defender.is(elevated) && !attacker.is(elevated):
		return term(-10, ruleAttackModifier, "below")
	}
	return domain.Term{}
}
