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
	if f.fighter(target).Braced {
		mass += target.stat(statSTR)
	}
	return metresForForce(damage - mass)
}

// footing is how a roll to stay upright came out.
type footing struct {
	// metres is how far back one can go without falling.
	metres int
	// jumped is set after a successful Jump, which picks the locations that a fall hits.
	jumped bool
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
		return footing{metres: 3 * degree(outcome), jumped: outcome.Succeeded()}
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
	if metres == 0 || p.is(dead) {
		return
	}
	g.Log(p, ruleKnockback, msg("knocked-back", p.Title(), metres))

	defer g.Consequences()()
	kept := g.rollFooting(p, metres)
	untilFall := min(metres, kept.metres+1)
	moved, hitWall := f.push(p, from, untilFall)
	if hitWall {
		g.Log(p, ruleKeepFooting, msg("hits-obstacle", p.Title(), moved))
		g.rollImpact(f, p, impact{dice: metres - moved})
	}

	staysUp := kept.metres >= metres || hitWall && kept.metres > moved
	if !staysUp {
		g.Log(p, ruleKeepFooting, msg("falls-after", p.Title(), moved), p.fallProne()...)
	}
	if !staysUp && !hitWall {
		tumble := impact{dice: (metres - untilFall) / metresPerImpactDie}
		if kept.jumped {
			tumble.placed = tumble.dice
		}
		g.rollImpact(f, p, tumble)
	}
	g.closeAgain(f, p, moved)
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

// closeAgain puts off the blow of someone who has been knocked out of reach, and who
// comes back at half a metre a strike rank.
func (g *game) closeAgain(f fight, p person, metres int) {
	action := f.fighter(p).nextAction()
	if metres == 0 || action == nil {
		return
	}
	if action.Kind == actionCast || !action.needsContact(p) || !f.isStillToCome(p, action) {
		return
	}
	contactRank := f.rank() + 2*metres
	if contactRank > ranksPerRound {
		g.abandon(f, p, action, ruleCloseAgain)
		return
	}
	action.Rank = max(action.Rank, contactRank)
	action.FreeMetres += metres
	action.SIZRanks = min(action.SIZRanks, action.Rank-contactRank)
	g.Log(p, ruleCloseAgain, f.describeDeclaration(p, *action))
}
