package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Turn describes what one combatant can do.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	p := personIn(w, w.Character(who))
	view := domain.TurnView{Figures: []domain.Value{p.acValue(), p.thac0Value(), p.movePointsValue()}}
	if p.Morale > 0 {
		view.Figures = append(view.Figures, p.moraleValue())
	}
	f := p.book.viewFight(w, e).ifHas(p)
	if f == nil {
		return view
	}

	view.Figures = append(view.Figures, f.roundFigures(p)...)
	if c := f.combatant(who); c.Done {
		view.Status = msg("note.done")
	} else if c.Attacked {
		view.Status = msg("note.attacked")
	}
	if f.isOut(p) {
		return view
	}

	t := turnDescriber{fight: f, actor: p, foes: f.foesOf(p)}
	if f.Board.Shown {
		t.terrain = f.terrainFor(p)
		t.describeMap(&view)
	}
	view.Target = f.likeliestTarget(t.terrain, p, t.foes)
	view.MayAct = f.cannotTakeTurn(p) == nil
	view.Actions = append(t.actions(view.Target), powers.UseActions(w, p, f.cannotAttack(p))...)
	view.Status = p.bearer().WithNotes(view.Status)
	return view
}

// turnDescriber holds what all the parts of one combatant's TurnView need.
type turnDescriber struct {
	*fight
	actor person
	foes  []person
	// terrain is zero where there is no map.
	terrain terrain
}

// describeMap adds the squares to highlight, and the movement points that are left.
func (t turnDescriber) describeMap(view *domain.TurnView) {
	p := t.actor
	view.Threat = rulekit.Filter(t.zoneOfControl(p), t.Board.Open)
	if t.cannotMove(p) != nil {
		return
	}
	view.Reach = t.reachableSquares(t.terrain, p)
	view.Status = text.Dots(msg("note.points-left", t.pointsLeft(p), p.movePoints().Total()), view.Status)

	// Marking the zones that are out of reach would only clutter the board.
	for _, foe := range t.threatsTo(p) {
		for _, cell := range t.zoneOfControl(foe) {
			_, inReach := view.Reach[cell]
			if inReach && !slices.Contains(view.Danger, cell) {
				view.Danger = append(view.Danger, cell)
			}
		}
	}
}

// actions lists everything that the actor can do, the likeliest first.
func (t turnDescriber) actions(target domain.ID) []domain.Action {
	p := t.actor
	var usual []domain.Action
	if t.mustCheckMorale(p) {
		usual = append(usual, t.moraleAction(msg("action.morale"), t.sideOf(p)))
	}

	// Those who may wear no armour would rather cast a spell at the foe than use a weapon.
	prefersSpells := p.class().BestArmour == unarmouredAC
	var otherSpells []domain.Action
	for _, cast := range p.spellActions(t.fight, nil) {
		if prefersSpells && targetIn(cast, target) != nil {
			usual = append(usual, cast)
		} else {
			otherSpells = append(otherSpells, cast)
		}
	}

	if t.isWrestling(p.ID) {
		usual = append(usual, t.wrestlingActions()...)
	} else if len(t.foes) > 0 {
		usual = append(usual, t.attackActions()...)
		usual = append(usual, t.moveAction(), t.grabAction())
	}
	if t.cannotTakeTurn(p) == nil && !t.isDecided() {
		markPrimary(usual, target)
	}
	return slices.Concat(usual, t.turnUndeadActions(), otherSpells, t.rareActions())
}

// targetIn points at one of an action's targets, or is nil.
func targetIn(action domain.Action, who domain.ID) *domain.Target {
	return rulekit.Find(action.Targets, func(t *domain.Target) bool { return t.Who == who })
}

// markPrimary marks the first action that is not rare, and that the rules allow against a target.
func markPrimary(actions []domain.Action, who domain.ID) {
	for i, action := range actions {
		target := targetIn(action, who)
		targetBarred := target != nil && target.Barred != nil
		if !action.Rare && action.Barred == nil && !targetBarred {
			actions[i].Primary = true
			return
		}
	}
}

// label gives a shot's range, or the points that it takes to get to the target.
func (plan attackPlan) label() text.Msg {
	switch {
	case plan.band != "":
		return msg("band." + string(plan.band))
	case len(plan.route) > 0:
		return msg("note.move-first", plan.route.cost())
	default:
		return text.Msg{}
	}
}

// attackActions has an attack for each weapon, and a thief's backstab. An NPC's
// hardest-hitting come first.
func (t turnDescriber) attackActions() []domain.Action {
	var actions []domain.Action
	weapons := t.actor.weapons()
	if !t.actor.IsPlayer() {
		slices.SortStableFunc(weapons, hardestHittingFirst)
	}
	for _, w := range weapons {
		action := t.attackAction(w, attackArgs{Weapon: w.key})
		action.Rare = t.actor.seldomUses(w)
		actions = append(actions, action)
	}
	if t.actor.class().IsThief {
		actions = append(actions, t.backstabAction())
	}
	return actions
}

// seldomUses is true of fists beside a melee weapon, of throwing a melee weapon,
// and of throwing anything else that is not in hand.
func (p person) seldomUses(w weapon) bool {
	switch {
	case w.key == keyFists:
		return p.meleeWeapon().key != keyFists
	case w.isThrownMeleeWeapon():
		return true
	default:
		return w.isThrown() && w.item.Key != p.Wielded
	}
}

// backstabAction is rare unless the map shows that the thief can get behind someone.
func (t turnDescriber) backstabAction() domain.Action {
	w := t.actor.meleeWeapon()
	action := t.attackAction(w, attackArgs{Weapon: w.key, Backstab: true})
	action.Label = msg("action.backstab")
	action.Rule = ruleBackstab
	hasTarget := slices.ContainsFunc(action.Targets, func(target domain.Target) bool { return target.Barred == nil })
	action.Rare = !t.Board.Shown || !hasTarget
	return action
}

func (t turnDescriber) attackAction(w weapon, args attackArgs) domain.Action {
	p := t.actor
	action := verbAttack.Action(p, w.name, ruleAttack, args)
	action.Attack = true
	action.Spends = w.item != nil && w.item.SingleUse
	action.Barred = firstRefusal(t.cannotAttack(p), t.cannotUseWeapon(p, w))
	action.Cost = p.shotsNote(w)
	action.Detail = text.Of(writeBlows(p.damageDice(w)))
	if w.item != nil {
		action.Detail = text.Dots(action.Detail, p.weaponReminder(w))
	}
	for _, foe := range t.foes {
		b := blow{attacker: p, target: foe, weapon: w, backstab: args.Backstab}
		action.Targets = append(action.Targets, t.attackTarget(b))
	}
	return action
}

func (t turnDescriber) attackTarget(b blow) domain.Target {
	plan := t.planAttack(t.terrain, b.attacker, b.target, b.weapon)
	if b.backstab && plan.refusal == nil {
		plan.refusal = t.cannotBackstab(b.attacker, b.target, plan.route)
	}
	// A 1 always misses, and a 20 always hits.
	needed := rulekit.Clamp(b.rollNeeded().Total(), 2, 20)
	return domain.Target{
		Who:    b.target.ID,
		Detail: text.Dots(msg("note.needs", needed), plan.label()),
		Barred: plan.refusal,
	}
}

// moveAction is closing in on a map, and breaking away where there is none.
func (t turnDescriber) moveAction() domain.Action {
	p := t.actor
	if !t.Board.Shown {
		action := verbBreakAway.Action(p, msg("action.break-away"), ruleOpportunity, rulekit.None{})
		action.Barred = t.cannotMove(p)
		action.Rare = true
		return action
	}
	action := verbCloseIn.Action(p, msg("action.advance"), ruleMoveCost, targetArgs{})
	action.Barred = t.cannotMove(p)
	for _, foe := range t.foes {
		action.Targets = append(
			action.Targets,
			domain.Target{Who: foe.ID, Detail: msg("note.feet", t.feetBetween(p, foe))},
		)
	}
	return action
}

func (t turnDescriber) grabAction() domain.Action {
	action := verbGrab.Action(t.actor, msg("action.grab"), ruleWrestling, grabArgs{})
	action.Barred = t.cannotAttack(t.actor)
	action.Rare = true
	for _, foe := range t.foes {
		plan := t.planGrab(t.terrain, t.actor, foe)
		action.Targets = append(action.Targets, domain.Target{Who: foe.ID, Detail: plan.label(), Barred: plan.refusal})
	}
	return action
}

func (t turnDescriber) wrestlingActions() []domain.Action {
	wrestle := verbWrestle.Action(t.actor, msg("action.wrestle"), ruleWrestling, rulekit.None{})
	wrestle.Barred = t.cannotTakeTurn(t.actor)
	letGo := verbLetGo.Action(t.actor, msg("action.let-go"), ruleWrestling, rulekit.None{})
	return []domain.Action{wrestle, letGo}
}

// turnUndeadActions has one action if the actor turns undead and faces any, and otherwise none.
func (t turnDescriber) turnUndeadActions() []domain.Action {
	p := t.actor
	undead := rulekit.Filter(t.foes, person.isUndead)
	if !p.class().TurnsUndead || len(undead) == 0 {
		return nil
	}
	action := verbTurnUndead.Action(p, msg("action.turn-undead"), ruleTurnUndead, targetArgs{})
	action.Barred = t.cannotAttack(p)
	for _, foe := range undead {
		action.Targets = append(action.Targets, domain.Target{
			Who:    foe.ID,
			Detail: p.turningAgainst(foe).label(),
			Barred: t.cannotTurnUndead(p, foe),
		})
	}
	return []domain.Action{action}
}

// rareActions pick things up, read scrolls and leave the fight.
func (t turnDescriber) rareActions() []domain.Action {
	p := t.actor
	var actions []domain.Action
	for _, i := range p.Items {
		if i.Dropped {
			pickUp := verbEquip.Action(p, msg("action.pick-up-named", i.Name), "", keyArgs{Key: i.Key})
			pickUp.Barred = t.cannotPickUp(p, &i)
			actions = append(actions, pickUp)
		}
	}
	if p.class().IsThief {
		actions = append(actions, p.readScrollAction())
	}
	return rulekit.Rare(append(actions, t.leavingActions(p)...)...)
}
