package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// band is a range band. It reaches that many tenths of the weapon's range.
type band struct {
	id            string
	tenths, bonus int
}

var (
	bands = []band{
		{"point-blank", 1, 40},
		{"short", 5, 20},
		{"normal", 10, 0},
		{"long", 20, -10},
		{"extreme", 30, -30},
	}
	pointBlank = bands[0]
	normal     = bands[2]
)

// band is the GM's call, or else what the map shows. With neither it is normal.
func (f combat) band(o onset) (b band, inRange bool) {
	if called := rulekit.Find(bands, func(b *band) bool { return b.id == o.inputs[inputRange] }); called != nil {
		return *called, true
	}
	squares, known := f.squares(o.by, o.on)
	if !known {
		return normal, true
	}
	at := slices.IndexFunc(bands, func(b band) bool { return 10*squares*yardsASquare <= b.tenths*o.by.reach(o.with) })
	if at < 0 {
		return bands[len(bands)-1], false
	}
	return bands[at], true
}

func (f combat) rangeBar(o onset) *domain.Refusal {
	if _, inRange := f.band(o); !inRange {
		return say.Refuse(ruleRanged, "out-of-range", o.on.Title())
	}
	return nil
}

func (f combat) shotTrial(o onset) trial {
	modifiers := o.called()
	rule := ruleRanged
	if f.locked(o.by, o.on) {
		rule = rulePistol
	} else {
		b, _ := f.band(o)
		modifiers = append(modifiers, domain.Term{Amount: b.bonus, Label: say.Msg("range." + b.id), Rule: ruleRanged})
	}
	if f.state(o.by).Moved > 0 || pursuitOf(o.by.book.campaign).runner(o.by.ID) != nil && !f.holds(o.by) {
		modifiers = append(modifiers, say.Term(-10, ruleModifiers, "moved"))
	}
	t := o.by.trial(rule, o.with.Skill).modified(modifiers...).withAdvantage().wielding(o.with).asAction()
	t.title = o.title()
	return t
}

// shotDefences are the ways in which a shot can be opposed, if any.
func (f combat) shotDefences(o onset) ([]defence, domain.RuleID) {
	shield := rulekit.Find(o.on.Arms, func(w *weapon) bool { return w.Shield >= 2 })
	b, _ := f.band(o)
	switch {
	case o.on.defenceless():
	case f.locked(o.by, o.on):
		return o.on.parries(o.with), rulePistol
	case shield != nil:
		return []defence{o.on.parrying(*shield, o.with), o.on.dodging()}, ruleShield
	case b == pointBlank:
		return []defence{o.on.dodging()}, ruleRanged
	}
	return nil, ruleRanged
}

func (g *game) shoot(o onset) {
	f := g.combat()
	t := f.shotTrial(o)
	rulekit.Put(&o.by.Unloaded, o.with.ID, o.with.Reload)
	if f.locked(o.by, o.on) {
		f.engage(o.by, o.on)
	}
	if defences, rule := f.shotDefences(o); len(defences) > 0 {
		t.rule = rule
		g.opposedShot(o, t, g.defend(o.on, t.title, rule, defences))
	} else {
		g.unopposed(o, t)
	}
	if o.with.has(blackpowder) && !o.on.out() && !o.on.is(fearless) && !g.Estimating() {
		defer g.Consequences()()
		cool := o.on.trial(ruleQualities, skillCool).at(averageTest).withAdvantage()
		cool.title = say.Msg("against-condition", cool.what(), blackpowder.name())
		r := g.test(cool)
		g.report(o.on, r.event(r.what(), text.Msg{}, o.on.afflict(broken, oneIf(!r.succeeded()))...))
	}
}

// opposedShot is fought like a melee if the two are engaged. From further off
// the shot must also succeed, and the defender can neither strike nor fumble.
func (g *game) opposedShot(o onset, t trial, d defence) {
	nearby := t.rule == rulePistol
	d.strikes = nearby && g.counters()
	if !nearby {
		d.degree = nil
	}
	both := g.oppose(t.title, t, d.trial)
	hits := both.won() && (nearby || both[0].succeeded())
	var effects []domain.Effect
	if hits || !both.won() {
		effects = g.swing(both)
	}
	g.reportContest(both, o.retake(), effects...)
	defer g.Consequences()()
	g.trade(o, d, both, hits)
}

// reload adds a Ranged test's SL to those gathered.
func (g *game) reload(p person, c domain.Command) error {
	w, err := p.weapon(c.Item)
	if err != nil {
		return err
	}
	return g.act(p, nil, func() {
		t := p.trial(ruleQualities, w.Skill).asAction()
		t.title = say.Msg("reloads", p.Title(), w.Name)
		r := g.test(t)
		e := r.event(
			t.title,
			text.Msg{},
			p.change(kindUnloaded, w.ID, say.Msg("levels-to-load"), min(-r.sl, w.Reload-p.Unloaded[w.ID]))...)
		e.Retake = again(p, c)
		g.report(p, e)
	})
}
