package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// This file has the further attacks that talents give.

// dualWielding follows an attack with two weapons, and hinders defence until the next turn.
const dualWielding condition = "dual-wielding"

const dualWieldingPenalty = -10

// The answers about a further attack, besides a weapon's id.
const (
	choiceNoAttack     = "no-attack"
	choicePayMove      = "pay-move"
	choicePayAdvantage = "pay-advantage"
)

// useTalentsAfter applies those that follow an exchange. The counter is nil if it was not opposed.
func (g *game) useTalentsAfter(first blow, counter *blow) {
	f := g.fight()
	if counter != nil && counter.hits && !g.rules.defenderStrikesBack() {
		f.state(first.target).Ripostes++
	}
	if !first.hits {
		return
	}
	if first.shieldPoints > 0 && !first.target.isOut() {
		var gained []domain.Effect
		for range first.target.ranksIn(talentShieldsman) {
			gained = append(gained, g.gainAdvantage(first.target)...)
		}
		if len(gained) > 0 {
			g.Log(first.target, ruleCombatTalents, msg("holds-shield", first.target.Title()), gained...)
		}
	}
	if !first.isFree && !first.weapon.isRanged() && f.includes(first.attacker) {
		g.strikeWithOffHand(first)
		g.strikeFuriously(first.attack)
	}
}

func (a attack) canGoOn() bool {
	return !a.target.isOut() && !a.attacker.isOut() && !a.attacker.has(stunned)
}

// askAboutAttack asks a player. The program takes the first option for an NPC, and
// nothing is asked if there is none.
func (g *game) askAboutAttack(a attack, label text.Msg, options []domain.Option) string {
	switch {
	case len(options) == 0:
		return choiceNoAttack
	case !a.attacker.IsPlayer():
		return options[0].ID
	}
	ask := a.attacker.Ask(ruleCombatTalents, label)
	ask.Title = a.title()
	byDefault := options[0].ID
	if options[0].Spends {
		byDefault = choiceNoAttack
	}
	return g.Choose(domain.Choice{Ask: ask, Options: append(options, choice(choiceNoAttack)), Default: byDefault})
}

// fitsOneHand reports whether a weapon can be one of two in a melee.
func (w weapon) fitsOneHand() bool {
	return !w.isRanged() && !w.isPartOfBody() && w.Skill != "melee/two-handed" && w.Skill != "melee/polearm"
}

// strikeWithOffHand is for a Dual Wielder who has hit. The second attack's roll is the first's, reversed.
func (g *game) strikeWithOffHand(first blow) {
	p := first.attacker
	if !p.hasTalent(talentDualWielder) || !first.canGoOn() || !first.weapon.fitsOneHand() {
		return
	}
	weapons := rulekit.Filter(p.Weapons, func(w weapon) bool { return w.ID != first.weapon.ID && w.fitsOneHand() })
	slices.SortStableFunc(weapons, func(a, b weapon) int { return p.weaponWorth(b) - p.weaponWorth(a) })
	w := findByID(weapons, g.askAboutAttack(first.attack, msg("ask.off-hand"), rulekit.OptionsOf(weapons)))
	if w == nil {
		return
	}

	a := attack{attacker: p, target: first.target, weapon: *w, calls: attackCalls{IsOffHand: true}, isFree: true}
	request := g.fight().meleeCheck(a).withTalents(talentDualWielder)
	request.title = msg("off-hand-blow", p.Title(), a.target.Title())
	request.costs = p.withName(p.addCondition(dualWielding, 1))
	var result checkResult
	if first.roll.wasCalled() {
		result = g.makeCheck(request)
	} else {
		result = request.resultOfRoll(swapDigits(first.roll.Roll))
	}

	d := g.chooseDefence(a.target, request.title, ruleMelee, g.fight().defencesAgainst(a))
	g.allowCounter(&d)
	d.check.title = request.title
	opposed := opposedResult{attacker: result, defender: g.makeCheckAgainst(d.check, result)}
	effects := g.settleAdvantage(opposed)
	g.Narrate(func() { g.reportOpposed(opposed, nil, effects...) })

	defer g.Consequences()()
	g.resolveOpposedBlows(a, d, opposed, opposed.attackerWon())
}

// strikeFuriously buys one more attack with the move or a point of Advantage, for Furious Assault.
func (g *game) strikeFuriously(first attack) {
	p := first.attacker
	if !p.hasTalent(talentFuriousAssault) || !first.canGoOn() {
		return
	}
	f := g.fight()
	var options []domain.Option
	if !f.hasMoved(p) || g.Correcting() {
		options = append(options, choice(choicePayMove))
	}
	if p.advantage() > 0 {
		options = append(options, spendingChoice(choicePayAdvantage, p.advantage()))
	}
	var paid []domain.Effect
	switch g.askAboutAttack(first, msg("ask.furious"), options) {
	case choiceNoAttack:
		return
	case choicePayMove:
		f.state(p).MoveSpent = true
	case choicePayAdvantage:
		paid = p.loseOneAdvantage()
	}
	g.Log(p, ruleCombatTalents, msg("attacks-again", p.Title()), paid...)

	defer g.Consequences()()
	g.meleeAttack(attack{attacker: p, target: first.target, weapon: first.weapon, isFree: true})
}

// strikeCharger lets someone with Reaction Strike attack first on an Initiative check, once
// a round for each rank.
func (g *game) strikeCharger(p, charger person) {
	state := g.fight().state(p)
	if state.ReactionStrikes >= p.ranksIn(talentReactionStrike) || p.isHelpless() || p.has(stunned) {
		return
	}
	state.ReactionStrikes++
	request := p.newCheck(ruleCombatTalents, statI).withTalents(talentReactionStrike)
	request.title = msg("reacts-to-charge", request.heading())
	result := g.makeCheck(request)
	g.Report(p, result.event())
	if result.succeeded() {
		defer g.Consequences()()
		g.meleeAttack(attack{attacker: p, target: charger, weapon: p.meleeWeapon(), isFree: true})
	}
}
