package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Fight describes the round: ten strike ranks, and what is due in each.
func (System) Fight(w *domain.World, e *domain.Encounter) domain.FightView {
	f := readCombat(w, e)
	due := f.due()
	view := domain.FightView{Track: f.track(due)}
	if e.Phase != domain.Fighting {
		return view
	}
	view.Tokens = map[domain.ID]domain.TokenView{}
	var ids []domain.ID
	for _, p := range f.everyone() {
		ids = append(ids, p.ID)
		if !f.idle(p) {
			view.Tokens[p.ID] = domain.TokenView{Pips: max(actionsARound-f.state(p).Used, 0), MostPips: actionsARound}
		}
	}
	view.Turn = f.declarer()
	switch {
	case view.Turn != "":
		view.Phase = msg("phase.declare")
		view.Next = domain.Action{
			Label:   msg("repeat"),
			Detail:  msg("repeat-detail"),
			Rule:    ruleDeclaration,
			Command: domain.Command{Verb: verbRepeat},
		}
		if e.Round == 1 {
			view.Next.Label = msg("usual-attacks")
		}
		view.Actions = f.groupActions(f.person(view.Turn))
	case len(due) > 0:
		view.Phase = msg("phase.resolve")
		view.Turn = due[0].ID
		view.Next = domain.Action{
			Label:   msg("run-rank", due[0].rank),
			Rule:    ruleStrikeRank,
			Command: domain.Command{Verb: verbRunRank},
		}
		view.Track[due[0].rank-1].Current = true
	default:
		view.Phase = msg("phase.over")
		view.Next = domain.Action{
			Label:   msg("end-round"),
			Rule:    ruleStrikeRank,
			Command: domain.Command{Verb: verbEndRound},
			Primary: true,
		}
	}
	if verdict := f.verdict(); !verdict.IsZero() {
		view.Phase = verdict
	}
	if f.rank() == 0 {
		p := f.book.nobody()
		senses := words.Pick("sense", []domain.Option{p.skill(skillListen).Option(), p.skill(skillScan).Option()})
		senses.Key = ""
		view.Actions = append(view.Actions, domain.Action{
			Label:  msg("surprise"),
			Rule:   ruleSurprise,
			Among:  ids,
			Inputs: []domain.Field{senses},
			Rare:   true,
			Command: domain.Command{
				Verb: verbSurprise,
				Who: slices.DeleteFunc(slices.Clone(ids), func(id domain.ID) bool {
					return f.Token(id).Side != domain.Party
				}),
			},
		})
	}
	return view
}

func (f combat) track(due []entry) []domain.Slot {
	track := make([]domain.Slot, ranksARound)
	for i := range track {
		track[i] = domain.Slot{Label: text.Of(i + 1), Past: i+1 < f.rank() || len(due) == 0 && f.rank() > 0}
	}
	add := func(p person, rank int, note text.Msg) {
		slot := &track[min(max(rank, 1), ranksARound)-1]
		slot.Entries = append(slot.Entries, domain.SlotEntry{Who: p.ID, Note: note})
	}
	for _, e := range due {
		add(e.person, e.rank, e.deed.label(e.person))
	}
	for _, p := range f.everyone() {
		for _, d := range f.state(p).Plan {
			switch {
			case d.Done && d.Kind != deedDefend && d.Rank < f.rank():
				add(p, d.Rank, d.label(p))
			case !f.live(p, &d):
			case d.Rank > ranksARound:
				add(p, d.Rank, msg("aimed-at", d.label(p), rankMsg(d.Rank)))
			case d.Kind == deedWait && d.Target == "":
				add(p, max(d.Rank, f.rank()), d.label(p))
			}
		}
		if clock := p.condition(dying); clock != nil && f.rank()+clock.N <= ranksARound {
			add(p, f.rank()+clock.N, msg("last-chance"))
		}
	}
	return track
}

// groupActions declares one attack for those of p's side and kind who have not
// declared, each with its usual weapon.
func (f combat) groupActions(p person) []domain.Action {
	a := domain.Action{
		Label:   msg("group-attack"),
		Detail:  msg("group-attack-detail"),
		Rule:    ruleDeclaration,
		Command: domain.Command{Verb: verbDeclare}.WithInput(inputDeed, string(deedAttack)),
	}
	for _, o := range f.byWits() {
		if f.idle(o) || !f.allied(p, o) {
			continue
		}
		a.Among = append(a.Among, o.ID)
		if o.Kind == p.Kind && !f.state(o).Declared {
			a.Command.Who = append(a.Command.Who, o.ID)
		}
	}
	for _, foe := range f.standingFoes(p) {
		a.Targets = append(a.Targets, domain.Target{Who: foe.ID})
	}
	if len(a.Among) < 2 || len(a.Targets) == 0 {
		return nil
	}
	return []domain.Action{a}
}

// status is what p has yet to do this round.
func (f combat) status(p person) text.Msg {
	state := f.state(p)
	var parts []text.Msg
	for _, d := range state.Plan {
		switch {
		case f.live(p, &d):
			d.Rank = max(f.rankOf(p, &d), f.rank())
			parts = append(parts, f.describe(p, d))
		case d.Kind == deedDefend:
			parts = append(parts, d.label(p))
		case !d.Done && f.lapsed(&d):
			parts = append(parts, msg("status.lapsed", d.label(p)))
		}
	}
	if state.Braced {
		parts = append(parts, msg("status.braced"))
	}
	if state.Shielded != nil {
		parts = append(parts, msg("status.shield-set"))
	}
	if state.Surprise > 0 {
		parts = append(parts, msg("surprise"))
	}
	if !f.idle(p) && f.rank() > 0 {
		parts = append(parts, msg("status.actions", max(actionsARound-state.Used, 0)))
	}
	return text.Dots(parts...)
}

// Turn describes what one combatant can do.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	f := readCombat(w, e)
	p := f.person(who)
	view := domain.TurnView{Status: f.status(p), Figures: f.figures(p)}
	if e.Phase != domain.Fighting || !f.present(who) {
		return view
	}
	view.Target = f.likeliestTarget(p)
	view.Actions = slices.Concat(f.attackOffers(p, view.Target), f.spellOffers(p), f.otherOffers(p))
	due := f.due()
	at := slices.IndexFunc(due, func(e entry) bool { return e.ID == who })
	switch {
	case at == 0 && f.declarer() == "":
		// Whatever else is offered now would be a change of action.
		view.Actions = append([]domain.Action{f.goAhead(due[0])}, rulekit.Rare(view.Actions...)...)
		if d := due[0].deed; d.Target != "" {
			view.Target = d.Target
		}
	case f.declarer() == who:
		pickUsual(view.Actions, view.Target)
	}
	if e.Board.Shown {
		f.shade(p, &view)
	}
	return view
}

// figures are p's best parry and dodge, and the pools that a map leaves no room for.
func (f combat) figures(p person) (values []domain.Value) {
	for _, a := range p.Arms {
		if s, ok := p.findSkill(a.skill(parrying)); ok && !a.stowed() && a.AP > 0 {
			if v := p.skillValue(s); len(values) == 0 || v.Number > values[0].Number {
				v.Label = parrying.label()
				values = nil
				values = append(values, v)
			}
		}
	}
	values = append(values, p.skillValue(p.skill(skillDodge)))
	if f.Board.Shown {
		values = append(values, p.gauge(keyMP).Value, p.gauge(keyFatigue).Value)
	}
	return values
}

// pickUsual makes the first common action that the rules allow the primary one.
func pickUsual(actions []domain.Action, target domain.ID) {
	usual := rulekit.Find(actions, func(a *domain.Action) bool {
		aimed := rulekit.Find(a.Targets, func(t *domain.Target) bool { return t.Who == target && t.Barred == nil })
		return !a.Rare && a.Barred == nil && len(a.Inputs) == 0 && a.Rule != ruleCastTime &&
			(len(a.Targets) == 0 || aimed != nil)
	})
	if usual != nil {
		usual.Primary = true
	}
}

// goAhead carries out the deed that is due, and those of its rank that follow
// if the program rolls them all.
func (f combat) goAhead(e entry) domain.Action {
	d := *e.deed
	d.Rank = e.rank
	a := domain.Action{
		Label:   f.describe(e.person, d),
		Rule:    deedRules[d.Kind],
		Command: e.command(verbAct, ""),
		Primary: true,
	}
	if d.strikes() {
		b := f.newBlow(e.person, f.person(d.Target), d.intent)
		a.Detail = f.odds(&b)
		a.Attack = true
	}
	if e.automatic() {
		a.Command = domain.Command{Verb: verbRunRank}
	}
	a.Command.Target = d.Target
	return a
}

func (f combat) odds(b *blow) text.Msg {
	return text.Dots(msg("percent", f.chance(b).Total()), text.Of(b.dice().Plus(b.bonus()).Plus(b.enhancement())))
}

func (f combat) shade(p person, view *domain.TurnView) {
	limit := f.walkLimit(p)
	view.Reach = f.paths(p)
	for c, metres := range view.Reach {
		if metres > limit || metres > 0 && !f.fits(p, c) {
			delete(view.Reach, c)
		}
	}
	for _, o := range append(f.standingFoes(p), p) {
		for _, c := range f.around(o) {
			switch {
			case !f.reaches(o, domain.Token{Cell: c}) || !f.Board.Open(c) || f.idle(o):
			case o.ID == p.ID:
				view.Threat = append(view.Threat, c)
			case f.book.zones && f.near(p, o):
				view.Danger = append(view.Danger, c)
			}
		}
	}
}
