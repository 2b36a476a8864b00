package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// tick counts another end of round on one of p's clocks.
func (p person) tick(key string) int {
	rulekit.Put(&p.Clocks, key, p.Clocks[key]+1)
	return p.Clocks[key]
}

// linger applies what the end of a round does to p.
func (g *game) linger(p person, engaged bool) {
	for _, effect := range []func(person){g.burn, g.bleed, g.sicken, g.faint, g.succumb} {
		if p.is(dead) || p.is(spared) {
			return
		}
		effect(p)
	}
	if p.is(stunned) && !p.out() {
		g.clear(p.trial(ruleConditions, skillEndurance), p, stunned)
	}
	if p.is(broken) && !p.out() && !engaged {
		g.clear(p.trial(ruleConditions, skillCool), p, broken)
	}
	effects := slices.Concat(p.relieve(surprised, 1), p.relieve(unflinching, 1))
	for _, c := range []condition{blinded, deafened, fearless} {
		if p.is(c) && p.tick(string(c))%2 == 0 {
			effects = append(effects, p.relieve(c, 1)...)
		}
	}
	g.note(p, ruleRound, effects)
}

func (g *game) lingerCommand(p person, _ domain.Command) error {
	g.tell(p, ruleRound, say.Msg("round-passes", p.Title()))
	defer g.Consequences()()
	g.linger(p, false)
	return nil
}

func (g *game) burn(p person) {
	if !p.is(ablaze) {
		return
	}
	least, _ := p.armourRange()
	terms := domain.Terms{{Amount: g.roll(p, ruleConditions, ablaze.name(), dice.D(1, 10)), Label: text.Of("1D10")}}.
		With(domain.Term{Amount: p.count(ablaze) - 1, Label: ablaze.name(), Rule: ruleConditions}).
		With(p.bonusTerm(statT, -1, ruleConditions)).With(say.Term(-least, ruleArmour, "armour"))
	g.suffer(p, harm{rule: ruleConditions, cause: ablaze.name(), terms: atLeast(terms, 1)})
}

func (g *game) bleed(p person) {
	n := p.count(bleeding)
	if n == 0 {
		return
	}
	if p.wounds() > 0 {
		g.suffer(p, harm{rule: ruleConditions, cause: bleeding.name(), terms: domain.Terms{{Amount: n}}})
		if p.wounds() == 0 {
			g.note(p, ruleConditions, p.afflict(unconscious, 1))
		}
		return
	}
	roll := g.roll(p, ruleConditions, say.Msg("ask.blood-loss", 10*n), d100)
	effects := p.afflict(unconscious, 1)
	if double(roll, false) {
		effects = append(effects, p.recover(bleeding, 1)...)
	}
	g.tell(p, ruleConditions, say.Msg("blood-loss", p.Title(), roll, 10*n), effects...)
	if roll <= 10*n && !double(roll, false) {
		defer g.Consequences()()
		g.die(p)
	}
}

func (g *game) sicken(p person) {
	if !p.is(poisoned) {
		return
	}
	if p.wounds() > 0 {
		g.suffer(
			p,
			harm{rule: ruleConditions, cause: poisoned.name(), terms: domain.Terms{{Amount: p.count(poisoned)}}},
		)
	}
	if !p.is(unconscious) {
		g.clear(p.trial(ruleConditions, skillEndurance), p, poisoned)
		return
	}
	if p.tick(string(poisoned)) < p.bonus(statT) {
		return
	}
	delete(p.Clocks, string(poisoned))
	before := p.count(poisoned)
	g.clear(p.trial(ruleConditions, skillEndurance), p, poisoned)
	if p.count(poisoned) == before {
		defer g.Consequences()()
		g.die(p)
	}
}

// faint takes someone who has lain at 0 Wounds for Toughness Bonus rounds.
func (g *game) faint(p person) {
	if p.wounds() > 0 {
		delete(p.Clocks, keyWounds)
	} else if !p.is(unconscious) && p.tick(keyWounds) >= p.bonus(statT) {
		g.note(p, ruleWounds, p.afflict(unconscious, 1))
	}
}

func (g *game) succumb(p person) {
	if p.is(unconscious) && p.wounds() == 0 && len(p.Injuries) > p.bonus(statT) {
		g.die(p)
	}
}

// calmDown ends what lasts only as long as a fight or a pursuit.
func (g *game) calmDown(p person) {
	p.loseAdvantage()
	for _, c := range slices.Concat(untilNextTurn, []condition{lagging, surprised, fearless, unflinching, treated}) {
		p.relieve(c, 1)
	}
	if p.Grappling != "" {
		p.Grappling = ""
		p.relieve(entangled, p.count(entangled))
	}
	if p.wounds() > 0 && !p.out() {
		p.relieve(prone, 1)
	}
	p.Unloaded = nil
	p.Channelled = nil
}

// timePasses ends what is counted in rounds or scenes, unless a fight is on.
func (g *game) timePasses() {
	if g.Before.Fight() != nil {
		return
	}
	for _, c := range g.Before.Characters(func(c *domain.Character) bool {
		return len(g.book.person(c).Conditions) > 0
	}) {
		p := g.person(c.ID)
		var effects []domain.Effect
		for _, passing := range []condition{blinded, deafened, surprised, fearless, unflinching, treated, spared} {
			effects = append(effects, p.relieve(passing, p.count(passing))...)
		}
		g.note(p, ruleConditions, effects)
	}
}
