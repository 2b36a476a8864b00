package runequest

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	// roundsToDress is how long First Aid takes to heal.
	roundsToDress = 5
	roundsAMinute = 5
	day           = 24 * 60
	week          = 7 * day
)

func (p person) untreated() []wound {
	return rulekit.Without(p.Wounds, func(w wound) bool { return w.Treated })
}

func (p person) aidBar(patient person) *domain.Refusal {
	switch {
	case p.helpless() || p.hands() == 0:
		return words.Refuse(ruleFirstAid, "bar.helpless", p.Title())
	case len(patient.untreated()) == 0 && len(patient.bleeding()) == 0:
		return words.Refuse(ruleFirstAid, "bar.treated", patient.Title())
	}
	return nil
}

func (p person) aidTrial(patient person) trial {
	t := p.skillTrial(p.skill(skillFirstAid), ruleFirstAid)
	t.Title = msg("treats", p.Title(), patient.Title())
	if p.hands() == 1 {
		t.terms = t.terms.With(halved(ruleFirstAid, "one-hand"))
	}
	return t
}

// stopBleeding is one round of First Aid.
func (g *game) stopBleeding(p, patient person) {
	t := p.aidTrial(patient)
	result := g.check(t)
	var effects []domain.Effect
	if result.Outcome.Succeeded() {
		effects = patient.staunch()
	}
	g.record(p, t, result, effects...)
}

func (g *game) aidCommand(p person, c domain.Command) error {
	patient, err := g.target(c)
	if err == nil {
		err = g.Allow(p.aidBar(patient))
	}
	if err == nil {
		g.dress(g.combat(), p, patient)
	}
	return err
}

// dress is five rounds of First Aid on one wound, which stop bleeding too.
func (g *game) dress(f combat, p, patient person) {
	var options []domain.Option
	for _, place := range patient.hurtPlaces() {
		for _, w := range patient.untreated() {
			if w.At == placeOf(place.ID) {
				options = append(
					options,
					domain.Option{ID: strconv.Itoa(w.N), Label: text.Join(" ", place.Label, text.Of(w.Points))},
				)
			}
		}
	}
	if len(options) == 0 {
		g.stopBleeding(p, patient)
		return
	}
	chosen := g.decide(p, ruleFirstAid, msg("which-wound"), options)
	w := *rulekit.Find(patient.Wounds, func(w *wound) bool { return strconv.Itoa(w.N) == chosen })
	t := p.aidTrial(patient)
	t.retake = &domain.Command{Verb: verbAid, Who: []domain.ID{p.ID}, Target: patient.ID}
	result := g.check(t)
	var effects []domain.Effect
	if result.Outcome.Succeeded() {
		healed := [...]dice.Expr{1: dice.D(1, 3), 2: dice.D(2, 3), 3: dice.D(1, 3).Plus(dice.Flat(3))}[degree(result.Outcome)]
		w.Points = -min(w.Points, g.roll(p, ruleFirstAid, msg("healing"), healed))
		w.Treated = true
		effects = append(patient.changeWounds(w.At, w), patient.staunch()...)
	}
	g.record(p, t, result, effects...)
	if result.Outcome == domain.Fumble {
		defer g.Consequences()()
		at, _ := patient.part(w.At)
		harm := g.roll(p, ruleFirstAid, msg("damage"), dice.D(1, 3))
		g.injure(
			f,
			patient,
			injury{at: at, rule: ruleFirstAid, terms: domain.Terms{term(harm, ruleFirstAid, "damage")}},
		)
	}
}

// timePasses heals and rests everyone, and runs out their spells and clocks.
func (g *game) timePasses(minutes int) {
	var ids []domain.ID
	for _, c := range g.Before.Characters((*domain.Character).InPlay) {
		p := g.book.person(c)
		if !p.is(dead) && len(p.Wounds)+len(p.Running)+len(p.Conditions)+p.MagicSpent+p.Tired > 0 {
			ids = append(ids, c.ID)
		}
	}
	now := g.Campaign().Clock
	g.Each(ids, func(id domain.ID) { g.rest(g.person(id), now-minutes, now) })
	if now/week > (now-minutes)/week {
		g.ticksFallDue()
	}
}

func (g *game) rest(p person, from, to int) {
	minutes := to - from
	g.countDown(p, minutes*roundsAMinute*ranksARound)
	if p.is(dead) {
		return
	}
	// Counting from the clock's zero makes many short waits add up to a long one.
	daily := func(points int) int { return points*to/day - points*from/day }
	effects := append(p.ageSpells(minutes*roundsAMinute), p.relieve(knockedOut, "")...)
	if p.MagicSpent > 0 && daily(p.maximum(keyMP)) > 0 {
		effects = append(effects, p.change(keyMP, daily(p.maximum(keyMP))))
	}
	if p.Tired > 0 {
		effects = append(effects, p.change(keyFatigue, minutes*roundsAMinute))
	}
	for _, l := range p.parts() {
		if shed := daily(p.partMaximum(l)); shed > 0 && p.damage(func(w *wound) bool {
			return w.At == l.ID && w.Virtual
		}) > 0 {
			effects = append(effects, p.mend(l.ID, shed, func(w wound) bool { return w.Virtual })...)
		}
	}
	if len(effects) > 0 {
		g.report(
			p,
			domain.Event{Rule: ruleNaturalHealing, Head: msg("rests", p.Title()), Effects: effects, Aside: true},
		)
	}
	for p.Rested += minutes; p.Rested >= week && len(p.Wounds) > 0; p.Rested -= week {
		g.healAWeek(p)
	}
	if len(p.Wounds) == 0 {
		p.Rested = 0
	}
}

// healAWeek rolls for each hurt location. Damage to total hit points alone
// waits until those are whole.
func (g *game) healAWeek(p person) {
	healing := dice.D(1, 3)
	if !g.agrees(p, ruleNaturalHealing, msg("rested-week")) {
		healing = dice.D(1, 4).Plus(dice.Flat(-2))
	}
	var effects []domain.Effect
	places := p.hurtPlaces()
	for _, place := range places {
		if place.ID != keyHP || len(places) == 1 {
			effects = append(
				effects,
				p.mend(placeOf(place.ID), g.roll(p, ruleNaturalHealing, place.Label, healing), anyWound)...)
		}
	}
	g.tell(p, ruleNaturalHealing, msg("heals-week", p.Title()), effects...)
}
