package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// coveredNumbers returns how many numbers of a D20 are covered by someone who lies over
// an ally: 10, with 1 more for each SIZ larger, or 1 less for each 2 SIZ smaller.
func coveredNumbers(overSIZ, underSIZ int) int {
	if overSIZ < underSIZ {
		return max(10-rulekit.DivUp(underSIZ-overSIZ, 2), 0)
	}
	return min(10+overSIZ-underSIZ, 20)
}

// lowestCoveredRoll returns the D20 from which a blow at under hits over instead.
func lowestCoveredRoll(over, under person) int {
	return 21 - coveredNumbers(over.stat(statSIZ), under.stat(statSIZ))
}

// coverAlly has p lie over an ally.
func (g *game) coverAlly(f fight, p, ally person) {
	effects := p.fallProne()
	effects = append(effects, ally.addCondition(condition{ID: covered, By: p.ID}))
	head := msg("covers", p.Title(), ally.Title(), lowestCoveredRoll(p, ally))
	g.Log(p, ruleBodyCover, f.withRank(head), effects...)
}

// coverer returns whoever lies over the number that a location roll hit, if anyone does.
func (f fight) coverer(target person, locationRoll int) (person, bool) {
	cover := target.condition(covered)
	if cover == nil || !f.isPresent(cover.By) {
		return person{}, false
	}
	over := f.person(cover.By)
	return over, locationRoll >= lowestCoveredRoll(over, target)
}

// endCover gets p out from under anyone, and off anyone whom it was lying over.
func (f fight) endCover(p person) []domain.Effect {
	effects := p.removeCondition(covered, "")
	return append(effects, f.stopCovering(p)...)
}

// stopCovering gets p off anyone whom it was lying over.
func (f fight) stopCovering(p person) []domain.Effect {
	var effects []domain.Effect
	for _, other := range f.readOnly().combatants() {
		if cover := other.condition(covered); cover != nil && cover.By == p.ID {
			effects = append(effects, f.person(other.ID).removeCondition(covered, "")...)
		}
	}
	return effects
}
