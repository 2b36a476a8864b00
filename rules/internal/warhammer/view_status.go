package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// status says why p is out of a fight, if it is.
func (p person) status() domain.Status {
	switch {
	case p.has(dead):
		return domain.StatusDead
	case p.has(fled):
		return domain.StatusFled
	case p.has(unconscious):
		return domain.StatusUnconscious
	case p.has(surrendered):
		return domain.StatusSurrendered
	case p.isOut():
		return domain.StatusHelpless
	}
	return domain.StatusActive
}

func (c condition) isDeadly() bool { return c == dead || c == bleeding || c == ablaze || c == poisoned }

// channellingView shows how far p has got with a spell.
func (p person) channellingView(s spell) domain.Condition {
	return domain.Condition{
		Key:    "channelling",
		Label:  msg("progress", msg("channelling"), p.Channelled[s.ID], s.slToChannel()),
		Detail: s.Name.Msg(),
		Rule:   ruleChannel,
		Tone:   domain.Magic,
	}
}

// Casualty implements domain.CasualtyReader.
func (System) Casualty(e domain.Event) text.Msg {
	for _, c := range []condition{dead, unconscious, prone} {
		isGained := func(effect domain.Effect) bool {
			// An effect that adds nothing, to one who has the condition already, is Said.
			return effect.Kind == conditionEffect.ID && effect.Label.ID == c.name().ID && !effect.Said
		}
		if slices.ContainsFunc(e.Effects, isGained) {
			return c.name()
		}
	}
	return text.Msg{}
}
