package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// wound is the damage of one blow that has not healed.
type wound struct {
	Serial int `json:"n"`
	// At is a location. With none, the wound comes off total hit points alone.
	At     string `json:"at,omitempty"`
	Points int    `json:"points"`
	// Virtual damage disables like any other, but never bleeds or kills.
	Virtual bool `json:"virtual,omitempty"`
	// Treated is set once First Aid has worked on it.
	Treated bool `json:"treated,omitempty"`
}

func anyWound(wound) bool { return true }

func isReal(w wound) bool { return !w.Virtual }

// sumWounds adds up the points of the wounds that match.
func (p person) sumWounds(match func(wound) bool) int {
	sum := 0
	for _, w := range p.Wounds {
		if match(w) {
			sum += w.Points
		}
	}
	return sum
}

func (p person) damageAt(id string) int { return p.sumWounds(func(w wound) bool { return w.At == id }) }

func (p person) isWounded() bool { return len(p.Wounds) > 0 }

// findOrAddWound points at the wound that is the same as like. If there is none, it adds
// one with no points. A serial alone does not tell, since a correction can deal a wound
// with the serial that a later one already has.
func (p person) findOrAddWound(like wound) *wound {
	if !p.hasLocation(like.At) {
		like.At = ""
	}
	isSame := func(w *wound) bool { return w.Serial == like.Serial && w.At == like.At && w.Virtual == like.Virtual }
	if found := rulekit.Find(p.Wounds, isSame); found != nil {
		return found
	}
	p.Wounds = append(p.Wounds, wound{Serial: like.Serial, At: like.At, Virtual: like.Virtual})
	return &p.Wounds[len(p.Wounds)-1]
}

func (p person) removeHealedWounds() {
	p.Wounds = slices.DeleteFunc(p.Wounds, func(w wound) bool { return w.Points <= 0 })
}

// changeWounds adds differences to the wounds at one location.
func (p person) changeWounds(at string, differences ...wound) []domain.Effect {
	return p.doWoundEffect(at, woundData{Wounds: differences})
}

// addWounds is changeWounds for new wounds, which make a staunched location bleed again.
func (p person) addWounds(at string, wounds ...wound) []domain.Effect {
	wasShown := p.isStaunched(at)
	effects := p.removeCondition(staunched, at)
	if !wasShown {
		effects = rulekit.MarkSaid(effects...)
	}
	return append(effects, p.changeWounds(at, wounds...)...)
}

// healWounds returns an effect even if there is nothing to heal.
func (p person) healWounds(h healing) []domain.Effect {
	return p.doWoundEffect(h.At, woundData{Healing: h})
}

// doWoundEffect changes p's wounds. Its effects show the HP of one location and of any
// other that changed, total HP, and whether p has begun to die.
func (p person) doWoundEffect(at string, data woundData) []domain.Effect {
	locations := p.locations()
	damageBefore := make([]int, len(locations))
	for i, l := range locations {
		damageBefore[i] = p.damageAt(l.ID)
	}
	total := woundEffect.Do(p, msg("value.HP"), woundChange{Key: keyHP, Data: data})

	var effects []domain.Effect
	for i, l := range locations {
		if l.ID == at || p.damageAt(l.ID) != damageBefore[i] {
			hpBefore := p.locationMaxHP(l) - damageBefore[i]
			effects = append(effects, alwaysNumbered(rulekit.Reading(p, l.ID, l.Name.Msg(), hpBefore, p.locationHP(l))))
		}
	}
	effects = append(effects, alwaysNumbered(total))

	// A death that was voided before this change does not come back.
	p.Lapsed = rulekit.Filter(p.Lapsed, isDying)
	wasDying := p.is(dying)
	p.syncDying()
	if p.is(dying) && !wasDying {
		effects = append(effects, rulekit.Reading(p, string(dying), msg("state.dying", ranksToDie), 0, 0))
	}
	return effects
}

// severity is how badly a location is hurt.
type severity int

const (
	// sound has HP left.
	sound severity = iota
	// disabled has taken its HP in damage.
	disabled
	// maimed has taken twice its HP.
	maimed
)

func (p person) severityOf(l location, damage int) severity {
	if damage == 0 || l.ID == "" {
		return sound
	}
	hp := p.locationMaxHP(l)
	switch {
	case damage >= 2*hp && !p.feelsNoLoss(l):
		return maimed
	case damage >= hp:
		return disabled
	}
	return sound
}

func (p person) severity(l location) severity {
	byWounds := p.severityOf(l, p.damageAt(l.ID))
	if byWounds == sound && p.isPalsied(l) {
		return disabled
	}
	return byWounds
}

// realSeverity leaves out virtual damage.
func (p person) realSeverity(l location) severity {
	return p.severityOf(l, p.sumWounds(func(w wound) bool { return w.At == l.ID && isReal(w) }))
}

// anyWoundedLocation reports whether a location that has a wound, or is palsied, matches.
func (p person) anyWoundedLocation(match func(location) bool) bool {
	return p.anyPalsiedLocation(match) || slices.ContainsFunc(p.Wounds, func(w wound) bool {
		l, ok := p.findLocation(w.At)
		return ok && match(l)
	})
}

func (p person) isUseless(locationID string) bool {
	return p.anyWoundedLocation(func(l location) bool { return l.ID == locationID && p.severity(l) != sound })
}

func (p person) usableHands() int {
	if p.is(bound) {
		return 0
	}
	hands := 2
	if p.isUseless(rightArm) {
		hands--
	}
	if p.isUseless(leftArm) {
		hands--
	}
	if p.is(handFull) {
		hands--
	}
	return max(hands, 0)
}

func (p person) isUnconscious() bool {
	if p.is(dead) || p.is(knockedOut) {
		return true
	}
	// Nine tenths of total hit points are lost, or more.
	if p.isWounded() && 10*p.lostHP() >= 9*p.maximum(keyHP) && !p.fightsOnBerserk() {
		return true
	}
	return p.anyWoundedLocation(func(l location) bool {
		harm := p.severity(l)
		if harm == maimed {
			return !l.isLimb()
		}
		return harm == disabled && l.Part == partHead && !p.is(heroic)
	})
}

// isCrippled reports whether wounds leave p able only to treat them.
func (p person) isCrippled() bool {
	if p.is(heroic) || p.isUnder(spellBerserk) {
		return false
	}
	return p.anyWoundedLocation(func(l location) bool {
		harm := p.severity(l)
		return harm == maimed || harm == disabled && l.Part == partChest
	})
}

// isHelpless reports whether p can do nothing at all.
func (p person) isHelpless() bool {
	return p.isUnconscious() || p.isExhausted() || p.is(bound) || p.isOvercome()
}

// isOut reports whether p is out of the fight.
func (p person) isOut() bool { return p.isHelpless() || p.isCrippled() || p.isRouted() }

func (p person) isRouted() bool {
	return p.is(fled) || p.is(surrendered) || p.hasDeparted() || p.isUnder(spellCommand)
}

// isMortallyWounded reports whether real damage has taken all p's hit points.
func (p person) isMortallyWounded() bool {
	damage := p.sumWounds(isReal) - p.sparedHP(isReal)
	return damage > 0 && damage >= p.maximum(keyHP)
}

// hurtLocations lists where p is hurt, the worst location first. Damage to total
// hit points alone comes last, with the id keyHP.
func (p person) hurtLocations() []domain.Option {
	hurt := rulekit.Filter(p.locations(), func(l location) bool { return p.damageAt(l.ID) != 0 })
	slices.SortStableFunc(hurt, func(a, b location) int { return p.locationHP(a) - p.locationHP(b) })

	var options []domain.Option
	for _, l := range hurt {
		options = append(options, domain.Option{
			ID:     l.ID,
			Label:  l.Name.Msg(),
			Detail: fraction(p.locationHP(l), p.locationMaxHP(l)),
		})
	}
	if general := p.damageAt(""); general > 0 {
		options = append(options, domain.Option{ID: keyHP, Label: msg("general"), Detail: text.Of(-general)})
	}
	return options
}

// woundLocation returns the At of the wounds that an option of hurtLocations stands for.
func woundLocation(optionID string) string {
	if optionID == keyHP {
		return ""
	}
	return optionID
}
