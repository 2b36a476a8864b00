package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// intents lists what has been declared, in the order that it is due, and then what was done.
// The first that is due is the current one once everyone has declared.
func (f fight) intents(due []dueAction, isResolving bool) []domain.Intent {
	var intents []domain.Intent
	addDeclared := func(p person, action *plannedAction, rank int, isCurrent bool) {
		if shown, ok := f.intentOf(p, action); ok {
			shown.Declared = true
			shown.Current = isCurrent
			shown.When = shortRank(rank)
			intents = append(intents, shown)
		}
	}
	for i, d := range due {
		addDeclared(d.actor, d.action, d.rank, isResolving && i == 0)
	}
	for _, p := range f.combatants() {
		for _, action := range f.fighter(p).Plan {
			if action.Rank > ranksPerRound && f.isStillToCome(p, &action) {
				addDeclared(p, &action, action.Rank, false)
			}
		}
		if shown, ok := f.lastAttack(p); ok {
			intents = append(intents, shown)
		}
	}
	return intents
}

// shortRank writes a strike rank of the next round as "+2".
func shortRank(rank int) text.Msg {
	if rank > ranksPerRound {
		return text.Join("", text.Of("+"), text.Of(rank-ranksPerRound))
	}
	return text.Of(rank)
}

// intentOf describes an action's arrow. It reports false if the action points at nothing.
func (f fight) intentOf(p person, action *plannedAction) (domain.Intent, bool) {
	shown := domain.Intent{Who: p.ID, Target: f.shownTarget(p, action)}
	switch {
	case action.Kind == actionCast, action.Kind == actionPower, action.Kind == actionFirstAid:
		shown.Kind = domain.IntentCast
	case action.Kind == actionMove, action.Kind == actionFlee, action.Kind == actionCover:
		shown.Kind = domain.IntentMove
	case action.isRanged(p):
		shown.Kind = domain.IntentShoot
	}
	if action.ToCell {
		shown.To = new(action.To)
	}
	return shown, shown.Target != "" || shown.To != nil
}

// shownTarget returns whom an action is aimed at, if that is someone else in the fight.
func (f fight) shownTarget(p person, action *plannedAction) domain.ID {
	if action.Target == p.ID || !f.isPresent(action.Target) {
		return ""
	}
	return action.Target
}

// lastAttack describes the last attack that p made in this round. It reports false if there
// is none, if either is out, or if it was a blow and the two have parted.
func (f fight) lastAttack(p person) (domain.Intent, bool) {
	wasMade := func(a plannedAction) bool { return a.Done && a.isHostile(p) }
	last := lastOf(rulekit.Filter(f.fighter(p).Plan, wasMade))
	shown, ok := f.intentOf(p, &last)
	if !ok || shown.Target == "" || p.isOut() || f.person(shown.Target).isOut() {
		return shown, false
	}
	return shown, shown.Kind != domain.IntentStrike || !rulekit.AreParted(f.Encounter, p.ID, shown.Target)
}

// doing says what p is in the middle of, which no arrow would show.
func (f fight) doing(p person) []text.Msg {
	state := f.fighter(p)
	var doing []text.Msg
	if cast := state.pendingCast(); cast != nil && f.isStillToCome(p, cast) {
		doing = append(doing, msg("doing.casting"))
	}
	if next := state.nextAction(); next != nil && next.awaitsTarget() {
		doing = append(doing, msg("doing.waiting"))
	}
	if next := state.nextAction(); next != nil && next.Kind == actionFlee {
		doing = append(doing, msg("doing.fleeing"))
	}
	if next := state.nextAction(); next != nil && next.Style == styleCharge {
		doing = append(doing, msg("doing.charging"))
	}
	if state.isOnlyDefending() {
		doing = append(doing, msg("doing.defending"))
	}
	return doing
}

// trackEntry describes an action on the track.
func (f fight) trackEntry(p person, action *plannedAction) domain.SlotEntry {
	entry := domain.SlotEntry{Who: p.ID, Note: action.label(p), Target: f.shownTarget(p, action)}
	if action.Kind != actionAttack {
		entry.Action = entry.Note
	}
	return entry
}
