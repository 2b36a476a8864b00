package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// attackableFoes lists the foes who are neither dead nor fled, those still standing first.
func (f fight) attackableFoes(p person) []person {
	fallen := rulekit.Filter(f.combatants(), func(other person) bool {
		return !f.areAllied(p, other) && (other.isOut() || f.isBystander(other)) && !other.is(dead) && !other.is(fled)
	})
	return append(f.standingFoes(p), fallen...)
}

// attackOffers lists p's attacks, with its usual weapon first.
func (f fight) attackOffers(p person, likeliest domain.ID) []domain.Action {
	foes := rulekit.Without(f.attackableFoes(p), person.isSpirit)
	usualKey := f.usualWeapon(p)
	if len(foes) == 0 || usualKey == "" {
		return nil
	}
	isUsual := func(w ownWeapon) bool { return w.Key == usualKey }
	usual := p.weapon(usualKey)
	others := rulekit.Without(p.allWeapons(), isUsual)

	attack := intent{Kind: actionAttack, Item: usualKey}
	actions := append(f.chargeOffers(p, foes), f.offer(p, usual.Name.Msg(), attack, foes...))
	if usual.Pointed {
		withPoint := attack
		withPoint.Style = stylePoint
		actions = append(actions, f.offer(p, msg("bracketed", usual.Name, msg("style.point")), withPoint, foes...))
	}
	for _, w := range others {
		action := f.offer(p, w.Name.Msg(), intent{Kind: actionAttack, Item: w.Key}, foes...)
		action.Rare = w.isShield() || w.isSoftLimb()
		actions = append(actions, action)
	}

	target := f.person(cmp.Or(likeliest, foes[0].ID))
	if !usual.isMissile() {
		moving := f.movingAttackOffer(p, usualKey, foes)
		moving.Rare = f.areNear(p, target) || f.isMounted(p)
		wait := f.offer(p, msg("wait-for-entry"), intent{Kind: actionWait, Item: usualKey})
		wait.Rare = true
		actions = append(actions, moving, wait)
	}
	if !f.areNear(p, target) && f.fighter(p).declaredMove() == nil {
		actions = append(actions, f.closeWithOffer(p, target))
	}
	return append(actions, f.attackOptionsOffer(p, append([]ownWeapon{usual}, others...), foes))
}

func (f fight) movingAttackOffer(p person, weaponKey string, foes []person) domain.Action {
	action := f.offer(p, msg("moving-attack"), intent{Kind: actionAttack, Item: weaponKey, Moving: true}, foes...)
	action.Rule = ruleMovingAttack
	action.Inputs = f.metresInput()
	return action
}

// closeWithOffer runs as far towards a foe as the round allows.
func (f fight) closeWithOffer(p, foe person) domain.Action {
	metres := min(f.routeTo(p, foe).metres, f.walkLimit(p))
	action := f.offer(p, msg("close-with", foe.Title()), intent{Kind: actionMove, Target: foe.ID, Metres: metres})
	action.Cost = msg("metres", metres)
	return action
}

// pulledDice are the sides that a pulled blow's dice can be lowered to.
var pulledDice = []string{"8", "6", "4", "3", "2"}

// attackOptionsOffer is an attack that can be aimed, pulled, split or struck in another
// style, on friend or foe. The first of the weapons is its default.
func (f fight) attackOptionsOffer(p person, weapons []ownWeapon, foes []person) domain.Action {
	targets := slices.Concat(foes, f.allies(p))
	var secondTargets, pulled []domain.Option
	for _, target := range targets {
		secondTargets = append(secondTargets, domain.Option{ID: string(target.ID), Label: target.Title()})
	}
	for _, sides := range pulledDice {
		pulled = append(pulled, domain.Option{ID: sides, Label: text.Of("D" + sides)})
	}
	styles := rulekit.LabelledOptions(messages, "style.", stylePoint, styleFlat, styleKnockout, styleThrow)

	action := verbDeclare.Action(
		p,
		msg("attack-options"),
		ruleAimedBlow,
		declareArgs{Kind: actionAttack, Item: weapons[0].Key},
		rulekit.Choices("weapon", weaponOptions(weapons)),
		rulekit.Choices("style", withEmptyOption(msg("style.usual"), styles)),
		rulekit.Choices("aim", orNone(locationOptions(foes))),
		rulekit.Choices("pull", orNone(pulled)),
		rulekit.Choices("split", orNone(secondTargets)),
	)
	action.Inputs = append(action.Inputs, f.metresInput()...)
	action.Targets = asTargets(targets)
	action.Rare = true
	return action
}

// locationOptions lists the locations that any of some people has.
func locationOptions(people []person) []domain.Option {
	var options []domain.Option
	for _, p := range people {
		for _, l := range p.locations() {
			if !slices.ContainsFunc(options, func(o domain.Option) bool { return o.ID == l.ID }) {
				options = append(options, l.Option())
			}
		}
	}
	return options
}
