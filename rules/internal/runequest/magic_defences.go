package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// passDefences reports whether a spell gets past the defences on its target. One's own
// spells always do, and so does a dispelling, which attacks those defences.
func (g *game) passDefences(p, target person, c casting) bool {
	if p.ID == target.ID || c.Kind == spellDispel {
		return true
	}
	return g.passAbsorption(target, c) && g.passCountermagic(target, c) && g.passSpellResistance(p, target, c)
}

// passAbsorption turns a spell into MP, if the target's Absorption can take it whole.
func (g *game) passAbsorption(target person, c casting) bool {
	strength := c.strength(c.points())
	if strength > 2*target.activePoints(spellAbsorption) {
		return true
	}
	g.Log(target, ruleAntimagic, msg("magic.absorbs", target.Title(), c.Name), target.changePool(keyMP, strength))
	return false
}

// passCountermagic reports whether a spell gets past the target's Countermagic, for
// which it must be 2 points stronger. Unless it is 2 points weaker, the Countermagic
// ends. A Shield does not.
func (g *game) passCountermagic(target person, c casting) bool {
	countermagic := target.activePoints(spellCountermagic)
	if countermagic == 0 {
		return true
	}
	margin := c.points() - countermagic
	var effects []domain.Effect
	if margin > -2 {
		effects = target.endSpellsOfKind(spellCountermagic)
	}
	if margin < 2 {
		g.Log(target, ruleSpells, msg("countered", c.Name, countermagic), effects...)
		return false
	}
	g.Log(target, ruleSpells, msg("pierces", c.Name, countermagic), effects...)
	return true
}

// passSpellResistance rolls a spell's MP against the Intensity of any Spell Resistance.
func (g *game) passSpellResistance(p, target person, c casting) bool {
	intensity := target.activePoints(spellSpellResistance)
	if intensity == 0 {
		return true
	}
	check := p.resistanceCheck(msg("magic.spell-resistance"), max(c.mpCost(), c.strength(c.points())), intensity)
	check.Rule = ruleAntimagic
	return g.rollCheck(p, check).Outcome.Succeeded()
}

// applyDispel ends whole spells for as long as its strength lasts, the defences first.
func (g *game) applyDispel(p, target person, c casting) {
	strength := c.strength(c.points())
	var effects []domain.Effect
	for {
		choices := target.dispellable(strength)
		if len(choices) == 0 {
			break
		}
		chosen := g.pickActiveSpell(p, ruleAntimagic, choices)
		strength -= chosen.strength(chosen.Points)
		effects = append(effects, target.endSpells(func(s activeSpell) bool { return s.key() == chosen.key() })...)
	}
	head := target.Title()
	if len(effects) == 0 {
		head = msg("magic.nothing-dispelled", c.Name, target.Title())
	}
	g.Log(target, ruleAntimagic, head, effects...)
}

// dispellable lists the spells on p that a dispelling of some strength can end next, the
// strongest first.
func (p person) dispellable(strength int) []activeSpell {
	exposed := rulekit.Filter(p.ActiveSpells, func(s activeSpell) bool { return s.Kind.isAmong(antimagicSpellKinds) })
	if len(exposed) == 0 {
		exposed = p.ActiveSpells
	}
	weakEnough := rulekit.Filter(exposed, func(s activeSpell) bool { return s.strength(s.Points) <= strength })
	slices.SortStableFunc(weakEnough, func(a, b activeSpell) int { return b.strength(b.Points) - a.strength(a.Points) })
	return weakEnough
}

// pickActiveSpell has p choose one of some spells in effect, of which there must be one.
func (g *game) pickActiveSpell(p person, rule domain.RuleID, spells []activeSpell) activeSpell {
	options := make([]domain.Option, len(spells))
	for i, s := range spells {
		options[i] = domain.Option{ID: s.key(), Label: s.label()}
	}
	chosen := g.decide(p, rule, msg("magic.which-spell"), options)
	return *rulekit.Find(spells, func(s *activeSpell) bool { return s.key() == chosen })
}
