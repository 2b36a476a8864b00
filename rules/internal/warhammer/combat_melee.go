package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// The modifiers to a melee attack.
const (
	twoToOneBonus      = 20
	threeToOneBonus    = 40
	flankBonus         = 20
	deafenedFlankBonus = 10
	infestationPenalty = -10
)

// targetConditionBonuses are for a melee attack on someone with the condition.
var targetConditionBonuses = []struct {
	condition condition
	bonus     int
}{
	{prone, 20},
	{surprised, 20},
	{blinded, 10},
}

func (f fight) meleeModifiers(a attack) []domain.Term {
	modifiers := a.modifiers()
	switch outnumbered := f.state(a.target).Outnumbered; {
	case outnumbered >= 3:
		modifiers = append(modifiers, term(threeToOneBonus, ruleOutnumbered, "outnumbering"))
	case outnumbered == 2:
		modifiers = append(modifiers, term(twoToOneBonus, ruleOutnumbered, "outnumbering"))
	}
	for _, row := range targetConditionBonuses {
		if a.target.has(row.condition) {
			modifiers = append(modifiers, term(row.bonus, ruleConditions, "foe-is", row.condition.name()))
		}
	}
	if sizeLead(a.attacker, a.target) < 0 {
		modifiers = append(modifiers, term(smallerAttackerBonus, ruleSize, "larger-foe"))
	}
	if a.target.hasTrait(traitInfestation) {
		modifiers = append(modifiers, traitInfestation.term(infestationPenalty, ruleTraits))
	}
	if a.calls.IsFlank {
		bonus := flankBonus
		if a.target.has(deafened) {
			bonus += deafenedFlankBonus
		}
		modifiers = append(modifiers, term(bonus, ruleModifiers, "flank"))
	}
	return modifiers
}

// meleeCheck returns the attacker's side of a melee attack.
func (f fight) meleeCheck(a attack) checkRequest {
	request := a.attacker.newCheck(ruleMelee, a.weapon.Skill).withModifiers(f.meleeModifiers(a)...)
	request = f.inMeleeWith(request.withAdvantage().withWeapon(a.weapon).asAttackWith(a.weapon), a.target)
	request.title = a.title()
	request.costs = a.costs
	request = f.withMeleeTalents(request, a)
	if a.isFree {
		return request
	}
	return request.asAction()
}

// openings lists the conditions of p's that each give a melee attacker a point of Advantage.
func (p person) openings() []condition {
	if p.isOut() {
		return nil
	}
	return rulekit.Filter([]condition{stunned, surprised}, p.has)
}

// beginMelee engages two people. The attacker gains a point of Advantage if the
// target is Stunned, and a point if it is Surprised.
func (g *game) beginMelee(attacker, target person) {
	g.fight().engage(attacker, target)
	g.land(attacker)
	g.land(target)
	if g.Correcting() {
		return
	}
	for _, c := range target.openings() {
		gained := g.gainAdvantage(attacker)
		if len(gained) > 0 {
			g.Log(attacker, ruleAdvantage, msg("presses", attacker.Title(), c.name()), gained...)
		}
	}
}

// meleeAttack fights one exchange, and reports whether the attacker won it.
func (g *game) meleeAttack(a attack) bool {
	g.beginMelee(a.attacker, a.target)
	request := g.fight().meleeCheck(a)
	switch {
	case a.target.isOut():
		g.attackUnconscious(a, request)
		return true
	case a.target.has(surprised):
		return g.unopposedAttack(a, request)
	}

	d := g.chooseDefence(a.target, request.title, ruleMelee, g.fight().defencesAgainst(a))
	g.allowCounter(&d)
	opposed := g.makeOpposedCheck(request.title, request, d.check)
	effects := g.settleAdvantage(opposed)
	g.Narrate(func() { g.reportOpposed(opposed, a.retake(), effects...) })

	defer g.Consequences()()
	g.resolveOpposedBlows(a, d, opposed, opposed.attackerWon())
	return opposed.attackerWon()
}

// attackUnconscious kills the target, or hits with the best SL and a Critical.
func (g *game) attackUnconscious(a attack, request checkRequest) {
	ask := a.attacker.Ask(ruleConditions, msg("ask.kill", a.target.Title()))
	ask.Note = msg("ask.kill-note")
	kills := rulekit.Confirm(g, ask, false)
	g.Report(a.attacker, domain.Event{
		Rule:    ruleConditions,
		Head:    msg("helpless", request.title),
		Effects: a.costs,
		Retake:  a.retake(),
	})

	defer g.Consequences()()
	if kills {
		g.die(a.target, request.title)
		return
	}
	best := request.resultOfRoll(1)
	best.Outcome = domain.Critical
	best.Roll = 0 // as for a called outcome, the attacker picks the location
	g.resolveBlows(blow{attack: a, roll: best, hits: true, sl: best.sl}, nil)
}
