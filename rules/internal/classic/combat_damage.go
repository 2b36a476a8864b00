package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// rollDamage returns a hit's damage, and what a defence needs to know of it. A critical
// hit deals the maximum, with no roll.
func (g *game) rollDamage(b blow, critical bool) (int, power.Attack) {
	if b.target.shrugsOff(b.weapon) {
		return 0, power.Attack{}
	}
	damageDice := b.attacker.damageDice(b.weapon)[b.index]
	damage := damageDice.Max()
	if !critical {
		ask := b.ask(msg("roll.damage"))
		ask.Note = text.Dots(b.weapon.name, b.attacker.damageBonus(b.weapon).Msg())
		damage = rulekit.Roll(g, ask, damageDice)
	}
	damage = max(damage, 0)
	overMinimum := damage - max(damageDice.Min(), 0)
	if b.backstab {
		damage *= backstabMultiplier
		overMinimum *= backstabMultiplier
	}
	return damage, power.Attack{Kinds: b.attacker.attackKinds(b.weapon), OverMinimum: overMinimum}
}

// wound deals damage of no kind, which no defence lessens.
func (g *game) wound(p person, damage int) []domain.Effect {
	_, effects := g.woundBy(p, damage, power.Attack{})
	return effects
}

// slay takes all of p's hit points, with a journal line of its own.
func (g *game) slay(p person, rule domain.RuleID) {
	g.Log(p, rule, text.M("journal.rolled", p.Title(), msg("condition.dead")), g.wound(p, p.hp())...)
}

// woundBy deals what p's defences leave of an attack's damage, and explains how much that is.
func (g *game) woundBy(p person, damage int, attack power.Attack) (domain.Terms, []domain.Effect) {
	b := p.bearer()
	taken := b.Lessen(domain.Terms{{Amount: damage}}, attack)
	lostBefore := p.Damage
	effects := g.loseHP(p, taken.Total())
	return taken, append(effects, b.Wounded(attack.Kinds, lostBefore, p.Damage)...)
}

// loseHP takes hit points from p, which also wakes a sleeper.
func (g *game) loseHP(p person, damage int) []domain.Effect {
	couldAct := p.canAct()
	effects := []domain.Effect{p.changeHP(-damage)}
	if damage == 0 {
		return effects
	}
	if f := g.fightOf(p); f != nil {
		f.recordWound(p, couldAct)
		if p.isDead() {
			effects = append(effects, f.freeVictimsOf(p)...)
		}
	}
	if p.isDead() {
		return append(effects, rulekit.Reading(p, "", msg("note.falls", p.Title()), 0, 0))
	}
	return append(effects, p.removeConditions(asleep)...)
}

// woundAndLog is woundBy with a journal line of its own.
func (g *game) woundAndLog(p person, rule domain.RuleID, damage int, attack power.Attack) {
	taken, effects := g.woundBy(p, damage, attack)
	g.Log(p, rule, msg("event.harmed", p.Title(), taken.Total()), effects...)
	p.bearer().ExplainLessened(g.Step, taken)
}

// recordWound notes that p has just been hurt. Tied initiatives are simultaneous,
// so one who is slain in a tie still has a turn.
func (f *fight) recordWound(p person, couldAct bool) {
	c := f.combatant(p.ID)
	c.Hurt = true
	if !p.isDead() {
		return
	}
	f.releaseHolds(p.ID)
	tiedFoeHasActed := slices.ContainsFunc(f.Combatants, func(other combatant) bool {
		return other.Side != c.Side && other.Initiative == c.Initiative && other.Done
	})
	if couldAct && !c.Done && tiedFoeHasActed && f.Surprised == "" {
		c.StrikesBack = true
	}
}

const verbDamage rulekit.Verb[rulekit.AmountArgs] = "classic:harm"

func (g *game) takeDamage(p person, args rulekit.AmountArgs) error {
	damage, err := args.Roll(g, p.Ask(ruleDamage, msg("roll.damage")))
	if err != nil {
		return err
	}
	g.CountAsPlay(p)
	g.Report(p, domain.Event{
		Rule:    ruleDamage,
		Head:    msg("event.harmed", p.Title(), damage),
		Effects: g.wound(p, damage),
		Retake:  verbDamage.Retake(p, rulekit.AmountArgs{Previous: damage}),
	})
	return nil
}

// drainLevels takes levels, with the experience that earned them. Losing the last
// one kills. Monsters have none to lose.
func (g *game) drainLevels(p person, rule domain.RuleID, levels int) {
	if p.isMonster() {
		return
	}
	head := msg("event.drained", levels, p.Title())
	if levels >= p.Level {
		g.Log(p, rule, head, g.wound(p, p.hp())...)
		return
	}
	lostLevels := p.changeLevel(-levels)
	excessXP := max(p.XP-p.xpForLevel(p.Level), 0)
	g.Log(p, rule, head, lostLevels, p.changeXP(-excessXP))
}

const (
	// metalArmourAC is the armour class of scale mail. That and better armour is
	// taken to come with a metal helmet.
	metalArmourAC = 6
	// A blackjack knocks out or stuns those with up to so many hit dice.
	knockOutUpToHD = 3
	stunUpToHD     = 9
	// stunRounds lasts to the end of the next round.
	stunRounds = 2
)

// blackjackSaveBonus gives +1 for each of the limits that the hit dice are above.
func blackjackSaveBonus(hd int) int {
	bonus := 0
	for _, limit := range []int{1, 3, 6, 9, 12} {
		if hd > limit {
			bonus++
		}
	}
	return bonus
}

// applyBlackjack asks whether the target's head is bare, and if so calls for a
// save. After a critical hit the save fails with no roll.
func (g *game) applyBlackjack(b blow, critical bool) {
	target := b.target
	armour := target.worn(kindArmour)
	wearsMetal := armour != nil && armour.AC <= metalArmourAC
	likelyToWork := !wearsMetal && !target.isUndead()
	if !rulekit.Confirm(g, b.ask(msg("ask.bare-head", target.Title())), likelyToWork) {
		return
	}

	hd := target.hitDice().roundedUp()
	if !critical {
		needed := addTerm(target.saveTerms(saveDeath), -blackjackSaveBonus(hd), ruleBlackjack, "hit-dice")
		if g.rollCheck(target, target.saveCheck(saveDeath, needed), nil) {
			return
		}
	}

	switch f := g.fightOf(target); {
	case hd <= knockOutUpToHD:
		g.inflict(target, ruleBlackjack, condition{ID: unconscious})
	case hd <= stunUpToHD:
		g.inflict(target, ruleBlackjack, condition{ID: stunned, Rounds: stunRounds})
	case f != nil:
		f.combatant(target.ID).LosesInitiative = true
		g.Log(target, ruleBlackjack, msg("event.dazed", target.Title()))
	}
}
