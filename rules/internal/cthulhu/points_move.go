package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// squaresLeft is how far p can still go.
func (f combat) squaresLeft(p person) int {
	state := f.state(p)
	switch {
	case state.Stride:
		return 2*f.pointsLeft(p) + 1
	case state.FullMove:
		return 2 * f.pointsLeft(p)
	}
	return f.pointsLeft(p)
}

// stepCost is the points that so many squares take, and whether they leave the
// second square of a point unused.
func (s spending) stepCost(squares int) (points int, stride bool) {
	if !s.FullMove {
		return squares, false
	}
	if s.Stride {
		squares--
	}
	return rulekit.DivUp(max(squares, 0), 2), squares%2 != 0
}

func (f combat) stepBar(p person) *domain.Refusal {
	if p.is(held) {
		return refuse(ruleGrapple, "in-a-hold", p.Title())
	}
	return f.style.bar(f, p, deed{rule: ruleStep, kind: deedMove})
}

func (actionPoints) reach(f combat, p person) map[grid.Cell]int {
	if f.stepBar(p) != nil {
		return nil
	}
	costs := f.routes(p, f.squaresLeft(p))
	for cell, squares := range costs {
		costs[cell], _ = f.state(p).stepCost(squares)
	}
	return costs
}

func (s actionPoints) move(g *game, f combat, p person, to grid.Cell) error {
	squares, reachable := f.walk(p, to, f.squaresLeft(p))
	var tooFar *domain.Refusal
	if !reachable {
		tooFar = refuse(ruleStep, "too-far", p.Title(), f.squaresLeft(p))
	}
	if err := g.Allow(cmp.Or(f.stepBar(p), tooFar)); err != nil {
		return err
	}
	points := f.advance(p, to, squares)
	rule := ruleStep
	if f.state(p).FullMove {
		rule = ruleFullMove
	}
	d := deed{rule: rule, kind: deedMove, points: points}
	g.report(p, domain.Event{Rule: rule, Head: msg("moves", p.Title(), squares), Detail: s.cost(d)})
	if p.is(held) {
		g.free(p)
	}
	s.pay(f, p, d)
	return nil
}

// advance puts p on a cell, with whomever p holds, and returns the points that
// are due for it.
func (f combat) advance(p person, to grid.Cell, squares int) (points int) {
	state := f.state(p)
	token := f.Token(p.ID)
	if state.Moved == 0 && token != nil {
		state.Start = token.Cell
	}
	state.Moved += squares
	points, state.Stride = state.stepCost(squares)
	if !f.Board.Shown {
		return points
	}
	token.Cell = to
	if f.heldBy(p).Character != nil {
		f.pull(f.Token(f.heldBy(p).ID), *token)
	}
	return points
}

// runBar says why p cannot start a full move.
func (f combat) runBar(p person) *domain.Refusal {
	state := f.state(p)
	switch {
	case f.grappling(p):
		return refuse(ruleFullMove, "in-a-hold", p.Title())
	case state.Stance != "":
		return refuse(ruleFullMove, "points.is-defending", p.Title())
	case state.Attacked || state.Tries > 0:
		return refuse(ruleFullMove, "has-acted", p.Title())
	}
	return nil
}

var sprinting = deed{rule: ruleFullMove, kind: deedMove}

func (g *game) fullMove(f combat, p person, _ domain.Command) error {
	if err := g.Allow(f.runBar(p)); err != nil {
		return err
	}
	f.state(p).FullMove = true
	g.tell(p, ruleFullMove, msg("points.runs", p.Title()))
	return g.act(f, p, sprinting)
}

// nimbleDEX is what gets someone up with a point to spare.
const nimbleDEX = 14

// wholeTurn is a deed that takes all p's points.
func (f combat) wholeTurn(p person, rule domain.RuleID) deed {
	return deed{rule: rule, points: max(f.allowance(p), 1)}
}

func (f combat) rising(p person) deed {
	d := f.wholeTurn(p, ruleStandUp)
	if (p.agility() >= nimbleDEX || p.Mythos) && d.points > 1 {
		d.points--
	}
	return d
}

func (g *game) rise(f combat, p person, _ domain.Command) error {
	if err := g.act(f, p, f.rising(p)); err != nil {
		return err
	}
	g.announce(p, ruleStandUp, msg("gets-up", p.Title()), p.relieve(prone)...)
	f.state(p).Rose = true
	f.closeTurn(p)
	return nil
}

func (f combat) fleeBar(p person) *domain.Refusal {
	switch {
	case f.state(p).Stayed:
		return refuse(ruleEscape, "points.stayed", p.Title())
	case f.grappling(p):
		return refuse(ruleEscape, "in-a-hold", p.Title())
	}
	return nil
}

// escapeTerms match p's DEX against that of the fastest foe who can give chase.
func (f combat) escapeTerms(p person) domain.Terms {
	fastest := 0
	for _, foe := range f.foes(p) {
		if !foe.out() {
			fastest = max(fastest, foe.agility())
		}
	}
	return resistanceTerms(p.agility(), fastest)
}

// escape gets the target out of the fight, who is p or one whom p rolls for.
func (g *game) escape(f combat, p person, c domain.Command) error {
	runner, err := g.combatant(f, c)
	if err != nil {
		return err
	}
	if err := g.Allow(f.fleeBar(runner)); err != nil {
		return err
	}
	if !rulekit.Confirm(g, ask(person{}, ruleEscape, msg("points.way-out", runner.Title())), true) {
		g.tell(p, ruleEscape, msg("points.no-way-out", runner.Title()))
		return nil
	}
	if err := g.act(f, p, f.wholeTurn(p, ruleEscape)); err != nil {
		return err
	}
	f.state(p).Stayed = runner.ID != p.ID
	if g.resist(p, trial{Ask: ask(p, ruleEscape, msg("points.escape")), terms: f.escapeTerms(p)}) {
		defer g.Consequences()()
		f.Token(runner.ID).Waiting = true
		g.tell(runner, ruleEscape, msg("points.escapes", runner.Title()))
	}
	return nil
}

// combatant is the command's target, who must be in the fight.
func (g *game) combatant(f combat, c domain.Command) (person, error) {
	p, err := g.target(c)
	if err == nil && f.Token(p.ID) == nil {
		err = fail("not-in-fight", p.Title())
	}
	return p, err
}

var compass = []string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}

// stepOut has one who has broken out of a shared square pick a free one beside
// it. With none, partTokens finds the nearest beyond.
func (g *game) stepOut(f combat, p person) {
	own := f.Token(p.ID)
	if !f.Board.Shown || !slices.ContainsFunc(f.Tokens, func(t domain.Token) bool {
		return t.Cell == own.Cell && t.Who != p.ID
	}) {
		return
	}
	around := grid.Squares{}.Neighbours(own.Cell)
	var open []string
	for i, cell := range around {
		if f.Fits(*own, cell) {
			open = append(open, compass[i])
		}
	}
	if len(open) > 0 {
		own.Cell = around[slices.Index(compass, g.choose(p, ruleGrapple, msg("points.which-way"), rulekit.LabelledOptions(say, "compass.", open...)))]
	}
}

// partTokens gives a square each to those who share one with no hold between
// them, however the hold came to end.
func (g *game) partTokens() {
	e := g.Before.Fight()
	if e == nil {
		return
	}
	if touched, ok := g.Edits().Encounters[e.ID]; ok {
		e = touched
	}
	for i := 0; e != nil && i < len(e.Tokens); i++ {
		token := e.Tokens[i]
		first := e.TokenAt(token.Cell)
		if first.Who == token.Who {
			continue
		}
		e = g.Encounter(e.ID)
		f := g.combatOf(e)
		if partner := f.partner(
			g.person(token.Who),
		); partner.Character != nil &&
			f.Token(partner.ID).Cell == token.Cell {
			continue
		}
		f.settle(&e.Tokens[i], token.Cell)
	}
}
