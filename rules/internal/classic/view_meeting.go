package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// meetingBlocks has one block while there are wandering monsters, with the next step first.
func (b *rulebook) meetingBlocks(w *domain.World) []domain.Block {
	m := partyOf(w.Campaign).Meeting
	if m == nil {
		return nil
	}
	actions := m.actions(rulekit.Filter(b.marchingOrder(w), person.canAct))
	// What follows a reaction is for the table to say.
	actions[0].Primary = m.Stage != stageReaction
	gone := verbEndMeeting.Action(nobody, msg("meeting.end"), ruleWandering, rulekit.None{})
	return []domain.Block{{
		Title:   msg("roll.wandering"),
		Empty:   m.summary(),
		Actions: append(actions, gone),
	}}
}

func (m *meeting) summary() text.Msg {
	parts := []text.Msg{m.label()}
	if m.Stage != stageNumber {
		parts = append(parts, m.distanceMsg())
	}
	if m.Surprised != "" {
		parts = append(parts, m.surpriseMsg())
	}
	switch m.Stage {
	case stageReaction:
		parts = append(parts, m.Reaction.Msg())
	case stagePursuit:
		parts = append(parts, msg("meeting.in-pursuit"))
	case stageCaught:
		parts = append(parts, msg("meeting.have-caught-up"))
	default:
	}
	return text.Dots(parts...)
}

// actions are what can be done at this stage. There is at least one.
func (m *meeting) actions(speakers []person) []domain.Action {
	fight := beginningFight(verbFightWanderers.Action(nobody, msg("meeting.fight"), ruleWandering, languageArgs{}))
	args := evadeArgs{Cover: m.Country.row().cover}
	fixed := []rulekit.FormChange{rulekit.Fixed("evasion-cover"), rulekit.Fixed("evasion-scouts")}
	evade := verbEvade.Action(nobody, msg("meeting.evade"), ruleEvasion, args, fixed...)
	evade.Barred = m.cannotEvade()
	evadeWith := verbEvade.Action(nobody, msg("meeting.evade-with"), ruleEvasion, args)
	evadeWith.Barred = evade.Barred
	rare := rulekit.Rare(reactionAction(speakers), evadeWith)

	switch m.Stage {
	case stageNumber:
		return []domain.Action{
			verbSightMonsters.Action(nobody, msg("meeting.sight"), ruleSurprise, rulekit.None{}),
			fight,
		}
	case stageDistance:
		speaker := reactionArgs{Speaker: leaderOf(speakers)}
		react := verbReaction.Action(
			nobody,
			msg("meeting.react"),
			ruleReaction,
			speaker,
			rulekit.Fixed("speaker"),
			rulekit.Fixed("modifier"),
		)
		return append([]domain.Action{react, fight, evade}, rare...)
	case stageReaction:
		return append([]domain.Action{fight, evade}, rare...)
	case stagePursuit:
		run := verbRunOn.Action(nobody, msg("meeting.run"), ruleEvasion, rulekit.None{})
		return []domain.Action{
			run,
			verbDropBait.Action(nobody, msg("meeting.bait"), ruleEvasion, rulekit.None{}),
			fight,
		}
	default:
		return []domain.Action{fight}
	}
}

func bringWanderersAction() domain.Action {
	return verbBringWanderers.Action(nobody, msg("meeting.bring"), ruleWandering, rulekit.None{})
}
