package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// spiritKind is a species of spirit.
type spiritKind string

const (
	ghost           spiritKind = "ghost"
	diseaseSpirit   spiritKind = "disease"
	passionSpirit   spiritKind = "passion"
	healingSpirit   spiritKind = "healing"
	spellSpirit     spiritKind = "spell"
	powerSpirit     spiritKind = "power"
	intellectSpirit spiritKind = "intellect"
	magicSpirit     spiritKind = "magic"
)

var spiritKinds = []spiritKind{
	ghost, diseaseSpirit, passionSpirit, healingSpirit, spellSpirit, powerSpirit, intellectSpirit, magicSpirit,
}

func spiritKindOptions() []domain.Option {
	return rulekit.LabelledOptions(messages, "spirit.kind.", spiritKinds...)
}

// Options implements rulekit.Enum.
func (spiritKind) Options() []domain.Option { return spiritKindOptions() }

func (k spiritKind) label() text.Msg { return msg("spirit.kind." + string(k)) }

// possesses reports whether it takes those whom it beats.
func (k spiritKind) possesses() bool {
	return k == ghost || k == diseaseSpirit || k == passionSpirit || k == spellSpirit
}

// characteristics counts those that it has: POW, and for some INT.
func (k spiritKind) characteristics() int {
	if k == ghost || k == spellSpirit || k == intellectSpirit || k == magicSpirit {
		return 2
	}
	return 1
}

// affliction is a passion, or the characteristic that a disease wastes.
type affliction string

const (
	passionFear    affliction = "fear"
	passionMadness affliction = "madness"
	passionPain    affliction = "pain"
)

var passions = []affliction{passionFear, passionMadness, passionPain}

// spiritNature is what makes a sheet, a template or a source a spirit.
type spiritNature struct {
	// Spirit is empty for anything with a body.
	Spirit     spiritKind `json:"spirit,omitempty"`
	Affliction affliction `json:"affliction,omitempty"`
}

// passion returns a passion spirit's, which is fear unless another was chosen. It is
// empty for any other spirit.
func (n spiritNature) passion() affliction {
	switch {
	case n.Spirit != passionSpirit:
		return ""
	case slices.Contains(passions, n.Affliction):
		return n.Affliction
	}
	return passionFear
}

// wastedStat returns what a disease spirit takes, which is CON unless another was chosen.
func (n spiritNature) wastedStat() stat {
	if isStat(string(n.Affliction)) {
		return stat(n.Affliction)
	}
	return statCON
}

func (n *spiritNature) kindField(kinds []domain.Option) rulekit.FormField {
	return choiceField("spirit-kind", &n.Spirit, kinds)
}

func (n *spiritNature) afflictionField() rulekit.FormField {
	afflictions := append(
		rulekit.LabelledOptions(messages, "spirit.passion.", passions...),
		statOptions(allStats...)...)
	field := choiceField("spirit-affliction", &n.Affliction, orNone(afflictions))
	field.Unused = n.Spirit != diseaseSpirit && n.Spirit != passionSpirit
	return field
}

// The conditions of a spirit that is now kept on someone else's sheet.
const (
	possessing conditionID = "possessing"
	inBinding  conditionID = "in-binding"
)

// spiritSRM is a spirit's DEX SRM, and the strike rank of spirit combat.
const spiritSRM = 1

func (p person) isSpirit() bool { return p.Spirit != "" }

func (p person) isBeatenSpirit() bool { return p.isSpirit() && p.pool(keyMP) <= 0 }

func (p person) hasDeparted() bool { return p.isSpirit() && (p.is(possessing) || p.is(inBinding)) }

// asSource returns a spirit as someone else's sheet keeps it, still without a key.
func (p person) asSource(kind sourceKind) magicSource {
	pow := max(p.maximum(keyMP), 1)
	return magicSource{
		Kind:         kind,
		spiritNature: p.spiritNature,
		INT:          p.naturalStat(statINT),
		POW:          pow,
		MPSpent:      rulekit.Clamp(p.MagicSpent, 0, pow),
		Spells:       rulekit.Without(p.Spells, func(k knownSpell) bool { return k.Sorcery }),
	}
}

// giveMagicSpiritSpells rolls the 1D6 points of a magic spirit whose template names no
// spells. The first is Disruption, and the rest are Heal.
func (g *game) giveMagicSpiritSpells(p person) {
	if p.Spirit != magicSpirit || len(p.Spells) > 0 {
		return
	}
	points := g.RollDice(p, ruleSpirits, msg("spells"), dice.D(1, 6))
	if disruption, ok := g.rules.Spells.Find("disruption"); ok {
		p.setSpellPoints(disruption, 1)
	}
	if heal, ok := g.rules.Spells.Find("heal"); ok {
		p.setSpellPoints(heal, points-1)
	}
}
