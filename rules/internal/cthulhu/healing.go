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
		Rule: rule, Head: msg("recovers", p.Title(), change.To-change.From, msg("value."+change.Key)),
		Effects: append([]domain.Effect{change}, more...), Retake: again(p, verbRestore, change.Key, gain),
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

// retakeCare repeats a treatment without spending another turn.
func retakeCare(c domain.Command) *domain.Command {
	return &domain.Command{Verb: c.Verb, Who: c.Who, Target: c.Target, Item: c.Item, Value: correcting}
}

// correcting is the Value of a treatment that corrects an old line.
const correcting = "again"

// attend begins a treatment, which in a fight is the carer's action.
func (g *game) attend(carer, patient person, c domain.Command) error {
	g.Play()
	if !g.fighting(carer) || c.Value == correcting {
		return nil
	}
	f := g.combat()
	if err := g.Allow(f.touchBar(carer, patient)); err != nil {
		return err
	}
	return g.act(f, carer)
}

func (p person) treatBar() *domain.Refusal {
	switch {
	case p.is(dead):
		return refuse(ruleHealing, "beyond-help", p.Title())
	case len(p.Wounds) == 0 && !p.is(unconscious):
		return refuse(ruleHealing, "no-wound", p.Title())
	}
	return nil
}

// treat is First Aid or Medicine on the target's worst untreated wound.
func (g *game) treat(p person, c domain.Command) error {
	patient, err := g.target(c)
	if err != nil {
		return err
	}
	if err := g.Allow(patient.treatBar()); err != nil {
		return err
	}
	if err := g.attend(p, patient, c); err != nil {
		return err
	}
	s := p.knownSkill(c.Item)
	t := p.skillTrial(s, ruleHealing).asThen(c)
	t.Title, t.retake = msg("uses-on", p.Title(), s.label(), patient.Title()), retakeCare(c)
	if !g.trySkill(p, s, t).Outcome.Succeeded() {
		return nil
	}
	defer g.Consequences()()
	var d detail
	if len(patient.Wounds) > 0 {
		d.Treated = slices.Max(patient.Wounds)
		patient.Wounds = without(patient.Wounds, func(size int) bool { return size == d.Treated })
	}
	g.heal(patient, ruleHealing, g.roll(p, ruleHealing, msg("healing"), dice.D(1, 3)), d)
	return nil
}

const week = 7 * 24 * 60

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
			}
		}
		if p.Damage > 0 {
			if p.Rested += minutes; p.Rested >= week {
				resting = append(resting, p.ID)
			}
		}
	}
	g.Each(resting, func(id domain.ID) { g.convalesce(g.person(id)) })
}

func (g *game) convalesce(p person) {
	weeks := p.Rested / week
	p.Rested, p.Wounds = p.Rested%week, nil
	perWeek := 1
	if g.confirm(p, ruleNaturalHealing, msg("under-care")) {
		perWeek = 2
	}
	g.heal(p, ruleNaturalHealing, g.roll(p, ruleNaturalHealing, msg("weeks-healing", weeks), dice.D(weeks*perWeek, 3)), detail{})
}
