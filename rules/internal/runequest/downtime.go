package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/rulekit"
)

// downtimeParty lists the players' characters who are alive.
func downtimeParty(w *domain.World) []person {
	var party []person
	for _, c := range w.Players() {
		if p := readPerson(w, c); !p.is(dead) {
			party = append(party, p)
		}
	}
	return party
}

func (d downtime) livingCost(rules *ruleset) money.Amount {
	goods, _ := rules.Goods.Find(d.Living)
	return goods.Price * money.Amount(d.weeks()*daysPerWeek)
}

// expectedFee returns what an activity costs if its courses give their usual gains.
func (p person) expectedFee(a activity) money.Amount {
	switch {
	case a.isStudy():
		return p.expectedProgress(a).fee
	case a.Kind == activitySpell:
		return p.lessonFee(a) * money.Amount(p.lessonsIn(a))
	}
	return 0
}

// expectedCost returns p's fees and living.
func (p person) expectedCost(d downtime) money.Amount {
	cost := d.livingCost(p.rules)
	for _, a := range p.scheduled(d.weeks()) {
		cost += p.expectedFee(a)
	}
	return cost
}

// downtimeRefusals lists why the weeks cannot pass as they are planned.
func downtimeRefusals(w *domain.World) []*domain.Refusal {
	var refusals []*domain.Refusal
	d := downtimeOf(w.Campaign)
	if w.Fight() != nil {
		refusals = append(refusals, &domain.Refusal{Rule: ruleDowntime, Why: msg("downtime.in-fight"), Final: true})
	}
	for _, appointment := range w.Campaign.Appointments {
		if wait := appointment.Clock - w.Campaign.Clock; wait > 0 && wait < d.weeks()*minutesPerWeek {
			why := messages.Refuse(ruleDowntime, "downtime.appointment", appointment.Title, domain.Duration(wait))
			refusals = append(refusals, why)
		}
	}
	for _, p := range downtimeParty(w) {
		if refusal := cmp.Or(p.lessonsRefusal(d), purse.CannotPay(p, p.expectedCost(d))); refusal != nil {
			refusals = append(refusals, refusal)
		}
	}
	return refusals
}

// joinRefusals makes one of several, so that the GM reads all that overruling it would allow.
func joinRefusals(refusals []*domain.Refusal) *domain.Refusal {
	if len(refusals) == 0 {
		return nil
	}
	joined := &domain.Refusal{Rule: refusals[0].Rule}
	var reasons []text.Msg
	for _, refusal := range refusals {
		reasons = append(reasons, refusal.Why)
		joined.Final = joined.Final || refusal.Final
	}
	joined.Why = text.Join(" ", reasons...)
	return joined
}

const verbSpendDowntime rulekit.Verb[rulekit.None] = "runequest:spend-downtime"

// spendDowntime moves the clock on by the weeks, and then carries out everyone's plan.
func (g *game) spendDowntime(rulekit.None) error {
	if err := g.Allow(joinRefusals(downtimeRefusals(g.Before))); err != nil {
		return err
	}
	d := downtimeOf(g.Before.Campaign)
	var party []domain.ID
	schedules := map[domain.ID][]activity{}
	g.weeksOfRest = map[domain.ID]int{}
	for _, p := range downtimeParty(g.Before) {
		party = append(party, p.ID)
		schedules[p.ID] = p.scheduled(d.weeks())
		g.weeksOfRest[p.ID] = restIn(schedules[p.ID], d.weeks())
	}

	minutes := d.weeks() * minutesPerWeek
	g.Campaign().Clock += minutes
	g.Campaign().WaitEnds = 0
	g.Title = msg("downtime.passes", d.weeks())
	g.Tell(domain.Event{Rule: ruleDowntime, Head: g.Title, Audience: domain.Everyone})
	g.passTime(minutes)
	g.Each(party, func(id domain.ID) { g.followSchedule(g.Person(id), schedules[id], d) })
	return nil
}

func (g *game) followSchedule(p person, schedule []activity, d downtime) {
	if p.is(dead) {
		return
	}
	if cost := d.livingCost(g.rules); cost > 0 {
		g.Log(p, ruleFees, text.M("journal.of", p.Title(), msg("field.living")), purse.Pay(p, cost))
	}
	var kept []activity
	for i, a := range schedule {
		switch {
		case a.Weeks == 0:
		case a.isStudy():
			g.studyForWeeks(p, a, d.RollsGains)
		case a.Kind == activitySpell:
			g.takeLessons(p, a)
		case a.Kind == activityPrayer:
			g.prayForDays(p, a.Weeks*daysPerWeek)
		}
		// A spell is not bought again next time unless it is planned again.
		if i < len(p.Activities) && (a.Kind != activitySpell || a.Weeks == 0) {
			kept = append(kept, p.Activities[i])
		}
	}
	p.Activities = kept
}

// takeWeekOfRest reports whether p rests for a week of healing: as planned in downtime, and otherwise as asked.
func (g *game) takeWeekOfRest(p person) bool {
	left, isPlanned := g.weeksOfRest[p.ID]
	if !isPlanned {
		return g.confirm(p, ruleNaturalHealing, msg("rested-week"))
	}
	g.weeksOfRest[p.ID] = max(left-1, 0)
	return left > 0
}

// payFee has no effect for a fee of nothing.
func (p person) payFee(fee money.Amount) []domain.Effect {
	if fee == 0 {
		return nil
	}
	return []domain.Effect{purse.Pay(p, fee)}
}
