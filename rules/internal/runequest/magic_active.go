package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// activeSpell is a spell in effect.
type activeSpell struct {
	spell
	Points int `json:"points"`
	// On is the key of the weapon that it is on, or the location that it palsies. It is
	// empty for the body.
	On         string `json:"on,omitempty"`
	RoundsLeft int    `json:"rounds"`
	// Extension is the points of that spell that have lengthened it.
	Extension int `json:"extension,omitempty"`
}

func (s activeSpell) key() string { return s.ID + "/" + s.On }

func (s activeSpell) label() text.Msg { return s.labelWith(s.Points) }

// isEndless reports whether it lasts until someone ends it.
func (s activeSpell) isEndless() bool { return s.Kind == spellWarding }

func (s activeSpell) timeLeft() text.Msg {
	if s.isEndless() {
		return msg("magic.until-ended")
	}
	return msg("state.left", text.M("time.rounds", s.RoundsLeft))
}

// replaces reports whether casting s ends an older spell.
func (s activeSpell) replaces(older activeSpell) bool {
	return older.key() == s.key() || older.On == s.On && s.Kind.excludes(older.Kind)
}

// worthAs returns how many points of a kind of spell one point of s gives. Shield and
// Warding each stand for two other spells.
func (s *activeSpell) worthAs(kind spellKind) int {
	switch {
	case s.Kind == kind:
		return 1
	case s.Kind == spellShield && (kind == spellProtection || kind == spellCountermagic):
		return 2
	case s.Kind == spellWarding && kind == spellCountermagic:
		return 1
	case s.Kind == spellWarding && kind == spellSpiritScreen:
		return 2
	}
	return 0
}

// activePointsOn returns the points of a kind of spell that are on one of p's weapons.
func (p person) activePointsOn(kind spellKind, weaponKey string) int {
	points := 0
	for i := range p.ActiveSpells {
		if active := &p.ActiveSpells[i]; active.On == weaponKey {
			points += active.worthAs(kind) * active.Points
		}
	}
	return points
}

// activePoints is activePointsOn for p's body.
func (p person) activePoints(kind spellKind) int { return p.activePointsOn(kind, "") }

func (p person) isUnder(kind spellKind) bool { return p.activePoints(kind) > 0 }

// startSpell puts a spell on p, and ends those that it replaces.
func (p person) startSpell(s activeSpell) []domain.Effect {
	effects := p.endSpells(s.replaces)
	return append(effects, activeSpellEffect.Put(p, s.key(), s.label(), activeSpellData{Spell: &s}))
}

// endSpells ends the spells on p that match.
func (p person) endSpells(match func(activeSpell) bool) []domain.Effect {
	var effects []domain.Effect
	for _, s := range rulekit.Filter(p.ActiveSpells, match) {
		effects = append(effects, activeSpellEffect.Put(p, s.key(), msg("lifted", s.label()), activeSpellData{}))
	}
	return effects
}

func (p person) endSpellsOfKind(kind spellKind) []domain.Effect {
	return p.endSpells(func(s activeSpell) bool { return s.Kind == kind })
}

// countDownSpells takes some rounds off the spells on p, and ends those that run out.
func (p person) countDownSpells(rounds int) []domain.Effect {
	effects := p.endSpells(func(s activeSpell) bool { return s.RoundsLeft <= rounds && !s.isEndless() })
	for i := range p.ActiveSpells {
		if active := &p.ActiveSpells[i]; !active.isEndless() {
			active.RoundsLeft -= rounds
		}
	}
	return effects
}

const verbDispel rulekit.Verb[keyArgs] = "runequest:dispel"

// dispel ends a spell at the GM's word.
func (g *game) dispel(p person, args keyArgs) error {
	effects := p.endSpells(func(s activeSpell) bool { return s.key() == args.Key })
	if len(effects) == 0 {
		return unknownItem(args.Key)
	}
	g.Log(p, ruleSpells, p.Title(), effects...)
	return nil
}

func (p person) canResistBefuddle() bool { return p.isUnder(spellBefuddle) && !p.isUnconscious() }

// rollAgainstBefuddle is the INT × 5 roll at the end of a round that ends Befuddle.
func (g *game) rollAgainstBefuddle(p person) {
	if !p.canResistBefuddle() {
		return
	}
	check := p.statCheck(statINT, 5, ruleSpells).withPurpose(p, msg("befuddled"))
	result := g.askCheck(check)
	var effects []domain.Effect
	if result.Outcome.Succeeded() {
		effects = p.endSpellsOfKind(spellBefuddle)
	}
	g.logCheck(p, check, result, effects...)
}

// rollDamageResistance rolls damage against any Damage Resistance on p, and reports
// whether the spell stopped it.
func (g *game) rollDamageResistance(p person, damage int) bool {
	intensity := p.activePoints(spellDamageResistance)
	if intensity <= 0 || damage <= 0 {
		return false
	}
	result := g.rollCheck(p, p.resistanceCheck(msg("damage-resistance"), damage, intensity))
	return !result.Outcome.Succeeded()
}
