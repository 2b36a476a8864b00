package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// enterReach makes p the target of a foe who was waiting for someone to come.
func (f fight) enterReach(p, foe person) {
	if next := f.fighter(foe).nextAction(); next != nil && next.awaitsTarget() {
		next.Target = p.ID
		next.TargetStanding = true
		if next.Style == styleSet && next.Start < f.rank() {
			next.Rank = f.rank()
		}
	}
}

// leaveReaches deals with p's leaving the reach of some foes at a strike rank, on a walk
// from start. One who was waiting for p to come strikes as declared, if it is ready by then.
func (g *game) leaveReaches(f fight, p person, foes []person, start domain.Token, rank int) {
	var others []domain.ID
	for _, foe := range foes {
		wait := f.fighter(foe).nextAction()
		isWaiting := wait != nil && wait.awaitsTarget() && f.isStillToCome(foe, wait) && !f.reaches(foe, start)
		if isWaiting && !p.isOut() && f.areNear(p, foe) && wait.Rank-wait.SIZRanks <= rank {
			f.enterReach(p, foe)
			g.carryOut(f, g.Person(foe.ID), wait)
		} else {
			others = append(others, foe.ID)
		}
	}
	g.breakAway(f, p, func(foe person) bool { return slices.Contains(others, foe.ID) })
}

// breakAway gives a free blow to each foe whose reach p leaves. There is none if p has
// given the round to defence, or if as many allies as foes still guard the hex.
func (g *game) breakAway(f fight, p person, leaves func(foe person) bool) {
	if !g.rules.zonesOfControl || p.isSpirit() {
		return
	}
	isOnGuard := func(other person) bool {
		return !other.isSpirit() && !f.isOffGuard(other, f.rank()) && !f.isOnTheWay(other)
	}
	foes := rulekit.Filter(f.readOnly().standingFoes(p), func(foe person) bool { return leaves(foe) && isOnGuard(foe) })
	if len(foes) == 0 {
		return
	}
	if f.fighter(p).isOnlyDefending() && f.isFreeTo(p, conductWithdraw) {
		g.commit(f, p, conductWithdraw)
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
	weaponKey := f.weaponForFreeBlow(p)
	if target.isOut() || weaponKey == "" || !f.areNear(p, target) {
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

	g.commit(f, p, action.conduct(p))
	b := f.newBlow(p, target, action.intent)
	b.free = true
	g.attack(f, b)
}

// weaponForFreeBlow returns the key of p's usual weapon if that can strike at once, or else
// of the best that can. It is empty if none can. The program gives up nothing that it has
// declared for a blow with a lesser weapon.
func (f fight) weaponForFreeBlow(p person) string {
	if usual := f.usualWeapon(p); f.canStrikeAtOnce(p, usual) {
		return usual
	}
	ready := rulekit.Filter(p.allWeapons(), func(w ownWeapon) bool { return f.canStrikeAtOnce(p, w.Key) })
	if len(ready) == 0 || p.isAutomatic() && f.spareActions(p) == 0 {
		return ""
	}
	return slices.MaxFunc(ready, func(a, b ownWeapon) int { return p.weaponScore(&a) - p.weaponScore(&b) }).Key
}

// canStrikeAtOnce reports whether p has a combat action left, and holds a melee weapon
// that the rules let it strike with in this round.
func (f fight) canStrikeAtOnce(p person, weaponKey string) bool {
	w, ok := p.findWeapon(weaponKey)
	state := f.fighter(p)
	if !ok || w.isMissile() || w.isStowed() || state.actionsLeft() == 0 {
		return false
	}
	return f.intentRefusal(p, rulekit.Filter(state.Plan, isDone), intent{Kind: actionAttack, Item: weaponKey}) == nil
}
