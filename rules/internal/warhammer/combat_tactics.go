package warhammer

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Tactics says how the program fights.
func (System) Tactics() text.Msg { return msg("tactics") }

// PlaysInPlace implements domain.InPlaceTactician.
func (System) PlaysInPlace() {}

// Fate counts someone at 0 Wounds as fallen, though they may fight on from the ground.
func (System) Fate(w *domain.World, _ *domain.Encounter, who domain.ID) domain.Fate {
	p := personIn(w, w.Character(who))
	switch {
	case p.has(dead):
		return domain.Dead
	case p.has(unconscious) || p.has(sparedByFate) || p.wounds() == 0:
		return domain.Fallen
	case p.isOut():
		return domain.Withdrawn
	}
	return domain.Standing
}

// Tactic returns the next step of the turn, or else the next round.
func (System) Tactic(w *domain.World, e *domain.Encounter) domain.Command {
	f := fightIn(w, e)
	who := f.whoseTurn()
	if who == "" {
		return verbNextRound.With(noArgs{})
	}
	p := f.person(who)
	if c, ok := f.planTurn(p); ok {
		return c
	}
	return verbEndTurn.For(p, noArgs{})
}

// planTurn returns what p does next. Like the other plan methods, it reports false
// if there is nothing to do.
func (f fight) planTurn(p person) (domain.Command, bool) {
	state := f.state(p)
	canAct := f.actionRefusal(p) == nil
	if c, ok := f.planTemper(p, canAct); ok && !p.has(prone) {
		return c, true
	}
	if c, ok := f.planSpecialAttack(p); ok && !state.Routed && f.shockOf(p) == rulekit.NoShock {
		return c, true
	}
	switch {
	case state.Acted && state.RunSquares == 0:
		return domain.Command{}, false
	case f.shockOf(p) != rulekit.NoShock:
		return verbMorale.For(p, noArgs{}), true
	case p.has(prone) && f.standRefusal(p) == nil:
		return verbStand.For(p, noArgs{}), true
	case state.Routed && !p.has(frenzied):
		return f.planRout(p), true
	case f.isGrappling(p):
		return verbWrestle.For(p, noArgs{}), canAct
	case canAct && p.has(ablaze):
		return verbEscapeCondition.For(p, escapeArgs{Condition: ablaze}), true
	case canAct && p.has(entangled):
		return verbEscapeCondition.For(p, escapeArgs{Condition: entangled, BondsStrength: p.bondsStrength()}), true
	}
	return f.planAgainstFoes(p, canAct)
}

// planAgainstFoes is planTurn for someone who has nothing more pressing to do.
func (f fight) planAgainstFoes(p person, canAct bool) (domain.Command, bool) {
	foes := rulekit.Without(f.foesOf(p), person.isOut)
	if len(foes) > 0 && p.mustFlee() {
		return f.planRetreat(p, foes)
	}
	if pick, ok := powers.Tactic(f.Encounter, p, f.person); ok && canAct {
		return powers.Command(p, pick), true
	}
	if c, ok := f.planMagic(p, foes); ok && canAct {
		return c, true
	}
	if canAct && f.canFaceFear(p) && !f.isEngaged(p) && !p.weaponInHand().isRanged() {
		return verbFaceFear.For(p, noArgs{}), true
	}
	foes = f.preferredFoes(p, foes)
	for len(foes) > 0 {
		foe := f.likeliestTarget(p, foes)
		if canAct {
			if c, ok := f.planAttack(p, foe); ok {
				return c, true
			}
		}
		if c, ok := f.planApproach(p, foe, canAct); ok {
			return c, true
		}
		foes = slices.DeleteFunc(foes, func(other person) bool { return other.ID == foe.ID })
	}
	return domain.Command{}, false
}

// attackOption is a weapon or a missile spell that p could use.
type attackOption struct {
	weapon weapon
	// spellID is set instead of weapon for a spell.
	spellID string
	// worth is the chance times the damage.
	worth int
}

// attackOptions lists p's attacks, the best first.
func (f fight) attackOptions(p person) []attackOption {
	weapons := p.withSpecialShots(p.usableWeapons())
	options := make([]attackOption, 0, len(weapons))
	for _, w := range weapons {
		isForFreeAttacks := w.Trait.isBodyAttack() && w.ID != p.meleeWeapon().ID
		if !isForFreeAttacks && f.canUseOrReload(p, w) {
			options = append(options, attackOption{weapon: w, worth: p.weaponWorth(w)})
		}
	}
	for _, s := range p.Spells {
		if s.isRangedMissile() && p.spellRefusal(s, skillMagick) == nil {
			options = append(options, attackOption{spellID: s.ID, worth: p.spellWorth(s)})
		}
	}
	slices.SortStableFunc(options, func(a, b attackOption) int { return b.worth - a.worth })
	return options
}

func (f fight) canUseOrReload(p person, w weapon) bool {
	if p.Unloaded[w.ID] > 0 {
		return !f.isEngaged(p) && !p.has(frenzied) && p.untrainedRefusal(w.Skill) == nil
	}
	return f.weaponRefusal(p, w) == nil
}

// weaponWorth is lower for a weapon that is Undamaging, or that needs loading.
func (p person) weaponWorth(w weapon) int {
	chance := max(p.skillTotal(w.Skill), alwaysSucceeds)
	worth := chance * max(p.weaponDamage(w).Total(), 1)
	if w.has(undamaging) {
		worth /= 2
	}
	return worth / (1 + p.Unloaded[w.ID])
}

// spellWorth takes the casting to have just the SL that it needs.
func (p person) spellWorth(s spell) int {
	return p.spellChance(s) * (s.MoreDamage.of(p) + s.Damage + p.castingNumber(s) + p.bonus(statWP))
}

// planAttack returns the best attack that p can make on foe this turn. Bare hands
// are used only by someone with nothing better, or who is next to the foe already.
func (f fight) planAttack(p, foe person) (domain.Command, bool) {
	if w := p.meleeWeapon(); w.has(slow) && f.isEngaged(p) && f.state(p).EarlyBy == "" &&
		f.earlyWeaponRefusal(p, w) != nil {
		return verbDraw.For(p, drawArgs{Weapon: w.ID}), true
	}
	for i, option := range f.attackOptions(p) {
		w := option.weapon
		isPoorSubstitute := i > 0 && w.ID == weaponUnarmed && !f.canTouch(p, foe)
		isFromAfar := option.spellID != "" || w.isRanged()
		isScreened := isFromAfar && !rulekit.HasLineOfFire(f.Encounter, p.ID, foe.ID)
		switch {
		case option.worth <= 0 || isPoorSubstitute || isScreened:
			continue
		case option.spellID != "" && !f.isClearShot(p, *findByID(p.Spells, option.spellID), foe):
			continue
		case option.spellID != "":
			return verbCast.For(p, castArgs{Spell: option.spellID, Target: foe.ID}), true
		case p.Unloaded[w.ID] > 0:
			return verbReload.For(p, reloadArgs{Weapon: w.ID}), true
		case w.ID == p.meleeWeapon().ID && f.chargeRefusal(p) == nil && f.chargeTargetRefusal(p, foe) == nil:
			return verbCharge.For(p, targetArgs{Target: foe.ID}), true
		case f.targetRefusal(attack{attacker: p, target: foe, weapon: w}) == nil:
			return verbAttack.For(p, attackArgs{Weapon: w.key(), Target: foe.ID}), true
		}
	}
	return domain.Command{}, false
}

func (f fight) canMoveOnMap(p person) bool { return f.Board.Shown && f.usableMove(p) > 0 }

// planApproach takes p towards foe, at a sprint if that is needed and p can still act.
func (f fight) planApproach(p, foe person, canAct bool) (domain.Command, bool) {
	if f.isEngaged(p) || !f.canMoveOnMap(p) {
		return domain.Command{}, false
	}
	if f.approachRefusal(p, foe) != nil {
		return verbFaceFear.For(p, noArgs{}), !f.state(p).TestedFear
	}
	path := f.pathTo(p, foe)
	if len(path) > f.moveLeft(p) && p.hasTrait(traitFlight) && !p.has(flying) && f.takeOffRefusal(p) == nil {
		return verbFly.For(p, noArgs{}), true
	}
	if canAct && len(path) > f.moveLeft(p) && !p.has(flying) && f.sprintRefusal(p) == nil {
		return verbSprint.For(p, noArgs{}), true
	}
	return rulekit.MoveAlong(f.Encounter, *f.Token(p.ID), path, f.moveLeft(p))
}

// planRetreat takes someone Broken out of the melee, and then as far from the
// foes as the move allows.
func (f fight) planRetreat(p person, foes []person) (domain.Command, bool) {
	switch {
	case f.isEngaged(p) && f.disengageRefusal(p) == nil:
		return verbDisengage.For(p, noArgs{}), true
	case f.isEngaged(p):
		return verbFlee.For(p, noArgs{}), f.leaveMeleeRefusal(p) == nil
	case !f.canMoveOnMap(p):
		return domain.Command{}, false
	}

	own := *f.Token(p.ID)
	distanceToFoes := func(c grid.Cell) int {
		nearest := rulekit.MaxNumber
		for _, foe := range foes {
			nearest = min(nearest, f.Board.Apart(domain.Token{Cell: c, Size: own.Size}, *f.Token(foe.ID)))
		}
		return nearest
	}
	// Of cells that are equally safe, p's own is taken, or else the first in reading order.
	inReadingOrder := func(a, b grid.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
	safest := own.Cell
	farthest := distanceToFoes(safest)
	for _, c := range slices.SortedFunc(maps.Keys(f.reachableCells(p)), inReadingOrder) {
		if distance := distanceToFoes(c); distance > farthest {
			safest = c
			farthest = distance
		}
	}
	if safest == own.Cell {
		return domain.Command{}, false
	}
	return rulekit.MoveAlong(f.Encounter, own, []grid.Cell{safest}, 1)
}
