package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// planTemper returns what an NPC's nature has it do before anything else: run or turn at
// bay if it is a badly hurt beast, give in to Fury, or try once for a Frenzy.
func (f fight) planTemper(p person, canAct bool) (domain.Command, bool) {
	if p.IsPlayer() || p.has(frenzied) || p.has(stunned) || p.has(losesTurn) || f.state(p).Acted {
		return domain.Command{}, false
	}
	gainsByFury := p.advantage() >= advantageForFrenzy || (p.advantage() == 1 && !p.has(hating))
	switch {
	case f.isAtBay(p):
		return verbFrenzy.For(p, noArgs{}), true
	case p.isBadlyHurtBeast() && f.runAwayRefusal(p) == nil:
		return verbRunAway.For(p, noArgs{}), true
	case p.hasTrait(traitFury) && gainsByFury:
		return verbFury.For(p, noArgs{}), true
	case canAct && !f.state(p).TriedFrenzy && p.canFrenzy():
		return verbFrenzy.For(p, noArgs{}), true
	}
	return domain.Command{}, false
}

// preferredFoes returns the foes that p's psychology leaves it to choose among.
func (f fight) preferredFoes(p person, foes []person) []person {
	if p.has(frenzied) {
		return f.nearestFoes(p, foes)
	}
	if !p.has(hating) && !p.has(hostile) {
		return foes
	}
	isHated := func(foe person) bool { return p.isSetAgainst(hatred, foe) || p.isSetAgainst(animosity, foe) }
	// Someone in a melee cannot go off after another.
	hated := rulekit.Filter(
		foes,
		func(foe person) bool { return isHated(foe) && (!f.isEngaged(p) || f.areEngaged(p, foe)) },
	)
	if len(hated) == 0 {
		return foes
	}
	return hated
}

// planSpecialAttack returns the first that p can make without harming a friend. Free blows
// wait until the action has had the use of p's Advantage.
func (f fight) planSpecialAttack(p person) (domain.Command, bool) {
	if !p.reliesOnSpecialAttacks() {
		return domain.Command{}, false
	}
	for _, s := range p.specialAttacks() {
		if s.usesWeapon() && !f.state(p).Acted {
			continue
		}
		targets := slices.DeleteFunc(
			f.specialTargets(p, s),
			func(foe person) bool { return !f.isWorthwhile(p, s, foe) },
		)
		if len(targets) > 0 {
			return verbSpecialAttack.For(
				p,
				specialAttackArgs{Attack: s.id, Target: f.likeliestTarget(p, targets).ID},
			), true
		}
	}
	return domain.Command{}, false
}

// isWorthwhile is false for an attack that would catch a friend, and for a howl at the dead.
func (f fight) isWorthwhile(p person, s specialAttack, foe person) bool {
	var caught []person
	switch s.trait {
	case traitBreath, traitVomit:
		caught = f.sprayed(p, s.trait, foe)
	case traitGhostlyHowl:
		caught = f.howlHearers(p)
	default:
		return true
	}
	isFriend := func(other person) bool { return f.Token(other.ID).Side == f.Token(p.ID).Side }
	return includes(caught, foe) && !slices.ContainsFunc(caught, isFriend)
}
