package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
)

// applySpell does what a spell does, once it has reached its target.
func (g *game) applySpell(f fight, p, target person, c casting) {
	switch c.Kind {
	case spellHeal, spellHealWound:
		g.applyHealing(p, target, c)
	case spellHealBody:
		g.Log(target, ruleDivineSpells, msg("magic.made-whole", target.Title()), target.healAllWounds()...)
	case spellResurrect:
		g.applyResurrection(p, target)
	case spellEndurance:
		g.Log(target, ruleSpiritSpells, target.Title(), target.changePool(keyFatigue, endurancePerPoint*c.points()))
	case spellRepair:
		g.applyRepair(p, target, c)
	case spellDisruption, spellLightning, spellSunspear, spellThunderbolt:
		g.applySpellDamage(f, p, target, c)
	case spellPalsy:
		g.applyPalsy(f, p, target, c)
	case spellDispel:
		g.applyDispel(p, target, c)
	case spellExtension:
		g.applyExtension(p, target, c)
	case spellDivination:
		g.applyDivination(p, c)
	case spellMomentary:
		g.Log(p, c.rule(), text.Dots(c.labelWith(c.power), c.Note.Msg()))
	default:
		g.applyLastingSpell(f, p, target, c)
	}
	powers.Cast(g, p, c.Entry, c.Powers, target.ID)
}

// rule returns the rule that says what the spell does.
func (s spell) rule() domain.RuleID {
	switch {
	case s.Kind == spellFanaticism, s.Kind == spellBerserk:
		return ruleFrenzy
	case s.Divine:
		return ruleDivineSpells
	case s.Sorcery:
		return ruleSorcery
	}
	return ruleSpiritSpells
}

// inEffect returns the spell as it begins.
func (c casting) inEffect() activeSpell {
	return activeSpell{spell: c.spell, Points: c.points(), RoundsLeft: max(c.Minutes*roundsPerMinute, 1)}
}

// onBody is the option of casting a spell on the target's body, not on a weapon.
const onBody = "humanoid"

// cancelledSpellKinds end each other: the second of them to be cast leaves neither.
var cancelledSpellKinds = map[spellKind]spellKind{spellFanaticism: spellDemoralize, spellDemoralize: spellFanaticism}

func (g *game) applyLastingSpell(f fight, p, target person, c casting) {
	if opposite, has := cancelledSpellKinds[c.Kind]; has && target.isUnder(opposite) {
		g.Log(target, ruleFrenzy, target.Title(), target.endSpellsOfKind(opposite)...)
		return
	}
	choices := target.spellPlaces(c.spell)
	if len(choices) == 0 {
		g.Log(target, ruleSpells, msg("nothing-to-enchant", target.Title(), c.Name))
		return
	}
	active := c.inEffect()
	chosen := g.decide(p, ruleSpells, msg("cast-on"), choices)
	if chosen != onBody {
		active.On = chosen
	}
	effects := target.startSpell(active)
	if c.Kind == spellVisibility {
		effects = append(effects, target.endConditions(unseen)...)
	}
	event := domain.Event{Rule: c.rule(), Head: target.Title(), Effects: effects}
	g.Narrate(func() { event.Detail = f.spellResult(target, c) })
	g.Report(target, event)
}

// glueSTRPerPoint is the strength of a point of Glue.
const glueSTRPerPoint = 10

// maxDoublings keeps a number that doubles for each point within bounds.
const maxDoublings = 20

// spellResult words what a lasting spell has done, if no number on a sheet shows it.
func (f fight) spellResult(target person, c casting) text.Msg {
	switch c.Kind {
	case spellGlue:
		return msg("magic.glued", glueSTRPerPoint*c.points())
	case spellFarsee:
		return msg("magic.sees-far", 1<<min(c.points(), maxDoublings))
	case spellFindEnemy:
		return f.enemiesFound(target, c.spell)
	default:
		return c.Note.Msg()
	}
}

// spellPlaces lists what of p's a spell can be cast on: the body, then the weapons in
// hand, then those that are stowed.
func (p person) spellPlaces(s spell) []domain.Option {
	var ready, stowed []domain.Option
	if s.Fits == "" {
		ready = append(ready, domain.Option{ID: onBody, Label: msg("the-body")})
	}
	for w := range p.eachWeapon {
		if w.isStowed() {
			if s.fitsWeapon(w) {
				stowed = append(stowed, w.option())
			}
		} else if s.fitsWeapon(w) || s.Kind == spellProtection && !w.isNatural() {
			ready = append(ready, w.option())
		}
	}
	return append(ready, stowed...)
}
