package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// minShieldAgainstShots is the least Shield rating that lets a target oppose a shot.
const minShieldAgainstShots = 2

// defenceNone is the id of leaving a shot unopposed.
const defenceNone = "none"

// shotDefences lists the ways in which a shot can be met, with the rule that allows them.
func (f fight) shotDefences(a attack, shot checkRequest) ([]defence, domain.RuleID) {
	target := a.target
	shield := rulekit.Find(target.Weapons, func(w *weapon) bool { return w.Shield >= minShieldAgainstShots })
	band, _ := f.rangeBand(a)
	rule := ruleRanged
	var defences []defence
	switch {
	case target.isHelpless():
		return nil, ruleRanged
	case f.areEngaged(a.attacker, target) && target.isBestial():
		return f.facing(a, []defence{target.dodge()}), rulePistol
	case f.areEngaged(a.attacker, target):
		return f.facing(a, target.parries(a.weapon)), rulePistol
	case shield != nil:
		rule = ruleShield
		defences = []defence{target.parry(*shield, a.weapon), target.dodge()}
	case band == pointBlank:
		defences = []defence{target.dodge()}
	default:
		return nil, ruleRanged
	}

	defences = f.facing(a, defences)
	none := defence{id: defenceNone}
	none.isBest = !slices.ContainsFunc(defences, func(d defence) bool { return a.isLessenedBy(d, shot) })
	return append(defences, none), rule
}

// isLessenedBy reports whether opposing a shot lowers the Wounds to be expected from it. A
// poor roll adds to the shot's SL, so a poor defence is worse than none. It goes by tens dice.
func (a attack) isLessenedBy(d defence, shot checkRequest) bool {
	damage := a.target.afterProtection(a.attacker.weaponDamage(a.weapon), a.target.armourPoints(body)).Total()
	bestDefence := max(d.check.terms.Total(), 0)/10 + d.check.extraSL.Total()
	unopposed, opposed := 0, 0
	for shotSL := range max(shot.terms.Total(), 0)/10 + 1 {
		for tens := range 10 {
			unopposed += max(damage+shotSL, 1)
			if netSL := shotSL - (bestDefence - tens); netSL >= 0 {
				opposed += max(damage+netSL-d.weapon.Shield, 1)
			}
		}
	}
	return opposed < unopposed
}
