package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// casting is a spell that has been cast.
type casting struct {
	caster person
	spell  spell
	// level is the magic level at which it was cast.
	level int
	// isPotion is set if it came from one, which gives it another duration.
	isPotion bool
}

const (
	// maxDamageDice is the most D6 that a fireball or a lightning bolt deals.
	maxDamageDice = 20
	// Magic Missile gains two missiles for each so many levels after the first.
	levelsPerMissilePair = 5
)

// applySpell does what a spell's kind calls for. There is at least one target.
func (g *game) applySpell(c casting, targets []domain.ID) {
	first := g.Person(targets[0])
	switch c.spell.kind() {
	case spellCure:
		g.applyCure(c, first)
	case spellMissiles:
		g.applyMissiles(c, first)
	case spellBurst, spellBolt, spellBreath:
		g.applyAreaDamage(targets, g.rollAreaDamage(c))
	case spellHarm:
		g.applyHarm(c, targets)
	case spellSleep:
		g.applySleep(c, targets)
	case spellSlay, spellBanish:
		g.applyDeath(c, targets)
	case spellDispel:
		g.applyDispel(c, targets)
	case spellRaise, spellPurge:
		g.applyRevival(c, first)
	case spellRestore:
		g.applyCureall(c, first)
	default:
		g.applyLastingSpell(c, targets)
	}
	powers.Cast(g, c.caster, c.spell.Entry, c.spell.Powers, targets...)
}

// kinds returns those of the spell's damage.
func (c casting) kinds() power.Kinds {
	// A breath is no magic, but one of no kind still meets the defences against any attack.
	if c.spell.Kind == spellBreath {
		return power.KindsWith(c.caster.book.Powers, c.spell.Powers, power.Normal)
	}
	return power.KindsWith(c.caster.book.Powers, c.spell.Powers, power.Magic)
}

// rollDuration returns the rounds that a spell lasts, or 0 if it has no set time.
func (g *game) rollDuration(c casting) int {
	if c.isPotion {
		return roundsPerTurn * g.RollDice(nobody, rulePotion, msg("roll.duration"), withBonus(dice.D(1, 6), 6))
	}
	turns := g.RollDice(c.caster, ruleSpells, msg("roll.duration"), c.spell.Turns)
	return max(turns, 0)*roundsPerTurn + c.spell.FlatRounds + c.spell.RoundsPerLevel*c.level
}

// applyMissiles throws one missile, and two more at levels 6, 11 and so on. Once a
// target is dead, the rest go to another foe.
func (g *game) applyMissiles(c casting, target person) {
	missiles := 1 + 2*((c.level-1)/levelsPerMissilePair)
	for i := range missiles {
		if i > 0 && target.isDead() {
			next, ok := g.askNextMissileTarget(c.caster)
			if !ok {
				return
			}
			target = next
		}
		damage := g.RollDice(c.caster, ruleSpells, msg("roll.damage"), c.spell.Dice)
		attack := power.Attack{Kinds: c.kinds(), OverMinimum: damage - c.spell.Dice.Min()}
		g.woundAndLog(target, ruleSpells, max(damage, 0), attack)
	}
}

// askNextMissileTarget reports false if the caster has no foe left.
func (g *game) askNextMissileTarget(caster person) (person, bool) {
	f := g.fightOf(caster)
	if f == nil {
		return nobody, false
	}
	var options []domain.Option
	for _, foe := range f.foesOf(caster) {
		options = append(options, domain.Option{ID: string(foe.ID), Label: foe.Title()})
	}
	if len(options) == 0 {
		return nobody, false
	}
	ask := caster.askUnder(msg("block.spells"), ruleSpells, msg("ask.next-missile"))
	chosen := g.Choose(domain.Choice{Ask: ask, Options: options})
	return g.Person(domain.ID(chosen)), true
}

// areaDamage is damage that a save halves.
type areaDamage struct {
	rule   domain.RuleID
	save   save
	amount int
	// minimum is the least that its dice could have given.
	minimum int
	kinds   power.Kinds
}

// rollAreaDamage rolls the spell's dice. With none, a breath deals its owner's present hit
// points, and anything else a D6 for each level.
func (g *game) rollAreaDamage(c casting) areaDamage {
	damage := areaDamage{rule: ruleAreaSpell, kinds: c.kinds()}
	damage.save, _ = c.spell.save()
	damageDice := c.spell.Dice
	if damageDice.IsZero() {
		damageDice = dice.D(rulekit.Clamp(c.level, 1, maxDamageDice), 6)
	}
	if c.spell.Kind == spellBreath {
		damage.rule = ruleBreath
		if c.spell.Dice.IsZero() {
			damageDice = dice.Flat(c.caster.hp())
		}
	}
	damage.amount = max(g.RollDice(c.caster, damage.rule, msg("roll.damage"), damageDice), 0)
	damage.minimum = max(damageDice.Min(), 0)
	return damage
}

// applyAreaDamage deals damage to everyone caught. Those who save take half, rounded down.
func (g *game) applyAreaDamage(caught []domain.ID, damage areaDamage) {
	g.Each(caught, func(id domain.ID) {
		p := g.Person(id)
		check := p.saveCheck(damage.save, p.saveTerms(damage.save))
		result := g.Check(check)
		dealt, least := damage.amount, damage.minimum
		if result.Outcome.Succeeded() {
			dealt /= 2
			least /= 2
		}
		taken, effects := g.woundBy(p, dealt, power.Attack{Kinds: damage.kinds, OverMinimum: dealt - least})
		g.Report(p, domain.Event{
			Rule:    damage.rule,
			Head:    text.M("journal.rolled", check.Title, resultMsg(result)),
			Detail:  msg("note.damage", taken.Total()),
			Terms:   result.Terms,
			Rolled:  result.Result(),
			Effects: effects,
		})
		p.bearer().ExplainLessened(g.Step, taken)
	})
}

// canBePutToSleep is true of the living who are awake and have up to 4+1 hit dice.
func (p person) canBePutToSleep() bool {
	hd := p.hitDice()
	isSmallEnough := hd.Count < 4 || (hd.Count == 4 && hd.Plus <= 1)
	return isSmallEnough && !p.isMindless() && p.canAct()
}

// applySleep puts so many hit dice of creatures to sleep, the weakest first.
func (g *game) applySleep(c casting, caught []domain.ID) {
	var candidates []person
	for _, id := range caught {
		if p := g.Person(id); p.canBePutToSleep() {
			candidates = append(candidates, p)
		}
	}
	slices.SortStableFunc(candidates, weakestFirst)
	affectedHD := g.RollDice(c.caster, ruleAreaSpell, msg("roll.hit-dice"), c.spell.Dice)
	sleepers := firstWithinHitDice(candidates, affectedHD)

	var effects []domain.Effect
	if len(sleepers) > 0 {
		sleep := condition{ID: asleep, CastAt: c.level}
		c.level = 0 // how long they sleep does not depend on the caster
		sleep.Rounds = g.rollDuration(c)
		for _, p := range sleepers {
			effects = append(effects, p.addCondition(sleep))
		}
	}
	g.logSameEffect(c.caster, ruleAreaSpell, msg("event.lulled", namesOf(sleepers)), effects)
}

// firstWithinHitDice returns people from the start of a list, for as long as their
// hit dice add up to no more than a total.
func firstWithinHitDice(people []person, total int) []person {
	for i, p := range people {
		total -= p.hitDice().whole()
		if total < 0 {
			return people[:i]
		}
	}
	return people
}

func weakestFirst(a, b person) int { return a.hitDice().whole() - b.hitDice().whole() }

// applyHarm deals the spell's dice, with no save. By touch, it must hit first.
func (g *game) applyHarm(c casting, targets []domain.ID) {
	for _, id := range targets {
		target := g.Person(id)
		if !g.touches(c, target) {
			continue
		}
		damage := max(g.RollDice(c.caster, ruleSpellEffects, msg("roll.damage"), c.spell.Dice), 0)
		attack := power.Attack{Kinds: c.kinds(), OverMinimum: damage - c.spell.Dice.Min()}
		g.woundAndLog(target, ruleSpellEffects, damage, attack)
	}
}

// touches makes the attack roll that a hostile spell needs if it is cast by touch, and
// reports whether the spell gets through.
func (g *game) touches(c casting, target person) bool {
	isByTouch := c.spell.Range == feetPerSquare && c.spell.aim() == aimFoe && !c.spell.hasArea()
	touch := blow{attacker: c.caster, target: target, weapon: weapon{key: c.spell.ID, name: c.spell.Name.Msg()}}
	if !isByTouch || target.ID == c.caster.ID || touch.hitsWithNoRoll() {
		return true
	}
	result := g.Check(touch.check())
	g.Report(c.caster, domain.Event{
		Rule:   ruleAttack,
		Head:   text.M("journal.rolled", touch.title(), attackResultMsg(result)),
		Terms:  result.Terms,
		Rolled: result.Result(),
	})
	return result.Outcome.Succeeded()
}

// applyDeath kills those who fail their saves. If the spell has dice, they are the hit dice that
// it reaches, the weakest first. Those who save against banishing flee.
func (g *game) applyDeath(c casting, targets []domain.ID) {
	victims := g.susceptible(c, targets)
	if !c.spell.Dice.IsZero() && len(victims) > 0 {
		slices.SortStableFunc(victims, weakestFirst)
		victims = firstWithinHitDice(
			victims,
			g.RollDice(c.caster, ruleSpellEffects, msg("roll.hit-dice"), c.spell.Dice),
		)
	}
	if c.spell.Kind == spellBanish && len(victims) == 1 {
		c.spell.SaveBonus -= loneTargetPenalty
	}
	g.Each(idsOf(victims), func(id domain.ID) {
		victim := g.Person(id)
		if g.takesHold(c, victim) {
			g.slay(victim, ruleSpellEffects)
		} else if c.spell.Kind == spellBanish {
			g.inflict(victim, ruleSpellEffects, condition{ID: fled})
		}
	})
}
