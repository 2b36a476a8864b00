package runequest

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// The ids of the rules about creatures and afflictions. Journals store them.
const (
	ruleBodyPlan domain.RuleID = "runequest.body-plan"
	ruleHold     domain.RuleID = "runequest.hold"
	ruleRegrowth domain.RuleID = "runequest.regrowth"
	rulePoison   domain.RuleID = "runequest.poison"
	ruleDisease  domain.RuleID = "runequest.disease"
	ruleChaos    domain.RuleID = "runequest.chaotic-feature"
)

func creaturesTopic() []domain.Rule {
	return messages.Topic("creatures", ruleBodyPlan, ruleHold, ruleRegrowth, rulePoison, ruleDisease, ruleChaos)
}

// trait is a power that the rules know by its id, since no part of a power does what it does.
type trait string

const (
	traitUnliving        trait = "unliving"
	traitImmuneToDisease trait = "immune-to-disease"
	traitBrittle         trait = "brittle"
	traitRegrows         trait = "regrows"
	traitBursts          trait = "bursts"
	traitReflects        trait = "reflects"
)

func (p person) hasTrait(t trait) bool {
	if p.Powers.List == "" && len(p.Chaos) == 0 {
		return false
	}
	return p.Powers.List.Has(string(t)) || p.chaosPowers().Has(string(t))
}

// The conditions that creatures give, besides diseased. The first two are held By someone.
const (
	coiled   conditionID = "coiled"
	engulfed conditionID = "engulfed"
	// burst is on a creature that has, so that it bursts only once.
	burst conditionID = "burst"
)

// demoralized is what a power calls the effect of the spell Demoralize.
const demoralized = "demoralized"

// afflictionOptions are the conditions of a power that AfflictBy gives.
func (r *ruleset) afflictionOptions() []domain.Option {
	options := rulekit.LabelledOptions(messages, "condition.", coiled, engulfed, demoralized)
	for _, d := range r.Diseases {
		options = append(options, domain.Option{ID: diseasePrefix + d.ID, Label: msg("disease.exposed", d.Name)})
	}
	return options
}

// isProofAgainst reports whether one of afflictionOptions can do no more to p.
func (p person) isProofAgainst(id string) bool {
	if diseaseID, isDisease := strings.CutPrefix(id, diseasePrefix); isDisease {
		return p.isImmuneToDisease() || p.conditionAt(diseased, diseaseID) != nil
	}
	return id == demoralized && p.isUnder(spellDemoralize)
}

func (powerBinding) AfflictBy(g *game, p person, cause power.Cause[person], id string) bool {
	diseaseID, isDisease := strings.CutPrefix(id, diseasePrefix)
	switch {
	case isDisease:
		if d, ok := g.rules.Diseases.Find(diseaseID); ok {
			g.expose(p, d)
		}
	case id == demoralized:
		s, _ := builtInCatalogues().Spells.Find("demoralize")
		active := activeSpell{spell: s, Points: s.FixedPoints, RoundsLeft: s.Minutes * roundsPerMinute}
		g.Log(p, cause.Rule, p.Title(), p.startSpell(active)...)
	case isHold(condition{ID: conditionID(id)}):
		if cause.By.Character != nil {
			g.Log(p, ruleHold, p.Title(), p.addCondition(condition{ID: conditionID(id), By: cause.By.ID}))
		}
	default:
		return false
	}
	return true
}

// afflictionActions poison, infect or taint p, or everyone chosen if p is blank.
func (p person) afflictionActions() []domain.Action {
	features := withEmptyOption(msg("chaos.roll"), rulekit.OptionsOf(p.rules.Chaos))
	actions := []domain.Action{
		verbPoison.Action(p, msg("poison.offer"), rulePoison, poisonArgs{Potency: 10}),
		verbAntidote.Action(p, msg("poison.offer-antidote"), rulePoison, antidoteArgs{Potency: 10}),
	}
	if len(p.rules.Diseases) > 0 {
		diseases := rulekit.Choices("disease", rulekit.OptionsOf(p.rules.Diseases))
		actions = append(actions, verbExpose.Action(p, msg("disease.offer"), ruleDisease, exposeArgs{}, diseases))
	}
	gain := verbGainChaos.Action(p, msg("chaos.offer"), ruleChaos, chaosArgs{}, rulekit.Choices("feature", features))
	return append(actions, gain)
}

// afflictionTimers lists when each disease is rolled for next, and when an antidote wears off.
func (p person) afflictionTimers() []domain.Timer {
	var timers []domain.Timer
	for _, c := range p.Conditions {
		if c.ID == antidote {
			timers = append(timers, powerGame.Ending(p.conditionLabel(c), c.Minutes*roundsPerMinute))
		} else if c.ID == diseased && c.Minutes > 0 {
			timers = append(
				timers,
				domain.Timer{Label: msg("disease.next-roll", p.conditionLabel(c)), Minutes: c.Minutes},
			)
		}
	}
	return timers
}

// endRoundOfCreatures lets holds do their harm, the fallen burst and wounds regrow.
func (g *game) endRoundOfCreatures(f fight) {
	for _, p := range f.combatants() {
		for _, hold := range rulekit.Filter(p.Conditions, isHold) {
			g.sufferHold(f, p, hold)
		}
		g.burstIfSlain(f, p)
		g.regrow(p, 1)
	}
}

// endFightOfCreatures lets the fallen burst, ends all holds and rolls for those who were exposed to a disease.
func (g *game) endFightOfCreatures(e *domain.Encounter) {
	f := fight{Encounter: e, rules: g.rules, person: g.Person, peek: g.PeekPerson}
	var exposed []domain.ID
	for _, p := range f.combatants() {
		g.burstIfSlain(f, p)
		g.logEnded(p, p.endConditions(coiled, engulfed))
		if slices.ContainsFunc(p.Conditions, isExposure) && !p.is(dead) {
			exposed = append(exposed, p.ID)
		}
	}
	g.Each(exposed, func(id domain.ID) { g.rollExposures(g.Person(id)) })
}

func isHold(c condition) bool { return c.ID == coiled || c.ID == engulfed }

// isHolding reports whether the one who gave a hold can still keep it.
func (f fight) isHolding(hold condition) bool { return f.isPresent(hold.By) && !f.isOut(hold.By) }

func (f fight) isHeld(p person) bool {
	return slices.ContainsFunc(p.Conditions, func(c condition) bool { return isHold(c) && f.isHolding(c) })
}

// engulfingAcid is the damage of each round inside a creature.
const engulfingAcid = 8

// sufferHold is a round's harm from a hold, after which p tries to break free.
func (g *game) sufferHold(f fight, p person, hold condition) {
	if p.is(dead) || !f.isHolding(hold) {
		g.logEnded(p, p.removeCondition(hold.ID, hold.At))
		return
	}
	holder := f.person(hold.By)
	label := p.conditionLabel(hold)
	harm := power.Harm{Rule: ruleHold, Attack: power.Attack{Kinds: power.Acid}}
	points := engulfingAcid
	grip := holder.stat(statSIZ)
	if hold.ID == coiled {
		harm = power.Harm{Rule: ruleHold, IgnoresArmour: true}
		points = max(g.RollDice(holder, ruleHold, label, holder.damageBonus()), 0)
		grip = holder.stat(statSTR)
	}
	harm.Terms = domain.Terms{namedTerm(points, ruleHold, label)}
	powerBinding{}.Harm(g, p, harm)
	if p.isHelpless() {
		return
	}

	check := p.resistanceCheck(msg("hold.break-free"), p.stat(statSTR), grip)
	result := g.askCheck(check)
	var effects []domain.Effect
	if result.Outcome.Succeeded() {
		effects = p.removeCondition(hold.ID, hold.At)
	}
	g.logCheck(p, check, result, effects...)
}

// regrow heals each location of a creature that regrows by a point a round.
func (g *game) regrow(p person, rounds int) {
	if !p.isWounded() || p.is(dead) || !p.hasTrait(traitRegrows) {
		return
	}
	var effects []domain.Effect
	for _, l := range p.locations() {
		if damage := p.damageAt(l.ID); damage > 0 {
			effects = append(effects, p.healWounds(healing{Points: min(rounds, damage), At: l.ID})...)
		}
	}
	if len(effects) > 0 {
		g.Log(p, ruleRegrowth, msg("creature.regrows", p.Title()), effects...)
	}
}

// burstRadius is in metres.
const burstRadius = 3

// burstIfSlain kills a dying creature that bursts, and harms those around it. With no map,
// they are those who last attacked it.
func (g *game) burstIfSlain(f fight, p person) {
	if !p.hasTrait(traitBursts) || p.is(burst) || !p.is(dead) && !p.is(dying) {
		return
	}
	effects := rulekit.MarkSaid(p.addCondition(condition{ID: burst}))
	if !p.is(dead) {
		effects = append(effects, p.addCondition(condition{ID: dead}))
	}
	damage := g.RollDice(p, ruleChaos, msg("damage"), dice.D(3, 6))
	g.Log(p, ruleChaos, msg("chaos.bursts", p.Title()), effects...)

	defer g.Consequences()()
	for _, other := range f.combatants() {
		isCaught := f.fighter(other).LastTarget == p.ID
		if metres, isKnown := f.distance(p, other); isKnown {
			isCaught = metres <= burstRadius
		}
		if isCaught && !other.is(dead) {
			terms := domain.Terms{term(damage, ruleChaos, "damage")}
			powerBinding{}.Harm(g, other, power.Harm{Rule: ruleChaos, Terms: terms})
		}
	}
}
