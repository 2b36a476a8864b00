package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// hit carries a blow that was rolled well through the defence to the damage.
func (g *game) hit(f combat, b blow) {
	if b.mode == modeRush {
		state := f.state(b.attacker)
		state.Rushing, state.Delayed = true, true
		g.tell(b.attacker, ruleBudo, msg("rushes", b.attacker.Title()))
	}
	if b.bullets > 1 {
		b.hits = g.roll(b.attacker, ruleAutomaticFire, msg("bullets-hitting"), dice.D(1, b.bullets))
		g.tell(b.attacker, ruleAutomaticFire, msg("bullets-hit", b.hits, b.bullets))
	}
	g.land(f, b)
}

// land is a hit from its defence on.
func (g *game) land(f combat, b blow) {
	d := g.defend(f, b)
	defer d.end()
	impale := g.special(b, !d.stopped && b.dealsDamage())
	switch {
	case d.stopped:
	case b.arm.Stuns:
		g.stun(b.target)
	case !b.dealsDamage():
		g.seize(f, b)
	default:
		g.damage(b, impale, d.shield)
	}
	// The defence, the critical and the special were the first bullet's alone.
	for b.doubled = false; b.hits > 1; b.hits-- {
		g.damage(b, "", "")
	}
	if d.critical && b.target.ableBar() == nil {
		g.counter(f, b)
	}
}

// The things that a special hit can be spent on.
const (
	specialEdge   = "edge"
	specialPierce = "pierce"
	specialDeep   = "deep"
)

// special has the attacker spend a special hit, and returns the choice.
func (g *game) special(b blow, lands bool) string {
	if b.result.Outcome != domain.Special {
		return ""
	}
	var choices []string
	if lands && b.arm.Impales {
		if b.target.derived(keyArmour).Total() > 0 {
			choices = append(choices, specialPierce)
		}
		choices = append(choices, specialDeep)
	}
	p := b.attacker
	chosen := g.choose(p, ruleAttackSpecial, msg("special-choice"), rulekit.Labelled(say, "special.", append(choices, specialEdge)...))
	var effects []domain.Effect
	if chosen == specialEdge {
		effects = append(effects, p.afflict(condition{ID: edge}))
	}
	g.tell(p, ruleAttackSpecial, text.M("journal.rolled", domain.Special.Msg(), msg("special."+chosen)), effects...)
	return chosen
}

// dice are a blow's damage before doubling and armour.
func (b blow) dice() dice.Expr {
	own := b.arm.damageAt(b.metres)
	if b.trained {
		own = own.DoubleDice()
	}
	return own.Plus(b.attacker.bonusWith(b.arm.weapon))
}

// damage rolls a blow's damage and deals it, past the weapon that parried, if
// one did, and the target's armour.
func (g *game) damage(b blow, impale, shield string) {
	rolled := b.dice()
	if impale == specialDeep {
		rolled = rolled.Plus(dice.D(1, 3))
	}
	a := ask(b.attacker, ruleDamage, msg("damage"))
	if a.Title = b.title(); b.doubled {
		a.Note = msg("then-doubled")
	}
	terms := domain.Terms{term(max(g.Roll(domain.Roll{Ask: a, Dice: rolled}).Total, 0), ruleDamage, "dice", rolled)}
	if b.doubled {
		terms = append(terms, rulekit.Scaled(domain.Times, term(2, ruleAttackCritical, "critical")))
	}
	if shield != "" {
		if terms = g.absorb(b.target, shield, terms); terms.Total() == 0 {
			return
		}
	}
	if impale != specialPierce {
		terms = b.target.throughArmour(terms)
	}
	if b.mode == modeKnockOut && terms.Total() > 0 && !b.target.out() {
		g.knockOut(b, terms)
		return
	}
	before := b.target.hp()
	g.wound(b.target, ruleDamage, terms)
	// A suplex always shocks; a wound of half the HP has had its roll already.
	if b.mode == modeSuplex && !b.target.out() && 2*terms.Total() < before {
		g.shock(b.target)
	}
}

// knockOut matches the damage against the target's HP. Success leaves it
// unconscious with a third of the damage.
func (g *game) knockOut(b blow, damage domain.Terms) {
	t := trial{Ask: ask(b.attacker, ruleKnockOut, msg("mode.knock-out")), terms: resistanceTerms(damage.Total(), b.target.hp())}
	succeeded := g.resist(b.attacker, t)
	defer g.Consequences()()
	if succeeded {
		g.tell(b.target, ruleKnockOut, msg("faints", b.target.Title()), b.target.afflict(condition{ID: unconscious}))
		g.letGo(b.target)
		damage = append(damage, rulekit.Scaled(domain.DivideDown, term(3, ruleKnockOut, "knock-out")))
	}
	g.wound(b.target, ruleDamage, damage)
}

// martialArts reports whether an unarmed attack's roll was within Martial Arts
// or Budo too, which doubles the weapon's dice.
func (g *game) martialArts(b blow) bool {
	p := b.attacker
	art := p.bestOf(skillMartialArts, skillBudo)
	if b.arm.Kind != kindUnarmed || b.mode == modeSuplex || !art.trained() {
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
		g.tell(p, ruleMartialArts, msg("art-doubles", art.label(), chance), g.earnMark(p, art, earned, g.Command.Secret)...)
	}
	return within
}

type budoStyle string

const (
	styleStriking  budoStyle = "striking"
	styleGrappling budoStyle = "grappling"
)

// budoForSpecials is the skill that rush, feint and suplex need.
const budoForSpecials = 60

func (p person) budoBar(m mode) *domain.Refusal {
	if !slices.Contains([]mode{modeRush, modeFeint, modeSuplex}, m) {
		return nil
	}
	if p.chance(p.bestOf(skillBudo)).Total() < budoForSpecials || (m == modeSuplex) != (p.Style == styleGrappling) {
		return refuse(ruleBudo, "needs-budo", budoForSpecials)
	}
	return nil
}

// modes lists the ways in which p can use a, the plain one first.
func (p person) modes(a arm) []mode {
	strikes := a.Kind == kindUnarmed && !a.Grapples
	var list []mode
	for _, way := range []struct {
		mode mode
		open bool
	}{
		{"", true}, {modeBurst, a.Automatic}, {modeKnockOut, a.Blunt && !a.ranged()}, {modeWild, a.Kind == kindGun && !a.Slow},
		{modeRush, strikes}, {modeFeint, strikes}, {modeSuplex, a.Grapples},
	} {
		if way.open && p.budoBar(way.mode) == nil {
			list = append(list, way.mode)
		}
	}
	return list
}
