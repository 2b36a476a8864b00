package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// isGrappling reports whether p is in a grapple with a combatant, and both are still at it.
func (f fight) isGrappling(p person) bool {
	if f.Fighters[p.Grappling] == nil || p.isOut() {
		return false
	}
	other := f.person(p.Grappling)
	return !other.isOut() && other.Grappling == p.ID
}

const verbGrapple rulekit.Verb[targetArgs] = "warhammer:grapple"

// grapple spends the action on an unarmed attack that holds the foe instead of harming.
func (g *game) grapple(p person, args targetArgs) error {
	foe, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	f := g.fight()
	move := f.usableMove(p)
	refusal := firstRefusal(f.weaponRefusal(p, p.unarmed()), f.targetRefusal(attack{attacker: p, target: foe}))
	if chase := pursuitOf(g.Before.Campaign); chase.includes(p) && !f.includes(p) {
		refusal = firstRefusal(refusal, chase.grappleRefusal())
	}
	return g.takeAction(p, refusal, func() {
		g.moveNextTo(p, foe, move)
		g.beginMelee(p, foe)
		f.recordAttack(p, foe, false)
		g.tryToHold(p, foe, verbGrapple.Retake(p, args))
	})
}

// tryToHold makes a grapple's opening check, which has no Criticals or fumbles.
func (g *game) tryToHold(p, foe person, retake *domain.Command) {
	a := attack{attacker: p, target: foe, weapon: p.unarmed()}
	request := g.fight().meleeCheck(a)
	request.rule = ruleGrapple
	request.title = msg("grapples", p.Title(), foe.Title())
	request.isSpecial = nil
	request.givesLocation = false

	if foe.isHelpless() {
		result := g.makeCheck(request)
		var effects []domain.Effect
		if result.succeeded() {
			effects = append(g.gainAdvantage(p), g.beginGrapple(p, foe)...)
		}
		e := result.event(append(effects, foe.withName(foe.endConditions(surprised))...)...)
		e.Retake = retake
		g.Report(p, e)
		return
	}

	d := g.chooseDefence(foe, request.title, ruleGrapple, g.fight().defencesAgainst(a)).onlyAvoids()
	opposed := g.makeOpposedCheck(request.title, request, d.check)
	effects := g.settleAdvantage(opposed)
	if opposed.attackerWon() {
		effects = append(effects, g.beginGrapple(p, foe)...)
	}
	g.reportOpposed(opposed, retake, effects...)
}

// beginGrapple leaves foe Entangled. In a pursuit, a fugitive who is held is caught.
func (g *game) beginGrapple(p, foe person) []domain.Effect {
	effects := []domain.Effect{
		grappleEffect.Put(p, "", text.Msg{}, foe.ID),
		grappleEffect.Put(foe, "", text.Msg{}, p.ID),
	}
	effects = append(effects, foe.withName(foe.addCondition(entangled, 1))...)
	return append(effects, g.catchIfFugitive(foe)...)
}

// endGrapple parts two grapplers. The label, if there is one, shows in the journal.
func endGrapple(p, foe person, label text.Msg) []domain.Effect {
	return []domain.Effect{grappleEffect.Put(p, "", label, ""), grappleEffect.Put(foe, "", text.Msg{}, "")}
}

const verbWrestle rulekit.Verb[noArgs] = "warhammer:wrestle"

// wrestle spends a grappler's action on opposed Strength. Losing only gives the
// foe a point of Advantage.
func (g *game) wrestle(p person, args noArgs) error {
	f := g.fight()
	if !f.isGrappling(p) {
		return fail("no-grapple", p.Title())
	}
	foe := g.Person(p.Grappling)
	return g.takeAction(p, nil, func() {
		f.engage(p, foe)
		own, theirs := asStrengthContest(
			f.against(p.newCheck(ruleGrappleTurn, statS).withAdvantage().asAction(), foe),
			f.against(foe.newCheck(ruleGrappleTurn, statS).withAdvantage(), p),
		)
		opposed := g.makeOpposedCheck(msg("wrestles", p.Title(), foe.Title()), own, theirs)
		var effects []domain.Effect
		switch {
		case opposed.attackerWon():
			effects = g.settleAdvantage(opposed)
		case opposed.defenderWon():
			effects = foe.withName(g.gainAdvantage(foe))
		}
		g.reportOpposed(opposed, verbWrestle.Retake(p, args), effects...)

		if opposed.attackerWon() {
			defer g.Consequences()()
			g.chooseGrappleOutcome(p, foe, opposed.netSL())
		}
	})
}

// What the winner of a grappling turn can do.
const (
	choiceDamage    = "crush"
	choiceEntangle  = "bind"
	choiceBreakFree = "wriggle"
)

// chooseGrappleOutcome is for a grappler who has won by so many SL.
func (g *game) chooseGrappleOutcome(p, foe person, sl int) {
	terms := p.withFrenzy(domain.Terms{p.plusBonus(statS, ruleGrappleTurn)})
	terms = terms.With(term(sl, ruleGrappleTurn, "levels"))
	terms = withMinimum(foe.afterProtection(terms, 0), 1)

	options := []domain.Option{choice(choiceDamage, terms.Total()), choice(choiceEntangle)}
	byDefault := choiceDamage
	if p.has(entangled) {
		options = append(options, choice(choiceBreakFree, min(1+sl, p.stacks(entangled))))
		byDefault = choiceBreakFree
	}

	switch g.pickWithDefault(p, ruleGrappleTurn, msg("ask.grapple"), options, byDefault) {
	case choiceDamage:
		g.crush(p, foe, terms)
	case choiceEntangle:
		g.logEffects(foe, ruleGrappleTurn, foe.addCondition(entangled, 1))
	case choiceBreakFree:
		effects := p.recoverFrom(entangled, 1+sl)
		if !p.has(entangled) && !foe.has(entangled) {
			effects = append(effects, endGrapple(p, foe, msg("grapple-over"))...)
		}
		g.logEffects(p, ruleGrappleTurn, effects)
	}
}

// releaseRefusal is for someone who is grappling.
func (f fight) releaseRefusal(p person) *domain.Refusal {
	if foe := f.person(p.Grappling); foe.advantage() >= p.advantage() {
		return refuse(ruleGrappleRelease, "needs-more-advantage", p.Title(), foe.Title())
	}
	return f.turnRefusal(p)
}

const verbRelease rulekit.Verb[noArgs] = "warhammer:release"

// release lets a grappler with more Advantage end the grapple and the engagement.
func (g *game) release(p person, _ noArgs) error {
	f := g.fight()
	if !f.isGrappling(p) {
		return fail("no-grapple", p.Title())
	}
	if err := g.Allow(f.releaseRefusal(p)); err != nil {
		return err
	}
	foe := g.Person(p.Grappling)
	f.separate(p, foe)
	effects := endGrapple(p, foe, text.Msg{})
	effects = append(effects, p.withName(p.endConditions(entangled))...)
	effects = append(effects, foe.withName(foe.endConditions(entangled))...)
	g.Log(p, ruleGrappleRelease, msg("releases", p.Title(), foe.Title()), effects...)
	return nil
}

// crush deals the damage of a grapple, which counts as a hit with p's own body.
func (g *game) crush(p, foe person, terms domain.Terms) {
	if g.wardsOff(foe) {
		return
	}
	woundsBefore := foe.wounds()
	applied := g.applyDamage(foe, damage{
		rule:     ruleGrappleTurn,
		cause:    msg("action.grapple"),
		terms:    terms,
		location: &body,
		kinds:    p.bearer().Kinds(power.Normal),
	})
	if !applied {
		return
	}
	wounds := woundsBefore - foe.wounds()
	if wounds > 0 && !foe.isGone() {
		g.applyWoundTraits(attack{attacker: p, target: foe}, wounds)
	}
	powers.AfterHit(g, p, foe, power.Blow{Natural: true, Wounded: wounds > 0})
}
