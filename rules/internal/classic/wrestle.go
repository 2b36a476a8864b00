package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The stages of a hold.
var holdStages = []string{"free", "grabbed", "down", "pinned"}

const (
	pin        = 3
	pinPenalty = -3
	inputKeep  = "keep"
)

func (p person) wrestlingRating() domain.Terms {
	ac := unarmoured
	if suit := p.worn(kindArmour); suit != nil {
		ac = suit.AC
	}
	terms := domain.Terms{term(ac, ruleWrestling, "armour")}
	if p.Beast != nil {
		return p.adjusted(keyWrestle, plus(terms, 2*p.Beast.HD.Count, ruleWrestling, "hit-dice"))
	}
	terms = plus(terms, rulekit.DivUp(p.Level, 2), ruleWrestling, "levels")
	return p.adjusted(keyWrestle, terms.With(p.abilityTerm(strength, 1)).With(p.abilityTerm(dexterity, 1)))
}

// grapplers lists those who have set upon someone and can still hold on.
func (m *melee) grapplers(on domain.ID) (list []person) {
	for i := range m.Fighters {
		if f := &m.Fighters[i]; f.Holding == on && m.person(f.Who).able() {
			list = append(list, m.person(f.Who))
		}
	}
	return list
}

// held is the one who was set upon in the struggle that who is in, or nil.
func (m *melee) held(who domain.ID) *fighter {
	f := m.fighter(cmp.Or(m.fighter(who).Holding, who))
	if f == nil || len(m.grapplers(f.Who)) == 0 || !m.person(f.Who).present() {
		return nil
	}
	return f
}

// release takes someone out of any struggle.
func (m *melee) release(who domain.ID) {
	for i := range m.Fighters {
		if f := &m.Fighters[i]; f.Who == who || f.Holding == who {
			if f.Holding != "" {
				m.stepBack(f.Who)
			}
			f.Holding = ""
			f.Hold = 0
		}
	}
}

// stepBack takes a wrestler out of a shared square, the way that it came if it can.
func (m *melee) stepBack(who domain.ID) {
	t := m.Token(who)
	if t == nil || m.Fits(*t, t.Cell) {
		return
	}
	behind := ahead(t.Cell, t.Facing+facings/2, 1)
	if cell, ok := grid.Nearest(behind, m.Board.Width, m.Board.Height, func(c grid.Cell) bool {
		return m.Fits(*t, c)
	}); ok {
		t.Cell = cell
	}
}

// stepIn puts p in a foe's square, unless p is too large to get between the walls.
func (m *melee) stepIn(p, foe person) {
	t := *m.Token(p.ID)
	ours, theirs := m.Board.Nearest(t, *m.Token(foe.ID))
	t.Cell = grid.Cell{X: t.Cell.X + theirs.X - ours.X, Y: t.Cell.Y + theirs.Y - ours.Y}
	if m.Board.Shown && !slices.ContainsFunc(m.Board.Covered(t), func(c grid.Cell) bool { return !m.Board.Open(c) }) {
		*m.Token(p.ID) = t
	}
}

// loosenHolds frees whoever is no longer able to hold on, or has nobody to hold.
func (g *game) loosenHolds() {
	before := watch(g.Before, g.book, g.Before.Fight())
	if before == nil || !slices.ContainsFunc(before.Fighters, func(f fighter) bool { return f.Holding != "" }) {
		return
	}
	now := watch(g.World(), g.book, g.World().Fight())
	for _, f := range now.Fighters {
		if f.Holding != "" && (!now.person(f.Who).able() || now.held(f.Who) == nil) {
			m := g.melee()
			m.release(f.Who)
			if len(m.grapplers(f.Holding)) == 0 {
				m.fighter(f.Holding).Hold = 0
			}
		}
	}
}

// holdOf is how a struggle stands for who: above 0 if it is getting the worse.
func (m *melee) holdOf(who domain.ID) int {
	f := m.held(who)
	if f.Who == who {
		return f.Hold
	}
	return -f.Hold
}

// rush is the way into a foe's square, whose last step is straight ahead or to
// a front diagonal.
func (m *melee) rush(g ground, p, foe person) (o opening, cost int) {
	if !m.Board.Shown {
		return o, 0
	}
	o.route = m.approach(g, p, foe, 1, m.pointsLeft(p))
	end := m.stance(p.ID)
	if len(o.route) > 0 {
		end = o.route[len(o.route)-1].stance
	}
	next := domain.Token{Cell: ahead(end.cell, end.facing, 1), Size: m.Token(p.ID).Size}
	cost = stepCosts[count(m.Board.Apart(next, *m.Token(foe.ID)) > 0)]
	if total := costOf(
		o.route,
	) + cost; o.route == nil ||
		total > m.pointsLeft(p) && (len(o.route) > 0 || m.fighter(p.ID).Spent > 0) {
		o.barred = refuse(ruleWrestling, "refusal.arc", foe.Title())
	}
	return o, cost
}

// grab declares wrestling, and goes into the foe's square.
func (g *game) grab(m *melee, p person, c domain.Command) error {
	foe, err := m.target(c)
	if err != nil {
		return err
	}
	busy := m.busy(p)
	m.release(p.ID)
	o, cost := m.rush(m.groundFor(p), p, foe)
	if err := g.Allow(cmp.Or(busy, o.barred)); err != nil {
		return err
	}
	var dropped []text.Msg
	for _, i := range []*item{p.item(p.Hand), p.worn(kindShield)} {
		if i != nil && !i.Dropped && c.Inputs[inputKeep] != domain.On {
			i.Dropped, dropped = true, append(dropped, i.Name.Msg())
		}
	}
	g.report(p, domain.Event{
		Rule:   ruleWrestling,
		Head:   msg("event.grabs", p.Title(), foe.Title()),
		Detail: when(dropped != nil, msg("note.drops", text.List(dropped...))),
	})
	f := m.fighter(p.ID)
	f.Done = true
	f.Attacked = true
	f.Target = foe.ID
	if !g.follow(m, p, o.route) {
		return nil
	}
	watchers := m.watchers(p)
	if !m.Board.Shown {
		watchers = m.engaged(p)
	}
	if _, halted := g.runGauntlet(m, p, watchers); halted {
		return nil
	}
	// A foe who has set upon someone else must turn to this one.
	joining := len(m.grapplers(foe.ID)) > 0
	if !joining {
		m.release(foe.ID)
	}
	m.stepIn(p, foe)
	f.Spent = f.Spent + cost
	f.Holding = foe.ID
	if !joining && p.able() {
		g.struggle(m, foe)
	}
	return nil
}

func (g *game) wrestle(m *melee, p person, _ domain.Command) error {
	held := m.held(p.ID)
	if held == nil {
		return fail("error.not-wrestling")
	}
	if err := g.Allow(m.barred(p)); err != nil {
		return err
	}
	g.struggle(m, g.person(held.Who))
	return nil
}

func (g *game) letGo(m *melee, p person, _ domain.Command) error {
	if m.held(p.ID) == nil {
		return fail("error.not-wrestling")
	}
	if m.holdOf(p.ID) > 0 {
		if err := g.Allow(refuse(ruleWrestling, "refusal.wrestling", p.Title())); err != nil {
			return err
		}
	}
	m.release(p.ID)
	g.tell(p, ruleWrestling, msg("event.lets-go", p.Title()))
	return nil
}

// teamRating is the best of a group's, and more for each helper.
func teamRating(team []person) (person, domain.Terms) {
	const small, large = 1, 5
	leader := slices.MaxFunc(team, func(a, b person) int {
		return a.wrestlingRating().Total() - b.wrestlingRating().Total()
	})
	help := 0
	for _, p := range team {
		switch {
		case p.ID == leader.ID:
		case 2*p.hitDice().Count <= leader.hitDice().Count:
			help += small
		default:
			help += large
		}
	}
	return leader, plus(leader.wrestlingRating(), help, ruleWrestling, "helpers")
}

// struggle is a round's one contest, which takes the turn of everyone in it.
func (g *game) struggle(m *melee, foe person) {
	team := m.grapplers(foe.ID)
	f := m.fighter(foe.ID)
	leader, rating := teamRating(team)
	heave := func(p person, rating domain.Terms, pinned bool) int {
		rating = plus(rating, pinPenalty*count(pinned), ruleWrestling, "pinned")
		a := ask(p, ruleWrestling, msg("value.wrestling"))
		a.Note = rating.Msg()
		return rulekit.Roll(g, a, withBonus(dice.D(1, 20), rating.Total()))
	}
	ours := heave(leader, rating, f.Hold == -pin)
	theirs := heave(foe, foe.wrestlingRating(), f.Hold == pin)
	for _, p := range append(team, foe) {
		m.fighter(p.ID).Done, m.fighter(p.ID).Attacked = true, true
	}
	moved := f.Hold + cmp.Compare(ours, theirs)
	f.Hold = min(max(moved, -pin), pin)
	over, under := leader, foe
	if f.Hold < 0 {
		over, under = foe, leader
	}
	g.report(person{}, domain.Event{
		Rule:   ruleWrestling,
		Head:   msg("event.wrestle", leader.Title(), ours, foe.Title(), theirs),
		Detail: text.M("journal.rolled", under.Title(), msg("hold."+holdStages[max(f.Hold, -f.Hold)])),
	})
	defer g.Consequences()()
	if f.Hold == 0 {
		m.release(foe.ID)
	} else if moved != f.Hold && rulekit.Confirm(g, query(over, ruleWrestling, "value.wrestling", msg("ask.crush", under.Title())), true) && !g.saves(under, saveDeath) {
		damage := max(g.roll(over, ruleWrestling, "damage", withBonus(dice.D(1, 6), over.modifier(strength))), 0)
		g.tell(under, ruleWrestling, msg("event.harmed", under.Title(), damage), g.wound(under, damage)...)
	}
}
