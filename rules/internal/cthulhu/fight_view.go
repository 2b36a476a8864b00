package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Fight describes the round: one slot for each combatant, by DEX.
func (System) Fight(w *domain.World, e *domain.Encounter) domain.FightView {
	f := readCombat(w, e)
	view := domain.FightView{Phase: msg("phase.order")}
	if e.Phase == domain.Fighting {
		view.Turn = f.turn()
		view.Phase = msg("phase.turns")
	}
	for _, p := range f.order() {
		view.Track = append(view.Track, domain.Slot{
			Label:   text.Of(f.state(p).speed(p)),
			Entries: []domain.SlotEntry{{Who: p.ID, Note: f.style.status(f, p)}},
			Current: view.Turn == p.ID,
			Past:    f.state(p).Done || p.ableBar() != nil,
		})
	}
	view.Next = domain.Action{
		Label:   msg("next-round"),
		Rule:    ruleOrder,
		Command: domain.Command{Verb: verbNextRound},
		Primary: true,
	}
	if view.Turn != "" {
		view.Next = domain.Action{
			Label:   msg("end-turn"),
			Rule:    ruleOrder,
			Command: f.person(view.Turn).command(verbEndTurn, ""),
		}
	}
	if e.Phase != domain.Fighting {
		return view
	}
	f.style.describe(f, &view)
	if view.Turn == "" {
		view.Phase = msg("phase.over")
	}
	return view
}

// Turn describes what one combatant can do.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	f := readCombat(w, e)
	p := f.person(who)
	view := domain.TurnView{
		Status: f.style.status(f, p),
		Figures: []domain.Value{
			p.statValue(statDEX),
			p.skillValue(p.knownSkill(skillDodge)),
			p.derivedValue(keyArmour),
		},
	}
	if e.Phase != domain.Fighting || e.Token(who).Waiting {
		return view
	}
	view.Target = f.likeliestTarget(p)
	view.Actions = f.style.actions(f, p)
	if first := rulekit.Find(view.Actions, func(a *domain.Action) bool {
		return usable(*a, view.Target)
	}); first != nil && !f.style.holdsFire(f, p, first.Command.Item) {
		first.Primary = true
	} else if first == nil {
		view.Actions = f.withApproach(p, view.Actions)
	}
	if e.Board.Shown && p.ableBar() == nil {
		view.Reach = f.style.reach(f, p)
		for _, foe := range f.sight(p, f.foes(p)) {
			if foe.metres == 1 {
				view.Threat = append(view.Threat, e.Board.Covered(*e.Token(foe.ID))...)
			}
		}
	}
	return view
}

// withApproach makes walking up to a foe the default of one who has the turn, has
// not attacked, and has nobody in reach.
func (f combat) withApproach(p person, actions []domain.Action) []domain.Action {
	if state := f.state(p); f.turn() != p.ID || state.Acted || state.Attacked {
		return actions
	}
	c, _ := f.press(p)
	switch c.Verb {
	case domain.MoveToken:
		return append(
			actions,
			domain.Action{Label: msg("close-in"), Detail: msg("close-in-detail"), Command: c, Primary: true},
		)
	case verbFullMove:
		if run := rulekit.Find(actions, func(a *domain.Action) bool { return a.Command.Verb == c.Verb }); run != nil {
			run.Primary = true
			run.Rare = false
		}
	}
	return actions
}

// usable reports whether a is a fit default: an attack, a struggle or a
// readying that the rules allow.
func usable(a domain.Action, target domain.ID) bool {
	aimed := rulekit.Find(a.Targets, func(t *domain.Target) bool { return t.Who == target && t.Barred == nil })
	return a.Barred == nil && !a.Rare && (aimed != nil && a.Command.Verb == verbAttack ||
		slices.Contains([]domain.Verb{verbWorkHold, verbBreakFree, verbRise, verbRefill, verbUnjam}, a.Command.Verb))
}

// likeliestTarget is whoever taunts p, or the last target while it stands, or
// else the nearest foe.
func (f combat) likeliestTarget(p person) domain.ID {
	if taunter := f.taunter(p); taunter != "" {
		return taunter
	}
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
	return slices.MinFunc(f.sight(p, foes), func(a, b sighting) int { return a.metres - b.metres }).ID
}

func (f combat) attackActions(p person) []domain.Action {
	arms := p.attacks()
	last := f.state(p).Weapon
	if at := slices.IndexFunc(arms, func(a arm) bool { return a.Key == last }); at > 0 {
		arms = slices.Concat(arms[at:at+1], arms[:at], arms[at+1:])
	}
	var actions []domain.Action
	targets := f.targets(p)
	for _, a := range arms {
		untried := a.Kind == kindUnarmed && a.Key != skillFist && a.Key != last && !p.knownSkill(a.Skill).trained()
		for _, m := range f.style.modes(p, a) {
			action := f.attackAction(blow{attacker: p, arm: a, mode: m}, targets)
			action.Rare = untried && m != modeTackle ||
				!slices.Contains([]mode{"", modeBurst, modeIai, modeTackle, f.state(p).Mode}, m)
			if len(action.Targets) > 0 {
				actions = append(actions, action)
			}
		}
	}
	return actions
}

// targets are all whom p could attack, foes first.
func (f combat) targets(p person) []sighting {
	list := f.sight(p, append(f.foes(p), f.allies(p)...))
	for i, other := range list {
		list[i].untouchable = arm{}.reachBar(other.person, other.metres)
	}
	return list
}

// likeness is all that a blow's chance and dice take from its target, unless it
// is a tackle. A crowd has few kinds, and each is described once.
type likeness struct {
	shape        shape
	bulk, metres int
}

func (b blow) likeness() likeness {
	if !b.arm.ranged() {
		return likeness{shape: b.target.Shape}
	}
	return likeness{bulk: b.target.bulk(), metres: b.metres}
}

func (f combat) attackAction(b blow, targets []sighting) domain.Action {
	p := b.attacker
	action := domain.Action{
		Label:   b.label(),
		Rule:    ruleAttack,
		Command: p.command(verbAttack, b.arm.Key).With(string(b.mode)),
		Attack:  true,
	}
	action.Cost, action.Barred = f.style.offer(f, b)
	if b.arm.Capacity > 0 {
		action.Detail = msg("rounds-loaded", b.arm.Loaded, b.arm.Capacity)
	}
	details := map[likeness]text.Msg{}
	action.Targets = make([]domain.Target, len(targets))
	for i, target := range targets {
		b.target, b.metres, b.untouchable = target.person, target.metres, target.untouchable
		if detail, known := details[b.likeness()]; known && b.mode != modeTackle {
			action.Targets[i] = domain.Target{Who: target.ID, Detail: detail, Barred: f.style.objection(f, b)}
		} else {
			action.Targets[i] = f.style.preview(f, b)
			details[b.likeness()] = action.Targets[i].Detail
		}
	}
	return action
}

// preview gives a blow's chance and damage.
func (f combat) preview(b blow, bar *domain.Refusal) domain.Target {
	target := domain.Target{Who: b.target.ID, Detail: msg("percent", f.style.chance(f, b).Total()), Barred: bar}
	if b.dealsDamage() {
		target.Detail = text.Dots(target.Detail, text.Of(b.dice()))
	}
	return target
}

// holdActions are those of someone who holds or is held.
func (f combat) holdActions(p person) []domain.Action {
	var actions []domain.Action
	if p.is(held) {
		actions = append(actions, f.action(p, msg("break-free"), breakingFree, p.command(verbBreakFree, "")))
	}
	if victim := f.heldBy(p); victim.Character != nil {
		actions = append(actions,
			f.action(p, msg("work-hold", victim.Title()), workingHold, p.command(verbWorkHold, "")),
			domain.Action{Label: msg("let-go"), Rule: ruleHold, Command: p.command(verbRelease, "")})
	}
	return actions
}

// careActions are p's treatments. They come forward when an ally lies at hand.
func (f combat) careActions(p person) []domain.Action {
	var actions []domain.Action
	for _, offer := range p.careOffers(f.order(), f.style) {
		action := f.action(p, offer.Label, offer.deed, offer.Command)
		action.Detail = offer.Detail
		action.Targets = offer.Targets
		action.Rare = true
		for i, target := range action.Targets {
			patient := f.person(target.Who)
			action.Targets[i].Barred = cmp.Or(target.Barred, f.touchBar(p, patient))
			if action.Targets[i].Barred == nil && action.Barred == nil && patient.out() &&
				f.Token(patient.ID).Side == f.Token(p.ID).Side {
				action.Rare = false
			}
		}
		actions = append(actions, action)
	}
	return actions
}

func (f combat) otherAction(p person) domain.Action {
	skills := append([]domain.Option{{Label: msg("no-roll")}}, p.skillOptions(p.allSkills())...)
	action := f.action(p, msg("other-action"), f.style.anything(), p.command(verbOtherAction, ""))
	action.Inputs = []domain.Field{{Label: msg("skill"), Kind: domain.ChoiceField, Options: skills}}
	action.Rare = true
	return action
}

// flag is a few words of status, and whether they hold.
type flag struct {
	id    string
	holds bool
}

func flags(all ...flag) (parts []text.Msg) {
	for _, part := range all {
		if part.holds {
			parts = append(parts, msg("status."+part.id))
		}
	}
	return parts
}
