package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// bleedingLocations lists the locations that are losing blood: any that is maimed,
// and a vital one that is disabled.
func (p person) bleedingLocations() []location {
	if !p.isWounded() || p.is(dead) || p.hasTrait(traitUnliving) {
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

// isStaunched reports whether a location would bleed had it not been staunched. The
// condition outlasts the wound unseen, so that voiding a healing does not reopen it.
func (p person) isStaunched(at string) bool {
	if p.conditionAt(staunched, at) == nil {
		return false
	}
	l, _ := p.findLocation(at)
	return p.realSeverity(l) != sound
}

// maimedAndBleeding points at a location that bleeds with no roll, or is nil.
func (p person) maimedAndBleeding() *location {
	return rulekit.Find(p.bleedingLocations(), func(l *location) bool { return p.realSeverity(*l) == maimed })
}

// rollBleeding is the end of a round for someone who may be bleeding.
func (g *game) rollBleeding(p person) {
	if worst := p.maimedAndBleeding(); worst != nil {
		g.Log(p, worst.woundRule(), msg("bleeds", p.Title()), p.bleed(1)...)
	} else if p.isBleeding() {
		g.rollAgainstBleeding(p, g.rally)
	}
}

// rollAgainstBleeding is one round's CON × 5 roll. rally is what a roll within CON × 1 does.
func (g *game) rollAgainstBleeding(p person, rally func(person) []domain.Effect) {
	check := p.statCheck(statCON, 5, ruleVitalWound).withPurpose(p, msg("state.bleeding"))
	check.Note = text.Dots(p.describeHP(), msg("bleeding-note", p.stat(statCON)))
	check.grade = func(roll, chance int) domain.Outcome {
		if roll <= p.stat(statCON) {
			return domain.Special
		}
		return successIf(gradeRoll(roll, chance).Succeeded())
	}
	result := g.askCheck(check)

	var effects []domain.Effect
	if result.Outcome == domain.Special {
		effects = rally(p)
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
