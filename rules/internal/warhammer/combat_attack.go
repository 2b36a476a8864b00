package warhammer

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The modifiers that apply to melee and to shots alike.
const (
	calledShotPenalty = -20
	offHandPenalty    = -20
	aimingBonus       = 20
)

// notCalled is the location or the range of an attack for which the GM names none.
const notCalled = "none"

// attackCalls are what the GM says about an attack, beyond its weapon and target.
type attackCalls struct {
	// Location makes the attack a called shot.
	Location string `input:"location" ask:"location"`
	// Range is a band, which replaces what the map shows.
	Range string `input:"range" ask:"range"`
	// Cover is a penalty, written without its sign.
	Cover     int  `input:"cover" ask:"cover" range:"0..9999"`
	IsFlank   bool `input:"flank" ask:"flank"`
	IsOffHand bool `input:"off-hand" ask:"off-hand"`
	// IsMoving is set on a shot by someone who will move afterwards.
	IsMoving bool `input:"moving" ask:"moving"`
}

// attack is a blow or a shot that is about to be rolled.
type attack struct {
	attacker, target person
	weapon           weapon
	calls            attackCalls
	// isFree is set on an attack that is not the attacker's action.
	isFree bool
	// costs are what making the attack has changed, such as the weapon in hand.
	costs []domain.Effect
}

func (a attack) title() text.Msg {
	if a.weapon.isRanged() {
		return msg("shoots", a.attacker.Title(), a.target.Title())
	}
	return msg("attacks", a.attacker.Title(), a.target.Title())
}

// retake is nil for a free attack.
func (a attack) retake() *domain.Command {
	if a.isFree {
		return nil
	}
	return verbAttack.Retake(a.attacker, attackArgs{Target: a.target.ID, Weapon: a.weapon.key(), attackCalls: a.calls})
}

// modifiers returns those that apply to melee and to shots alike.
func (a attack) modifiers() []domain.Term {
	var modifiers []domain.Term
	if _, isCalled := findLocation(a.calls.Location); isCalled {
		modifiers = append(modifiers, term(a.calledShotModifier(), ruleModifiers, "called-shot"))
	}
	if a.calls.IsOffHand {
		modifiers = append(modifiers, term(a.attacker.offHandModifier(), ruleModifiers, "off-hand"))
	}
	if a.calls.Cover > 0 {
		modifiers = append(modifiers, term(-a.calls.Cover, ruleModifiers, "cover"))
	}
	if a.attacker.has(aiming) && !a.isFree {
		modifiers = append(modifiers, aiming.term(aimingBonus, ruleModifiers))
	}
	return modifiers
}

// withWeapon returns the check as made with a weapon, so that it gives a location
// and can be a Critical or a fumble.
func (r checkRequest) withWeapon(w weapon) checkRequest {
	impales := w.has(impale)
	isDangerous := w.has(dangerous)
	r.label = w.Name.Msg()
	r.givesLocation = true
	r.isSpecial = func(roll int, succeeded bool) bool {
		tens, units := roll/10, roll%10
		if succeeded {
			return isDouble(roll) || (impales && units == 0)
		}
		return isDouble(roll) || (isDangerous && (tens == 9 || units == 9))
	}
	return r
}

// weaponRefusal is for an attack with a weapon on anyone.
func (f fight) weaponRefusal(p person, w weapon) *domain.Refusal {
	switch {
	case p.mustFlee():
		return p.conditionRefusal(broken)
	case f.isGrappling(p):
		return refuse(ruleGrapple, "in-a-grapple", p.Title())
	}
	return firstRefusal(
		f.earlyWeaponRefusal(p, w),
		p.injuryRefusal(w),
		p.untrainedRefusal(w.Skill),
		f.shootingRefusal(p, w),
	)
}

// targetRefusal is for a target who is out of range or out of reach.
func (f fight) targetRefusal(a attack) *domain.Refusal {
	if a.weapon.isRanged() {
		return f.rangeRefusal(a)
	}
	return firstRefusal(f.reachRefusal(a.attacker, a.target), f.frenzyTargetRefusal(a.attacker, a.target))
}

const verbAttack rulekit.Verb[attackArgs] = "warhammer:attack"

type attackArgs struct {
	Target domain.ID `from:"target"`
	// Weapon is an id. A form gives PickedWeapon instead.
	Weapon       string `from:"item"`
	PickedWeapon string `input:"weapon" ask:"weapon"`
	attackCalls
}

// attack spends the action on a shot, or on a blow and the move that it needs.
func (g *game) attack(p person, args attackArgs) error {
	target, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	w, err := p.loadedWeapon(cmp.Or(args.Weapon, args.PickedWeapon))
	if err != nil {
		return err
	}
	f := g.fight()
	a := attack{attacker: p, target: target, weapon: w, calls: args.attackCalls}
	move := 0
	if !w.isRanged() && !f.canTouch(p, target) {
		move = f.usableMove(p)
	}

	return g.takeAttackAction(p, firstRefusal(f.weaponRefusal(p, w), f.targetRefusal(a)), func() {
		f.recordAttack(p, target, w.isRanged())
		if w.Shield == 0 {
			a.costs = p.wield(w)
		}
		if w.isRanged() {
			g.shoot(a)
			return
		}
		g.moveNextTo(p, target, move)
		g.strike(a)
	})
}

// unopposedAttack makes an attack that nobody defends, and reports whether it hit.
func (g *game) unopposedAttack(a attack, request checkRequest) bool {
	result := g.makeCheck(request)
	var effects []domain.Effect
	if result.succeeded() {
		effects = g.gainAdvantage(a.attacker)
	}
	effects = append(effects, a.target.withName(a.target.endConditions(surprised))...)
	g.Narrate(func() {
		e := result.event(effects...)
		e.Retake = a.retake()
		g.Report(a.attacker, e)
	})

	defer g.Consequences()()
	g.resolveBlows(blow{attack: a, roll: result, hits: result.succeeded(), sl: result.sl}, nil)
	return result.succeeded()
}

// recordAttack keeps whom p attacks, to offer that target again and to draw the arrow.
func (f fight) recordAttack(p, target person, isRanged bool) {
	state := f.state(p)
	state.LastTarget = target.ID
	state.LastAttack = rulekit.LastAttack{Round: f.Round, Ranged: isRanged}
}
