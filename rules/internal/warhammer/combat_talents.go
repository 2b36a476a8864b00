package warhammer

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// This file has what talents change in the checks and numbers of a fight.

const ruleCombatTalents domain.RuleID = "warhammer.combat-talents"

// talentChecks are the checks that talents are made for, by their rule and skill.
var talentChecks = []struct {
	rule   domain.RuleID
	skill  string
	talent talentEffect
}{
	{ruleSprint, skillAthletics, talentSprinter},
	{rulePursuit, skillAthletics, talentSprinter},
	{ruleLeap, skillAthletics, talentStrongLegs},
	{ruleFall, skillAthletics, talentCatfall},
	{ruleConditions, skillCool, talentStoutHearted},
	{ruleQualities, skillCool, talentUnshakable},
}

// withTalentsOfRule adds the SL of those in talentChecks.
func (r checkRequest) withTalentsOfRule(skillKey string) checkRequest {
	if len(r.who.Talents) == 0 {
		return r
	}
	for _, row := range talentChecks {
		if row.rule == r.rule && row.skill == skillKey {
			r = r.withTalents(row.talent)
		}
	}
	return r
}

// withTalentsIf is withTalents, for a circumstance that may not hold.
func (r checkRequest) withTalentsIf(holds bool, effects ...talentEffect) checkRequest {
	if !holds {
		return r
	}
	return r.withTalents(effects...)
}

// withReloadingTalents adds SL to any result.
func (r checkRequest) withReloadingTalents(w weapon) checkRequest {
	r.extraSL = r.who.withTalents(slices.Clip(r.extraSL), talentRapidReload, 1)
	if w.has(blackpowder) {
		r.extraSL = r.who.withTalents(r.extraSL, talentGunner, 1)
	}
	return r
}

// calledShotModifier is 0 for Deadeye Shot, and for Strike to Stun at the head.
func (a attack) calledShotModifier() int {
	isDeadeye := a.weapon.isRanged() && a.attacker.hasTalent(talentDeadeyeShot)
	strikesToStun := a.calls.Location == head.id && a.weapon.has(pummel) && a.attacker.hasTalent(talentStrikeToStun)
	if isDeadeye || strikesToStun {
		return 0
	}
	return calledShotPenalty
}

// offHandModifier is 10 better for each rank of Ambidextrous.
func (p person) offHandModifier() int {
	return min(offHandPenalty+10*p.ranksIn(talentAmbidextrous), 0)
}

// rangeModifier gives a Sniper no penalty at long range, and half at extreme.
func (p person) rangeModifier(band rangeBand) int {
	switch {
	case band.modifier >= 0 || !p.hasTalent(talentSniper):
		return band.modifier
	case band == longRange:
		return 0
	}
	return band.modifier / 2
}

func (f fight) isCharge(a attack) bool { return !a.isFree && f.state(a.attacker).Charged }

// withMeleeTalents adds the SL of the talents that a melee attack's circumstances call on.
func (f fight) withMeleeTalents(request checkRequest, a attack) checkRequest {
	request = request.withTalentsIf(f.isCharge(a), talentBerserkCharge)
	return request.withTalentsIf(a.attacker.has(frenzied), talentBattleRage)
}

// withChargeDamage adds that of Berserk Charge and Resolute.
func (f fight) withChargeDamage(terms domain.Terms, a attack) domain.Terms {
	if !f.isCharge(a) {
		return terms
	}
	return a.attacker.withTalents(a.attacker.withTalents(terms, talentBerserkCharge, 1), talentResolute, 1)
}

// ignoredArmourPoints are those that Sure Shot passes.
func (a attack) ignoredArmourPoints() int {
	if !a.weapon.isRanged() {
		return 0
	}
	return a.attacker.ranksIn(talentSureShot)
}

func (r checkRequest) withParryTalents(w weapon) checkRequest {
	return r.withTalents(talentReversal, talentRiposte).withTalentsIf(w.Shield > 0, talentShieldsman)
}

// canRiposte reports whether a parry strikes back by the talent, which it does once a round for each rank.
func (f fight) canRiposte(d defence) bool {
	p := d.check.who
	return d.weapon.isFast() && f.state(p).Ripostes < p.ranksIn(talentRiposte)
}

// advantageKeptOnLeaving is what a Relentless combatant keeps on disengaging.
func (p person) advantageKeptOnLeaving() int { return min(p.advantage(), p.ranksIn(talentRelentless)) }

// harmfulStacks leaves out the Bleeding that Implacable ignores.
func (p person) harmfulStacks(c condition) int {
	if c == bleeding {
		return max(p.stacks(c)-p.ranksIn(talentImplacable), 0)
	}
	return p.stacks(c)
}

// watchIronJaws notes how Stunned the combatants with that talent are. The function that
// it returns has them test against any that they have gained since.
func (g *game) watchIronJaws() (check func()) {
	type watched struct {
		who    domain.ID
		stacks int
	}
	var before []watched
	if e := g.Before.Fight(); e != nil && !g.Correcting() && g.Command.Verb != verbSetNumber.ID() {
		for _, token := range e.Tokens {
			if p := g.PeekPerson(token.Who); p.hasTalent(talentIronJaw) {
				before = append(before, watched{who: p.ID, stacks: p.stacks(stunned)})
			}
		}
	}
	return func() {
		for _, w := range before {
			p := g.PeekPerson(w.who)
			if gained := p.stacks(stunned) - w.stacks; gained > 0 && !p.isOut() {
				g.FollowUp(func() { g.shrugOffStunned(g.Person(w.who), gained) })
			}
		}
	}
}

// shrugOffStunned cancels 1 + SL of the stacks that p has just gained, on an Endurance check.
func (g *game) shrugOffStunned(p person, gained int) {
	defer g.Consequences()()
	// The check comes before the new stacks count.
	unstunned := p
	unstunned.sheet = new(*p.sheet)
	unstunned.Conditions = maps.Clone(p.Conditions)
	unstunned.Conditions[string(stunned)] -= gained
	request := unstunned.newCheck(ruleCombatTalents, skillEndurance).withTalents(talentIronJaw)
	request.who = p
	request.title = msg("against-condition", request.heading(), stunned.name())

	result := g.makeCheck(request)
	var effects []domain.Effect
	if result.succeeded() {
		effects = p.removeCondition(stunned, min(1+max(result.sl, 0), gained))
	}
	g.Report(p, result.event(effects...))
}

const verbBeatBlade rulekit.Verb[targetArgs] = "warhammer:beat-blade"

// beatBlade spends the action on a Melee check that takes 1 + SL of a foe's Advantage.
func (g *game) beatBlade(p person, args targetArgs) error {
	foe, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	f := g.fight()
	w := p.meleeWeapon()
	return g.takeAction(p, firstRefusal(f.weaponRefusal(p, w), f.touchRefusal(p, foe)), func() {
		f.engage(p, foe)
		request := p.newCheck(ruleCombatTalents, w.Skill).withAdvantage().withTalents(talentBeatBlade).asAction()
		request.title = msg("beats-blade", p.Title(), foe.Title())
		result := g.makeCheck(request)
		var effects []domain.Effect
		if result.succeeded() {
			effects = foe.withName(foe.changePool(keyAdvantage, -1-max(result.sl, 0)))
		}
		e := result.event(effects...)
		e.Retake = verbBeatBlade.Retake(p, args)
		g.Report(p, e)
	})
}

// talentActions lists the uses of a turn that p's talents allow.
func (f fight) talentActions(p person, foes []person) []domain.Action {
	if !p.hasTalent(talentBeatBlade) || len(foes) == 0 {
		return nil
	}
	beat := verbBeatBlade.Action(p, actionLabel("beat-blade"), ruleCombatTalents, targetArgs{})
	beat.Detail = msg("gift." + string(talentBeatBlade))
	beat.Targets = f.touchTargets(p, foes)
	return []domain.Action{barred(beat, f.actionRefusal(p), f.weaponRefusal(p, p.meleeWeapon()))}
}

// makeClearingCheck is makeCheck for one against a condition, which Resistance passes
// if it is the sufferer's own poison.
func (g *game) makeClearingCheck(request checkRequest, sufferer person, c condition) checkResult {
	if c == poisoned && request.who.ID == sufferer.ID {
		return g.makeResistedCheck(request, talentResistPoison)
	}
	return g.makeCheck(request)
}
