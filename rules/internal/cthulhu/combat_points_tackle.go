package cthulhu

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	// tacklePoints is what a tackle costs, without its run-up.
	tacklePoints = 1
	// fullRunUpSquares is the fewest squares that give a full move's tackle its force.
	fullRunUpSquares = 3
	// A SIZ gap of smallSizeGap weakens a tackle, and one of largeSizeGap leaves it
	// one die and no knockback.
	smallSizeGap = 4
	largeSizeGap = 8
)

// wallDamage is added when a tackle drives its target into a wall.
var wallDamage = dice.D(1, 4)

// runUp is the move before a tackle.
type runUp struct {
	squares  int
	points   int
	fullMove bool
}

// level returns the dice, and the squares of knockback, that the run adds to a tackle.
func (run runUp) level() int {
	switch {
	case run.fullMove && run.squares >= fullRunUpSquares:
		return 2
	case run.squares > 0:
		return 1
	}
	return 0
}

func (run runUp) label() text.Msg {
	switch {
	case run.squares == 0:
		return text.Msg{}
	case run.fullMove:
		return msg("points.full-run-up", run.squares, run.points)
	}
	return msg("points.run-up", run.squares, run.points)
}

// runUpOf returns a run of so many squares. It is a full move only if it has to be.
// The result says whether p has the points for it and for the tackle.
func (f fight) runUpOf(p person, squares int) (run runUp, affordable bool) {
	state := f.state(p).pointsState
	available := f.pointsLeft(p) - tacklePoints
	points, _ := state.moveCost(squares)
	if points > available && !state.FullMove && f.fullMoveRefusal(p) == nil {
		state.FullMove = true
		points, _ = state.moveCost(squares)
	}
	return runUp{squares: squares, points: points, fullMove: state.FullMove}, points <= available
}

// directionBetween returns the direction from one token to another. It has no part
// along an axis on which large tokens lie side by side.
func (f fight) directionBetween(from, to domain.Token) grid.Cell {
	lowest := grid.Cell{X: 1, Y: 1}
	highest := grid.Cell{X: -1, Y: -1}
	for _, fromCell := range f.Board.Covered(from) {
		for _, toCell := range f.Board.Covered(to) {
			step := directionTo(fromCell, toCell)
			lowest = grid.Cell{X: min(lowest.X, step.X), Y: min(lowest.Y, step.Y)}
			highest = grid.Cell{X: max(highest.X, step.X), Y: max(highest.Y, step.Y)}
		}
	}
	return grid.Cell{X: (lowest.X + highest.X) / 2, Y: (lowest.Y + highest.Y) / 2}
}

// measureRunUp returns the run-up that the map gives a tackle, and why it cannot be made.
func (f fight) measureRunUp(a attack) (runUp, *domain.Refusal) {
	p := a.attacker
	metres := f.distance(p, a.target)
	if metres <= 1 {
		return runUp{}, nil
	}
	own := *f.Token(p.ID)
	target := *f.Token(a.target.ID)
	direction := f.directionBetween(own, target)
	runsIntoTarget := f.Board.Apart(movedTo(own, cellAhead(own.Cell, direction, metres)), target) == 0
	if !runsIntoTarget {
		return runUp{}, refuse(ruleTackle, "points.not-straight", a.target.Title())
	}
	squares := metres - 1
	if !f.isClearRun(own, direction, squares) {
		return runUp{}, refuse(ruleTackle, "points.run-blocked")
	}

	run, affordable := f.runUpOf(p, squares)
	if f.isGrappling(p) {
		return run, refuse(ruleTackle, "in-a-hold", p.Title())
	}
	if !affordable {
		return run, refuse(ruleTackle, "points.too-few", p.Title(), run.points+tacklePoints, f.pointsLeft(p))
	}
	return run, nil
}

// isClearRun reports whether a token can run so many squares in a straight line, past
// no foe or wall, and stop there.
func (f fight) isClearRun(own domain.Token, direction grid.Cell, squares int) bool {
	isPassable := rulekit.Passable(f.Encounter, own, func(other domain.Token) bool { return other.Side != own.Side })
	for step := 1; step <= squares; step++ {
		if !isPassable(cellAhead(own.Cell, direction, step)) {
			return false
		}
	}
	return f.Fits(own, cellAhead(own.Cell, direction, squares))
}

// makeRunUp brings the tackler up to the target, and returns the run. The caller
// pays for it.
func (g *game) makeRunUp(f fight, a attack) runUp {
	p := a.attacker
	var run runUp
	if f.Board.Shown {
		run, _ = f.measureRunUp(a) // the keeper has overruled any refusal
	} else {
		run = g.chooseRunUp(f, p)
	}
	if run.squares == 0 {
		return run
	}

	own := *f.Token(p.ID)
	direction := f.directionBetween(own, *f.Token(a.target.ID))
	state := f.state(p)
	state.FullMove = run.fullMove
	f.advance(p, cellAhead(own.Cell, direction, run.squares), run.squares)
	state.SpareSquare = false
	g.Report(p, domain.Event{
		Rule:   ruleTackle,
		Head:   msg("points.charges", p.Title(), a.target.Title()),
		Detail: run.label(),
	})
	return run
}

// chooseRunUp asks how far the run is, when there is no map to measure it on.
func (g *game) chooseRunUp(f fight, p person) runUp {
	choice := domain.Choice{
		Ask:     p.Ask(ruleTackle, msg("mode.tackle")),
		Options: []domain.Option{{ID: "0", Label: msg("points.no-run-up")}},
	}
	for squares := 1; ; squares++ {
		run, affordable := f.runUpOf(p, squares)
		if !affordable || f.isGrappling(p) {
			break
		}
		choice.Options = append(choice.Options, domain.Option{ID: strconv.Itoa(squares), Label: run.label()})
	}
	chosen, _ := f.runUpOf(p, g.chooseNumber(choice))
	return chosen
}

// tackleForce is a tackle's D4s of damage and its squares of knockback.
type tackleForce struct {
	dice    int
	squares int
}

func (force tackleForce) damage() dice.Expr {
	if force.dice == 0 {
		return dice.Expr{}
	}
	return dice.D(force.dice, 4)
}

// fullForce returns a tackle's force against a target of about the tackler's SIZ.
func (a attack) fullForce() tackleForce { return tackleForce{dice: 1 + a.runUp, squares: 1 + a.runUp} }

// forceAgainst returns a tackle's force against a target of any SIZ.
func (a attack) forceAgainst(target person) tackleForce {
	force := a.fullForce()
	if !target.hasStats(statSIZ) {
		return force
	}
	difference := a.attacker.stat(statSIZ) - target.stat(statSIZ)
	gap := max(difference, -difference)
	if gap >= largeSizeGap {
		return tackleForce{dice: 1}
	}
	if gap >= smallSizeGap {
		force.dice--
		if !target.rules.tackleKeepsSquare {
			force.squares--
		}
	}
	return force
}

// knockback is where a tackle drives its target.
type knockback struct {
	squares  int
	to       grid.Cell
	hitsWall bool
}

// knockbackOf follows a knockback of up to so many squares on the map, if there is
// one. Blocked squares and the map's edge are walls; another combatant only stops it.
func (f fight) knockbackOf(a attack, squares int) knockback {
	if !f.Board.Shown {
		return knockback{squares: squares}
	}
	target := *f.Token(a.target.ID)
	direction := f.directionBetween(*f.Token(a.attacker.ID), target)
	isWall := func(cell grid.Cell) bool { return !f.Board.Open(cell) }

	driven := knockback{to: target.Cell}
	for range squares {
		next := cellAhead(driven.to, direction, 1)
		if !f.Fits(target, next) {
			driven.hitsWall = slices.ContainsFunc(f.Board.Covered(movedTo(target, next)), isWall)
			break
		}
		driven.to = next
		driven.squares++
	}
	return driven
}

// withTackleDamage returns a tackle with the dice of its force, and of any wall.
func (a attack) withTackleDamage(force tackleForce, driven knockback) attack {
	a.weapon.Damage = force.damage()
	if driven.hitsWall {
		a.extraDice = wallDamage
	}
	return a
}

// applyTackle drives back the target of a tackle that lands, and returns the tackle
// with its dice. Its force is that against firstTarget, whoever has covered since.
// With no map it asks about the wall.
func (g *game) applyTackle(f fight, a attack, firstTarget person) attack {
	force := a.forceAgainst(firstTarget)
	if force != a.fullForce() {
		head := msg("points.size-gap", a.attacker.stat(statSIZ), firstTarget.stat(statSIZ))
		g.Log(a.attacker, ruleTackleSize, head)
	}
	driven := f.knockbackOf(a, force.squares)
	if !f.Board.Shown && driven.squares > 0 {
		driven.hitsWall = g.confirm(
			a.target,
			ruleTackle,
			msg("points.wall-behind", driven.squares),
			msg("wall-note", wallDamage),
		)
	}
	g.driveBack(f, a.target, driven)
	return a.withTackleDamage(force, driven)
}

// driveBack moves a tackle's target, which ends any hold by or on it.
func (g *game) driveBack(f fight, p person, driven knockback) {
	if driven.hitsWall {
		g.Log(p, ruleTackle, msg("points.hits-wall", p.Title()))
	} else if driven.squares > 0 {
		g.Log(p, ruleTackle, msg("points.driven-back", p.Title(), driven.squares))
	}
	if driven.squares == 0 {
		return
	}
	g.releaseVictim(p)
	if p.is(held) {
		g.free(p)
	}
	if f.Board.Shown {
		f.Token(p.ID).Cell = driven.to
	}
}
