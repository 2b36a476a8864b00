package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/aftermath"
)

var afterFight = aftermath.Rules{Possessions: possessions, HealingSkill: skillFirstAid, IsTreatment: isTreatment}

func isTreatment(w *domain.World, healer *domain.Character, action domain.Action) bool {
	if action.Command.Verb != verbCast.ID() {
		return action.Command.Verb == verbFirstAid.ID()
	}
	known := readPerson(w, healer).knownSpell(action.Command.Item)
	return known != nil && known.heals()
}

// Aftermath implements domain.Looter.
func (system System) Aftermath(w *domain.World, e *domain.Encounter) domain.Page {
	return afterFight.Page(system, w, e)
}

// SaveLoot implements domain.Looter.
func (System) SaveLoot(s *domain.Step, e *domain.Encounter, leaving []domain.ID, withPlace bool) {
	possessions.SaveLoot(s, e, leaving, withPlace)
}
