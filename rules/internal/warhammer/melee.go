package warhammer

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The inputs of an attack that the GM calls.
const inputWeapon, inputFlank, inputOffHand, inputCover, inputRange = "weapon", "flank", "off-hand", "cover", "range"

// onset is an attack that is about to be made.
type onset struct {
	by, on person
	with   weapon
	// inputs are the GM's calls.
	inputs map[string]string
	// free is set on an attack that is not the attacker's action.
	free bool
}

func (o onset) title() text.Msg {
	if o.with.ranged() {
		return say.Msg("shoots", o.by.Title(), o.on.Title())
	}
	return say.Msg("attacks", o.by.Title(), o.on.Title())
}

func (o onset) retake() *domain.Command {
	c := o.by.command(verbAttack, o.with.ID)
	c.Target = o.on.ID
	c.Inputs = o.inputs
	return &c
}

// wielding is t made with a weapon, which can score Criticals and fumble.
func (t trial) wielding(w weapon) trial {
	impales := w.has(impale)
	risky := w.has(dangerous)
	t.strikes, t.label = true, w.Name.Msg()
	t.degree = func(roll int, succeeded bool) bool {
		return double(roll, succeeded) || succeeded && impales && roll%10 == 0 ||
			!succeeded && risky && (roll%10 == 9 || roll/10 == 9)
	}
	return t
}

// called are the modifiers that the GM gave an attack.
func (o onset) called() (terms []domain.Term) {
	if _, aimed := locationCalled(o.inputs[inputLocation]); aimed {
		terms = append(terms, say.Term(-20, ruleModifiers, "called-shot"))
	}
	if o.inputs[inputOffHand] == domain.On {
		terms = append(terms, say.Term(-20, ruleModifiers, "off-hand"))
	}
	if cover, _ := text.Number(o.inputs[inputCover]); cover > 0 { // anything else is no cover
		terms = append(terms, say.Term(-cover, ruleModifiers, "cover"))
	}
	if o.by.is(aiming) && !o.free {
		terms = append(terms, domain.Term{Amount: 20, Label: aiming.name(), Rule: ruleModifiers})
	}
	return terms
}

var openings = []struct {
	condition
	bonus int
}{{prone, 20}, {surprised, 20}, {blinded, 10}}

// meleeTrial is the attacker's side of a blow.
func (f combat) meleeTrial(o onset) trial {
	modifiers := o.called()
	if odds := f.state(o.on).Odds; odds >= 2 {
		modifiers = append(modifiers, say.Term(20*min(odds-1, 2), ruleOutnumbered, "outnumbering"))
	}
	for _, opening := range openings {
		if o.on.is(opening.condition) {
			modifiers = append(modifiers, say.Term(opening.bonus, ruleConditions, "foe-is", opening.name()))
		}
	}
	if o.inputs[inputFlank] == domain.On {
		modifiers = append(modifiers, say.Term(20+10*oneIf(o.on.is(deafened)), ruleModifiers, "flank"))
	}
	t := o.by.trial(ruleMelee, o.with.Skill).modified(modifiers...).withAdvantage().wielding(o.with)
	t.title = o.title()
	if o.free {
		return t
	}
	return t.asAction()
}

// attackBar says why a weapon cannot be used on anyone.
func (f combat) attackBar(p person, w weapon) *domain.Refusal {
	bar := cmp.Or(f.earlyBar(p, w), p.trainedBar(p.known(w.Skill)))
	switch {
	case p.is(broken) && !p.is(fearless):
		return p.hinderedBar(broken)
	case f.grappler(p) != "":
		return say.Refuse(ruleGrapple, "in-a-grapple", p.Title())
	case bar != nil || !w.ranged():
		return bar
	case p.Unloaded[w.ID] > 0:
		return say.Refuse(ruleQualities, "unloaded", w.Name, p.Unloaded[w.ID])
	case len(f.engaged(p)) > 0 && !w.has(pistol):
		return say.Refuse(rulePistol, "shoots-engaged", p.Title())
	}
	return nil
}

func (f combat) targetBar(o onset) *domain.Refusal {
	if o.with.ranged() {
		return f.rangeBar(o)
	}
	return f.reachBar(o.by, o.on)
}

func (g *game) attack(p person, c domain.Command) error {
	foe, err := g.target(c)
	if err != nil {
		return err
	}
	w, err := p.weapon(cmp.Or(c.Item, c.Inputs[inputWeapon]))
	if err != nil {
		return err
	}
	f := g.combat()
	o := onset{by: p, on: foe, with: w, inputs: c.Inputs}
	budget := f.moveLeft(p) * oneIf(f.holds(p) && f.moveBar(p) == nil)
	return g.act(p, cmp.Or(f.attackBar(p, w), f.targetBar(o)), func() {
		f.state(p).Target = foe.ID
		if w.Shield == 0 {
			p.Wielded = w.ID
		}
		if w.ranged() {
			g.shoot(o)
			return
		}
		g.closeIn(p, foe, budget)
		g.melee(o)
	})
}

// closeWith engages two people, and gives the Advantage of a foe's being Stunned
// or Surprised.
func (g *game) closeWith(p, foe person) {
	g.combat().engage(p, foe)
	for _, c := range []condition{stunned, surprised} {
		if foe.is(c) && !foe.out() && !g.correcting() {
			if effects := g.gainAdvantage(p); effects != nil {
				g.tell(p, ruleAdvantage, say.Msg("presses", p.Title(), c.name()), effects...)
			}
		}
	}
}

// melee fights one exchange, and reports whether the attacker won it.
func (g *game) melee(o onset) bool {
	g.closeWith(o.by, o.on)
	t := g.combat().meleeTrial(o)
	switch {
	case o.on.out():
		g.finishOff(o, t)
		return true
	case o.on.is(surprised):
		return g.unopposed(o, t)
	}
	d := g.defend(o.on, t.title, ruleMelee, o.on.meleeDefences(o.with))
	if o.with.has(slow) {
		d.shifts = append(d.shifts, slow.term(1))
	}
	d.strikes = d.with.ID != "" && g.counters()
	both := g.oppose(t.title, t, d.trial)
	g.reportContest(both, o.retake(), g.swing(both)...)
	defer g.Consequences()()
	g.trade(o, d, both, both.won())
	return both.won()
}

// counters reports whether a defender who wins with a weapon strikes back.
func (g *game) counters() bool { return !g.book.varied(optionBlow) && !g.Estimating() }

// trade applies what both sides of an opposed attack did to each other.
func (g *game) trade(o onset, d defence, both contest, hits bool) {
	sl := both.margin()
	if winner, loser := both.ranked(); !winner.succeeded() && !loser.succeeded() && !g.book.varied(optionBothFailed) {
		sl = winner.sl
	}
	g.exchange(
		blow{onset: o, result: both[0], levels: sl, lands: hits, shield: d.with.Shield},
		blow{
			onset:  onset{by: o.on, on: o.by, with: d.with, free: true},
			result: both[1],
			levels: sl,
			lands:  d.strikes && !both.won() && !both.drawn(),
		},
	)
}

// unopposed makes an attack that nobody defends, and reports whether it hit.
func (g *game) unopposed(o onset, t trial) bool {
	r := g.test(t)
	e := r.event(t.title, text.Msg{})
	if r.succeeded() {
		e.Effects = append(e.Effects, g.gainAdvantage(o.by)...)
	}
	e.Effects = append(e.Effects, o.on.whose(o.on.relieve(surprised, 1))...)
	if !o.free {
		e.Retake = o.retake()
	}
	g.report(o.by, e)
	defer g.Consequences()()
	g.exchange(blow{onset: o, result: r, levels: r.sl, lands: r.succeeded()})
	return r.succeeded()
}

// finishOff strikes someone helpless, at the best SL and with a Critical, or
// simply kills them.
func (g *game) finishOff(o onset, t trial) {
	kill := rulekit.Confirm(g.Step, o.by.ask(ruleConditions, say.Msg("ask.kill", o.on.Title())), false)
	g.report(o.by, domain.Event{Rule: ruleConditions, Head: say.Msg("helpless", t.title), Retake: o.retake()})
	defer g.Consequences()()
	if kill {
		g.die(o.on)
		return
	}
	r := t.rolled(t.check().Rolled(1))
	r.Outcome = domain.Critical
	r.Roll = 0
	g.exchange(blow{onset: o, result: r, levels: r.sl, lands: true})
}
