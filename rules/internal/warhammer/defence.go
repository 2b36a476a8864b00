package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// defence is a way to oppose an attack. A Dodge has no weapon.
type defence struct {
	trial
	id   string
	with weapon
}

// The standing answers to a blow, besides a weapon's id and Dodge.
const defenceAsk, defenceBest = "ask", "best"

func (p person) defending(key string, modifiers ...domain.Term) trial {
	if p.is(guarding) {
		modifiers = append(modifiers, domain.Term{Amount: 20, Label: guarding.name(), Rule: ruleModifiers})
	}
	return p.trial(ruleMelee, key).modified(modifiers...).withAdvantage()
}

func (p person) dodging() defence { return defence{trial: p.defending(skillDodge), id: skillDodge} }

func (p person) parrying(w, against weapon) defence {
	var modifiers []domain.Term
	if against.fast() && !w.fast() {
		modifiers = append(modifiers, fast.term(-10))
	}
	d := defence{trial: p.defending(w.Skill, modifiers...).wielding(w), id: w.ID, with: w}
	if w.has(defensive) {
		d.shifts = domain.Terms{defensive.term(1)}
	}
	return d
}

// parries are the weapon at hand, and whatever else is made for defence.
func (p person) parries(against weapon) []defence {
	list := []defence{p.parrying(p.sidearm(), against)}
	for _, w := range p.Arms {
		if w.ID != list[0].id && !w.ranged() && (w.Shield > 0 || w.has(defensive) || w.ID == p.Defence) {
			list = append(list, p.parrying(w, against))
		}
	}
	return list
}

// worth ranks defences. Where a winning parry strikes back, a real weapon is
// worth some chance.
func (d defence) worth() int {
	worth := d.terms.Total() + 10*d.shifts.Total()
	if d.with.ID != "" && !d.with.has(undamaging) && !d.who.book.varied(optionBlow) {
		worth += 15
	}
	return worth
}

// merits are a defence's chance, and what its weapon adds.
func (d defence) merits() text.Msg {
	facts := []text.Msg{say.Msg("chance", d.terms.Total())}
	if sl := d.shifts.Total(); sl > 0 {
		facts = append(facts, say.Msg("sl", signed(sl, true)))
	}
	if d.with.Shield > 0 {
		facts = append(facts, text.Join(" ", say.Msg("field.points"), text.Of(signed(d.with.Shield, true))))
	}
	return text.Dots(facts...)
}

// usualDefence is p's standing answer, the last one given, or else the best.
func (f combat) usualDefence(p person, defences []defence) defence {
	for _, id := range []string{p.Defence, f.state(p).Defence} {
		if at := slices.IndexFunc(defences, func(d defence) bool { return d.id == id }); at >= 0 {
			return defences[at]
		}
	}
	return slices.MaxFunc(defences, func(a, b defence) int { return a.worth() - b.worth() })
}

// defend asks a player, unless they have a standing answer.
func (g *game) defend(p person, title text.Msg, rule domain.RuleID, defences []defence) defence {
	f := g.combat()
	usual := f.usualDefence(p, defences)
	if p.Defence != defenceAsk && (p.Defence != "" || p.Role != domain.PlayerCharacter) {
		return usual
	}
	options := make([]domain.Option, len(defences))
	for i, d := range defences {
		options[i] = domain.Option{ID: d.id, Label: d.label, Detail: d.merits()}
	}
	a := p.ask(rule, say.Msg("ask.defence", p.Title()))
	a.Title = title
	id := g.Choose(domain.Choice{Ask: a, Options: options, Default: usual.id})
	if rule == ruleMelee {
		f.state(p).Defence = id
	}
	return defences[slices.IndexFunc(defences, func(d defence) bool { return d.id == id })]
}

func (p person) defenceless() bool { return p.out() || p.is(surprised) }

func (p person) meleeDefences(against weapon) []defence {
	return append(p.parries(against), p.dodging())
}
