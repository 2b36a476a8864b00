package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

func (p person) ableBar() *domain.Refusal {
	switch {
	case p.out():
		return refuse(ruleDying, "is-out", p.Title())
	case p.is(stunned):
		return refuse(ruleStun, "cannot-act-stunned", p.Title())
	}
	return nil
}

func (f combat) turnBar(p person) *domain.Refusal {
	if bar := p.ableBar(); bar != nil || f.turn() == p.ID {
		return bar
	}
	return refuse(ruleOrder, "not-their-turn", p.Title())
}

// actionBar says why p cannot take the round's one action.
func (f combat) actionBar(p person) *domain.Refusal {
	if bar := f.turnBar(p); bar != nil || !f.state(p).Acted {
		return bar
	}
	return refuse(ruleAttackOrDodge, "has-acted", p.Title())
}

// touchBar says why p cannot lay hands on other.
func (f combat) touchBar(p, other person) *domain.Refusal {
	if metres, known := f.distance(p, other); known && metres > 1 {
		return refuse(ruleAttack, "out-of-reach", other.Title(), metres)
	}
	return nil
}

// act spends p's action, and with it the turn.
func (g *game) act(f combat, p person) error {
	if err := g.Allow(f.actionBar(p)); err != nil {
		return err
	}
	f.state(p).Acted, f.state(p).Done = true, true
	return nil
}

// roundsFor is the ends of round that so many lost turns take. If p's turn is
// already over, the present round does not count.
func (g *game) roundsFor(p person, turns int) int {
	if turns > 0 && g.fighting(p) && g.combat().state(p).Done {
		return turns + 1
	}
	return turns
}

func (g *game) endTurn(f combat, p person, _ domain.Command) error {
	f.state(p).Done = true
	g.Title = msg("ends-turn", p.Title())
	if !f.state(p).Acted {
		g.tell(p, ruleOrder, g.Title)
	}
	return nil
}

// otherAction spends the turn on a skill roll, or on anything that needs none.
func (g *game) otherAction(f combat, p person, c domain.Command) error {
	if err := g.act(f, p); err != nil {
		return err
	}
	if c.Value == "" {
		g.tell(p, ruleAttackOrDodge, msg("acts", p.Title()))
		return nil
	}
	return g.valueCheck(p, p.command(verbCheck, c.Value))
}

func (f combat) delayBar(p person) *domain.Refusal {
	if state := f.state(p); state.Delayed || state.Done {
		return refuse(ruleDelay, "cannot-delay", p.Title())
	}
	if f.state(p).Acted {
		return f.actionBar(p)
	}
	return p.ableBar()
}

func (g *game) delay(f combat, p person, _ domain.Command) error {
	if err := g.Allow(f.delayBar(p)); err != nil {
		return err
	}
	f.state(p).Delayed, f.state(p).Done = true, false
	g.tell(p, ruleDelay, msg("delays", p.Title()))
	return nil
}

// stand gets the target up, who is p or someone whom p helps.
func (g *game) stand(f combat, p person, c domain.Command) error {
	fallen, err := g.target(c)
	if err != nil {
		return err
	}
	if err := g.Allow(f.touchBar(p, fallen)); err != nil {
		return err
	}
	if err := g.act(f, p); err != nil {
		return err
	}
	head := msg("gets-up", p.Title())
	if fallen.ID != p.ID {
		head = msg("helps-up", p.Title(), fallen.Title())
	}
	g.tell(p, ruleCombatFumble, head, fallen.relieve(prone)...)
	return nil
}

func (g *game) nextRound(domain.Command) error {
	if g.Before.Fight() == nil {
		return text.Fail("encounter.not-fighting")
	}
	g.Play()
	f := g.combat()
	if turn := f.turn(); turn != "" {
		if err := g.Allow(refuse(ruleOrder, "turn-left", g.person(turn).Title())); err != nil {
			return err
		}
	}
	g.Title = msg("round", f.Round+1)
	for _, p := range f.order() {
		g.roundEnds(p)
		f.state(p).round = round{}
	}
	f.Round++
	g.Tell(domain.Event{Rule: ruleOrder, Head: g.Title, Audience: domain.Everyone})
	return nil
}

// roundEnds counts p's conditions down.
func (g *game) roundEnds(p person) {
	if p.is(suffocating) && !p.is(dead) {
		g.suffocate(p)
	}
	for _, c := range slices.Clone(p.Conditions) {
		switch {
		case c.Rounds == 0 || !p.is(c.ID):
		case c.Rounds > 1:
			p.condition(c.ID).Rounds--
		case c.ID == dying:
			g.die(p)
		default:
			g.lift(p, c.ID)
		}
	}
}

func (f combat) moveBar(p person) *domain.Refusal {
	switch {
	case p.is(prone):
		return refuse(ruleCombatFumble, "must-get-up", p.Title())
	case p.is(held) || f.heldBy(p).Character != nil:
		return refuse(ruleHold, "in-a-hold", p.Title())
	}
	return p.ableBar()
}

// routes gives the metres to each cell within budget. Allies can be passed,
// and so can the fallen, but nobody can be stopped on.
func (f combat) routes(p person, budget int) map[grid.Cell]int {
	own := f.Token(p.ID)
	steps := grid.Reach(grid.Squares{}, own.Cell, budget, func(c grid.Cell) bool {
		other := f.TokenAt(c)
		return f.Board.Open(c) && (other == nil || other.Waiting || other.Side == own.Side || f.person(other.Who).out())
	})
	for _, token := range f.Tokens {
		delete(steps, token.Cell)
	}
	return steps
}

func (f combat) moveLeft(p person) int { return max(p.derived(keyMove).Total()-f.state(p).Moved, 0) }

// Move spends a combatant's movement for the round.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	f, p := g.combat(), g.person(who)
	metres, reachable := f.routes(p, f.moveLeft(p))[to]
	var tooFar *domain.Refusal
	if !reachable {
		metres, tooFar = grid.Squares{}.Distance(f.Token(who).Cell, to), refuse(ruleMovement, "too-far", p.Title(), f.moveLeft(p))
	}
	if err := g.Allow(cmp.Or(f.moveBar(p), tooFar)); err != nil {
		return err
	}
	f.state(p).Moved += metres
	g.tell(p, ruleMovement, msg("moves", p.Title(), metres))
	return nil
}
