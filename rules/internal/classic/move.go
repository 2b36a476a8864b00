package classic

import (
	"cmp"
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const unlimited = math.MaxInt32

func (m *melee) stance(who domain.ID) stance {
	t := m.Token(who)
	return stance{t.Cell, t.Facing}
}

func (m *melee) pointsLeft(p person) int {
	return max(p.movePoints().Total()-m.fighter(p.ID).Spent, 0)
}

// watchers are p's foes who could strike at someone passing.
func (m *melee) watchers(p person) []person {
	return slices.DeleteFunc(m.standing(other(m.fighter(p.ID).Side)), func(foe person) bool {
		f := m.fighter(foe.ID)
		return f.Attacked || f.Side == m.Surprised || m.held(foe.ID) != nil
	})
}

func (m *melee) zone(p person) []grid.Cell { return arc(m.Token(p.ID), p.guard().reach()) }

func (m *melee) groundFor(p person) ground {
	g := ground{m.Board.Width, m.Board.Height, make([]plot, m.Board.Width*m.Board.Height)}
	for _, cell := range m.Board.Blocked {
		g.at(cell).wall = true
	}
	for _, t := range m.Tokens {
		if t.Who == p.ID {
			continue
		}
		foe := !t.Waiting && m.opposed(p.ID, t.Who) && m.person(t.Who).able()
		for _, cell := range m.Board.Covered(t) {
			g.at(cell).taken, g.at(cell).foe = true, foe || g.at(cell).foe
		}
	}
	for _, foe := range m.watchers(p) {
		for _, cell := range m.zone(foe) {
			g.at(cell).watched = true
		}
	}
	return g.forSize(m.Token(p.ID).Size)
}

// firstSteps are the squares that anyone who can move at all may go to.
func (m *melee) firstSteps(p person, g ground) []grid.Cell {
	from := m.Token(p.ID).Cell
	if m.fighter(p.ID).Spent > 0 || p.speed().Total() <= 0 {
		return nil
	}
	return slices.DeleteFunc(squares.Neighbours(from), func(to grid.Cell) bool {
		return !g.passable(from, to) || g.at(to).taken
	})
}

// reach prices each square that p can get to without turning.
func (m *melee) reach(p person) map[grid.Cell]int {
	g := m.groundFor(p)
	left := m.pointsLeft(p)
	reach := map[grid.Cell]int{}
	for _, cell := range m.firstSteps(p, g) {
		reach[cell] = max(left, 1)
	}
	search{ground: g, budget: left, least: func(grid.Cell) int { return 0 }}.walk(m.stance(p.ID), func(l leg) bool {
		reach[l.cell] = l.cost
		return false
	})
	return reach
}

// approach is the cheapest way to bring a foe into p's arc. It is empty if the
// foe is there already, and nil if the budget is too small.
func (m *melee) approach(g ground, p, foe person, reach, budget int) []leg {
	size := m.Token(p.ID).Size
	goal := m.Token(foe.ID)
	if here := m.stance(p.ID); here.strikes(size, reach, goal) {
		return []leg{}
	}
	s := search{ground: g, budget: budget, mayTurn: true, least: m.shortfall(p, foe, reach)}
	return s.walk(m.stance(p.ID), func(l leg) bool { return l.strikes(size, reach, goal) })
}

// shortfall gives the steps that p would still lack, from a cell, to be within
// reach of a foe.
func (m *melee) shortfall(p, foe person, reach int) func(grid.Cell) int {
	size := m.Token(p.ID).Size
	goal := m.Token(foe.ID)
	if size < 2 && goal.Size < 2 {
		return func(c grid.Cell) int { return max(squares.Distance(c, goal.Cell)-reach, 0) }
	}
	return func(c grid.Cell) int { return max(m.Board.Apart(domain.Token{Cell: c, Size: size}, *goal)-reach, 0) }
}

// Move takes the cheapest way that needs no turn.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	m := g.melee()
	p := g.person(who)
	ground := m.groundFor(p)
	left := m.pointsLeft(p)
	route := search{ground: ground, budget: unlimited, least: func(c grid.Cell) int { return squares.Distance(c, to) }}.
		walk(m.stance(who), func(l leg) bool { return l.cell == to })
	var short *domain.Refusal
	direct := []leg{{stance{to, m.Token(who).Facing}, max(left, 1)}}
	switch {
	case route == nil:
		route, short = direct, refuse(ruleMoveCost, "refusal.no-way")
	case costOf(route) <= left:
	case slices.Contains(m.firstSteps(p, ground), to):
		route = direct
	default:
		short = refuse(ruleMoveCost, "refusal.too-far", costOf(route), left)
	}
	if err := g.Allow(cmp.Or(m.tied(p), short)); err != nil {
		return err
	}
	if !g.follow(m, p, route) {
		return domain.ErrHalted
	}
	return nil
}

// Face charges for a turn, but only once on each square.
func (System) Face(s *domain.Step, who domain.ID, _ int) error {
	g := newGame(s)
	m := g.melee()
	p := g.person(who)
	f := m.fighter(who)
	refusal := m.tied(p)
	if refusal == nil && !f.Turned && m.pointsLeft(p) < turnCost {
		refusal = refuse(ruleTurn, "refusal.too-far", turnCost, 0)
	}
	if err := g.Allow(refusal); err != nil || f.Turned {
		return err
	}
	f.Spent = f.Spent + turnCost
	f.Turned = true
	g.report(
		p,
		domain.Event{
			Rule:   ruleTurn,
			Head:   text.M("encounter.turns", p.Title()),
			Detail: msg("note.points", turnCost, m.pointsLeft(p)),
		},
	)
	return nil
}

// follow walks a route, and reports whether p got to its end.
func (g *game) follow(m *melee, p person, route []leg) bool {
	f := m.fighter(p.ID)
	token := m.Token(p.ID)
	watchers := m.watchers(p)
	rest := token.Cell
	paid := 0
	steps := 0
	halted := false
	for _, l := range route {
		f.Turned = l.cell == token.Cell
		if !f.Turned {
			watchers, halted = g.runGauntlet(m, p, watchers)
			if halted {
				break
			}
			steps++
		}
		if m.Fits(*token, l.cell) {
			rest = l.cell
		}
		token.Cell = l.cell
		token.Facing = l.facing
		paid = l.cost
	}
	token.Cell = rest
	f.Spent = f.Spent + paid
	if paid > 0 {
		head := text.M("encounter.turns", p.Title())
		if steps > 0 {
			m.release(p.ID)
			head = msg("event.moves", p.Title(), steps*feetASquare)
		}
		g.report(p, domain.Event{
			Rule:   ruleMoveCost,
			Head:   head,
			Detail: msg("note.points", paid, m.pointsLeft(p)),
			Aside:  g.Command.Verb == verbAttack || g.Command.Verb == verbGrab,
		})
	}
	return !halted
}

// runGauntlet offers an attack to each watcher whose zone p is about to move on
// from. It gives those who have not had the offer, and whether p was stopped.
func (g *game) runGauntlet(m *melee, p person, watchers []person) (rest []person, halted bool) {
	if g.Estimating() {
		return nil, false
	}
	for _, foe := range watchers {
		if m.Board.Shown && !m.stance(foe.ID).strikes(m.Token(foe.ID).Size, foe.guard().reach(), m.Token(p.ID)) {
			rest = append(rest, foe)
			continue
		}
		a := query(foe, ruleOpportunity, "roll.opportunity", msg("ask.opportunity", p.Title(), foe.Title()))
		if !rulekit.Confirm(g, a, true) {
			continue
		}
		could := p.able()
		m.fighter(foe.ID).Attacked, m.fighter(foe.ID).Target = true, p.ID
		g.strikeAll(blow{by: foe, at: p, arm: foe.guard(), passing: true})
		if could && !p.able() {
			return nil, true
		}
	}
	return rest, false
}

// advance goes as far towards a foe as the points allow, and ends the turn.
func (g *game) advance(m *melee, p person, c domain.Command) error {
	foe, err := m.target(c)
	if err == nil {
		err = g.Allow(m.tied(p))
	}
	if err != nil {
		return err
	}
	ground := m.groundFor(p)
	left := m.pointsLeft(p)
	route := m.approach(ground, p, foe, p.guard().reach(), unlimited)
	if route == nil {
		// A foe who is hemmed in can only be waited for, from near by.
		short := m.shortfall(p, foe, 2)
		route = search{ground: ground, budget: unlimited, mayTurn: true, least: short}.
			walk(m.stance(p.ID), func(l leg) bool { return short(l.cell) == 0 })
	}
	if len(route) > 0 && route[0].cost > left && slices.Contains(m.firstSteps(p, ground), route[0].cell) {
		route[0].cost = left
	}
	for len(route) > 0 && (costOf(route) > left || ground.at(route[len(route)-1].cell).taken) {
		route = route[:len(route)-1]
	}
	g.follow(m, p, route)
	m.fighter(p.ID).Target = foe.ID
	if len(route) == 0 {
		return g.endTurn(m, p, c)
	}
	m.fighter(p.ID).Done = true
	return nil
}

// engaged lists the watchers who have p as their target, or are p's.
func (m *melee) engaged(p person) []person {
	return slices.DeleteFunc(m.watchers(p), func(foe person) bool {
		return m.fighter(foe.ID).Target != p.ID && m.fighter(p.ID).Target != foe.ID
	})
}

// breakAway is leaving a melee that has no map.
func (g *game) breakAway(m *melee, p person, _ domain.Command) error {
	if err := g.Allow(m.tied(p)); err != nil {
		return err
	}
	if _, halted := g.runGauntlet(m, p, m.engaged(p)); !halted {
		g.tell(p, ruleOpportunity, msg("event.breaks-away", p.Title()))
	}
	for i := range m.Fighters {
		if f := &m.Fighters[i]; f.Target == p.ID || f.Who == p.ID {
			f.Target = ""
		}
	}
	m.fighter(p.ID).Done = true
	return nil
}
