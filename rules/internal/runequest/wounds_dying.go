package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// ranksToDie is how many strike ranks someone at 0 total hit points lives.
const ranksToDie = 10

// countDownToDeath takes some strike ranks off what is left to p, if p is dying.
func (g *game) countDownToDeath(p person, ranks int) {
	countdown := p.condition(dying)
	switch {
	case countdown == nil:
	case ranks > countdown.Count:
		g.dieOfWounds(p)
	default:
		countdown.Count -= ranks
	}
}

func (g *game) dieOfWounds(p person) {
	g.Log(p, ruleDying, msg("dies", p.Title()), p.addCondition(condition{ID: dead, FromWounds: true}))
}

func isDying(c condition) bool { return c.ID == dying }

// syncDying starts or ends the countdown to death, as p's wounds require.
func (p person) syncDying() {
	switch {
	case !p.isMortallyWounded() || p.is(dead):
		p.lapse(isDying)
	case !p.is(dying):
		p.Lapsed = nil
		p.Conditions = append(p.Conditions, condition{ID: dying, Count: ranksToDie})
	}
}

// lapse moves the conditions that match to p's Lapsed.
func (p person) lapse(match func(condition) bool) {
	if slices.ContainsFunc(p.Conditions, match) {
		p.Lapsed = append(p.Lapsed, rulekit.Filter(p.Conditions, match)...)
		p.Conditions = rulekit.Without(p.Conditions, match)
	}
}

// restoreLapsed brings back a death or a countdown, for an amendment to judge anew.
func (p person) restoreLapsed() {
	for _, c := range p.Lapsed {
		if !p.is(c.ID) {
			p.Conditions = append(p.Conditions, c)
		}
	}
	p.Lapsed = nil
}

// undoDeathFromWounds brings p back to life if the wounds that killed it are voided.
func (p person) undoDeathFromWounds() {
	if !p.isMortallyWounded() {
		p.lapse(func(c condition) bool { return c.FromWounds })
	}
}

// bloodLoss is bleeding and dying, which are settled before a fight ends or time passes.
var bloodLoss = rulekit.Danger[*game, person]{
	Rule:     ruleDying,
	Describe: person.describeBloodLoss,
	PlayOut:  (*game).playOutBloodLoss,
	Stop:     (*game).stopBloodLoss,
}

func (p person) describeBloodLoss() text.Msg {
	var dangers []text.Msg
	if countdown := p.condition(dying); countdown != nil {
		dangers = append(dangers, msg("state.dying", countdown.Count))
	}
	for _, l := range p.bleedingLocations() {
		dangers = append(dangers, msg("bracketed", msg("state.bleeding"), l.Name))
	}
	if len(dangers) == 0 {
		return text.Msg{}
	}
	return text.Dots(text.List(dangers...), p.describeHP())
}

func (p person) describeHP() text.Msg {
	return text.Join(" ", msg("value.HP"), fraction(p.pool(keyHP), p.maximum(keyHP)))
}

// roundsToClot is how long bleeding that is rolled for is played out, at most.
const roundsToClot = 5 * roundsPerMinute

// playOutBloodLoss leaves p with no help, until the bleeding stops or p dies.
func (g *game) playOutBloodLoss(p person) {
	if worst := p.maimedAndBleeding(); worst != nil && !p.is(dying) {
		hpLeft := p.maximum(keyHP) - p.sumWounds(isReal) + p.sparedHP(isReal)
		g.Log(p, worst.woundRule(), msg("bleeds", p.Title()), p.bleed(hpLeft)...)
	}
	for round := 0; round < roundsToClot && p.isBleeding() && !p.is(dying); round++ {
		g.rollAgainstBleeding(p, person.staunch)
	}

	if p.is(dying) {
		g.dieOfWounds(p)
	} else if p.isBleeding() {
		g.Log(p, ruleVitalWound, msg("clots", p.Title()), p.staunch()...)
	}
}

// stopBloodLoss stops p's bleeding, and brings a dying p back to 1 HP.
func (*game) stopBloodLoss(p person) []domain.Effect {
	effects := p.staunch()
	if p.is(dying) {
		effects = append(effects, p.healWounds(healing{Points: 1 - p.pool(keyHP), WorstFirst: true})...)
	}
	return effects
}
