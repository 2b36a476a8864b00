package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// chargeRefusal is for a charge at anyone.
func (f fight) chargeRefusal(p person) *domain.Refusal {
	switch {
	case f.hasMoved(p):
		return refuse(ruleCharge, "has-moved", p.Title())
	case f.isEngaged(p):
		return refuse(ruleCharge, "is-engaged", p.Title())
	}
	return firstRefusal(
		f.anyMoveRefusal(p),
		p.conditionRefusal(prone, broken),
		f.earlyWeaponRefusal(p, p.meleeWeapon()),
	)
}

// chargeRange returns the squares between which a foe can be charged: from
// Movement to Run.
func (p person) chargeRange() (nearest, furthest int) {
	nearest = p.movement()
	if p.rules.runIsInYards() {
		nearest = rulekit.DivUp(nearest, yardsPerSquare)
	}
	return nearest, max(p.rules.runInSquares(p.run()), p.flightSquares())
}

// chargeTargetRefusal is for a foe who is too near, too far or cut off.
func (f fight) chargeTargetRefusal(p, foe person) *domain.Refusal {
	squares, isKnown := f.distance(p, foe)
	psychology := firstRefusal(f.approachRefusal(p, foe), f.frenzyTargetRefusal(p, foe))
	if !isKnown || psychology != nil {
		return psychology
	}
	nearest, furthest := p.chargeRange()
	if squares < nearest || squares > furthest {
		return refuse(ruleCharge, "charge-range", foe.Title(), squares, nearest, furthest)
	}
	if !f.canTouch(p, foe) && f.pathWithin(p, foe, furthest) == nil {
		return refuse(ruleCharge, "no-way", foe.Title())
	}
	return nil
}

const verbCharge rulekit.Verb[targetArgs] = "warhammer:charge"

// charge spends the move and the action on running at a foe and attacking, with
// a point of Advantage.
func (g *game) charge(p person, args targetArgs) error {
	foe, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	f := g.fight()
	refusal := firstRefusal(f.chargeRefusal(p), f.chargeTargetRefusal(p, foe))
	return g.takeAttackAction(p, refusal, func() {
		g.moveNextTo(p, foe, rulekit.MaxNumber) // the GM may have allowed a longer charge
		state := f.state(p)
		state.Charged = true
		state.MoveSpent = true
		f.recordAttack(p, foe, false)
		w := p.meleeWeapon()
		effects := append(p.wield(w), g.gainAdvantage(p)...)
		g.Log(p, ruleCharge, msg("charges", p.Title(), foe.Title()), effects...)

		g.FollowUp(func() { g.strikeCharger(foe, p) })
		if p.isOut() {
			return
		}
		won := g.strike(attack{attacker: p, target: foe, weapon: w})
		if won && f.areEngaged(p, foe) && p.advantage() > 0 && !p.has(frenzied) {
			state.CanHitAndRun = true
			state.Done = false
		}
	})
}

func (f fight) hitAndRunRefusal(p person) *domain.Refusal {
	if p.has(frenzied) {
		return p.frenzyRefusal()
	}
	if !f.state(p).CanHitAndRun {
		return refuse(ruleHitAndRun, "no-breakaway", p.Title())
	}
	return nil
}

const verbHitAndRun rulekit.Verb[noArgs] = "warhammer:hit-and-run"

// hitAndRun gives up a point of Advantage after a charge that won, to leave the
// melee with the rest of the Run.
func (g *game) hitAndRun(p person, _ noArgs) error {
	f := g.fight()
	if err := g.Allow(f.hitAndRunRefusal(p)); err != nil {
		return err
	}
	f.separateFromAll(p)
	state := f.state(p)
	state.CanHitAndRun = false
	state.MoveSpent = false
	state.RunSquares = g.rules.runInSquares(p.run())
	f.keepTurnOpenToMove(p)
	g.Log(p, ruleHitAndRun, msg("hits-and-runs", p.Title(), f.moveLeft(p)), p.loseOneAdvantage()...)
	return nil
}
