package runequest

import (
	"strings"

	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// What Speedart gives a missile.
const (
	speedartChance = 15
	speedartDamage = 3
)

// The sorts of weapon that a spell can be made for, besides a weapon's Family.
const (
	fitsEdged   = "edged"
	fitsBlunt   = "blunt"
	fitsNatural = "natural"
	fitsMissile = "missile"
	fitsAny     = "weapon"
)

// spell is a spell in the catalogue.
type spell struct {
	rulekit.Entry
	Kind   spellKind `json:"does,omitempty"   toml:"does"`
	Divine bool      `json:"divine,omitempty"`
	// Sorcery is cast with a skill of its own. Its points are its Intensity.
	Sorcery bool `json:"sorcery,omitempty"`
	// A Ritual is too slow for a fight.
	Ritual bool `json:"ritual,omitempty"`
	// FixedPoints is 0 for a spell whose points vary.
	FixedPoints int `json:"fixed,omitempty" toml:"fixed"`
	// Range is in metres, and 0 for touch.
	Range   int `json:"range,omitempty"`
	Minutes int `json:"minutes,omitempty"`
	// Hostile spells are resisted.
	Hostile bool `json:"hostile,omitempty"`
	// Fits is the sort or family of weapon that it is cast on, if any.
	Fits string `json:"fits,omitempty"`
	// Raises is the characteristic that it raises, by RaisesBy for each point.
	Raises   stat `json:"raises,omitempty"`
	RaisesBy int  `json:"by,omitempty"     toml:"by"`
	// Note says what a spell does, where its Kind does not.
	Note text.Name `json:"note,omitzero"`

	Powers power.List `json:"powers,omitempty"`
}

func (s spell) heals() bool { return s.Kind.isAmong(healingSpellKinds) }

func (s spell) isDefensive() bool { return s.Kind.isAmong(defensiveSpellKinds) }

func (s spell) isSpiritMagic() bool { return !s.Divine && !s.Sorcery }

// isAggressive reports whether a fanatic would cast it.
func (s spell) isAggressive() bool { return s.Hostile || s.Kind.isAmong(weaponSpellKinds) }

// strength returns what some points of the spell count as against other magic: a divine
// point is worth two.
func (s spell) strength(points int) int {
	if s.Divine {
		return 2 * points
	}
	return points
}

// effectLabel says in a few words what the spell does.
func (s spell) effectLabel() text.Msg {
	if s.Note != (text.Name{}) || s.Kind == "" {
		return s.Note.Msg()
	}
	return msg("working." + string(s.Kind))
}

// fitsWeapon reports whether the spell is made for a weapon.
func (s spell) fitsWeapon(w *ownWeapon) bool {
	isHandWeapon := !w.isNatural() && !w.isMissile()
	switch s.Fits {
	case "":
		return false
	case fitsAny:
		return !w.isShield() && !w.isSoftLimb()
	case fitsNatural:
		return w.isNatural()
	case fitsMissile:
		return w.isMissile()
	case fitsEdged:
		return isHandWeapon && w.DamageType != crush
	case fitsBlunt:
		return isHandWeapon && w.DamageType == crush
	}
	return w.Family == s.Fits
}

// labelWith names the spell with its points, unless those are fixed.
func (s spell) labelWith(points int) text.Msg {
	if s.FixedPoints > 0 {
		return s.Name.Msg()
	}
	return text.Join(" ", s.Name.Msg(), text.Of(points))
}

// knownSpell is a spell that a character can cast.
type knownSpell struct {
	spell
	Points int `json:"points"`
	// Spent is the points of a divine spell that have been used.
	Spent int `json:"spent,omitempty"`
	// Use, if set, makes a divine spell one-use or reusable whatever its caster's rank.
	Use spellUse `json:"use,omitempty"`
}

func (k *knownSpell) pointsLeft() int { return k.Points - k.Spent }

// sourceMark follows a magicSource's key, in the key of one of its spells.
const sourceMark = "|"

// spellsHolding returns the list that a spell's key belongs to, and the spell's id. The
// key of one of p's own spells is its id.
func (p person) spellsHolding(key string) (list *[]knownSpell, id string) {
	if source := p.sourceOfSpell(key); source != nil {
		return &source.Spells, strings.TrimPrefix(key, source.Key+sourceMark)
	}
	return &p.Spells, key
}

// knownSpell points at a spell of p's own, or of one of p's spirits or matrices, or is nil.
func (p person) knownSpell(key string) *knownSpell {
	list, id := p.spellsHolding(key)
	return rulekit.Find(*list, func(k *knownSpell) bool { return k.ID == id })
}

func (p person) knowsSpell(id string) bool { return p.knownSpell(id) != nil }

// findSpell returns p's own copy of a spell, or else the catalogue's.
func (p person) findSpell(id string) (spell, bool) {
	if known := p.knownSpell(id); known != nil {
		return known.spell, true
	}
	return p.rules.Spells.Find(id)
}

// setSpellPoints sets how many points of a spell p knows. With none, p forgets it.
func (p person) setSpellPoints(s spell, points int) { putSpell(&p.Spells, s, points) }

// putSpell sets the points of a spell in a list. With none, it leaves the list.
func putSpell(list *[]knownSpell, s spell, points int) {
	known := rulekit.Find(*list, func(k *knownSpell) bool { return k.ID == s.ID })
	switch {
	case points <= 0:
		*list = rulekit.Without(*list, func(k knownSpell) bool { return k.ID == s.ID })
	case known == nil:
		*list = append(*list, knownSpell{spell: s, Points: points})
	default:
		known.Points = points
		known.Spent = min(known.Spent, points)
	}
}

func (p person) spiritPoints() int { return p.sumSpellPoints(spell.isSpiritMagic) }

func (p person) divinePoints() int { return p.sumSpellPoints(func(s spell) bool { return s.Divine }) }

func (p person) sumSpellPoints(match func(spell) bool) int {
	sum := 0
	for _, known := range p.Spells {
		if match(known.spell) {
			sum += known.Points
		}
	}
	return sum
}

// usableSpell is a spell that p can cast, or have cast.
type usableSpell struct {
	*knownSpell
	key string
	// source is nil for one of p's own.
	source *magicSource
}

// withSource adds to a label where the spell comes from, unless it is its caster's own.
func (u usableSpell) withSource(label text.Msg) text.Msg {
	if u.source == nil {
		return label
	}
	return msg("bracketed", label, u.source.title())
}

// usableSpells lists p's own spells, and then those of p's spirits and matrices. It leaves
// out the one-use spells that are gone.
func (p person) usableSpells() []usableSpell {
	var usable []usableSpell
	add := func(list []knownSpell, prefix string, source *magicSource) {
		for i := range list {
			if list[i].Points > 0 {
				usable = append(usable, usableSpell{knownSpell: &list[i], key: prefix + list[i].ID, source: source})
			}
		}
	}
	add(p.Spells, "", nil)
	for i := range p.Sources {
		if source := &p.Sources[i]; source.Kind != possessor {
			add(source.Spells, source.Key+sourceMark, source)
		}
	}
	return usable
}
