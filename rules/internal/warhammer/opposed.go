package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// contest is an opposed test that has been made. The first side began it.
type contest [2]result

// lead is positive if a beats b: by SL, then +0 over −0, then by plain skill.
func lead(a, b result) int {
	return cmp.Or(a.sl-b.sl, oneIf(a.succeeded())-oneIf(b.succeeded()), a.plain-b.plain)
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (c contest) won() bool { return lead(c[0], c[1]) > 0 }

func (c contest) drawn() bool { return lead(c[0], c[1]) == 0 }

// ranked gives the winner and the loser.
func (c contest) ranked() (winner, loser result) {
	if c.won() {
		return c[0], c[1]
	}
	return c[1], c[0]
}

// margin is the difference in SL.
func (c contest) margin() int { return max(c[0].sl-c[1].sl, c[1].sl-c[0].sl) }

func (c contest) verdict() text.Msg {
	if winner, _ := c.ranked(); !c.drawn() {
		return say.Msg("wins-by", winner.who.Title(), c.margin())
	}
	return say.Msg("stalemate")
}

// against is t's question beside the other side's, who has rolled if made is set.
func (t trial) against(other trial, made *result) domain.Check {
	c := t.check()
	c.Rival = &domain.Rival{Who: other.who.ID, Label: other.label, Terms: other.terms}
	if made != nil {
		*c.Rival = t.facing(*made)
	}
	return c
}

// facing is a roll that has been made, as the rival of t.
func (t trial) facing(made result) domain.Rival {
	return domain.Rival{
		Who:    made.who.ID,
		Label:  made.label,
		Terms:  made.Terms,
		Roll:   made.Roll,
		Result: made.verdict(),
		Upshot: func(checked domain.Checked) text.Msg {
			both := contest{t.rolled(checked), made}
			if winner, _ := both.ranked(); winner.strikes && winner.Roll > 0 && !both.drawn() {
				return text.Dots(both.verdict(), locationAt(swapped(winner.Roll)).name())
			}
			return both.verdict()
		},
	}
}

// oppose makes an opposed test. Dice that the program rolls come first, so that
// whoever types a roll sees what it has to beat. Two typed rolls go in either order.
func (g *game) oppose(title text.Msg, a, b trial) (c contest) {
	a.title, b.title = title, title
	sides := [2]trial{a, b}
	checks := [2]domain.Check{a.against(b, nil), b.against(a, nil)}
	roll := func(i int) {
		c[i] = g.answer(sides[i], checks[i])
		// The other side's question may be open already, so it is changed in place.
		*checks[1-i].Rival = sides[1-i].facing(c[i])
	}
	if typed := a.who.Rolls() == domain.AtTable; typed && b.who.Rolls() == domain.AtTable && a.who.ID != b.who.ID {
		g.Each([]domain.ID{a.who.ID, b.who.ID}, func(id domain.ID) { roll(oneIf(id == b.who.ID)) })
	} else {
		roll(oneIf(typed))
		roll(oneIf(!typed))
	}

	// Whoever is behind decides first, and the other then knows where they stand.
	behind := oneIf(c.won())
	for _, i := range [2]int{behind, 1 - behind} {
		c[i] = g.offerPoints(c[i], &c[1-i], lead(c[i], c[1-i]) <= 0)
	}
	return c
}

func (c contest) event(effects ...domain.Effect) domain.Event {
	side := func(r result) text.Msg { return text.Join(" ", r.who.Title(), r.said()) }
	return domain.Event{
		Rule:    c[0].rule,
		Head:    text.M("journal.rolled", c[0].title, c.verdict()),
		Detail:  text.Dots(side(c[0]), side(c[1])),
		Terms:   c[0].Terms,
		Rolled:  c[0].bare(),
		Effects: slices.Concat(c[0].who.whose(c[0].spent), c[1].who.whose(c[1].spent), effects),
		Opposed: &domain.Opposed{Who: c[1].who.ID, Rolled: *c[1].bare()},
	}
}

// reportContest journals an opposed test, which the players see if one of them
// is in it.
func (g *game) reportContest(c contest, retake *domain.Command, effects ...domain.Effect) {
	e := c.event(effects...)
	e.Retake = retake
	if c[1].who.Role == domain.PlayerCharacter {
		e.Audience = domain.Everyone
	}
	g.report(c[0].who, e)
}

// swing gives the winner 1 Advantage, and takes all the loser's.
func (g *game) swing(c contest) []domain.Effect {
	if c.drawn() {
		return nil
	}
	winner, loser := c.ranked()
	return slices.Concat(winner.who.whose(g.gainAdvantage(winner.who)), loser.who.whose(loser.who.loseAdvantage()))
}

// inputResist is the skill that the other side of an opposed test uses.
const inputResist = "resist"

func (g *game) opposeCommand(p person, c domain.Command) error {
	other, err := g.target(c)
	if err != nil {
		return err
	}
	own, err := g.commandTrial(p, c)
	if err != nil {
		return err
	}
	theirs, err := g.commandTrial(other, domain.Command{Item: c.Inputs[inputResist]})
	if err != nil {
		return err
	}
	own.rule = ruleOpposed
	both := g.oppose(say.Msg("opposes", p.Title(), own.label, other.Title(), theirs.label), own, theirs)
	g.reportContest(both, again(p, c), g.swing(both)...)
	return nil
}

// contending reports whether p is in a fight or a pursuit, where alone
// Advantage is kept.
func (g *game) contending(p person) bool {
	return g.combat().holds(p) || pursuitOf(g.Before.Campaign).runner(p.ID) != nil
}

func (g *game) gainAdvantage(p person) []domain.Effect {
	if !g.contending(p) {
		return nil
	}
	g.combat().state(p).Gained = true
	limit := optionCap.In(g.book.campaign)
	switch {
	case limit == capInitiative && p.advantage() >= p.bonus(statI), limit == capTen && p.advantage() >= 10:
		return nil
	}
	return p.gain(keyAdvantage, 1)
}

func (p person) loseAdvantage() []domain.Effect { return p.gain(keyAdvantage, -p.advantage()) }
