package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// bleedingLocations lists the locations that are losing blood: any that is maimed,
// and a vital one that is disabled.
func (p person) bleedingLocations() []location {
	if !p.isWounded() || p.is(dead) {
		return nil
	}
	var bleeding []location
	for _, l := range p.locations() {
		harm := p.realSeverity(l)
		bleeds := harm == maimed || harm == disabled && !l.isLimb()
		if bleeds && p.conditionAt(staunched, l.ID) == nil {
			bleeding = append(bleeding, l)
		}
	}
	return bleeding
}

func (p person) isBleeding() bool { return len(p.bleedingLocations()) > 0 }

// bleed takes points off total hit points, as one growing wound.
func (p person) bleed(points int) []domain.Effect {
	if old := rulekit.Find(p.Wounds, func(w *wound) bool { return w.At == "" && !w.Treated }); old != nil {
		return p.changeWounds("", wound{Serial: old.Serial, Points: points})
	}
	return p.changeWounds("", wound{Serial: p.newSerial(), Points: points})
}

// staunch stops all p's bleeding.
func (p person) staunch() []domain.Effect {
	var effects []domain.Effect
	for _, l := range p.bleedingLocations() {
		effects = append(effects, p.addCondition(condition{ID: staunched, At: l.ID}))
	}
	return effects
}

// rollBleeding is the end of a round for someone who may be bleeding. A maimed
// location bleeds with no roll.
func (g *game) rollBleeding(p person) {
	bleeding := p.bleedingLocations()
	if len(bleeding) == 0 {
		return
	}
	if worst := rulekit.Find(bleeding, func(l *location) bool { return p.realSeverity(*l) == maimed }); worst != nil {
		g.Log(p, worst.woundRule(), msg("bleeds", p.Title()), p.bleed(1)...)
		return
	}

	check := p.statCheck(statCON, 5, ruleVitalWound).withPurpose(p, msg("state.bleeding"))
	check.grade = func(roll, chance int) domain.Outcome {
		if roll <= p.stat(statCON) {
			return domain.Special
		}
		return successIf(gradeRoll(roll, chance).Succeeded())
	}
	result := g.askCheck(check)

	var effects []domain.Effect
	if result.Outcome == domain.Special {
		effects = g.rally(p)
	} else if !result.Outcome.Succeeded() {
		effects = p.bleed(1)
	}
	g.logCheck(p, check, result, effects...)
}

// rally follows a bleeding roll within CON × 1. It stops the bleeding, or lets
// someone who is out of the fight act for a round instead.
func (g *game) rally(p person) []domain.Effect {
	if !p.isOut() {
		return p.staunch()
	}
	options := rulekit.LabelledOptions(messages, "rally-", staunched, heroic)
	chosen := g.decide(p, ruleVitalWound, msg("rally"), options)
	if conditionID(chosen) == heroic {
		return []domain.Effect{p.addCondition(condition{ID: heroic})}
	}
	return p.staunch()
}

// ranksToDie is how many strike ranks someone at 0 total hit points lives.
const ranksToDie = 10

// countDownToDeath takes some strike ranks off what is left to p, if p is dying.
func (g *game) countDownToDeath(p person, ranks int) {
	countdown := p.condition(dying)
	if countdown == nil {
		return
	}
	countdown.Count -= ranks
	if countdown.Count < 0 {
		g.Log(p, ruleDying, msg("dies", p.Title()), p.addCondition(condition{ID: dead, FromWounds: true}))
	}
}

// undoDeathFromWounds brings p back to life if the wounds that killed it are voided.
func (p person) undoDeathFromWounds() {
	death := p.condition(dead)
	if death != nil && death.FromWounds && !p.isMortallyWounded() {
		p.removeCondition(dead, "")
	}
}
