package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

type weaponKind string

const (
	kindUnarmed weaponKind = "unarmed"
	// kindNatural is claws and fangs, which hurt as weapons do but cannot be
	// dropped or parried with.
	kindNatural weaponKind = "natural"
	kindMelee   weaponKind = "melee"
	kindThrown  weaponKind = "thrown"
	kindGun     weaponKind = "gun"
)

type weapon struct {
	rulekit.Entry
	Kind   weaponKind `json:"kind"`
	Skill  string     `json:"skill"`
	Damage dice.Expr  `json:"damage"`
	// Range is in metres. Farther is set for a shotgun, which loses damage with
	// distance instead of accuracy.
	Range       int      `json:"range,omitempty"`
	Farther     []spread `json:"farther,omitempty"`
	Shots       int      `json:"shots,omitempty"`
	Capacity    int      `json:"capacity,omitempty"`
	Durability  int      `json:"durability,omitempty"`
	Malfunction int      `json:"malfunction,omitempty"`

	Impales    bool `json:"impales,omitempty"`
	Blunt      bool `json:"blunt,omitempty"`
	Sword      bool `json:"sword,omitempty"`
	SmallBlade bool `json:"smallBlade,omitempty"`
	LongGun    bool `json:"longGun,omitempty"`
	Grapples   bool `json:"grapples,omitempty"`
	Stuns      bool `json:"stuns,omitempty"`
	NoBonus    bool `json:"noBonus,omitempty"`
	Slow       bool `json:"slow,omitempty"`
	Automatic  bool `json:"automatic,omitempty"`
	Magazine   bool `json:"magazine,omitempty"`
	Duds       bool `json:"duds,omitempty"`
	TwoHanded  bool `json:"twoHanded,omitempty"`
	// Iai is set if it can be drawn in a cut, and OwnEffect if a special hit can
	// do something with it that the keeper describes.
	Iai       bool `json:"iai,omitempty"`
	OwnEffect bool `json:"ownEffect,omitempty"`
	// Laser is a laser sight that its owner has trained with.
	Laser bool `json:"laser,omitempty"`
}

type spread struct {
	Range  int       `json:"range"`
	Damage dice.Expr `json:"damage"`
}

func (w weapon) ranged() bool { return w.Kind == kindGun || w.Kind == kindThrown }

// arm is a weapon that someone has, in its present state. Its Durability is
// what is left.
type arm struct {
	weapon
	Key    string `json:"key"`
	Loaded int    `json:"loaded,omitempty"`
	// Jammed is the rounds of work that clearing it still takes.
	Jammed int `json:"jammed,omitempty"`
	// Broken and Dropped are 0 or 1: counters, so that they revert as the others do.
	Broken  int `json:"broken,omitempty"`
	Dropped int `json:"dropped,omitempty"`
	// A Holstered gun is not ready until it has been used in the fight.
	Holstered bool `json:"holstered,omitempty"`
}

// The parts of an arm that play changes.
const (
	partLoaded     = "loaded"
	partJammed     = "jammed"
	partDurability = "durability"
	partBroken     = "broken"
	partDropped    = "dropped"
)

func (a *arm) counter(part string) *int {
	switch part {
	case partLoaded:
		return &a.Loaded
	case partJammed:
		return &a.Jammed
	case partBroken:
		return &a.Broken
	case partDropped:
		return &a.Dropped
	}
	return &a.Durability
}

func (a arm) inHand() bool { return a.Broken == 0 && a.Dropped == 0 }

func (p person) arm(key string) *arm {
	return rulekit.Find(p.Arms, func(a *arm) bool { return a.Key == key })
}

// alter changes one of the counters of a weapon that p has.
func (p person) alter(key, part string, amount int) domain.Effect {
	a := p.arm(key)
	n := a.counter(part)
	e := domain.Effect{
		Who:   p.ID,
		Kind:  effectArm,
		Key:   key,
		Label: msg("arm."+part, a.Name),
		From:  *n,
		To:    max(*n+amount, 0),
	}
	*n = e.To
	if part != partBroken && part != partDropped {
		return rulekit.WithData(e, detail{Part: part})
	}
	// These two are said in words, not as 0 → 1.
	d := detail{Part: part, By: e.To - e.From}
	e.From = 0
	e.To = 0
	if amount < 0 {
		e.Label = msg("arm.gained", a.Name)
	}
	return rulekit.WithData(e, d)
}

// uncarried is w as an attack that is on no sheet, where there is nowhere to
// count the rounds, wear or jams that a house rule may have given it.
func (w weapon) uncarried() arm {
	w.Capacity = 0
	w.Durability = 0
	w.Malfunction = 0
	w.Automatic = false
	return arm{weapon: w, Key: w.ID}
}

// attacks lists p's weapons, then the unarmed attacks that every person has.
func (p person) attacks() []arm {
	list := slices.Clone(p.Arms)
	for _, w := range p.book.Weapons {
		if w.Kind == kindUnarmed && !p.Beast {
			list = append(list, w.uncarried())
		}
	}
	return list
}

func (p person) attack(key string) (arm, error) {
	if a := p.arm(key); a != nil {
		return *a, nil
	}
	if w, ok := p.book.Weapons.Find(key); ok && w.Kind == kindUnarmed && !p.Beast {
		return w.uncarried(), nil
	}
	return arm{}, fail("no-weapon", p.Title())
}

// equip gives p a loaded copy of w, and the skill to go with it.
func (p person) equip(w weapon) *arm {
	p.Arms = append(p.Arms, arm{weapon: w, Key: p.nextKey(), Loaded: w.Capacity})
	if s, ok := p.skill(w.Skill); ok && s.Group == groupWeapon {
		p.learn(s)
	}
	return &p.Arms[len(p.Arms)-1]
}

// bonusWith is the part of p's damage bonus that a weapon takes.
func (p person) bonusWith(w weapon) dice.Expr {
	switch {
	case w.Kind == kindGun || w.NoBonus:
		return dice.Expr{}
	case w.Kind == kindThrown:
		return p.damageBonus().Halved()
	}
	return p.damageBonus()
}

type item struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	Count int    `json:"count"`
	Note  string `json:"note,omitempty"`
}
