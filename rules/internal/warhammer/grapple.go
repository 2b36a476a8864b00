package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// grappler is whom p is grappling, if both are in the fight and still at it.
func (f combat) grappler(p person) domain.ID {
	if f.Fighters[p.Grappling] == nil || p.out() {
		return ""
	}
	if other := f.person(p.Grappling); other.out() || other.Grappling != p.ID {
		return ""
	}
	return p.Grappling
}

func (p person) grip(other domain.ID, label text.Msg) domain.Effect {
	was := p.Grappling
	p.Grappling = other
	return rulekit.WithData(domain.Effect{Who: p.ID, Kind: kindGrapple, Label: label}, was)
}

func (g *game) grapple(p person, c domain.Command) error {
	foe, err := g.target(c)
	if err != nil {
		return err
	}
	f := g.combat()
	o := onset{by: p, on: foe, with: p.unarmed()}
	budget := f.moveLeft(p) * oneIf(f.holds(p) && f.moveBar(p) == nil)
	bar := cmp.Or(f.attackBar(p, o.with), f.reachBar(p, foe))
	if chase := pursuitOf(g.Before.Campaign); !f.holds(p) && chase.runner(p.ID) != nil {
		bar = cmp.Or(bar, chase.grabBar())
	}
	return g.act(p, bar, func() {
		g.closeIn(p, foe, budget)
		g.closeWith(p, foe)
		f.state(p).Target = foe.ID
		t := f.meleeTrial(o)
		t.rule, t.title, t.degree, t.strikes = ruleGrapple, say.Msg("grapples", p.Title(), foe.Title()), nil, false
		if foe.defenceless() {
			r := g.test(t)
			g.report(p, r.event(t.title, text.Msg{}, g.hold(p, foe, r.succeeded())...))
			return
		}
		d := g.defend(foe, t.title, ruleGrapple, foe.meleeDefences(o.with))
		d.degree = nil
		d.strikes = false
		both := g.oppose(t.title, t, d.trial)
		g.reportContest(both, again(p, c), slices.Concat(g.swing(both), g.hold(p, foe, both.won()))...)
	})
}

// hold begins a grapple if it was won. A fugitive who is held is caught.
func (g *game) hold(p, foe person, won bool) []domain.Effect {
	if !won {
		return nil
	}
	effects := []domain.Effect{p.grip(foe.ID, text.Msg{}), foe.grip(p.ID, text.Msg{})}
	return slices.Concat(effects, foe.whose(foe.afflict(entangled, 1)), g.seizeFugitive(foe))
}

// What the winner of a grapple can do.
const crush, bind, wriggle = "crush", "bind", "wriggle"

func (g *game) wrestle(p person, c domain.Command) error {
	f := g.combat()
	if f.grappler(p) == "" {
		return say.Fail("no-grapple", p.Title())
	}
	foe := g.person(p.Grappling)
	return g.act(p, nil, func() {
		f.engage(p, foe)
		both := g.oppose(
			say.Msg("wrestles", p.Title(), foe.Title()),
			p.trial(
				ruleGrappleTurn,
				statS,
			).withAdvantage().asAction(),
			foe.trial(ruleGrappleTurn, statS).withAdvantage(),
		)
		if !both.won() {
			var effects []domain.Effect
			if !both.drawn() {
				effects = foe.whose(g.gainAdvantage(foe))
			}
			g.reportContest(both, again(p, c), effects...)
			return
		}
		g.reportContest(both, again(p, c), g.swing(both)...)
		defer g.Consequences()()
		g.press(p, foe, both.margin())
	})
}

// press is the choice of a grappler who has won by so many SL.
func (g *game) press(p, foe person, sl int) {
	damage := atLeast(
		foe.soak(domain.Terms{p.bonusTerm(statS, 1, ruleGrappleTurn)}.With(say.Term(sl, ruleGrappleTurn, "levels")), 0),
		1,
	)
	options := []domain.Option{choice(crush, damage.Total()), choice(bind)}
	usual := crush
	if p.is(entangled) {
		options = append(options, choice(wriggle, min(1+sl, p.count(entangled))))
		usual = wriggle
	}
	switch g.pick(p, ruleGrappleTurn, say.Msg("ask.grapple"), usual, options) {
	case crush:
		g.suffer(foe, harm{rule: ruleGrappleTurn, cause: say.Msg("action.grapple"), terms: damage, at: &trunk})
	case bind:
		g.note(foe, ruleGrappleTurn, foe.afflict(entangled, 1))
	case wriggle:
		effects := p.recover(entangled, 1+sl)
		if !p.is(entangled) && !foe.is(entangled) {
			effects = append(effects, p.grip("", say.Msg("grapple-over")), foe.grip("", text.Msg{}))
		}
		g.note(p, ruleGrappleTurn, effects)
	}
}

func (f combat) releaseBar(p person) *domain.Refusal {
	if foe := f.person(p.Grappling); foe.advantage() >= p.advantage() {
		return say.Refuse(ruleGrappleRelease, "needs-more-advantage", p.Title(), foe.Title())
	}
	return f.turnBar(p)
}

func (g *game) release(p person, _ domain.Command) error {
	f := g.combat()
	if f.grappler(p) == "" {
		return say.Fail("no-grapple", p.Title())
	}
	if err := g.Allow(f.releaseBar(p)); err != nil {
		return err
	}
	foe := g.person(p.Grappling)
	f.part(p, foe)
	effects := []domain.Effect{p.grip("", text.Msg{}), foe.grip("", text.Msg{})}
	for _, each := range []person{p, foe} {
		effects = append(effects, each.whose(each.relieve(entangled, each.count(entangled)))...)
	}
	g.tell(p, ruleGrappleRelease, say.Msg("releases", p.Title(), foe.Title()), effects...)
	return nil
}
