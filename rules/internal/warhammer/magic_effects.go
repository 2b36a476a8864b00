package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// landing is a casting as it reaches its targets, with what is rolled once for them all.
type landing struct {
	casting
	locationRoll    int
	wounds, healing int
}

// applySpell gives the targets the effects of a spell or a prayer that works.
func (g *game) applySpell(c casting) {
	reaches := g.spendOvercasts(&c)
	if !reaches {
		return
	}
	l := landing{casting: c, locationRoll: c.result.Roll}
	s := c.spell
	if c.byTouch && s.isHostile() {
		touch := g.checkTouch(c)
		if !touch.succeeded() {
			return
		}
		l.locationRoll = touch.Roll
		defer g.Consequences()()
	}
	caught := g.caughtBy(c)
	if s.Wounds != "" && len(caught) > 0 {
		l.wounds = g.rollFormula(c.caster, s.rule(), msg("field.damage"), s.Wounds, c.result.sl)
	}
	if s.heals() {
		l.healing = g.rollFormula(c.caster, s.rule(), msg("field.healing"), s.MoreHealing.plus(s.Healing), c.result.sl)
	}

	hasWounded := false
	var reached []domain.ID
	for _, id := range caught {
		target := g.Person(id)
		wounded, avoided := g.applySpellDamage(l, target)
		l.criticalChoice = "" // a Critical Wound is for the first target alone
		hasWounded = hasWounded || wounded
		if !avoided {
			g.applySpellEffects(l, target)
			reached = append(reached, id)
		}
	}
	if hasWounded {
		g.logEffects(c.caster, ruleAdvantage, g.gainAdvantage(c.caster))
	}
	powers.Cast(g, c.caster, s.Entry, s.Powers, reached...)
	if s.Traits.has(string(traitFear)) || s.Traits.has(string(traitTerror)) {
		g.FollowUp(g.meetFoes)
	}
}

// checkTouch makes the Brawling check that lays a spell on a foe.
func (g *game) checkTouch(c casting) checkResult {
	f := g.fight()
	f.engage(c.caster, c.target)
	modifiers := f.meleeModifiers(attack{attacker: c.caster, target: c.target, weapon: c.caster.unarmed()})
	request := c.caster.newCheck(ruleTouch, skillBrawling).withAdvantage().withModifiers(modifiers...)
	request = f.inMeleeWith(request, c.target)
	request.title = msg("touches", c.caster.Title(), c.target.Title())
	request.givesLocation = c.spell.Missile
	result := g.makeCheck(request)
	g.Report(c.caster, result.event())
	return result
}

// canBeHarmedBy is false if a spell harms only some kinds of creature, and p is of none.
func (p person) canBeHarmedBy(s spell) bool {
	return s.Only == "" || slices.ContainsFunc(s.Only.all(), func(id string) bool { return p.hasTrait(traitID(id)) })
}

// applySpellDamage reports whether it did any, and whether the target avoided the whole
// spell, by Fate or a ward.
func (g *game) applySpellDamage(l landing, target person) (wounded, avoided bool) {
	s := l.spell
	if !s.Missile && s.Wounds == "" || !target.canBeHarmedBy(s) {
		return false, false
	}
	g.Landed()
	isWarded := g.wardsOff(target)
	if isWarded {
		return false, true
	}
	d := damage{
		rule:  s.rule(),
		cause: s.Name.Msg(),
		terms: domain.Terms{{Amount: l.wounds, Label: s.Name.Msg(), Rule: s.rule()}},
		kinds: power.KindsWith(g.rules.Powers, s.Powers, s.damageKinds()),
	}
	if s.Lore == loreMiracle {
		d.terms = l.caster.withTalents(d.terms, talentHolyHatred, 1)
	}
	if s.Missile {
		d = g.missileDamage(l, target, d.kinds)
	}
	applied := g.applyDamage(target, d)
	if applied && d.critical != nil && !target.has(dead) {
		g.FollowUp(func() { g.scoreCritical(target, d.critical) })
	}
	return applied, !applied
}

const loreFire = "fire"

// damageKinds counts as fire the spells of that lore, and any that set their target Ablaze.
func (s spell) damageKinds() power.Kinds {
	if s.Lore == loreFire || s.Condition == ablaze || s.Conditions.has(string(ablaze)) {
		return power.Magic + " " + power.Fire
	}
	return power.Magic
}

// missileDamage is the spell's damage + SL + WPB, less TB and AP.
func (g *game) missileDamage(l landing, target person, kinds power.Kinds) damage {
	s := l.spell
	at, cause := g.hitLocation(l.caster, l.locationRoll)
	own := g.rollFormula(l.caster, ruleMissile, msg("field.damage"), s.MoreDamage.plus(s.Damage), l.result.sl)
	terms := domain.Terms{{Amount: own, Label: s.Name.Msg(), Rule: ruleMissile}}
	terms = terms.With(term(l.result.sl, ruleMissile, "levels"))
	terms = terms.With(l.caster.plusBonus(statWP, ruleMissile))

	armourPoints := target.armourPoints(at)
	if s.Ignores.has(ignoresArmour) {
		armourPoints = 0
	}
	if s.Ignores.has(ignoresToughness) {
		terms = terms.With(term(-armourPoints, ruleArmour, "points"))
	} else {
		terms = target.afterProtection(terms, armourPoints)
	}

	d := damage{rule: ruleMissile, cause: cause, terms: withMinimum(terms, 1), location: &at, kinds: kinds}
	if l.criticalChoice == choiceCriticalWound && !target.bearer().IsImmune(kinds) {
		d.critical = &criticalHit{attacker: l.caster, roll: l.locationRoll, kinds: kinds}
	}
	return d
}

// applySpellEffects applies all but the damage.
func (g *game) applySpellEffects(l landing, target person) {
	if target.has(dead) {
		return
	}
	s := l.spell
	effects := g.giveSpellConditions(l, target)
	if s.heals() && target.healingRefusal() == nil {
		effects = append(effects, target.healByMagic(l.healing)...)
	}
	if s.Mends {
		for range 1 + l.bought.strength {
			effects = append(effects, g.mendCriticalWound(l.caster, target)...)
		}
	}
	effects = append(effects, g.removeSpellConditions(l, target)...)
	if s.Pool != "" {
		points := g.rollFormula(l.caster, s.rule(), poolName(s.Pool), s.Points, l.result.sl)
		if s.Points.isNegative() {
			points -= l.bought.strength
		} else {
			points += l.bought.strength
		}
		effects = append(effects, target.changePool(s.Pool, points)...)
	}
	if s.Duration != "" {
		effects = append(effects, target.bearer().Begin(g.lastingOf(l.casting)))
	}
	g.logEffects(target, s.rule(), effects)
}

// healByMagic also removes 1 Bleeding for each Wound, and treats what awaits treatment.
func (p person) healByMagic(amount int) []domain.Effect {
	var effects []domain.Effect
	for _, i := range rulekit.Filter(p.Injuries, func(i injury) bool { return i.Kind == untreatedWound }) {
		effects = append(effects, p.endInjury(i)...)
	}
	return slices.Concat(effects, p.heal(amount), p.recoverFrom(bleeding, amount))
}

// mendCriticalWound ends the one that the caster picks.
func (g *game) mendCriticalWound(caster, target person) []domain.Effect {
	wounds := target.curableInjuries()
	if len(wounds) == 0 {
		return nil
	}
	options := make([]domain.Option, len(wounds))
	for n, i := range wounds {
		options[n] = domain.Option{ID: i.key(), Label: i.label(), Detail: target.describeInjury(i)}
	}
	picked := g.Pick(caster, ruleInjuries, msg("ask.treat", target.Title()), options)
	return target.endWound(*rulekit.Find(wounds, func(i *injury) bool { return i.key() == picked }))
}

func (g *game) giveSpellConditions(l landing, target person) []domain.Effect {
	s := l.spell
	if s.Condition == "" && s.Conditions == "" {
		return nil
	}
	if s.Resist != "" {
		request := target.newCheck(s.rule(), s.Resist)
		request.title = msg("against-condition", request.heading(), s.Name)
		result := g.makeCheck(request)
		g.Report(target, result.event())
		if result.succeeded() {
			return nil
		}
	}
	var effects []domain.Effect
	give := func(c condition, stacks int) {
		effects = append(effects, target.addCondition(c, stacks)...)
		if s.Held && s.Duration != "" {
			effects = append(effects, unshown([]domain.Effect{target.bearer().Begin(l.holding(c, stacks))})...)
		}
	}
	if s.Condition != "" {
		give(s.Condition, 1)
	}
	for _, id := range s.Conditions.all() {
		stacks := g.rollFormula(l.caster, s.rule(), condition(id).name(), s.Stacks, l.result.sl)
		give(condition(id), max(stacks, 1)+l.bought.strength)
	}
	return effects
}

func (g *game) removeSpellConditions(l landing, target person) []domain.Effect {
	var effects []domain.Effect
	for _, id := range l.spell.Removes.all() {
		effects = append(effects, target.endConditions(condition(id))...)
	}
	suffered := rulekit.Filter(rulebookConditions, target.canShakeOff)
	if !l.spell.Removes.has(anyCondition) || len(suffered) == 0 {
		return effects
	}
	options := rulekit.LabelledOptions(messages, "condition.", suffered...)
	picked := g.Pick(target, l.spell.rule(), msg("ask.treat", target.Title()), options)
	return append(effects, target.removeCondition(condition(picked), 1)...)
}
