package classic

import (
	"maps"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// The rules for what monsters can do.
const (
	ruleWeaponImmunity domain.RuleID = "classic.weapon-immunity"
	ruleEnergyDrain    domain.RuleID = "classic.energy-drain"
	ruleParalysis      domain.RuleID = "classic.paralysis"
	rulePoison         domain.RuleID = "classic.poison"
	rulePetrifying     domain.RuleID = "classic.petrifying"
	ruleSwallow        domain.RuleID = "classic.swallow"
	ruleBreath         domain.RuleID = "classic.dragon-breath"
	ruleHug            domain.RuleID = "classic.hug"
)

func monsterRules() []domain.Rule {
	return messages.Topic(
		"monsters",
		ruleWeaponImmunity,
		ruleEnergyDrain,
		ruleParalysis,
		rulePoison,
		rulePetrifying,
		ruleBreath,
		ruleSwallow,
		ruleHug,
	)
}

var optionPoison = messages.Option("poison", rulePoison, "death", "damage")

// nature says which spells can take hold of a monster. It is empty for a person.
type nature string

const (
	naturePerson nature = "person"
	// natureBeast is anything alive that Charm Person and Hold Person do not affect.
	natureBeast nature = "beast"
	// natureMindless is a construct, an ooze or the like, which ignores charm, sleep, hold and poison.
	natureMindless nature = "mindless"
)

// monsterAbilities are what a monster can do that no power of the catalogue can express.
type monsterAbilities struct {
	Nature nature `json:"nature,omitempty"`
	// Spells are the ids of its spells and breaths, each as many times as it has them a day.
	Spells []string `json:"spells,omitempty"`
	// NeedsPlus is the least plus of a weapon that harms it.
	NeedsPlus int `json:"needs_plus,omitempty" toml:"needs_plus"`
	// Hug is dealt as well if its first two blows both hit.
	Hug dice.Expr `json:"hug,omitzero"`
	// HoldDamage is dealt each round to one whom its first blow has swallowed or, if it
	// swallows nobody, has hit.
	HoldDamage dice.Expr `json:"hold_damage,omitzero" toml:"hold_damage"`
	// It swallows on a D20 of SwallowOn or more, or one that is SwallowBy over the roll needed.
	SwallowOn int `json:"swallow_on,omitempty" toml:"swallow_on"`
	SwallowBy int `json:"swallow_by,omitempty" toml:"swallow_by"`
	// Its own missile, such as a giant's boulder, reaches MissileRange feet.
	MissileName  text.Name   `json:"missile,omitzero" toml:"missile"`
	MissileBlows []dice.Expr `json:"missile_blows,omitempty" toml:"missile_blows"`
	MissileRange int         `json:"missile_range,omitempty" toml:"missile_range"`
}

func (b *rulebook) abilityFields(a *monsterAbilities) rulekit.Form {
	readMissile := func(typed string) ([]dice.Expr, error) {
		if text.Narrow(typed) == "" {
			return nil, nil
		}
		return readBlows(typed)
	}
	missileBlows := messages.Input("missile-blows", domain.DiceField, writeBlows(a.MissileBlows))
	return rulekit.Form{
		choiceWithDefault("nature", &a.Nature, naturePerson, natureBeast, natureMindless),
		b.ownSpellsField(a),
		messages.Number("needs-plus", &a.NeedsPlus, 0, 9),
		messages.OptionalFormula("hug", &a.Hug),
		messages.OptionalFormula("hold-damage", &a.HoldDamage),
		messages.Number("swallow-on", &a.SwallowOn, 0, 20),
		messages.Number("swallow-by", &a.SwallowBy, 0, 20),
		messages.Name("missile-name", &a.MissileName),
		rulekit.Bind(missileBlows, &a.MissileBlows, readMissile),
		messages.Number("missile-range", &a.MissileRange, 0, rulekit.MaxNumber),
	}
}

// ownSpellsField has each spell once, with how many times a day it can be cast.
func (b *rulebook) ownSpellsField(a *monsterAbilities) rulekit.FormField {
	perDay := map[string]int{}
	for _, id := range a.Spells {
		perDay[id]++
	}
	field := messages.Amounts("own-spells", &perDay, rulekit.OptionsOf(b.Spells), 1, maxSlotsPerLevel)
	storeCounts := field.Store
	field.Store = func(typed string) error {
		if err := storeCounts(typed); err != nil {
			return err
		}
		a.Spells = nil
		for _, id := range slices.Sorted(maps.Keys(perDay)) {
			a.Spells = append(a.Spells, slices.Repeat([]string{id}, perDay[id])...)
		}
		return nil
	}
	return field
}

// abilitiesMsg words a monster's abilities for its sheet.
func (p person) abilitiesMsg() text.Msg {
	m := p.Monster
	say := func(has bool, field string, value any) text.Msg {
		return rulekit.MsgIf(has, text.Join(" ", msg("field."+field), text.Of(value)))
	}
	return text.Dots(
		say(m.NeedsPlus > 0, "needs-plus", m.NeedsPlus),
		say(!m.Hug.IsZero(), "hug", m.Hug),
		say(m.SwallowOn > 0, "swallow-on", m.SwallowOn),
		say(m.SwallowBy > 0, "swallow-by", m.SwallowBy),
		say(!m.HoldDamage.IsZero(), "hold-damage", m.HoldDamage),
	)
}

// keyNaturalMissile is the key of a monster's own missile. Commands store it.
const keyNaturalMissile = "natural-missile"

func (a *monsterAbilities) hasMissile() bool { return len(a.MissileBlows) > 0 && a.MissileRange > 0 }

// naturalMissile has an item that is on no sheet, for its ranges: a third of the whole each.
func (a *monsterAbilities) naturalMissile() weapon {
	name := a.MissileName.Msg()
	if name.IsZero() {
		name = msg("note.attack")
	}
	missile := equipment{
		Kind:     kindWeapon,
		AnyClass: true,
		Ammo:     keyNaturalMissile,
		Range:    [3]int{a.MissileRange / 3, a.MissileRange * 2 / 3, a.MissileRange},
	}
	return weapon{
		key:     keyNaturalMissile,
		name:    name,
		item:    &item{equipment: missile},
		blows:   a.MissileBlows,
		missile: true,
	}
}

// isMindless is true of whatever ignores charm, sleep, hold and poison.
func (p person) isMindless() bool {
	return p.isUndead() || p.isMonster() && p.Monster.Nature == natureMindless
}

// isPerson is true of those whom Charm Person and Hold Person affect.
func (p person) isPerson() bool {
	return !p.isMindless() && (!p.isMonster() || p.Monster.Nature != natureBeast)
}

// shrugsOff reports whether a weapon's plus is too low to harm p.
func (p person) shrugsOff(w weapon) bool {
	return p.isMonster() && p.Monster.NeedsPlus > max(w.magicBonus(), 0)
}

// tellOfImmunity tells the GM why a blow that hit did nothing, if that is down to its weapon.
func (g *game) tellOfImmunity(b blow) {
	if b.target.shrugsOff(b.weapon) || b.target.bearer().IsImmune(b.attacker.attackKinds(b.weapon)) {
		head := msg("event.weapon-useless", b.weapon.name, b.target.Title())
		g.Tell(domain.Event{Rule: ruleWeaponImmunity, Head: head, Aside: true})
	}
}

// ghoulRank is the ghoul's row of the turning table.
const ghoulRank = 3

func isPoison(powerID string) bool { return strings.HasPrefix(powerID, string(specialPoison)) }

// ignoresPower reports whether p is spared a power's save, and whatever failing it would bring.
func (p person) ignoresPower(cause power.Cause[person]) bool {
	if isPoison(cause.Key) {
		return p.isMindless()
	}
	isFromGhoul := cause.By.sheet != nil && cause.By.undeadRank() == ghoulRank
	return cause.Key == string(specialParalysis) && isFromGhoul && p.Class == "elf"
}

// dealsPoisonDamage reports whether the house option turns a power's death into damage.
func (g *game) dealsPoisonDamage(cause power.Cause[person]) bool {
	return isPoison(cause.Key) && cause.By.sheet != nil && rulekit.IsVaried(optionPoison, g.book.campaign)
}

// applyPoisonDamage deals a D6 for each of the poisoner's hit dice, or half after a save.
func (g *game) applyPoisonDamage(p, poisoner person, saved bool) {
	defer g.Consequences()()
	damage := g.RollDice(poisoner, rulePoison, msg("roll.damage"), dice.D(poisoner.hitDice().whole(), 6))
	if saved {
		damage /= 2
	}
	g.woundAndLog(p, rulePoison, damage, power.Attack{Kinds: power.Poison})
}

// afflict gives p a condition from a power or a spell, unless p's nature is proof against it.
func (g *game) afflict(p person, rule domain.RuleID, c condition) {
	switch {
	case p.isMindless() && (c.ID == charmed || c.ID == asleep):
		g.Log(p, rule, msg("event.unaffected", p.Title()))
	case c.ID == paralysed:
		g.inflict(p, ruleParalysis, c)
	case c.ID == petrified:
		g.inflict(p, rulePetrifying, c)
	default:
		g.inflict(p, rule, c)
	}
}

// hug crushes a target whom the attacker's first two blows have hit.
func (g *game) hug(b blow) {
	if b.weapon.key != keyNaturalWeapon || b.attacker.Monster.Hug.IsZero() || b.target.isDead() {
		return
	}
	damage := g.RollDice(b.attacker, ruleHug, msg("field.hug"), b.attacker.Monster.Hug)
	taken, effects := g.woundBy(b.target, damage, power.Attack{Kinds: b.attacker.attackKinds(b.weapon)})
	g.Log(b.target, ruleHug, msg("event.hugged", b.target.Title(), taken.Total()), effects...)
}
