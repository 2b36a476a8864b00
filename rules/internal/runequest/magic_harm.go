package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// damageDice returns what a damaging spell rolls.
func (c casting) damageDice() dice.Expr {
	switch c.Kind {
	case spellLightning:
		return dice.D(min(c.points(), dice.MaxDice), 6)
	case spellSunspear:
		return dice.D(4, 6)
	case spellThunderbolt:
		return dice.D(3, 6)
	default:
		return dice.D(1, 3)
	}
}

// applySpellDamage deals Disruption or Lightning to a location, and Sunspear or
// Thunderbolt to total hit points alone.
func (g *game) applySpellDamage(f fight, p, target person, c casting) {
	rolled := c.damageDice()
	damage := g.RollDice(p, ruleSpells, msg("damage"), rolled)
	kinds := power.KindsWith(g.rules.Powers, c.Powers, power.Magic)
	harm := injury{rule: c.rule(), terms: domain.Terms{namedTerm(damage, c.rule(), c.Name)}}
	switch c.Kind {
	case spellDisruption:
		harm.at, _ = g.rollLocation(p, target, true)
	case spellLightning:
		harm.at, _ = g.rollLocation(p, target, true)
		unworn := target.armourAt(harm.at).Total() - target.Worn.on(harm.at.ID).AP
		harm.terms = harm.terms.With(term(-unworn, ruleDamage, "armour"))
		kinds = kinds.With(power.Lightning)
	case spellSunspear:
		harm.terms = harm.terms.With(term(-target.thinnestArmour(), ruleDamage, "armour"))
		kinds = kinds.With(power.Fire)
	default:
		kinds = kinds.With(power.Lightning)
	}
	harm.attack = power.Attack{Kinds: kinds, OverMinimum: damage - rolled.Min()}
	g.injure(f, target, harm)
}

func (p person) thinnestArmour() int {
	var all []int
	for _, l := range p.locations() {
		all = append(all, p.armourAt(l).Total())
	}
	return slices.Min(all)
}

// applyPalsy disables a rolled location whose HP are under the Intensity.
func (g *game) applyPalsy(f fight, p, target person, c casting) {
	at, _ := g.rollLocation(p, target, true)
	if target.locationHP(at) >= c.points() {
		g.Log(target, ruleSorcery, msg("unhurt", target.Title(), at.Name))
		return
	}
	wasSound := target.severity(at) == sound
	active := c.inEffect()
	active.On = at.ID
	g.Log(target, ruleSorcery, msg("bracketed", target.Title(), at.Name), target.startSpell(active)...)
	if wasSound {
		defer g.Consequences()()
		g.loseLocation(f, target, at)
	}
}

func (p person) isPalsied(l location) bool {
	return l.ID != "" && p.activePointsOn(spellPalsy, l.ID) > 0
}

// anyPalsiedLocation reports whether a location that is under Palsy matches.
func (p person) anyPalsiedLocation(match func(location) bool) bool {
	for i := range p.ActiveSpells {
		if active := &p.ActiveSpells[i]; active.Kind == spellPalsy {
			if l, ok := p.findLocation(active.On); ok && match(l) {
				return true
			}
		}
	}
	return false
}

const verbCrossWarding rulekit.Verb[targetArgs] = "runequest:cross-warding"

// crossWarding deals 1D3 a point, past armour, to an enemy who enters the Warding that p is in.
func (g *game) crossWarding(p person, args targetArgs) error {
	intruder, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	points := p.activePoints(spellWarding)
	if points == 0 {
		return unknownItem(string(spellWarding))
	}
	g.Log(p, ruleDivineSpells, msg("magic.alarm", intruder.Title()))
	defer g.Consequences()()
	damage := g.RollDice(p, ruleDivineSpells, msg("damage"), dice.D(min(points, dice.MaxDice), 3))
	at, _ := g.rollLocation(p, intruder, true)
	harm := plainInjury(at, damage, ruleDivineSpells)
	harm.attack = power.Attack{Kinds: power.Magic, OverMinimum: damage - points}
	g.injure(g.fight(), intruder, harm)
	return nil
}
