package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Turn describes what a combatant can do.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	f := fightIn(w, e)
	p := f.person(who)
	view := domain.TurnView{Figures: f.turnValues(p)}
	if !f.includes(p) || p.isGone() {
		return view
	}
	view.Status = p.withoutTraits().bearer().WithNotes(p.withTraitNames(f.turnStatus(p)))

	foes := f.foesOf(p)
	var attacks []domain.Action
	if len(foes) > 0 {
		view.Target = f.likeliestTarget(p, foes).ID
		attacks = append(f.attackActions(p, foes, view.Target), f.specialActions(p, foes)...)
	}
	view.Actions = slices.Concat(f.situationActions(p), attacks, f.magicActions(w, p, foes), f.rareActions(p))
	f.markPrimary(p, view.Actions, view.Target)
	view.Actions = append(view.Actions, powers.UseActions(w, p, f.actionRefusal(p))...)
	view.Actions = append(view.Actions, f.talentActions(p, foes)...)
	view.Actions = append(view.Actions, f.leavingActions(p)...)

	if e.Board.Shown {
		view.Threat = f.cellsOfAdjacent(p, foes)
		if f.moveRefusal(p) == nil {
			view.Reach = f.reachableCells(p)
		}
	}
	return view
}

func (f fight) turnValues(p person) []domain.Value {
	var values []domain.Value
	if f.Board.Shown { // with no map, Advantage has a column of its own
		values = append(values, p.advantageValue())
	}
	values = append(values, p.skillValue(p.skill(skillDodge)), p.skillValue(p.skill(statT)))
	if f.Board.Shown && f.includes(p) {
		values = append(values, p.fightValue(keyMoveLeft, ruleMove, f.moveLeft(p)))
	} else {
		values = append(values, p.editableValue(movementStat))
	}
	if f.includes(p) {
		values = append(values, p.fightValue(keyOrder, ruleInitiative, f.initiativeOf(p)))
	}
	return slices.Concat(values, p.passingValues(), p.reloadValues())
}

func (f fight) turnStatus(p person) text.Msg {
	state := f.state(p)
	action := msg("status.action")
	if state.Acted {
		action = msg("status.acted")
	}
	move := msg("status.move", f.moveLeft(p))
	if foes := f.engagedWith(p); len(foes) > 0 {
		move = msg("status.engaged", namesOf(foes))
	}
	outnumbered := rulekit.MsgIf(state.Outnumbered >= 2, msg("status.outnumbered", state.Outnumbered))
	return text.Dots(action, move, outnumbered)
}

// cellsOfAdjacent returns the cells of those foes who are next to p.
func (f fight) cellsOfAdjacent(p person, foes []person) []grid.Cell {
	var cells []grid.Cell
	for _, foe := range foes {
		if f.canTouch(p, foe) {
			cells = append(cells, f.Board.Covered(*f.Token(foe.ID))...)
		}
	}
	return cells
}

// preferredVerbs lists what p would most likely do, in that order.
func (f fight) preferredVerbs(p person) []domain.Verb {
	if p.has(prone) && f.standRefusal(p) == nil {
		return []domain.Verb{verbStand.ID()}
	}
	if p.mustFlee() && len(f.foesHolding(p)) == 0 {
		return []domain.Verb{verbDisengage.ID()}
	}
	if p.mustFlee() {
		return []domain.Verb{verbFlee.ID()}
	}
	if f.state(p).Acted {
		return []domain.Verb{verbSpecialAttack.ID()}
	}
	verbs := []domain.Verb{verbWrestle.ID(), verbEscapeCondition.ID()}
	switch {
	case p.channelledSpell() != nil:
		verbs = append(verbs, verbCast.ID(), verbChannel.ID())
	case f.isEngaged(p):
	case slices.ContainsFunc(p.Spells, spell.isRangedMissile):
		verbs = append(verbs, verbCast.ID())
	case !p.weaponInHand().isRanged() && f.Board.Shown:
		verbs = append(verbs, verbCharge.ID())
	}
	return append(verbs, verbAttack.ID(), verbCharge.ID(), verbReload.ID(), verbCast.ID(), verbFaceFear.ID())
}

// markPrimary marks the action that Enter takes, if one is worth taking and can be taken.
func (f fight) markPrimary(p person, actions []domain.Action, target domain.ID) {
	if (f.state(p).Acted && f.state(p).Done) || target == "" || f.person(target).isOut() {
		return
	}
	for _, verb := range f.preferredVerbs(p) {
		for i, action := range actions {
			if action.Command.Verb == verb && canBePrimary(action, target) {
				actions[i].Primary = true
				return
			}
		}
	}
}

// canBePrimary reports whether an action is in sight, spends nothing, and needs no
// more than the turn's target. A spell must be aimed at that target.
func canBePrimary(action domain.Action, target domain.ID) bool {
	if action.Barred != nil || action.Rare || action.Spends || len(action.Inputs) > 0 {
		return false
	}
	if len(action.Targets) == 0 {
		return action.Command.Verb != verbCast.ID()
	}
	return slices.ContainsFunc(action.Targets, func(t domain.Target) bool { return t.Who == target && t.Barred == nil })
}

// situationActions lists those that depend on p's conditions, and on whether p is engaged.
func (f fight) situationActions(p person) []domain.Action {
	noAction := f.actionRefusal(p)
	var actions []domain.Action
	add := func(verb rulekit.Verb[noArgs], label string, rule domain.RuleID, refusals ...*domain.Refusal) {
		actions = append(actions, barred(plainAction(p, verb, label, rule), refusals...))
	}

	if f.state(p).CanHitAndRun {
		add(verbHitAndRun, "hit-and-run", ruleHitAndRun)
	}
	if p.has(prone) {
		add(verbStand, "stand", ruleConditions, f.standRefusal(p))
	}
	for _, escape := range p.escapeActions(f.isGrappling(p)) {
		actions = append(actions, barred(escape, noAction))
	}
	switch {
	case f.isGrappling(p):
		add(verbWrestle, "wrestle", ruleGrappleTurn, noAction)
		add(verbRelease, "release", ruleGrappleRelease, f.releaseRefusal(p))
	case f.isEngaged(p) && len(f.foesHolding(p)) == 0:
		add(verbDisengage, "walk-away", ruleSize, f.disengageRefusal(p))
	case f.isEngaged(p):
		add(verbDisengage, "disengage", ruleDisengage, f.disengageRefusal(p))
		add(verbDodgeAway, "dodge-away", ruleDodgeAway, noAction, f.leaveMeleeRefusal(p))
		add(verbFlee, "flee", ruleFlee, f.leaveMeleeRefusal(p))
	default:
		add(verbSprint, "sprint", ruleSprint, noAction, f.sprintRefusal(p))
	}
	return slices.Concat(actions, f.psychologyActions(p), f.flightActions(p), p.resolveActions())
}

// targetsOf lists some people as targets, with no detail and no refusal.
func targetsOf(people []person) []domain.Target {
	targets := make([]domain.Target, len(people))
	for i, p := range people {
		targets[i].Who = p.ID
	}
	return targets
}

// touchTargets is targetsOf with a refusal for those whom p cannot touch.
func (f fight) touchTargets(p person, people []person) []domain.Target {
	targets := targetsOf(people)
	for i, other := range people {
		targets[i].Barred = f.touchRefusal(p, other)
	}
	return targets
}

// rareActions lists the less usual uses of a turn.
func (f fight) rareActions(p person) []domain.Action {
	prepare := func(label string, c condition) domain.Action {
		return verbPrepare.Action(p, actionLabel(label), ruleModifiers, conditionArgs{Condition: c})
	}
	skills := p.skillChoices()
	useSkill := func(label string, rule domain.RuleID, args useSkillArgs) domain.Action {
		return verbUseSkill.Action(p, actionLabel(label), rule, args, skills, difficultyChoices())
	}
	actions := []domain.Action{
		prepare("aim", aiming),
		prepare("guard", onDefensive),
		useSkill("assess", ruleAdvantage, useSkillArgs{Purpose: toAssess, Skill: skillPerception}),
		useSkill("use-skill", ruleTest, useSkillArgs{Skill: skillAthletics}),
		p.treatAction(f.touchTargets(p, append(f.alliesOf(p), p))),
	}
	actions = append(actions, p.climbAndLeapActions()...)
	if p.has(broken) {
		actions = append(actions, useSkill("hide", ruleConditions, useSkillArgs{Purpose: toHide, Skill: skillStealth}))
	}
	noAction := f.actionRefusal(p)
	for i := range actions {
		actions[i].Barred = noAction
	}

	weapons := rulekit.Choices("weapon", rulekit.OptionsOf(p.usableWeapons()))
	draw := verbDraw.Action(p, actionLabel("draw"), ruleFreeAction, drawArgs{Weapon: p.weaponInHand().ID}, weapons)
	return rulekit.Rare(append(actions, draw)...)
}
