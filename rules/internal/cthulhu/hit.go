package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

// countHits rolls how many of a burst's bullets hit.
func (g *game) countHits(b blow) blow {
	if b.bullets > 1 {
		b.hits = g.roll(b.attacker, ruleAutomaticFire, msg("bullets-hitting"), dice.D(1, b.bullets))
		g.tell(b.attacker, ruleAutomaticFire, msg("bullets-hit", b.hits, b.bullets))
	}
	return b
}

// strikeHome does what a blow does when nothing has stopped it.
func (g *game) strikeHome(f combat, b blow, d defended) {
	switch {
	case b.arm.Stuns:
		g.landed(b)
		g.stun(b.target)
	case !b.dealsDamage():
		g.landed(b)
		g.seize(f, b)
	default:
		g.damage(f, b, d)
	}
}

// landed tells the odds of a blow that reached whom it was meant for, and not a
// coverer or a stray target.
func (g *game) landed(b blow) {
	if b.target.ID == g.Command.Target {
		g.Landed()
	}
}

// furtherBullets deals a burst's hits after the first, which alone can be a
// special or a critical.
func (g *game) furtherBullets(f combat, b blow, d defended) {
	for b.impact = (impact{}); b.hits > 1 && !g.Estimating(); b.hits-- {
		g.damage(f, b, d)
	}
}

// dice are a blow's damage before doubling and armour.
func (b blow) dice() dice.Expr {
	own := b.arm.damageAt(b.metres)
	if b.trained {
		own = own.DoubleDice()
	}
	if b.twice {
		own = own.Twice()
	}
	own = own.Plus(b.attacker.bonusWith(b.arm.weapon)).Plus(b.extra)
	if b.aim == bodyHead {
		return own.Plus(dice.D(1, 6))
	}
	return own
}

func (g *game) rollDamage(b blow) domain.Terms {
	rolled := b.dice()
	rule := ruleDamage
	switch {
	case b.maximised:
		return domain.Terms{term(max(rolled.Max(), 0), ruleImpale, "most-of", rolled)}
	case b.twice:
		rule = ruleImpale
	}
	a := ask(b.attacker, ruleDamage, msg("damage"))
	a.Title = b.title()
	if b.doubled {
		a.Note = msg("then-doubled")
	}
	terms := domain.Terms{term(max(rulekit.Roll(g, a, rolled), 0), rule, "dice", rolled)}
	if b.doubled {
		terms = append(terms, rulekit.WithOperation(domain.Times, term(2, ruleAttackCritical, "critical")))
	}
	return terms
}

// damage rolls a blow's damage and deals it, past the weapon that parried, the
// person used as a shield and the target's armour.
func (g *game) damage(f combat, b blow, d defended) {
	terms := g.rollDamage(b)
	if d.shield != "" {
		terms = g.absorb(b.target, d.shield, terms)
		if terms.Total() == 0 {
			return
		}
	}
	g.landed(b)
	if d.human.Character != nil {
		terms = g.shieldWith(d.human, terms)
	}
	if !b.piercing && b.aim != bodyWeakPoint {
		terms = terms.With(f.style.armour(b.target, b.aim))
	}
	if limb, aimed := limbs[b.aim]; aimed && terms.Total() > 0 {
		terms = terms.With(rulekit.WithOperation(domain.DivideUp, term(2, conditionRules[limb], "limb")))
	}
	if b.mode == modeKnockOut && terms.Total() > 0 && !b.target.out() {
		g.knockOut(b, terms)
		return
	}
	before := b.target.hp()
	g.wound(b.target, ruleDamage, terms)
	// A wound of half the HP has had its shock roll already.
	if b.shocks && !b.target.out() && 2*terms.Total() < before {
		g.shock(b.target)
	}
}

// knockOut matches the damage against the target's HP. Success leaves it
// unconscious with a third of the damage.
func (g *game) knockOut(b blow, damage domain.Terms) {
	t := trial{
		Ask:   ask(b.attacker, ruleKnockOut, msg("mode.knock-out")),
		terms: resistanceTerms(damage.Total(), b.target.hp()),
	}
	succeeded := g.resist(b.attacker, t)
	defer g.Consequences()()
	if succeeded {
		g.announce(
			b.target,
			ruleKnockOut,
			msg("faints", b.target.Title()),
			b.target.afflict(condition{ID: unconscious}),
		)
		g.letGo(b.target)
		damage = append(damage, rulekit.WithOperation(domain.DivideDown, term(3, ruleKnockOut, "knock-out")))
	}
	g.wound(b.target, ruleDamage, damage)
}

// martialArts reports whether an unarmed attack's roll was within Martial Arts
// or Budo too, which doubles the weapon's dice.
func (g *game) martialArts(b blow) bool {
	p := b.attacker
	if b.arm.Kind != kindUnarmed || b.mode == modeSuplex || b.mode == modeTackle {
		return false
	}
	art := p.bestOf(skillMartialArts, skillBudo)
	if !art.trained() {
		return false
	}
	chance := p.chance(art).Total()
	within := b.result.Roll <= chance
	if b.result.Roll == 0 && chance < b.result.Terms.Total() {
		within = g.confirm(p, ruleMartialArts, msg("within-art", art.label(), chance))
	}
	if within {
		earned := domain.Checked{Outcome: domain.Success, Roll: b.result.Roll}
		if earned.Roll > 0 {
			earned.Outcome = g.book.degrees.outcome(earned.Roll, chance)
		}
		g.tell(
			p,
			ruleMartialArts,
			msg("art-doubles", art.label(), chance),
			g.earnMark(p, art, earned, g.Command.Secret)...)
	}
	return within
}

// artDegree grades an attack's roll as one of Martial Arts or Budo.
func (g *game) artDegree(b blow) func(roll int) int {
	chance := b.attacker.chance(b.attacker.bestOf(skillMartialArts, skillBudo)).Total()
	return func(roll int) int {
		outcome := g.book.degrees.outcome(roll, chance)
		switch {
		case b.arm.Kind != kindUnarmed || roll > chance:
			return 0
		case outcome == domain.Special || outcome == domain.Critical:
			return 2
		}
		return 1
	}
}

type budoStyle string

const (
	styleStriking  budoStyle = "striking"
	styleGrappling budoStyle = "grappling"
)

// budoForSpecials is the skill that the special attacks need.
const budoForSpecials = 60

func (p person) budoBar(m mode) *domain.Refusal {
	if !slices.Contains([]mode{modeRush, modeFeint, modeSuplex, modeTackle}, m) {
		return nil
	}
	if p.chance(p.bestOf(skillBudo)).Total() < budoForSpecials ||
		(m == modeSuplex || m == modeTackle) != (p.Style == styleGrappling) {
		return refuse(ruleBudo, "needs-budo", budoForSpecials)
	}
	return nil
}

// way is a mode, and whether a weapon can be used in it.
type way struct {
	mode mode
	open bool
}

// openModes keeps the ways that the weapon and p's Budo allow.
func (p person) openModes(ways []way) []mode {
	var list []mode
	for _, w := range ways {
		if w.open && p.budoBar(w.mode) == nil {
			list = append(list, w.mode)
		}
	}
	return list
}
