package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// describe adds the pips, and puts the firearm round at the head of the track.
func (actionPoints) describe(f combat, view *domain.FightView) {
	shooter := f.shooter("")
	early := domain.Slot{Label: msg("points.guns"), Current: shooter != "", Past: shooter == ""}
	view.Tokens = map[domain.ID]domain.TokenView{}
	var able []domain.ID
	for i, p := range f.order() {
		state := f.state(p)
		if state.Early || shooter != "" && f.hasGunReady(p) {
			early.Entries = append(early.Entries, domain.SlotEntry{Who: p.ID})
		}
		view.Track[i].Current = view.Track[i].Current && shooter == ""
		if !p.out() {
			view.Tokens[p.ID] = domain.TokenView{Pips: f.pointsLeft(p), MostPips: f.allowance(p)}
		}
		if f.style.bar(f, p, defending) == nil && state.Stance == "" {
			able = append(able, p.ID)
		}
	}
	if len(early.Entries) > 0 {
		view.Track = slices.Insert(view.Track, 0, early)
	}
	if shooter != "" {
		view.Phase = msg("phase.firearms")
		view.Next.Label = msg("points.hold-fire")
		view.Next.Rule = ruleFirearmRound
	}
	if len(able) > 0 {
		view.Actions = []domain.Action{{
			Label:   msg("points.full-defence"),
			Detail:  msg("points.full-defence-detail"),
			Rule:    ruleFullDefence,
			Command: domain.Command{Verb: verbFullDefence},
			Among:   able,
			Inputs:  []domain.Field{picking(say.MainInput("stance", domain.ChoiceField, ""), stances())},
		}}
	}
}

func (actionPoints) status(f combat, p person) text.Msg {
	state := f.state(p)
	parts := flags(
		flag{"running", state.FullMove}, flag{"defending", state.Stance != ""}, flag{"covered", state.Covered},
		flag{"helping", state.Helps != ""}, flag{"spare", state.Spare && !state.Done}, flag{"kit", state.KitInHand},
		flag{"drawn", state.Drawn && p.knownSkill(skillIai).trained()}, flag{"parried", state.Parried})
	if state.Dodges > 0 {
		parts = append(parts, msg("status.dodges", state.Dodges))
	}
	return text.Dots(parts...)
}

func (actionPoints) actions(f combat, p person) []domain.Action {
	attacks := f.attackActions(p)
	for i, a := range attacks {
		attacks[i].Rule = cmp.Or(modeRules[mode(a.Command.Value)], ruleAttackCount)
	}
	// The many rare ways of attacking go last, or they would bury the rest.
	usual := rulekit.Without(attacks, func(a domain.Action) bool { return a.Rare })
	rare := rulekit.Without(attacks, func(a domain.Action) bool { return !a.Rare })
	return slices.Concat(
		f.pressingActions(
			p,
		),
		usual,
		f.iaiActions(p),
		f.weaponActions(p),
		f.moveActions(p),
		f.skillActions(p),
		f.careActions(p),
		rare,
	)
}

// pressingActions are those that p's present state calls for.
func (f combat) pressingActions(p person) []domain.Action {
	actions := f.holdActions(p)
	if p.is(prone) {
		actions = append(actions, f.action(p, msg("get-up"), f.rising(p), p.command(verbRise, "")))
	}
	if state := f.state(p); state.Retry && state.Tries == 2 && !state.Late {
		actions = append(
			actions,
			domain.Action{Label: msg("points.third-try"), Rule: ruleFirstAid, Command: p.command(verbThirdTry, "")},
		)
	}
	for _, ally := range f.allies(p) {
		if f.heldBy(ally).Character != nil && f.touchBar(p, ally) == nil && !f.grappling(p) &&
			f.state(p).Helps != ally.ID {
			actions = append(
				actions,
				f.action(p, msg("points.help-hold", ally.Title()), helping, p.aimed(verbHelpHold, "", ally)),
			)
		}
	}
	return actions
}

// weaponActions put p's hands and weapons back in order.
func (f combat) weaponActions(p person) []domain.Action {
	var actions []domain.Action
	for _, a := range p.Arms {
		var action domain.Action
		switch {
		case a.Dropped > 0:
			action = f.action(p, msg("pick-up", a.Name), pickingUp, p.command(verbReload, a.Key))
		case a.Jammed > 0:
			action = f.action(p, msg("clear-jam", a.Name), unjamming, p.command(verbUnjam, a.Key))
			action.Barred = cmp.Or(f.unjamBar(p, a), action.Barred)
		case a.Loaded < a.Capacity:
			action = f.action(p, msg("reload", a.Name), reloading, p.command(verbRefill, a.Key))
			action.Rare = a.Loaded > 0
		default:
			continue
		}
		actions = append(actions, action)
	}
	if f.state(p).KitInHand {
		actions = append(actions, f.action(p, msg("points.stow-kit"), stowing, p.command(verbStowKit, "")))
	}
	return actions
}

func (f combat) moveActions(p person) []domain.Action {
	escape := f.action(p, msg("points.escape"), f.wholeTurn(p, ruleEscape), p.command(verbEscape, ""))
	escape.Detail = msg("percent", min(max(f.escapeTerms(p).Total(), 0), 100))
	escape.Rare = true
	for _, runner := range append([]person{p}, f.allies(p)...) {
		escape.Targets = append(escape.Targets, domain.Target{Who: runner.ID, Barred: f.fleeBar(runner)})
	}
	if f.state(p).FullMove || !f.Board.Shown {
		return []domain.Action{escape}
	}
	run := f.action(p, msg("points.full-move"), sprinting, p.command(verbFullMove, ""))
	run.Cost, run.Detail, run.Barred = text.Msg{}, msg("points.full-move-detail"), cmp.Or(run.Barred, f.runBar(p))
	run.Rare = run.Barred != nil
	return []domain.Action{run, escape}
}

// skillActions are the other skills. Only the players' side taunts and observes.
func (f combat) skillActions(p person) []domain.Action {
	taunt := f.action(p, msg("points.taunt"), taunting, p.command(verbTaunt, ""))
	observe := f.action(p, msg("points.observe"), observing, p.command(verbObserve, ""))
	observe.Detail = msg("percent", f.deedTerms(p, p.knownSkill(skillSpotHidden)).Total())
	for _, foe := range f.foes(p) {
		chance := min(max(p.tauntTerms(foe).Total(), 0), 100)
		taunt.Targets = append(taunt.Targets, domain.Target{Who: foe.ID, Detail: msg("percent", chance)})
		observe.Targets = append(observe.Targets, domain.Target{Who: foe.ID})
	}
	other := f.otherAction(p)
	if f.Token(p.ID).Side != domain.Party || len(taunt.Targets) == 0 {
		return []domain.Action{other}
	}
	return rulekit.Rare(taunt, observe, other)
}
