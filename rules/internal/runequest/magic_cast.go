package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// casting is a spell that is being cast.
type casting struct {
	spell
	// power is the points put into the spell, or the MP behind Heal Wound.
	power int
}

// mpCost returns the MP that a successful casting spends.
func (c casting) mpCost() int {
	if c.Divine && c.Kind != spellHealWound {
		return 0
	}
	return c.power
}

// points returns the points of the spell itself.
func (c casting) points() int { return cmp.Or(c.FixedPoints, c.power) }

// maxPower returns the most that p can put into a spell now.
func (p person) maxPower(known *knownSpell) int {
	switch {
	case known.Kind == spellHealWound:
		return max(p.pool(keyMP), 1)
	case known.FixedPoints > 0:
		return known.FixedPoints
	}
	return max(known.pointsLeft(), 1)
}

// newCasting readies one of p's spells. If power is nil, it takes the most that p can.
func (p person) newCasting(id string, power *int) (casting, error) {
	known := p.knownSpell(id)
	if known == nil {
		return casting{}, unknownItem(id)
	}
	if power == nil {
		return casting{spell: known.spell, power: p.maxPower(known)}, nil
	}
	return casting{spell: known.spell, power: *power}, nil
}

// castRefusal says why p cannot cast a spell that it knows, or is nil.
func (p person) castRefusal(c casting) *domain.Refusal {
	pointsLeft := p.knownSpell(c.ID).pointsLeft()
	switch {
	case p.isHelpless(), p.isUnder(spellBefuddle), p.isCrippled() && !c.heals():
		return messages.Refuse(ruleSpells, "bar.helpless", p.Title())
	case c.points() > pointsLeft:
		return messages.Refuse(ruleSpells, "bar.spell-points", c.Name, pointsLeft)
	case c.mpCost() > p.pool(keyMP):
		return messages.Refuse(ruleSpells, "bar.no-mp", p.Title(), p.pool(keyMP))
	case p.isUnder(spellDemoralize) && !c.heals() && !c.isDefensive():
		return messages.Refuse(ruleSpells, "bar.demoralized", p.Title())
	}
	return nil
}

// divineCastChance is the chance to cast a divine spell, before modifiers.
const divineCastChance = 95

// castChance explains p's chance to cast a spell. Only spirit magic needs hands and a voice.
func (p person) castChance(s spell) domain.Terms {
	terms := domain.Terms{p.statTerm(statPOW, ruleCastChance), times(5)}
	if s.Divine {
		terms = domain.Terms{term(divineCastChance, ruleCastChance, "divine")}
	}
	terms = terms.With(namedTerm(p.modifier(categoryMagic), ruleCategoryModifier, categoryMagic.label()))
	terms = terms.With(p.encPenalty())
	terms = terms.With(p.fatiguePenalty())
	if s.Divine || terms.Total() <= 0 {
		return terms
	}

	switch p.usableHands() {
	case 1:
		terms = terms.With(halved(ruleCastChance, "one-hand"))
	case 0:
		terms = terms.With(rulekit.WithOperation(domain.DivideUp, term(4, ruleCastChance, "no-hands")))
	}
	if p.is(silenced) {
		terms = terms.With(halved(ruleCastChance, "no-voice"))
	}
	return terms
}

// inputPoints is the key under which a spell's power is typed.
const inputPoints = "points"

type castArgs struct {
	Spell  string    `from:"item"`
	Target domain.ID `from:"target"`
	Power  *int      `input:"points" range:"1..99"`
}

const verbCast rulekit.Verb[castArgs] = "runequest:cast"

// castAtOnce casts a spell outside the order of a round.
func (g *game) castAtOnce(p person, args castArgs) error {
	target, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	c, err := p.newCasting(args.Spell, args.Power)
	if err != nil {
		return err
	}
	if err := g.Allow(p.castRefusal(c)); err != nil {
		return err
	}
	g.cast(g.fight(), p, target, c)
	return nil
}

// cast rolls a spell, pays for it and applies it.
func (g *game) cast(f fight, p, target person, c casting) {
	check := checkRequest{
		Ask:    p.Ask(ruleCastChance, c.labelWith(c.power)),
		terms:  p.castChance(c.spell),
		retake: verbCast.Retake(p, castArgs{Spell: c.ID, Target: target.ID, Power: &c.power}),
	}
	check.Title = f.withRank(msg("casts", p.Title(), check.Label, target.Title()))
	result := g.askCheck(check)
	mpBefore := p.pool(keyMP)
	g.logCheck(p, check, result, p.payForCasting(c, result.Outcome)...)
	if !result.Outcome.Succeeded() {
		return
	}

	defer g.Consequences()()
	takesEffect := g.passCountermagic(p, target, c)
	if takesEffect && c.Hostile {
		takesEffect = g.rollToOvercome(p, target, mpBefore)
	}
	if takesEffect {
		g.applySpell(f, p, target, c)
	}
}

// payForCasting spends MP and divine points. A failure costs 1 MP for a spirit
// spell, and nothing for a divine one.
func (p person) payForCasting(c casting, outcome domain.Outcome) []domain.Effect {
	var effects []domain.Effect
	if outcome.Succeeded() && c.mpCost() > 0 {
		effects = append(effects, p.changePool(keyMP, -c.mpCost()))
	} else if !c.Divine {
		effects = append(effects, p.changePool(keyMP, -1))
	}
	if outcome.Succeeded() && c.Divine {
		effects = append(effects, p.changeSpellUses(c.spell, -c.points()))
	}
	return effects
}

// passCountermagic reports whether a spell gets past the target's Countermagic, for
// which it must be 2 points stronger. Unless it is 2 points weaker, the Countermagic
// ends. A Shield does not.
func (g *game) passCountermagic(p, target person, c casting) bool {
	countermagic := target.activePoints(spellCountermagic)
	if countermagic == 0 || p.ID == target.ID {
		return true
	}
	margin := c.points() - countermagic
	var effects []domain.Effect
	if margin > -2 {
		effects = target.endSpellsOfKind(spellCountermagic)
	}
	if margin < 2 {
		g.Log(target, ruleSpells, msg("countered", c.Name, countermagic), effects...)
		return false
	}
	g.Log(target, ruleSpells, msg("pierces", c.Name, countermagic), effects...)
	return true
}

// rollToOvercome rolls the caster's MP against the target's. Winning at a chance
// under 95% earns a POW gain roll.
func (g *game) rollToOvercome(p, target person, casterMP int) bool {
	check := p.resistanceCheck(msg("overcoming", target.Title()), casterMP, target.pool(keyMP))
	result := g.askCheck(check)
	won := result.Outcome.Succeeded()
	var effects []domain.Effect
	if won && result.Terms.Total() < 95 && p.IsPlayer() {
		effects = p.addTick(string(statPOW), 1, g.Command.Secret)
	}
	g.logCheck(p, check, result, effects...)
	return won
}

// rollConcentration is the INT × 3 roll of someone who is hurt while casting.
func (g *game) rollConcentration(f fight, p person) {
	pending := f.fighter(p).pendingCast()
	hasBegun := pending != nil && pending.Start < f.rank()
	if !hasBegun || p.isOut() {
		return
	}
	result := g.rollCheck(p, p.statCheck(statINT, 3, ruleCastTime).withPurpose(p, msg("concentration")))
	if !result.Outcome.Succeeded() {
		g.abandon(f, p, pending, ruleCastTime)
	}
}
