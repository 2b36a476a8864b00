package runequest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// damageType is how a weapon harms, which decides what its special does.
type damageType string

const (
	slash  damageType = "slash"
	crush  damageType = "crush"
	thrust damageType = "thrust"
)

// weapon is a kind of weapon or shield in the catalogue.
type weapon struct {
	rulekit.Entry
	// Class is the id of its weaponClass.
	Class      string       `json:"class"`
	Damage     dice.Expr    `json:"damage"`
	DamageType damageType   `json:"cut" toml:"cut"`
	Price      money.Amount `json:"price,omitempty"`
	// Pointed is set if it can thrust as well.
	Pointed bool `json:"pointed,omitempty"`
	// STR and DEX are what it needs.
	STR int `json:"str,omitempty"`
	DEX int `json:"dex,omitempty"`
	// ENC is in tenths.
	ENC       int  `json:"enc,omitempty"`
	AP        int  `json:"ap,omitempty"`
	SRM       int  `json:"srm,omitempty"`
	TwoHanded bool `json:"twoHanded,omitempty"`
	// OneHandedAs is the one-handed weapon that is nearest to a two-handed one.
	OneHandedAs string `json:"lighter,omitempty" toml:"lighter"`
	// Family is what a spell for axes or swords looks for.
	Family string `json:"family,omitempty"`
	// Covers is how many locations a shield can be set over.
	Covers int `json:"covers,omitempty"`

	// Part is set on a natural weapon: it is the part of the body that strikes.
	Part bodyPart `json:"organ,omitempty" toml:"organ"`
	// Hard is set on claws, fangs and horns.
	Hard bool `json:"horny,omitempty" toml:"horny"`
	// MartialArt is the skill that doubles its dice.
	MartialArt string `json:"martial,omitempty" toml:"martial"`

	// Range is a missile's effective range, and LongRange its greatest.
	Range     int `json:"range,omitempty"`
	LongRange int `json:"far,omitempty"   toml:"far"`
	// RoundsPerShot is 0 for a missile that shoots by strike ranks.
	RoundsPerShot int  `json:"rate,omitempty" toml:"rate"`
	Thrown        bool `json:"thrown,omitempty"`
	// Balanced is set on a melee weapon that is thrown with no penalty.
	Balanced bool `json:"balanced,omitempty"`
	// BonusIncluded is set if Damage has the damage bonus in it.
	BonusIncluded bool `json:"total,omitempty" toml:"total"`

	Powers power.List `json:"powers,omitempty"`
}

// damageWithBonus matches "1D10+1+3D6". Its groups are the weapon's dice and the bonus.
var damageWithBonus = regexp.MustCompile(`^(\d+D\d+(?:[-+]\d+)?)([-+]\d+D\d+.*)$`)

// splitDamage returns the weapon's own dice, and any damage bonus that is written after them.
func (w *weapon) splitDamage() (own, bonus dice.Expr) {
	if !w.BonusIncluded {
		return w.Damage, dice.Expr{}
	}
	match := damageWithBonus.FindStringSubmatch(w.Damage.String())
	if match == nil {
		return w.Damage, dice.Expr{}
	}
	own, ownErr := dice.Parse(match[1])
	bonus, bonusErr := dice.Parse(strings.TrimPrefix(match[2], "+"))
	if ownErr != nil || bonusErr != nil {
		return w.Damage, dice.Expr{}
	}
	return own, bonus
}

func (w *weapon) isMissile() bool { return w.Range > 0 }

func (w *weapon) isNatural() bool { return w.Part != "" }

func (w *weapon) isShield() bool { return w.Covers > 0 }

// isSoftLimb reports whether it is a natural weapon such as a fist or a foot.
func (w *weapon) isSoftLimb() bool { return w.isNatural() && !w.Hard }

func (w *weapon) maxRange() int { return max(w.LongRange, w.Range) }

func (w *weapon) attackSkill() string { return classSkillID(w.Class, categoryAttack) }

func (w *weapon) parrySkill() string { return classSkillID(w.Class, categoryParry) }

// grip is the hands that hold a weapon.
type grip string

const (
	notHeld   grip = ""
	rightHand grip = "right"
	leftHand  grip = "left"
	bothHands grip = "both"
)

func (w *weapon) usualGrip() grip {
	switch {
	case w.isNatural():
		return notHeld
	case w.TwoHanded:
		return bothHands
	case w.isShield():
		return leftHand
	}
	return rightHand
}

// ownWeapon is a character's own copy of a weapon.
type ownWeapon struct {
	weapon
	// Key tells it from the character's other weapons.
	Key         string `json:"key"`
	Grip        grip   `json:"grip,omitempty"`
	LostAP      int    `json:"lost,omitempty"`
	EnchantedAP int    `json:"enchanted,omitempty"`
	// Details is nil if it has none.
	Details *possession.Details `json:"details,omitempty"`
}

// fullAP returns the weapon's AP when it is whole.
func (w *ownWeapon) fullAP() int { return w.AP + w.EnchantedAP }

func (w *ownWeapon) remainingAP() int { return w.fullAP() - w.LostAP }

func (w *ownWeapon) isBroken() bool { return !w.isNatural() && w.AP > 0 && w.remainingAP() <= 0 }

func (w *ownWeapon) isStowed() bool { return w.Grip == notHeld && !w.isNatural() }

func (w *ownWeapon) isHeldBy(locationID string) bool {
	switch locationID {
	case rightArm:
		return w.Grip == rightHand || w.Grip == bothHands
	case leftArm:
		return w.Grip == leftHand || w.Grip == bothHands
	}
	return false
}

// isTwoHandedInOne reports whether it is a two-handed weapon that is held in one hand.
func (w *ownWeapon) isTwoHandedInOne() bool {
	return w.TwoHanded && w.Grip != bothHands && w.Grip != notHeld
}

// sharesHandWith reports whether another weapon is in a hand that w needs.
func (w *ownWeapon) sharesHandWith(other *ownWeapon) bool {
	if w.Key == other.Key {
		return false
	}
	sharesRight := w.isHeldBy(rightArm) && other.isHeldBy(rightArm)
	sharesLeft := w.isHeldBy(leftArm) && other.isHeldBy(leftArm)
	return sharesRight || sharesLeft
}

func (w *ownWeapon) option() domain.Option { return domain.Option{ID: w.Key, Label: w.Name.Msg()} }

// unarmedAttacks lists those that anyone but a beast has.
func (p person) unarmedAttacks() []ownWeapon {
	if p.isBeast() {
		return nil
	}
	return p.rules.unarmed
}

// allWeapons lists p's own weapons, and then the unarmed attacks.
func (p person) allWeapons() []ownWeapon { return slices.Concat(p.Weapons, p.unarmedAttacks()) }

// ownedWeapon points at a weapon on p's sheet, or is nil.
func (p person) ownedWeapon(key string) *ownWeapon {
	return rulekit.Find(p.Weapons, func(w *ownWeapon) bool { return w.Key == key })
}

func (p person) ownsWeapon(key string) bool { return p.ownedWeapon(key) != nil }

// eachWeapon yields allWeapons, for reading, without making the list.
func (p person) eachWeapon(yield func(*ownWeapon) bool) {
	for _, list := range [][]ownWeapon{p.Weapons, p.unarmedAttacks()} {
		for i := range list {
			if !yield(&list[i]) {
				return
			}
		}
	}
}

// findWeapon returns a copy of one of allWeapons, with the figures that it has as
// it is held.
func (p person) findWeapon(key string) (ownWeapon, bool) {
	found := p.ownedWeapon(key)
	if found == nil {
		found = rulekit.Find(p.unarmedAttacks(), func(w *ownWeapon) bool { return w.Key == key })
	}
	if found == nil {
		return ownWeapon{}, false
	}

	held := *found
	if held.isTwoHandedInOne() {
		if nearest, ok := p.rules.Weapons.Find(held.OneHandedAs); ok {
			held.Damage = nearest.Damage
			held.SRM = nearest.SRM
			held.Class = nearest.Class
		}
	}
	return held, true
}

// weapon is findWeapon, with the zero weapon for a key that names none.
func (p person) weapon(key string) ownWeapon {
	found, _ := p.findWeapon(key)
	return found
}

func (p person) hasWeapon(key string) bool {
	_, ok := p.findWeapon(key)
	return ok
}

// equip gives p a weapon, in hand if the hands are free.
func (p person) equip(kind weapon) {
	added := ownWeapon{weapon: kind, Key: kind.ID, Grip: kind.usualGrip()}
	if p.hasWeapon(added.Key) {
		added.Key += "/" + strconv.Itoa(p.newSerial())
	}
	if rulekit.Find(p.Weapons, added.sharesHandWith) != nil {
		added.Grip = notHeld
	}
	p.Weapons = append(p.Weapons, added)
}

// hold takes a weapon in hand, and puts away whatever else was there.
func (p person) hold(w *ownWeapon, hands grip) {
	w.Grip = hands
	for i := range p.Weapons {
		if w.sharesHandWith(&p.Weapons[i]) {
			p.Weapons[i].Grip = notHeld
		}
	}
}

// gripFor returns how p would draw a weapon: as usual, or left-handed if the right
// arm is useless.
func (p person) gripFor(w *ownWeapon) grip {
	usual := w.usualGrip()
	if usual == rightHand && p.isUseless(rightArm) {
		return leftHand
	}
	return usual
}

// strikingLimb returns the location that strikes with a natural weapon: a sound one
// if there is any. A body that lacks the part strikes with its head.
func (p person) strikingLimb(w *ownWeapon) location {
	limb := p.head()
	for _, l := range p.locations() {
		if l.Part != w.Part {
			continue
		}
		if p.severity(l) == sound {
			return l
		}
		limb = l
	}
	return limb
}

// needsUselessLimb reports whether a weapon is, or is held by, a useless limb.
func (p person) needsUselessLimb(w *ownWeapon) bool {
	if w.isNatural() && p.severity(p.strikingLimb(w)) != sound {
		return true
	}
	return w.isHeldBy(rightArm) && p.isUseless(rightArm) || w.isHeldBy(leftArm) && p.isUseless(leftArm)
}

// oneHandedNeed returns the STR and SIZ that it takes to use a two-handed weapon in one hand.
func (w *weapon) oneHandedNeed() int { return w.STR + 8 }

// weaponRefusal says why p cannot use a weapon, or is nil.
func (p person) weaponRefusal(w ownWeapon) *domain.Refusal {
	if w.isStowed() {
		w.Grip = p.gripFor(&w)
	}
	switch {
	case w.isBroken():
		return messages.Refuse(ruleMaxAP, "bar.broken", w.Name)
	case p.hasDropped(w.Key):
		return messages.Refuse(ruleDroppedWeapon, "bar.dropped", w.Name)
	case p.needsUselessLimb(&w):
		return messages.Refuse(ruleLimbWound, "bar.limb", p.Title(), w.Name)
	case !w.isTwoHandedInOne():
		return nil
	case !p.rules.oneHandedUse:
		return messages.Refuse(ruleOneHandedUse, "bar.two-hands", w.Name)
	case min(p.stat(statSTR), p.stat(statSIZ)) < w.oneHandedNeed():
		return messages.Refuse(ruleOneHandedUse, "bar.too-heavy", w.Name, w.oneHandedNeed())
	}
	return nil
}

// readyShield points at a shield that p holds and can use, or is nil.
func (p person) readyShield() *ownWeapon {
	return rulekit.Find(p.Weapons, func(w *ownWeapon) bool {
		return w.isShield() && !w.isStowed() && p.weaponRefusal(*w) == nil
	})
}

// requirementPenalty is 5% off for each point that p lacks of a weapon's STR and DEX.
func (p person) requirementPenalty(w *ownWeapon) domain.Term {
	lacking := max(w.STR-p.stat(statSTR), 0) + max(w.DEX-p.stat(statDEX), 0)
	return term(-5*lacking, ruleDamage, "unfit")
}

func (p person) dexRankTerms() domain.Terms {
	return domain.Terms{namedTerm(p.dexSRM(), ruleStrikeRank, "DEX")}
}

// meleeRankTerms explain the strike rank of a melee weapon with that SRM.
func (p person) meleeRankTerms(weaponSRM int) domain.Terms {
	return domain.Terms{
		namedTerm(p.dexSRM(), ruleStrikeRank, "DEX"),
		namedTerm(p.sizSRM(), ruleStrikeRank, "SIZ"),
		term(weaponSRM, ruleStrikeRank, "weapon"),
	}
}

// rankTerms explain when a weapon strikes.
func (p person) rankTerms(w *ownWeapon) domain.Terms {
	if w.isMissile() {
		return p.dexRankTerms()
	}
	return p.meleeRankTerms(w.SRM)
}
