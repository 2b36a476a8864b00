package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// leeway is how far p can walk without changing anything that was declared.
func (f combat) leeway(p person) int {
	if d := f.state(p).next(); d != nil && f.rank() > 0 && f.live(p, d) {
		return d.Leeway
	}
	return 0
}

// beforeMove is the plan that a walk would follow: it comes ahead of whatever
// has not been done.
func (f combat) beforeMove(p person) []deed {
	return rulekit.Without(f.state(p).Plan, func(d deed) bool { return !d.Done || d.Kind == deedDefend })
}

// walkLimit is the farthest that p can walk now.
func (f combat) walkLimit(p person) int {
	if f.idle(p) {
		return 0
	}
	before := f.beforeMove(p)
	d, _ := f.schedule(p, before, intent{Kind: deedMove})
	walked := 0
	if len(before) > 0 && before[len(before)-1].Kind == deedMove && before[len(before)-1].Change == f.rank() {
		walked = before[len(before)-1].Metres
	}
	return max(p.stride(ranksARound-d.From)-walked, f.leeway(p))
}

// Move walks a combatant at once, and charges the strike ranks to its plan.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	g := newGame(s)
	f := g.combat()
	p := g.person(who)
	g.Play()
	metres, open := f.paths(p)[to]
	if !open {
		metres = hexes.Distance(f.cell(p), to)
	}
	if limit := f.walkLimit(p); !open || metres > limit {
		if err := g.Allow(words.Refuse(ruleMoveAndAttack, "bar.cannot-walk", p.Title(), limit)); err != nil {
			return err
		}
	}
	if metres <= f.leeway(p) {
		f.state(p).next().Leeway -= metres
		g.walk(f, p, to, metres, nil)
	} else {
		g.spendRanksWalking(f, p, to, metres)
	}
	g.Title = msg("moves", p.Title(), metres)
	return nil
}

func (g *game) spendRanksWalking(f combat, p person, to grid.Cell, metres int) {
	state := f.state(p)
	before := f.beforeMove(p)
	d, terms := f.schedule(p, before, intent{Kind: deedMove, Metres: metres})
	if n := len(before) - 1; n >= 0 && before[n].Kind == deedMove && before[n].Change == d.Change {
		d.Metres = d.Metres + before[n].Metres
		before = before[:n]
	}
	d.Done = true
	d.Rank = min(d.Rank, ranksARound)
	stance := rulekit.Without(state.Plan, func(d deed) bool { return d.Kind != deedDefend })
	pending := rulekit.Without(state.Plan, func(d deed) bool { return d.Done })
	state.Plan = slices.Concat(stance, before, []deed{d}, pending)
	g.walk(f, p, to, metres, terms)
	g.retime(f, p)
}

// walk moves p, with all that follows from leaving one hex and entering another.
func (g *game) walk(f combat, p person, to grid.Cell, metres int, terms domain.Terms) {
	there := f.tokenOn(p, to)
	g.breakAway(f, p, func(foe person) bool { return f.reaches(foe, f.token(p)) && !f.reaches(foe, there) })
	from := f.token(p)
	f.Token(p.ID).Facing = grid.Toward(hexes, from.Cell, to)
	f.place(p, to)
	if foe := rulekit.Find(f.standingFoes(p), func(foe *person) bool { return f.near(p, *foe) }); foe != nil {
		f.face(p, *foe)
	}
	g.moved(f, p, metres, terms)
	for _, foe := range f.standingFoes(p) {
		if f.reaches(foe, there) && !f.reaches(foe, from) {
			f.alert(foe, p)
		}
	}
}

func (g *game) moved(f combat, p person, metres int, terms domain.Terms) {
	f.state(p).Braced = false
	e := domain.Event{
		Rule:    ruleMoveAndAttack,
		Head:    msg("moves", p.Title(), metres),
		Terms:   terms,
		Effects: f.uncover(p),
		Aside:   terms == nil,
	}
	if terms != nil {
		e.Detail = rankMsg(terms.Total())
	}
	g.report(p, e)
	g.strain(f, p, func(l location) bool { return l.Organ != organArm && l.Organ != organHead })
}

// alert gives a foe who was waiting for someone to enter its reach a target.
func (f combat) alert(foe, p person) {
	if d := f.state(foe).next(); d != nil && d.Kind == deedWait && d.Target == "" {
		d.Target = p.ID
		d.Upright = true
	}
}

// breakAway gives a free blow to each foe whose reach p leaves, unless p has
// given the round to defence or enough allies still guard the hex.
func (g *game) breakAway(f combat, p person, leaves func(foe person) bool) {
	if !g.book.zones || f.state(p).plans(deedDefend) {
		return
	}
	guarding := func(o person) bool { return !f.distracted(o, f.rank()) }
	foes := slices.DeleteFunc(f.standingFoes(p), func(foe person) bool { return !guarding(foe) || !leaves(foe) })
	cover := 0
	for _, ally := range f.allies(p) {
		if f.Board.Shown && guarding(ally) && f.reaches(ally, f.token(p)) {
			cover++
		}
	}
	if cover >= len(foes) {
		return
	}
	for _, foe := range foes {
		i := intent{Kind: deedAttack, Item: f.usualArm(foe), Target: p.ID}
		state := f.state(foe)
		struck := slices.ContainsFunc(state.Plan, func(d deed) bool {
			return d.Done && d.strikes() && d.Item == i.Item
		})
		if a, armed := foe.arm(
			i.Item,
		); !armed || a.missile() || a.stowed() || struck || state.Used >= actionsARound ||
			p.out() {
			continue
		}
		if g.agrees(foe, ruleZoneOfControl, msg("free-blow", p.Title())) {
			state.Plan = rulekit.Without(state.Plan, func(d deed) bool { return d.strikes() && d.Item == i.Item })
			g.useAction(f, foe)
			state.Plan = slices.Insert(
				state.Plan,
				0,
				deed{intent: i, Rank: f.rank(), Change: f.rank(), Upright: true, Done: true},
			)
			b := f.newBlow(foe, p, i)
			b.free = true
			g.attack(f, b)
		}
	}
}

// closeIn brings p beside the target of a deed, and reports whether the deed
// can go ahead at once.
func (g *game) closeIn(f combat, p person, d *deed) bool {
	if !d.touches(p) {
		return true
	}
	target := g.person(d.Target)
	to, metres, open := f.approach(p, target)
	if !f.Board.Shown {
		metres = d.Metres
	}
	if extra := p.travel(metres - d.Leeway); !open || extra > 0 && f.Board.Shown {
		switch {
		case d.Forced:
			return true
		case open && (f.rank()+extra <= ranksARound || d.Kind == deedCast):
			d.Rank = f.rank() + extra
			d.Size = 0
			d.Leeway = metres
			d.Running = d.Running + extra
			g.tell(p, ruleMoveAndAttack, msg("declares", p.Title(), f.describe(p, *d)))
		default:
			g.tell(p, ruleMoveAndAttack, msg("bar.no-way", target.Title()))
			g.abandon(f, p, d, ruleMoveAndAttack)
		}
		return false
	}
	d.Metres = 0
	d.Leeway = max(d.Leeway-metres, 0)
	wanted := *d
	switch {
	case metres == 0 && f.Board.Shown:
		return true
	case f.Board.Shown:
		g.walk(f, p, to, metres, nil)
	case metres > 0:
		g.moved(f, p, metres, nil)
	}
	if !f.Board.Shown && d.hostile(p) {
		f.alert(target, p)
	}
	// The walk may have drawn a blow, or woken someone who strikes sooner.
	due := f.due()
	return slices.ContainsFunc(due, func(e entry) bool { return e.deed == d && *d == wanted }) &&
		!slices.ContainsFunc(due, func(e entry) bool {
			sooner := f.rankOf(e.person, e.deed) < f.rank() || e.rank == f.rank() && e.stat(statDEX) > p.stat(statDEX)
			return e.deed.Kind == deedWait && e.deed.Target == p.ID && sooner && due[0].deed != d
		})
}

// advanceOn is a declared move: towards a target on the map, or just so far.
func (g *game) advanceOn(f combat, p, target person, metres int) {
	if !f.Board.Shown {
		g.breakAway(f, p, func(foe person) bool { return f.state(foe).Target == p.ID })
		g.moved(f, p, metres, nil)
	} else if target.Character != nil {
		if to, walked := f.towards(p, target, metres); walked > 0 {
			g.walk(f, p, to, walked, nil)
		}
	}
}

// uncover gets p off anyone that it was lying over, and out from under anyone.
func (f combat) uncover(p person) []domain.Effect {
	effects := p.relieve(covered, "")
	for _, other := range f.everyone() {
		if c := other.condition(covered); c != nil && c.By == p.ID {
			effects = append(effects, other.relieve(covered, "")...)
		}
	}
	return effects
}
