package runequest

import (
	"slices"

	"takuban/rules/internal/rulekit"
)

// enterReach makes p the target of a foe who was waiting for someone to come.
func (f fight) enterReach(p, foe person) {
	if next := f.fighter(foe).nextAction(); next != nil && next.awaitsTarget() {
		next.Target = p.ID
		next.TargetStanding = true
	}
}

// breakAway gives a free blow to each foe whose reach p leaves. There is none if p has
// given the round to defence, or if as many allies as foes still guard the hex.
func (g *game) breakAway(f fight, p person, leaves func(foe person) bool) {
	if !g.rules.zonesOfControl || f.fighter(p).isOnlyDefending() {
		return
	}
	isOnGuard := func(other person) bool { return !f.isOffGuard(other, f.rank()) }
	foes := rulekit.Filter(f.readOnly().standingFoes(p), func(foe person) bool { return leaves(foe) && isOnGuard(foe) })
	if len(foes) == 0 {
		return
	}
	guards := rulekit.Filter(f.readOnly().allies(p), func(ally person) bool {
		return f.Board.Shown && isOnGuard(ally) && f.reaches(ally, f.token(p))
	})
	if len(guards) >= len(foes) {
		g.Log(p, ruleZoneOfControl, msg("retreat-covered", p.Title(), guards[0].Title()))
		return
	}
	for _, foe := range foes {
		g.offerFreeBlow(f, g.Person(foe.ID), p)
	}
}

// offerFreeBlow lets p strike at once at someone who breaks away. The blow replaces any
// that p had declared with the same weapon.
func (g *game) offerFreeBlow(f fight, p, target person) {
	weaponKey := f.usualWeapon(p)
	if target.isOut() || !f.canStrikeAtOnce(p, weaponKey) {
		return
	}
	if !g.confirm(p, ruleZoneOfControl, msg("free-blow", target.Title())) {
		return
	}

	state := f.fighter(p)
	state.Plan = rulekit.Without(state.Plan, func(a plannedAction) bool { return a.isAttackWith(weaponKey) })
	g.useCombatAction(f, p)
	action := plannedAction{
		intent:         intent{Kind: actionAttack, Item: weaponKey, Target: target.ID},
		Rank:           f.rank(),
		DeclaredAt:     f.rank(),
		TargetStanding: true,
		Done:           true,
	}
	state.Plan = slices.Insert(state.Plan, 0, action)

	b := f.newBlow(p, target, action.intent)
	b.free = true
	g.attack(f, b)
}

// canStrikeAtOnce reports whether p has a combat action left, and holds a melee weapon
// that has not struck this round.
func (f fight) canStrikeAtOnce(p person, weaponKey string) bool {
	w, ok := p.findWeapon(weaponKey)
	if !ok || w.isMissile() || w.isStowed() {
		return false
	}
	state := f.fighter(p)
	hasStruck := slices.ContainsFunc(
		state.Plan,
		func(a plannedAction) bool { return a.Done && a.isAttackWith(weaponKey) },
	)
	return !hasStruck && state.actionsLeft() > 0
}
