package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// impale sticks a weapon in a location, or in the weapon that parried it,
// unless its wielder frees it at once. Nobody holds a missile.
func (g *game) impale(b *blow, victim person, at string, chance int) {
	if b.arm.natural() {
		return
	}
	stuck := condition{ID: impaled, At: at, Name: b.arm.Name, Damage: b.dice(), Shot: b.arm.missile() && !b.arm.Thrown}
	if b.ranged() {
		g.tell(victim, ruleImpale, victim.Title(), victim.afflict(stuck))
		return
	}
	stuck.By = b.from.ID
	stuck.Arm = b.arm.Key
	t := trial{
		Ask:     ask(b.from, ruleImpale, msg("freeing", b.arm.Name)),
		terms:   domain.Terms{term(specialBand(chance), ruleImpale, "special-band"), {Op: domain.Times, Amount: 2}},
		outcome: func(roll, chance int) domain.Outcome { return passIf(roll <= chance) },
	}
	if result := g.check(t); result.Outcome.Succeeded() {
		g.record(b.from, t, result)
	} else {
		g.record(b.from, t, result, victim.afflict(stuck))
	}
}

// strain hurts each impaled location that p has just moved.
func (g *game) strain(f combat, p person, moved func(location) bool) {
	if g.Estimating() {
		return
	}
	for _, c := range slices.Clone(p.Conditions) {
		if l, ok := p.part(c.At); ok && c.ID == impaled && moved(l) {
			g.aggravate(f, p, p, c)
		}
	}
}

// aggravate deals half an impaling weapon's damage, until it has done all that
// it can, and a point of bleeding after that.
func (g *game) aggravate(f combat, roller, p person, stuck condition) {
	left := stuck.Damage.Max() - stuck.N
	if left <= 0 {
		g.tell(p, ruleImpaleHarm, msg("bleeds", p.Title()), p.bleed(1)...)
		return
	}
	terms := domain.Terms{
		named(g.roll(roller, ruleImpaleHarm, stuck.object(), stuck.Damage), ruleImpaleHarm, stuck.object()),
	}.
		With(
			domain.Term{Op: domain.DivideUp, Amount: 2},
		).With(
		domain.Term{Op: domain.AtMost, Amount: left},
	)
	stuck.N += terms.Total()
	g.tell(p, ruleImpaleHarm, p.Title(), p.afflict(stuck))
	defer g.Consequences()()
	l, _ := p.part(stuck.At)
	g.injure(f, p, injury{at: l, rule: ruleImpaleHarm, terms: terms})
}

// twist turns a weapon in its wound. A victim who resists puts it off by three
// ranks, and then STR decides.
func (g *game) twist(f combat, p, victim person, at string) {
	stuck := victim.conditionAt(impaled, at)
	state := f.state(p)
	if stuck == nil {
		return
	}
	d := rulekit.Find(state.Plan, func(d *deed) bool { return d.Kind == deedTwist && d.Done && d.Rank == f.rank() })
	resisted := d.Power > 0
	switch {
	case resisted:
		pull := g.achieve(p, text.Of(statSTR), p.stat(statSTR), 0, nil)
		if pull <= g.achieve(victim, text.Of(statSTR), victim.stat(statSTR), 0, nil) {
			return
		}
	case !f.idle(victim) && f.state(victim).Used < actionsARound && g.agrees(victim, ruleImpaleHarm, msg("resist-twist", stuck.Name)):
		g.useAction(f, victim)
		d.Power, d.Done, d.Rank, state.Used = 1, false, f.rank()+gap, state.Used-1
		g.tell(victim, ruleImpaleHarm, msg("resists-twist", victim.Title(), d.Rank))
		return
	}
	g.aggravate(f, p, victim, *stuck)
}

// pullOut frees a stuck weapon. A fumble breaks it off in the wound.
func (g *game) pullOut(p, victim person, at string) {
	stuck := victim.conditionAt(impaled, at)
	if stuck == nil {
		return
	}
	first := domain.Term{Amount: 20, Rule: ruleImpaleRemoval}
	if _, inBody := p.part(at); p.ID == victim.ID && inBody {
		first = p.statTerm(statCON, ruleImpaleRemoval)
	}
	terms := domain.Terms{first, p.statTerm(statSTR, ruleImpaleRemoval)}.With(named(-p.enc(), ruleEncumbrance, "ENC"))
	t := trial{
		Ask:   ask(p, ruleImpaleRemoval, msg("freeing", stuck.object())),
		terms: append(terms, domain.Term{Op: domain.Times, Amount: 2}),
	}
	result := g.check(t)
	var effects []domain.Effect
	switch {
	case result.Outcome.Succeeded():
		effects = victim.relieve(impaled, at)
	case result.Outcome == domain.Fumble && g.Character(stuck.By) != nil:
		stump := *stuck
		effects = g.person(stuck.By).chip(stuck.Arm, rulekit.MaxNumber)
		stump.By = ""
		stump.Arm = ""
		effects = append(effects, victim.afflict(stump))
	}
	g.record(p, t, result, effects...)
}

func (g *game) pullOutCommand(p person, c domain.Command) error {
	victim, err := g.target(c)
	if err == nil && victim.conditionAt(impaled, c.Item) == nil {
		err = text.Fail("input.unknown-item", c.Item)
	}
	if err == nil {
		g.pullOut(p, victim, c.Item)
	}
	return err
}
