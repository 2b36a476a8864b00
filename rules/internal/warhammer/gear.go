package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// quality is a weapon's or a piece of armour's.
type quality string

const (
	fast, slow, defensive, pistol            quality = "fast", "slow", "defensive", "pistol"
	impale, damaging, impact, tiring         quality = "impale", "damaging", "impact", "tiring"
	undamaging, hack, penetrating, pummel    quality = "undamaging", "hack", "penetrating", "pummel"
	dangerous, blackpowder                   quality = "dangerous", "blackpowder"
	partial, weakpoints, impenetrable, metal quality = "partial", "weakpoints", "impenetrable", "metal"
)

func (q quality) name() text.Msg {
	entry, _ := builtIn().Qualities.Find(string(q))
	return entry.Name.Msg()
}

func (q quality) term(amount int) domain.Term {
	return domain.Term{Amount: amount, Label: q.name(), Rule: ruleQualities}
}

const weaponUnarmed, weaponNatural, armourHide = "unarmed", "natural", "hide"

type weapon struct {
	rulekit.Entry
	Skill  string `json:"skill"`
	Damage int    `json:"damage"`
	// Flat damage takes no Strength Bonus. Ammunition adds to it.
	Flat       bool `json:"flat,omitempty"`
	Ammunition int  `json:"ammunition,omitempty"`
	// Range is in yards, and Throw in yards for each point of Strength Bonus.
	Range     int    `json:"range,omitempty"`
	Throw     int    `json:"throw,omitempty"`
	Load      int    `json:"load,omitempty"`
	Qualities idList `json:"qualities,omitempty"`
	Shield    int    `json:"shield,omitempty"`
	Reload    int    `json:"reload,omitempty"`
}

func (w weapon) has(q quality) bool { return w.Qualities.has(string(q)) }

func (w weapon) ranged() bool { return w.Range > 0 || w.Throw > 0 }

func (w weapon) fast() bool { return w.has(fast) && !w.has(slow) }

func (p person) reach(w weapon) int { return w.Range + w.Throw*p.bonus(statS) }

func (p person) unarmed() weapon {
	w, _ := p.book.Weapons.Find(weaponUnarmed) // a required entry
	return w
}

// weapons are those that p carries, and then bare hands.
func (p person) weapons() []weapon {
	if held(p.Arms, weaponUnarmed) != nil {
		return p.Arms
	}
	return append(slices.Clip(p.Arms), p.unarmed())
}

func (p person) weapon(id string) (weapon, error) {
	if w := held(p.weapons(), id); w != nil {
		return *w, nil
	}
	return weapon{}, say.Fail("not-carried", p.Title())
}

// inHand is the weapon that p drew last, or else the first.
func (p person) inHand() weapon {
	if w := held(p.Arms, p.Wielded); w != nil {
		return *w
	}
	if len(p.Arms) == 0 || p.Wielded == weaponUnarmed {
		return p.unarmed()
	}
	return p.Arms[0]
}

// sidearm is what p would fight with at close quarters.
func (p person) sidearm() weapon {
	if w := p.inHand(); !w.ranged() {
		return w
	}
	if w := rulekit.Find(p.Arms, func(w *weapon) bool { return !w.ranged() }); w != nil {
		return *w
	}
	return p.unarmed()
}

// damage is a weapon's before SL.
func (p person) damage(w weapon) domain.Terms {
	terms := domain.Terms{{Amount: w.Damage, Label: w.Name.Msg(), Rule: ruleDamage}}
	if !w.Flat {
		terms = terms.With(p.bonusTerm(statS, 1, ruleDamage))
	}
	terms = terms.With(
		say.Term(w.Ammunition, ruleQualities, "ammunition"),
	).With(
		say.Term(-p.Wear[w.ID], ruleFumble, "wear"),
	)
	if w.ranged() {
		return p.withTalents(terms, giftShot, 1)
	}
	return p.withTalents(terms, giftBlow, 1)
}

type item struct {
	rulekit.Entry
	Load int `json:"load,omitempty"`
}

// equip gives p a copy of each weapon, piece of armour, item and spell in a list.
func (p person) equip(ids idList) {
	for _, id := range ids.all() {
		p.takeAny(id)
	}
}

// takeAny adds the entry with that id or name from whichever catalogue has it.
func (p person) takeAny(name string) bool {
	return slices.ContainsFunc(p.shelves(), func(s shelf) bool { return s.take(name) })
}
