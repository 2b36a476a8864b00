package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// specialAttack is a short way to give a monster one of three powers, whose id it is.
type specialAttack string

const (
	specialNone      specialAttack = "none"
	specialPoison    specialAttack = "poison"
	specialParalysis specialAttack = "paralysis"
	specialDrain     specialAttack = "drain"
)

// monsterStats are the few numbers that a monster fights with.
type monsterStats struct {
	HD hitDice `json:"hd"`
	AC int     `json:"ac"`
	// Speed is in feet a turn.
	Speed int `json:"speed"`
	// Blows are the damage of each of its attacks in a round.
	Blows      []dice.Expr   `json:"blows,omitempty"`
	WeaponName text.Name     `json:"arms,omitzero" toml:"arms"`
	Special    specialAttack `json:"touch,omitempty" toml:"touch"`
	// PlainBlows is how many of the first Blows bring on none of its powers.
	PlainBlows int `json:"plain_blows,omitempty" toml:"plain_blows"`
	// It saves as that class and level: by default, as a fighter of its hit dice.
	SaveClass string `json:"saves_as,omitempty" toml:"saves_as"`
	SaveLevel *int   `json:"save_level,omitempty" toml:"save_level"`
	// UndeadRank is its row of the turning table, from 1 for a skeleton. It is 0
	// for the living.
	UndeadRank int  `json:"undead,omitempty" toml:"undead"`
	Large      bool `json:"large,omitempty"`
	// Treasure is as books print it, "(P) D": in brackets what each one carries, and then the lair's.
	Treasure string `json:"treasure,omitempty"`
	monsterAbilities
}

func (m *monsterStats) clone() *monsterStats {
	c := *m
	c.Blows = slices.Clone(m.Blows)
	c.Spells = slices.Clone(m.Spells)
	c.MissileBlows = slices.Clone(m.MissileBlows)
	if m.SaveLevel != nil {
		c.SaveLevel = new(*m.SaveLevel)
	}
	return &c
}

// monsterTemplate is a kind of monster.
type monsterTemplate struct {
	rulekit.Entry
	monsterStats
	Morale int `json:"morale"`
	// Carries are the ids of its further weapons.
	Carries []string   `json:"carries,omitempty"`
	Powers  power.List `json:"powers,omitempty"`
	// Appearing is the number met in a dungeon, and AppearingOutdoors that in the wilderness.
	// Each is zero for a monster that does not wander there.
	Appearing         dice.Expr `json:"appearing,omitzero"`
	AppearingOutdoors dice.Expr `json:"outdoors,omitzero" toml:"outdoors"`
}

// defaultMonster is what a monster is until its numbers are typed or imported.
func defaultMonster() monsterTemplate {
	stats := monsterStats{
		HD:    hitDice{Count: 1},
		AC:    7,
		Speed: 120,
		Blows: []dice.Expr{dice.D(1, 6)},
	}
	return monsterTemplate{monsterStats: stats, Morale: 8}
}

func newMonsterTemplate(entry rulekit.Entry) monsterTemplate {
	template := defaultMonster()
	template.Entry = entry
	return template
}

func (b *rulebook) monsterTemplateForm(t *monsterTemplate) rulekit.Form {
	form := append(rulekit.Form{rulekit.NameField(&t.Name)}, b.monsterForm(&t.monsterStats, &t.Morale)...)
	form = append(form,
		messages.OptionalFormula("appearing", &t.Appearing),
		messages.OptionalFormula("appearing-outdoors", &t.AppearingOutdoors),
		messages.Line(fieldTreasure, &t.Treasure),
		messages.Name("attack-name", &t.WeaponName),
		messages.List("carries", &t.Carries, rulekit.OptionsOf(b.Weapons)).OrNew(catalogueWeapons),
		power.Field(&t.Powers, b.Powers),
	)
	if t.PlainBlows == 0 {
		form = append(form, messages.Number("plain-blows", &t.PlainBlows, 0, maxBlows))
	}
	return append(form, b.abilityFields(&t.monsterAbilities)...)
}

// monsterForm serves the catalogue, quick foes, a monster's own sheet and import.
func (b *rulebook) monsterForm(m *monsterStats, morale *int) rulekit.Form {
	withHint := func(key, value string) domain.Field {
		return rulekit.WithHint(messages.Input(key, domain.DiceField, value), msg("hint."+key))
	}
	savesAs := rulekit.FormField{
		Field: withHint("saves-as", m.writeSavesAs()),
		Store: func(typed string) error { return b.readSavesAs(m, typed) },
	}

	undead := messages.Number("undead", &m.UndeadRank, 0, len(undeadKinds))
	undead.Hint = msg("hint.undead")

	specials := rulekit.LabelledOptions(messages, "touch.", specialNone, specialPoison, specialParalysis, specialDrain)
	special := rulekit.ChoiceField(messages, "touch", &m.Special, specials)
	special.Value = string(cmp.Or(m.Special, specialNone))

	form := rulekit.Form{
		rulekit.Bind(withHint("hd", m.HD.String()), &m.HD, readHitDice),
		armourClassField(&m.AC),
		rulekit.Bind(withHint("blows", writeBlows(m.Blows)), &m.Blows, readBlows),
		messages.Number("speed", &m.Speed, 0, 999),
		messages.Number("morale", morale, 0, moraleNeverBreaks),
		savesAs,
		undead,
		special,
		messages.Switch("large", &m.Large),
	}
	// Few monsters have this, so the others are spared the field.
	if m.PlainBlows > 0 {
		form = append(form, messages.Number("plain-blows", &m.PlainBlows, 0, maxBlows))
	}
	return form
}
