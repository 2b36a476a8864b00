package runequest

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// declarationOrder lists the combatants in rising INT.
func (f fight) declarationOrder() []person {
	order := f.combatants()
	slices.SortStableFunc(order, func(a, b person) int { return a.stat(statINT) - b.stat(statINT) })
	return order
}

func (f fight) hasYetToDeclare(p person) bool {
	return !f.fighter(p).Declared && !f.hasNothingToDeclare(p) && (!f.cannotAct(p) || f.canTreatOwnWounds(p))
}

// canTreatOwnWounds reports whether p is a conscious casualty with something to try: a
// healing spell or, for a player's character, First Aid.
func (f fight) canTreatOwnWounds(p person) bool {
	if !p.isCrippled() || p.isHelpless() || p.isRouted() || f.fighter(p).losesRoundToSurprise() {
		return false
	}
	canHeal := slices.ContainsFunc(p.Spells, func(known knownSpell) bool {
		return known.heals() && p.castRefusal(p.castingOf(known.ID, 1, sorceryLevels{})) == nil
	})
	return canHeal || p.IsPlayer() && p.firstAidRefusal(p) == nil
}

// nextToDeclare returns who declares next, or "" if everyone has or the strike ranks have begun.
func (f fight) nextToDeclare() domain.ID {
	if f.ranksHaveBegun() {
		return ""
	}
	for _, p := range f.declarationOrder() {
		if f.hasYetToDeclare(p) {
			return p.ID
		}
	}
	return ""
}

// hasLapsed reports whether an action has lost its target, who has left or fallen.
func (f fight) hasLapsed(a *plannedAction) bool {
	switch {
	case a.Target == "":
		return false
	case !f.isPresent(a.Target):
		return true
	case a.Forced, a.Kind == actionPullOut:
		return false
	}
	target := f.peek(a.Target)
	return target.is(dead) || a.TargetStanding && target.isOut()
}

// isStillToCome reports whether p will carry out an action when its strike rank comes.
func (f fight) isStillToCome(p person, a *plannedAction) bool {
	if a.Done || f.hasLapsed(a) {
		return false
	}
	if a.Forced || !f.cannotAct(p) {
		return true
	}
	mayTreatWounds := a.Kind == actionFirstAid || a.Kind == actionCast || a.Kind == actionPullOut
	return mayTreatWounds && p.isCrippled() && !p.isHelpless()
}

// isDue reports whether p will carry out an action in this round.
func (f fight) isDue(p person, a *plannedAction) bool {
	return a.Rank <= ranksPerRound && !a.awaitsTarget() && f.isStillToCome(p, a)
}

// hasDueAction reports whether there are any dueActions, without putting them in order.
func (f fight) hasDueAction() bool {
	return slices.ContainsFunc(f.Tokens, func(token domain.Token) bool {
		if token.Waiting {
			return false
		}
		p := f.peek(token.Who)
		own := rulekit.Find(f.fighter(p).Plan, func(a *plannedAction) bool { return f.isDue(p, a) })
		return own != nil || len(f.dueSpiritCasts(p)) > 0
	})
}

// dueAction is an action on the round's track.
type dueAction struct {
	// actor is only to be looked at.
	actor  person
	action *plannedAction
	rank   int
}

// anyRank is later than any strike rank.
const anyRank = math.MaxInt

// dueActions lists what will be done this round: the soonest first, and within a strike
// rank the highest initiative.
func (f fight) dueActions() []dueAction {
	var due []dueAction
	for i := range f.Tokens {
		due = append(due, f.dueActionsOf(&f.Tokens[i], anyRank)...)
	}
	slices.SortStableFunc(due, f.compareDue)
	return due
}

// firstDue returns the first of dueActions, without working out the others. It reports
// false if none comes by lastRank.
func (f fight) firstDue(lastRank int) (first dueAction, found bool) {
	for i := range f.Tokens {
		for _, due := range f.dueActionsOf(&f.Tokens[i], lastRank) {
			if due.rank <= lastRank && (!found || f.compareDue(due, first) < 0) {
				first = due
				found = true
				lastRank = due.rank
			}
		}
	}
	return first, found
}

func (f fight) compareDue(a, b dueAction) int {
	if a.rank != b.rank {
		return a.rank - b.rank
	}
	return f.initiative(b.actor, b.action) - f.initiative(a.actor, a.action)
}

// dueActionsOf lists what one combatant and its spirits will do this round. It gives
// nothing for someone who cannot act by lastRank.
func (f fight) dueActionsOf(token *domain.Token, lastRank int) []dueAction {
	state := f.state().Fighters[token.Who]
	if state == nil || token.Waiting {
		return nil
	}
	mayComeInTime := func(a *plannedAction) bool { return !a.Done && min(a.Rank, a.Rank-a.SIZRanks) <= lastRank }
	if rulekit.Find(state.Plan, mayComeInTime) == nil && len(state.Spirits.Casts) == 0 {
		return nil
	}
	p := f.peek(token.Who)
	due := f.dueSpiritCasts(p)
	rank := max(f.rank(), 1)
	for i := range state.Plan {
		action := &state.Plan[i]
		if f.isDue(p, action) {
			// Nobody acts before now, or before their own earlier actions.
			rank = max(f.effectiveRank(p, action), rank)
			due = append(due, dueAction{actor: p, action: action, rank: rank})
		}
	}
	return due
}

// effectiveRank returns an action's strike rank, without SIZ SRM if its target is off
// guard by then or is making a moving attack.
func (f fight) effectiveRank(p person, a *plannedAction) int {
	if a.SIZRanks == 0 || f.Token(a.Target) == nil {
		return a.Rank
	}
	early := a.Rank - a.SIZRanks
	target := f.peek(a.Target)
	isMoving := slices.ContainsFunc(f.fighter(target).Plan, func(a plannedAction) bool { return a.Moving })
	if isMoving || f.isOffGuard(target, max(early, f.rank())) || f.outflanks(p, target) {
		return early
	}
	return a.Rank
}

// isOffGuard reports whether p is off guard to everyone at a strike rank: unaware, unable
// to act, running, casting or giving First Aid.
func (f fight) isOffGuard(p person, rank int) bool {
	if p.is(unaware) || f.cannotAct(p) {
		return true
	}
	return slices.ContainsFunc(f.fighter(p).Plan, func(a plannedAction) bool {
		if rank <= a.Start {
			return false
		}
		isRunning := rank <= a.Start+a.RunningRanks && !f.isMounted(p)
		takesAttention := a.Kind == actionCast || a.Kind == actionFirstAid
		return isRunning || takesAttention && !a.Done && rank <= a.Rank
	})
}
