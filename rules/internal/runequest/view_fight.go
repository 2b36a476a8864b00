package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Fight describes the round: ten strike ranks, and what is due in each.
func (System) Fight(w *domain.World, e *domain.Encounter) domain.FightView {
	f := readFight(w, e)
	due := f.dueActions()
	view := domain.FightView{Track: f.track(due)}
	if e.Phase != domain.Fighting {
		return view
	}
	view.Tokens = f.tokenViews()

	switch declarer := f.nextToDeclare(); {
	case declarer != "":
		view.Phase = msg("phase.declare")
		view.Turn = declarer
		view.Next = f.repeatAction()
		view.Actions = f.groupAttackActions(f.person(declarer))
	case len(due) > 0:
		view.Phase = msg("phase.resolve")
		view.Turn = due[0].actor.ID
		view.Next = verbRunRank.Action(nil, msg("run-rank", due[0].rank), ruleStrikeRank, rulekit.None{})
		view.Track[due[0].rank-1].Current = true
	default:
		view.Phase = msg("phase.over")
		view.Next = verbEndRound.Action(nil, msg("end-round"), ruleStrikeRank, rulekit.None{})
		view.Next.Primary = true
	}

	view.Intents = f.intents(due, f.nextToDeclare() == "")

	if !f.isSideStanding(domain.Party) {
		view.Phase = msg("phase.lost")
	} else if !f.isSideStanding(domain.Foes) {
		view.Phase = msg("phase.won")
	}
	if !f.ranksHaveBegun() {
		view.Actions = append(view.Actions, f.surpriseAction())
	}
	return view
}

func (f fight) isSideStanding(side domain.Side) bool {
	return slices.ContainsFunc(
		f.combatants(),
		func(p person) bool { return f.token(p).Side == side && f.isInTheFight(p) },
	)
}

// tokenViews shows the combat actions that each fighter has left, and what it is in the middle of.
func (f fight) tokenViews() map[domain.ID]domain.TokenView {
	views := map[domain.ID]domain.TokenView{}
	for _, p := range f.combatants() {
		if !f.cannotAct(p) && !f.isBystander(p) {
			left := f.fighter(p).actionsLeft()
			views[p.ID] = domain.TokenView{Pips: left, MostPips: max(left, actionsPerRound), Doing: f.doing(p)}
		}
	}
	return views
}

func (f fight) track(due []dueAction) []domain.Slot {
	track := make([]domain.Slot, ranksPerRound)
	isRoundOver := len(due) == 0 && f.ranksHaveBegun()
	for i := range track {
		rank := i + 1
		track[i] = domain.Slot{Label: text.Of(rank), Past: rank < f.rank() || isRoundOver}
	}
	add := func(rank int, entry domain.SlotEntry) {
		slot := &track[rulekit.Clamp(rank, 1, ranksPerRound)-1]
		slot.Entries = append(slot.Entries, entry)
	}

	for _, d := range due {
		add(d.rank, f.trackEntry(d.actor, d.action))
	}
	// The track also shows what is past, what runs into the next round, what waits for a
	// foe, and when the dying must be healed by.
	for _, p := range f.combatants() {
		for _, action := range f.fighter(p).Plan {
			switch {
			case action.Done && action.Kind != actionDefend && action.Rank < f.rank():
				add(action.Rank, f.trackEntry(p, &action))
			case !f.isStillToCome(p, &action):
			case action.Rank > ranksPerRound:
				entry := f.trackEntry(p, &action)
				entry.Note = text.List(entry.Note, rankLabel(action.Rank))
				entry.Action = entry.Note
				add(action.Rank, entry)
			case action.awaitsTarget():
				add(max(action.Rank, f.rank()), f.trackEntry(p, &action))
			}
		}
		if countdown := p.condition(dying); countdown != nil && f.rank()+countdown.Count <= ranksPerRound {
			lastChance := msg("last-chance")
			add(f.rank()+countdown.Count, domain.SlotEntry{Who: p.ID, Note: lastChance, Action: lastChance})
		}
	}
	return track
}

func (f fight) repeatAction() domain.Action {
	label := msg("repeat")
	if f.Round == 1 {
		label = msg("usual-attacks")
	}
	action := verbRepeatRound.Action(nil, label, ruleDeclaration, rulekit.None{})
	action.Detail = msg("repeat-detail")
	return action
}

// groupAttackActions declares one attack for several of p's side, each with its usual
// weapon. Those of p's own kind who have not declared are picked to begin with.
func (f fight) groupAttackActions(p person) []domain.Action {
	var among, picked []domain.ID
	for _, other := range f.declarationOrder() {
		if f.cannotAct(other) || f.isBystander(other) || !f.areAllied(p, other) {
			continue
		}
		among = append(among, other.ID)
		if other.Kind == p.Kind && !f.fighter(other).Declared {
			picked = append(picked, other.ID)
		}
	}
	foes := f.standingFoes(p)
	if len(among) < 2 || len(foes) == 0 {
		return nil
	}
	return []domain.Action{{
		Label:   msg("group-attack"),
		Detail:  msg("group-attack-detail"),
		Rule:    ruleDeclaration,
		Command: verbDeclare.With(declareArgs{Who: picked, Kind: actionAttack}),
		Among:   among,
		Targets: asTargets(foes),
	}}
}

// surpriseAction rolls surprise for any of the combatants. The party is picked to begin with.
func (f fight) surpriseAction() domain.Action {
	anyone := f.rules.blankPerson()
	senses := rulekit.OptionsOf([]skill{anyone.skill(skillListen), anyone.skill(skillScan)})
	action := verbSurprise.Action(nil, msg("surprise"), ruleSurprise, surpriseArgs{}, rulekit.Choices("sense", senses))
	action.Rare = true
	for _, p := range f.combatants() {
		action.Among = append(action.Among, p.ID)
		if f.token(p).Side == domain.Party {
			action.Command.Who = append(action.Command.Who, p.ID)
		}
	}
	return action
}
