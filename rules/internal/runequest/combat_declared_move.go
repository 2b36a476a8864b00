package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (i intent) isMoveToCell() bool { return i.Kind == actionMove && i.ToCell }

// declaredMove points at the move to a cell that the fighter has yet to make, or is nil.
func (s *fighter) declaredMove() *plannedAction {
	return rulekit.Find(s.Plan, func(a *plannedAction) bool { return !a.Done && a.isMoveToCell() })
}

// afterDeclaredMove returns the fight with p where its declared move ends, for working out
// what can follow that move. Only the tokens are a copy.
func (f fight) afterDeclaredMove(p person) fight {
	move := f.fighter(p).declaredMove()
	if move == nil {
		return f
	}
	f.Encounter = new(*f.Encounter)
	f.Tokens = slices.Clone(f.Tokens)
	f.place(p, move.To)
	return f
}

// declareMoveTo puts a move at the head of p's plan, in place of any other. It leaves p's
// declaration open, so that an attack can follow.
func (g *game) declareMoveTo(f fight, p person, to grid.Cell, metres int) {
	state := f.fighter(p)
	state.Plan = rulekit.Without(state.Plan, func(a plannedAction) bool { return !a.Done && a.Kind == actionMove })
	move, parts := f.schedule(p, f.planBeforeWalk(p), intent{Kind: actionMove, Metres: metres, To: to, ToCell: true})
	following := state.pendingActions()
	state.dropPending()
	state.Plan = append(state.Plan, move)
	g.Title = f.describeDeclaration(p, move)
	g.Report(
		p,
		domain.Event{Rule: ruleMoveAndAttack, Head: g.Title, Detail: msg("metres", metres), Terms: parts.terms()},
	)
	g.declareAgain(f, p, following)
}

// movesOutOfReach reports whether p has declared a move, and could not attack from its end
// without going further.
func (f fight) movesOutOfReach(p person) bool {
	if f.fighter(p).declaredMove() == nil {
		return false
	}
	attack := intent{Kind: actionAttack, Item: f.usualWeapon(p), Target: f.likeliestTarget(p)}
	if attack.Item == "" || attack.Target == "" {
		return true
	}
	proposed := f.propose(p, attack)
	return proposed.refusal != nil || proposed.Metres > 0
}

const verbMoveOnly rulekit.Verb[rulekit.None] = "runequest:move-only"

func moveOnlyAction(p person, isPrimary bool) domain.Action {
	action := verbMoveOnly.Action(p, msg("move-only"), ruleMoveAndAttack, rulekit.None{})
	action.Primary = isPrimary
	return action
}

// doNothingAction closes the declaration of a casualty who does not treat any wound.
func doNothingAction(p person) domain.Action {
	action := verbMoveOnly.Action(p, msg("do-nothing"), ruleDeclaration, rulekit.None{})
	action.Primary = true
	return action
}

// moveOnly closes p's declaration with nothing after its move.
func (g *game) moveOnly(f fight, p person, _ rulekit.None) error {
	f.fighter(p).Declared = true
	label := msg("move-only")
	if f.cannotAct(p) {
		label = msg("do-nothing")
	}
	g.Title = text.M("journal.of", p.Title(), label)
	return nil
}
