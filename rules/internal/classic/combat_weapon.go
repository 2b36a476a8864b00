package classic

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// weapon is one way of attacking. A dagger is two: in melee, and thrown.
type weapon struct {
	key  string
	name text.Msg
	// item is nil for a monster's own attacks, and for fists.
	item *item
	// blows are the damage dice of each attack in a round.
	blows []dice.Expr
	// missile is set if it is shot or thrown.
	missile bool
}

// A weapon's key is one of the first two, or else its item's key, with the suffix
// for a missile. Commands store them.
const (
	keyNaturalWeapon = "natural"
	keyFists         = "fists"
	missileSuffix    = "/shot"
)

var fistBlows = []dice.Expr{dice.D(1, 2)}

// weapons lists p's ways of attacking: what is in hand, a monster's own attacks,
// the other weapons, and last the fists of anyone who has no such attacks.
func (p person) weapons() []weapon {
	var weapons []weapon
	hasNaturalWeapon := p.isMonster() && len(p.Monster.Blows) > 0
	if hasNaturalWeapon {
		weapons = append(weapons, p.Monster.naturalWeapon())
	}
	if p.isMonster() && p.Monster.hasMissile() {
		weapons = append(weapons, p.Monster.naturalMissile())
	}
	for n := range p.Items {
		i := &p.Items[n]
		if i.Kind != kindWeapon || i.Dropped || i.Count == 0 {
			continue
		}
		if i.Key == p.Wielded {
			weapons = append(i.weapons(), weapons...)
		} else {
			weapons = append(weapons, i.weapons()...)
		}
	}
	if !hasNaturalWeapon {
		weapons = append(weapons, weapon{key: keyFists, name: msg("note.fists"), blows: fistBlows})
	}
	return weapons
}

func (m *monsterStats) naturalWeapon() weapon {
	name := m.WeaponName.Msg()
	if name.IsZero() {
		name = msg("note.attack")
	}
	return weapon{key: keyNaturalWeapon, name: name, blows: m.Blows}
}

// weapons lists the ways of attacking with an item, melee first.
func (i *item) weapons() []weapon {
	var weapons []weapon
	w := weapon{key: i.Key, name: i.Name.Msg(), item: i, blows: []dice.Expr{i.Damage}}
	if i.Melee {
		weapons = append(weapons, w)
	}
	if i.isMissile() {
		w.key += missileSuffix
		w.missile = true
		if i.Melee {
			w.name = msg("note.thrown", w.name)
		}
		weapons = append(weapons, w)
	}
	return weapons
}

func (p person) findWeapon(key string) (weapon, error) {
	found := rulekit.Find(p.weapons(), func(w *weapon) bool { return w.key == key })
	if found == nil {
		return weapon{}, text.Fail("input.unknown-item", key)
	}
	return *found, nil
}

// meleeWeapon returns what p strikes with in melee. There are always a monster's
// own attacks, or fists.
func (p person) meleeWeapon() weapon {
	return *rulekit.Find(p.weapons(), func(w *weapon) bool {
		if w.missile {
			return false
		}
		return w.item == nil || w.item.Key == p.Wielded || p.mayUse(&w.item.equipment)
	})
}

func (w weapon) isThrown() bool { return w.missile && !w.item.usesAmmo() }

func (w weapon) isThrownMeleeWeapon() bool { return w.missile && w.item.Melee }

// reach is in squares.
func (w weapon) reach() int {
	if w.item != nil && w.item.LongReach {
		return 2
	}
	return 1
}

func (w weapon) magicBonus() int {
	if w.item == nil {
		return 0
	}
	return w.item.Magic
}

const halflingMissileBonus = 1

// withHitBonuses takes from the roll needed to hit whatever helps p with a weapon.
func (p person) withHitBonuses(needed domain.Terms, w weapon) domain.Terms {
	if w.missile {
		needed = needed.With(p.minusModifier(dexterity))
	} else {
		needed = needed.With(p.minusModifier(strength))
	}
	if w.missile && p.class().IsSmall {
		needed = addTerm(needed, -halflingMissileBonus, ruleHalfling, "halfling")
	}
	needed = w.withPlus(needed, -w.magicBonus())
	for _, blessing := range p.blessings() {
		blessing.Amount = -blessing.Amount
		needed = append(needed, blessing)
	}
	return p.bearerWith(w).Lower(needed, power.Attacks, power.AllChecks)
}

// repeatedTwenties is how many more armour classes a needed 20 covers, before 21 is needed.
const repeatedTwenties = 4

// rollNeededFor explains the roll that hits an armour class, before any bonus.
func (p person) rollNeededFor(ac int) domain.Terms {
	needed := append(p.thac0(), term(-ac, ruleAttack, "AC"))
	overTwenty := rulekit.Clamp(needed.Total()-20, 0, repeatedTwenties)
	return addTerm(needed, -overTwenty, ruleAttack, "twenties")
}

// damageBonus explains what p adds to a weapon's damage. Oil and holy water gain
// nothing, and whatever shoots ammunition gains nothing from STR.
func (p person) damageBonus(w weapon) domain.Terms {
	if w.item != nil && w.item.SingleUse {
		return nil
	}
	var terms domain.Terms
	usesStrength := w.item == nil || !w.item.usesAmmo()
	if usesStrength && p.modifier(strength) != 0 {
		terms = domain.Terms{p.plusModifier(strength)}
	}
	if w.item != nil {
		terms = addTerm(terms, p.practiceDamage(), rulePractice, "practice")
	}
	terms = w.withPlus(terms, w.magicBonus())
	return p.bearerWith(w).Raise(append(terms, p.blessings()...), power.DamageDealt)
}

// damageDice returns the dice of each of a weapon's blows, with p's bonus.
func (p person) damageDice(w weapon) []dice.Expr {
	bonus := p.damageBonus(w).Total()
	blows := make([]dice.Expr, len(w.blows))
	for i, damage := range w.blows {
		for _, c := range p.Conditions {
			if !c.Damage.IsZero() {
				damage = damage.Plus(c.Damage)
			}
		}
		blows[i] = withBonus(damage, bonus)
	}
	return blows
}

// lastDamageDice returns those of a weapon's last blow, for a place that can show only one.
func (p person) lastDamageDice(w weapon) dice.Expr { return p.damageDice(w)[len(w.blows)-1] }

// cannotUseWeapon says why p cannot use a weapon this round, whoever the target
// is. It is nil if p can.
func (f *fight) cannotUseWeapon(p person, w weapon) *domain.Refusal {
	i := w.item
	switch inHand := p.weaponInHand(); {
	case p.isBoundTo(inHand) && w.itemKey() != inHand.Key:
		return inHand.curseRefusal()
	case i == nil:
		return nil
	case f.isReloading(p, i):
		return refuse(ruleCrossbow, "refusal.reloading", i.Name, i.ReloadSTR)
	case p.isOutOfShots(w):
		return refuse(ruleRange, "refusal.no-ammo", i.Name)
	default:
		return p.cannotUse(&i.equipment)
	}
}

// isReloading reports whether p shot a crossbow this round or the last, and lacks
// the STR to shoot this one every round.
func (f *fight) isReloading(p person, i *item) bool {
	lastShot := f.combatant(p.ID).CrossbowRound
	return p.Scores[strength] < i.ReloadSTR && lastShot > 0 && f.Round <= lastShot+1
}

// rangeBand is empty for a melee attack, and for a shot whose range is not known yet.
type rangeBand string

const (
	shortRange  rangeBand = "short"
	mediumRange rangeBand = "medium"
	longRange   rangeBand = "long"
)

// bandAt returns longRange for anything beyond it, too.
func (e *equipment) bandAt(feet int) rangeBand {
	pastShort := feet > e.Range[0]
	pastMedium := feet > e.Range[1]
	switch {
	case pastShort && pastMedium:
		return longRange
	case pastShort || pastMedium:
		return mediumRange
	default:
		return shortRange
	}
}

func (e *equipment) bandOptions() []domain.Option {
	options := rulekit.LabelledOptions(messages, "band.", shortRange, mediumRange, longRange)
	for i := range options {
		options[i].Detail = msg("note.up-to", e.Range[i])
	}
	return options
}
