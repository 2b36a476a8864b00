package runequest

import (
	"cmp"
	"fmt"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// directionOf returns what one dodge covers: the hex that a blow comes from, or else its attacker.
func (f fight) directionOf(b *blow) string {
	if f.areAdjacent(b.attacker, b.defender) {
		return fmt.Sprint(f.cell(b.attacker))
	}
	return string(b.attacker.ID)
}

// withWorstModifier applies the one defence modifier that leaves the lowest chance.
func withWorstModifier(chance domain.Terms, modifiers []domain.Term) domain.Terms {
	worst := chance
	for _, modifier := range modifiers {
		if modified := chance.With(modifier); modified.Total() < worst.Total() {
			worst = modified
		}
	}
	return worst
}

func (f fight) dodgeChance(p, foe person) domain.Terms {
	var modifiers []domain.Term
	if foe.is(unseen) {
		modifiers = append(modifiers, unseenPenalty())
	}
	if p.isLame() {
		modifiers = append(modifiers, halved(ruleDefenceModifier, "one-leg"))
	}
	chance := p.skillChance(p.skill(skillDodge)).With(f.dodgeCrowding(p))
	return p.dodgeInFrenzy(withWorstModifier(chance, modifiers))
}

func (f fight) parryChance(p, foe person, w *ownWeapon) domain.Terms {
	var modifiers []domain.Term
	if foe.is(unseen) {
		modifiers = append(modifiers, unseenPenalty())
	}
	if f.isOnOffSide(p, foe, w) {
		modifiers = append(modifiers, term(-10, ruleDefenceModifier, "off-side"))
	}
	chance := f.cappedAtRide(p, p.skillChance(p.skill(w.parrySkill())))
	chance = p.withFumblePenalties(chance)
	chance = chance.With(p.requirementPenalty(w))
	chance = chance.With(f.weaponCrowding(p, foe, w))
	return withWorstModifier(chance, modifiers)
}

// isOnOffSide reports whether a foe stands behind p, or on the front diagonal opposite
// the hand that holds a weapon.
func (f fight) isOnOffSide(p, foe person, w *ownWeapon) bool {
	if !f.areAdjacent(p, foe) {
		return false
	}
	switch f.bearing(p, f.token(foe)) {
	case ahead:
		return false
	case frontLeft:
		return w.Grip == rightHand
	case frontRight:
		return w.Grip == leftHand
	default:
		return true
	}
}

// parryingWeapons lists what p holds ready to parry with. A natural weapon serves only
// someone who has no other.
func (f fight) parryingWeapons(p person) []ownWeapon {
	var ready []ownWeapon
	consider := func(weapons []ownWeapon) {
		for i := range weapons {
			if weapons[i].isNatural() && len(ready) > 0 {
				continue
			}
			w := p.weapon(weapons[i].Key)
			if p.canParryWith(&w) && f.weaponRefusal(p, w) == nil {
				ready = append(ready, w)
			}
		}
	}
	consider(p.Weapons)
	consider(p.unarmedAttacks())
	return ready
}

// canParryWith reports whether a weapon is in hand, and is of a kind that parries.
func (p person) canParryWith(w *ownWeapon) bool {
	return !w.isStowed() && w.AP > 0 && p.hasSkill(w.parrySkill())
}

// parries lists p's ways to parry a blow. Each weapon parries once a round, and only a
// shield stops a missile.
func (f fight) parries(p person, b *blow) []defence {
	state := f.fighter(p)
	weapons := f.parryingWeapons(p)
	// Defences are large, so this leaves room for the three that are usually added to the list.
	parries := make([]defence, 0, len(weapons)+3)
	for i := range weapons {
		w := &weapons[i]
		switch {
		case slices.Contains(state.ParriedWith, w.Key):
		case !w.isShield() && b.isShotOrThrow():
		default:
			parries = append(parries, defence{by: p, weapon: *w, parry: f.parryChance(p, b.attacker, w), cost: 1})
		}
	}
	return parries
}

// expectedSaving ranks a single defence by its chance times the damage that it stops. A
// dodge is taken to stop 10 points, and a parry at most 12.
func (d defence) expectedSaving() int {
	if d.parry != nil {
		return max(d.parry.Total(), sureSuccess) * min(d.by.parryAP(&d.weapon), 12)
	}
	return max(d.dodge.Total(), sureSuccess) * 10
}

// ownDefences lists the defender's ways to meet a blow, the best first. The last is a
// dodge together with the best parry.
func (f fight) ownDefences(b *blow) []defence {
	p := b.defender
	dodge := defence{by: p, dodge: f.dodgeChance(p, b.attacker), cost: 1}
	if slices.Contains(f.fighter(p).DodgedFrom, f.directionOf(b)) {
		dodge.cost = 0
	}
	defences := append(f.parries(p, b), dodge)
	defences = slices.DeleteFunc(defences, func(d defence) bool { return !f.isFreeTo(p, d.conduct()) })
	slices.SortStableFunc(defences, func(a, b defence) int { return b.expectedSaving() - a.expectedSaving() })

	if bestParry := rulekit.Find(defences, func(d *defence) bool { return d.parry != nil }); bestParry != nil {
		both := *bestParry
		both.dodge = dodge.dodge
		both.cost += dodge.cost
		defences = append(defences, both)
	}
	return f.affordable(defences)
}

// allyDefences lists the ways in which the defender's allies could step in.
func (f fight) allyDefences(b *blow) []defence {
	var defences []defence
	for _, ally := range f.allies(b.defender) {
		if !f.mayStepIn(ally, b) {
			continue
		}
		for _, parry := range f.parries(ally, b) {
			if f.canParryForAlly(ally, &parry.weapon, b) {
				parry.forAlly = true
				defences = append(defences, parry)
			}
		}
		defences = append(defences, defence{by: ally, forAlly: true, dodge: f.dodgeChance(ally, b.attacker), cost: 1})
	}
	return f.affordable(defences)
}

// mayStepIn reports whether an ally is offered as a defender. With no map everyone counts
// as near, so those whom the program plays are not offered to the players.
func (f fight) mayStepIn(ally person, b *blow) bool {
	if ally.ID == b.attacker.ID || f.isOnTheWay(ally) || f.isBystander(ally) || f.isRidden(ally) {
		return false
	}
	if f.Board.Shown {
		return f.areNear(ally, b.defender)
	}
	playedByProgram := ally.isAutomatic() && !f.fighter(ally).AskDefence
	return !playedByProgram || b.defender.isAutomatic()
}

// canParryForAlly reports whether p is beside the attacker, with the defender on the
// side of the weapon.
func (f fight) canParryForAlly(p person, w *ownWeapon, b *blow) bool {
	if !f.Board.Shown {
		return true
	}
	if !f.areNear(p, b.attacker) {
		return false
	}
	switch f.bearing(p, f.token(b.defender)) {
	case frontRight, rearRight:
		return w.Grip != leftHand
	case frontLeft, rearLeft:
		return w.Grip != rightHand
	default:
		return false
	}
}

// affordable keeps the defences that their makers have the combat actions for and are free to
// make, and notes what each would forfeit. It reuses the list.
func (f fight) affordable(defences []defence) []defence {
	kept := defences[:0]
	for _, d := range defences {
		state := f.fighter(d.by)
		if d.isBarredByMagic() {
			continue
		}
		if f.cannotAct(d.by) || d.by.is(unaware) || d.cost > state.actionsLeft() || !f.isFreeTo(d.by, d.conduct()) {
			continue
		}
		forfeited := cmp.Or(state.pendingCast(), f.excludedAction(d.by, d.conduct()), f.displacedAction(state, d.cost))
		if forfeited != nil {
			d.forfeits = forfeited.label(d.by)
		}
		kept = append(kept, d)
	}
	return kept
}
