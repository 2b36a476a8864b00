package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// mountActions get p on a mount or off it at once. There are none with nothing to ride.
func mountActions(w *domain.World, p person) []domain.Action {
	if p.is(mounted) {
		return []domain.Action{verbDismount.Action(p, actionDismount.label(), ruleMounted, rulekit.None{})}
	}
	people := peopleWith(w, p)
	action := verbMount.Action(p, actionMount.label(), ruleMounted, targetArgs{})
	for _, mount := range people {
		if mount.canCarry(p) && (mount.Encounter == p.Encounter || p.IsPlayer() && mount.isRidingAnimal()) {
			action.Targets = append(action.Targets, domain.Target{Who: mount.ID, Barred: p.mountRefusal(mount, people)})
		}
	}
	if len(action.Targets) == 0 {
		return nil
	}
	return []domain.Action{action}
}

// chargeOffers are a rider's lance charge. It is in sight while some foe can be charged.
func (f fight) chargeOffers(p person, foes []person) []domain.Action {
	if !f.isMounted(p) {
		return nil
	}
	charge := intent{Kind: actionAttack, Item: f.spearFor(p, styleCharge), Style: styleCharge}
	if charge.Item == "" {
		return nil
	}
	action := f.offer(p, msg("lance-charge"), charge, foes...)
	action.Rule = ruleLanceCharge
	action.Rare = !slices.ContainsFunc(action.Targets, func(t domain.Target) bool { return t.Barred == nil })
	if action.Rare {
		action.Inputs = f.metresInput()
	}
	return []domain.Action{action}
}

// ridingOffers are for getting on a mount or off it, and for setting a spear against one.
func (f fight) ridingOffers(p person) []domain.Action {
	if f.isMounted(p) {
		return []domain.Action{f.plainOffer(p, actionDismount)}
	}
	var actions []domain.Action
	mounts := rulekit.Filter(f.combatants(), func(mount person) bool {
		isTame := f.areAllied(p, mount) || f.isBystander(mount)
		return isTame && mount.canCarry(p) && !mount.isOut() && !f.isRidden(mount)
	})
	if len(mounts) > 0 {
		actions = append(actions, f.plainOffer(p, actionMount, mounts...))
	}

	foes := f.standingFoes(p)
	facesRiders := slices.ContainsFunc(foes, f.isMounted)
	facesAnimals := slices.ContainsFunc(foes, func(foe person) bool { return foe.Body != humanoid })
	if spear := f.spearFor(p, styleSet); spear != "" && (facesRiders || facesAnimals) {
		set := f.offer(p, msg("set-spear"), intent{Kind: actionWait, Item: spear, Style: styleSet})
		set.Rule = ruleLanceCharge
		set.Rare = !facesRiders
		actions = append(actions, set)
	}
	return actions
}

// ridingStatus names p's mount or its rider, and is zero if it has neither.
func (f fight) ridingStatus(p person) text.Msg {
	if mount, ok := f.mountOf(p); ok {
		return msg("status.rides", mount.Title())
	}
	if rider, ok := f.riderOf(p); ok {
		return msg("status.carries", rider.Title())
	}
	return text.Msg{}
}
