package cthulhu

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// attackBar says why p cannot attack with a in that way.
func (f combat) attackBar(p person, a arm, m mode) *domain.Refusal {
	state := f.state(p)
	// A gun's further shots and a rush's second blow are the same action.
	goingOn := state.Weapon == a.Key && state.Shots > 0 && state.Mode == m && state.Shots < shotsOf(a, m)
	bar := f.actionBar(p)
	if goingOn || (state.Rushing && a.Kind == kindUnarmed && m == "") {
		bar = f.turnBar(p)
	}
	return cmp.Or(bar, f.forfeitBar(p), f.slowBar(p, a), a.readyBar(), p.budoBar(m))
}

// forfeitBar says why p has no attack of any kind this round.
func (f combat) forfeitBar(p person) *domain.Refusal {
	switch {
	case f.state(p).Dodged:
		return refuse(ruleAttackOrDodge, "has-dodged", p.Title())
	case f.state(p).Forfeited:
		return refuse(ruleParryMeans, "has-parried", p.Title())
	case p.pinned():
		return refuse(ruleHold, "is-pinned", p.Title())
	}
	return nil
}

func (oneAction) modes(p person, a arm) []mode {
	strikes := a.Kind == kindUnarmed && !a.Grapples
	return p.openModes([]way{
		{
			"",
			true,
		},
		{modeBurst, a.Automatic},
		{modeKnockOut, a.Blunt && !a.ranged()},
		{modeWild, a.Kind == kindGun && !a.Slow},
		{modeRush, strikes},
		{modeFeint, strikes},
		{modeSuplex, a.Grapples},
	})
}

func (oneAction) offer(f combat, b blow) (text.Msg, *domain.Refusal) {
	return text.Msg{}, f.attackBar(b.attacker, b.arm, b.mode)
}

func (oneAction) objection(_ combat, b blow) *domain.Refusal {
	return b.reachBar()
}

func (s oneAction) preview(f combat, b blow) domain.Target { return f.preview(b, s.objection(f, b)) }

func (oneAction) attack(g *game, f combat, b blow, c domain.Command) (err error) {
	p := b.attacker
	state := f.state(b.attacker)
	if err := g.Allow(f.attackBar(p, b.arm, b.mode)); err != nil {
		return err
	}
	if b.mode == modeWild {
		c.Target = g.strayTarget(f, p)
	}
	b.target, err = g.target(c)
	if err != nil {
		return err
	}
	if err := g.Allow(f.targetBar(p, b.target, b.arm)); err != nil {
		return err
	}

	b.undodgeable = b.arm.Kind == kindGun && state.Shots > 0 // only the first bullet can be dodged
	b.metres = f.knownRange(b)
	f.remember(b)
	state.Acted = true
	state.Rushing = false
	g.Title = b.title()
	if b.mode == modeBurst {
		g.burst(f, b, max(b.arm.Loaded, 1), false)
	} else {
		g.strike(f, b, nil)
	}
	after, _ := p.attack(c.Item)
	state.Done = !state.Rushing && (state.Shots >= shotsOf(after, b.mode) || after.readyBar() != nil || p.is(prone))
	return nil
}

// pointBlank is DEX feet, in whole metres.
func (oneAction) pointBlank(p person) int { return p.stat(statDEX) * 3048 / 10000 }

func (oneAction) chance(f combat, b blow) domain.Terms {
	terms := f.withShooting(b, b.attacker.skillTerms(b.skill()), ruleRange)
	if b.mode == modeWild && !b.steadied() {
		terms = terms.With(rulekit.WithOperation(domain.DivideDown, term(5, ruleWildFire, "wild")))
	}
	return terms
}

func (oneAction) mishap(g *game, b blow, jammed, fumbled bool) {
	if jammed {
		g.malfunction(b.attacker, b.arm)
	}
	if fumbled {
		g.fall(b.attacker, ruleCombatFumble)
	}
}

func (oneAction) armour(p person, _ bodyPart) domain.Term {
	return term(-max(p.derived(keyArmour).Total(), 0), ruleDamage, "armour")
}

func (oneAction) grips(person) []grip { return allGrips }

func (oneAction) seized(combat, blow) {}

func (s oneAction) hit(g *game, f combat, b blow) {
	b = g.critical(f, b)
	if b.mode == modeRush {
		state := f.state(b.attacker)
		state.Rushing = true
		state.Delayed = true
		g.tell(b.attacker, ruleBudo, msg("rushes", b.attacker.Title()))
	}
	s.land(g, f, g.countHits(b))
}

// critical has the attacker choose between no dodge and double damage, where
// both would mean something.
func (g *game) critical(f combat, b blow) blow {
	if b.result.Outcome != domain.Critical {
		return b
	}
	var options []domain.Option
	if b.dealsDamage() {
		options = rulekit.LabelledOptions(say, "critical.", "double")
	}
	if f.canDodge(b) || options == nil {
		options = append(options, rulekit.LabelledOptions(say, "critical.", "no-dodge")...)
	}
	chosen := g.choose(b.attacker, ruleAttackCritical, msg("critical-choice"), options)
	b.doubled = chosen == "double"
	b.undodgeable = b.undodgeable || chosen == "no-dodge"
	g.tell(b.attacker, ruleAttackCritical, text.M("journal.rolled", domain.Critical.Msg(), msg("critical."+chosen)))
	return b
}

func (oneAction) land(g *game, f combat, b blow) {
	d := g.defend(f, b)
	defer d.end()
	switch g.special(b, !d.stopped && b.dealsDamage()) {
	case specialPierce:
		b.piercing = true
	case specialDeep:
		b.extra = dice.D(1, 3)
	}
	b.shocks = b.mode == modeSuplex
	if !d.stopped {
		g.strikeHome(f, b, d)
	}
	// The defence was against the first bullet alone.
	g.furtherBullets(f, b, defended{})
	if d.outcome == domain.Critical && !g.Estimating() && b.target.ableBar() == nil {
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
	chosen := g.choose(
		p,
		ruleAttackSpecial,
		msg("special-choice"),
		rulekit.LabelledOptions(say, "special.", append(choices, specialEdge)...),
	)
	var effects []domain.Effect
	if chosen == specialEdge {
		effects = append(effects, p.afflict(condition{ID: edge}))
	}
	g.announce(p, ruleAttackSpecial, text.M("journal.rolled", domain.Special.Msg(), msg("special."+chosen)), effects...)
	return chosen
}
