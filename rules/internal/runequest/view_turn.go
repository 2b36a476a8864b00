package runequest

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Turn describes what one combatant can do.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	f := readFight(w, e)
	p := f.person(who)
	view := domain.TurnView{Status: p.bearer().WithNotes(f.status(p)), Figures: f.turnFigures(p)}
	if e.Phase != domain.Fighting || !f.isPresent(who) {
		return view
	}
	view.Figures = append(view.Figures, f.roundFigures(p)...)
	view.Target = f.likeliestTarget(p)
	view.Actions = slices.Concat(
		f.attackOffers(p, view.Target),
		f.spellOffers(p),
		f.powerOffers(w, p),
		f.commonOffers(p),
		f.rareOffers(p),
	)
	if p.isSpirit() {
		view.Actions = append(f.spiritOffers(p), f.powerOffers(w, p)...)
	}

	declarer := f.nextToDeclare()
	due := f.dueActions()
	switch {
	case declarer == who && f.cannotAct(p):
		view.Actions = append([]domain.Action{doNothingAction(p)}, view.Actions...)
	case declarer == who && f.movesOutOfReach(p):
		view.Actions = append([]domain.Action{moveOnlyAction(p, true)}, view.Actions...)
	case declarer == who:
		if f.fighter(p).declaredMove() != nil {
			view.Actions = append(view.Actions, moveOnlyAction(p, false))
		}
		markPrimary(view.Actions, view.Target)
	case declarer == "" && len(due) > 0 && due[0].actor.ID == who:
		// Whatever else is offered now would be a change of action.
		view.Actions = append([]domain.Action{f.goAheadAction(due[0])}, rulekit.Rare(view.Actions...)...)
		view.Target = cmp.Or(due[0].action.Target, view.Target)
	}

	if e.Board.Shown {
		view.Reach = f.walkableCells(p)
		view.Threat = f.guardedCells(p)
		view.Danger = f.dangerCells(p)
	}
	return view
}

// status words what p has yet to do this round, and its stance.
func (f fight) status(p person) text.Msg {
	state := f.fighter(p)
	var parts []text.Msg
	for _, action := range state.Plan {
		switch {
		case f.isStillToCome(p, &action):
			action.Rank = max(f.effectiveRank(p, &action), f.rank())
			parts = append(parts, f.describe(p, action))
		case action.Kind == actionDefend:
			parts = append(parts, action.label(p))
		case !action.Done && f.hasLapsed(&action):
			parts = append(parts, msg("status.lapsed", action.label(p)))
		}
	}
	for _, due := range f.dueSpiritCasts(p) {
		parts = append(parts, f.describe(p, *due.action))
	}
	parts = append(parts, f.ridingStatus(p))
	if state.Braced {
		parts = append(parts, msg("status.braced"))
	}
	if len(state.Shielded) > 0 {
		parts = append(parts, msg("status.shield-set"))
	}
	if state.SurpriseRanks > 0 {
		parts = append(parts, msg("surprise"))
	}
	if f.ranksHaveBegun() && !f.cannotAct(p) {
		parts = append(parts, msg("status.actions", state.actionsLeft()))
	}
	return text.Dots(parts...)
}

// turnFigures are p's best parry and its dodge, and the pools that a map leaves no room for.
func (f fight) turnFigures(p person) []domain.Value {
	if p.isSpirit() {
		return nil
	}
	var parries, figures []domain.Value
	for _, w := range p.Weapons {
		if p.canParryWith(&w) {
			parries = append(parries, p.weaponSkillValue(p.skill(w.parrySkill()), &w))
		}
	}
	if len(parries) > 0 {
		best := slices.MaxFunc(parries, func(a, b domain.Value) int { return a.Number - b.Number })
		best.Label = categoryParry.label()
		figures = append(figures, best)
	}
	figures = append(figures, p.skillValue(p.skill(skillDodge)))
	if f.Board.Shown {
		figures = append(figures, p.gauge(maxMP).Value, p.gauge(maxFatigue).Value)
	}
	return figures
}

// markPrimary makes primary the first common action that the rules allow on a target,
// that asks for nothing more and that is no spell.
func markPrimary(actions []domain.Action, target domain.ID) {
	isAllowedTarget := func(t domain.Target) bool { return t.Who == target && t.Barred == nil }
	for i := range actions {
		action := &actions[i]
		if action.Rare || action.Barred != nil || len(action.Inputs) > 0 || action.Rule == ruleCastTime {
			continue
		}
		if len(action.Targets) == 0 || slices.ContainsFunc(action.Targets, isAllowedTarget) {
			action.Primary = true
			return
		}
	}
}

// goAheadAction carries out the action that is due. If the program rolls it, those of the
// same strike rank that the program rolls follow.
func (f fight) goAheadAction(due dueAction) domain.Action {
	p := due.actor
	planned := *due.action
	planned.Rank = due.rank

	command := verbAct.For(p, rulekit.None{})
	if p.isAutomatic() {
		command = verbRunRank.With(rulekit.None{})
	}
	// The verbs do not read the target, but odds are worked out against it.
	command.Target = planned.Target

	action := domain.Action{Label: f.describe(p, planned), Rule: planned.Kind.rule(), Command: command, Primary: true}
	if planned.isAttack() {
		action.Detail = f.blowDetail(p, planned.intent, due.rank, f.approach(p, planned.intent))
		action.Attack = true
	}
	return action
}

// blowDetail words an attack's chance and damage, as they will be at its strike rank and
// at the end of its way.
func (f fight) blowDetail(p person, i intent, rank int, way route) text.Msg {
	b, chance := f.foreseeBlow(p, i, rank, way)
	return text.Dots(percent(chance), text.Of(b.damageDice()))
}

// foreseeBlow returns an attack and its chance as they will be, and changes nothing.
func (f fight) foreseeBlow(p person, i intent, rank int, way route) (blow, domain.Terms) {
	then := *f.Encounter
	then.Tokens = slices.Clone(f.Tokens)
	then.State = new(*f.state())
	f.Encounter = &then

	b := f.stageBlow(p, i, rank, way)
	return b, f.attackChance(&b)
}

// walkableCells gives the metres to each cell where p could stop now.
func (f fight) walkableCells(p person) map[grid.Cell]int {
	limit := f.walkLimit(p)
	cells := f.reachableCells(p)
	maps.DeleteFunc(cells, func(c grid.Cell, metres int) bool { return metres > limit || metres > 0 && !f.fits(p, c) })
	return cells
}

// guardedCells lists the open cells within p's reach.
func (f fight) guardedCells(p person) []grid.Cell {
	if f.cannotAct(p) || p.isSpirit() {
		return nil
	}
	var cells []grid.Cell
	for _, c := range f.cellsAround(p) {
		if f.reaches(p, domain.Token{Cell: c}) && f.Board.Open(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// dangerCells lists the zones of control of the foes beside p.
func (f fight) dangerCells(p person) []grid.Cell {
	if !f.rules.zonesOfControl {
		return nil
	}
	var cells []grid.Cell
	for _, foe := range f.standingFoes(p) {
		if f.areNear(p, foe) {
			cells = append(cells, f.guardedCells(foe)...)
		}
	}
	return cells
}
