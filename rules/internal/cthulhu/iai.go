package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// sheathedBlades are the weapons of p's that Iai could draw.
func (f combat) sheathedBlades(p person) []arm {
	if f.state(p).Drawn {
		return nil
	}
	return rulekit.Without(p.Arms, func(a arm) bool { return !a.Iai || !a.inHand() })
}

// lenders are those whose blade p could draw: anyone beside a square that p's
// moves this round could have crossed.
func (f combat) lenders(p person) []person {
	state := f.state(p)
	here := f.Token(p.ID).Cell
	onTheWay := func(c grid.Cell) bool {
		return state.Moved > 0 &&
			grid.Squares{}.Distance(state.Start, c)+grid.Squares{}.Distance(c, here) <= state.Moved
	}
	return slices.DeleteFunc(f.order(), func(other person) bool {
		return other.ID == p.ID || len(f.sheathedBlades(other)) == 0 ||
			f.touchBar(p, other) != nil && !slices.ContainsFunc(around(f.Board.Covered(*f.Token(other.ID))), onTheWay)
	})
}

// canCut reports whether p could still use Iai, which takes no points.
func (f combat) canCut(p person) bool {
	if own := p.ownSkill(skillIai); own == nil || !own.trained() {
		return false
	}
	state := f.state(p)
	return !state.UsedIai && !state.Drawn && f.kindBar(p, deed{kind: deedAttack}) == nil &&
		slices.ContainsFunc(f.foes(p), func(foe person) bool { return !foe.out() && f.touchBar(p, foe) == nil }) &&
		(len(f.sheathedBlades(p)) > 0 || len(f.lenders(p)) > 0)
}

// iaiActions draw another's blade, or sheathe p's own.
func (f combat) iaiActions(p person) []domain.Action {
	if !p.knownSkill(skillIai).trained() {
		return nil
	}
	if f.state(p).Drawn {
		return []domain.Action{f.action(p, msg("points.sheathe"), sheathing, p.command(verbSheathe, ""))}
	}
	var actions []domain.Action
	for _, owner := range f.lenders(p) {
		blade := f.sheathedBlades(owner)[0]
		action := f.attackAction(blow{attacker: p, arm: blade, mode: modeIai}, f.targets(p))
		action.Label, action.Command = msg(
			"points.iai-with",
			owner.Title(),
			blade.Name,
		), action.Command.WithInput(
			inputOwner,
			string(owner.ID),
		)
		actions = append(actions, action)
	}
	return actions
}

var sheathing = deed{rule: ruleIai, points: 1}

func (g *game) sheathe(f combat, p person, _ domain.Command) error {
	f.state(p).Drawn = false
	g.tell(p, ruleIai, msg("points.sheathes", p.Title()))
	return g.act(f, p, sheathing)
}

// sheatheInPassing offers the free sheathing at the round's end, and returns the
// points that it takes from the next.
func (g *game) sheatheInPassing(f combat, p person) (debt int) {
	if !f.state(p).Drawn || p.ableBar() != nil || !p.knownSkill(skillIai).trained() {
		return 0
	}
	t := trial{
		Ask: ask(p, ruleIai, msg("points.sheathe")),
		terms: p.skillTerms(
			p.knownSkill(skillIai),
		).With(
			domain.Term{Op: domain.DivideDown, Amount: 2, Rule: ruleIai},
		),
		outcome: func(roll, chance int) domain.Outcome { return flattened(g.book.degrees.outcome(roll, chance)) },
	}
	question := ask(p, ruleIai, msg("points.sheathe-now", t.terms.Total()))
	question.Title = t.Title
	if !rulekit.Confirm(g, question, true) {
		return 0
	}
	f.state(p).Drawn = false
	if g.try(p, t).Outcome.Succeeded() {
		return 0
	}
	g.tell(p, ruleIai, msg("points.sheathes-slowly", p.Title()))
	return 1
}
