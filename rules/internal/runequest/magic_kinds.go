package runequest

import "slices"

// spellKind is what a spell does. A spell with none only lasts for its duration.
type spellKind string

// The kinds of spell that heal or mend.
const (
	spellHeal      spellKind = "heal"
	spellHealWound spellKind = "heal-wound"
	spellHealBody  spellKind = "heal-body"
	spellResurrect spellKind = "resurrect"
	spellEndurance spellKind = "endurance"
	spellRepair    spellKind = "repair"
)

// The kinds of spell that go on a weapon.
const (
	// spellBladesharp is also the kind of Bludgeon and Ironhand.
	spellBladesharp     spellKind = "edge"
	spellSpeedart       spellKind = "dart"
	spellSlash          spellKind = "slash"
	spellTruesword      spellKind = "true"
	spellDullblade      spellKind = "dull"
	spellFireblade      spellKind = "fireblade"
	spellFirearrow      spellKind = "firearrow"
	spellMultimissile   spellKind = "multimissile"
	spellDamageBoosting spellKind = "boost"
)

// The kinds of spell that defend.
const (
	spellProtection       spellKind = "armour"
	spellCountermagic     spellKind = "counter"
	spellShield           spellKind = "shield"
	spellDamageResistance spellKind = "resist"
	spellShimmer          spellKind = "shimmer"
	spellSpiritScreen     spellKind = "spirit-screen"
	spellSpiritBlock      spellKind = "spirit-block"
	spellAbsorption       spellKind = "absorb"
	spellSpellResistance  spellKind = "spell-resistance"
	spellWarding          spellKind = "warding"
)

// The kinds of spell that harm or hinder.
const (
	spellDisruption  spellKind = "disrupt"
	spellLightning   spellKind = "lightning"
	spellSunspear    spellKind = "sunspear"
	spellThunderbolt spellKind = "thunderbolt"
	spellBefuddle    spellKind = "befuddle"
	spellDemoralize  spellKind = "demoralize"
	spellSlow        spellKind = "slow"
	spellPalsy       spellKind = "palsy"
	spellCommand     spellKind = "command"
	spellControl     spellKind = "control"
)

// The other kinds of spell.
const (
	spellMobility    spellKind = "move"
	spellRaiseStat   spellKind = "raise"
	spellFanaticism  spellKind = "fanaticism"
	spellBerserk     spellKind = "berserk"
	spellSilence     spellKind = "silence"
	spellDispel      spellKind = "dispel"
	spellExtension   spellKind = "extension"
	spellVisibility  spellKind = "visibility"
	spellSecondSight spellKind = "second-sight"
	spellSoulSight   spellKind = "soul-sight"
	spellFindEnemy   spellKind = "find-enemy"
	spellDivination  spellKind = "divination"
	spellGlue        spellKind = "glue"
	spellFarsee      spellKind = "farsee"
	// spellMomentary leaves nothing behind, and the GM says what it did.
	spellMomentary spellKind = "momentary"
)

var healingSpellKinds = []spellKind{spellHeal, spellHealWound, spellHealBody}

var weaponSpellKinds = []spellKind{
	spellBladesharp, spellSpeedart, spellSlash, spellTruesword, spellFireblade, spellFirearrow,
	spellMultimissile, spellDamageBoosting,
}

// oneShotSpellKinds end with the shot that they serve.
var oneShotSpellKinds = []spellKind{spellSpeedart, spellFirearrow, spellMultimissile}

var defensiveSpellKinds = []spellKind{
	spellProtection, spellCountermagic, spellShield, spellShimmer, spellDamageResistance,
	spellSpiritScreen, spellSpiritBlock, spellAbsorption, spellSpellResistance, spellWarding,
}

// antimagicSpellKinds are the defences against spells, which must be dispelled first.
var antimagicSpellKinds = []spellKind{spellCountermagic, spellShield, spellAbsorption, spellSpellResistance}

// damagingSpellKinds need a target with a body.
var damagingSpellKinds = []spellKind{spellDisruption, spellLightning, spellSunspear, spellThunderbolt, spellPalsy}

// unresistedSpellKinds are hostile, but need not overcome their target's MP.
var unresistedSpellKinds = []spellKind{spellControl, spellSunspear, spellThunderbolt}

// spellKinds lists every kind, for the catalogue's editor.
func spellKinds() []spellKind {
	others := []spellKind{
		spellBefuddle, spellDemoralize, spellSlow, spellDullblade, spellCommand, spellControl,
		spellResurrect, spellEndurance, spellRepair, spellMobility, spellRaiseStat, spellFanaticism,
		spellBerserk, spellSilence, spellDispel, spellExtension, spellVisibility, spellSecondSight,
		spellSoulSight, spellFindEnemy, spellDivination, spellGlue, spellFarsee, spellMomentary,
	}
	return slices.Concat(healingSpellKinds, weaponSpellKinds, defensiveSpellKinds, damagingSpellKinds, others)
}

func (k spellKind) isAmong(kinds []spellKind) bool { return slices.Contains(kinds, k) }

// excludedSpellKinds are the pairs of kinds that cannot be on the same thing together.
var excludedSpellKinds = [][2]spellKind{
	{spellProtection, spellCountermagic},
	{spellAbsorption, spellShield},
	{spellFireblade, spellBladesharp},
	{spellFirearrow, spellSpeedart},
	{spellFirearrow, spellMultimissile},
	{spellMultimissile, spellSpeedart},
}

func (k spellKind) excludes(other spellKind) bool {
	return slices.Contains(excludedSpellKinds, [2]spellKind{k, other}) ||
		slices.Contains(excludedSpellKinds, [2]spellKind{other, k})
}
