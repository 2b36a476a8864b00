package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// casting is a spell that is being cast.
type casting struct {
	spell
	// key finds it among the usable spells.
	key string
	// power is the points put into the spell, the MP behind Heal Wound, or sorcery's Intensity.
	power  int
	levels sorceryLevels
}

// mpCost returns the MP that a successful casting spends.
func (c casting) mpCost() int {
	switch {
	case c.Sorcery:
		return c.sorceryCost()
	case c.Divine && c.Kind != spellHealWound:
		return 0
	}
	return c.power
}

// points returns the points of the spell itself.
func (c casting) points() int { return cmp.Or(c.FixedPoints, c.power) }

// maxPower returns what p puts into a spell unless told otherwise. That is all that it
// can, except for sorcery.
func (p person) maxPower(known *knownSpell) int {
	switch {
	case known.Sorcery:
		return 1
	case known.Kind == spellHealWound:
		return max(p.pool(keyMP), 1)
	case known.FixedPoints > 0:
		return known.FixedPoints
	}
	return max(known.pointsLeft(), 1)
}

// castingOf readies a usable spell, or returns the zero casting if p has no such spell.
func (p person) castingOf(key string, power int, levels sorceryLevels) casting {
	known := p.knownSpell(key)
	if known == nil {
		return casting{}
	}
	c := casting{spell: known.spell, key: key, power: power}
	if c.Sorcery {
		c.levels = levels
		c.Range <<= levels.RangeLevels
		c.Minutes <<= levels.DurationLevels
	}
	return c
}

// newCasting is castingOf for what was typed. If power is nil, it takes maxPower.
func (p person) newCasting(key string, power *int, levels sorceryLevels) (casting, error) {
	known := p.knownSpell(key)
	if known == nil {
		return casting{}, unknownItem(key)
	}
	for _, other := range levels.otherSpells() {
		if added := p.knownSpell(other); added == nil || !added.Sorcery {
			return casting{}, unknownItem(other)
		}
	}
	if power == nil {
		return p.castingOf(key, p.maxPower(known), levels), nil
	}
	return p.castingOf(key, *power, levels), nil
}

// castRefusal says why a usable spell cannot be cast, or is nil. A spirit that casts for
// p is not hindered by p's state.
func (p person) castRefusal(c casting) *domain.Refusal {
	caster := p.Title()
	if spirit := p.spiritCaster(c.key); spirit != nil {
		caster = spirit.title()
	} else if refusal := p.stateRefusal(c); refusal != nil {
		return refusal
	}

	pointsLeft := p.knownSpell(c.key).pointsLeft()
	switch {
	case !c.Sorcery && c.points() > pointsLeft:
		return messages.Refuse(ruleSpells, "bar.spell-points", c.Name, pointsLeft)
	case c.mpCost() > p.mpFor(c.key):
		return messages.Refuse(ruleSpells, "bar.no-mp", caster, p.mpFor(c.key))
	}
	return p.sorceryRefusal(c)
}

// stateRefusal says why p is in no state to cast a spell, or is nil.
func (p person) stateRefusal(c casting) *domain.Refusal {
	switch {
	case p.isHelpless(), p.isUnder(spellBefuddle), p.isCrippled() && !c.heals():
		return messages.Refuse(ruleSpells, "bar.helpless", p.Title())
	case p.isDemoralized() && !c.heals() && !c.isDefensive():
		return messages.Refuse(ruleSpells, "bar.demoralized", p.Title())
	case p.isUnder(spellBerserk):
		return messages.Refuse(ruleFrenzy, "magic.bar.berserk", p.Title())
	case p.isUnder(spellFanaticism) && !c.isAggressive():
		return messages.Refuse(ruleFrenzy, "magic.bar.fanatic", p.Title())
	}
	return nil
}

// targetRefusal says why the spell cannot work on someone, or is nil.
func (c casting) targetRefusal(target person) *domain.Refusal {
	switch {
	case c.Kind.isAmong(damagingSpellKinds) && target.isSpirit():
		return messages.Refuse(ruleSpirits, "spirit.bar.no-body", target.Title())
	case c.Kind == spellControl && !target.isBeatenSpirit():
		return messages.Refuse(ruleBinding, "spirit.bar.not-beaten", target.Title())
	case c.Kind == spellCommand && (!target.isBeast() || target.isSpirit()):
		return messages.Refuse(ruleDivineSpells, "magic.bar.not-beast", target.Title())
	case c.Kind == spellResurrect && (!target.is(dead) || target.pool(keyHP) < hpToResurrect):
		return messages.Refuse(ruleResurrect, "magic.bar.no-corpse", hpToResurrect)
	}
	return nil
}

// refusalInFight is castRefusal and targetRefusal within a round, which has no time for a ritual.
func (p person) refusalInFight(c casting, target person) *domain.Refusal {
	if c.Ritual {
		return messages.Refuse(ruleDivineSpells, "magic.bar.ritual", c.Name)
	}
	return cmp.Or(p.castRefusal(c), c.targetRefusal(target))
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

// castCheck is the roll to cast a spell, by whoever casts it.
func (p person) castCheck(c casting) checkRequest {
	check := checkRequest{Ask: p.Ask(ruleCastChance, c.labelWith(c.power))}
	switch spirit := p.spiritCaster(c.key); {
	case spirit != nil:
		check.Rule = ruleAlliedSpirit
		check.terms = spirit.castChance(c.spell)
	case c.Sorcery:
		check.Rule = ruleSorcery
		check.skill = p.lowestSorcerySkill(c)
		check.terms = p.sorceryChance(check.skill)
	default:
		check.terms = p.castChance(c.spell)
	}
	return check
}

// inputPoints is the key under which a spell's power is typed.
const inputPoints = "points"

type castArgs struct {
	Spell  string    `from:"item"`
	Target domain.ID `from:"target"`
	Power  *int      `input:"points" range:"1..99"`
	sorceryLevels
}

const verbCast rulekit.Verb[castArgs] = "runequest:cast"

// castAtOnce casts a spell outside the order of a round.
func (g *game) castAtOnce(p person, args castArgs) error {
	target, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	c, err := p.newCasting(args.Spell, args.Power, args.sorceryLevels)
	if err != nil {
		return err
	}
	if err := g.Allow(cmp.Or(p.castRefusal(c), c.targetRefusal(target))); err != nil {
		return err
	}
	g.cast(g.fight(), p, target, c)
	return nil
}

// cast rolls a spell, pays for it and applies it.
func (g *game) cast(f fight, p, target person, c casting) {
	check := p.castCheck(c)
	caster := duelist{person: p, source: p.spiritCaster(c.key)}
	g.Narrate(func() {
		again := castArgs{Spell: c.key, Target: target.ID, Power: &c.power, sorceryLevels: c.levels}
		check.retake = verbCast.Retake(p, again)
		check.Title = f.withRank(msg("casts", caster.title(), check.Label, target.Title()))
	})
	result := g.askCheck(check)
	mpBefore := caster.mp()
	g.logCheck(p, check, result, p.payForCasting(c, result.Outcome)...)
	if !result.Outcome.Succeeded() {
		return
	}

	defer g.Consequences()()
	for _, each := range p.spellsCastTogether(c) {
		g.deliverSpell(f, caster, target, each, mpBefore)
	}
}

// deliverSpell takes a spell that has been cast through all that its target puts in its way.
func (g *game) deliverSpell(f fight, caster duelist, target person, c casting, casterMP int) {
	p := caster.person
	if c.Hostile && target.ID != p.ID {
		reflected := g.reflects(target, c.strength(c.points()))
		if reflected {
			g.Log(target, ruleChaos, msg("magic.reflects", target.Title(), c.Name))
			target = p
		}
	}
	takesEffect := g.passDefences(p, target, c)
	if takesEffect && c.Hostile && !c.Kind.isAmong(unresistedSpellKinds) {
		takesEffect = g.rollToOvercome(caster, target, casterMP)
	}
	if takesEffect {
		g.applySpell(f, p, target, c)
	}
}

// mpSpent returns the MP that a casting costs with that outcome. A failure costs 1, or
// nothing for a divine spell. Sorcery costs 1 on a critical, and everything on a fumble.
func (c casting) mpSpent(outcome domain.Outcome) int {
	switch {
	case c.Sorcery && outcome == domain.Critical:
		return 1
	case outcome.Succeeded(), c.Sorcery && outcome == domain.Fumble:
		return c.mpCost()
	case c.Divine:
		return 0
	}
	return 1
}

// payForCasting spends MP and divine points.
func (p person) payForCasting(c casting, outcome domain.Outcome) []domain.Effect {
	effects := p.spendMPOn(c.key, c.mpSpent(outcome))
	if outcome.Succeeded() && c.Divine {
		effects = append(effects, p.spendDivinePoints(c))
	}
	return effects
}

// rollToOvercome rolls the caster's MP against the target's.
func (g *game) rollToOvercome(caster duelist, target person, casterMP int) bool {
	check := caster.resistanceCheck(msg("overcoming", target.Title()), casterMP, target.pool(keyMP))
	result := g.askCheck(check)
	g.logCheck(caster.person, check, result, g.earnPOWGain(caster, result)...)
	return result.Outcome.Succeeded()
}

// earnPOWGain gives a POW gain roll to an adventurer who overcame MP at a chance under 95%.
func (g *game) earnPOWGain(winner duelist, result domain.Checked) []domain.Effect {
	isAdventurer := winner.source == nil && winner.IsPlayer()
	if !isAdventurer || !result.Outcome.Succeeded() || result.Terms.Total() >= 95 {
		return nil
	}
	return winner.addTick(string(statPOW), 1, g.Command.Secret)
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
