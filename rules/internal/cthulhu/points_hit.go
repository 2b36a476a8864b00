package cthulhu

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

func (s actionPoints) hit(g *game, f combat, b blow) { s.land(g, f, g.countHits(b)) }

func (actionPoints) land(g *game, f combat, b blow) {
	if b.metres == 0 {
		b.metres, _ = f.distance(b.attacker, b.target)
	}
	first := b.target
	d := g.react(f, &b)
	defer d.end()
	if !d.stopped {
		g.follow(f, b, d, first)
	}
	if p := b.target; (d.outcome == domain.Critical || d.outcome == domain.Special) && !g.Estimating() &&
		p.ableBar() == nil &&
		!b.attacker.out() {
		g.strikeBack(f, b, d)
	}
}

// follow carries through a blow that was not stopped. It was meant for first,
// whose place a coverer may have taken.
func (g *game) follow(f combat, b blow, d defended, first person) {
	switch b.mode {
	case modeTackle:
		b = g.knockback(f, b, first)
	case modeSuplex:
		b = g.suplex(b)
	default:
	}
	b = g.impale(b)
	hp := b.target.hp()
	g.strikeHome(f, b, d)
	// A weapon that parried and took it all has kept the blow from the limb.
	if limb, aimed := limbs[b.aim]; aimed && !b.target.out() && (d.shield == "" || b.target.hp() < hp) {
		g.hurtLimb(b.target, limb)
	}
	g.furtherBullets(f, b, defended{human: d.human})
}

func (actionPoints) armour(p person, at bodyPart) domain.Term {
	return term(-p.armourAt(at), ruleArmour, "armour")
}

// suplex has the attacker choose between more dice and a shock roll, which no
// Mythos being makes.
func (g *game) suplex(b blow) blow {
	kinds := []string{"heavy"}
	if !b.target.Mythos {
		kinds = append(kinds, "shock")
	}
	b.shocks = g.choose(
		b.attacker,
		ruleSuplex,
		msg("mode.suplex"),
		rulekit.LabelledOptions(say, "suplex.", kinds...),
	) == "shock"
	if !b.shocks {
		b.arm.Damage = b.arm.Damage.DoubleDice()
	}
	return b
}

// impale gives a special or a critical hit its damage.
func (g *game) impale(b blow) blow {
	p := b.attacker
	if o := b.result.Outcome; o != domain.Special && o != domain.Critical || !b.dealsDamage() || !g.specialInArt(b) {
		return b
	}
	pick := func(ids ...string) string {
		return g.choose(p, ruleImpale, msg("special-choice"), rulekit.LabelledOptions(say, "impale.", ids...))
	}
	if b.arm.OwnEffect && pick("damage", "effect") == "effect" {
		g.tell(p, ruleImpale, msg("points.own-effect", b.arm.Name))
		return b
	}
	impales := b.arm.Impales
	if b.arm.Kind == kindNatural && !impales && !b.arm.Blunt && b.aim != bodyWeakPoint {
		impales = pick("most", "twice") == "twice"
	}
	if !impales || b.aim == bodyWeakPoint {
		b.maximised = true
	} else {
		b.twice = b.aim != bodyHead
	}
	return b
}

// specialInArt reports whether a blow that used Martial Arts or Budo too was a
// special in that skill as well.
func (g *game) specialInArt(b blow) bool {
	if !b.trained {
		return true
	}
	art := b.attacker.bestOf(skillMartialArts, skillBudo)
	chance := b.attacker.chance(art).Total()
	if b.result.Roll > 0 {
		outcome := g.book.degrees.outcome(b.result.Roll, chance)
		return outcome == domain.Special || outcome == domain.Critical
	}
	return b.result.Outcome == domain.Critical || chance >= b.result.Terms.Total() ||
		g.confirm(b.attacker, ruleImpale, msg("points.special-in-art", art.label(), max(chance/5, 1)))
}

var limbs = map[bodyPart]conditionID{bodyArm: hurtArm, bodyLeg: hurtLeg}

// hurtLimb hinders a limb through the next round, and may cost p a weapon or
// their footing.
func (g *game) hurtLimb(p person, limb conditionID) {
	rule := conditionRules[limb]
	hurt := condition{ID: limb, Rounds: 2, Again: p.smarts(limb)}
	g.announce(p, rule, msg("points."+string(limb), p.Title()), p.afflict(hurt))
	held := g.combat().inHand(p)
	terms := p.times(statSTR, 5, rule)
	if limb == hurtLeg {
		terms = p.agilityTimes(5, rule)
	}
	if limb == hurtArm && held == nil || limb == hurtLeg && p.is(prone) {
		return
	}
	if hardy := p.times(statCON, 5, rule); hardy.Total() > terms.Total() {
		terms = hardy
	}
	terms = terms.With(domain.Term{Op: domain.AtMost, Amount: highestChance})
	if g.try(p, trial{Ask: ask(p, rule, msg("points.bear-"+string(limb))), terms: terms}).Outcome.Succeeded() {
		return
	}
	defer g.Consequences()()
	if limb == hurtArm {
		g.loseGrip(p, held.Key, rule)
	} else {
		g.fall(p, rule)
	}
}

// inHand is the weapon that p used last, or else the first that p holds.
func (f combat) inHand(p person) *arm {
	if a := p.arm(f.state(p).Weapon); a != nil && a.inHand() && a.Kind != kindNatural {
		return a
	}
	return p.wielded()
}

// grips leaves only restraint for what is not humanoid.
func (actionPoints) grips(victim person) []grip {
	if victim.Shape.humanoid() {
		return allGrips
	}
	return []grip{gripPin, gripKnockDown}
}

// seized pulls the victim into the holder's square.
func (actionPoints) seized(f combat, b blow) {
	holder := f.Token(b.attacker.ID)
	victim := f.Token(b.target.ID)
	if f.Board.Shown && holder != nil && victim != nil {
		f.pull(victim, *holder)
	}
}

var helping = deed{rule: ruleGrapple, kind: deedAttack, points: 1}

// helpHold lends p's STR to the target's hold, until p does something else.
func (g *game) helpHold(f combat, p person, c domain.Command) error {
	holder, err := g.combatant(f, c)
	if err != nil {
		return err
	}
	if err := g.Allow(f.touchBar(p, holder)); err != nil {
		return err
	}
	if err := g.act(f, p, helping); err != nil {
		return err
	}
	f.state(p).Helps = holder.ID
	g.tell(p, ruleGrapple, msg("points.helps", p.Title(), holder.Title(), f.gripStrength(holder)))
	return nil
}

// shieldWith has someone who is held in the way take as much of the damage as
// they have HP, and returns the rest.
func (g *game) shieldWith(shield person, damage domain.Terms) domain.Terms {
	taken := min(damage.Total(), max(shield.hp(), 0))
	if taken > 0 {
		g.wound(
			shield,
			ruleHumanShield,
			domain.Terms{term(taken, ruleHumanShield, "damage")}.With(actionPoints{}.armour(shield, "")),
		)
	}
	return damage.With(term(-taken, ruleHumanShield, "human-shield"))
}
