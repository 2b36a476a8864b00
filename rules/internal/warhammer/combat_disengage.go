package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// leaveMeleeRefusal is for all three ways of leaving a melee.
func (f fight) leaveMeleeRefusal(p person) *domain.Refusal {
	if !f.isEngaged(p) {
		return &domain.Refusal{Rule: ruleDisengage, Why: msg("not-engaged", p.Title()), Final: true}
	}
	return firstRefusal(f.anyMoveRefusal(p), p.frenzyRefusal())
}

// leaveMelee frees p to use the turn's move.
func (f fight) leaveMelee(p person) {
	f.separateFromAll(p)
	f.state(p).CanHitAndRun = false
	f.LastToAct = p.ID
}

func (f fight) disengageRefusal(p person) *domain.Refusal {
	for _, foe := range f.foesHolding(p) {
		if foe.advantage() >= p.advantage() && !p.hasTalent(talentRelentless) {
			return refuse(ruleDisengage, "needs-more-advantage", p.Title(), foe.Title())
		}
	}
	return f.leaveMeleeRefusal(p)
}

const verbDisengage rulekit.Verb[noArgs] = "warhammer:disengage"

// disengage spends all p's Advantage, which must be more than each foe's, to leave safely.
// Leaving smaller foes costs nothing.
func (g *game) disengage(p person, _ noArgs) error {
	f := g.fight()
	if err := g.Allow(f.disengageRefusal(p)); err != nil {
		return err
	}
	isHeld := len(f.foesHolding(p)) > 0
	f.leaveMelee(p)
	if !isHeld {
		g.Log(p, ruleSize, msg("walks-away", p.Title()))
		return nil
	}
	var spent []domain.Effect
	if kept := p.advantageKeptOnLeaving(); kept > 0 {
		spent = p.changePool(keyAdvantage, kept-p.advantage())
	} else {
		spent = p.loseAllAdvantage()
	}
	g.Log(p, ruleDisengage, msg("disengages", p.Title()), spent...)
	return nil
}

const verbDodgeAway rulekit.Verb[noArgs] = "warhammer:dodge-away"

// dodgeAway spends the action on opposing Dodge with the best Weapon Skill among
// p's foes. If that foe wins, it gets a free attack.
func (g *game) dodgeAway(p person, _ noArgs) error {
	f := g.fight()
	if !f.isEngaged(p) {
		return f.leaveMeleeRefusal(p)
	}
	best := slices.MaxFunc(f.engagedWith(p), func(a, b person) int { return a.stat(statWS) - b.stat(statWS) })
	foe := g.Person(best.ID)

	return g.takeAction(p, f.leaveMeleeRefusal(p), func() {
		dodge := f.against(p.newCheck(ruleDodgeAway, skillDodge).withAdvantage().asAction(), foe)
		block := f.against(foe.newCheck(ruleDodgeAway, statWS).withAdvantage(), p)
		opposed := g.makeOpposedCheck(msg("dodges-away", p.Title(), foe.Title()), dodge, block)
		g.reportOpposed(opposed, nil, g.settleAdvantage(opposed)...)

		defer g.Consequences()()
		switch {
		case opposed.attackerWon():
			f.separateFromAll(p)
			f.keepTurnOpenToMove(p)
		case opposed.defenderWon():
			g.strike(attack{attacker: foe, target: p, weapon: foe.meleeWeapon(), isFree: true})
		}
	})
}

const verbFlee rulekit.Verb[noArgs] = "warhammer:flee"

// flee leaves a melee at the price of a free attack from each foe.
func (g *game) flee(p person, _ noArgs) error {
	f := g.fight()
	if err := g.Allow(f.leaveMeleeRefusal(p)); err != nil {
		return err
	}
	g.fleeMelee(p)
	return nil
}

func (g *game) fleeMelee(p person) {
	f := g.fight()
	foes := f.foesHolding(p)
	f.leaveMelee(p)
	if p.hasTalent(talentFlee) {
		f.state(p).ExtraSquares++
	}
	g.Log(p, ruleFlee, msg("flees", p.Title()))

	defer g.Consequences()()
	for _, foe := range foes {
		if !p.isOut() {
			g.attackFleeing(g.Person(foe.ID), p)
		}
	}
}

const fleeingTargetBonus = 20

// attackFleeing makes an unopposed attack with Weapon Skill. If it hits, the
// target makes a Cool check, or gains 1 Broken and 1 more for each negative SL.
func (g *game) attackFleeing(attacker, target person) {
	g.logEffects(attacker, ruleFlee, g.gainAdvantage(attacker))
	a := attack{attacker: attacker, target: target, weapon: attacker.meleeWeapon(), isFree: true}
	f := g.fight()
	modifiers := append(f.meleeModifiers(a), term(fleeingTargetBonus, ruleFlee, "fleeing"))
	request := attacker.newCheck(ruleFlee, statWS).withModifiers(modifiers...)
	request = f.inMeleeWith(request.withAdvantage().withWeapon(a.weapon).asAttackWith(a.weapon), target)
	request.title = msg("parting-blow", attacker.Title(), target.Title())
	hit := g.unopposedAttack(a, request)
	if !hit || !target.feelsFear() {
		return
	}

	defer g.Consequences()()
	cool := g.makeCheck(target.newCheck(ruleFlee, skillCool))
	var effects []domain.Effect
	if !cool.succeeded() {
		effects = target.addCondition(broken, 1+max(-cool.sl, 0))
	}
	g.Report(target, cool.event(effects...))
}

// feelsFear reports whether p has to make checks against being Broken.
func (p person) feelsFear() bool { return !p.isOut() && !p.ignoresPsychology() }
