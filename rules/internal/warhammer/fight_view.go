package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Fight describes the round.
func (System) Fight(w *domain.World, e *domain.Encounter) domain.FightView {
	f := readCombat(w, e)
	view := domain.FightView{Tokens: map[domain.ID]domain.TokenView{}}
	if e.Phase == domain.Fighting {
		view.Turn, view.Phase = f.whoseTurn(), say.Msg("phase.end")
		view.Next = domain.Action{
			Label:   say.Msg("action.next-round"),
			Rule:    ruleRound,
			Command: domain.Command{Verb: verbNextRound},
		}
	}
	if view.Turn != "" {
		view.Phase, view.Next = say.Msg(
			"phase.turns",
		), f.person(
			view.Turn,
		).action(
			"end-turn",
			ruleRound,
			verbEndTurn,
			"",
		)
	}
	for _, p := range f.order() {
		state := f.state(p)
		view.Track = append(view.Track, domain.Slot{
			Label:   text.Of(p.initiative()),
			Entries: []domain.SlotEntry{{Who: p.ID, Note: f.trackNote(p)}},
			Current: p.ID == view.Turn,
			Past:    p.ID != view.Turn && (state.Done || p.ableBar() != nil),
		})
		if p.advantage() > 0 {
			view.Tokens[p.ID] = domain.TokenView{Badge: text.Of(signed(p.advantage(), true))}
		}
		if e.Phase == domain.Fighting && p.ID != view.Turn {
			view.Actions = append(view.Actions, f.seizures(p)...)
		}
	}
	for _, m := range f.Melees {
		if f.locked(f.person(m.Pair[0]), f.person(m.Pair[1])) {
			view.Links = append(view.Links, m.Pair)
		}
	}
	if e.Phase == domain.Fighting && f.opening() {
		for _, side := range []domain.Side{domain.Party, domain.Foes} {
			view.Actions = append(view.Actions, domain.Action{
				Label:   say.Msg("action.ambush-" + string(side)),
				Rule:    ruleSurprise,
				Rare:    e.Round > 1,
				Command: domain.Command{Verb: verbAmbush, Item: string(side)},
			})
		}
	}
	return view
}

func (f combat) trackNote(p person) text.Msg {
	var notes []text.Msg
	if p.advantage() > 0 {
		notes = append(notes, say.Msg("advantage-of", p.advantage()))
	}
	if f.state(p).Late {
		notes = append(notes, say.Msg("choice.last"))
	}
	if p.is(surprised) {
		notes = append(notes, surprised.name())
	}
	return text.Dots(notes...)
}

// seizures are the ways in which p can go early just now.
func (f combat) seizures(p person) (actions []domain.Action) {
	for _, means := range []string{byFastShot, byFastWeapon, byFortune} {
		if p.hasMeans(means) && f.seizeBar(p, means) == nil {
			actions = append(actions, domain.Action{
				Label:   say.Msg("action.seize-"+means, p.Title()),
				Rule:    ruleInitiative,
				Command: p.command(verbSeize, means),
				Rare:    means == byFortune,
			})
		}
	}
	return actions
}

// Turn describes what a combatant can do.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	f := readCombat(w, e)
	p := f.person(who)
	view := domain.TurnView{
		Figures: []domain.Value{p.skillValue(p.known(skillDodge)), p.statValue(statT), p.movementValue()},
	}
	if e.Board.Shown {
		// With no map, Advantage has a column of its own.
		view.Figures = slices.Insert(view.Figures, 0, p.poolValue(keyAdvantage, ruleAdvantage))
	}
	if !f.holds(p) || p.is(dead) || p.is(spared) {
		return view
	}
	view.Status = f.status(p)
	foes := f.others(p, false)
	if len(foes) > 0 {
		view.Target = f.likeliest(p, foes).ID
		view.Actions = f.attacks(p, foes, f.person(view.Target))
	}
	view.Actions = slices.Concat(f.situationActions(p), view.Actions, f.spellActions(p, foes), f.otherActions(p))
	f.markUsual(p, view.Actions, view.Target)
	if e.Board.Shown {
		if f.moveBar(p) == nil {
			view.Reach = f.routes(p, f.moveLeft(p))
		}
		for _, foe := range foes {
			if f.touchBar(p, foe) == nil {
				view.Threat = append(view.Threat, e.Board.Covered(*e.Token(foe.ID))...)
			}
		}
	}
	return view
}

func (f combat) status(p person) text.Msg {
	state := f.state(p)
	parts := []text.Msg{say.Msg("status.action")}
	if state.Acted {
		parts[0] = say.Msg("status.acted")
	}
	if foes := f.engaged(p); len(foes) > 0 {
		parts = append(parts, say.Msg("status.engaged", namesOf(foes)))
	} else {
		parts = append(parts, say.Msg("status.move", f.moveLeft(p)))
	}
	if state.Odds >= 2 {
		parts = append(parts, say.Msg("status.outnumbered", state.Odds))
	}
	return text.Dots(parts...)
}

// likeliest is a foe who is within reach if p is engaged, still up, engaged with
// p, the last target, and near.
func (f combat) likeliest(p person, foes []person) (best person) {
	var least [6]int
	engaged := f.engaged(p)
	for i, foe := range foes {
		squares, _ := f.squares(p, foe)
		locked := slices.ContainsFunc(engaged, func(other person) bool { return other.ID == foe.ID })
		rank := [...]int{
			oneIf(foe.out()), oneIf(len(engaged) > 0 && squares > 1), oneIf(foe.wounds() == 0),
			-oneIf(locked), -oneIf(foe.ID == f.state(p).Target), squares,
		}
		if i == 0 || slices.Compare(rank[:], least[:]) < 0 {
			best, least = foe, rank
		}
	}
	return best
}

// markUsual makes Primary the first action that is worth taking and can be taken.
func (f combat) markUsual(p person, actions []domain.Action, target domain.ID) {
	worthwhile := []domain.Verb{verbWrestle, verbShakeOff, verbAttack, verbCharge, verbReload, verbCast}
	switch {
	case f.state(p).Acted || target == "" || f.person(target).out():
		return
	case p.is(prone) && f.standBar(p) == nil:
		worthwhile = []domain.Verb{verbStand}
	case p.is(broken):
		worthwhile = []domain.Verb{verbFlee}
	case len(f.engaged(p)) == 0 && slices.ContainsFunc(p.Spells, func(s spell) bool { return s.Missile && !s.Touch }):
		worthwhile = slices.Insert(worthwhile, 2, verbCast)
	case len(f.engaged(p)) == 0 && !p.inHand().ranged() && f.Board.Shown:
		worthwhile = slices.Insert(worthwhile, 2, verbCharge)
	}
	for _, verb := range worthwhile {
		if a := rulekit.Find(actions, func(a *domain.Action) bool {
			aimed := slices.ContainsFunc(a.Targets, func(t domain.Target) bool {
				return t.Who == target && t.Barred == nil
			})
			return a.Command.Verb == verb && a.Barred == nil && !a.Rare && a.Inputs == nil &&
				(aimed || a.Targets == nil && verb != verbCast)
		}); a != nil {
			a.Primary = true
			return
		}
	}
}

func (f combat) aimedAt(foes []person, describe func(foe person) (text.Msg, *domain.Refusal)) []domain.Target {
	targets := make([]domain.Target, len(foes))
	for i, foe := range foes {
		targets[i].Who = foe.ID
		targets[i].Detail, targets[i].Barred = describe(foe)
	}
	return targets
}

// odds is "55 against 40" for an attack that is opposed, and else its chance.
func (f combat) odds(o onset, bonus int) text.Msg {
	var t trial
	var defences []defence
	if o.with.ranged() {
		t = f.shotTrial(o)
		defences, _ = f.shotDefences(o)
	} else if t = f.meleeTrial(o); !o.on.defenceless() {
		defences = o.on.meleeDefences(o.with)
	}
	if defences == nil {
		return say.Msg("chance", t.terms.Total()+bonus)
	}
	return say.Msg("odds", t.terms.Total()+bonus, f.usualDefence(o.on, defences).terms.Total())
}

// attacks lists the weapon in hand first.
func (f combat) attacks(p person, foes []person, likeliest person) (actions []domain.Action) {
	arms := slices.Clone(p.weapons())
	bar := f.actionBar(p)
	slices.SortStableFunc(arms, func(a, b weapon) int {
		return oneIf(b.ID == p.inHand().ID) - oneIf(a.ID == p.inHand().ID)
	})
	for _, w := range arms {
		if p.Unloaded[w.ID] > 0 {
			reload := p.reloadAction(w)
			reload.Barred = bar
			actions = append(actions, reload)
		}
		actions = append(actions, domain.Action{
			Label:   w.Name.Msg(),
			Detail:  say.Msg("damage-of", p.damage(w).Total()),
			Rule:    ruleMelee,
			Command: p.command(verbAttack, w.ID),
			Attack:  true,
			Barred:  cmp.Or(bar, f.attackBar(p, w)),
			Rare:    !w.ranged() && w.ID != p.sidearm().ID || p.Unloaded[w.ID] > 0,
			Targets: f.aimedAt(foes, func(foe person) (text.Msg, *domain.Refusal) {
				o := onset{by: p, on: foe, with: w}
				return f.odds(o, 0), f.targetBar(o)
			}),
		})
	}
	charge := p.action("charge", ruleCharge, verbCharge, "")
	charge.Barred, charge.Detail, charge.Rare = cmp.Or(
		bar,
		f.chargeBar(p),
	), p.sidearm().Name.Msg(), len(
		f.engaged(p),
	) > 0
	charge.Attack = true
	charge.Targets = f.aimedAt(foes, func(foe person) (text.Msg, *domain.Refusal) {
		return f.odds(onset{by: p, on: foe, with: p.sidearm()}, advantageBonus), f.runUpBar(p, foe)
	})
	grapple := p.action("grapple", ruleGrapple, verbGrapple, "")
	grapple.Barred = cmp.Or(bar, f.attackBar(p, p.unarmed()))
	grapple.Targets = f.aimedAt(foes, func(foe person) (text.Msg, *domain.Refusal) {
		return f.odds(onset{by: p, on: foe, with: p.unarmed()}, 0), f.reachBar(p, foe)
	})
	called := p.action("called-attack", ruleModifiers, verbAttack, "", calledFields(arms)...)
	called.Barred = bar
	called.Command.Target = likeliest.ID
	called.Targets = f.aimedAt(foes, func(person) (text.Msg, *domain.Refusal) { return text.Msg{}, nil })
	return slices.Concat(actions, []domain.Action{charge}, rulekit.Rare(called, grapple))
}

const unspecified = "none"

func rangeField(usual string) domain.Field {
	options := []domain.Option{{ID: unspecified, Label: say.Msg("range.measured")}}
	for _, b := range bands {
		options = append(options, domain.Option{ID: b.id, Label: say.Msg("range." + b.id)})
	}
	f := say.Pick(inputRange, options)
	f.Value = usual
	return f
}

func locationField(none string) domain.Field {
	return say.Pick(
		inputLocation,
		append([]domain.Option{{ID: unspecified, Label: say.Msg(none)}}, locationOptions()...),
	)
}

func calledFields(arms []weapon) []domain.Field {
	return []domain.Field{
		say.Pick(inputWeapon, rulekit.OptionsOf(arms)), locationField("location.rolled"), rangeField(unspecified),
		say.Pick(inputCover, rulekit.LabelledOptions(say, "cover.", "0", "10", "20")),
		say.Input(inputFlank, domain.SwitchField, domain.Off), say.Input(inputOffHand, domain.SwitchField, domain.Off),
	}
}

func (p person) reloadAction(w weapon) domain.Action {
	a := p.action("reload", ruleQualities, verbReload, w.ID)
	a.Detail = say.Msg("unloaded", w.Name, p.Unloaded[w.ID])
	return a
}
