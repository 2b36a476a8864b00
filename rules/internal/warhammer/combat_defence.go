package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The standing orders for defending, besides a weapon's id and Dodge.
const (
	defenceAsk  = "ask"
	defenceBest = "best"
)

// The modifiers to a defence.
const (
	onDefensiveBonus   = 20
	againstFastPenalty = -10
)

// defence is a way to oppose an attack.
type defence struct {
	// id is Dodge or the weapon's.
	id    string
	check checkRequest
	// weapon is zero for a Dodge.
	weapon weapon
	// counters is set if the defence lands a blow when it wins.
	counters bool
	// isBest is set on defenceNone if any defence would do more harm than good.
	isBest bool
}

func (d defence) isParry() bool { return d.weapon.ID != "" }

func (p person) defenceCheck(skillKey string, modifiers ...domain.Term) checkRequest {
	if p.has(onDefensive) {
		modifiers = append(modifiers, onDefensive.term(onDefensiveBonus, ruleModifiers))
	}
	if p.has(dualWielding) {
		modifiers = append(modifiers, dualWielding.term(dualWieldingPenalty, ruleCombatTalents))
	}
	return p.newCheck(ruleMelee, skillKey).withModifiers(modifiers...).withAdvantage()
}

func (p person) dodge() defence { return defence{id: skillDodge, check: p.defenceCheck(skillDodge)} }

func (p person) parry(w, against weapon) defence {
	var modifiers []domain.Term
	if against.isFast() && !w.isFast() {
		modifiers = append(modifiers, fast.term(againstFastPenalty))
	}
	check := p.defenceCheck(w.Skill, modifiers...).withWeapon(w).withParryTalents(w)
	if w.has(defensive) {
		check.extraSL = domain.Terms{defensive.term(1)}
	}
	return defence{id: w.ID, check: check, weapon: w}
}

// parries lists p's melee weapon, any that are made for defence, and the one in
// p's standing order.
func (p person) parries(against weapon) []defence {
	inHand := p.meleeWeapon()
	parries := []defence{p.parry(inHand, against)}
	for _, w := range p.Weapons {
		isForDefence := w.Shield > 0 || w.has(defensive) || w.ID == p.Defence
		if isForDefence && w.ID != inHand.ID && !w.isRanged() {
			parries = append(parries, p.parry(w, against))
		}
	}
	return parries
}

// meleeDefences leaves a Bestial creature only its Dodge.
func (p person) meleeDefences(against weapon) []defence {
	if p.isBestial() {
		return []defence{p.dodge()}
	}
	return append(p.parries(against), p.dodge())
}

// defencesAgainst lists the ways in which the target of a melee attack can oppose it.
func (f fight) defencesAgainst(a attack) []defence {
	return f.facing(a, a.target.meleeDefences(a.weapon))
}

// facing adds to some defences what follows from who attacks, and with what.
func (f fight) facing(a attack, defences []defence) []defence {
	for i := range defences {
		d := &defences[i]
		if a.weapon.has(slow) {
			d.check.extraSL = d.check.extraSL.With(slow.term(1))
		}
		if a.weapon.isRanged() {
			d.check = f.against(d.check, a.attacker)
			continue
		}
		d.check = f.inMeleeWith(d.check, a.attacker)
		if lead := sizeLead(a.attacker, a.target); lead > 0 && d.isParry() {
			d.check.extraSL = d.check.extraSL.With(term(parrySLPerStep*lead, ruleSize, "size"))
		}
	}
	return defences
}

// strikesBack reports whether p lands a blow with a parry that wins.
func (p person) strikesBack() bool { return p.rules.defenderStrikesBack() || p.hasTrait(traitChampion) }

// allowCounter lets a parry that wins land a blow, if the campaign has that rule.
// Its roll then gives a location.
func (g *game) allowCounter(d *defence) {
	g.FollowUp(func() { d.counters = d.isParry() && (d.check.who.strikesBack() || g.fight().canRiposte(*d)) })
	d.check.givesLocation = d.counters
}

// onlyAvoids returns the defence with no location, no Critical and no fumble.
func (d defence) onlyAvoids() defence {
	d.check.givesLocation = false
	d.check.isSpecial = nil
	return d
}

// counterWorth is the chance that the program would give up to be able to strike back.
const counterWorth = 15

// worth ranks defences, in points of chance.
func (d defence) worth() int {
	worth := d.check.terms.Total() + 10*d.check.extraSL.Total()
	if d.isParry() && !d.weapon.has(undamaging) && d.check.who.strikesBack() {
		worth += counterWorth
	}
	return worth
}

// option describes the defence with its chance, and what its weapon adds.
func (d defence) option() domain.Option {
	if d.id == defenceNone {
		return choice(defenceNone)
	}
	facts := []text.Msg{msg("chance", d.check.terms.Total())}
	if sl := d.check.extraSL.Total(); sl != 0 {
		facts = append(facts, msg("sl", signed(sl)))
	}
	if d.weapon.Shield > 0 {
		facts = append(facts, text.Join(" ", msg("field.points"), text.Of(signed(d.weapon.Shield))))
	}
	return domain.Option{ID: d.id, Label: d.check.label, Detail: text.Dots(facts...)}
}

func findDefence(defences []defence, id string) *defence {
	return rulekit.Find(defences, func(d *defence) bool { return d.id == id })
}

// defaultDefence returns p's standing order, or the last one chosen, or else the best.
func (f fight) defaultDefence(p person, defences []defence) defence {
	usual := f.state(p).LastDefence
	if none := findDefence(defences, defenceNone); none != nil && none.isBest {
		usual = defenceNone
	}
	for _, id := range []string{p.Defence, usual} {
		if d := findDefence(defences, id); d != nil {
			return *d
		}
	}
	return slices.MaxFunc(defences, func(a, b defence) int { return a.worth() - b.worth() })
}

// chooseDefence asks a player who has no standing order, and anyone whose order is to ask.
func (g *game) chooseDefence(p person, title text.Msg, rule domain.RuleID, defences []defence) defence {
	f := g.fight()
	byDefault := f.defaultDefence(p, defences)
	isAsked := p.Defence == defenceAsk || (p.Defence == "" && p.IsPlayer())
	if !isAsked {
		return byDefault
	}

	options := make([]domain.Option, len(defences))
	for i, d := range defences {
		options[i] = d.option()
	}
	ask := p.Ask(rule, msg("ask.defence", p.Title()))
	ask.Title = title
	id := g.Choose(domain.Choice{Ask: ask, Options: options, Default: byDefault.id})
	if rule == ruleMelee {
		f.state(p).LastDefence = id
	}
	return *findDefence(defences, id)
}
