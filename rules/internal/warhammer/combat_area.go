package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

const (
	breathRangeYards = 20
	vomitRadiusYards = 2
	vomitDamage      = 4
	vomitBonus       = 40
)

// The kinds of Breath that rules name besides their damage.
const (
	kindCorrosion = "corrosion"
	kindSmoke     = "smoke"
)

// sprayArea returns the range and the radius of p's Breath or Vomit, in yards.
func (p person) sprayArea(id traitID) (rangeYards, radiusYards int) {
	if id == traitVomit {
		return p.bonus(statT), vomitRadiusYards
	}
	return breathRangeYards + p.bonus(statT), p.bonus(statS)
}

// isWithin reports whether two people are within some yards, or next to each other. With
// no map, all are.
func (f fight) isWithin(a, b person, yards int) bool {
	squares, _ := f.distance(a, b)
	return squares <= max(yards/yardsPerSquare, 1)
}

// areaRefusal is for a foe whom a Breath, a Vomit or a Ghostly Howl does not reach.
func (f fight) areaRefusal(p person, id traitID, foe person) *domain.Refusal {
	yards, _ := p.sprayArea(id)
	if id == traitGhostlyHowl {
		yards = p.stat(statI)
	}
	if !f.isWithin(p, foe, yards) {
		return refuse(ruleBreath, "beyond-yards", foe.Title(), yards)
	}
	return f.lineRefusal(p, foe)
}

// sprayed lists the target of a Breath or a Vomit, and then the others whom it catches.
// With no map it lists only the target.
func (f fight) sprayed(p person, id traitID, target person) []person {
	caught := []person{target}
	if !f.Board.Shown || !f.includes(target) {
		return caught
	}
	_, radius := p.sprayArea(id)
	for _, other := range slices.Concat(f.foesOf(p), f.alliesOf(p)) {
		isInTheWay := id == traitBreath &&
			isBetween(f.Token(p.ID).Cell, f.Token(other.ID).Cell, f.Token(target.ID).Cell)
		if other.ID != target.ID && (isInTheWay || f.isWithin(target, other, radius)) {
			caught = append(caught, other)
		}
	}
	return caught
}

// isBetween reports whether the straight line from one cell to another passes within half
// a square of a third.
func isBetween(from, cell, to grid.Cell) bool {
	lineX, lineY := to.X-from.X, to.Y-from.Y
	cellX, cellY := cell.X-from.X, cell.Y-from.Y
	lengthSquared := lineX*lineX + lineY*lineY
	along := cellX*lineX + cellY*lineY
	across := cellX*lineY - cellY*lineX
	return along > 0 && along < lengthSquared && 4*across*across <= lengthSquared
}

// askWhoIsSprayed is sprayed, but with no map it asks about each of the other foes.
func (g *game) askWhoIsSprayed(p person, id traitID, target person) []domain.ID {
	f := g.fight()
	var caught []domain.ID
	for _, other := range f.sprayed(p, id, target) {
		caught = append(caught, other.ID)
	}
	if f.Board.Shown {
		return caught
	}
	for _, foe := range rulekit.Without(f.foesOf(p), person.isOut) {
		if foe.ID == target.ID {
			continue
		}
		ask := p.Ask(ruleBreath, msg("ask.caught", foe.Title()))
		ask.Subject += "/" + string(foe.ID)
		isCaught := rulekit.Confirm(g, ask, f.areEngaged(p, foe) == f.areEngaged(p, target))
		if isCaught {
			caught = append(caught, foe.ID)
		}
	}
	return caught
}

// spray makes a Breath or a Vomit: one Ballistic Skill roll, which each who is caught opposes with Dodge.
func (g *game) spray(p person, id traitID, target person) {
	caught := g.askWhoIsSprayed(p, id, target)
	request := p.newCheck(ruleBreath, statBS)
	if id == traitVomit {
		request = request.withDifficulty(vomitBonus)
	}
	request = request.withAdvantage()
	request.title = text.M("journal.of", p.Title(), id.name())
	request.givesLocation = true
	roll := g.makeCheck(request)
	g.Report(p, roll.event())

	defer g.Consequences()()
	g.Each(caught, func(who domain.ID) {
		victim := g.Person(who)
		hits, sl := roll.succeeded(), roll.sl
		if !victim.isHelpless() {
			dodge := victim.dodge().check
			dodge.rule = ruleBreath
			result := g.makeCheckAgainst(g.fight().against(dodge, p), roll)
			g.Report(victim, result.event())
			hits, sl = roll.beats(result), roll.sl-result.sl
		}
		if hits && !g.wardsOff(victim) {
			g.applySpray(*p.trait(id), roll, victim, sl)
		}
	})
}

// sprayConditions are what the kinds of Breath that ignore armour leave behind.
var sprayConditions = map[power.Kinds]condition{power.Fire: ablaze, power.Lightning: stunned, power.Poison: poisoned}

// coldWoundsPerStunned is how many Wounds from a cold Breath give a Stunned.
const coldWoundsPerStunned = 5

// applySpray applies a Breath or a Vomit to someone whom it has hit by so many SL.
func (g *game) applySpray(t trait, roll checkResult, victim person, sl int) {
	p := roll.who
	kind := t.firstKind()
	rating, kinds := t.Rating, power.Magic.With(kind.Damage)
	if t.ID == traitVomit {
		rating, kinds = p.bonus(statT)+vomitDamage, p.bearer().Kinds(power.Acid)
	}
	at, cause := g.hitLocation(p, roll.Roll)
	leaves, ignoresArmour := sprayConditions[kind.Damage]
	armourPoints := victim.armourPoints(at)
	if ignoresArmour {
		armourPoints = 0
	}
	terms := domain.Terms{{Amount: rating, Label: causeFrom(p, t.ID), Rule: ruleBreath}}
	terms = withMinimum(victim.afterProtection(terms.With(term(sl, ruleBreath, "levels")), armourPoints), 1)
	woundsBefore := victim.wounds()
	applied := g.applyDamage(victim, damage{rule: ruleBreath, cause: cause, terms: terms, location: &at, kinds: kinds})
	if !applied || victim.isGone() || victim.bearer().IsImmune(kinds) {
		return
	}

	switch {
	case t.ID == traitVomit:
		g.logEffects(victim, ruleBreath, append(victim.addCondition(stunned, 1), victim.corrodeGear()...))
	case leaves != "":
		g.logEffects(victim, ruleBreath, victim.addCondition(leaves, 1))
	case kind.Damage == power.Cold:
		stacks := max((woundsBefore-victim.wounds())/coldWoundsPerStunned, 1)
		g.logEffects(victim, ruleBreath, victim.addCondition(stunned, stacks))
	case kind.ID == kindCorrosion:
		g.logEffects(victim, ruleBreath, victim.corrodeGear())
	case kind.ID == kindSmoke:
		smoke := power.Effects{
			Condition: power.Condition{ID: string(blinded)},
			Duration:  power.Duration{Amount: dice.Flat(p.bonus(statT))},
		}
		powers.Apply(
			g,
			victim,
			power.Cause[person]{Rule: ruleBreath, Name: kind.Name.Msg(), Key: kindSmoke, By: p},
			smoke,
		)
	}
}

// corrodeGear takes a point off each of p's weapons, and off the armour worn at each location.
func (p person) corrodeGear() []domain.Effect {
	var effects []domain.Effect
	for _, at := range locations {
		if p.isProtectedBy(at, func(piece armour) bool { return !piece.isPartOfBody() }) {
			effects = append(effects, p.wearArmour(at)...)
		}
	}
	for _, w := range rulekit.Without(p.Weapons, weapon.isPartOfBody) {
		effects = append(effects, p.wearWeapon(w, 1)...)
	}
	return effects
}

// howlHearers lists the living within p's Initiative in yards.
func (f fight) howlHearers(p person) []person {
	return rulekit.Filter(slices.Concat(f.foesOf(p), f.alliesOf(p)), func(other person) bool {
		return other.isLiving() && f.isWithin(p, other, p.stat(statI))
	})
}

const howlDeafened = 3

// howl takes 1D10 Wounds from each who hears it, deafens them, and breaks those who fail
// an Average Endurance check.
func (g *game) howl(p person) {
	var hearers []domain.ID
	for _, hearer := range g.fight().howlHearers(p) {
		hearers = append(hearers, hearer.ID)
	}
	defer g.Consequences()()
	g.Each(hearers, func(id domain.ID) {
		victim := g.Person(id)
		terms := domain.Terms{g.rollD10Term(victim, ruleGhostly, traitGhostlyHowl.name())}
		loss := damage{rule: ruleGhostly, cause: causeFrom(p, traitGhostlyHowl), terms: terms, kinds: power.Magic}
		g.applyDamage(victim, loss)
		g.logEffects(victim, ruleGhostly, victim.addCondition(deafened, howlDeafened))
		if !victim.feelsFear() {
			return
		}
		result := g.makeCheck(victim.newCheck(ruleGhostly, skillEndurance).withDifficulty(difficultyAverage))
		var effects []domain.Effect
		if !result.succeeded() {
			effects = victim.addCondition(broken, 1)
		}
		g.Report(victim, result.event(effects...))
	})
}
