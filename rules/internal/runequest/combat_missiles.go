package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

// meleeFoes lists the foes who are in melee with p: those beside it or, with no map, those
// whom a declared blow pairs it with.
func (f fight) meleeFoes(p person) []person {
	strikes := func(one, other person) bool {
		return slices.ContainsFunc(f.fighter(one).Plan, func(a plannedAction) bool {
			return a.Target == other.ID && a.isMelee(one)
		})
	}
	return slices.DeleteFunc(f.readOnly().standingFoes(p), func(foe person) bool {
		if foe.isSpirit() {
			return true
		}
		if f.Board.Shown {
			return !f.areAdjacent(p, foe)
		}
		return !strikes(p, foe) && !strikes(foe, p)
	})
}

// meleeAround lists the target, its foes in melee and theirs. A rider and its mount count as
// one. It is empty if the target fights nobody, or if the shooter is among them.
func (f fight) meleeAround(shooter, target person) []domain.ID {
	if !f.isPresent(target.ID) || target.isOut() {
		return nil
	}
	melee := []domain.ID{target.ID}
	join := func(p person) {
		if !slices.Contains(melee, p.ID) && !f.isRidden(p) && !f.areRiderAndMount(p, target) {
			melee = append(melee, p.ID)
		}
	}
	for _, foe := range f.meleeFoes(target) {
		join(foe)
		for _, other := range f.meleeFoes(foe) {
			join(other)
		}
	}
	if len(melee) == 1 || slices.Contains(melee, shooter.ID) {
		return nil
	}
	return melee
}

// sharedInMelee divides the chance of a shot by the number who fight around its target.
func (f fight) sharedInMelee(b *blow, chance domain.Terms) domain.Terms {
	if !b.isShotOrThrow() || chance.Total() <= 0 {
		return chance
	}
	b.melee = f.meleeAround(b.attacker, b.defender)
	if len(b.melee) == 0 {
		return chance
	}
	b.fullChance = chance.Total()
	shared := term(len(b.melee), ruleIntoMelee, "in-melee")
	return chance.With(rulekit.WithOperation(domain.DivideUp, shared))
}

// chanceOfAnyone returns a shot's chance to hit someone in the melee, given its chance at the
// target. What the GM has added to the one is added to the other.
func (b *blow) chanceOfAnyone(atTarget int) int {
	return b.fullChance + atTarget - rulekit.DivUp(b.fullChance, len(b.melee))
}

// gradeIntoMelee reads the roll of a shot into a melee, which fumbles no more often than any other.
func (b *blow) gradeIntoMelee(roll, chance int) domain.Outcome {
	outcome := gradeRoll(roll, chance)
	if outcome == domain.Fumble && gradeRoll(roll, b.chanceOfAnyone(chance)) != domain.Fumble {
		return domain.Failure
	}
	return outcome
}

// strays reports whether a roll that missed its target hits someone in the melee. A result
// that was given without a number does not.
func (b *blow) strays(attack domain.Checked) bool {
	if len(b.melee) == 0 || attack.Roll == 0 {
		return false
	}
	return gradeRoll(attack.Roll, b.chanceOfAnyone(attack.Terms.Total())).Succeeded()
}

// landStrayShot rolls whom a stray hits. Only its own target has a defence ready.
func (g *game) landStrayShot(f fight, b *blow, attack domain.Checked, chosen defence) {
	question := domain.Roll{Ask: b.attacker.Ask(ruleIntoMelee, msg("stray-hits")), Dice: dice.D(1, len(b.melee))}
	for i, id := range b.melee {
		question.Results = append(
			question.Results,
			domain.NamedResult{Label: f.peek(id).Title(), From: i + 1, To: i + 1},
		)
	}
	struck := g.Person(b.melee[g.Roll(question).Total-1])
	g.Log(b.attacker, ruleIntoMelee, msg("strays", b.attacker.Title(), struck.Title()))

	defer g.Consequences()()
	if struck.ID != b.defender.ID {
		b.defender = struck
		chosen = defence{by: struck}
	}
	g.meetDefence(f, b, attack, chosen)
}

// clearestShot returns the likeliest foe, or another in range who is not in a melee.
func (f fight) clearestShot(p person, weaponKey string, likeliest domain.ID) domain.ID {
	w := p.weapon(weaponKey)
	if !w.isMissile() || len(f.meleeAround(p, f.peek(likeliest))) == 0 {
		return likeliest
	}
	for _, foe := range f.readOnly().standingFoes(p) {
		metres, _ := f.distance(p, foe)
		isInSight := metres <= w.Range && rulekit.HasLineOfFire(f.Encounter, p.ID, foe.ID)
		if isInSight && !foe.isSpirit() && len(f.meleeAround(p, foe)) == 0 {
			return foe.ID
		}
	}
	return likeliest
}
