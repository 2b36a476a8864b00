package warhammer

import "takuban/domain"

// Welcome frees a character from any grapple. It counts the sessions that were
// played here before the character came as already rewarded.
func (System) Welcome(s *domain.Step, who *domain.Character, _ domain.Whereabouts) {
	p := personIn(s.World(), who)
	p.Grappling = ""
	session := s.World().Campaign.Session
	p.RewardedSession = session.Number
	if session.Running() {
		p.RewardedSession--
	}
}
