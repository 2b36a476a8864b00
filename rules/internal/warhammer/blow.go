package warhammer

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// blow is one side's part in an attack that has been rolled.
type blow struct {
	onset
	result
	// lands is set if it hits, with that many levels, against that much shield.
	lands          bool
	levels, shield int
	// at, if set, is where it lands whatever was rolled.
	at *location
}

// exchange applies the blows that land, then each Critical and each fumble,
// whoever won.
func (g *game) exchange(blows ...blow) {
	if g.Estimating() {
		if blows[0].lands {
			g.land(blows[0])
		}
		return
	}
	for _, b := range blows {
		critical := b.Outcome == domain.Critical
		if b.lands {
			critical = g.land(b) && critical
		} else if critical {
			critical = !g.evade(b.on, 0)
		}
		if critical && !b.on.is(dead) && !b.on.is(spared) {
			g.scoreCritical(b.by, b.on, b.Roll)
		}
	}
	for _, b := range blows {
		if b.Outcome == domain.Fumble && !b.by.out() {
			g.fumble(b)
		}
	}
}

// struck is where a roll lands, and says so. A called outcome has no digits to swap.
func (g *game) struck(p person, roll int) (location, text.Msg) {
	if roll == 0 {
		at, _ := locationCalled(g.pick(p, ruleLocation, say.Msg("field.location"), trunk.id, locationOptions()))
		return at, at.name()
	}
	at := locationAt(swapped(roll))
	return at, say.Msg("struck", at.name(), swapped(roll))
}

// stopping is the armour that counts against a blow.
func (b blow) stopping(at location) int {
	critical := b.Outcome == domain.Critical
	pierces := b.with.has(penetrating)
	points := b.shield + b.on.armourAt(at, func(a armour) bool {
		return a.has(partial) && (critical || b.Roll > 0 && b.Roll%2 == 0) ||
			a.has(weakpoints) && critical && b.with.has(impale) || pierces && !a.has(metal)
	}).Total()
	if pierces {
		points = max(points-1, 0)
	}
	if b.with.has(undamaging) {
		points *= 2
	}
	return points
}

// land applies a blow's damage. It reports false if Fate turned it aside.
func (g *game) land(b blow) bool {
	g.Landed()
	at, placed := locationCalled(b.inputs[inputLocation])
	if b.at != nil {
		at, placed = *b.at, true
	}
	cause := at.name()
	if !placed {
		at, cause = g.struck(b.by, b.Roll)
	}
	terms := b.by.damage(b.with)
	levels := say.Term(b.levels, ruleDamage, "levels")
	if w := b.with; (w.has(damaging) || w.has(impact)) &&
		(!w.has(tiring) || !b.free && g.combat().state(b.by).Charged) {
		die := g.unitsDie(b)
		if w.has(damaging) && die > b.levels {
			levels = damaging.term(die)
		}
		terms = terms.With(impact.term(die * oneIf(w.has(impact))))
	}
	terms = atLeast(b.on.soak(terms.With(levels), b.stopping(at)), oneIf(!b.with.has(undamaging)))
	if !g.suffer(
		b.on,
		harm{rule: ruleLocation, cause: cause, terms: terms, at: &at, critical: b.Outcome == domain.Critical},
	) {
		return false
	}
	if b.with.has(hack) {
		g.note(b.on, ruleQualities, b.on.dent(at))
	}
	if b.with.has(pummel) && at.part == partHead && !b.on.out() && !g.Estimating() {
		both := g.oppose(
			say.Msg("pummels", b.by.Title(), b.on.Title()),
			b.by.trial(ruleQualities, statS),
			b.on.trial(ruleQualities, skillEndurance),
		)
		g.reportContest(both, nil, b.on.whose(b.on.afflict(stunned, oneIf(both.won())))...)
	}
	return true
}

// unitsDie is asked for when the outcome was called.
func (g *game) unitsDie(b blow) int {
	if b.Roll == 0 {
		return g.roll(b.by, ruleQualities, say.Msg("ask.units"), dice.D(1, 10))
	}
	return units(b.Roll)
}

// scoreCritical gives foe the Critical Wound that a roll earned.
func (g *game) scoreCritical(p, foe person, roll int) {
	at := g.rollLocation(p)
	if roll%2 == 1 && foe.points(at) > 0 && foe.wears(at, func(a armour) bool { return a.has(impenetrable) }) {
		g.tell(foe, ruleArmour, say.Msg("impenetrable", foe.Title(), at.name()))
		return
	}
	g.criticalWound(foe, at, 0, true)
}

func (g *game) fumble(b blow) {
	p := b.by
	if b.with.has(blackpowder) && b.Roll > 0 && b.Roll%2 == 0 {
		g.tell(
			p,
			ruleFumble,
			say.Msg("bursts", p.Title(), b.with.Name),
			p.change(kindWear, b.with.ID, say.Msg("wear-of", b.with.Name), b.with.Damage)...)
		defer g.Consequences()()
		// The shot does its full damage, though the weapon is ruined by it.
		burst := b.with
		burst.ID = ""
		g.land(blow{onset: onset{by: p, on: p, with: burst}, result: b.result, levels: units(b.Roll), at: &mainArm})
		return
	}
	roll := g.roll(p, ruleFumble, domain.Fumble.Msg(), d100)
	row := rowAt(g.book.Fumbles, roll)
	allies := rulekit.Without(g.combat().others(p, true), func(ally person) bool {
		return ally.out() || !b.with.ranged() && g.combat().touchBar(p, ally) != nil
	})
	effects := p.befall(row)
	switch {
	case row.Mishap == mishapWeapon && b.with.ID != weaponUnarmed:
		effects = append(effects, p.change(kindWear, b.with.ID, say.Msg("wear-of", b.with.Name), 1)...)
	case row.Mishap == mishapInjury:
		effects = append(effects, p.injure(row, ""))
	case row.Mishap == mishapAlly && len(allies) == 0:
		effects = append(effects, p.afflict(stunned, 1)...)
	}
	g.tell(p, ruleFumble, say.Msg("fumbles", p.Title(), roll, row.Name), effects...)
	defer g.Consequences()()
	switch {
	case row.Mishap == mishapDeath:
		g.die(p)
	case row.Mishap == mishapAlly && len(allies) > 0:
		ally := allies[g.roll(p, ruleFumble, say.Msg("ask.which-ally", namesOf(allies)), pickOne(len(allies)))-1]
		g.land(
			blow{
				onset:  onset{by: p, on: g.person(ally.ID), with: b.with, free: true},
				result: b.result,
				levels: g.unitsDie(b),
			},
		)
	}
}

// pickOne is a die with a face for each of n things, or no die for one.
func pickOne(n int) dice.Expr {
	if n == 1 {
		return dice.Flat(1)
	}
	return dice.D(1, n)
}

func namesOf(people []person) text.Msg {
	names := make([]text.Msg, 0, len(people))
	for _, p := range people {
		names = append(names, p.Title())
	}
	return text.List(names...)
}
