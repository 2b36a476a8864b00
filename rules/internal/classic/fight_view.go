package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Fight describes the round.
func (System) Fight(w *domain.World, e *domain.Encounter) domain.FightView {
	b := openBook(w.Campaign)
	m := watch(w, b, e)
	if m == nil {
		return domain.FightView{}
	}
	round := func(label string, rule domain.RuleID, verb domain.Verb, item string) domain.Action {
		return domain.Action{Label: msg("action." + label), Rule: rule, Command: domain.Command{Verb: verb, Item: item}}
	}
	v := domain.FightView{
		Phase: msg("phase.over"),
		Next:  round("next-round", ruleInitiative, verbNext, ""),
		Track: m.track(b),
	}
	if !m.Begun {
		v.Phase = msg("phase.opening")
		v.Next.Label = msg("action.initiative")
		v.Actions = []domain.Action{
			round("surprise", ruleSurprise, verbSurprise, ""),
			round("surprise-party", ruleSurprise, verbSurprise, string(domain.Party)),
			round("surprise-foes", ruleSurprise, verbSurprise, string(domain.Foes)),
		}
		return v
	}
	nextRound := v.Next
	f := m.current()
	nextRound.Rare = true
	if f != nil {
		v.Turn, v.Phase, v.Next = f.Who, msg(
			"phase."+string(f.Side),
		), m.person(
			f.Who,
		).action(
			"end-turn",
			ruleInitiative,
			verbEndTurn,
			"",
		)
		v.Actions = append(v.Actions, nextRound)
	}
	if m.decided() {
		nextRound.Rare = false
		v.Actions = nil
		if f != nil {
			v.Actions = append(v.Actions, v.Next)
		}
		v.Actions = append(v.Actions, nextRound)
		v.Phase = msg("phase.decided")
		v.Next = domain.Action{
			Label:   msg("action.end-fight"),
			Command: domain.Command{Verb: domain.EndFight, Target: e.ID},
		}
	}
	for _, side := range sides {
		if slices.ContainsFunc(m.side(side), person.breakable) {
			a := m.moraleAction(side)
			a.Label = text.M("journal.of", sideName(side), msg("roll.morale"))
			a.Rare = true
			v.Actions = append(v.Actions, a)
		}
	}
	for _, f := range m.Fighters {
		if f.Holding != "" && m.held(f.Who) != nil {
			v.Links = append(v.Links, [2]domain.ID{f.Who, f.Holding})
		}
	}
	return v
}

// decided reports whether one side has nobody left who can act.
func (m *melee) decided() bool {
	lingering := slices.ContainsFunc(m.Fighters, func(f fighter) bool { return f.Lingers && !f.Done })
	return !lingering && slices.ContainsFunc(sides, func(side domain.Side) bool {
		return len(m.side(side)) > 0 && len(m.standing(side)) == 0
	})
}

func (m *melee) moraleAction(side domain.Side) domain.Action {
	return domain.Action{
		Label:   msg("action.morale"),
		Detail:  m.moraleDue(side),
		Rule:    ruleMorale,
		Command: domain.Command{Verb: verbMorale, Item: string(side)},
	}
}

// track gives everyone a slot, labelled where the initiative changes, since a
// whole side in one slot would hide whose turn it is.
func (m *melee) track(b *book) (track []domain.Slot) {
	now := m.current()
	var last *fighter
	for i := range m.Fighters {
		f := &m.Fighters[i]
		if !m.person(f.Who).able() && (!f.Lingers || f.Done) {
			continue
		}
		slot := domain.Slot{
			Entries: []domain.SlotEntry{{Who: f.Who}},
			Current: f == now,
			Past:    f.Done || f.Side == m.Surprised,
		}
		switch {
		case f.Side == m.Surprised:
			slot.Entries[0].Note = msg("note.surprised")
		case f.Attacked && !f.Done:
			slot.Entries[0].Note = msg("note.attacked")
		}
		if m.Begun && m.Surprised == "" &&
			(last == nil || last.Initiative != f.Initiative || last.Side != f.Side || b.varies(optionInitiative)) {
			slot.Label = text.Of(f.Initiative)
		}
		track = append(track, slot)
		last = f
	}
	return track
}
