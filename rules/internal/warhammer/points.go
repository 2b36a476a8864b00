package warhammer

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// What can be done about a roll.
const keepRoll, reroll, addLevel, chooseRoll = "keep", "reroll", "add-level", "choose-roll"

// offerPoints lets Fortune and Resilience be spent on a roll that has just been
// made. In an opposed test, rival is the other side's.
func (g *game) offerPoints(r result, rival *result, setback bool) result {
	p := r.who
	when := optionOffer.In(g.book.campaign)
	if p.Character == nil || g.Estimating() || when == offerNothing || !setback && when != offerAlways {
		return r
	}
	for rerolled := false; ; {
		options := []domain.Option{choice(keepRoll)}
		if fortune := p.Pools[keyFortune]; fortune > 0 {
			if !r.succeeded() && !rerolled {
				options = append(options, choice(reroll, fortune))
			}
			options = append(options, choice(addLevel, fortune))
		}
		if left := p.Pools[keyResilience]; left > 0 {
			options = append(options, choice(chooseRoll, left))
		}
		if len(options) == 1 {
			return r
		}
		a := p.ask(ruleFortune, say.Msg("ask.spend", p.Title()))
		a.Title, a.Note = r.what(), r.said()
		if rival != nil {
			a.Note = text.Dots(a.Note, contest{r, *rival}.verdict())
		}
		spent := r.spent
		switch g.Choose(domain.Choice{Ask: a, Options: options}) {
		case keepRoll:
			return r
		case chooseRoll:
			return g.chooseRoll(r, rival)
		case reroll:
			r = g.rollAgain(r, rival)
			rerolled = true
		case addLevel:
			r.sl, r.shifts = r.sl+1, append(slices.Clip(r.shifts), say.Term(1, ruleFortune, "fortune"))
		}
		r.spent = slices.Concat(spent, p.gain(keyFortune, -1))
		if rival != nil && lead(r, *rival) > 0 || rival == nil && r.succeeded() && r.sl >= r.needs {
			return r
		}
	}
}

// rollAgain keeps the GM's modifiers to the first roll.
func (g *game) rollAgain(r result, rival *result) result {
	t := r.trial
	t.terms = r.Terms
	if r.succeeded() {
		t.knack = nil // it is already among the shifts
	}
	if rival == nil {
		return g.answer(t, t.check())
	}
	return g.answer(t, t.against(rival.trial, rival))
}

// chooseRoll spends Resilience on a roll of the player's choosing, which wins an
// opposed test by at least 1 SL.
func (g *game) chooseRoll(r result, rival *result) result {
	p, t := r.who, r.trial
	t.terms = r.Terms
	if r.succeeded() {
		t.knack = nil
	}
	roll, _ := strconv.Atoi(
		g.Choose(domain.Choice{Ask: p.ask(ruleResilience, say.Msg("ask.choose-roll")), Min: 1, Max: 100, Default: "1"}),
	) // Choose gives a number
	chosen := t.rolled(t.check().Rolled(roll))
	if rival != nil && chosen.sl <= rival.sl {
		chosen.shifts = append(slices.Clip(chosen.shifts), say.Term(rival.sl+1-chosen.sl, ruleResilience, "resilience"))
		chosen.sl = rival.sl + 1
	}
	chosen.spent = slices.Concat(r.spent, p.spendForGood(keyResilience))
	return chosen
}

// spendForGood spends Fate or Resilience, and lowers the pool that it bounds.
func (p person) spendForGood(key string) []domain.Effect {
	return slices.Concat(p.gain(key, -1),
		p.gain(keyFortune, min(p.mostFortune().Total()-p.Pools[keyFortune], 0)),
		p.gain(keyResolve, min(p.mostResolve().Total()-p.Pools[keyResolve], 0)))
}

var pointRules = map[string]domain.RuleID{
	keyFortune:    ruleFortune,
	keyFate:       ruleFate,
	keyResolve:    ruleResolve,
	keyResilience: ruleResilience,
}

func (p person) pointBar(key string) *domain.Refusal {
	if p.Pools[key] == 0 {
		return say.Refuse(pointRules[key], "none-left", p.Title(), poolName(key))
	}
	return nil
}

// spendPoint spends a point on something that the story decides, such as
// refusing a mutation.
func (g *game) spendPoint(p person, c domain.Command) error {
	rule, ok := pointRules[c.Value]
	if !ok {
		return text.Fail("input.unknown-item", c.Value)
	}
	if err := g.Allow(p.pointBar(c.Value)); err != nil {
		return err
	}
	g.tell(p, rule, say.Msg("spends", p.Title(), poolName(c.Value)), p.spendForGood(c.Value)...)
	return nil
}

// spendResolve removes one condition, or sets psychology or injuries aside.
func (g *game) spendResolve(p person, c domain.Command) error {
	if err := g.Allow(p.pointBar(keyResolve)); err != nil {
		return err
	}
	effects := p.gain(keyResolve, -1)
	which := condition(c.Item)
	switch {
	case which == fearless || which == unflinching:
		delete(p.Clocks, c.Item)
		effects = append(effects, p.afflict(which, 1)...)
	case !p.is(which):
		return say.Fail("not-afflicted", p.Title())
	case which == prone:
		effects = slices.Concat(effects, p.setWounds(p.wounds()+1), p.relieve(prone, 1))
	default:
		effects = append(effects, p.recover(which, 1)...)
	}
	g.tell(p, ruleResolve, say.Msg("spends", p.Title(), poolName(keyResolve)), effects...)
	return nil
}

func (p person) resolveActions() (actions []domain.Action) {
	if p.Pools[keyResolve] == 0 {
		return nil
	}
	for _, c := range twelveConditions {
		if p.is(c) {
			a := domain.Action{Rule: ruleResolve, Command: p.command(verbResolve, string(c))}
			a.Label = say.Msg("action.resolve-away", c.name())
			a.Rare = c == fatigued
			actions = append(actions, a)
		}
	}
	return append(actions, rulekit.Rare(
		p.action("resolve-fear", ruleResolve, verbResolve, string(fearless)),
		p.action("resolve-pain", ruleResolve, verbResolve, string(unflinching)))...)
}

func (g *game) refillFortune() {
	for _, c := range g.Before.Characters((*domain.Character).InPlay) {
		if short := g.book.person(c).mostFortune().Total() - g.book.person(c).Pools[keyFortune]; short > 0 {
			p := g.person(c.ID)
			g.report(
				p,
				domain.Event{Rule: ruleFortune, Head: p.Title(), Effects: p.gain(keyFortune, short), Aside: true},
			)
		}
	}
}
