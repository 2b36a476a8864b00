package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

const (
	// minimumClassScore is the score that a class's required abilities must reach.
	minimumClassScore = 9
	// xpPercentPerModifier is the XP bonus for each point of a prime requisite's modifier.
	xpPercentPerModifier = 10
)

func (p person) class() *class { return p.book.class(p.Class) }

// cannotJoin says which of p's scores is too low for a class, or is nil.
func (p person) cannotJoin(c *class) *domain.Refusal {
	for _, a := range c.RequiredAbilities {
		if p.Scores[a] < minimumClassScore {
			return refuse(ruleClass, "refusal.needs-score", c.Name, string(a), minimumClassScore)
		}
	}
	return nil
}

// xpBonus explains the percentage by which p's experience is adjusted.
func (p person) xpBonus() domain.Terms {
	return p.withAdjustment(keyXPBonus, domain.Terms{p.xpBonusAs(p.class())})
}

// xpBonusAs returns the XP bonus that p would have in a class.
func (p person) xpBonusAs(c *class) domain.Term {
	percent := 0
	if len(c.Primes) == 1 {
		percent = xpPercentPerModifier * p.modifier(c.Primes[0])
	}
	for _, tier := range c.BonusTiers {
		if p.Scores[c.Primes[0]] >= tier.firstScore() && p.Scores[c.Primes[1]] >= tier.secondScore() {
			percent = max(percent, tier.percent())
		}
	}

	rule := c.BonusRule
	if rule == "" {
		rule = c.ruleOr(ruleXPBonus)
	}
	return domain.Term{Amount: percent, Label: c.primesLabel(), Rule: rule}
}

// cannotUse says why p may not use a piece of equipment, or is nil.
func (p person) cannotUse(e *equipment) *domain.Refusal {
	if refusal := p.lacksCON(e); refusal != nil && e.Kind == kindWeapon {
		return refusal
	}
	if p.classAllows(e) {
		return nil
	}
	c := p.class()
	return refuse(c.ruleOr(ruleClassGear), "refusal.class-gear", c.Name, e.Name)
}

func (p person) mayUse(e *equipment) bool { return p.cannotUse(e) == nil }

func (p person) classAllows(e *equipment) bool {
	switch e.Kind {
	case kindArmour:
		return e.AC >= p.class().BestArmour
	case kindShield:
		return p.class().UsesShield
	case kindWeapon:
		return p.classAllowsWeapon(e)
	default:
		return true
	}
}

func (p person) classAllowsWeapon(weapon *equipment) bool {
	c := p.class()
	switch {
	case weapon.AnyClass, slices.Contains(c.ExtraWeapons, weapon.ID):
		return true
	case slices.Contains(c.OptionalWeapons, weapon.ID):
		return p.book.allowsOptionalWeapons()
	case c.BluntOnly:
		return weapon.Blunt
	case !weapon.Melee:
		return c.UsesMissiles
	case c.OneHandedOnly && weapon.TwoHanded:
		return false
	default:
		return weapon.Size <= c.LargestWeapon
	}
}

// weaponReminder says that p's class dislikes a weapon that it may use. It is zero
// if there is nothing to say.
func (p person) weaponReminder(w weapon) text.Msg {
	c := p.class()
	switch {
	case w.item == nil:
		return text.Msg{}
	case c.Chivalrous && (w.missile || w.item.LongReach):
		return msg("note.unchivalrous")
	case slices.Contains(c.LastResortWeapons, w.item.ID):
		return msg("note.last-resort")
	default:
		return text.Msg{}
	}
}
