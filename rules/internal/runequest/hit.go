package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// force is a hit on its way through a defence.
type force struct {
	*blow
	// terms are the damage so far.
	terms             domain.Terms
	special, critical bool
	// piercing is the penetration that is left.
	piercing int
	// spread is the damage of each further location of a massive blow.
	spread []int
	// face is the D20 that gave the location, or 0 for an aimed blow.
	face int
	// shielded is set if the blow has already met the target's shield.
	shielded bool
}

// massive is how many bonus dice make a blow spread over a body.
const massive = 4

// hit rolls a blow's damage and follows it to the end.
func (g *game) hit(f combat, b *blow, result domain.Checked, met meeting) {
	if met.parried == domain.Critical && g.Estimating() {
		return
	}
	parried := met.parried != ""
	h := &force{blow: b, special: degree(result.Outcome) >= 2, critical: result.Outcome == domain.Critical}
	g.rollDamage(h, parried)
	var at location
	locate := func() location {
		if at.ID == "" {
			at = g.aim(h)
		}
		return at
	}
	virtual := g.holdBack(f, h, locate)
	g.addUnlimited(h, result)
	total := max(h.terms.Total(), 0)
	for _, part := range h.spread {
		total += part
	}

	through := !parried || g.parry(h, met, total)
	if through {
		g.Landed()
	}
	switch {
	case !through:
	case g.resists(b.to, total):
		g.tell(b.to, ruleSpells, msg("unhurt", b.to.Title(), msg("damage-resistance")))
	default:
		g.land(f, h, locate(), virtual)
	}
	if g.Estimating() {
		return
	}
	if parried && through && h.special && b.cut() == thrust && !met.arm.natural() {
		g.impale(b, met.by, met.arm.Key, result.Terms.Total())
	} else if !parried && h.special && b.cut() == thrust && h.terms.Total() > 0 && at.ID != "" {
		g.impale(b, b.to, at.ID, result.Terms.Total())
	}
	g.knockBack(f, b.to, b.from, f.knockback(total, b.to))
}

// rollDamage rolls what counts against the weapon's limit. An unparried critical
// meets no AP, so it rolls no penetration.
func (g *game) rollDamage(h *force, parried bool) {
	p := h.from
	own := h.dice()
	bonus := h.bonus()
	rule := ruleDamage
	switch {
	case h.special && h.cut() == slash:
		own = dice.Flat(own.Max())
		rule = ruleSpecialSlash
	case h.special && h.cut() == thrust && (parried || !h.critical):
		h.piercing = g.roll(p, ruleSpecialThrust, msg("penetration"), own)
	}
	if bonus.Count() < massive || h.to.Body != humanoid {
		h.terms = domain.Terms{
			term(max(g.roll(p, rule, msg("damage"), own.Plus(bonus).Plus(h.enhancement())), 0), rule, "damage"),
		}
		return
	}
	h.terms = domain.Terms{term(g.roll(p, rule, msg("damage"), own.Plus(h.enhancement())), rule, "damage")}
	rolled := g.Roll(domain.Roll{Ask: ask(p, ruleMassiveBlow, msg("value.bonus")), Dice: bonus})
	faces := slices.Clone(rolled.Faces)
	for left := rolled.Total; len(faces) < bonus.Count(); left -= faces[len(faces)-1] {
		faces = append(faces, rulekit.DivUp(left, bonus.Count()-len(faces))) // a sum is shared out evenly
	}
	slices.SortFunc(faces, func(a, b int) int { return b - a })
	for three := range slices.Chunk(faces, 3) {
		h.spread = append(h.spread, 0)
		for _, face := range three {
			h.spread[len(h.spread)-1] += face
		}
	}
	h.terms = append(h.terms, term(h.spread[0], ruleMassiveBlow, "bonus"))
	h.spread = h.spread[1:]
}

// holdBack keeps a blow within its weapon's limit, at the weapon's cost. It
// reports true if a limb deals virtual damage instead.
func (g *game) holdBack(f combat, h *force, locate func() location) (virtual bool) {
	p := h.from
	limit := h.from.limit(&h.arm)
	excess := h.terms.Total() - limit.Total()
	for _, part := range h.spread {
		excess += part
	}
	if limit == nil || excess <= 0 {
		return false
	}
	rule := ruleMaxAP
	if h.arm.natural() {
		limb := p.limbOf(&h.arm)
		if !h.critical && !h.arm.Horny && h.to.armourAt(locate()).Total() <= p.armourAt(limb).Total() &&
			g.agrees(p, ruleVirtualDamage, msg("deal-virtual", excess)) {
			return true
		}
		rule = ruleBodyWeapon
		g.injure(f, p, injury{at: limb, rule: rule, terms: domain.Terms{term(excess, rule, "excess")}})
	} else {
		g.report(
			p,
			domain.Event{
				Rule:    rule,
				Head:    msg("overstrained", h.arm.Name, limit.Total()),
				Terms:   limit,
				Effects: p.chip(h.arm.Key, excess),
			},
		)
	}
	for i := range slices.Backward(h.spread) {
		lost := min(excess, h.spread[i])
		h.spread[i], excess = h.spread[i]-lost, excess-lost
	}
	h.terms = h.terms.With(term(-excess, rule, "excess"))
	return false
}

// addUnlimited rolls the damage that lies outside the weapon's limit.
func (g *game) addUnlimited(h *force, result domain.Checked) {
	p := h.from
	if h.arm.Martial != "" && g.martial(p, &h.arm, result) {
		h.terms = h.terms.With(
			term(g.roll(p, ruleMartialArts, p.skill(h.arm.Martial).Name.Msg(), h.dice()), ruleMartialArts, "martial"),
		)
	}
	if h.spell(effectTrue) > 0 {
		h.terms = h.terms.With(term(g.roll(p, ruleSpells, msg("term.divine"), h.dice()), ruleSpells, "divine"))
	}
}

// against is what is left of some defending AP after the blow's special.
func (h *force) against(ap int, rule domain.RuleID, label string) domain.Term {
	switch {
	case h.special && h.cut() == crush && ap > 0:
		return term(-rulekit.DivUp(ap, 2), ruleSpecialCrush, label+"-halved")
	case h.piercing > 0 && ap > 0:
		pierced := min(h.piercing, ap)
		h.piercing -= pierced
		return term(pierced-ap, ruleSpecialThrust, label+"-pierced")
	}
	return term(-ap, rule, label)
}

// parry takes a parry's AP off the blow, and reports whether any gets through.
func (g *game) parry(h *force, met meeting, total int) bool {
	stop := h.against(met.points, ruleParry, "parry")
	h.shielded = met.arm.Covers > 0 && !met.ally
	if met.parried == domain.Critical || total+stop.Amount <= 0 {
		g.report(
			met.by,
			domain.Event{
				Rule:  ruleParry,
				Head:  msg("stopped", met.arm.Name, total),
				Terms: append(slices.Clip(h.terms), stop),
			},
		)
		return false
	}
	if met.parried == domain.Success && !met.arm.natural() {
		g.tell(met.by, ruleParry, msg("gets-past", met.arm.Name), met.by.chip(met.arm.Key, 1)...)
	}
	h.terms = append(h.terms, stop)
	for i, left := 0, -h.terms.Total(); left > 0 && i < len(h.spread); i++ {
		lost := min(left, h.spread[i])
		h.spread[i], left = h.spread[i]-lost, left-lost
	}
	return true
}

// coverage is how many faces of a D20 someone lying over an ally covers.
func coverage(over, under person) int {
	larger := over.stat(statSIZ) - under.stat(statSIZ)
	if larger < 0 {
		larger = -rulekit.DivUp(-larger, 2)
	}
	return min(max(10+larger, 0), 20)
}

// aim finds where a blow lands.
func (g *game) aim(h *force) location {
	if l, ok := h.to.part(h.Aim); ok {
		return l
	}
	l, face := g.locate(h.from, h.to, h.ranged())
	h.face = face
	return l
}

// protection takes a location's armour, and any shield over it, off some damage.
func (f combat) protection(h *force, p person, at location, terms domain.Terms) domain.Terms {
	if h.critical {
		return append(slices.Clip(terms), term(0, ruleCriticalHit, "no-armour"))
	}
	if shield := p.shield(); shield != nil && !h.shielded &&
		(shield.heldBy(at.ID) || slices.Contains(f.state(p).Shielded, at.ID)) {
		terms = append(slices.Clip(terms), h.against(rulekit.DivUp(p.hardness(shield), 2), ruleSetShield, "shield"))
	}
	if ap := p.armourAt(at).Total(); ap > 0 {
		terms = append(slices.Clip(terms), h.against(ap, ruleDamage, "armour"))
	}
	return terms
}

// land takes a blow through armour and into the body, or into whoever covers it.
func (g *game) land(f combat, h *force, at location, virtual bool) {
	p := h.to
	if cover := p.condition(
		covered,
	); cover != nil && f.present(cover.By) &&
		h.face > 20-coverage(g.person(cover.By), p) {
		over := g.person(cover.By)
		l, _ := g.locate(h.from, over, h.ranged())
		beyond := g.injure(f, over, injury{at: l, rule: ruleBodyCover, terms: f.protection(h, over, l, h.terms)})
		h.terms = (domain.Terms{term(beyond, ruleBodyCover, "damage")})
		if beyond == 0 {
			return
		}
	}
	h.terms = f.protection(h, p, at, h.terms)
	i := injury{at: at, terms: h.terms, virtual: virtual}
	i.retake = new(p.command(verbHarm, "").WithInput(inputLocation, at.ID))
	i.retake.Number = max(h.terms.Total(), 0)
	if virtual {
		i.real = h.from.Worn[h.from.limbOf(&h.arm).ID].AP
	}
	headHP := p.partHP(at)
	g.injure(f, p, i)
	if past := h.terms.Total(); h.Style == styleKnockout && past > 0 && !p.unconscious() {
		g.knockOut(f, h.blow, past, headHP)
	}
	for _, part := range h.spread {
		if part > 0 {
			l, _ := g.locate(h.from, p, h.ranged())
			g.bruise(f, p, l, part, ruleMassiveBlow)
		}
	}
}

func (g *game) knockOut(f combat, b *blow, damage, headHP int) {
	t := resistance(b.from, msg("style.knockout"), damage, headHP)
	t.Rule = ruleKnockout
	result := g.check(t)
	var effects []domain.Effect
	if result.Outcome.Succeeded() {
		effects = append(b.to.fall(), b.to.afflict(condition{ID: knockedOut}))
		f.state(b.to).dropPending()
		t.Title = text.Dots(t.Title, b.to.Title())
	}
	g.record(b.from, t, result, effects...)
}
