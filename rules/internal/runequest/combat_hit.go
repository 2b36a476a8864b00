package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// meetAP returns the term that some defending AP takes off a hit. A special crush halves
// the AP, and a special thrust spends its penetration on it.
func (h *hit) meetAP(ap int, rule domain.RuleID, label string) domain.Term {
	switch {
	case ap > 0 && h.isSpecial(crush):
		return term(-rulekit.DivUp(ap, 2), ruleSpecialCrush, label+"-halved")
	case ap > 0 && h.penetration > 0:
		pierced := min(h.penetration, ap)
		h.penetration -= pierced
		return term(pierced-ap, ruleSpecialThrust, label+"-pierced")
	}
	return term(-ap, rule, label)
}

// applyParry takes a parry's AP off a hit, and reports whether any of its total gets through.
func (g *game) applyParry(h *hit, parry defenceResult, total int) bool {
	stopped := h.meetAP(parry.parryAP, ruleParry, "parry")
	if parry.parryOutcome == domain.Critical || total+stopped.Amount <= 0 {
		g.Report(parry.by, domain.Event{
			Rule:  ruleParry,
			Head:  msg("stopped", parry.weapon.Name, total),
			Terms: append(slices.Clip(h.terms), stopped),
		})
		return false
	}

	if parry.parryOutcome == domain.Success && !parry.weapon.isNatural() {
		g.Report(parry.by, domain.Event{
			Rule:    ruleParry,
			Head:    msg("gets-past", parry.weapon.Name),
			Detail:  text.Join(" ", msg("damage"), text.Of(total)),
			Effects: parry.by.damageWeapon(parry.weapon.Key, 1),
		})
	}
	h.terms = append(h.terms, stopped)

	// AP that the first location of a massive blow does not use up comes off the others.
	unusedAP := max(-h.terms.Total(), 0)
	for i := range h.furtherDamage {
		removed := min(unusedAP, h.furtherDamage[i])
		h.furtherDamage[i] -= removed
		unusedAP -= removed
	}
	return true
}

// locateHit returns where a hit lands. Unless the blow was aimed, it rolls for that the
// first time that it is called.
func (g *game) locateHit(h *hit) location {
	if h.location.ID != "" {
		return h.location
	}
	if aimed, ok := h.defender.findLocation(h.Aim); ok {
		h.location = aimed
		h.locationRoll = aimed.Melee
	} else if h.fromSaddle && h.defender.pastedLocations(false) == nil {
		h.location, h.locationRoll = g.rollUpperLocation(h.attacker, h.defender)
	} else {
		h.location, h.locationRoll = g.rollLocation(h.attacker, h.defender, h.isShotOrThrow())
	}
	return h.location
}

// afterArmour explains what is left of some damage after the armour on one of the
// defender's locations, and half the AP of any shield over it. A critical ignores both. On
// the further locations of a massive blow, both count half.
func (f fight) afterArmour(h *hit, damage domain.Terms, at location, isFurther bool) domain.Terms {
	p := h.defender
	terms := slices.Clone(damage)
	if h.isCritical() {
		return append(terms, term(0, ruleCriticalHit, "no-armour"))
	}
	meet := func(ap int, rule domain.RuleID, label string) {
		if isFurther {
			met := h.meetAP(rulekit.DivUp(ap, 2), rule, label)
			terms = append(terms, term(met.Amount, ruleMassiveBlow, label+"-halved"))
		} else {
			terms = append(terms, h.meetAP(ap, rule, label))
		}
	}
	if shield := p.readyShield(); shield != nil {
		isCovered := shield.isHeldBy(at.ID) || slices.Contains(f.fighter(p).Shielded, at.ID)
		if isCovered {
			meet(rulekit.DivUp(p.weaponAP(shield), 2), ruleSetShield, "shield")
		}
	}
	if ap := p.armourAt(at).Total(); ap > 0 {
		meet(ap, ruleDamage, "armour")
	}
	return terms
}

// deliverPastCover delivers a hit to its defender, or to whoever lies over the location that
// it strikes. That one becomes the defender, and only the damage beyond what their location
// can take reaches the ally beneath.
func (g *game) deliverPastCover(f fight, h *hit, total int) {
	beneath := h.defender
	if !beneath.is(covered) {
		g.deliverHit(f, h, total)
		return
	}
	at := g.locateHit(h)
	coverer, isCovered := f.coverer(beneath, h.locationRoll)
	if !isCovered {
		g.deliverHit(f, h, total)
		return
	}

	passing := *h.blow
	h.redirect(coverer)
	excess := g.deliverHit(f, h, total)
	if excess > 0 {
		rest := &hit{blow: &passing, outcome: h.outcome, virtual: h.virtual, location: at}
		rest.terms = domain.Terms{term(excess, ruleBodyCover, "damage")}
		g.deliverHit(f, rest, excess)
	}
}

// redirect turns a hit on someone who is in its way, whose location has yet to be rolled.
func (h *hit) redirect(to person) {
	h.defender = to
	h.Aim = ""
	h.location = location{}
	h.locationRoll = 0
}

// deliverHit is what every hit does to the body that it reaches, whoever it was meant for.
// total is its damage before any parry. It returns the damage beyond what the location can take.
func (g *game) deliverHit(f fight, h *hit, total int) (excess int) {
	p := h.defender
	if p.isSpirit() {
		g.Log(p, ruleSpirits, msg("spirit.bar.no-body", p.Title()))
		return 0
	}
	resisted := g.rollDamageResistance(p, total)
	if resisted {
		g.Log(p, ruleSpells, msg("unhurt", p.Title(), msg("damage-resistance")))
		return 0
	}

	lostBefore := p.sumWounds(anyWound)
	excess = g.woundFirstLocation(f, h)
	for _, points := range h.furtherDamage {
		if points > 0 {
			at, _ := g.rollLocation(h.attacker, p, h.isShotOrThrow())
			terms := f.afterArmour(h, domain.Terms{term(points, ruleMassiveBlow, "damage")}, at, true)
			g.injure(f, p, h.injury(at, terms, ruleMassiveBlow))
		}
	}
	wounded := p.sumWounds(anyWound) > lostBefore
	powers.AfterHit(g, h.attacker, p, power.Blow{Weapon: h.weapon.Key, Natural: h.weapon.isNatural(), Wounded: wounded})
	return excess
}

// injury returns what a hit does to a location, given its damage after armour.
func (h *hit) injury(at location, terms domain.Terms, rule domain.RuleID) injury {
	harm := injury{at: at, terms: terms, rule: rule, virtual: h.virtual, attack: h.attack()}
	if h.virtual {
		limb := h.attacker.strikingLimb(&h.weapon)
		harm.realPoints = h.attacker.Worn.on(limb.ID).AP
	}
	return harm
}

// woundFirstLocation takes a hit through armour and into the location that it strikes.
func (g *game) woundFirstLocation(f fight, h *hit) (excess int) {
	p := h.defender
	at := g.locateHit(h)
	h.terms = f.afterArmour(h, h.terms, at, false)
	damage := max(p.bearer().Lessen(h.terms, h.attack()).Total(), 0)
	harm := h.injury(at, h.terms, ruleDamage)
	g.Narrate(func() { harm.retake = harmRetake(p, damage, harmArgs{Location: at.ID}) })

	hpBefore := p.locationHP(at)
	excess = g.injure(f, p, harm)
	if h.Style == styleKnockout && at.ID == p.head().ID && damage > 0 && !p.isUnconscious() {
		g.rollKnockout(f, h.blow, damage, hpBefore)
	}
	return excess
}

// rollKnockout rolls the damage that got past armour against the HP that the head had.
func (g *game) rollKnockout(f fight, b *blow, damage, headHP int) {
	check := b.attacker.resistanceCheck(msg("style.knockout"), damage, headHP)
	check.Rule = ruleKnockout
	result := g.askCheck(check)
	var effects []domain.Effect
	if result.Outcome.Succeeded() {
		effects = b.defender.fallProne()
		effects = append(effects, b.defender.addCondition(condition{ID: knockedOut}))
		f.fighter(b.defender).dropPending()
		check.Title = text.Dots(check.Title, b.defender.Title())
	}
	g.logCheck(b.attacker, check, result, effects...)
}
