package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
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
	h.metShield = parry.weapon.isShield() && !parry.forAlly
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
	} else {
		h.location, h.locationRoll = g.rollLocation(h.attacker, h.defender, h.isShotOrThrow())
	}
	return h.location
}

// afterArmour explains what is left of a hit after the armour on one of p's locations,
// and half the AP of any shield over it. A critical ignores both.
func (f fight) afterArmour(h *hit, p person, at location) domain.Terms {
	terms := slices.Clone(h.terms)
	if h.isCritical() {
		return append(terms, term(0, ruleCriticalHit, "no-armour"))
	}
	if shield := p.readyShield(); shield != nil && !h.metShield {
		isCovered := shield.isHeldBy(at.ID) || slices.Contains(f.fighter(p).Shielded, at.ID)
		if isCovered {
			terms = append(terms, h.meetAP(rulekit.DivUp(p.weaponAP(shield), 2), ruleSetShield, "shield"))
		}
	}
	if ap := p.armourAt(at).Total(); ap > 0 {
		terms = append(terms, h.meetAP(ap, ruleDamage, "armour"))
	}
	return terms
}

// applyHit takes a hit through armour and into the defender, or into whoever covers it.
func (g *game) applyHit(f fight, h *hit) {
	p := h.defender
	at := g.locateHit(h)
	if coverer, ok := f.coverer(p, h.locationRoll); ok {
		g.hitCoverer(f, h, coverer)
		if h.terms.Total() == 0 {
			return
		}
	}

	h.terms = f.afterArmour(h, p, at)
	damage := max(p.bearer().Lessen(h.terms, h.attack()).Total(), 0)
	harm := injury{
		at:      at,
		terms:   h.terms,
		rule:    ruleDamage,
		virtual: h.virtual,
		attack:  h.attack(),
	}
	g.Narrate(func() { harm.retake = harmRetake(p, damage, harmArgs{Location: at.ID}) })
	if h.virtual {
		limb := h.attacker.strikingLimb(&h.weapon)
		harm.realPoints = h.attacker.Worn[limb.ID].AP
	}
	hpBefore := p.locationHP(at)
	g.injure(f, p, harm)

	if h.Style == styleKnockout && damage > 0 && !p.isUnconscious() {
		g.rollKnockout(f, h.blow, damage, hpBefore)
	}
	for _, points := range h.furtherDamage {
		if points > 0 {
			further, _ := g.rollLocation(h.attacker, p, h.isShotOrThrow())
			g.injureThroughHalfArmour(f, p, further, points, ruleMassiveBlow, h.kinds())
		}
	}
}

// hitCoverer deals a hit to someone who lies over its defender, and leaves in it only
// the damage beyond what their location can take.
func (g *game) hitCoverer(f fight, h *hit, coverer person) {
	at, _ := g.rollLocation(h.attacker, coverer, h.isShotOrThrow())
	excess := g.injure(
		f,
		coverer,
		injury{at: at, rule: ruleBodyCover, terms: f.afterArmour(h, coverer, at), attack: h.attack()},
	)
	h.terms = domain.Terms{term(excess, ruleBodyCover, "damage")}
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
