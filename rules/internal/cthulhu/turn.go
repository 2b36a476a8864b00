package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

func (p person) ableBar() *domain.Refusal {
	switch {
	case p.out():
		return refuse(ruleDying, "is-out", p.Title())
	case p.is(stunned):
		return refuse(ruleStun, "cannot-act-stunned", p.Title())
	}
	return nil
}

// touchBar says why p cannot lay hands on other.
func (f combat) touchBar(p, other person) *domain.Refusal {
	return f.targetBar(p, other, arm{})
}

// roundsFor is the ends of round that so many lost turns take. If p's turn is
// already over, the present round does not count.
func (g *game) roundsFor(p person, turns int) int {
	if turns > 0 && g.fighting(p) && g.combat().state(p).Done {
		return turns + 1
	}
	return turns
}

func (g *game) endTurn(f combat, p person, _ domain.Command) error {
	g.Title = msg("ends-turn", p.Title())
	f.style.endTurn(g, f, p)
	return nil
}

// otherAction spends the turn on a skill roll, or on anything that needs none.
func (g *game) otherAction(f combat, p person, c domain.Command) error {
	if err := g.act(f, p, f.style.anything()); err != nil {
		return err
	}
	if s, known := p.skill(c.Value); known {
		g.trySkill(p, s, g.deedTrial(p, s, ruleCheck))
	} else {
		g.tell(p, f.style.anything().rule, msg("acts", p.Title()))
	}
	return nil
}

// deedTrial is the roll of a skill that p uses as a deed, in a fight or not.
func (g *game) deedTrial(p person, s skill, rule domain.RuleID) trial {
	t := p.skillTrial(s, rule)
	if g.fighting(p) {
		t.terms = g.combat().deedTerms(p, s)
	}
	return t
}

func (g *game) nextRound(domain.Command) error {
	if g.Before.Fight() == nil {
		return text.Fail("encounter.not-fighting")
	}
	g.Play()
	f := g.combat()
	if turn := f.turn(); turn != "" {
		if err := g.Allow(refuse(ruleOrder, "turn-left", g.person(turn).Title())); err != nil {
			return err
		}
	}
	g.Title = msg("round", f.Round+1)
	for _, p := range f.glancing().order() {
		if len(p.Conditions) > 0 {
			p = f.person(p.ID)
			g.roundEnds(p)
		}
		f.style.roundEnds(g, f, p)
		f.state(p).round = round{}
	}
	f.Round++
	g.Tell(domain.Event{Rule: ruleOrder, Head: g.Title, Audience: domain.Everyone})
	return nil
}

// roundEnds counts p's conditions down.
func (g *game) roundEnds(p person) {
	if p.is(suffocating) && !p.is(dead) {
		g.suffocate(p)
	}
	for _, c := range slices.Clone(p.Conditions) {
		switch {
		case c.Rounds == 0 || !p.is(c.ID):
		case c.Rounds > 1:
			p.condition(c.ID).Rounds, p.condition(c.ID).Again = c.Rounds-1, false
		case c.ID == dying:
			g.die(p)
		default:
			g.lift(p, c.ID)
		}
	}
}
