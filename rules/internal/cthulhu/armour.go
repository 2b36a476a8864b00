package cthulhu

import (
	"slices"

	"takuban/domain"
)

// piece is armour that someone has.
type piece struct {
	armour
	Key string `json:"key"`
	Off bool   `json:"off,omitempty"`
}

// bestArmour is the piece that meets a hit: pieces do not add up.
func (p person) bestArmour() domain.Term {
	best := domain.Term{Rule: ruleDamage}
	for _, worn := range p.Worn {
		if !worn.Off && worn.Points > best.Amount {
			best.Amount, best.Label = worn.Points, worn.Name.Msg()
		}
	}
	return best
}

// bodyPart is where armour is worn, or where a blow is aimed. The zero value is
// the torso.
type bodyPart string

const (
	bodyHead bodyPart = "head"
	bodyArm  bodyPart = "arm"
	bodyLeg  bodyPart = "leg"
	// bodyWhole is only worn, and bodyWeakPoint only aimed at.
	bodyWhole     bodyPart = "whole"
	bodyWeakPoint bodyPart = "weak-point"
)

// layering is what wearing two pieces on one part costs. With the zero value
// only the better counts.
type layering string

const (
	layeringDEX    layering = "dex"
	layeringSkills layering = "skills"
)

func (w piece) guards(at bodyPart) bool { return !w.Off && (w.Part == at || w.Part == bodyWhole) }

// armourAt is what protects one part of p, under the keeper's adjustments.
func (p person) armourAt(at bodyPart) int {
	best, sum := 0, 0
	for _, w := range p.Worn {
		if w.guards(at) {
			best = max(best, w.Points)
			sum = sum + w.Points
		}
	}
	if p.Layering != "" {
		best = sum
	}
	return max(p.withAdjustments(keyArmour, p.withTraits(keyArmour, domain.Terms{{Amount: best}})).Total(), 0)
}

// layered reports whether p is paying that price for armour in layers.
func (p person) layered(price layering) bool {
	if p.Layering != price {
		return false
	}
	for i, w := range p.Worn {
		overlaps := func(other piece) bool { return other.guards(w.Part) || w.guards(other.Part) && !other.Off }
		if !w.Off && slices.ContainsFunc(p.Worn[:i], overlaps) {
			return true
		}
	}
	return false
}

// agility is p's DEX in a fight.
func (p person) agility() int {
	if p.layered(layeringDEX) {
		return p.stat(statDEX) / 2
	}
	return p.stat(statDEX)
}

// agilityTimes is that DEX multiplied, as a chance.
func (p person) agilityTimes(n int, rule domain.RuleID) domain.Terms {
	terms := p.times(statDEX, n, rule)
	terms[0].Amount = p.agility()
	return terms
}

// The skills that a hurt arm, a hurt leg and layered armour hinder. An arm
// hinders every weapon too.
var (
	armSkills = []string{
		skillFirstAid,
		skillMedicine,
		skillRepair,
		"electrical-repair",
		"locksmith",
		"climb",
		"swim",
	}
	legSkills      = []string{skillDodge, skillKick, "jump", "climb", "swim", "sneak"}
	athleticSkills = append([]string{"throw", "ride"}, legSkills...)
	armlessSkills  = []string{skillDodge, skillKick, "head-butt", "bite"}
)

const (
	hurtLimbPenalty = -20
	layeredPenalty  = -30
)

// hindered takes what ails p's body off the chance of s.
func (p person) hindered(s skill, terms domain.Terms) domain.Terms {
	if p.smarts(hurtArm) &&
		(slices.Contains(armSkills, s.ID) || s.listedUnder() == groupCombat && !slices.Contains(armlessSkills, s.ID)) {
		terms = terms.With(term(hurtLimbPenalty, ruleAimArm, "hurt-arm"))
	}
	if p.smarts(hurtLeg) && slices.Contains(legSkills, s.ID) {
		terms = terms.With(term(hurtLimbPenalty, ruleAimLeg, "hurt-leg"))
	}
	if p.layered(layeringSkills) && slices.Contains(athleticSkills, s.ID) {
		terms = terms.With(term(layeredPenalty, ruleArmour, "layers"))
	}
	return terms
}

// smarts reports whether a hurt limb hinders p now: it does in the round after
// the blow.
func (p person) smarts(limb conditionID) bool {
	hurt := p.condition(limb)
	return hurt != nil && (hurt.Rounds == 1 || hurt.Again)
}
