package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// leaveBar says why p cannot try to leave a melee.
func (f combat) leaveBar(p person) *domain.Refusal {
	if len(f.engaged(p)) == 0 {
		return &domain.Refusal{Rule: ruleDisengage, Why: say.Msg("not-engaged", p.Title()), Final: true}
	}
	return f.footingBar(p)
}

func (f combat) disengageBar(p person) *domain.Refusal {
	for _, foe := range f.engaged(p) {
		if foe.advantage() >= p.advantage() {
			return say.Refuse(ruleDisengage, "needs-more-advantage", p.Title(), foe.Title())
		}
	}
	return f.leaveBar(p)
}

func (g *game) disengage(p person, _ domain.Command) error {
	f := g.combat()
	if err := g.Allow(f.disengageBar(p)); err != nil {
		return err
	}
	f.part(p, f.engaged(p)...)
	f.state(p).Breakaway = false
	f.Last = p.ID
	g.tell(p, ruleDisengage, say.Msg("disengages", p.Title()), p.loseAdvantage()...)
	return nil
}

// dodgeAway opposes Dodge with the best Weapon Skill among p's foes.
func (g *game) dodgeAway(p person, _ domain.Command) error {
	f := g.combat()
	if len(f.engaged(p)) == 0 {
		return f.leaveBar(p)
	}
	foe := g.person(slices.MaxFunc(f.engaged(p), func(a, b person) int { return a.stat(statWS) - b.stat(statWS) }).ID)
	return g.act(p, f.leaveBar(p), func() {
		both := g.oppose(
			say.Msg("dodges-away", p.Title(), foe.Title()),
			p.trial(
				ruleDodgeAway,
				skillDodge,
			).withAdvantage().asAction(),
			foe.trial(ruleDodgeAway, statWS).withAdvantage(),
		)
		g.reportContest(both, nil, g.swing(both)...)
		defer g.Consequences()()
		switch {
		case both.won():
			f.part(p, f.engaged(p)...)
			f.state(p).Done = !f.Board.Shown
		case !both.drawn():
			g.melee(onset{by: foe, on: p, with: foe.sidearm(), free: true})
		}
	})
}

// flee leaves a melee at the price of a free blow from each foe.
func (g *game) flee(p person, _ domain.Command) error {
	f := g.combat()
	if err := g.Allow(f.leaveBar(p)); err != nil {
		return err
	}
	foes := f.engaged(p)
	f.part(p, foes...)
	f.state(p).Breakaway = false
	f.Last = p.ID
	g.tell(p, ruleFlee, say.Msg("flees", p.Title()))
	defer g.Consequences()()
	for _, foe := range foes {
		if !p.out() {
			g.partingBlow(g.person(foe.ID), p)
		}
	}
	return nil
}

func (g *game) partingBlow(foe, p person) {
	g.note(foe, ruleFlee, g.gainAdvantage(foe))
	o := onset{by: foe, on: p, with: foe.sidearm(), free: true}
	t := foe.trial(ruleFlee, statWS).modified(say.Term(20, ruleFlee, "fleeing")).withAdvantage().wielding(o.with)
	t.title = say.Msg("parting-blow", foe.Title(), p.Title())
	if !g.unopposed(o, t) || p.out() || p.is(fearless) {
		return
	}
	r := g.test(p.trial(ruleFlee, skillCool))
	g.report(p, r.event(r.what(), text.Msg{}, p.afflict(broken, oneIf(!r.succeeded())*(1+max(-r.sl, 0)))...))
}
