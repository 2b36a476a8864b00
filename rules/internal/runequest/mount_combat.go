package runequest

import (
	"math"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

const skillRide = "ride"

// cappedAtRide keeps a rider's chance with a weapon within its Ride.
func (f fight) cappedAtRide(p person, chance domain.Terms) domain.Terms {
	if !f.isMounted(p) {
		return chance
	}
	ride := p.skill(skillRide)
	limit := namedTerm(p.skillChance(ride).Total(), ruleMounted, ride.Name)
	return chance.With(rulekit.WithOperation(domain.AtMost, limit))
}

// strikesFromSaddle reports whether a blow is a rider's, with one hand, at a humanoid on foot.
func (f fight) strikesFromSaddle(b *blow) bool {
	return f.isMounted(b.attacker) && b.isOneHandedMelee() && b.defender.Body == humanoid && !f.isMounted(b.defender)
}

func (b *blow) isOneHandedMelee() bool {
	inBothHands := b.weapon.TwoHanded && !b.weapon.isTwoHandedInOne()
	return b.isAttack() && !b.isShotOrThrow() && !inBothHands && !b.weapon.isNatural()
}

// rollUpperLocation is rollLocation on 1D10+10.
func (g *game) rollUpperLocation(roller, target person) (hit location, roll int) {
	upper := dicePlus(1, 10, 10)
	question := domain.Roll{Ask: roller.Ask(ruleMounted, msg("location-of", target.Title())), Dice: upper}
	for _, result := range target.hitTable(false) {
		if result.To >= upper.Min() && !target.is(covered) {
			result.From = max(result.From, upper.Min())
			question.Results = append(question.Results, result)
		}
	}
	roll = g.Roll(question).Total
	return target.locationHitBy(roll, false), roll
}

// redirectToMount turns a one-handed blow from the ground on the mount, if it rolls a limb
// on the rider's far side.
func (g *game) redirectToMount(f fight, h *hit) {
	rider := h.defender
	mount, ok := f.mountOf(rider)
	if !ok || f.isMounted(h.attacker) || !h.isOneHandedMelee() || h.Aim != "" {
		return
	}
	far := f.farSide(rider, h.attacker)
	if far == "" {
		return
	}
	at := g.locateHit(h)
	if strings.HasPrefix(at.ID, far) {
		g.Log(rider, ruleMounted, msg("far-side", rider.Title(), at.Name, mount.Title()))
		h.redirect(g.Person(mount.ID))
	}
}

// farSide returns how the ids begin of a rider's limbs that are away from an attacker. It is
// empty for one straight ahead or behind. With no map, the attacker is on the right.
func (f fight) farSide(rider, attacker person) string {
	if !f.Board.Shown {
		return "left-"
	}
	switch f.bearing(rider, f.token(attacker)) {
	case frontRight, rearRight:
		return "left-"
	case frontLeft, rearLeft:
		return "right-"
	default:
		return ""
	}
}

// keepSeat is the Ride roll of a rider who is knocked back.
func (g *game) keepSeat(f fight, p person) {
	if !p.isHelpless() && !p.is(prone) {
		check := p.skillCheck(p.skill(skillRide), ruleMounted).withPurpose(p, msg("keeping-seat"))
		result := g.rollCheck(p, check)
		if result.Outcome.Succeeded() {
			return
		}
		defer g.Consequences()()
	}
	g.fallFromMount(f, p)
}

// unseatFallen brings down each rider who has fallen or collapsed, or whose mount has.
func (g *game) unseatFallen(f fight) {
	isDown := func(p person) bool { return p.is(prone) || p.isHelpless() }
	for i := range f.Tokens {
		p := f.peek(f.Tokens[i].Who)
		if mount, ok := f.mountOf(p); ok && (isDown(p) || isDown(mount)) {
			g.fallFromMount(f, g.Person(p.ID))
		}
	}
}

// fallFromMount deals 1D6 of impact, or 2D6 at a gallop.
func (g *game) fallFromMount(f fight, p person) {
	fall := impact{dice: 1}
	if f.isCharging(p) || f.runUp(p) >= chargeMetres {
		fall.dice = 2
	}
	effects := rulekit.MarkSaid(p.removeCondition(mounted, "")...)
	effects = append(effects, p.fallProne()...)
	g.Log(p, ruleMounted, msg("unhorsed", p.Title(), fall.dice), effects...)
	f.fighter(p).dropPending()
	f.seatRiders()
	if !p.is(dead) {
		defer g.Consequences()()
		g.rollImpact(f, p, fall)
	}
}

// chargeMetres is a full round at a trot.
const chargeMetres = 20

// runUp returns the metres that p has ridden in this round and, unless it fought, in the last.
func (f fight) runUp(p person) int { return f.fighter(p).Ridden + f.fighter(p).RiddenBefore }

func (f fight) isCharging(p person) bool {
	return slices.ContainsFunc(f.fighter(p).Plan, func(a plannedAction) bool { return a.Style == styleCharge })
}

// runUpRefusal objects to a lance charge that is too short, or is nil. In the first round, a
// rider who is not beside the target counts as having come in at a trot.
func (f fight) runUpRefusal(p person, a plannedAction) *domain.Refusal {
	metres := a.Metres
	if move := f.fighter(p).declaredMove(); move != nil {
		metres += move.Metres
	}
	stands := metres == 0 && f.Board.Shown
	comesIn := f.Round == 1 && !f.ranksHaveBegun() && !stands
	if comesIn || !stands && f.runUp(p)+metres >= chargeMetres {
		return nil
	}
	return messages.Refuse(ruleLanceCharge, "bar.no-run-up", chargeMetres)
}

// chargeDuration is intent.duration for a lance charge, which has the mount's SRMs.
func (f fight) chargeDuration(p person, i intent) (terms domain.Terms, sizRanks int) {
	mount := f.mover(p)
	w := p.weapon(i.Item)
	terms = termsOf(
		term(mount.dexSRM(), ruleLanceCharge, "mount-dex"),
		term(mount.sizSRM(), ruleLanceCharge, "mount-siz"),
		term(w.SRM, ruleStrikeRank, "weapon"),
	)
	if w.isStowed() {
		terms = terms.With(term(actionGap, ruleChangeAction, "drawing"))
	}
	return terms, mount.sizSRM()
}

// chargeBonus points at the damage bonus of the animal behind a lance, or of one that runs
// on to a set spear. It is nil for any other blow.
func (f fight) chargeBonus(b *blow) *dice.Expr {
	if mount, ok := f.mountOf(b.attacker); ok && b.Style == styleCharge {
		return new(mount.damageBonus())
	}
	if b.Style != styleSet {
		return nil
	}
	animal := f.mover(b.defender)
	isRunning := f.isCharging(b.defender) || f.fighter(b.defender).Conduct.hasAny(conductMove)
	if isRunning && (animal.ID != b.defender.ID || animal.Body != humanoid) {
		return new(animal.damageBonus())
	}
	return nil
}

// spearClasses are those of the weapons that can be couched or set.
var spearClasses = []string{"lance", "1h-spear", "2h-spear"}

func (w *weapon) isSpear() bool { return slices.Contains(spearClasses, w.Class) }

// isPike reports whether it is long enough to strike before a lance.
func (w *weapon) isPike() bool { return w.isSpear() && w.TwoHanded && w.SRM == 0 }

// spearFor returns the key of the spear that p would charge with or set, or "" if it has none.
func (f fight) spearFor(p person, style attackStyle) string {
	spear := ""
	bestScore := -1
	for i := range p.Weapons {
		w := &p.Weapons[i]
		if !w.isSpear() || style == styleCharge && w.TwoHanded || f.weaponRefusal(p, *w) != nil {
			continue
		}
		if score := p.weaponScore(w); score > bestScore {
			spear = w.Key
			bestScore = score
		}
	}
	return spear
}

// initiative orders the actions of one strike rank, the highest first. It is DEX, but a set
// spear goes before anything except a lance charge, which only a pike outreaches.
func (f fight) initiative(p person, a *plannedAction) int {
	if a.Style != styleSet {
		return p.stat(statDEX)
	}
	if w := p.weapon(a.Item); f.isCharging(f.peek(a.Target)) && !w.isPike() {
		return -1
	}
	return math.MaxInt32
}

// declareCharge has a rider charge a foe if it can, and reports whether it does.
func (f fight) declareCharge(p person, target domain.ID) (intent, bool) {
	if !f.isMounted(p) {
		return intent{}, false
	}
	charge := intent{Kind: actionAttack, Item: f.spearFor(p, styleCharge), Target: target, Style: styleCharge}
	if charge.Item == "" {
		return intent{}, false
	}
	return charge, f.declareIfAllowed(p, charge)
}

// declareSettingSpear has p set its spear, if a rider has declared a run at it that the
// spear would meet first. It reports whether p does.
func (f fight) declareSettingSpear(p person) bool {
	set := intent{Kind: actionWait, Item: f.spearFor(p, styleSet), Style: styleSet}
	if set.Item == "" {
		return false
	}
	w := p.weapon(set.Item)
	isComing := func(foe person) bool {
		next := f.fighter(foe).nextAction()
		runsAtP := next != nil && next.Target == p.ID && next.isMelee(foe) && next.Metres > 0
		return runsAtP && f.isMounted(foe) && (w.isPike() || !f.isCharging(foe))
	}
	if !f.hasStandingFoe(p, isComing) || len(f.meleeFoes(p)) > 0 {
		return false
	}
	return f.declareIfAllowed(p, set)
}
