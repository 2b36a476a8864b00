package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (f *fight) pointsLeft(p person) int {
	return max(p.movePoints().Total()-f.combatant(p.ID).PointsSpent, 0)
}

// hasGuaranteedStep reports whether p may still go one square in any direction, whatever it
// costs. That is for anyone who can move a square or more (classic.move-cost).
func (f *fight) hasGuaranteedStep(p person) bool {
	return f.combatant(p.ID).PointsSpent == 0 && p.movePoints().Total() > 0
}

// guaranteedSteps lists the squares that p may go to whatever they cost.
func (f *fight) guaranteedSteps(t terrain, p person) []grid.Cell {
	if !f.hasGuaranteedStep(p) {
		return nil
	}
	from := f.Token(p.ID).Cell
	return rulekit.Filter(squares.Neighbours(from), func(to grid.Cell) bool {
		return t.canStep(from, to) && !t.at(to).occupied
	})
}

// wholeMoveCost is the cost of a move that takes all the points that p has left.
func (f *fight) wholeMoveCost(p person) int { return max(f.pointsLeft(p), 1) }

// reachableSquares gives the cost of each square that p can get to with no change of facing.
func (f *fight) reachableSquares(t terrain, p person) map[grid.Cell]int {
	costs := map[grid.Cell]int{}
	for _, cell := range f.guaranteedSteps(t, p) {
		costs[cell] = f.wholeMoveCost(p)
	}
	search := routeSearch{terrain: t, budget: f.pointsLeft(p), minimumCost: func(grid.Cell) int { return 0 }}
	search.find(f.positionOf(p), func(w waypoint) bool {
		costs[w.cell] = w.cost
		return false
	})
	return costs
}

// Move takes the cheapest way that needs no change of facing.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	f := g.fight()
	p := g.Person(who)
	r, refusal := f.planMove(p, to)
	if err := g.Allow(firstRefusal(f.cannotMove(p), refusal)); err != nil {
		return err
	}
	walked := g.followRoute(f, p, r)
	g.reportWalk(f, p, walked)
	if walked.halted {
		return domain.ErrHalted
	}
	return nil
}

// planMove returns p's route to a cell, and any objection to it. There is always a
// route, since the GM may overrule the objection.
func (f *fight) planMove(p person, to grid.Cell) (route, *domain.Refusal) {
	t := f.terrainFor(p)
	cheapest, found := f.routeTo(t, p, to)
	destination := position{cell: to, facing: f.Token(p.ID).Facing}
	direct := route{{position: destination, cost: f.wholeMoveCost(p)}}
	switch {
	case !found:
		return direct, refuse(ruleMoveCost, "refusal.no-way")
	case cheapest.cost() <= f.pointsLeft(p):
		return cheapest, nil
	case slices.Contains(f.guaranteedSteps(t, p), to):
		return direct, nil
	default:
		return cheapest, refuse(ruleMoveCost, "refusal.too-far", cheapest.cost(), f.pointsLeft(p))
	}
}

// Face charges for a change of facing, but only once on each square.
func (System) Face(s *domain.Step, who domain.ID, _ int) error {
	g := newGame(s)
	f := g.fight()
	p := g.Person(who)
	c := f.combatant(who)

	refusal := f.cannotMove(p)
	if refusal == nil && !c.JustTurned && f.pointsLeft(p) < facingCost {
		refusal = refuse(ruleFacing, "refusal.too-far", facingCost, 0)
	}
	if err := g.Allow(refusal); err != nil {
		return err
	}
	if c.JustTurned {
		return nil
	}

	c.PointsSpent += facingCost
	c.JustTurned = true
	g.Report(p, domain.Event{
		Rule:   ruleFacing,
		Head:   text.M("encounter.turns", p.Title()),
		Detail: msg("note.points", facingCost, f.pointsLeft(p)),
	})
	return nil
}

// walk is how far someone got along a route.
type walk struct {
	steps, cost int
	// halted is set if an opportunity attack stopped the mover.
	halted bool
	// aside is set on a walk that only leads up to an attack.
	aside bool
}

// followRoute moves p's token along a route, with the opportunity attacks that
// this draws, and spends the points.
func (g *game) followRoute(f *fight, p person, r route) walk {
	c := f.combatant(p.ID)
	token := f.Token(p.ID)
	threats := f.threatsTo(p)
	// One who is halted while passing a friend falls back to here.
	lastFreeCell := token.Cell

	var walked walk
	for _, next := range r {
		isStep := next.cell != token.Cell
		c.JustTurned = !isStep
		if isStep {
			threats, walked.halted = g.offerOpportunityAttacks(f, p, threats, false)
			if walked.halted {
				break
			}
			walked.steps++
		}
		if f.Fits(*token, next.cell) {
			lastFreeCell = next.cell
		}
		token.Cell = next.cell
		token.Facing = next.facing
		walked.cost = next.cost
	}

	token.Cell = lastFreeCell
	c.PointsSpent += walked.cost
	if walked.steps > 0 && walked.cost > 0 {
		f.releaseHolds(p.ID)
	}
	return walked
}

// reportWalk writes the journal line for a walk, unless it cost nothing.
func (g *game) reportWalk(f *fight, p person, walked walk) {
	if walked.cost == 0 {
		return
	}
	head := text.M("encounter.turns", p.Title())
	if walked.steps > 0 {
		head = msg("event.moves", p.Title(), walked.steps*feetPerSquare)
	}
	g.Report(p, domain.Event{
		Rule:   ruleMoveCost,
		Head:   head,
		Detail: msg("note.points", walked.cost, f.pointsLeft(p)),
		Aside:  walked.aside,
	})
}

// approach follows the route that leads up to an attack, and reports whether p got
// to its end.
func (g *game) approach(f *fight, p person, r route) bool {
	walked := g.followRoute(f, p, r)
	walked.aside = true
	g.reportWalk(f, p, walked)
	return !walked.halted
}

const verbCloseIn rulekit.Verb[targetArgs] = "classic:advance"

// closeIn goes as far towards a foe as p's points allow, and ends the turn.
func (g *game) closeIn(f *fight, p person, args targetArgs) error {
	foe, err := f.target(p, args.Target)
	if err != nil {
		return err
	}
	if err := g.Allow(f.cannotMove(p)); err != nil {
		return err
	}

	r := f.planCloseIn(p, foe)
	g.reportWalk(f, p, g.followRoute(f, p, r))
	c := f.combatant(p.ID)
	c.Target = foe.ID
	c.LastAttack = rulekit.LastAttack{}
	c.Done = true
	if len(r) == 0 {
		g.Title = msg("event.ends-turn", p.Title())
	}
	return nil
}

// planCloseIn returns as much of the way to a foe as p can go this round.
func (f *fight) planCloseIn(p, foe person) route {
	t := f.terrainFor(p)
	r, found := f.routeToStrike(t, p, foe, p.meleeWeapon().reach(), anyCost)
	if !found {
		// A foe who is hemmed in can only be waited for, from near by.
		r = f.routeToNear(t, p, foe)
	}

	left := f.pointsLeft(p)
	if len(r) > 0 && slices.Contains(f.guaranteedSteps(t, p), r[0].cell) {
		r[0].cost = min(r[0].cost, left)
	}
	for len(r) > 0 {
		last := r[len(r)-1]
		if last.cost <= left && !t.at(last.cell).occupied {
			break
		}
		r = r[:len(r)-1]
	}
	return r
}
