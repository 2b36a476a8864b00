package runequest

import (
	"encoding/json"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// blow is one attack.
type blow struct {
	intent
	from, to person
	arm      arm
	// free is set on a blow at someone who breaks away.
	free bool
}

func (f combat) newBlow(from, to person, i intent) blow {
	b := blow{intent: i, from: from, to: to}
	b.arm, _ = from.arm(i.Item)
	if metres, known := f.distance(from, to); known {
		b.Range = metres
	}
	return b
}

func (b *blow) ranged() bool { return b.arm.missile() || b.Style == styleThrow }

// improvised reports whether the weapon is used as it was not made to be.
func (b *blow) improvised() bool {
	return !b.arm.missile() && b.Style == styleThrow ||
		b.arm.Cut != crush && (b.Style == styleFlat || b.Style == styleKnockout)
}

// cut is empty for a thrown weapon that has no special.
func (b *blow) cut() cut {
	switch {
	case b.Style == styleFlat || b.Style == styleKnockout:
		return crush
	case b.arm.Pointed && (b.Style == stylePoint || b.Style == styleThrow):
		return thrust
	case b.improvised() && b.arm.Cut != thrust:
		return ""
	}
	return b.arm.Cut
}

// spell is the points of a spell on the weapon, which the flat of a blade loses.
func (b *blow) spell(does working) int {
	if b.improvised() && b.cut() == crush {
		return 0
	}
	return b.from.enhanced(does, b.arm.Key)
}

// dice are the weapon's own, as it is being used.
func (b *blow) dice() dice.Expr {
	own := b.arm.Damage
	if !b.improvised() && b.Power == 0 {
		return own
	}
	used := eachDie(own, func(sides int) int {
		if b.Power > 0 {
			return min(sides, max(b.Power, 2))
		}
		return sides
	})
	if b.improvised() {
		return used
	}
	return used.Plus(dice.Flat(flatPlus(own)))
}

func (b *blow) bonus() dice.Expr {
	switch {
	case b.arm.Thrown || b.Style == styleThrow:
		return thrownBonus(b.from.damageBonus())
	case b.arm.missile(), b.arm.Total:
		return dice.Expr{}
	}
	return b.from.damageBonus()
}

// enhancement is the damage of spells that counts against the weapon's limit.
func (b *blow) enhancement() (extra dice.Expr) {
	if n := b.spell(effectSlash); n > 0 {
		extra = dice.D(n, 6)
	}
	return extra.Plus(dice.Flat(b.spell(effectEdge) + dartDamage*b.spell(effectDart)))
}

func (b *blow) skill() skill {
	if b.Style == styleThrow && !b.arm.missile() {
		return b.from.skill(skillThrow)
	}
	return b.from.skill(b.arm.skill(attacking))
}

// sizeModifier is for a very large or very small target.
func sizeModifier(size int) int {
	if size == 0 {
		return 0
	}
	return 5*(max(size-20, 0)/10) - 10*max(4-size, 0)
}

// unperceived is the penalty against a foe that cannot be seen or heard.
const unperceived = -75

// situation is the one attack modifier that applies: the largest in size, and a
// bonus before a penalty.
func (f combat) situation(b *blow) (best domain.Term) {
	offGuard := f.distracted(b.to, f.rank()) || !b.ranged() && f.outflanks(b.from, b.to)
	for _, m := range []struct {
		applies bool
		amount  int
		rule    domain.RuleID
		label   string
	}{
		{b.to.helpless(), 75, ruleAttackModifier, "fixed"},
		{b.to.is(unseen), unperceived, ruleDefenceModifier, "unseen"},
		{b.free, 25, ruleZoneOfControl, "breaking-away"},
		{offGuard, 25, ruleOnGuard, "off-guard"},
		{b.to.is(prone), 20, ruleAttackModifier, "target-prone"},
		{b.from.is(prone), -20, ruleAttackModifier, "prone"},
		{b.from.is(elevated) && !b.to.is(elevated), 10, ruleAttackModifier, "above"},
		{b.to.is(elevated) && !b.from.is(elevated), -10, ruleAttackModifier, "below"},
	} {
		if m.applies {
			return term(m.amount, m.rule, m.label)
		}
	}
	return best
}

// chance explains an attack's chance to hit.
func (f combat) chance(b *blow) domain.Terms {
	p := b.from
	terms := p.chance(b.skill())
	if b.Half > 0 {
		terms = terms.With(halved(ruleSecondAttack, "split"))
	}
	terms = p.wielding(&b.arm, terms).
		With(term(5*b.spell(effectEdge)+dartChance*b.spell(effectDart), ruleSpells, "spells")).
		With(term(sizeModifier(b.to.stat(statSIZ)), ruleSizeModifier, "size")).With(f.situation(b)).
		With(term(-5*b.to.enhanced(effectShimmer, ""), ruleSpells, "shimmer"))
	if b.cut() != thrust || b.arm.SRM != 1 {
		terms = terms.With(f.crowding(p, b.to, &b.arm))
	}
	if b.Style == styleThrow && !b.arm.missile() && !b.arm.Balanced {
		terms = terms.With(term(5*min(p.stat(statSTR)-b.arm.ENC/10-b.Range, 0), ruleImprovisedWeapon, "unbalanced"))
	}
	halve := func(applies bool, rule domain.RuleID, label string) {
		if applies && terms.Total() > 0 { // halving must not raise a chance that is under 0
			terms = terms.With(halved(rule, label))
		}
	}
	halve(b.arm.missile() && b.Range > b.arm.Range, ruleMissile, "long-range")
	halve(b.Aim != "", ruleAimedBlow, "aimed")
	halve(p.under(effectDemoralize), ruleSpells, "demoralized")
	return terms
}

const inputBlow = "blow"

// attack is a blow from the choice of a defence to its last consequence.
func (g *game) attack(f combat, b blow) {
	p := b.from
	if own := p.owned(b.Item); own != nil && own.stowed() {
		p.hold(own, p.gripFor(own))
		b.arm.Grip = own.Grip
	}
	if b.arm.Rate > 1 {
		f.state(p).Shot = f.Round
	}
	g.strike(f, b, f.chance(&b))
	if own := p.owned(b.Item); own != nil && b.Style == styleThrow && !own.missile() {
		own.Grip = stowed
	}
	if b.arm.missile() {
		p.endSpells(func(r running) bool { return r.Does == effectDart && r.On == b.Item })
	}
	g.strain(f, p, func(l location) bool { return b.arm.heldBy(l.ID) })
	if b.arm.oneHanded() {
		g.wrench(f, p, &b.arm)
	}
}

// rehearse makes a declared attack at once, from where and when it would be
// made, for its odds.
func (g *game) rehearse(f combat, p person, d *deed) {
	target := g.person(d.Target)
	f.turnState().Rank = max(f.rank(), f.rankOf(p, d))
	if to, metres, open := f.approach(p, target); d.touches(p) && open && metres > 0 {
		f.place(p, to)
	}
	f.face(p, target)
	b := f.newBlow(p, target, d.intent)
	g.strike(f, b, f.chance(&b))
}

func (g *game) strike(f combat, b blow, chance domain.Terms) {
	p, rule := b.from, ruleDefenceFirst
	switch {
	case b.Power > 0:
		rule = rulePulledBlow
	case b.improvised():
		rule = ruleImprovisedWeapon
	case b.ranged():
		rule = ruleMissile
	}
	t := trial{Ask: ask(p, rule, b.arm.Name.Msg()), terms: chance, skill: b.skill(), art: b.arm.Martial}
	t.Title = f.timed(msg("attacks", p.Title(), b.to.Title(), b.arm.Name))
	declared, _ := json.Marshal(b.intent) // plain data, which cannot fail
	t.retake = new(p.command(verbRetakeBlow, "").WithInput(inputBlow, string(declared)))
	t.retake.Target = b.to.ID

	d := g.chooseDefence(f, &b, t.Title, f.defences(&b))
	t.Note = d.note()
	result := g.try(p, t)
	if result.Outcome.Succeeded() {
		defer g.Consequences()()
		if met := g.defend(f, &b, d, result.Outcome); !met.dodged {
			g.hit(f, &b, result, met)
		}
	}
}

// retakeBlow does an attack again to correct it, outside the round's order.
func (g *game) retakeBlow(p person, c domain.Command) error {
	target, err := g.target(c)
	if err != nil {
		return err
	}
	var i intent
	f := g.combat()
	if json.Unmarshal([]byte(c.Inputs[inputBlow]), &i) != nil || !f.possible(p, i) {
		return text.Fail("input.unknown-item", i.Item)
	}
	g.strike(f, f.newBlow(p, target, i), domain.Terms{term(c.Number, ruleSkillRoll, "as-then")})
	return nil
}

// wrench is the cost of swinging a two-handed weapon in one hand.
func (g *game) wrench(f combat, p person, a *arm) {
	t := resistance(p, msg("one-handed-swing", a.Name), p.stat(statSTR), a.STR+oneHandExtra)
	limb := rulekit.Find(p.parts(), func(l *location) bool { return a.heldBy(l.ID) })
	t.Rule = ruleOneHandedUse
	if limb != nil && !g.try(p, t).Outcome.Succeeded() {
		defer g.Consequences()()
		g.injure(
			f,
			p,
			injury{at: *limb, rule: ruleOneHandedUse, terms: domain.Terms{term(1, ruleOneHandedUse, "damage")}},
		)
	}
}
