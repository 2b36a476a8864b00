package runequest

import "takuban/domain"

const (
	roundsPerMinute = 5
	minutesPerDay   = 24 * 60
	minutesPerWeek  = 7 * minutesPerDay
)

// period is a stretch of the campaign's clock, in minutes.
type period struct{ from, to int }

func (t period) minutes() int { return t.to - t.from }

func (t period) rounds() int { return t.minutes() * roundsPerMinute }

// shareOfDaily returns how much of a daily amount falls in the period. It counts from
// the clock's zero, so that many short waits add up to a long one.
func (t period) shareOfDaily(amount int) int {
	return amount*t.to/minutesPerDay - amount*t.from/minutesPerDay
}

func (t period) endsAWeek() bool { return t.to/minutesPerWeek > t.from/minutesPerWeek }

// passTime settles bleeding and dying, and then rests everyone for the minutes that the clock has just moved on.
func (g *game) passTime(minutes int) {
	powers.PassTime(g, minutes)
	bloodLoss.SettleAll(g)

	var resting []domain.ID
	for _, c := range g.Before.Characters((*domain.Character).InPlay) {
		if g.rules.person(c).changesWithTime() {
			resting = append(resting, c.ID)
		}
	}
	now := g.Campaign().Clock
	passed := period{from: now - minutes, to: now}
	g.Each(resting, func(id domain.ID) {
		p := g.Person(id)
		g.wearOffAntidote(p, minutes)
		g.regrow(p, passed.rounds())
		g.runDiseases(p, minutes)
		g.rest(p, passed)
	})
	if passed.endsAWeek() {
		g.makeTicksDue()
	}
}

func (p person) changesWithTime() bool {
	if p.is(dead) {
		return false
	}
	hasSpent := p.MagicSpent > 0 || p.FatigueSpent > 0 || len(p.Sources) > 0
	return hasSpent || p.isWounded() || len(p.ActiveSpells) > 0 || len(p.Conditions) > 0
}

// Timers lists the spells, powers and training that will end, and the next roll of each disease.
func (System) Timers(w *domain.World, who *domain.Character) []domain.Timer {
	p := readPerson(w, who)
	if p.is(dead) {
		return nil
	}
	timers := append(powerGame.Timers(&p.Powers), p.afflictionTimers()...)
	for _, s := range p.ActiveSpells {
		if !s.isEndless() {
			timers = append(timers, powerGame.Ending(s.label(), max(s.RoundsLeft, 1)))
		}
	}
	return timers
}
