package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// quality is a quality or a flaw of a weapon or a piece of armour.
type quality string

// The qualities and flaws of weapons.
const (
	accurate    quality = "accurate"
	blackpowder quality = "blackpowder"
	damaging    quality = "damaging"
	dangerous   quality = "dangerous"
	defensive   quality = "defensive"
	fast        quality = "fast"
	hack        quality = "hack"
	impact      quality = "impact"
	impale      quality = "impale"
	penetrating quality = "penetrating"
	pistol      quality = "pistol"
	pummel      quality = "pummel"
	slow        quality = "slow"
	tiring      quality = "tiring"
	undamaging  quality = "undamaging"
)

func (q quality) name() text.Msg {
	entry, _ := builtIn().Qualities.Find(string(q))
	return entry.Name.Msg()
}

func (q quality) term(amount int) domain.Term {
	return domain.Term{Amount: amount, Label: q.name(), Rule: ruleQualities}
}

// The weapons that a campaign cannot remove.
const (
	weaponUnarmed = "unarmed"
	weaponNatural = "natural"
)

type weapon struct {
	rulekit.Entry
	Skill  string `json:"skill"`
	Damage int    `json:"damage"`
	// Flat damage takes no Strength Bonus.
	Flat bool `json:"flat,omitempty"`
	// Natural is set on a part of the body, such as an imported creature's bite.
	Natural bool `json:"natural,omitempty"`
	// Trait is the creature trait that it came from, if any. Count is the number of Tentacles.
	Trait traitID `json:"trait,omitempty"`
	Count int     `json:"count,omitempty"`
	// Ammunition adds to the damage.
	Ammunition int `json:"ammunition,omitempty"`
	// Range is in yards, and Throw in yards for each point of Strength Bonus.
	Range       int        `json:"range,omitempty"`
	Throw       int        `json:"throw,omitempty"`
	Encumbrance int        `json:"load,omitempty" toml:"load"`
	Qualities   idList     `json:"qualities,omitempty"`
	Powers      power.List `json:"powers,omitempty"`
	// Shield is the AP that the weapon gives when it parries.
	Shield int `json:"shield,omitempty"`
	// Reload is the SL that it takes to load.
	Reload int          `json:"reload,omitempty"`
	Price  money.Amount `json:"price,omitempty"`
	// Details are those of a character's own copy, or nil.
	Details *possession.Details `json:"details,omitempty"`

	// loaded is set on a copy that is about to shoot special ammunition.
	loaded *specialAmmunition
}

func (w weapon) has(q quality) bool { return w.Qualities.has(string(q)) }

func (w weapon) isRanged() bool { return w.Range > 0 || w.Throw > 0 }

// isFast reports whether the weapon is Fast. Slow overrides that.
func (w weapon) isFast() bool { return w.has(fast) && !w.has(slow) }

// rangeWith returns a weapon's range in p's hands, in yards.
func (p person) rangeWith(w weapon) int { return w.Range + w.Throw*p.bonus(statS) }

func (p person) unarmed() weapon {
	w, _ := p.rules.Weapons.Find(weaponUnarmed)
	return w
}

// usableWeapons lists those that p carries, and then bare hands.
func (p person) usableWeapons() []weapon {
	if findByID(p.Weapons, weaponUnarmed) != nil {
		return p.Weapons
	}
	return append(slices.Clip(p.Weapons), p.unarmed())
}

// weapon returns one of p's usable weapons. It fails if p has none with that id.
func (p person) weapon(id string) (weapon, error) {
	if w := findByID(p.Weapons, id); w != nil {
		return *w, nil
	}
	if id == weaponUnarmed {
		return p.unarmed(), nil
	}
	return weapon{}, fail("not-carried", p.Title())
}

// weaponInHand returns the weapon that p drew last, or else the first.
func (p person) weaponInHand() weapon {
	if w := findByID(p.Weapons, p.Wielded); w != nil {
		return *w
	}
	if len(p.Weapons) == 0 || p.Wielded == weaponUnarmed {
		return p.unarmed()
	}
	if first := &p.Weapons[0]; !first.isRanged() {
		return *p.bestBeside(first)
	}
	return p.Weapons[0]
}

// wield puts a weapon in p's hand. The effect is not shown.
func (p person) wield(w weapon) []domain.Effect {
	if p.Wielded == w.ID {
		return nil
	}
	return rulekit.MarkSaid(wieldEffect.Put(p, "", w.Name.Msg(), w.ID))
}

// meleeWeapon returns what p would fight with at close quarters.
func (p person) meleeWeapon() weapon {
	if w := p.weaponInHand(); !w.isRanged() {
		return w
	}
	for i := range p.Weapons {
		if w := &p.Weapons[i]; !w.isRanged() {
			return *p.bestBeside(w)
		}
	}
	return p.unarmed()
}

// bestBeside returns the melee weapon that is listed first, unless p is an NPC with a better one.
func (p person) bestBeside(first *weapon) *weapon {
	if p.IsPlayer() {
		return first
	}
	best := first
	for i := range p.Weapons {
		w := &p.Weapons[i]
		isMainWeapon := !w.isRanged() && w.Shield == 0 && !w.Trait.isBodyAttack()
		if w != first && isMainWeapon && p.weaponWorth(*w) > p.weaponWorth(*best) {
			best = w
		}
	}
	return best
}

// weaponDamage returns a weapon's damage in p's hands, before SL.
func (p person) weaponDamage(w weapon) domain.Terms {
	terms := domain.Terms{{Amount: w.Damage, Label: w.Name.Msg(), Rule: ruleDamage}}
	if !w.Flat {
		terms = terms.With(p.plusBonus(statS, ruleDamage))
	}
	terms = terms.With(term(w.Ammunition, ruleQualities, "ammunition"))
	terms = terms.With(term(-p.Wear[w.ID], ruleFumble, "wear"))
	terms = p.bearer().Wielding(w.ID).Raise(terms, power.DamageDealt)
	if w.isRanged() {
		return p.withTalents(terms, talentAccurateShot, 1)
	}
	if w.Skill == skillBrawling {
		terms = p.withTalents(terms, talentDirtyFighting, 1)
	}
	return p.withTalents(p.withFrenzy(terms), talentMightyBlow, 1)
}

// wearWeapon takes some points off a weapon's damage, until it is repaired.
func (p person) wearWeapon(w weapon, points int) []domain.Effect {
	return p.changeCount(wearEffect, w.ID, msg("wear-of", w.Name), points)
}
