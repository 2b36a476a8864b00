package runequest

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

// cut is how a weapon harms, which decides its special.
type cut string

const (
	slash  cut = "slash"
	crush  cut = "crush"
	thrust cut = "thrust"
)

type weapon struct {
	rulekit.Entry
	Class  string    `json:"class"`
	Damage dice.Expr `json:"damage"`
	Cut    cut       `json:"cut"`
	// Pointed is set if it can thrust as well.
	Pointed bool `json:"pointed,omitempty"`
	STR     int  `json:"str,omitempty"`
	DEX     int  `json:"dex,omitempty"`
	// ENC is in tenths.
	ENC       int  `json:"enc,omitempty"`
	AP        int  `json:"ap,omitempty"`
	SRM       int  `json:"srm,omitempty"`
	TwoHanded bool `json:"twoHanded,omitempty"`
	// Lighter is the one-handed weapon that is nearest to a two-handed one.
	Lighter string `json:"lighter,omitempty"`
	// Family is what a spell for axes or swords looks for.
	Family string `json:"family,omitempty"`
	// Covers is how many locations a shield can be set over.
	Covers int `json:"covers,omitempty"`

	// Organ is set on a part of the body, Horny on claws, fangs and horns, and
	// Martial is the skill that doubles its dice.
	Organ   organ  `json:"organ,omitempty"`
	Horny   bool   `json:"horny,omitempty"`
	Martial string `json:"martial,omitempty"`

	// Range is a missile's effective range and Far its greatest. It shoots once
	// in Rate rounds, or by strike ranks if Rate is 0.
	Range    int  `json:"range,omitempty"`
	Far      int  `json:"far,omitempty"`
	Rate     int  `json:"rate,omitempty"`
	Thrown   bool `json:"thrown,omitempty"`
	Balanced bool `json:"balanced,omitempty"`
	// Total is set if Damage has the damage bonus in it.
	Total bool `json:"total,omitempty"`
}

func (w *weapon) missile() bool { return w.Range > 0 }

func (w *weapon) natural() bool { return w.Organ != "" }

func (w *weapon) skill(c category) string { return classSkill(w.Class, c) }

type grip string

const (
	stowed    grip = ""
	rightHand grip = "right"
	leftHand  grip = "left"
	bothHands grip = "both"
)

// arm is a character's own weapon.
type arm struct {
	weapon
	Key  string `json:"key"`
	Grip grip   `json:"grip,omitempty"`
	// Lost is the AP that it has lost, and Enchanted what it has gained for good.
	Lost      int `json:"lost,omitempty"`
	Enchanted int `json:"enchanted,omitempty"`
}

func (a *arm) heldBy(id string) bool {
	return id == rightArm && (a.Grip == rightHand || a.Grip == bothHands) ||
		id == leftArm && (a.Grip == leftHand || a.Grip == bothHands)
}

func (a *arm) stowed() bool { return a.Grip == stowed && !a.natural() }

// oneHanded reports whether a two-handed weapon is held in one.
func (a *arm) oneHanded() bool { return a.TwoHanded && a.Grip != bothHands && a.Grip != stowed }

func (a *arm) broken() bool { return !a.natural() && a.AP > 0 && a.Lost >= a.AP+a.Enchanted }

// allArms are p's weapons, and then the blows that anyone with hands has.
func (p person) allArms() []arm {
	arms := slices.Clip(p.Arms)
	if !p.beast() {
		arms = append(arms, p.book.unarmed...)
	}
	return arms
}

// owned points at one of p's own weapons, or is nil.
func (p person) owned(key string) *arm {
	return rulekit.Find(p.Arms, func(a *arm) bool { return a.Key == key })
}

// arm is a copy of any of p's weapons, with the figures that it is used at.
func (p person) arm(key string) (arm, bool) {
	found := p.owned(key)
	if found == nil && !p.beast() {
		found = rulekit.Find(p.book.unarmed, func(a *arm) bool { return a.Key == key })
	}
	if found == nil {
		return arm{}, false
	}
	a := *found
	if a.oneHanded() {
		if lighter, ok := p.book.Weapons.Find(a.Lighter); ok {
			a.Damage = lighter.Damage
			a.SRM = lighter.SRM
			a.Class = lighter.Class
		}
	}
	return a, true
}

func (w *weapon) usualGrip() grip {
	switch {
	case w.natural():
		return stowed
	case w.TwoHanded:
		return bothHands
	case w.Covers > 0:
		return leftHand
	}
	return rightHand
}

func (a *arm) clashes(other *arm) bool {
	return a.Key != other.Key &&
		(a.heldBy(rightArm) && other.heldBy(rightArm) || a.heldBy(leftArm) && other.heldBy(leftArm))
}

// equip gives p a weapon, in hand if the hands are free.
func (p person) equip(w weapon) {
	a := arm{weapon: w, Key: w.ID, Grip: w.usualGrip()}
	if _, taken := p.arm(a.Key); taken {
		a.Key += "/" + strconv.Itoa(p.serial())
	}
	if rulekit.Find(p.Arms, a.clashes) != nil {
		a.Grip = stowed
	}
	p.Arms = append(p.Arms, a)
}

// hold puts away whatever else was in the hands that a takes.
func (p person) hold(a *arm, with grip) {
	a.Grip = with
	for i := range p.Arms {
		if a.clashes(&p.Arms[i]) {
			p.Arms[i].Grip = stowed
		}
	}
}

// gripFor is how p would draw a weapon, sparing a useless right arm.
func (p person) gripFor(a *arm) grip {
	if usual := a.usualGrip(); usual != rightHand || !p.useless(rightArm) {
		return usual
	}
	return leftHand
}

// limbOf is the location that strikes with a natural weapon: a sound one if
// there is any.
func (p person) limbOf(a *arm) location {
	limb := p.head()
	for _, l := range p.parts() {
		if l.Organ == a.Organ {
			limb = l
			if p.severity(l) == sound {
				break
			}
		}
	}
	return limb
}

// oneHandExtra is the further STR and SIZ that one hand needs.
const oneHandExtra = 8

// armBar says why p cannot use a weapon.
func (p person) armBar(a arm) *domain.Refusal {
	if a.stowed() {
		a.Grip = p.gripFor(&a)
	}
	need := a.STR + oneHandExtra
	switch {
	case a.broken():
		return words.Refuse(ruleMaxAP, "bar.broken", a.Name)
	case a.natural() && p.severity(p.limbOf(&a)) > sound,
		a.heldBy(rightArm) && p.useless(rightArm), a.heldBy(leftArm) && p.useless(leftArm):
		return words.Refuse(ruleLimbWound, "bar.limb", p.Title(), a.Name)
	case a.oneHanded() && !p.book.oneHanded:
		return words.Refuse(ruleOneHandedUse, "bar.two-hands", a.Name)
	case a.oneHanded() && min(p.stat(statSTR), p.stat(statSIZ)) < need:
		return words.Refuse(ruleOneHandedUse, "bar.too-heavy", a.Name, need)
	}
	return nil
}

// hardness is a weapon's present AP.
func (p person) hardness(a *arm) int {
	return max(a.AP+a.Enchanted-a.Lost, 0) + p.enhanced(effectArmour, a.Key)
}

// limit explains the most damage that a weapon delivers.
func (p person) limit(a *arm) domain.Terms {
	ap := p.hardness(a)
	switch {
	case a.natural():
		return p.bodyLimit(a)
	case a.missile() && (!a.Thrown || a.AP == 0), a.AP == 0, a.Total:
		return nil // made to bear whatever it can deal
	case ap < 8:
		return domain.Terms{named(ap, ruleMaxAP, "AP"), {Op: domain.Times, Amount: 2}}.With(p.dartTerm(a))
	default:
		return domain.Terms{named(ap, ruleMaxAP, "AP"), {Amount: 8}}.With(p.dartTerm(a))
	}
}

func (p person) dartTerm(a *arm) domain.Term {
	return term(dartDamage*p.enhanced(effectDart, a.Key), ruleMaxAP, "spells")
}

func (p person) bodyLimit(a *arm) domain.Terms {
	build := 0
	bonus := p.damageBonus()
	switch {
	case bonus.IsZero():
		build = 1
	case bonus.Max() == 4:
		build = 3
	case bonus.Max() > 0:
		build = 4 * bonus.Count()
	}
	terms := domain.Terms{
		term(build, ruleBodyWeapon, "build"),
	}.With(
		named(p.armourAt(p.limbOf(a)).Total(), ruleBodyWeapon, "AP"),
	)
	if a.Horny {
		terms = terms.With(named(a.Damage.Max(), ruleBodyWeapon, a.Name))
	}
	if a.Organ == organLeg {
		terms = terms.With(term(p.Soles, ruleBodyWeapon, "soles"))
	}
	return terms
}

// wielding takes off a chance what p lacks of a weapon's STR and DEX.
func (p person) wielding(a *arm, terms domain.Terms) domain.Terms {
	short := max(a.STR-p.stat(statSTR), 0) + max(a.DEX-p.stat(statDEX), 0)
	return terms.With(term(-5*short, ruleDamage, "unfit"))
}

// rankTerms explain when a weapon strikes.
func (p person) rankTerms(a *arm) domain.Terms {
	terms := domain.Terms{named(p.dexSRM(), ruleStrikeRank, "DEX")}
	if a.missile() {
		return terms
	}
	return append(terms, named(p.sizSRM(), ruleStrikeRank, "SIZ"), term(a.SRM, ruleStrikeRank, "weapon"))
}
