package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/power"
)

// opposeUnlessHelpless makes an attack's check against a defence, which is asked for only
// if the foe can make one. It reports whether the attack won, and by how many SL.
func (g *game) opposeUnlessHelpless(request checkRequest, foe person, defend func() checkRequest) (won bool, sl int) {
	if foe.isHelpless() {
		result := g.makeCheck(request)
		g.Report(request.who, result.event(foe.withName(foe.endConditions(surprised))...))
		return result.succeeded(), result.sl
	}
	opposed := g.makeOpposedCheck(request.title, request, defend())
	g.reportOpposed(opposed, nil, g.settleAdvantage(opposed)...)
	return opposed.attackerWon(), opposed.netSL()
}

// chillGrasp is a melee attack with Weapon Skill that takes 1D10 + SL Wounds, whatever
// the foe's Toughness and armour.
func (g *game) chillGrasp(p, foe person) {
	f := g.fight()
	g.beginMelee(p, foe)
	a := attack{attacker: p, target: foe, weapon: p.unarmed()}
	a.weapon.Skill = statWS
	a.weapon.Name = traitChillGrasp.listed().Name
	request := f.meleeCheck(a)
	request.rule = ruleGhostly
	request.isSpecial = nil
	request.givesLocation = false
	won, sl := g.opposeUnlessHelpless(request, foe, func() checkRequest {
		return g.chooseDefence(foe, request.title, ruleGhostly, f.defencesAgainst(a)).onlyAvoids().check
	})

	defer g.Consequences()()
	if !won || g.wardsOff(foe) {
		return
	}
	terms := domain.Terms{g.rollD10Term(p, ruleGhostly, traitChillGrasp.name())}
	g.applyDamage(foe, damage{
		rule:     ruleGhostly,
		cause:    causeFrom(p, traitChillGrasp),
		terms:    withMinimum(terms.With(term(sl, ruleGhostly, "levels")), 1),
		location: &body,
		kinds:    power.Magic,
	})
}

// A Petrifying Gaze gives a Stunned for each slPerStunned by which it wins, and kills at slToPetrify.
const (
	slPerStunned = 2
	slToPetrify  = 6
)

// gaze opposes Ballistic Skill with Initiative, with an SL for each point of Advantage that was spent.
func (g *game) gaze(p, foe person, advantage int) {
	f := g.fight()
	request := f.against(p.newCheck(ruleGhostly, statBS).asAction(), foe)
	request.title = msg("attacks", p.Title(), foe.Title())
	request.extraSL = request.extraSL.With(term(advantage, ruleGhostly, "advantage"))
	won, sl := g.opposeUnlessHelpless(request, foe, func() checkRequest {
		return f.against(foe.newCheck(ruleGhostly, statI).withAdvantage(), p)
	})

	defer g.Consequences()()
	switch {
	case won && sl >= slToPetrify:
		g.Log(foe, ruleGhostly, msg("petrified", foe.Title()))
		g.die(foe, causeFrom(p, traitPetrifyingGaze))
	case won:
		g.logEffects(foe, ruleGhostly, foe.addCondition(stunned, sl/slPerStunned))
	}
}
