package runequest

import (
	"math"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// isLostByThrowing reports whether it is a missile that has to be fetched. A rock need not be.
func (w *weapon) isLostByThrowing() bool { return w.Thrown && w.AP > 0 }

func (p person) hasDropped(weaponKey string) bool {
	return p.conditionAt(dropped, weaponKey) != nil && p.ownsWeapon(weaponKey)
}

// lyingBeside returns the condition of a weapon that is on the ground at someone's feet.
func (f fight) lyingBeside(w *ownWeapon, beside person) condition {
	lying := condition{ID: dropped, At: w.Key}
	if f.isPresent(beside.ID) {
		lying.Cell = f.cell(beside)
	}
	return lying
}

// routeToDropped returns p's walk to where it can reach a weapon that it has dropped.
func (f fight) routeToDropped(p person, weaponKey string) route {
	lying := p.conditionAt(dropped, weaponKey)
	if lying != nil && !f.Board.Shown {
		return route{metres: lying.Metres, open: true}
	}
	if lying == nil || f.metresToReach(p, f.cell(p), lying.Cell) == 0 {
		return route{open: true}
	}
	return f.routeNearest(p, math.MaxInt, func(c grid.Cell) int { return f.metresToReach(p, c, lying.Cell) })
}

// metresToReach returns how far p would be, on one cell, from touching another.
func (f fight) metresToReach(p person, from, to grid.Cell) int {
	return max(f.Board.Apart(f.tokenOn(p, from), domain.Token{Cell: to})-1, 0)
}

// pickUp has p fetch a weapon, and take it in hand.
func (g *game) pickUp(f fight, p person, i intent) {
	lying := *p.conditionAt(dropped, i.Item)
	if way := f.routeToDropped(p, i.Item); f.Board.Shown && way.metres > 0 && way.metres <= i.Metres {
		g.walk(f, p, way, nil)
	}
	w := p.ownedWeapon(i.Item)
	if p.isOut() || f.Board.Shown && f.metresToReach(p, f.cell(p), lying.Cell) > 0 {
		g.Log(p, ruleDroppedWeapon, msg("bar.no-way", w.Name))
		return
	}

	p.hold(w, p.gripFor(w))
	effects := rulekit.MarkSaid(p.removeCondition(dropped, w.Key)...)
	g.Log(p, ruleDroppedWeapon, f.withRank(msg("picks-up", p.Title(), w.Name)), effects...)
}

// declarePickingUp has p take up a melee weapon that lies within reach, if it has nothing
// better than its limbs or its shield. It reports whether p does.
func (f fight) declarePickingUp(p person) bool {
	if !p.is(dropped) {
		return false
	}
	if usual, ok := p.findWeapon(f.usualWeapon(p)); ok && !usual.isSoftLimb() && !usual.isShield() {
		return false
	}
	for _, w := range p.Weapons {
		if !p.hasDropped(w.Key) || w.isMissile() || w.isShield() || w.isBroken() {
			continue
		}
		proposed := f.propose(p, intent{Kind: actionPickUp, Item: w.Key})
		if proposed.refusal == nil && proposed.Metres == 0 {
			f.addToPlan(p, proposed)
			return true
		}
	}
	return false
}

func (f fight) pickUpOffers(p person) []domain.Action {
	var actions []domain.Action
	for _, w := range p.Weapons {
		if !p.hasDropped(w.Key) {
			continue
		}
		action := f.offer(p, msg("bracketed", actionPickUp.label(), w.Name), intent{Kind: actionPickUp, Item: w.Key})
		if metres := f.routeToDropped(p, w.Key).metres; metres > 0 {
			action.Detail = msg("metres", metres)
		}
		actions = append(actions, action)
	}
	return actions
}
