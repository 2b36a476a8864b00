package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// timingRefusal says why the round has no room for an action after those before it, or is nil.
func (f fight) timingRefusal(p person, before []plannedAction, a plannedAction) *domain.Refusal {
	if a.cost() > 0 && f.fighter(p).ActionsUsed+f.pendingCost(before)+a.cost() > actionsPerRound {
		return noActionRefusal(p)
	}
	if a.Metres > 0 && f.isHeld(p) {
		return messages.Refuse(ruleHold, "hold.cannot-move", p.Title())
	}
	if a.Kind == actionCast {
		if a.Start >= ranksPerRound {
			return messages.Refuse(ruleCarryOver, "bar.gap-runs-over")
		}
		return nil
	}

	if a.Style == styleCharge && a.Rank <= ranksPerRound {
		return f.runUpRefusal(p, a)
	}
	switch {
	case a.Kind == actionFirstAid && (a.Start > 0 || a.RunningRanks > 0):
		return messages.Refuse(ruleFirstAid, "bar.aid-round", p.Title())
	case a.Rank <= ranksPerRound:
		return nil
	case a.DeclaredAt > 0:
		return messages.Refuse(ruleChangeAction, "bar.no-rank", a.Rank)
	case a.RunningRanks > 0:
		return messages.Refuse(ruleMoveAndAttack, "bar.too-far", a.Metres, a.Rank)
	case a.isAttack() && lastOf(before).isAttack():
		return messages.Refuse(ruleSecondAttack, "bar.no-rank", a.Rank)
	}
	return messages.Refuse(a.Kind.rule(), "bar.no-rank", a.Rank)
}

func noActionRefusal(p person) *domain.Refusal {
	return messages.Refuse(ruleCombatActions, "bar.no-action", p.Title())
}

// intentRefusal says why p cannot do a thing at any strike rank, or is nil.
func (f fight) intentRefusal(p person, before []plannedAction, i intent) *domain.Refusal {
	refusal := cmp.Or(
		f.commitmentRefusal(p, before, i.conduct(p)),
		f.spiritRefusal(p, before, i),
		p.fumbleRefusal(i),
		f.ridingRefusal(p, i),
	)
	if refusal != nil {
		return refusal
	}

	// Someone whose wounds keep them from fighting can still pull a weapon out.
	mayPullOut := i.Kind == actionPullOut && !p.isHelpless()
	switch {
	case f.fighter(p).losesRoundToSurprise():
		return messages.Refuse(ruleSurprise, "bar.surprised", p.Title())
	case i.Kind == actionCast:
		return f.spellRefusal(p, i)
	case i.Kind == actionFirstAid:
		return p.firstAidRefusal(f.person(i.Target))
	case f.cannotAct(p) && !mayPullOut:
		return messages.Refuse(ruleCombatActions, "bar.helpless", p.Title())
	case i.Kind == actionStand && p.isLame():
		return messages.Refuse(ruleLimbWound, "bar.lame", p.Title())
	case (i.Kind == actionMove || i.Kind == actionFlee) && f.isHeld(p):
		return messages.Refuse(ruleHold, "hold.cannot-move", p.Title())
	case i.Kind == actionFlee:
		return f.flightRefusal(p, before)
	case i.Kind == actionPower:
		return f.powerRefusal(p, i)
	case i.isAttack():
		return f.attackRefusal(p, before, i)
	}
	return nil
}

// rangeOf returns the metres to an intent's target: by the map, or else as declared.
func (f fight) rangeOf(p person, i intent) int {
	if i.Target == "" || !f.Board.Shown {
		return i.Range
	}
	metres, _ := f.distance(p, f.person(i.Target))
	return metres
}

func (f fight) spellRefusal(p person, i intent) *domain.Refusal {
	c := i.casting(p)
	if metres := f.rangeOf(p, i); c.Range > 0 && metres > c.Range {
		return messages.Refuse(ruleSpells, "bar.out-of-range", metres, c.Range)
	}
	return cmp.Or(p.refusalInFight(c, f.peek(i.Target)), f.lineRefusal(p, i, ruleSpells))
}

// lineRefusal objects to aiming across blocked cells from a distance, or is nil.
func (f fight) lineRefusal(p person, i intent, rule domain.RuleID) *domain.Refusal {
	if i.Target == "" || rulekit.HasLineOfFire(f.Encounter, p.ID, i.Target) || i.needsContact(p) {
		return nil
	}
	return rulekit.LineOfFireRefusal(f.Encounter, rule, p.Character, f.peek(i.Target).Character)
}

func (f fight) attackRefusal(p person, before []plannedAction, i intent) *domain.Refusal {
	w := p.weapon(i.Item)
	alreadyUsed := slices.ContainsFunc(before, func(a plannedAction) bool { return a.isAttackWith(i.Item) })
	shootsByRanks := w.isMissile() && w.RoundsPerShot == 0 && !w.isLostByThrowing()
	lastShot := f.fighter(p).LastShotRound
	reloadedIn := lastShot + w.RoundsPerShot
	metres := f.rangeOf(p, i)

	switch {
	case i.Half != notSplit && p.skillChance(p.skill(w.attackSkill())).Total() <= 100:
		return messages.Refuse(ruleSecondAttack, "bar.no-split")
	case alreadyUsed && i.Half != secondHalf && !shootsByRanks:
		return messages.Refuse(ruleCombatActions, "bar.attacked", w.Name)
	case w.RoundsPerShot > 1 && lastShot > 0 && f.Round < reloadedIn:
		return messages.Refuse(ruleMissile, "bar.reloading", w.Name, reloadedIn)
	case w.isMissile() && metres > w.maxRange():
		return messages.Refuse(ruleMissile, "bar.out-of-range", metres, w.maxRange())
	}
	return cmp.Or(
		i.styleRefusal(&w),
		f.weaponRefusal(p, w),
		p.ammunitionRefusal(&w, before),
		f.lineRefusal(p, i, ruleMissile),
	)
}

// styleRefusal says why a weapon cannot be used in the way that was declared, or is nil.
func (i intent) styleRefusal(w *ownWeapon) *domain.Refusal {
	isRanged := w.isMissile() || i.Style == styleThrow
	switch {
	case i.Style == styleThrow && w.isNatural():
		return messages.Refuse(ruleImprovisedWeapon, "bar.no-throw", w.Name)
	case !isRanged:
		return nil
	case i.Style == styleKnockout:
		return messages.Refuse(ruleKnockout, "bar.melee-only")
	case i.Style == styleFlat:
		return messages.Refuse(ruleImprovisedWeapon, "bar.melee-only")
	case i.Aim != "":
		return messages.Refuse(ruleAimedBlow, "bar.melee-only")
	}
	return nil
}

// weaponRefusal says why p cannot use a weapon in this fight, where it may be stuck in
// someone or p may be mounted, or is nil.
func (f fight) weaponRefusal(p person, w ownWeapon) *domain.Refusal {
	for _, token := range f.Tokens {
		for _, c := range f.peek(token.Who).Conditions {
			if c.ID == impaled && c.By == p.ID && c.WeaponKey == w.Key {
				return messages.Refuse(ruleImpale, "bar.stuck", w.Name)
			}
		}
	}
	if w.TwoHanded && w.DamageType == slash && f.isMounted(p) {
		return messages.Refuse(ruleMounted, "bar.not-from-saddle", w.Name)
	}
	return p.weaponRefusal(w)
}
