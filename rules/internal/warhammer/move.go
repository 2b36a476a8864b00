package warhammer

import (
	"cmp"
	"maps"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// inSquares turns a figure of the Run scale into squares.
func (b *book) inSquares(n int) int {
	if b.varied(optionRun) {
		return n / yardsASquare
	}
	return n
}

// allowance is the squares that p may move in the whole turn.
func (f combat) allowance(p person) int {
	squares := cmp.Or(f.state(p).Running, p.movement().Total())
	switch {
	case p.is(prone):
		return p.movement().Total() / 2 / yardsASquare
	case p.is(stunned):
		return squares / 2
	}
	return squares
}

func (f combat) moveLeft(p person) int {
	if state := f.state(p); !state.Rooted && state.Early != byFastShot {
		return max(f.allowance(p)-state.Moved, 0)
	}
	return 0
}

// footingBar says why p cannot use the turn's move, engaged or not.
func (f combat) footingBar(p person) *domain.Refusal {
	riding := p.rank(giftRiding) > 0 && p.is(mounted) && f.opening()
	if bar := f.turnBar(p); bar != nil && (!riding || p.ableBar() != nil) {
		return bar
	}
	if f.grappler(p) != "" {
		return say.Refuse(ruleGrapple, "in-a-grapple", p.Title())
	}
	if f.state(p).Acted {
		// A stumble during this turn's action costs the next turn's move.
		return p.hinderedBar(entangled)
	}
	return p.hinderedBar(entangled, stumbling)
}

func (f combat) moveBar(p person) *domain.Refusal {
	if bar := f.footingBar(p); bar != nil || len(f.engaged(p)) == 0 {
		return bar
	}
	return say.Refuse(ruleMove, "is-engaged", p.Title())
}

// inTheWay tells the tokens that p cannot pass: foes who are still in the fight.
func (f combat) inTheWay(p person) func(domain.Token) bool {
	side := f.Token(p.ID).Side
	return func(t domain.Token) bool { return !t.Waiting && t.Side != side && !f.person(t.Who).out() }
}

// routes gives the squares to each cell within budget. Allies can be passed,
// and so can the fallen, but nobody can be stopped on.
func (f combat) routes(p person, budget int) map[grid.Cell]int {
	own := *f.Token(p.ID)
	steps := grid.Reach(f.Board.Shape(), own.Cell, budget, rulekit.Passable(f.Encounter, own, f.inTheWay(p)))
	maps.DeleteFunc(steps, func(c grid.Cell, _ int) bool { return c == own.Cell || !f.Fits(own, c) })
	return steps
}

// way is the shortest walk that ends beside foe, if there is one.
func (f combat) way(p, foe person) []grid.Cell {
	return rulekit.PathTo(f.Encounter, *f.Token(p.ID), *f.Token(foe.ID), f.inTheWay(p))
}

// approach is the way to foe if it is within budget, and else nil.
func (f combat) approach(p, foe person, budget int) []grid.Cell {
	if squares, _ := f.squares(p, foe); squares-1 <= budget {
		if way := f.way(p, foe); len(way) <= budget {
			return way
		}
	}
	return nil
}

// reachBar says why p cannot strike foe, even by moving first.
func (f combat) reachBar(p, foe person) *domain.Refusal {
	bar := f.touchBar(p, foe)
	if bar != nil && f.moveBar(p) == nil && f.approach(p, foe, f.moveLeft(p)) != nil {
		return nil
	}
	return bar
}

// closeIn takes p next to foe, if that is needed and within budget.
func (g *game) closeIn(p, foe person, budget int) {
	f := g.combat()
	if f.touchBar(p, foe) == nil || g.correcting() {
		return
	}
	if way := f.approach(p, foe, budget); way != nil {
		f.Token(p.ID).Cell = way[len(way)-1]
		f.state(p).Moved += len(way)
	}
}

// Move spends a combatant's movement for the turn.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	f := g.combat()
	p := g.look(who)
	squares, reachable := f.routes(p, f.moveLeft(p))[to]
	var tooFar *domain.Refusal
	if !reachable {
		squares, tooFar = f.Board.Shape().Distance(
			f.Token(who).Cell,
			to,
		), say.Refuse(
			ruleMove,
			"too-far",
			p.Title(),
			f.moveLeft(p),
		)
	}
	if err := g.Allow(cmp.Or(f.moveBar(p), tooFar)); err != nil {
		return err
	}
	for _, foe := range f.engaged(p) {
		if f.Board.Apart(domain.Token{Cell: to, Size: f.Token(who).Size}, *f.Token(foe.ID)) > 1 {
			f.part(p, foe)
		}
	}
	f.state(p).Moved = f.state(p).Moved + squares
	f.Last = who
	g.tell(p, ruleMove, say.Msg("moves", squares, p.Title()))
	return nil
}

func (f combat) standBar(p person) *domain.Refusal {
	state := f.state(p)
	switch {
	case p.wounds() == 0:
		return say.Refuse(ruleWounds, "cannot-stand", p.Title())
	case state.Moved > 0 || state.Rooted:
		return say.Refuse(ruleMove, "has-moved", p.Title())
	}
	return f.footingBar(p)
}

func (g *game) stand(p person, _ domain.Command) error {
	f := g.combat()
	if err := g.Allow(f.standBar(p)); err != nil {
		return err
	}
	f.state(p).Rooted = true
	f.Last = p.ID
	g.tell(p, ruleConditions, say.Msg("stands", p.Title()), p.relieve(prone, 1)...)
	return nil
}

// chargeBar says why p cannot charge anyone.
func (f combat) chargeBar(p person) *domain.Refusal {
	if state := f.state(p); state.Moved > 0 || state.Rooted {
		return say.Refuse(ruleCharge, "has-moved", p.Title())
	}
	if len(f.engaged(p)) > 0 {
		return say.Refuse(ruleCharge, "is-engaged", p.Title())
	}
	return cmp.Or(f.footingBar(p), p.hinderedBar(prone, broken), f.earlyBar(p, p.sidearm()))
}

// chargeRange is the least and the most squares to a foe who is charged.
func (p person) chargeRange() (least, most int) {
	least = p.movement().Total()
	if p.book.varied(optionRun) {
		least = rulekit.DivUp(least, yardsASquare)
	}
	return least, p.book.inSquares(p.run())
}

// runUpBar says why foe is not at a distance to be charged.
func (f combat) runUpBar(p, foe person) *domain.Refusal {
	least, most := p.chargeRange()
	squares, known := f.squares(p, foe)
	if !known {
		return nil
	}
	if squares < least || squares > most {
		return say.Refuse(ruleCharge, "charge-range", foe.Title(), squares, least, most)
	}
	if squares > 1 && f.approach(p, foe, most) == nil {
		return say.Refuse(ruleCharge, "no-way", foe.Title())
	}
	return nil
}

func (g *game) charge(p person, c domain.Command) error {
	foe, err := g.target(c)
	if err != nil {
		return err
	}
	f := g.combat()
	w := p.sidearm()
	return g.act(p, cmp.Or(f.chargeBar(p), f.runUpBar(p, foe)), func() {
		state := f.state(p)
		g.closeIn(p, foe, rulekit.MaxNumber)
		state.Charged = true
		state.Rooted = true
		state.Target = foe.ID
		p.Wielded = w.ID
		g.tell(p, ruleCharge, say.Msg("charges", p.Title(), foe.Title()), g.gainAdvantage(p)...)
		if g.melee(onset{by: p, on: foe, with: w}) && f.locked(p, foe) && p.advantage() > 0 {
			state.Breakaway = true
			state.Done = false
		}
	})
}

func (g *game) hitAndRun(p person, _ domain.Command) error {
	f := g.combat()
	state := f.state(p)
	if !state.Breakaway {
		if err := g.Allow(say.Refuse(ruleHitAndRun, "no-breakaway", p.Title())); err != nil {
			return err
		}
	}
	f.part(p, f.engaged(p)...)
	state.Breakaway, state.Rooted, state.Running, state.Done = false, false, g.book.inSquares(p.run()), !f.Board.Shown
	g.tell(p, ruleHitAndRun, say.Msg("hits-and-runs", p.Title(), f.moveLeft(p)), p.gain(keyAdvantage, -1)...)
	return nil
}

func (f combat) sprintBar(p person) *domain.Refusal {
	return cmp.Or(f.moveBar(p), p.hinderedBar(prone))
}

func (g *game) sprint(p person, c domain.Command) error {
	f := g.combat()
	return g.act(p, f.sprintBar(p), func() {
		r := g.test(p.trial(ruleSprint, skillAthletics).at(averageTest).asAction())
		state := f.state(p)
		state.Running, state.Done = max(
			g.book.inSquares(p.run()+r.sl),
			1,
		), !f.Board.Shown ||
			g.correcting() && state.Done
		e := r.event(r.what(), say.Msg("sprints", state.Running))
		e.Retake = again(p, c)
		g.report(p, e)
	})
}
