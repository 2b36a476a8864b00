package warhammer

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
)

var optionAmmunition = possession.AmmunitionOption(ruleAmmunition, false)

// ammunitionBySkill says what the weapons of each Ranged skill shoot.
var ammunitionBySkill = map[string]possession.Ammunition{
	"ranged/bow":         possession.Arrows,
	"ranged/crossbow":    possession.Bolts,
	"ranged/sling":       possession.Stones,
	"ranged/blackpowder": possession.Bullets,
	"ranged/engineering": possession.Bullets,
}

// specialAmmunition is a kind that changes the weapon's numbers.
type specialAmmunition struct {
	// id is that of the catalogue's item, and name is for one of them.
	id        string
	name      text.Name
	kind      possession.Ammunition
	damage    int
	yards     int
	qualities idList
}

var specialAmmunitions = []specialAmmunition{
	{
		id:        "elf-arrow",
		name:      text.Name{EN: "Elf Arrow", JA: "エルフの矢"},
		kind:      possession.Arrows,
		damage:    1,
		yards:     50,
		qualities: "accurate impale penetrating",
	},
	{
		id:        "lead-bullets",
		name:      text.Name{EN: "Lead Bullet", JA: "鉛弾"},
		kind:      possession.Stones,
		damage:    1,
		yards:     -10,
		qualities: "pummel",
	},
}

// includes goes by the name, so that an item that was typed or imported serves too.
func (s *specialAmmunition) includes(item possession.Item) bool {
	return isNamed(item.Name.EN, s.name.EN, s.name.EN+"s", s.name.JA)
}

func isOrdinaryAmmunition(item possession.Item) bool {
	return !slices.ContainsFunc(specialAmmunitions, func(s specialAmmunition) bool { return s.includes(item) })
}

// ammunitionMark joins the id of a weapon to that of its special ammunition, in a command.
const ammunitionMark = "@"

// key names the weapon in a command, with what it is loaded with.
func (w weapon) key() string {
	if w.loaded == nil {
		return w.ID
	}
	return w.ID + ammunitionMark + w.loaded.id
}

func (w weapon) loadedWith(s *specialAmmunition) weapon {
	w.loaded = s
	w.Name = text.Name{
		EN: w.Name.EN + " (" + s.name.EN + ")",
		JA: w.Name.In(text.Japanese) + "（" + s.name.JA + "）",
	}
	w.Ammunition += s.damage
	w.Range = max(w.Range+s.yards, 1)
	w.Qualities = w.Qualities.with(s.qualities.all()...)
	return w
}

// specialShots lists a weapon as loaded with each special ammunition that p has some of.
func (p person) specialShots(w weapon) []weapon {
	var shots []weapon
	for i := range specialAmmunitions {
		s := &specialAmmunitions[i]
		hasSome := func(item possession.Item) bool { return item.Count > 0 && s.includes(item) }
		if ammunitionBySkill[w.Skill] == s.kind && slices.ContainsFunc(p.Items, hasSome) {
			shots = append(shots, w.loadedWith(s))
		}
	}
	return shots
}

// withSpecialShots returns some weapons, each followed by its specialShots.
func (p person) withSpecialShots(weapons []weapon) []weapon {
	if len(p.Items) == 0 {
		return weapons
	}
	var all []weapon
	for _, w := range weapons {
		all = append(append(all, w), p.specialShots(w)...)
	}
	return all
}

// loadedWeapon is weapon for a key that may name special ammunition.
func (p person) loadedWeapon(key string) (weapon, error) {
	for i := range specialAmmunitions {
		if id, isLoaded := strings.CutSuffix(key, ammunitionMark+specialAmmunitions[i].id); isLoaded {
			w, err := p.weapon(id)
			return w.loadedWith(&specialAmmunitions[i]), err
		}
	}
	return p.weapon(key)
}

// supplyFor returns what p has to shoot from a weapon, which is zero unless that is counted.
// Special ammunition always is.
func (p person) supplyFor(w weapon) possession.Supply {
	supply := possession.Supply{Who: p.Character, Kind: ammunitionBySkill[w.Skill], Items: p.Items}
	switch {
	case w.loaded != nil:
		supply.Only = w.loaded.includes
	case optionAmmunition.In(p.rules.campaign) == domain.Off:
		return possession.Supply{}
	default:
		supply.Only = isOrdinaryAmmunition
	}
	return supply
}

// ammunitionNote gives the count for a weapon's button, whose label names any special ammunition.
func (p person) ammunitionNote(w weapon) text.Msg {
	supply := p.supplyFor(w)
	if w.loaded == nil {
		return supply.Note()
	}
	count, _ := supply.Left()
	return msg("times-left", count)
}
