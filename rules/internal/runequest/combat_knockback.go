package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// metresForForce returns 1 m for each 5 points by which a force wins, or part of 5.
func metresForForce(margin int) int { return rulekit.DivUp(max(margin, 0), 5) }

// knockbackMetres returns how far a blow drives its target back.
func (f fight) knockbackMetres(damage int, target person) int {
	mass := target.stat(statSIZ)
	if f.isBraced(target) {
		mass += target.stat(statSTR)
	}
	return metresForForce(damage - mass)
}

// footing is how a roll to stay upright came out.
type footing struct {
	// metres is how far back one can go without falling.
	metres int
	// jumpDegree is that of a Jump, which softens what follows.
	jumpDegree int
}

// rollFooting has p roll DEX × 5 or Jump against some metres of knockback.
func (g *game) rollFooting(p person, metres int) footing {
	if p.isHelpless() || p.isCrawling() {
		return footing{}
	}
	byDEX := p.statCheck(statDEX, 5, ruleKeepFooting).withPurpose(p, msg("footing"))
	byJump := p.skillCheck(p.skill(skillJump), ruleKeepFooting).withPurpose(p, msg("footing"))
	options := []domain.Option{
		{ID: string(statDEX), Label: byDEX.Label, Detail: percent(byDEX.terms)},
		{ID: skillJump, Label: byJump.Label, Detail: percent(byJump.terms)},
	}
	dex := max(p.stat(statDEX), 1)
	chanceByDEX := dex * (6 - min(metres, 5))
	if byJump.terms.Total() > chanceByDEX {
		slices.Reverse(options)
	}

	chosen := g.decide(p, ruleKeepFooting, msg("footing-for", metres), options)
	if chosen == skillJump {
		outcome := g.rollCheck(p, byJump).Outcome
		return footing{metres: 3 * degree(outcome), jumpDegree: degree(outcome)}
	}
	result := g.rollCheck(p, byDEX)
	if g.rules.footingByDegrees {
		return footing{metres: degree(result.Outcome)}
	}
	return footing{metres: metresKeptByDEX(result, dex)}
}

// metresKeptByDEX returns 1 m for a roll within DEX × 5, and so on up to 5 m within DEX × 1.
func metresKeptByDEX(result domain.Checked, dex int) int {
	switch {
	case !result.Outcome.Succeeded():
		return 0
	case result.Roll > 0:
		return max(6-rulekit.DivUp(result.Roll, dex), 1)
	case result.Outcome == domain.Success:
		// Only the outcome was given, so it counts for the least that it can.
		return 1
	}
	// A special is within DEX × 1.
	return 5
}

// knockBack drives p away from a foe. Someone who cannot keep their feet for the whole
// way falls in the next hex, and the metres that are left become impact.
func (g *game) knockBack(f fight, p, from person, metres int) {
	if metres == 0 || p.is(dead) || p.ID == from.ID {
		return
	}
	g.Log(p, ruleKnockback, msg("knocked-back", p.Title(), metres))

	defer g.Consequences()()
	if f.isMounted(p) {
		g.keepSeat(f, p)
		return
	}
	kept := g.rollFooting(p, metres)
	untilFall := min(metres, kept.metres+1)
	moved, hitWall := f.push(p, from, untilFall)
	if hitWall {
		g.Log(p, ruleKeepFooting, msg("hits-obstacle", p.Title(), moved))
		g.rollImpact(f, p, g.softenImpact(p, impact{dice: metres - moved}, kept.jumpDegree))
	}

	staysUp := kept.metres >= metres || hitWall && kept.metres > moved
	if !staysUp {
		g.Log(p, ruleKeepFooting, msg("falls-after", p.Title(), moved), p.fallProne()...)
	}
	if !staysUp && !hitWall {
		tumble := impact{dice: (metres - untilFall) / metresPerImpactDie}
		if kept.jumpDegree > 0 {
			tumble.placed = tumble.dice
		}
		g.rollImpact(f, p, tumble)
	}
	if moved > 0 {
		g.logEnded(p, f.endCover(p))
		g.breakTouch(f, p)
		g.closeAgain(f, p, moved)
	}
}

// push moves p straight back from a foe until something is in the way, and reports
// whether that was a wall.
func (f fight) push(p, from person, metres int) (moved int, hitWall bool) {
	if _, known := f.distance(p, from); !known {
		return metres, false
	}
	isWall := func(c grid.Cell) bool { return slices.Contains(f.Board.Blocked, c) }
	heading := f.heading(f.token(from), f.token(p))
	for steps := range metres {
		next := hexes.Neighbours(f.cell(p))[heading]
		if !f.fits(p, next) {
			return steps, slices.ContainsFunc(f.Board.Covered(f.tokenOn(p, next)), isWall)
		}
		f.place(p, next)
	}
	return metres, false
}

// breakTouch breaks off the healing spells that p was giving or being given, since those
// need touch throughout.
func (g *game) breakTouch(f fight, p person) {
	for _, caster := range f.readOnly().combatants() {
		cast := f.fighter(caster).pendingCast()
		if cast == nil || !cast.needsContact(caster) || !cast.casting(caster).heals() {
			continue
		}
		hasBegun := f.rank() > cast.Start+cast.RunningRanks
		if hasBegun && (caster.ID == p.ID || cast.Target == p.ID) {
			g.abandon(f, caster, cast, ruleHealSpell)
		}
	}
}

// closeAgain puts off the blow of someone who has been knocked out of reach, and who
// comes back at half a metre a strike rank.
func (g *game) closeAgain(f fight, p person, metres int) {
	action := f.fighter(p).nextAction()
	if action == nil || action.Kind == actionCast || !action.needsContact(p) || !f.isStillToCome(p, action) {
		return
	}
	action.FreeMetres += metres
	g.putOff(f, p, action, f.rank()+2*metres, ruleCloseAgain)
}
