package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// NPCRules are a game's ScaleNPC and RollName, as in domain.NPCMaker.
type NPCRules interface {
	ScaleNPC(s *domain.Step, who *domain.Character, strength domain.Strength)
	RollName(s *domain.Step, who *domain.Character, lang text.Lang) string
}

// Recruiter gives a system the methods of domain.Recruiter, which are the older
// names of S's own. A game's System embeds Recruiter[System].
type Recruiter[S NPCRules] struct{}

// Temper is ScaleNPC.
func (Recruiter[S]) Temper(s *domain.Step, who *domain.Character, strength domain.Strength) {
	var system S
	system.ScaleNPC(s, who, strength)
}

// Christen is RollName.
func (Recruiter[S]) Christen(s *domain.Step, who *domain.Character, lang text.Lang) string {
	var system S
	return system.RollName(s, who, lang)
}
