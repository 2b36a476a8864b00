package warhammer

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
)

// spill ends whatever p has channelled.
func (p person) spill() (effects []domain.Effect) {
	for _, s := range p.Spells {
		effects = append(effects, p.change(kindChannelled, s.ID, say.Msg("channelled"), -p.Channelled[s.ID])...)
	}
	return effects
}

func (g *game) channel(p person, c domain.Command) error {
	s := held(p.Spells, cmp.Or(c.Item, c.Value))
	if s == nil {
		return say.Fail("not-carried", p.Title())
	}
	return g.act(p, p.spellBar(*s, skillChannelling), func() {
		t := p.magicTrial(ruleChannel, skillChannelling)
		t.title = say.Msg("channels", p.Title(), s.Name, s.fullCN().Total())
		t.degree = func(roll int, succeeded bool) bool { return double(roll, succeeded) || !succeeded && roll%10 == 0 }
		r := g.test(t)
		e := r.event(t.title, text.Msg{})
		gathered := p.Channelled[s.ID]
		if gathered == 0 || r.Outcome == domain.Fumble {
			e.Effects = append(e.Effects, p.spill()...)
		}
		by := r.sl
		if r.Outcome == domain.Critical {
			by = max(by, max(s.fullCN().Total(), 1)-gathered)
		}
		if r.Outcome != domain.Fumble {
			e.Effects = append(e.Effects, p.change(kindChannelled, s.ID, say.Msg("channelled"), by)...)
		}
		e.Retake = again(p, c)
		if p.primed(*s) {
			e.Detail = say.Msg("primed")
		}
		g.report(p, e)
		defer g.Consequences()()
		g.miscast(p, oneIf(r.Outcome == domain.Critical)+2*oneIf(r.Outcome == domain.Fumble))
	})
}

// disturb tests the concentration of someone who is hurt while channelling.
func (g *game) disturb(p person) {
	if len(p.Channelled) == 0 {
		return
	}
	if p.out() {
		g.note(p, ruleChannel, p.spill())
		return
	}
	t := p.trial(ruleChannel, skillCool).at(hardTest)
	t.title = say.Msg("concentrates", p.Title())
	r := g.test(t)
	if r.succeeded() {
		g.report(p, r.event(t.title, text.Msg{}))
		return
	}
	g.report(p, r.event(t.title, text.Msg{}, p.spill()...))
	g.miscast(p, 1)
}

// miscast rolls a minor miscast, or for two of them a major one.
func (g *game) miscast(p person, minors int) {
	if minors == 0 {
		return
	}
	rows := g.book.Minor
	label := say.Msg("list.minor-miscasts")
	if minors > 1 {
		rows, label = g.book.Major, say.Msg("list.major-miscasts")
	}
	roll := g.roll(p, ruleMiscast, label, d100)
	row := rowAt(rows, roll)
	effects := p.befall(row)
	if row.Mishap == mishapInjury {
		effects = append(effects, p.injure(row, ""))
	}
	g.tell(p, ruleMiscast, say.Msg("miscasts", p.Title(), label, roll, row.Name), effects...)
	if row.Mishap == mishapDeath {
		g.die(p)
	}
}
