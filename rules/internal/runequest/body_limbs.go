package runequest

import (
	"slices"
	"strings"
)

// lostHP returns what p's wounds take off total hit points.
func (p person) lostHP() int { return p.sumWounds(anyWound) - p.sparedHP(anyWound) }

// sparedHP adds up the wounds that match and do not come off total hit points.
func (p person) sparedHP(match func(wound) bool) int {
	if !p.isWounded() || !p.bodyPlan().LegsSpareHP {
		return 0
	}
	return p.sumWounds(func(w wound) bool {
		l, _ := p.findLocation(w.At)
		return l.Part == partLeg && match(w)
	})
}

// feelsNoLoss reports whether a location can at worst be made useless, with no shock or bleeding.
func (p person) feelsNoLoss(l location) bool {
	if l.Part == partLeg && p.bodyPlan().LegsSpareHP {
		return true
	}
	return l.isLimb() && p.hasTrait(traitUnliving)
}

// isOnTheRight goes by the location's name, since a GM's own has no other sign of its side.
func (l location) isOnTheRight() bool {
	name := strings.ToLower(l.Name.EN)
	return strings.HasPrefix(name, "right") || strings.HasPrefix(name, "r ") || strings.Contains(name, "右")
}

// isLame reports whether p has lost too many legs on one side to walk, and cannot fly.
func (p person) isLame() bool {
	isUselessLeg := func(l location) bool { return l.Part == partLeg && p.severity(l) != sound }
	if !p.anyWoundedLocation(isUselessLeg) || p.flightBonus() > 0 {
		return false
	}
	var right, left int
	for _, l := range p.locations() {
		switch {
		case !isUselessLeg(l):
		case l.isOnTheRight():
			right++
		default:
			left++
		}
	}
	return max(right, left) >= p.bodyPlan().LegsToStop
}

// isFelledBy reports whether the loss of a location brings p to the ground.
func (p person) isFelledBy(lost location) bool {
	switch {
	case p.isOut() || !lost.isLimb():
		return true
	case lost.Part == partLeg:
		return p.isLame()
	}
	return lost.Part == partWing && p.hasFlight()
}

func (p person) hasFlight() bool { return p.Flight > 0 || p.species().Fly > 0 }

// flightBonus returns what flying adds to p's move. It is 0 once a wing is useless.
func (p person) flightBonus() int {
	own := p.species()
	bonus := p.Flight + max(own.Fly-own.Move, 0)
	isUselessWing := func(l location) bool { return l.Part == partWing && p.severity(l) != sound }
	if bonus == 0 || slices.ContainsFunc(p.locations(), isUselessWing) {
		return 0
	}
	return bonus
}
