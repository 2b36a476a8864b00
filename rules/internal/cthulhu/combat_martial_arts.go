package cthulhu

import "takuban/domain"

// budoStyle is the kind of Budo that someone practises. Anything but grappling
// counts as striking.
type budoStyle string

const (
	budoStriking  budoStyle = "striking"
	budoGrappling budoStyle = "grappling"
)

// budoForSpecialAttacks is the skill that Budo's special attacks need.
const budoForSpecialAttacks = 60

// budoRefusal says why p lacks the Budo for a mode.
func (p person) budoRefusal(mode attackMode) *domain.Refusal {
	var hasStyle bool
	switch mode {
	case modeRush, modeFeint:
		hasStyle = p.BudoStyle != budoGrappling
	case modeSuplex, modeTackle:
		hasStyle = p.BudoStyle == budoGrappling
	default:
		return nil
	}
	if !hasStyle || p.skillValue(p.bestSkill(skillBudo)) < budoForSpecialAttacks {
		return refuse(ruleBudo, "needs-budo", budoForSpecialAttacks)
	}
	return nil
}

// bestArt returns the higher of p's Martial Arts and Budo.
func (p person) bestArt() skill { return p.bestSkill(skillMartialArts, skillBudo) }

// applyMartialArts reports whether an unarmed attack's roll was within Martial Arts
// or Budo too, which doubles the weapon's dice. If so, it logs that and marks the art.
func (g *game) applyMartialArts(a attack) bool {
	if a.weapon.Kind != kindUnarmed || a.mode == modeSuplex || a.mode == modeTackle {
		return false
	}
	p := a.attacker
	art := p.bestArt()
	if !art.isTrained() {
		return false
	}

	chance := p.skillValue(art)
	inArt := domain.Checked{Outcome: domain.Success, Roll: a.result.Roll}
	within := true
	if a.result.Roll > 0 {
		within = a.result.Roll <= chance
		inArt.Outcome = g.rules.grading.outcome(a.result.Roll, chance)
	} else if chance < a.result.Terms.Total() {
		// The hit was called without its number, so only the table knows.
		within = g.confirm(p, ruleMartialArts, msg("within-art", art.label(), chance), msg("art-note"))
	}
	if within {
		g.Log(p, ruleMartialArts, msg("art-doubles", art.label(), chance), g.earnMark(p, art, inArt, false)...)
	}
	return within
}

// isSpecialInArt reports whether a special or a critical hit that was within Martial
// Arts or Budo was a special in that skill too.
func (g *game) isSpecialInArt(a attack) bool {
	art := a.attacker.bestArt()
	chance := a.attacker.skillValue(art)
	if a.result.Roll > 0 {
		return isSpecialOrCritical(g.rules.grading.outcome(a.result.Roll, chance))
	}
	// The hit was called without its number.
	if a.result.Outcome == domain.Critical || chance >= a.result.Terms.Total() {
		return true
	}
	return g.confirm(
		a.attacker,
		ruleImpale,
		msg("points.special-in-art", art.label(), specialChance(chance)),
		msg("special-in-art-note"),
	)
}

// What an attack's roll is in Martial Arts or Budo.
const (
	outsideArt = iota
	withinArt
	specialInArt
)

// martialArtsDegree returns the function that tells an unarmed attack's rolls apart
// by what they are in Martial Arts or Budo. It is nil for any other attack.
func (a attack) martialArtsDegree() func(roll int) int {
	if a.weapon.Kind != kindUnarmed {
		return nil
	}
	grading := a.attacker.rules.grading
	chance := a.attacker.skillValue(a.attacker.bestArt())
	return func(roll int) int {
		switch {
		case roll > chance:
			return outsideArt
		case isSpecialOrCritical(grading.outcome(roll, chance)):
			return specialInArt
		}
		return withinArt
	}
}
