package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (oneAction) describe(f combat, view *domain.FightView) {
	if f.declareBar() == nil {
		view.Phase = msg("phase.declare")
	}
}

func (oneAction) status(f combat, p person) text.Msg {
	state := f.state(p)
	parts := flags(
		flag{"delayed", state.Delayed && !state.Done}, flag{"acted", state.Acted && state.Done},
		flag{"dodged", state.Dodged}, flag{"parried", state.Parried})
	if state.Shots > 0 && !state.Done && !state.Rushing {
		parts = append(parts, msg("status.shots", state.Shots))
	}
	if state.Guard != "" && !state.Parried && f.Token(state.Guard) != nil && !f.person(state.Guard).out() {
		parts = append(parts, msg("status.guards", f.person(state.Guard).Title()))
	}
	return text.Dots(parts...)
}

func (oneAction) actions(f combat, p person) []domain.Action {
	return slices.Concat(f.urgentActions(p), f.attackActions(p), f.otherActions(p))
}

// urgentActions are those that p's present state calls for.
func (f combat) urgentActions(p person) []domain.Action {
	var actions []domain.Action
	offer := func(label text.Msg, rule domain.RuleID, c domain.Command) {
		actions = append(actions, domain.Action{Label: label, Rule: rule, Command: c, Barred: f.actionBar(p)})
	}
	if p.is(prone) {
		offer(msg("get-up"), ruleCombatFumble, p.aimed(verbStand, "", p))
	}
	actions = append(actions, f.holdActions(p)...)
	for _, a := range p.Arms {
		switch {
		case a.Dropped > 0:
			offer(msg("pick-up", a.Name), ruleHold, p.command(verbReload, a.Key))
		case a.Jammed > 0:
			offer(msg("clear-jam", a.Name), ruleMalfunction, p.command(verbClearJam, a.Key))
		case a.Loaded < a.Capacity:
			offer(msg("reload", a.Name), ruleAmmunition, p.command(verbReload, a.Key))
			actions[len(actions)-1].Rare = a.Loaded > 0
		}
	}
	return actions
}

func (f combat) otherActions(p person) []domain.Action {
	declare := domain.Action{
		Label:   msg("declare-parry"),
		Rule:    ruleDeclaredParry,
		Command: p.command(verbDeclare, ""),
		Barred:  f.declareBar(),
	}
	declare.Rare = declare.Barred != nil
	for _, foe := range f.foes(p) {
		declare.Targets = append(declare.Targets, domain.Target{Who: foe.ID})
	}
	var actions []domain.Action
	if len(declare.Targets) > 0 {
		actions = append(actions, declare)
	}
	actions = append(
		actions,
		domain.Action{Label: msg("delay"), Rule: ruleDelay, Command: p.command(verbDelay, ""), Barred: f.delayBar(p)},
	)

	for _, other := range f.order() {
		if other.ID != p.ID && other.is(prone) {
			actions = append(
				actions,
				rulekit.Rare(
					f.action(
						p,
						msg("help-up", other.Title()),
						deed{rule: ruleCombatFumble},
						p.aimed(verbStand, "", other),
					),
				)...)
		}
	}
	return slices.Concat(actions, f.careActions(p), []domain.Action{f.otherAction(p)})
}
