package cthulhu

import (
	"slices"

	"takuban/domain/text"
)

// parryMeans is something to parry with.
type parryMeans struct {
	id      string
	label   text.Msg
	skill   skill
	penalty int
}

// parries lists the target's parries, if the round's one is left. A gun can be
// parried only from the next square.
func (f fight) parries(a attack) []reaction {
	p := a.target
	isShot := a.weapon.Kind == kindGun
	if f.state(p).Parried || p.isPinned() || (isShot && a.metres > 1) {
		return nil
	}
	all := a.artParries()
	if a.mode != modeFeint && a.mode != modeSuplex { // only Budo parries those
		all = slices.Concat(all, a.unarmedParries(), f.weaponParries(a))
	}

	rule := ruleFreeDefence
	if isShot {
		rule = ruleParryGun
	}
	var parries []reaction
	for _, means := range all {
		terms := p.rollTerms(means.skill).With(term(means.penalty, ruleFistWeaponParry, "fist-weapon"))
		parry := newReaction(means.id, means.label, rule, f.withFullDefence(p, terms))
		parry.skill = means.skill
		parries = append(parries, parry)
	}
	return parries
}

// canBeParriedBareHanded reports whether the attack is unarmed or a shot. A muzzle
// can be pushed aside as a fist can.
func (a attack) canBeParriedBareHanded() bool {
	return a.weapon.Kind == kindUnarmed || a.weapon.Kind == kindGun
}

// artParries returns the target's parry with Martial Arts or Budo, if it has one.
// Only Budo in a grappling style parries a suplex.
func (a attack) artParries() []parryMeans {
	art := a.parryingArt()
	if a.mode == modeSuplex {
		if a.target.BudoStyle != budoGrappling {
			return nil
		}
		art = a.target.bestSkill(skillBudo)
	}
	if !a.canBeParriedBareHanded() || !art.isTrained() {
		return nil
	}
	return []parryMeans{{id: defenceArt, label: msg("defence.with", art.label()), skill: art}}
}

// unarmedParries lists the target's parries with Grapple, Fist or Kick.
func (a attack) unarmedParries() []parryMeans {
	p := a.target
	switch {
	case p.Beast:
		return nil
	case a.weapon.Grapples:
		return []parryMeans{{id: defenceGrapple, label: msg("defence.grapple"), skill: p.skill(skillGrapple)}}
	case a.canBeParriedBareHanded():
		s := p.bestSkill(skillFist, skillKick)
		return []parryMeans{{id: s.ID, label: msg("defence.hands"), skill: s}}
	}

	withGear := func(skillID string, gear text.Msg) parryMeans {
		label := msg("defence.with", gear)
		return parryMeans{id: skillID, label: label, skill: p.skill(skillID), penalty: fistWeaponPenalty}
	}
	var parries []parryMeans
	if p.Knuckles {
		parries = append(parries, withGear(skillFist, msg("field.knuckles")))
	}
	if p.SafetyBoots {
		parries = append(parries, withGear(skillKick, msg("field.boots")))
	}
	return parries
}

// weaponParries lists the target's parries with weapons. None parries a grapple.
func (f fight) weaponParries(a attack) []parryMeans {
	if a.weapon.Grapples {
		return nil
	}
	p := a.target
	var parries []parryMeans
	for _, w := range p.Weapons {
		lacksHand := w.needsBothHands() && (f.state(p).KitInHand || f.isGrappling(p))
		if w.canParry() && !lacksHand {
			parries = append(
				parries,
				parryMeans{id: w.Key, label: msg("defence.with", w.Name), skill: p.skill(w.Skill)},
			)
		}
	}
	return parries
}
