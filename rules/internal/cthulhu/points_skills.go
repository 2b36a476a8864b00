package cthulhu

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// treatments takes a patient who is nobody for someone other than p.
func (actionPoints) treatments(p, patient person) []treatment {
	care := func(rule domain.RuleID, id string, points int, heals dice.Expr) treatment {
		return treatment{
			deed:     deed{rule: rule, kind: deedSkill, points: points, skill: id},
			heals:    heals,
			delicate: true,
		}
	}
	medicine := care(ruleMedicine, skillMedicine, 2, dice.D(1, 3).Plus(dice.Flat(2)))
	if patient.Character == p.Character {
		medicine = care(ruleMedicine, skillMedicine, 3, dice.D(1, 3).Plus(dice.Flat(1)))
	}
	both := care(ruleCombinedCare, skillFirstAid, 3, dice.Flat(3))
	both.second = skillMedicine
	return []treatment{care(ruleFirstAid, skillFirstAid, 1, dice.D(1, 3)), medicine, both}
}

// thirdTry puts the rest of p's turn back to half DEX, for a last First Aid.
func (g *game) thirdTry(f combat, p person, _ domain.Command) error {
	f.state(p).Late = true
	g.tell(p, ruleFirstAid, msg("points.waits", p.Title(), f.state(p).speed(p)))
	return nil
}

var stowing = deed{rule: ruleFirstAidKit, points: 1}

func (g *game) stowKit(f combat, p person, _ domain.Command) error {
	f.state(p).KitInHand = false
	g.tell(p, ruleFirstAidKit, msg("points.stows-kit", p.Title()))
	return g.act(f, p, stowing)
}

func (actionPoints) calming() deed { return deed{rule: ruleCalm, kind: deedSkill, points: 1} }

const day = 24 * 60

func (actionPoints) calmed(g *game, p, patient person) {
	midnight := (g.Campaign().Clock/day + 1) * day
	g.tell(
		patient,
		ruleCalm,
		msg("points.calmed", patient.Title()),
		append(patient.relieve(temporary), patient.suppress(indefinite, midnight)...)...)
	gain := g.roll(p, ruleCalm, msg("recovery-of", msg("value.SAN")), dice.D(1, 3))
	g.recovers(patient, ruleCalm, gain, g.gainSanity(patient, gain))
}

// fatalHP is the HP at or under which no healing helps.
const fatalHP = -3

func (actionPoints) beyondSaving(p person) bool { return p.hp() <= fatalHP }

var observing = deed{rule: ruleObserve, kind: deedSkill, points: 1}

// observe shows the players a foe's weapons and state.
func (g *game) observe(f combat, p person, c domain.Command) error {
	foe, err := g.combatant(f, c)
	if err != nil {
		return err
	}
	if err := g.act(f, p, observing); err != nil {
		return err
	}
	s := p.knownSkill(skillSpotHidden)
	if !g.trySkill(p, s, g.deedTrial(p, s, ruleObserve)).Outcome.Succeeded() {
		return nil
	}
	defer g.Consequences()()
	seen := []text.Msg{figure(msg("value.HP"), text.Join(" / ", text.Of(foe.hp()), text.Of(foe.maximum(keyHP))))}
	for _, a := range foe.Arms {
		seen = append(seen, a.Name.Msg())
	}
	for _, state := range foe.conditions(g.Campaign().Clock) {
		seen = append(seen, state.Label)
	}
	line := domain.Event{
		Rule:     ruleObserve,
		Head:     msg("points.observes", p.Title(), foe.Title()),
		Detail:   text.Dots(seen...),
		Audience: domain.Everyone,
	}
	if !foe.Observed {
		foe.Observed, line.Effects = true, rulekit.MarkSaid(
			domain.Effect{Who: foe.ID, Kind: effectObserved, Label: msg("field.observed")},
		)
	}
	f.Token(foe.ID).Audience = domain.Everyone
	g.report(p, line)
	return nil
}

var taunting = deed{rule: ruleTaunt, kind: deedSkill, points: 1, declared: true}

func (p person) tauntTerms(foe person) domain.Terms {
	return resistanceTerms(p.stat(statINT), max(foe.stat(statPOW), foe.stat(statINT)))
}

// taunt draws a foe's attacks to p.
func (g *game) taunt(f combat, p person, c domain.Command) error {
	foe, err := g.combatant(f, c)
	if err != nil {
		return err
	}
	if err := g.act(f, p, taunting); err != nil {
		return err
	}
	length := dice.D(1, 2)
	outcome := g.resisted(p, trial{Ask: ask(p, ruleTaunt, msg("points.taunt")), terms: p.tauntTerms(foe)})
	switch {
	case outcome == domain.Critical:
		length = length.DoubleDice()
	case outcome == domain.Special:
		length = length.Plus(dice.Flat(1))
	case !outcome.Succeeded():
		return nil
	}
	defer g.Consequences()()
	rounds := g.roll(p, ruleTaunt, msg("points.taunt-length"), length)
	head := msg("points.taunts", p.Title(), foe.Title(), text.M("time.rounds", rounds))
	g.announce(p, ruleTaunt, head, foe.afflict(condition{ID: taunted, By: p.ID, Rounds: rounds}))
	return nil
}

// taunter is whom p must attack, or "". A taunt holds while its maker stands.
func (f combat) taunter(p person) domain.ID {
	taunt := p.condition(taunted)
	if taunt == nil || f.Token(taunt.By) == nil || f.Token(taunt.By).Waiting || f.person(taunt.By).out() {
		return ""
	}
	return taunt.By
}
