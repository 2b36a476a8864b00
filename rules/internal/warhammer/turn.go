package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (p person) ableBar() *domain.Refusal {
	switch {
	case p.out():
		return say.Refuse(ruleWounds, "is-out", p.Title())
	case p.is(surprised):
		return say.Refuse(ruleSurprise, "hindered", p.Title(), surprised.name())
	}
	return nil
}

// hinderedBar refuses on account of the first of these conditions that p has.
func (p person) hinderedBar(conditions ...condition) *domain.Refusal {
	if at := slices.IndexFunc(conditions, p.is); at >= 0 {
		return say.Refuse(ruleConditions, "hindered", p.Title(), conditions[at].name())
	}
	return nil
}

// turnBar lets whoever acted last finish moving, until someone else begins.
func (f combat) turnBar(p person) *domain.Refusal {
	if bar := p.ableBar(); bar != nil || !f.holds(p) || f.Last == p.ID && f.state(p).Acted || f.whoseTurn() == p.ID {
		return bar
	}
	return say.Refuse(ruleInitiative, "not-their-turn", p.Title())
}

// actionBar says why p cannot take the turn's one action.
func (f combat) actionBar(p person) *domain.Refusal {
	if f.state(p).Acted {
		return say.Refuse(ruleRound, "has-acted", p.Title())
	}
	return cmp.Or(f.turnBar(p), p.hinderedBar(stunned, floundering))
}

// act spends p's action on do, unless the turn or bar forbids it. That ends the
// turn, but for a move that is still owed.
func (g *game) act(p person, bar *domain.Refusal, do func()) error {
	f := g.combat()
	if g.correcting() {
		do()
		return nil
	}
	if err := g.Allow(cmp.Or(f.actionBar(p), bar)); err != nil {
		return err
	}
	state := f.state(p)
	ending := rulekit.Without(untilNextTurn, func(c condition) bool { return !p.is(c) })
	state.Acted = true
	state.Done = true
	f.Last = p.ID
	state.Rooted = state.Rooted || p.is(stumbling) || state.Early == byFastShot
	do()
	for _, c := range ending {
		p.relieve(c, 1)
	}
	return nil
}

func (g *game) endTurn(p person, _ domain.Command) error {
	f := g.combat()
	state := f.state(p)
	state.Done = true
	state.Breakaway = false
	f.Last = p.ID
	g.Title = say.Msg("ends-turn", p.Title())
	if state.Acted {
		return nil
	}
	for _, c := range untilNextTurn {
		p.relieve(c, 1)
	}
	g.tell(p, ruleRound, g.Title)
	return nil
}

// prepare spends the action on aiming or on defence.
func (g *game) prepare(p person, c domain.Command) error {
	stance := condition(c.Item)
	if stance != aiming && stance != guarding {
		return text.Fail("input.unknown-item", c.Item)
	}
	err := g.act(p, nil, func() {})
	if err == nil {
		g.tell(p, ruleModifiers, p.Title(), p.afflict(stance, 1)...)
	}
	return err
}

// The aims of a skill that is used as the action.
const aimAssess, aimHide = "assess", "hide"

// useSkill spends the action on a test. A success can give Advantage, or, spent
// in hiding, steady someone who is Broken.
func (g *game) useSkill(p person, c domain.Command) error {
	t, err := g.commandTrial(p, domain.Command{Item: c.Value, Inputs: c.Inputs})
	if err != nil {
		return err
	}
	return g.act(p, nil, func() {
		r := g.test(t.asAction())
		e := r.event(r.what(), text.Msg{})
		e.Retake = again(p, c)
		switch {
		case !r.succeeded():
		case c.Item == aimAssess:
			e.Rule, e.Effects = ruleAdvantage, append(e.Effects, g.gainAdvantage(p)...)
		case c.Item == aimHide:
			e.Effects = append(e.Effects, p.recover(broken, 1)...)
		}
		g.report(p, e)
	})
}

// draw puts another weapon in hand, which is free.
func (g *game) draw(p person, c domain.Command) error {
	w, err := p.weapon(c.Value)
	if err != nil {
		return err
	}
	f := g.combat()
	if state := f.state(p); !state.Acted && state.Early == "" && w.has(slow) != p.inHand().has(slow) {
		state.Late = w.has(slow)
	}
	p.Wielded = w.ID
	g.tell(p, ruleFreeAction, say.Msg("draws", p.Title(), w.Name))
	return nil
}

func (g *game) nextRound(domain.Command) error {
	if g.Before.Fight() == nil {
		return text.Fail("encounter.not-fighting")
	}
	g.Play()
	f := g.combat()
	if turn := f.whoseTurn(); turn != "" {
		if err := g.Allow(say.Refuse(ruleRound, "turn-left", g.look(turn).Title())); err != nil {
			return err
		}
	}
	g.Title = say.Msg("round", f.Round+1)
	f.Melees = slices.DeleteFunc(f.Melees, func(m melee) bool {
		return m.Round < f.Round && g.look(m.Pair[0]).Grappling != m.Pair[1]
	})

	// Engagement is read first, since no row may depend on another.
	var afflicted, engaged []domain.ID
	for _, p := range f.order() {
		if len(p.Conditions) > 0 && !p.is(dead) || p.wounds() == 0 && !p.out() {
			afflicted = append(afflicted, p.ID)
		}
		if len(f.engaged(p)) > 0 {
			engaged = append(engaged, p.ID)
		}
	}
	g.Each(afflicted, func(id domain.ID) { g.linger(g.person(id), slices.Contains(engaged, id)) })
	for _, p := range f.order() {
		g.countOdds(p)
		f.state(p).turn = p.freshTurn()
		if p.is(lagging) {
			g.person(p.ID).relieve(lagging, 1)
		}
	}
	f.Round++
	f.Last = ""
	g.Tell(domain.Event{Rule: ruleRound, Head: g.Title, Audience: domain.Everyone})
	return nil
}

// countOdds sets p's foes against those of p's side who fight any of them, and
// takes 1 Advantage if p is outnumbered or has gained none.
func (g *game) countOdds(p person) {
	f := g.combat()
	foes := f.engaged(p)
	state := f.state(p)
	var friends []domain.ID
	for _, foe := range foes {
		for _, friend := range f.engaged(foe) {
			if !slices.Contains(friends, friend.ID) {
				friends = append(friends, friend.ID)
			}
		}
	}
	state.Odds = 0
	switch {
	case len(foes) > len(friends):
		state.Odds = len(foes) / len(friends)
		g.tell(
			p,
			ruleOutnumbered,
			say.Msg("outnumbered", p.Title(), len(foes), len(friends)),
			g.person(p.ID).gain(keyAdvantage, -1)...)
	case !state.Gained && p.advantage() > 0:
		g.tell(p, ruleAdvantage, say.Msg("gained-none", p.Title()), g.person(p.ID).gain(keyAdvantage, -1)...)
	}
}
