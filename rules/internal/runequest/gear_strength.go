package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
)

// weaponAP returns a weapon's present AP, with any Protection on it.
func (p person) weaponAP(w *ownWeapon) int {
	return max(w.remainingAP(), 0) + p.activePointsOn(spellProtection, w.Key)
}

// parryAP returns the damage that a parry with a weapon stops.
func (p person) parryAP(w *ownWeapon) int {
	if w.isNatural() {
		return w.AP
	}
	return p.weaponAP(w)
}

// damageWeapon takes AP off one of p's own weapons.
func (p person) damageWeapon(key string, points int) []domain.Effect {
	w := p.ownedWeapon(key)
	if w == nil || w.isNatural() {
		return nil
	}
	return []domain.Effect{alwaysNumbered(weaponDamageEffect.Add(p, key, msg("ap-of", w.Name), -points))}
}

// damageLimit explains the most damage that a weapon delivers: AP + 8, or twice AP
// when that is under 8. It is nil for a weapon that bears whatever it can deal.
func (p person) damageLimit(w *ownWeapon) domain.Terms {
	if w.isNatural() {
		return p.limbDamageLimit(w)
	}
	shoots := w.isMissile() && !w.Thrown
	if shoots || w.AP == 0 || w.BonusIncluded {
		return nil
	}

	ap := p.weaponAP(w)
	terms := domain.Terms{namedTerm(ap, ruleMaxAP, "AP")}
	if ap < 8 {
		terms = append(terms, times(2))
	} else {
		terms = append(terms, domain.Term{Amount: 8})
	}
	return terms.With(term(speedartDamage*p.activePointsOn(spellSpeedart, w.Key), ruleMaxAP, "spells"))
}

// limbDamageLimit explains the most damage that a natural weapon delivers.
func (p person) limbDamageLimit(w *ownWeapon) domain.Terms {
	terms := termsOf(
		term(limbStrength(p.damageBonus()), ruleBodyWeapon, "build"),
		namedTerm(p.armourAt(p.strikingLimb(w)).Total(), ruleBodyWeapon, "AP"),
	)
	if w.Hard {
		terms = terms.With(namedTerm(w.Damage.Max(), ruleBodyWeapon, w.Name))
	}
	if w.Part == partLeg {
		terms = terms.With(term(p.Soles, ruleBodyWeapon, "soles"))
	}
	return terms
}

// limbStrength returns what a damage bonus adds to a limb's limit: 0 for −1D4, 1 for
// none, 3 for 1D4 and 4 for each D6.
func limbStrength(bonus dice.Expr) int {
	switch {
	case bonus.IsZero():
		return 1
	case bonus.Max() < 0:
		return 0
	case bonus.Max() == 4:
		return 3
	}
	return 4 * bonus.Count()
}
