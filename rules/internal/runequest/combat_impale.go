package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// impaleWhatWasHit sticks a special thrust that was not stopped: in the weapon that
// parried it, or else in the location that it wounded.
func (g *game) impaleWhatWasHit(h *hit, defended defenceResult, attackChance int) {
	if h.weapon.isNatural() {
		return
	}
	if defended.parried() {
		if !defended.weapon.isNatural() {
			g.impale(h.blow, defended.by, defended.weapon.Key, attackChance)
		}
	} else if h.terms.Total() > 0 && h.location.ID != "" {
		g.impale(h.blow, h.defender, h.location.ID, attackChance)
	}
}

// impale sticks a blow's weapon in one of a victim's locations or weapons. An attacker
// who still holds it may free it at once, on twice the special band.
func (g *game) impale(b *blow, victim person, at string, attackChance int) {
	stuck := condition{
		ID:         impaled,
		At:         at,
		WeaponName: b.weapon.Name,
		Damage:     b.weaponDice(),
		Shot:       b.weapon.isMissile() && !b.weapon.Thrown,
	}
	if b.isShotOrThrow() {
		g.Log(victim, ruleImpale, victim.Title(), victim.addCondition(stuck))
		return
	}

	stuck.By = b.attacker.ID
	stuck.WeaponKey = b.weapon.Key
	check := checkRequest{
		Ask:   b.attacker.Ask(ruleImpale, msg("freeing", b.weapon.Name)),
		terms: domain.Terms{term(specialBand(attackChance), ruleImpale, "special-band"), times(2)},
		grade: gradePlainly,
	}
	result := g.askCheck(check)
	var effects []domain.Effect
	if !result.Outcome.Succeeded() {
		effects = append(effects, victim.addCondition(stuck))
	}
	g.logCheck(b.attacker, check, result, effects...)
}

// moveImpaledLocations hurts each impaled location that p has just moved.
func (g *game) moveImpaledLocations(f fight, p person, moved func(location) bool) {
	g.FollowUp(func() {
		for _, stuck := range rulekit.Filter(p.Conditions, func(c condition) bool { return c.ID == impaled }) {
			if l, ok := p.findLocation(stuck.At); ok && moved(l) {
				g.worsenImpalement(f, p, p, stuck)
			}
		}
	})
}

// moveImpaledLimbs is moveImpaledLocations for the limbs that have just used a weapon, or are one.
func (g *game) moveImpaledLimbs(f fight, p person, used *ownWeapon) {
	g.moveImpaledLocations(f, p, func(l location) bool {
		return used.isHeldBy(l.ID) || used.isNatural() && p.strikingLimb(used).ID == l.ID
	})
}

// moveImpaledBody is moveImpaledLocations for the legs and the trunk, which any step moves.
func (g *game) moveImpaledBody(f fight, p person) {
	g.moveImpaledLocations(f, p, func(l location) bool { return l.Part != partArm && l.Part != partHead })
}

// worsenImpalement deals half an impaling weapon's damage, until the weapon has done its
// maximum in all. After that it deals a point of bleeding.
func (g *game) worsenImpalement(f fight, roller, victim person, stuck condition) {
	damageLeft := stuck.Damage.Max() - stuck.Count
	if damageLeft <= 0 {
		g.Log(victim, ruleImpaleHarm, msg("bleeds", victim.Title()), victim.bleed(1)...)
		return
	}
	rolled := g.RollDice(roller, ruleImpaleHarm, stuck.stuckObject(), stuck.Damage)
	terms := termsOf(namedTerm(rolled, ruleImpaleHarm, stuck.stuckObject()), dividedBy(2), atMost(damageLeft))
	stuck.Count += terms.Total()
	g.Log(victim, ruleImpaleHarm, victim.Title(), victim.addCondition(stuck))

	defer g.Consequences()()
	at, _ := victim.findLocation(stuck.At)
	g.injure(f, victim, injury{at: at, rule: ruleImpaleHarm, terms: terms})
}

// twistResisted is the Power of a twist that its victim has resisted.
const twistResisted = 1

// twist turns a weapon in its wound. A victim who resists puts it off by 3 strike
// ranks, and then STR decides.
func (g *game) twist(f fight, p, victim person, at string) {
	stuck := victim.conditionAt(impaled, at)
	if stuck == nil {
		return
	}
	state := f.fighter(p)
	action := rulekit.Find(state.Plan, func(a *plannedAction) bool {
		return a.Kind == actionTwist && a.Done && a.Rank == f.rank()
	})

	if action.Power == twistResisted {
		twisting := g.rollSTRAchievement(p)
		resisting := g.rollSTRAchievement(victim)
		if twisting > resisting {
			g.worsenImpalement(f, p, victim, *stuck)
		}
		return
	}

	canResist := !f.cannotAct(victim) && f.fighter(victim).actionsLeft() > 0 && f.isFreeTo(victim, conductOtherDefence)
	if !canResist || !g.confirm(victim, ruleImpaleHarm, msg("resist-twist", stuck.WeaponName)) {
		g.worsenImpalement(f, p, victim, *stuck)
		return
	}
	g.commit(f, victim, conductOtherDefence)
	g.useCombatAction(f, victim)
	action.Power = twistResisted
	action.Done = false
	action.Rank = f.rank() + actionGap
	state.ActionsUsed--
	g.Log(victim, ruleImpaleHarm, msg("resists-twist", victim.Title(), action.Rank))
	g.keepGapsAfter(f, p, action, actionGap)
}

func (g *game) rollSTRAchievement(p person) int {
	return g.rollAchievement(p, achievementRequest{label: statSTR.label(), characteristic: p.stat(statSTR)})
}

// pullOutChance explains (20 + STR − ENC) × 2. From p's own body, CON replaces the 20.
func (p person) pullOutChance(victim person, at string) domain.Terms {
	base := domain.Term{Amount: 20, Rule: ruleImpaleRemoval}
	if p.ID == victim.ID && p.hasLocation(at) {
		base = p.statTerm(statCON, ruleImpaleRemoval)
	}
	terms := domain.Terms{base, p.statTerm(statSTR, ruleImpaleRemoval)}
	return terms.With(p.encPenalty()).With(times(2))
}

// pullOut rolls to free a stuck weapon. A fumble breaks it off in the wound.
func (g *game) pullOut(p, victim person, at string) {
	stuck := victim.conditionAt(impaled, at)
	if stuck == nil {
		return
	}
	check := checkRequest{
		Ask:   p.Ask(ruleImpaleRemoval, msg("freeing", stuck.stuckObject())),
		terms: p.pullOutChance(victim, at),
	}
	result := g.askCheck(check)

	var effects []domain.Effect
	if result.Outcome.Succeeded() {
		effects = victim.removeCondition(impaled, at)
	} else if result.Outcome == domain.Fumble && g.Character(stuck.By) != nil {
		effects = g.Person(stuck.By).damageWeapon(stuck.WeaponKey, rulekit.MaxNumber)
		brokenOff := *stuck
		brokenOff.By = ""
		brokenOff.WeaponKey = ""
		effects = append(effects, victim.addCondition(brokenOff))
	}
	g.logCheck(p, check, result, effects...)
}

type pullOutArgs struct {
	Victim domain.ID `from:"target"`
	// At is the location or the weapon that something is stuck in.
	At string `from:"item"`
}

const verbPullOut rulekit.Verb[pullOutArgs] = "runequest:pull-out"

// pullOutAtOnce is pullOut outside the order of a round.
func (g *game) pullOutAtOnce(p person, args pullOutArgs) error {
	victim, err := g.Target(args.Victim)
	if err != nil {
		return err
	}
	if victim.conditionAt(impaled, args.At) == nil {
		return unknownItem(args.At)
	}
	g.pullOut(p, victim, args.At)
	return nil
}
