package classic

import "takuban/domain"

// noSession is the session of a level that was gained in another campaign.
const noSession = -1

// Welcome keeps the levels that were gained in another campaign off the Growth
// screen, which shows those of the present session. The ledger still has them.
func (System) Welcome(s *domain.Step, who *domain.Character, _ domain.Whereabouts) {
	p := personIn(s.World(), who)
	for i := range p.LevelGains {
		p.LevelGains[i].Session = noSession
	}
}
