package classic

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

type equipmentKind string

const (
	kindWeapon equipmentKind = "weapon"
	kindArmour equipmentKind = "armour"
	kindShield equipmentKind = "shield"
	kindGear   equipmentKind = ""
)

// The sizes of weapons above small, which is 1.
const (
	mediumWeapon = 2
	largeWeapon  = 3
)

// equipment is something that can be bought: a weapon, armour, a shield or other gear.
type equipment struct {
	rulekit.Entry
	Kind equipmentKind `json:"kind,omitempty"`
	// Cost, in gold pieces, and Weight, in coins, are for a Bundle of so many.
	Cost   int `json:"cost"`
	Weight int `json:"weight"`
	Bundle int `json:"bundle,omitempty"`

	Damage dice.Expr `json:"damage,omitzero"`
	// Magic is a weapon's plus to hit and to damage, or by how much armour is better.
	Magic     int  `json:"magic,omitempty"`
	Size      int  `json:"size,omitempty"`
	Melee     bool `json:"melee,omitempty"`
	TwoHanded bool `json:"two_handed,omitempty" toml:"two_handed"`
	Blunt     bool `json:"blunt,omitempty"`
	// LongReach weapons reach two squares.
	LongReach bool `json:"long,omitempty" toml:"long"`
	// Stuns marks a blackjack.
	Stuns bool `json:"stuns,omitempty"`
	// Range is the feet to the end of the short, medium and long range.
	Range [3]int `json:"range,omitzero"`
	// Ammo is the id of what it shoots. A missile that has none is thrown.
	Ammo string `json:"ammo,omitempty"`
	// SingleUse marks a thrown weapon that is used up, such as oil.
	SingleUse bool `json:"spent,omitempty" toml:"spent"`
	AnyClass  bool `json:"anyone,omitempty" toml:"anyone"`
	// ReloadSTR is set on a crossbow. It is the STR that shoots it every round.
	ReloadSTR int `json:"steady,omitempty" toml:"steady"`

	// AC is what armour gives, or what a shield adds.
	AC int `json:"ac,omitempty"`
	// Stealth is what armour adds to a thief's chances.
	Stealth int `json:"stealth,omitempty"`

	// Carries is the weight of treasure that it takes off the party, as a mule does.
	Carries int `json:"carries,omitempty"`
	// Uses are the treatments in a healing kit.
	Uses int `json:"uses,omitempty"`
	// BurnTurns is the turns of light from one, or from one of its Fuel if it has any.
	BurnTurns int    `json:"burns,omitempty" toml:"burns"`
	Fuel      string `json:"fuel,omitempty"`
	NeedsCON  int    `json:"needs_con,omitempty" toml:"needs_con"`

	Powers power.List `json:"powers,omitempty"`
}

func (e *equipment) bundleSize() int    { return max(e.Bundle, 1) }
func (e *equipment) longestRange() int  { return e.Range[2] }
func (e *equipment) isMissile() bool    { return e.longestRange() > 0 }
func (e *equipment) usesAmmo() bool     { return e.Ammo != "" }
func (e *equipment) isWearable() bool   { return e.Kind == kindArmour || e.Kind == kindShield }
func (e *equipment) isHealingKit() bool { return e.Uses > 0 }
func (e *equipment) isLight() bool      { return e.BurnTurns > 0 }

// mayBeAmmo is true of whatever is sold in bundles, except torches.
func (e *equipment) mayBeAmmo() bool { return e.Bundle > 1 && !e.isLight() }

// fuelID returns what a light uses up: its fuel, or else one of its own kind.
func (e *equipment) fuelID() string { return cmp.Or(e.Fuel, e.ID) }

func newWeapon(entry rulekit.Entry) equipment {
	return equipment{Entry: entry, Kind: kindWeapon, Damage: dice.D(1, 6), Size: mediumWeapon, Melee: true}
}

func newArmour(entry rulekit.Entry) equipment {
	return equipment{Entry: entry, Kind: kindArmour, AC: 7}
}

func newGear(entry rulekit.Entry) equipment { return equipment{Entry: entry} }

func (b *rulebook) equipmentForm(e *equipment) rulekit.Form {
	form := rulekit.Form{
		rulekit.NameField(&e.Name),
		messages.Number("cost", &e.Cost, 0, 999_999),
		messages.Number("weight", &e.Weight, 0, rulekit.MaxNumber),
		power.Field(&e.Powers, b.Powers),
	}
	switch e.Kind {
	case kindWeapon:
		return append(form, b.weaponFields(e)...)
	case kindGear:
		return append(form, gearFields(e)...)
	default:
		return append(
			form,
			armourClassField(&e.AC),
			messages.Number("magic", &e.Magic, -9, 9),
			messages.Number("stealth", &e.Stealth, -100, 100),
		)
	}
}

// listedEquipmentForm has the fields of equipmentForm, and the rarer ones that a sheet leaves out.
func (b *rulebook) listedEquipmentForm(e *equipment) rulekit.Form {
	form := b.equipmentForm(e)
	needsCON := messages.Number("needs-con", &e.NeedsCON, 0, highestScore)
	switch e.Kind {
	case kindWeapon:
		return append(form,
			needsCON,
			messages.Switch("stuns", &e.Stuns),
			messages.Switch("single-use", &e.SingleUse),
			messages.Switch("any-class", &e.AnyClass),
		)
	case kindGear:
		fuels := append([]domain.Option{{Label: msg("touch.none")}}, rulekit.OptionsOf(b.allEquipment())...)
		return append(form, needsCON, rulekit.ChoiceField(messages, "fuel", &e.Fuel, fuels))
	default:
		kinds := rulekit.LabelledOptions(messages, "worn-as.", kindArmour, kindShield)
		return append(form, rulekit.ChoiceField(messages, "worn-as", &e.Kind, kinds))
	}
}

func (b *rulebook) weaponFields(e *equipment) rulekit.Form {
	ammoOptions := []domain.Option{{Label: msg("touch.none")}}
	for _, gear := range b.Gear {
		if gear.mayBeAmmo() {
			ammoOptions = append(ammoOptions, gear.Option())
		}
	}
	return rulekit.Form{
		formulaField("damage", &e.Damage),
		messages.Number("magic", &e.Magic, -9, 9),
		messages.Number("size", &e.Size, 0, largeWeapon),
		messages.Number("short", &e.Range[0], 0, rulekit.MaxNumber),
		messages.Number("medium", &e.Range[1], 0, rulekit.MaxNumber),
		messages.Number("long", &e.Range[2], 0, rulekit.MaxNumber),
		messages.Number("steady", &e.ReloadSTR, 0, highestScore+1), // 19 is for a crossbow that is slow for everyone
		rulekit.ChoiceField(messages, "ammo", &e.Ammo, ammoOptions),
		messages.Switch("melee", &e.Melee),
		messages.Switch("two-handed", &e.TwoHanded),
		messages.Switch("blunt", &e.Blunt),
		messages.Switch("reach", &e.LongReach),
	}
}

func gearFields(e *equipment) rulekit.Form {
	return rulekit.Form{
		messages.Number("bundle", &e.Bundle, 0, 999),
		messages.Number("carries-cn", &e.Carries, 0, 999_999),
		messages.Number("uses", &e.Uses, 0, 999),
		messages.Number("burns", &e.BurnTurns, 0, 999),
	}
}
