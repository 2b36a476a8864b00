package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// hit is a blow on its way through the defender's parry and armour.
type hit struct {
	*blow
	outcome domain.Outcome
	// terms explain the damage so far.
	terms domain.Terms
	// furtherDamage is what a massive blow deals to each location after the first.
	furtherDamage []int
	// penetration is what is left of a special thrust's.
	penetration int
	// overMinimum is by how much its dice came to more than their least.
	overMinimum int
	// virtual is set if a limb deals virtual damage rather than hurt itself.
	virtual bool
	// location is the zero one until it is needed. An aimed blow has the location's highest roll.
	location     location
	locationRoll int
}

func (h *hit) isCritical() bool { return h.outcome == domain.Critical }

// isSpecial reports whether it has the special of a type of damage, as a critical does too.
func (h *hit) isSpecial(of damageType) bool {
	return (h.outcome == domain.Special || h.isCritical()) && h.damageType() == of
}

func sumOf(numbers []int) int {
	sum := 0
	for _, n := range numbers {
		sum += n
	}
	return sum
}

// resolveHit rolls a blow's damage and follows it to the end.
func (g *game) resolveHit(f fight, b *blow, attack domain.Checked, defended defenceResult) {
	h := &hit{blow: b, outcome: attack.Outcome}
	g.rollDamage(h, defended.parried())
	g.applyDamageLimit(f, h)
	g.rollUnlimitedDamage(h, attack)
	h.terms = b.bearer().Raise(h.terms, power.DamageDealt)
	h.overMinimum = max(h.terms.Total()-b.damageDice().Min(), 0)
	total := max(h.terms.Total(), 0) + sumOf(h.furtherDamage)

	gotThrough := true
	if defended.parried() {
		gotThrough = g.applyParry(h, defended, total)
	}
	if gotThrough {
		g.Landed()
		g.redirectToMount(f, h)
		g.deliverPastCover(f, h, total)
	}

	g.FollowUp(func() {
		if gotThrough && h.isSpecial(thrust) && !b.defender.bearer().IsImmune(b.kinds()) {
			g.impaleWhatWasHit(h, defended, attack.Terms.Total())
		}
		g.knockBack(f, b.defender, b.attacker, f.knockbackMetres(total, b.defender))
	})
}

// massiveBonusDice is how many dice of damage bonus spread a blow over a humanoid body.
const massiveBonusDice = 4

// rollDamage rolls what counts against the weapon's limit.
func (g *game) rollDamage(h *hit, parried bool) {
	p := h.attacker
	weaponDice := h.weaponDice()
	rule := ruleDamage
	if h.isSpecial(slash) {
		weaponDice = dice.Flat(weaponDice.Max())
		rule = ruleSpecialSlash
	}
	// A critical that is not parried meets no AP, so it rolls no penetration.
	if h.isSpecial(thrust) && (parried || !h.isCritical()) {
		h.penetration = g.RollDice(p, ruleSpecialThrust, msg("penetration"), weaponDice)
	}

	bonus := h.damageBonus()
	if h.maximum {
		weaponDice = dice.Flat(weaponDice.Max())
		bonus = dice.Flat(bonus.Max())
	}
	if bonus.Count() < massiveBonusDice || h.defender.Body != humanoid {
		damage := g.RollDice(p, rule, msg("damage"), weaponDice.Plus(bonus).Plus(h.spellDamage()))
		h.terms = domain.Terms{term(max(damage, 0), rule, "damage")}
		return
	}

	damage := g.RollDice(p, rule, msg("damage"), weaponDice.Plus(h.spellDamage()))
	shares := g.rollMassiveBonus(p, bonus)
	h.terms = domain.Terms{term(damage, rule, "damage"), term(shares[0], ruleMassiveBlow, "bonus")}
	h.furtherDamage = shares[1:]
}

// rollMassiveBonus rolls a damage bonus, and returns the sum of each three dice, the highest first.
func (g *game) rollMassiveBonus(p person, bonus dice.Expr) []int {
	rolled := g.Roll(domain.Roll{Ask: p.Ask(ruleMassiveBlow, msg("value.bonus")), Dice: bonus})
	faces := slices.Clone(rolled.Faces)
	// If only the total was given, it is shared out evenly.
	for len(faces) < bonus.Count() {
		faces = append(faces, rulekit.DivUp(rolled.Total-sumOf(faces), bonus.Count()-len(faces)))
	}
	slices.Sort(faces)
	slices.Reverse(faces)

	var shares []int
	for three := range slices.Chunk(faces, 3) {
		shares = append(shares, sumOf(three))
	}
	return shares
}

// applyDamageLimit keeps a hit within its weapon's limit, and takes the excess off the
// weapon or the limb. A limb may deal virtual damage instead.
func (g *game) applyDamageLimit(f fight, h *hit) {
	p := h.attacker
	limit := p.damageLimit(&h.weapon)
	excess := h.terms.Total() + sumOf(h.furtherDamage) - limit.Total()
	if limit == nil || excess <= 0 {
		return
	}

	if !h.weapon.isNatural() {
		g.Report(p, domain.Event{
			Rule:    ruleMaxAP,
			Head:    msg("overstrained", h.weapon.Name, limit.Total()),
			Terms:   limit,
			Effects: p.damageWeapon(h.weapon.Key, excess),
		})
		h.removeExcess(excess, ruleMaxAP)
		return
	}

	limb := p.strikingLimb(&h.weapon)
	h.virtual = g.chooseVirtualDamage(h, limb, excess)
	if !h.virtual {
		terms := domain.Terms{term(excess, ruleBodyWeapon, "excess")}
		g.injure(f, p, injury{at: limb, rule: ruleBodyWeapon, terms: terms})
		h.removeExcess(excess, ruleBodyWeapon)
	}
}

// chooseVirtualDamage offers virtual damage for a soft limb that strikes no more AP than
// its own. A critical is always real.
func (g *game) chooseVirtualDamage(h *hit, limb location, excess int) bool {
	if h.isCritical() || !h.weapon.isSoftLimb() {
		return false
	}
	struck := g.locateHit(h)
	if h.defender.armourAt(struck).Total() > h.attacker.armourAt(limb).Total() {
		return false
	}
	return g.confirm(h.attacker, ruleVirtualDamage, msg("deal-virtual", excess))
}

// removeExcess takes points off a hit, beginning with the last location of a massive blow.
func (h *hit) removeExcess(excess int, rule domain.RuleID) {
	for i := range slices.Backward(h.furtherDamage) {
		removed := min(excess, h.furtherDamage[i])
		h.furtherDamage[i] -= removed
		excess -= removed
	}
	h.terms = h.terms.With(term(-excess, rule, "excess"))
}

// rollUnlimitedDamage rolls the weapon's dice again for a martial art and for Truesword,
// which lie outside its limit.
func (g *game) rollUnlimitedDamage(h *hit, attack domain.Checked) {
	p := h.attacker
	if g.checkMartialArt(p, &h.weapon, attack) {
		extra := g.RollDice(p, ruleMartialArts, p.skill(h.weapon.MartialArt).Name.Msg(), h.weaponDice())
		h.terms = h.terms.With(term(extra, ruleMartialArts, "martial"))
	}
	if h.spellPoints(spellTruesword) > 0 {
		extra := g.RollDice(p, ruleSpells, msg("term.divine"), h.weaponDice())
		h.terms = h.terms.With(term(extra, ruleSpells, "divine"))
	}
}
