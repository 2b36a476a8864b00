package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Fight describes the round: one slot for each combatant, by DEX.
func (System) Fight(w *domain.World, e *domain.Encounter) domain.FightView {
	f := readCombat(w, e)
	view := domain.FightView{Phase: msg("phase.order")}
	if e.Phase == domain.Fighting {
		view.Turn, view.Phase = f.turn(), msg("phase.turns")
		if f.declareBar() == nil {
			view.Phase = msg("phase.declare")
		}
	}
	for _, p := range f.order() {
		view.Track = append(view.Track, domain.Slot{
			Label: text.Of(p.stat(statDEX)), Entries: []domain.SlotEntry{{Who: p.ID, Note: f.status(p)}},
			Current: view.Turn == p.ID, Past: f.state(p).Done || p.ableBar() != nil,
		})
	}
	view.Next = domain.Action{Label: msg("next-round"), Rule: ruleOrder, Command: domain.Command{Verb: verbNextRound}, Primary: true}
	if view.Turn != "" {
		view.Next = domain.Action{Label: msg("end-turn"), Rule: ruleOrder, Command: f.person(view.Turn).command(verbEndTurn, "")}
	} else if e.Phase == domain.Fighting {
		view.Phase = msg("phase.over")
	}
	return view
}

// status is what p has used this round.
func (f combat) status(p person) text.Msg {
	state := f.state(p)
	var parts []text.Msg
	for _, part := range []struct {
		id    string
		holds bool
	}{
		{"delayed", state.Delayed && !state.Done}, {"acted", state.Acted && state.Done},
		{"dodged", state.Dodged}, {"parried", state.Parried},
	} {
		if part.holds {
			parts = append(parts, msg("status."+part.id))
		}
	}
	if state.Shots > 0 && !state.Done && !state.Rushing {
		parts = append(parts, msg("status.shots", state.Shots))
	}
	if state.Guard != "" && !state.Parried && f.Token(state.Guard) != nil && !f.person(state.Guard).out() {
		parts = append(parts, msg("status.guards", f.person(state.Guard).Title()))
	}
	return text.Dots(parts...)
}

// Turn describes what one combatant can do.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	f := readCombat(w, e)
	p := f.person(who)
	view := domain.TurnView{
		Status:  f.status(p),
		Figures: []domain.Value{p.statValue(statDEX), p.skillValue(p.knownSkill(skillDodge)), p.derivedValue(keyArmour)},
	}
	if e.Phase != domain.Fighting || e.Token(who).Waiting {
		return view
	}
	view.Target = f.likeliestTarget(p)
	view.Actions = slices.Concat(f.urgentActions(p), f.attackActions(p), f.otherActions(p))
	if first := rulekit.Find(view.Actions, func(a *domain.Action) bool { return usable(*a, view.Target) }); first != nil {
		first.Primary = true
	}
	if e.Board.Shown && f.moveBar(p) == nil {
		view.Reach = f.routes(p, f.moveLeft(p))
		for _, cell := range (grid.Squares{}).Neighbours(e.Token(who).Cell) {
			if other := e.TokenAt(cell); other != nil && other.Side != e.Token(who).Side {
				view.Threat = append(view.Threat, cell)
			}
		}
	}
	return view
}

// usable reports whether a is a fit default: an attack or a struggle that the
// rules allow.
func usable(a domain.Action, target domain.ID) bool {
	aimed := rulekit.Find(a.Targets, func(t *domain.Target) bool { return t.Who == target && t.Barred == nil })
	return a.Barred == nil && !a.Rare && (aimed != nil && a.Command.Verb == verbAttack ||
		slices.Contains([]domain.Verb{verbWorkHold, verbBreakFree}, a.Command.Verb))
}

// likeliestTarget is the last target while it stands, or else the nearest foe.
func (f combat) likeliestTarget(p person) domain.ID {
	foes := f.foes(p)
	if standing := slices.DeleteFunc(slices.Clone(foes), person.out); len(standing) > 0 {
		foes = standing
	}
	if len(foes) == 0 {
		return ""
	}
	if last := f.state(p).Target; slices.ContainsFunc(foes, func(foe person) bool { return foe.ID == last }) {
		return last
	}
	return slices.MinFunc(foes, func(a, b person) int {
		toA, _ := f.distance(p, a)
		toB, _ := f.distance(p, b)
		return toA - toB
	}).ID
}

// others lists everyone else in the fight who is not dead, foes first.
func (f combat) others(p person) []person {
	list := f.foes(p)
	for _, other := range f.order() {
		if other.ID != p.ID && !other.is(dead) && f.Token(other.ID).Side == f.Token(p.ID).Side {
			list = append(list, other)
		}
	}
	return list
}

func (f combat) attackActions(p person) []domain.Action {
	arms, last := p.attacks(), f.state(p).Weapon
	if at := slices.IndexFunc(arms, func(a arm) bool { return a.Key == last }); at > 0 {
		arms = slices.Concat(arms[at:at+1], arms[:at], arms[at+1:])
	}
	var actions []domain.Action
	for _, a := range arms {
		s := p.knownSkill(a.Skill)
		for _, m := range p.modes(a) {
			b := blow{attacker: p, arm: a, mode: m}
			action := domain.Action{
				Label: b.label(), Rule: ruleAttack, Command: p.command(verbAttack, a.Key).With(string(m)), Barred: f.attackBar(p, a, m),
				Rare: m != "" && m != modeBurst && m != f.state(p).Mode ||
					a.Kind == kindUnarmed && a.Key != skillFist && a.Key != last && !s.trained(),
			}
			if a.Capacity > 0 {
				action.Detail = msg("rounds-loaded", a.Loaded, a.Capacity)
			}
			for _, b.target = range f.others(p) {
				b.metres, _ = f.distance(p, b.target)
				target := domain.Target{Who: b.target.ID, Detail: msg("percent", b.terms().Total()), Barred: f.targetBar(p, b.target, a)}
				if b.dealsDamage() {
					target.Detail = text.Dots(target.Detail, text.Of(b.dice()))
				}
				action.Targets = append(action.Targets, target)
			}
			if len(action.Targets) > 0 {
				actions = append(actions, action)
			}
		}
	}
	return actions
}

// urgentActions are those that p's present state calls for.
func (f combat) urgentActions(p person) []domain.Action {
	var actions []domain.Action
	offer := func(label text.Msg, rule domain.RuleID, c domain.Command) {
		actions = append(actions, domain.Action{Label: label, Rule: rule, Command: c, Barred: f.actionBar(p)})
	}
	if p.is(prone) {
		getUp := p.command(verbStand, "")
		getUp.Target = p.ID
		offer(msg("get-up"), ruleCombatFumble, getUp)
	}
	if p.is(held) {
		offer(msg("break-free"), ruleHold, p.command(verbBreakFree, ""))
	}
	if victim := f.heldBy(p); victim.Character != nil {
		actions = append(actions,
			domain.Action{Label: msg("work-hold", victim.Title()), Rule: ruleHold, Command: p.command(verbWorkHold, ""), Barred: f.holdBar(p)},
			domain.Action{Label: msg("let-go"), Rule: ruleHold, Command: p.command(verbRelease, "")})
	}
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
		Label: msg("declare-parry"), Rule: ruleDeclaredParry, Command: p.command(verbDeclare, ""), Barred: f.declareBar(),
	}
	declare.Rare = declare.Barred != nil
	for _, foe := range f.foes(p) {
		declare.Targets = append(declare.Targets, domain.Target{Who: foe.ID})
	}
	var actions []domain.Action
	if len(declare.Targets) > 0 {
		actions = append(actions, declare)
	}
	actions = append(actions, domain.Action{Label: msg("delay"), Rule: ruleDelay, Command: p.command(verbDelay, ""), Barred: f.delayBar(p)})

	rare := p.careActions(f.order())
	for _, other := range f.order() {
		if other.ID != p.ID && other.is(prone) {
			helpUp := p.command(verbStand, "")
			helpUp.Target = other.ID
			rare = append(rare, domain.Action{Label: msg("help-up", other.Title()), Rule: ruleCombatFumble, Command: helpUp})
		}
	}
	skills := append([]domain.Option{{Label: msg("no-roll")}}, p.skillOptions(p.allSkills())...)
	rare = append(rare, domain.Action{
		Label: msg("other-action"), Rule: ruleAttackOrDodge, Command: p.command(verbOtherAction, ""),
		Inputs: []domain.Field{{Label: msg("skill"), Kind: domain.ChoiceField, Options: skills}},
	})
	for _, action := range rare {
		action.Rare, action.Barred = true, f.actionBar(p)
		actions = append(actions, action)
	}
	return actions
}
