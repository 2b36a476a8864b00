package rulekit

import (
	"math"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// HasLineOfFire reports whether no blocked cell lies between two combatants. With no map,
// or for someone who is not on it, none does.
func HasLineOfFire(e *domain.Encounter, from, to domain.ID) bool {
	if e == nil || !e.Board.Shown || len(e.Board.Blocked) == 0 || !IsFighting(e, from) || !IsFighting(e, to) {
		return true
	}
	start, end := e.Board.Nearest(*e.Token(from), *e.Token(to))
	return IsLineClear(&e.Board, start, end)
}

// LineOfFireRefusal objects to a shot across blocked cells, or is nil.
func LineOfFireRefusal(e *domain.Encounter, rule domain.RuleID, from, to *domain.Character) *domain.Refusal {
	if HasLineOfFire(e, from.ID, to.ID) {
		return nil
	}
	return &domain.Refusal{Rule: rule, Why: text.M("fight.no-line", from.Title(), to.Title())}
}

// IsLineClear reports whether the line between the middles of two cells crosses no blocked
// cell. It may graze them on one side, but not on both, as in the gap of a slanting wall.
func IsLineClear(board *domain.Board, from, to grid.Cell) bool {
	const tolerance = 1e-6
	shape := board.Shape()
	if shape.Distance(from, to) <= 1 {
		return true
	}
	fromX, fromY := shape.Centre(from)
	toX, toY := shape.Centre(to)
	length := math.Hypot(toX-fromX, toY-fromY)
	dx := (toX - fromX) / length
	dy := (toY - fromY) / length
	halfWidth := halfWidthAcross(board.Hexes, dx, dy)

	var grazesLeft, grazesRight bool
	for _, wall := range board.Blocked {
		x, y := shape.Centre(wall)
		along := (x-fromX)*dx + (y-fromY)*dy
		aside := (y-fromY)*dx - (x-fromX)*dy
		switch {
		case along < tolerance || along > length-tolerance || math.Abs(aside) > halfWidth+tolerance:
		case math.Abs(aside) < halfWidth-tolerance:
			return false
		case aside < 0:
			grazesLeft = true
		default:
			grazesRight = true
		}
	}
	return !grazesLeft || !grazesRight
}

// halfWidthAcross returns how far a cell's corners reach to the side of a line that goes
// through its middle in a direction.
func halfWidthAcross(isHex bool, dx, dy float64) float64 {
	dx = math.Abs(dx)
	dy = math.Abs(dy)
	if !isHex {
		return (dx + dy) / 2
	}
	cornerRadius := 1 / math.Sqrt(3)
	return max(dx*cornerRadius, (dx*cornerRadius+dy)/2)
}
