package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// slamSkill returns p's best melee skill, or Dodge if that is no worse.
func (p person) slamSkill() skill {
	best := p.skill(skillDodge)
	for _, w := range p.allWeapons() {
		s := p.skill(w.attackSkill())
		if !w.isMissile() && p.skillChance(s).Total() > p.skillChance(best).Total() {
			best = s
		}
	}
	return best
}

// collisionBonus is what a side's roll adds to its force.
var collisionBonus = map[domain.Outcome]int{domain.Special: 5, domain.Critical: 10}

// collisionForce explains a side's force, given the outcome of its roll.
func (p person) collisionForce(outcome domain.Outcome) domain.Terms {
	terms := domain.Terms{p.statTerm(statSTR, ruleCollision), p.statTerm(statSIZ, ruleCollision)}
	return terms.With(namedTerm(collisionBonus[outcome], ruleCollision, outcome.Msg()))
}

const verbCollide rulekit.Verb[targetArgs] = "runequest:collide"

// accident is the kind of a collision that nobody declared.
const accident actionKind = ""

// collideByAccident is a collision that costs the mover no action.
func (g *game) collideByAccident(f fight, p person, args targetArgs) error {
	if !f.isPresent(args.Target) || args.Target == p.ID {
		return rulekit.ErrNoTarget
	}
	g.attack(f, f.newBlow(p, g.Person(args.Target), intent{Kind: accident}))
	return nil
}

// collisionDefences lists the ways to meet a collision. Any can be withstood or parried,
// but only a body slam can be dodged, and then not parried as well.
func (f fight) collisionDefences(b *blow, usual []defence) []defence {
	withstand := defence{by: b.defender, withstand: b.defender.statChance(statSTR, 5, ruleCollision), cost: 1}
	others := rulekit.Filter(usual, func(d defence) bool {
		return d.dodge == nil || b.Kind == actionSlam && d.parry == nil
	})
	return append(f.affordable([]defence{withstand}), others...)
}

// resolveCollision compares the forces of a body slam, an overrun or an accident. Only the
// last two have the mover's speed behind them.
func (g *game) resolveCollision(f fight, b *blow, attack domain.Outcome, defended defenceResult) {
	// Riders collide as their mounts.
	p := g.Person(f.mover(b.attacker).ID)
	target := g.Person(f.mover(b.defender).ID)
	speed := 0
	if b.Kind != actionSlam {
		speed = p.metresIn(1)
	}
	resistance := cmp.Or(defended.withstandOutcome, defended.parryOutcome)
	force := p.collisionForce(attack).With(namedTerm(speed, ruleCollision, "MV"))
	resisting := target.collisionForce(resistance)
	g.Report(p, domain.Event{
		Rule:   ruleCollision,
		Head:   msg("forces", force.Total(), resisting.Total()),
		Detail: msg("versus", force.Msg(), resisting.Msg()),
	})

	crash := impact{dice: speed / 10}
	g.rollImpact(f, p, crash)
	g.rollImpact(f, target, crash)
	g.knockApart(f, p, target, force.Total()-resisting.Total())
}

// knockApart drives back the loser of a collision, given the margin by which p won. A
// smaller p who wins goes back 1 m too.
func (g *game) knockApart(f fight, p, target person, margin int) {
	if margin <= 0 {
		g.knockBack(f, p, target, metresForForce(-margin))
		return
	}
	g.knockBack(f, target, p, metresForForce(margin))
	if p.stat(statSIZ) < target.stat(statSIZ) {
		g.knockBack(f, p, target, 1)
	}
}
