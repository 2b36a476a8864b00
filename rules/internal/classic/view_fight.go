package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Fight describes the round.
func (System) Fight(w *domain.World, e *domain.Encounter) domain.FightView {
	b := rulebookOf(w.Campaign)
	f := b.viewFight(w, e)
	if f == nil {
		return domain.FightView{}
	}
	if !f.Begun {
		view := openingView()
		if f.SurpriseIsSettled {
			view.Actions = nil
		}
		view.Track = f.turnTrack(b)
		return view
	}

	view := f.roundView()
	view.Track = f.turnTrack(b)
	view.Actions = append(view.Actions, f.sideMoraleActions()...)
	f.describeIntents(&view)
	return view
}

// openingView offers surprise and the first initiative.
func openingView() domain.FightView {
	return domain.FightView{
		Phase: msg("phase.opening"),
		Next:  verbNextRound.Action(nobody, msg("action.initiative"), ruleInitiative, rulekit.None{}),
		Actions: []domain.Action{
			verbSurprise.Action(nobody, msg("action.surprise"), ruleSurprise, sideArgs{}),
			verbSurprise.Action(nobody, msg("action.surprise-party"), ruleSurprise, sideArgs{Side: domain.Party}),
			verbSurprise.Action(nobody, msg("action.surprise-foes"), ruleSurprise, sideArgs{Side: domain.Foes}),
		},
	}
}

// roundView says whose turn it is and what moves the fight on: the end of that
// turn, the next round, or the end of the fight.
func (f *fight) roundView() domain.FightView {
	nextRound := verbNextRound.Action(nobody, msg("action.next-round"), ruleInitiative, rulekit.None{})
	view := domain.FightView{Phase: msg("phase.over"), Next: nextRound}

	current := f.current()
	if current != nil {
		view.Turn = current.Who
		view.Phase = msg("phase." + string(current.Side))
		view.Next = verbEndTurn.Action(f.person(current.Who), msg("action.end-turn"), ruleInitiative, rulekit.None{})
		view.Actions = rulekit.Rare(nextRound)
	}
	if !f.isDecided() {
		return view
	}

	// The GM may still play on.
	view.Actions = []domain.Action{nextRound}
	if current != nil {
		view.Actions = []domain.Action{view.Next, nextRound}
	}
	view.Phase = msg("phase.decided")
	view.Next = domain.Action{
		Label:   msg("action.end-fight"),
		Command: domain.Command{Verb: domain.EndFight, Target: f.ID},
	}
	return view
}

// sideMoraleActions let the GM call for a check at any time.
func (f *fight) sideMoraleActions() []domain.Action {
	var actions []domain.Action
	for _, side := range bothSides {
		if slices.ContainsFunc(f.members(side), person.checksMorale) {
			label := text.M("journal.of", sideName(side), msg("roll.morale"))
			actions = append(actions, f.moraleAction(label, side))
		}
	}
	return rulekit.Rare(actions...)
}

func (f *fight) moraleAction(label text.Msg, side domain.Side) domain.Action {
	action := verbMorale.Action(nobody, label, ruleMorale, sideArgs{Side: side})
	action.Detail = f.moraleCheckDue(side)
	return action
}

// isOut reports whether p has no more turns to take.
func (f *fight) isOut(p person) bool { return !p.canAct() && !f.combatant(p.ID).isYetToStrikeBack() }

// turnTrack gives everyone a slot of their own, since a whole side in one slot
// would hide whose turn it is. Only the first to act on a roll is labelled with it.
func (f *fight) turnTrack(b *rulebook) []domain.Slot {
	hasRolled := f.Begun && f.Surprised == ""
	current := f.current()
	var track []domain.Slot
	var previous *combatant
	for i := range f.Combatants {
		c := &f.Combatants[i]
		if f.isOut(f.person(c.Who)) {
			continue
		}
		slot := domain.Slot{
			Entries: []domain.SlotEntry{{Who: c.Who, Note: f.trackNote(c)}},
			Current: c == current,
			Past:    c.Done || c.Side == f.Surprised,
		}
		followsAlly := previous != nil && previous.Side == c.Side && previous.Initiative == c.Initiative
		if hasRolled && (b.usesIndividualInitiative() || !followsAlly) {
			slot.Label = text.Of(c.Initiative)
		}
		track = append(track, slot)
		previous = c
	}
	return track
}

func (f *fight) trackNote(c *combatant) text.Msg {
	switch {
	case c.Side == f.Surprised:
		return msg("note.surprised")
	case c.Attacked && !c.Done:
		return msg("note.attacked")
	default:
		return text.Msg{}
	}
}
