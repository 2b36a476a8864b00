package warhammer

import (
	"slices"

	"takuban/domain"
)

// attitude is Hatred, Animosity or Prejudice.
type attitude struct {
	trait traitID
	// talent, if set, also gives it.
	talent talentEffect
	// condition is that of someone who has failed the check.
	condition condition
	// fellowship is the penalty towards its targets.
	fellowship int
}

var (
	hatred    = attitude{trait: traitHatred, talent: talentHatred, condition: hating}
	animosity = attitude{trait: traitAnimosity, condition: hostile, fellowship: -20}
	prejudice = attitude{trait: traitPrejudice, condition: insulting, fellowship: -10}

	attitudes = []attitude{hatred, animosity, prejudice}
)

// bears reports whether a trait or a talent gives p an attitude to someone.
func (p person) bears(a attitude, other person) bool {
	return slices.ContainsFunc(p.psychologyTargets(a.trait, a.talent), other.isMeantBy)
}

// allFoesKey is that of the sheet's Psychology which is 1 if the attitude is to every foe.
func (a attitude) allFoesKey() string { return string(a.trait) + "-of-all" }

// isSetAgainst reports whether p has given in to an attitude to someone.
func (p person) isSetAgainst(a attitude, other person) bool {
	if !p.has(a.condition) || p.ignoresPsychology() {
		return false
	}
	return p.Psychology[a.allFoesKey()] > 0 || p.bears(a, other)
}

// untestedAttitudes lists those that p has to any of some foes, and has made no check against.
func (p person) untestedAttitudes(foes []person) []attitude {
	isPreoccupied := p.has(afraid) || p.has(hating) || p.has(stunned)
	var untested []attitude
	for _, a := range attitudes {
		isRoused := func(foe person) bool { return p.bears(a, foe) && !p.ignoresPsychologyOf(foe) }
		if p.Psychology[string(a.trait)] == 0 && (a == hatred || !isPreoccupied) &&
			slices.ContainsFunc(foes, isRoused) {
			untested = append(untested, a)
		}
	}
	return untested
}

// checkAttitude gives p the attitude's condition on a failure, and ends it on a success.
// If p has that attitude to nobody in the fight, the GM has called for it, and it is to every foe.
func (g *game) checkAttitude(p person, a attitude) {
	hasTarget := slices.ContainsFunc(g.fight().foesOf(p), func(foe person) bool { return p.bears(a, foe) })
	result := g.makeCheck(p.psychologyCheck(ruleHatred, a.trait.name()))
	effects := p.raisePsychology(string(a.trait), 1)
	switch {
	case result.succeeded():
		effects = append(effects, p.endConditions(a.condition)...)
	case hasTarget:
		effects = append(effects, p.addCondition(a.condition, 1)...)
	default:
		effects = append(effects, p.turnOnAll(a)...)
	}
	g.Report(p, result.event(effects...))
}

// turnOnAll gives p an attitude to every foe.
func (p person) turnOnAll(a attitude) []domain.Effect {
	return append(p.addCondition(a.condition, 1), p.raisePsychology(a.allFoesKey(), 1)...)
}

func (g *game) endRoundOfAttitudes(p person, foes []person) {
	for _, a := range attitudes {
		switch {
		case !p.has(a.condition):
		case slices.ContainsFunc(foes, func(foe person) bool { return p.isSetAgainst(a, foe) }):
			g.checkAttitude(p, a)
		default:
			g.logEffects(p, ruleHatred, p.endConditions(a.condition))
		}
	}
}

// towards returns a check of a skill as p's psychology changes it against someone.
func (f fight) towards(request checkRequest, skillKey string, other person) checkRequest {
	p := request.who
	if p.skill(skillKey).Stat == statFel {
		for _, a := range []attitude{animosity, prejudice} {
			if p.bears(a, other) && !p.has(a.condition) {
				request.terms = request.terms.With(a.trait.term(a.fellowship, ruleHatred))
			}
		}
	}
	return f.against(request, other)
}

// intimidationRefusal is for intimidating someone who hates p.
func (p person) intimidationRefusal(skillKey string, target person) *domain.Refusal {
	if skillKey == "intimidate" && target.isSetAgainst(hatred, p) {
		return refuse(ruleHatred, "hates-too-much", target.Title(), p.Title())
	}
	return nil
}
