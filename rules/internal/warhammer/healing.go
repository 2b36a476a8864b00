package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// heal gives back Wounds, and wakes someone who had none.
func (p person) heal(amount int) []domain.Effect {
	drained := p.wounds() == 0
	effects := p.setWounds(p.wounds() + max(amount, 0))
	if drained && p.wounds() > 0 {
		delete(p.Clocks, keyWounds)
		effects = append(effects, p.recover(unconscious, 1)...)
	}
	return effects
}

func (p person) healingBar() *domain.Refusal {
	switch {
	case p.is(dead):
		return say.Refuse(ruleHealing, "is-dead", p.Title())
	case p.is(poisoned) && p.wounds() == 0:
		return say.Refuse(ruleHealing, "poison-first", p.Title())
	}
	return nil
}

func (g *game) restore(p person, c domain.Command) error {
	if err := g.Allow(p.healingBar()); err != nil {
		return err
	}
	n, retake, err := g.amount(p, ruleHealing, "healing", c)
	if err == nil {
		g.report(
			p,
			domain.Event{Rule: ruleHealing, Head: say.Msg("healed", p.Title(), n), Effects: p.heal(n), Retake: retake},
		)
	}
	return err
}

// inputAllDay is set when a night's sleep follows a day's rest.
const inputAllDay = "all-day"

// rest is a night's sleep.
func (g *game) rest(p person, c domain.Command) error {
	if bar := p.healingBar(); bar != nil {
		g.tell(p, ruleHealing, bar.Why)
		return nil
	}
	e := domain.Event{Rule: ruleHealing, Head: say.Msg("rests", p.Title())}
	amount := 0
	if p.Pools[keyWounds] > 0 {
		r := g.test(p.trial(ruleHealing, skillEndurance).at(averageTest))
		e = r.event(e.Head, text.Msg{})
		if r.succeeded() {
			amount = p.bonus(statT) + r.sl
		}
	}
	if c.Inputs[inputAllDay] == domain.On {
		amount += p.bonus(statT)
	}
	e.Effects = slices.Concat(e.Effects, p.heal(amount), p.relieve(spared, 1), p.relieve(treated, 1))
	e.Effects = append(e.Effects, p.relieve(fatigued, p.count(fatigued))...)
	if p.wounds() > 0 {
		e.Effects = append(e.Effects, p.relieve(prone, 1)...)
	}
	e.Retake = again(p, c)
	g.report(p, e)
	return nil
}

// treat is a Heal test on the target's most pressing trouble.
func (g *game) treat(p person, c domain.Command) error {
	patient, err := g.target(c)
	if err != nil {
		return err
	}
	var troubles []domain.Option
	for _, trouble := range []condition{bleeding, poisoned} {
		if patient.is(trouble) {
			troubles = append(troubles, domain.Option{ID: string(trouble), Label: trouble.name()})
		}
	}
	trouble := g.pick(
		p,
		ruleHealing,
		say.Msg("ask.treat", patient.Title()),
		"",
		append(troubles, domain.Option{ID: keyWounds, Label: poolName(keyWounds)}),
	)
	bar := cmp.Or(p.trainedBar(p.known(skillHeal)), g.combat().touchBar(p, patient))
	if trouble == keyWounds {
		bar = cmp.Or(bar, patient.healingBar())
		if bar == nil && patient.is(treated) {
			bar = say.Refuse(ruleHealing, "already-treated", patient.Title())
		}
	}
	return g.act(p, bar, func() {
		t := p.trial(ruleHealing, skillHeal).asAction()
		t.title = say.Msg("treats", p.Title(), patient.Title())
		if trouble != keyWounds {
			g.clear(t, patient, condition(trouble))
			return
		}
		r := g.test(t)
		e := r.event(t.title, text.Msg{})
		e.Retake = again(p, c)
		if r.succeeded() {
			e.Effects = slices.Concat(e.Effects, patient.heal(p.bonus(statInt)+r.sl), patient.afflict(treated, 1))
		}
		g.report(patient, e)
	})
}

// mend ends one injury, and its penalty with it.
func (g *game) mend(p person, c domain.Command) error {
	if c.Number < 0 || c.Number >= len(p.Injuries) {
		return say.Fail("not-afflicted", p.Title())
	}
	hurt := p.Injuries[c.Number]
	p.Injuries = slices.Delete(p.Injuries, c.Number, c.Number+1)
	g.tell(
		p,
		ruleHealing,
		say.Msg("mends", p.Title()),
		rulekit.WithData(domain.Effect{Who: p.ID, Kind: kindMended, Label: hurt.Name.Msg()}, hurt),
	)
	return nil
}

// repair makes good all damage to p's armour and weapons.
func (g *game) repair(p person, _ domain.Command) error {
	p.Wear = nil
	g.tell(p, ruleArmour, say.Msg("repairs", p.Title()))
	return nil
}
