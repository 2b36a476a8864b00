package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// blow is one attack roll.
type blow struct {
	by, at person
	arm    arm
	// nth counts the arm's attacks in a round, from 0.
	nth  int
	band band
	// passing marks an opportunity attack.
	passing, backstab bool
}

const (
	inputBand     = "band"
	inputBackstab = "backstab"
	// halflingDodge is what a halfling's armour class gains against the large.
	halflingDodge = 2
)

func (b blow) need() domain.Terms {
	terms := b.by.aim(b.by.needs(b.at.armourClass()), b.arm)
	terms = plus(
		terms,
		halflingDodge*count(b.at.class().Small && b.by.Beast != nil && b.by.Beast.Large),
		ruleHalfling,
		"small-target",
	)
	return plus(terms, -backstabBonus*count(b.backstab), ruleBackstab, "backstab")
}

func (b blow) rule() domain.RuleID {
	switch {
	case b.passing:
		return ruleOpportunity
	case b.arm.shot:
		return ruleRange
	}
	return ruleAttack
}

func (b blow) title() text.Msg {
	if b.passing {
		return msg("event.strikes-passing", b.by.Title(), b.at.Title())
	}
	return msg("event.attacks", b.by.Title(), b.at.Title())
}

func (b blow) ask(label text.Msg) domain.Ask {
	return domain.Ask{
		Rule:    b.rule(),
		Who:     b.by.ID,
		Subject: string(b.at.ID) + b.arm.key,
		Title:   b.title(),
		Label:   label,
	}
}

func (b blow) check() domain.Check {
	check := rollOver(b.ask(b.arm.name), b.need(), func(roll int, reached bool) domain.Outcome {
		if roll == 20 {
			return domain.Critical
		}
		return passed(reached && roll > 1)
	})
	if b.band == shortRange || b.band == longRange {
		check.Extra = 1
		check.KeepHighest = b.band == shortRange
		check.Note = msg("band." + string(b.band) + "-dice")
	}
	return check
}

// opening is how an attack would come about: the way there, and any objection.
type opening struct {
	route  []leg
	band   band
	barred *domain.Refusal
}

// openingFor looks for a way to attack a foe. With no map, anyone is in reach.
func (m *melee) openingFor(g ground, p, foe person, a arm) (o opening) {
	switch {
	case !m.Board.Shown:
	case a.shot:
		feet := m.feet(p, foe)
		o.band = a.item.bandAt(feet)
		if feet > a.item.Range[2] {
			o.barred = refuse(ruleRange, "refusal.range", feet, a.item.Range[2])
		}
	default:
		o.route = m.approach(g, p, foe, a.reach(), m.pointsLeft(p))
		if o.route == nil {
			o.barred = refuse(ruleArc, "refusal.arc", foe.Title())
		}
	}
	return o
}

// unseen says why a thief is not behind a foe's back, going by where it stands.
func (m *melee) unseen(p, foe person, o opening) *domain.Refusal {
	thief := *m.Token(p.ID)
	back := m.stance(foe.ID)
	if len(o.route) > 0 {
		thief.Cell = o.route[len(o.route)-1].cell
	}
	back.facing += facings / 2
	if m.Board.Shown && foe.able() && !back.strikes(m.Token(foe.ID).Size, 1, &thief) {
		return refuse(ruleBackstab, "refusal.seen", foe.Title())
	}
	return nil
}

// attack steps up to the target if need be, strikes, and ends the turn.
func (g *game) attack(m *melee, p person, c domain.Command) error {
	foe, err := m.target(c)
	if err != nil {
		return err
	}
	a, err := p.arm(c.Item)
	if err != nil {
		return err
	}
	o := m.openingFor(m.groundFor(p), p, foe, a)
	f := m.fighter(p.ID)
	b := blow{by: p, at: foe, arm: a, band: o.band, backstab: c.Inputs[inputBackstab] == domain.On}
	if b.backstab {
		o.barred = cmp.Or(o.barred, m.unseen(p, foe, o))
	}
	if err := g.Allow(cmp.Or(m.busy(p), m.unready(p, a), o.barred)); err != nil {
		return err
	}
	arrived := g.follow(m, p, o.route)
	f.Done = true
	f.Target = foe.ID
	if !arrived {
		return nil
	}
	f.Attacked = true
	if a.shot && b.band == "" {
		b.band = band(
			g.Choose(
				domain.Choice{Ask: b.ask(msg("ask.band")), Options: a.item.bandOptions(), Default: string(mediumRange)},
			),
		)
	}
	p.Hand = ""
	if a.item != nil {
		p.Hand = a.item.Key
		f.Shot = max(f.Shot, m.Round*count(a.item.Steady > 0))
		if !p.scruple(&a.item.ware, a.shot).IsZero() {
			g.report(p, domain.Event{Rule: p.class().Rule, Head: p.scruple(&a.item.ware, a.shot), Aside: true})
		}
	}
	g.strikeAll(b)
	return nil
}

func (w *ware) bandOptions() []domain.Option {
	options := rulekit.LabelledOptions(words, "band.", bands...)
	for i := range options {
		options[i].Detail = msg("note.up-to", w.Range[i])
	}
	return options
}

// strikeAll makes each of an arm's attacks while the target lives.
func (g *game) strikeAll(b blow) {
	for b.nth = range b.arm.blows {
		g.strike(b)
		if b.at.dead() || g.Estimating() {
			return
		}
	}
}

// retakeBlow corrects one blow, with none of a turn's bookkeeping.
func (g *game) retakeBlow(p person, c domain.Command) error {
	foe, err := g.target(c)
	if err != nil {
		return err
	}
	if i := p.item(c.Value); i != nil && i.Thrown > 0 {
		i.Thrown--
		i.Dropped = false
	}
	a, err := p.arm(c.Item)
	if err == nil {
		g.strike(
			blow{
				by:       p,
				at:       foe,
				arm:      a,
				nth:      min(c.Number, len(a.blows)-1),
				band:     band(c.Inputs[inputBand]),
				backstab: c.Inputs[inputBackstab] == domain.On,
			},
		)
	}
	return err
}

func (b blow) retake() *domain.Command {
	c := aimed(b.by.command(verbBlow, b.arm.key), b.at.ID)
	c.Number = b.nth
	if b.arm.shot {
		c = c.With(b.arm.item.Key).WithInput(inputBand, string(b.band))
	}
	if b.backstab {
		c = c.WithInput(inputBackstab, domain.On)
	}
	return &c
}

// loose uses up what a shot needs.
func (b blow) loose() []domain.Effect {
	i := b.arm.item
	switch {
	case !b.arm.shot:
	case i.Spent:
		return []domain.Effect{b.by.use(i)}
	case i.Ammo == "":
		i.Thrown++
		i.Dropped = i.Thrown >= i.Count
	case b.by.supply(i.Ammo) != nil:
		return []domain.Effect{b.by.use(b.by.supply(i.Ammo))}
	}
	return nil
}

func (g *game) strike(b blow) {
	e := domain.Event{Rule: b.rule(), Retake: b.retake()}
	checked := domain.Checked{Outcome: domain.Success}
	said := msg("note.helpless")
	if b.arm.shot || !b.at.is(helpless...) {
		checked = g.Check(b.check())
		e.Terms, e.Rolled, said = checked.Terms, checked.Result(), blowResult(checked)
	}
	e.Head = text.M("journal.rolled", b.title(), said)
	e.Detail = b.arm.name
	if checked.Outcome.Succeeded() {
		g.Landed()
		damage := g.damage(b, checked.Outcome == domain.Critical)
		e.Detail, e.Effects = text.List(b.arm.name, msg("note.damage", damage)), g.wound(b.at, damage)
		if checked.Outcome == domain.Critical {
			e.Rule = ruleCritical
		}
	}
	e.Effects = append(e.Effects, b.loose()...)
	if b.at.Role == domain.PlayerCharacter {
		e.Audience = domain.Everyone
	}
	g.report(b.by, e)
	if checked.Outcome.Succeeded() && !b.at.dead() {
		defer g.Consequences()()
		g.aftermath(b, checked.Outcome == domain.Critical)
	}
}

func blowResult(c domain.Checked) text.Msg {
	outcome := msg("note.miss")
	if c.Outcome == domain.Critical {
		outcome = c.Outcome.Msg()
	} else if c.Outcome.Succeeded() {
		outcome = msg("note.hit")
	}
	if c.Roll == 0 {
		return text.M("journal.called", c.Terms.Total(), outcome)
	}
	return text.Join(" ", text.M("journal.checked", c.Roll, text.Of(c.Terms.Total()).Text+"+", outcome), faces(c))
}

func (g *game) damage(b blow, critical bool) int {
	e := b.by.damageOf(b.arm)[b.nth]
	damage := e.Max()
	if !critical {
		a := b.ask(msg("roll.damage"))
		a.Note = text.Dots(b.arm.name, b.by.force(b.arm).Msg())
		damage = rulekit.Roll(g, a, e)
	}
	return max(damage, 0) * (1 + count(b.backstab))
}

// aftermath is what a hit does besides damage.
func (g *game) aftermath(b blow, critical bool) {
	if i := b.arm.item; i != nil {
		if i.Stuns {
			g.cosh(b, critical)
		}
		return
	}
	if b.by.Beast == nil {
		return
	}
	touch := b.by.Beast.Touch
	switch {
	case touch == drains:
		g.drain(b.at, ruleMonster, 1)
	case touch == poisons && !g.saves(b.at, saveDeath):
		g.tell(b.at, ruleMonster, msg("event.poisoned", b.at.Title()), g.wound(b.at, b.at.hp())...)
	case touch == paralyses && !b.at.is(paralysed) && !g.saves(b.at, saveParalysis):
		rounds := g.roll(b.by, ruleMonster, "duration", dice.D(2, 4)) * roundsATurn
		g.tell(b.at, ruleMonster, b.at.Title(), b.at.suffer(condition{ID: paralysed, Rounds: rounds}))
	}
}

// skullSizes are the hit dice up to which the save against a blackjack gets
// no bonus, +1, and so on.
var skullSizes = []int{1, 3, 6, 9, 12}

func (g *game) cosh(b blow, critical bool) {
	const metal, knockedOut, reeling = 6, 3, 9
	p := b.at
	hd := b.at.hitDice().rank()
	suit := p.worn(kindArmour)
	if !rulekit.Confirm(
		g,
		b.ask(msg("ask.bare-head", p.Title())),
		(suit == nil || suit.AC > metal) && p.undead() == 0,
	) {
		return
	}
	bonus, _ := slices.BinarySearch(skullSizes, hd)
	if !critical &&
		g.try(p, p.saveCheck(saveDeath, plus(p.saveTerms(saveDeath), -bonus, ruleBlackjack, "hit-dice")), nil) {
		return
	}
	m := g.melee()
	switch {
	case hd <= knockedOut:
		g.tell(p, ruleBlackjack, p.Title(), p.suffer(condition{ID: unconscious}))
	case hd <= reeling:
		g.tell(p, ruleBlackjack, p.Title(), p.suffer(condition{ID: stunned, Rounds: 2}))
	case m != nil && m.fighter(p.ID) != nil:
		m.fighter(p.ID).Dazed = true
		g.tell(p, ruleBlackjack, msg("event.dazed", p.Title()))
	}
}
