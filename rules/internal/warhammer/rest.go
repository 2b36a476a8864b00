package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const verbRest rulekit.Verb[restArgs] = "warhammer:rest"

type restArgs struct {
	// AllDay is set if the night's sleep follows a day's rest.
	AllDay bool `input:"all-day" ask:"all-day"`
	// Nights is 0 in a command of the first release, which slept once.
	Nights int `input:"nights" ask:"nights" range:"0..90"`
	// Sleepers lists all those who rest.
	Sleepers []domain.ID `from:"who"`
}

// rest first settles everyone's dangers, so that nobody heals while still bleeding.
func (g *game) rest(args restArgs) error {
	if len(args.Sleepers) == 0 {
		return text.Fail("sheet.nobody")
	}
	g.CountAsPlay(g.PeekPerson(args.Sleepers[0]))
	danger.SettleAll(g)
	g.Each(args.Sleepers, func(id domain.ID) { g.sleepNights(g.Person(id), max(args.Nights, 1), args.AllDay) })
	return nil
}

// sleepNights stops once a night more would change nothing.
func (g *game) sleepNights(p person, nights int, allDay bool) {
	for range nights {
		g.sleep(p, restArgs{AllDay: allDay})
		if p.healableWounds() == 0 || p.healingRefusal() != nil {
			return
		}
	}
}

// sleep heals TB + SL Wounds on an Average Endurance check, and TB more after a
// day's rest. If p cannot be healed it only says why, so as not to stop the party's rest.
func (g *game) sleep(p person, args restArgs) {
	if refusal := p.healingRefusal(); refusal != nil {
		g.Log(p, ruleHealing, refusal.Why)
		return
	}
	if p.hasPassingStates() {
		g.endPassingStates(p, true)
	}
	heading := msg("rests", p.Title())
	e := domain.Event{Rule: ruleHealing, Head: heading}
	amount := 0
	if p.healableWounds() > 0 {
		result := g.makeCheck(p.newCheck(ruleHealing, skillEndurance).withDifficulty(difficultyAverage))
		e = result.eventHeaded(heading)
		if result.succeeded() {
			amount = p.bonus(statT) + result.sl
		}
	}
	if args.AllDay {
		amount += p.bonus(statT)
	}

	e.Effects = append(e.Effects, p.heal(amount)...)
	e.Effects = append(e.Effects, p.recoverFrom(fatigued, wholeCount)...)
	e.Effects = append(e.Effects, p.standUpIfAble()...)
	e.Retake = verbRest.Retake(p, args)
	g.Report(p, e)
}

// Convalesce rests a character day by day. It asks for no check once the days
// that are left would heal everything without one.
func (System) Convalesce(s *domain.Step, who domain.ID, days int) {
	g := newGame(s)
	p := g.Person(who)
	for daysLeft := days; daysLeft > 0 && p.healingRefusal() == nil; daysLeft-- {
		if lost := p.healableWounds(); lost <= daysLeft*p.bonus(statT) {
			g.logEffects(p, ruleHealing, p.heal(lost))
		}
		g.sleep(p, restArgs{AllDay: true})
		if p.healableWounds() == 0 {
			return
		}
	}
}
