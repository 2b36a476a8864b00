package classic

import (
	"cmp"
	"slices"
	"sync"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Tactics states how combatants fight when left to themselves.
func (System) Tactics() text.Msg { return msg("tactics") }

// PlaysInPlace implements domain.InPlaceTactician.
func (System) PlaysInPlace() {}

// Tactic returns the next thing that whoever has the turn would do.
func (System) Tactic(w *domain.World, e *domain.Encounter) domain.Command {
	f := rulebookOf(w.Campaign).viewFight(w, e)
	current := f.current()
	if current == nil {
		return verbNextRound.With(rulekit.None{})
	}
	p := f.person(current.Who)
	if f.mustCheckMorale(p) {
		return verbMorale.With(sideArgs{Side: current.Side})
	}
	if f.isWrestling(p.ID) {
		return verbWrestle.For(p, rulekit.None{})
	}

	foes := rulekit.Filter(f.foesOf(p), person.canAct)
	if swallower := p.swallower(); swallower != "" {
		return f.tacticFromInside(p, swallower)
	}
	foes = slices.DeleteFunc(foes, func(foe person) bool { return foe.swallower() != "" })
	if len(foes) == 0 || f.isClinging(p) {
		return verbEndTurn.For(p, rulekit.None{})
	}
	if !current.Attacked && (!p.hasCondition(slowed) || f.cannotAttack(p) == nil) {
		if cast, ok := f.spellTactic(p, foes); ok {
			return cast
		}
		if pick, ok := powers.Tactic(e, p, f.person); ok {
			return powers.Command(p, pick)
		}
		if attack, found := f.bestAttack(p, foes); found {
			return verbAttack.For(p, attack)
		}
	}
	if f.Board.Shown {
		return verbCloseIn.For(p, targetArgs{Target: foes[0].ID})
	}
	return verbEndTurn.For(p, rulekit.None{})
}

// tacticFromInside has one who is swallowed cut a way out, if any weapon will do.
func (f *fight) tacticFromInside(p person, swallower domain.ID) domain.Command {
	if f.combatant(swallower) != nil && f.cannotAttack(p) == nil {
		for _, w := range f.tacticalWeapons(p) {
			if p.cannotStrikeFromInside(f.person(swallower), w) == nil {
				return verbAttack.For(p, attackArgs{Weapon: w.key, Target: swallower})
			}
		}
	}
	return verbEndTurn.For(p, rulekit.None{})
}

// bestAttack finds the hardest-hitting weapon with which p can attack one of some
// foes this round, and the nearest such foe that p can get at without an opportunity
// attack, if there is one. The foes are nearest first.
func (f *fight) bestAttack(p person, foes []person) (attackArgs, bool) {
	weapons := f.tacticalWeapons(p)
	if p.isMonster() && p.Monster.hasMissile() && (!f.Board.Shown || f.feetBetween(p, foes[0]) <= feetPerSquare) {
		weapons = slices.DeleteFunc(weapons, func(w weapon) bool { return w.key == keyNaturalMissile })
	}
	if foes[0].isMonster() {
		weapons = preferHarmful(p, foes[0], weapons)
	}
	if len(weapons) == 0 {
		return attackArgs{}, false // a cursed weapon that cannot be used bars all others
	}
	if !f.Board.Shown {
		return attackArgs{Weapon: weapons[0].key, Target: f.likeliestTarget(terrain{}, p, foes)}, true
	}

	// The terrain is slow to lay out, and is not needed if every foe is far away.
	terrainOnce := sync.OnceValue(func() terrain { return f.terrainFor(p) })
	pointsLeft := f.pointsLeft(p)
	for _, w := range weapons {
		farthestMelee := (pointsLeft + w.reach()) * feetPerSquare
		var riskyTarget domain.ID
		for _, foe := range foes {
			if !w.missile && f.feetBetween(p, foe) > farthestMelee {
				break
			}
			if w.missile && !rulekit.HasLineOfFire(f.Encounter, p.ID, foe.ID) {
				continue
			}
			plan := f.planAttack(terrainOnce(), p, foe, w)
			if plan.refusal != nil {
				continue
			}
			if !plan.route.leavesThreatenedSquare(terrainOnce(), f.Token(p.ID).Cell) {
				return attackArgs{Weapon: w.key, Target: foe.ID}, true
			}
			riskyTarget = cmp.Or(riskyTarget, foe.ID)
		}
		if riskyTarget != "" {
			return attackArgs{Weapon: w.key, Target: riskyTarget}, true
		}
	}
	return attackArgs{}, false
}

// tacticalWeapons lists the weapons that p would use now, the hardest-hitting
// first. Nothing is thrown, and nothing is used that p's class dislikes.
func (f *fight) tacticalWeapons(p person) []weapon {
	weapons := slices.DeleteFunc(p.weapons(), func(w weapon) bool {
		return f.cannotUseWeapon(p, w) != nil || w.isThrown() || !p.weaponReminder(w).IsZero()
	})
	slices.SortStableFunc(weapons, hardestHittingFirst)
	return weapons
}

// preferHarmful leaves out the weapons that a foe is immune to, unless that is all of them.
func preferHarmful(p, foe person, weapons []weapon) []weapon {
	defender := foe.bearer()
	if foe.Monster.NeedsPlus == 0 && !defender.HasDefences() {
		return weapons
	}
	harmful := rulekit.Without(weapons, func(w weapon) bool {
		return foe.shrugsOff(w) || defender.IsImmune(p.attackKinds(w))
	})
	if len(harmful) == 0 {
		return weapons
	}
	return harmful
}

func hardestHittingFirst(a, b weapon) int { return b.maxDamage() - a.maxDamage() }

// maxDamage returns the most that a weapon deals in a round, before its wielder's bonuses.
func (w weapon) maxDamage() int {
	total := 0
	for _, damage := range w.blows {
		total += damage.Max() + w.magicBonus()
	}
	return total
}

// targetRating is what makes a foe a likely target, in order of importance.
type targetRating struct {
	canAct bool
	// distance is the points that it takes to get at the foe, or a far larger
	// number if that cannot be done this round.
	distance     int
	isLastTarget bool
	// attackers counts the others who have it as their target. It is -1 for a foe
	// whose own target is the one who is choosing.
	attackers int
}

func (r targetRating) isBetterThan(other targetRating) bool {
	switch {
	case r.canAct != other.canAct:
		return r.canAct
	case r.distance != other.distance:
		return r.distance < other.distance
	case r.isLastTarget != other.isLastTarget:
		return r.isLastTarget
	default:
		return r.attackers < other.attackers
	}
}

// likeliestTarget returns the best rated of some foes, or "" if there are none.
// The terrain is used only on a map.
func (f *fight) likeliestTarget(t terrain, p person, foes []person) domain.ID {
	var best domain.ID
	var bestRating targetRating
	for _, foe := range foes {
		rating := f.rateTarget(t, p, foe)
		if best == "" || rating.isBetterThan(bestRating) {
			best = foe.ID
			bestRating = rating
		}
	}
	return best
}

func (f *fight) rateTarget(t terrain, p, foe person) targetRating {
	rating := targetRating{canAct: foe.canAct(), isLastTarget: f.combatant(p.ID).Target == foe.ID}
	if f.Board.Shown {
		r, found := f.routeToStrike(t, p, foe, p.meleeWeapon().reach(), f.pointsLeft(p))
		rating.distance = r.cost()
		if !found {
			rating.distance = rulekit.MaxNumber + f.feetBetween(p, foe)
		}
	}
	for _, c := range f.Combatants {
		if c.Target == foe.ID && c.Who != p.ID {
			rating.attackers++
		}
	}
	if f.combatant(foe.ID).Target == p.ID {
		rating.attackers = -1
	}
	return rating
}

// Fate counts one who was slain on a tied initiative as standing until it has struck back.
func (System) Fate(w *domain.World, e *domain.Encounter, who domain.ID) domain.Fate {
	p := personIn(w, w.Character(who))
	switch {
	case p.canAct():
		return domain.Standing
	case !p.isDead() && p.hasCondition(fled, surrendered, charmed):
		return domain.Withdrawn
	case !p.isDead():
		return domain.Fallen
	}
	f := p.book.viewFight(w, e).ifHas(p)
	if f != nil && f.combatant(who).isYetToStrikeBack() {
		return domain.Standing
	}
	return domain.Dead
}
