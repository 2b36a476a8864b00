package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// attackActions lists p's weapons, with the one in hand first, and then the other ways to attack.
func (f fight) attackActions(p person, foes []person, likeliest domain.ID) []domain.Action {
	inHand := p.weaponInHand().ID
	weapons := slices.Clone(p.withSpecialShots(p.usableWeapons()))
	slices.SortStableFunc(weapons, func(a, b weapon) int { return trueFirst(a.ID == inHand, b.ID == inHand) })

	var actions []domain.Action
	for _, w := range weapons {
		if p.Unloaded[w.ID] > 0 && w.loaded == nil {
			actions = append(actions, p.reloadAction(w))
		}
		actions = append(actions, f.weaponAction(p, w, foes))
	}
	grapple := barred(p.grappleAction(f.attackTargets(p, p.unarmed(), foes)), f.weaponRefusal(p, p.unarmed()))
	actions = append(actions, f.chargeAction(p, foes))
	actions = append(actions, rulekit.Rare(p.calledAttackAction(weapons, foes, likeliest), grapple)...)

	for i, action := range actions {
		noAction := f.attackActionRefusal(p)
		if action.Command.Verb != verbAttack.ID() && action.Command.Verb != verbCharge.ID() {
			noAction = f.actionRefusal(p)
		}
		actions[i].Barred = firstRefusal(noAction, action.Barred)
	}
	return actions
}

func (f fight) weaponAction(p person, w weapon, foes []person) domain.Action {
	isSpare := (!w.isRanged() || w.Trait.isBodyAttack()) && w.ID != p.meleeWeapon().ID
	return domain.Action{
		Label:   w.Name.Msg(),
		Detail:  msg("damage-of", p.weaponDamage(w).Total()),
		Cost:    p.ammunitionNote(w),
		Rule:    ruleMelee,
		Command: verbAttack.For(p, attackArgs{Weapon: w.key()}),
		Spends:  w.loaded != nil,
		Attack:  true,
		Barred:  f.weaponRefusal(p, w),
		Rare:    isSpare || p.Unloaded[w.ID] > 0,
		Targets: f.attackTargets(p, w, foes),
	}
}

func (f fight) attackTargets(p person, w weapon, foes []person) []domain.Target {
	targets := make([]domain.Target, len(foes))
	for i, foe := range foes {
		a := attack{attacker: p, target: foe, weapon: w}
		targets[i] = domain.Target{Who: foe.ID, Detail: f.describeChances(a, 0), Barred: f.targetRefusal(a)}
	}
	return targets
}

func (f fight) chargeAction(p person, foes []person) domain.Action {
	w := p.meleeWeapon()
	action := verbCharge.Action(p, actionLabel("charge"), ruleCharge, targetArgs{})
	action.Detail = w.Name.Msg()
	action.Attack = true
	action.Barred = f.chargeRefusal(p)
	action.Rare = f.isEngaged(p)
	for _, foe := range foes {
		action.Targets = append(action.Targets, domain.Target{
			Who:    foe.ID,
			Detail: f.describeChances(attack{attacker: p, target: foe, weapon: w}, 1),
			Barred: f.chargeTargetRefusal(p, foe),
		})
	}
	return action
}

// calledAttackAction asks for the weapon and for all of attackCalls.
func (p person) calledAttackAction(weapons []weapon, foes []person, likeliest domain.ID) domain.Action {
	options := rulekit.OptionsOf(weapons)
	for i, w := range weapons {
		options[i].ID = w.key()
	}
	action := verbAttack.Action(p, actionLabel("called-attack"), ruleModifiers, attackArgs{Target: likeliest},
		rulekit.Choices("weapon", options),
		locationChoices(msg("location.rolled")),
		rangeChoices(),
		numberChoices("cover", "0", "10", "20"),
	)
	action.Targets = targetsOf(foes)
	return action
}

// describeChances is "55 against 40" for an attack that is opposed, and otherwise
// its chance alone. The attacker gains so many points of Advantage on the way, and
// more for a melee target's openings.
func (f fight) describeChances(a attack, advantageGains int) text.Msg {
	if !a.weapon.isRanged() && a.target.has(surrendered) {
		return surrendered.name()
	}
	if !a.weapon.isRanged() && a.target.isOut() {
		return unconscious.name() // there is no roll
	}
	var request checkRequest
	var defences []defence
	if a.weapon.isRanged() {
		request = f.shotCheck(a)
		defences, _ = f.shotDefences(a, request)
	} else {
		request = f.meleeCheck(a)
		advantageGains += len(a.target.openings())
		if !a.target.isHelpless() {
			defences = f.defencesAgainst(a)
		}
	}
	chance := request.terms.Total() + bonusPerAdvantage*a.attacker.advantageGained(advantageGains)
	if len(defences) == 0 {
		return msg("chance", chance)
	}
	likeliest := f.defaultDefence(a.target, defences)
	if likeliest.id == defenceNone {
		return msg("chance", chance)
	}
	return msg("odds", chance, likeliest.check.terms.Total())
}
