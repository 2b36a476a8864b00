package classic

import (
	"cmp"
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	fireballRadius = 20
	mostSpellDice  = 20
)

// burst is the squares whose centres lie within so many feet of a square's.
func burst(centre grid.Cell, feet int) (cells []grid.Cell) {
	r := feet / feetASquare
	for x := -r; x <= r; x++ {
		for y := -r; y <= r; y++ {
			if x*x+y*y <= r*r+r {
				cells = append(cells, grid.Cell{X: centre.X + x, Y: centre.Y + y})
			}
		}
	}
	return cells
}

// bolt is the squares of a line that begins at start and runs away from the caster.
func bolt(caster, start grid.Cell, feet int) (cells []grid.Cell) {
	apart := float64(max(squares.Distance(caster, start), 1))
	for n := range feet / feetASquare {
		along := func(from, to int) int { return to + int(math.Round(float64(n*(to-from))/apart)) }
		cells = append(cells, grid.Cell{X: along(caster.X, start.X), Y: along(caster.Y, start.Y)})
	}
	return cells
}

func (s spell) covers(caster, picked grid.Cell) []grid.Cell {
	if s.Working == strikes {
		return bolt(caster, picked, s.Size)
	}
	return burst(picked, s.Size)
}

func (s spell) beyond(from, to grid.Cell) *domain.Refusal {
	if feet := squares.Distance(from, to) * feetASquare; feet > max(s.Range, feetASquare) {
		return refuse(ruleSpells, "refusal.range", feet, max(s.Range, feetASquare))
	}
	return nil
}

// castFrom is the caster's square that is nearest to a picked one.
func (m *melee) castFrom(p person, picked grid.Cell) grid.Cell {
	from, _ := m.Board.Nearest(*m.Token(p.ID), domain.Token{Cell: picked})
	return from
}

// castCommand casts at a target, at a cell of the map, or on the caster.
func (g *game) castCommand(p person, c domain.Command) error {
	s, err := p.slot(c.Item)
	if err != nil {
		return err
	}
	sp := p.spellIn(s)
	on := []domain.ID{cmp.Or(c.Target, p.ID)}
	m := g.melee()
	mapped := m != nil && m.Board.Shown && m.fighter(p.ID) != nil
	switch {
	case g.Character(on[0]) == nil, sp.area() && (!mapped || len(c.Cells) != 1):
		return fail("error.no-target")
	case sp.area():
		from := m.castFrom(p, c.Cells[0])
		on, err = m.within(sp.covers(from, c.Cells[0])), g.Allow(sp.beyond(from, c.Cells[0]))
		if sp.Working == blesses {
			on = rulekit.Without(on, func(id domain.ID) bool { return m.opposed(p.ID, id) })
		}
	case mapped && m.Token(on[0]) != nil:
		err = g.Allow(sp.beyond(m.Board.Nearest(*m.Token(p.ID), *m.Token(on[0]))))
	}
	if err != nil {
		return err
	}
	return g.cast(p, s, on)
}

// castAmong casts on those whom the GM has ticked. The caster is the Target.
func (g *game) castAmong(c domain.Command) error {
	p, err := g.target(c)
	if err != nil {
		return err
	}
	s, err := p.slot(c.Item)
	if err != nil {
		return err
	}
	if len(c.Who) == 0 {
		return text.Fail("sheet.nobody")
	}
	return g.cast(p, s, c.Who)
}

func (p person) cannotCast(m *melee, s slot) *domain.Refusal {
	var f *fighter
	if m != nil {
		f = m.fighter(p.ID)
	}
	switch {
	case s.Cast:
		return refuse(ruleSpells, "refusal.already-cast", p.spellIn(s).Name)
	case f == nil:
		return p.unable()
	case f.Hurt && m.barred(p) == nil && !f.Lingers:
		return refuse(ruleSpells, "refusal.disturbed", p.Title())
	}
	return m.busy(p)
}

func (g *game) cast(p person, s slot, on []domain.ID) error {
	sp := p.spellIn(s)
	m := g.melee()
	level := p.casterLevel(s)
	if sp.ID == "" {
		return fail("error.empty-slot")
	}
	if err := g.Allow(p.cannotCast(m, s)); err != nil {
		return err
	}
	g.Play()
	if m != nil && m.fighter(p.ID) != nil {
		m.fighter(p.ID).Done = true
	}
	g.report(p, domain.Event{
		Rule:    ruleSpells,
		Head:    msg("event.casts", p.Title(), sp.Name),
		Detail:  msg("note.magic-level", level),
		Effects: []domain.Effect{p.spend(s)},
	})
	defer g.Consequences()()
	if len(on) == 0 {
		g.tell(p, ruleAreaSpell, msg("event.nobody-caught"))
		return nil
	}
	first := g.person(on[0])
	switch sp.Working {
	case cures:
		g.tell(
			first,
			ruleSpells,
			msg("event.healed", first.Title()),
			first.changeHP(count(!first.dead())*g.roll(p, ruleSpells, "healing", sp.Dice)),
		)
	case darts:
		g.darts(p, first, sp, level)
	case bursts, strikes:
		g.blast(on, g.roll(p, ruleAreaSpell, "damage", dice.D(min(max(level, 1), mostSpellDice), 6)))
	case lulls:
		g.lull(p, sp, on)
	case holds, charms:
		g.bind(p, first, sp, level)
	default:
		g.enchant(p, sp, level, on)
	}
	return nil
}

func (g *game) duration(p person, sp spell, level int) int {
	return max(g.roll(p, ruleSpells, "duration", sp.Turns), 0)*roundsATurn + sp.Rounds*level
}

func (g *game) enchant(p person, sp spell, level int, on []domain.ID) {
	c := condition{
		ID:     conditionID("spell/" + sp.ID),
		Name:   sp.Name,
		Rounds: g.duration(p, sp, level),
		AC:     sp.AC,
		Bonus:  count(sp.Working == blesses),
		Light:  sp.Working == shines,
	}
	if c.Rounds == 0 && !c.Light && c.AC == 0 && c.Bonus == 0 {
		return
	}
	for _, id := range on {
		g.tell(g.person(id), ruleSpells, g.person(id).Title(), g.person(id).suffer(c))
	}
}

func (g *game) bind(p, target person, sp spell, level int) {
	if target.undead() > 0 {
		g.tell(target, ruleSpells, msg("event.unaffected", target.Title()))
		return
	}
	if g.saves(target, saveSpell) {
		return
	}
	c := condition{ID: charmed, Rounds: g.duration(p, sp, level)}
	if sp.Working == holds {
		c.ID = paralysed
	}
	g.tell(target, ruleSpells, target.Title(), target.suffer(c))
}

// darts are one missile, and two more for every five levels after the first.
// Once a target falls, the rest go to another of its side.
func (g *game) darts(p, target person, sp spell, level int) {
	for left := 1 + 2*((level-1)/5); left > 0; left-- {
		damage := max(g.roll(p, ruleSpells, "damage", sp.Dice), 0)
		g.tell(target, ruleSpells, msg("event.harmed", target.Title(), damage), g.wound(target, damage)...)
		m := g.melee()
		if !target.dead() || left == 1 {
			continue
		}
		if m == nil || m.fighter(p.ID) == nil || len(m.foesOf(p)) == 0 {
			return
		}
		var options []domain.Option
		for _, foe := range m.foesOf(p) {
			options = append(options, domain.Option{ID: string(foe.ID), Label: foe.Title()})
		}
		target = g.person(
			domain.ID(
				g.Choose(
					domain.Choice{Ask: query(p, ruleSpells, "block.spells", msg("ask.next-missile")), Options: options},
				),
			),
		)
	}
}

// blast deals damage to everyone caught, or half to those who save.
func (g *game) blast(caught []domain.ID, damage int) {
	g.Each(caught, func(id domain.ID) {
		p := g.person(id)
		check := p.saveCheck(saveSpell, p.saveTerms(saveSpell))
		checked := g.Check(check)
		taken := damage / (1 + count(checked.Outcome.Succeeded()))
		g.report(p, domain.Event{
			Rule:    ruleAreaSpell,
			Head:    text.M("journal.rolled", check.Title, result(checked)),
			Detail:  msg("note.damage", taken),
			Terms:   checked.Terms,
			Rolled:  checked.Result(),
			Effects: g.wound(p, taken),
		})
	})
}

// lull puts the weakest to sleep first, and nobody above 4+1 hit dice.
func (g *game) lull(p person, sp spell, caught []domain.ID) {
	var sleepers []person
	for _, id := range caught {
		q := g.person(id)
		if hd := q.hitDice(); q.undead() == 0 && q.able() && (hd.Count < 4 || hd.Count == 4 && hd.Plus <= 1) {
			sleepers = append(sleepers, q)
		}
	}
	slices.SortStableFunc(sleepers, func(a, b person) int { return a.hitDice().size() - b.hitDice().size() })
	allowance := g.roll(p, ruleAreaSpell, "hit-dice", sp.Dice)
	var effects []domain.Effect
	var names []text.Msg
	rounds := 0
	for _, q := range sleepers {
		allowance -= q.hitDice().size()
		if allowance < 0 {
			break
		}
		if names == nil {
			rounds = g.duration(p, sp, 0)
		}
		names, effects = append(names, q.Title()), append(effects, q.suffer(condition{ID: asleep, Rounds: rounds}))
	}
	g.tellOfMany(p, ruleAreaSpell, msg("event.lulled", text.List(names...)), effects)
}

// tellOfMany journals the same effect on several, and words it only once.
func (g *game) tellOfMany(p person, rule domain.RuleID, head text.Msg, effects []domain.Effect) {
	if len(effects) == 0 {
		head = msg("event.nobody-caught")
	}
	for i := 1; i < len(effects); i++ {
		effects[i].Label = text.Msg{}
	}
	g.tell(p, rule, head, effects...)
}
