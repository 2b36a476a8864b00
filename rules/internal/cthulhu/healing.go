package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// restore gives back HP, MP or SAN directly.
func (g *game) restore(p person, c domain.Command) error {
	rules := map[string]domain.RuleID{keyHP: ruleHealing, keyMP: ruleDerived, keySAN: ruleSanityMaximum}
	rule, ok := rules[c.Item]
	if !ok {
		return text.Fail("input.unknown-item", c.Item)
	}
	gain, err := rulekit.Amount(g, ask(p, rule, msg("recovery-of", msg("value."+c.Item))), c)
	switch {
	case err != nil:
		return err
	case c.Item == keyHP:
		g.heal(p, rule, gain, detail{})
	case c.Item == keyMP:
		g.recovers(p, rule, gain, p.change(keyMP, gain))
	default:
		g.recovers(p, rule, gain, g.gainSanity(p, gain))
	}
	return nil
}

func (g *game) recovers(p person, rule domain.RuleID, gain int, change domain.Effect, more ...domain.Effect) {
	g.report(p, domain.Event{
		Rule:    rule,
		Head:    msg("recovers", p.Title(), change.To-change.From, msg("value."+change.Key)),
		Effects: append([]domain.Effect{change}, more...),
		Retake:  again(p, verbRestore, change.Key, gain),
	})
}

// heal restores HP, and with them lifts what the wounds had brought.
func (g *game) heal(p person, rule domain.RuleID, gain int, d detail) {
	change := rulekit.WithData(p.change(keyHP, gain), d)
	var lifted []domain.Effect
	if gain > 0 && p.hp() > 0 {
		lifted = p.relieve(dying, unconscious)
	}
	g.recovers(p, rule, gain, change, lifted...)
}

const week = 7 * day

// timePasses ends what has run its course, and heals by the week. Foes that
// were made for one encounter are left as they are.
func (g *game) timePasses(minutes int) {
	var resting []domain.ID
	for _, c := range g.Before.Characters(func(c *domain.Character) bool { return c.InPlay() && c.Encounter == "" }) {
		if seen := g.book.person(c); seen.is(dead) || (len(seen.Conditions) == 0 && seen.Damage == 0) {
			continue
		}
		p := g.person(c.ID)
		if p.is(dying) {
			g.die(p)
			continue
		}
		for _, state := range slices.Clone(p.Conditions) {
			if state.Rounds > 0 || (state.Until > 0 && state.Until <= g.Campaign().Clock) {
				g.lift(p, state.ID)
			} else if state.Returns > 0 && state.Returns <= g.Campaign().Clock {
				state.Suppressed = false
				state.Returns = 0
				g.announce(p, ruleCalm, msg("now-is", p.Title(), state.label()), p.afflict(state))
			}
		}
		if p.Damage > 0 {
			p.Rested += minutes
			if p.Rested >= week {
				resting = append(resting, p.ID)
			}
		}
	}
	g.Each(resting, func(id domain.ID) { g.convalesce(g.person(id)) })
}

func (g *game) convalesce(p person) {
	weeks := p.Rested / week
	p.Rested = p.Rested % week
	p.Wounds = nil
	perWeek := 1
	if g.confirm(p, ruleNaturalHealing, msg("under-care")) {
		perWeek = 2
	}
	g.heal(
		p,
		ruleNaturalHealing,
		g.roll(p, ruleNaturalHealing, msg("weeks-healing", weeks), dice.D(weeks*perWeek, 3)),
		detail{},
	)
}
