package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// declareCommand returns the command by which p declares an intent.
func declareCommand(p person, i intent) domain.Command {
	return verbDeclare.For(p, declareArgs{
		Kind:   i.Kind,
		Item:   i.Item,
		Target: i.Target,
		Style:  i.Style,
		Moving: i.Moving,
		Metres: i.Metres,
	})
}

// offer returns the action that declares an intent. If there are targets, the GM picks one.
func (f fight) offer(p person, label text.Msg, i intent, targets ...person) domain.Action {
	action := domain.Action{
		Label:   label,
		Rule:    i.Kind.rule(),
		Command: declareCommand(p, i),
		Attack:  i.Kind == actionAttack,
	}
	if len(targets) == 0 {
		proposed := f.propose(p, i)
		action.Barred = proposed.refusal
		if i.Kind != actionDefend && i.Kind != actionMove {
			action.Cost = rankLabel(proposed.Rank)
		}
	}
	if action.Attack && len(targets) > 0 {
		action.Cost = p.supplyFor(new(p.weapon(i.Item))).Note()
	}
	for _, target := range targets {
		action.Targets = append(action.Targets, f.offerTarget(p, target, i))
	}
	return action
}

// plainOffer is offer for an action that needs no weapon or spell.
func (f fight) plainOffer(p person, kind actionKind, targets ...person) domain.Action {
	return f.offer(p, kind.label(), intent{Kind: kind, Moving: kind == actionOverrun}, targets...)
}

// offerTarget says when an intent would reach one target, and how likely it is to hit.
func (f fight) offerTarget(p, target person, i intent) domain.Target {
	i.Target = target.ID
	proposed := f.propose(p, i)
	detail := rankLabel(proposed.Rank)
	if proposed.Metres > 0 {
		detail = text.Dots(detail, msg("metres", proposed.Metres))
	}
	if i.Kind == actionAttack {
		rank := f.effectiveRank(p, &proposed.plannedAction)
		detail = text.Dots(detail, f.blowDetail(p, i, rank, proposed.way))
	}
	return domain.Target{Who: target.ID, Detail: detail, Barred: proposed.refusal}
}

// metresInput asks for a distance, unless the map gives it.
func (f fight) metresInput() []domain.Field {
	if f.Board.Shown {
		return nil
	}
	return []domain.Field{messages.Input(inputMetres, domain.NumberField, "")}
}

// ownSide lists p and then its allies.
func (f fight) ownSide(p person) []person { return append([]person{p}, f.allies(p)...) }

// commonOffers are the actions, besides attacks and spells, that are usually in sight.
func (f fight) commonOffers(p person) []domain.Action {
	var actions []domain.Action
	if p.isCrippled() && !p.isBeast() {
		patients := rulekit.Filter(f.ownSide(p), person.isWounded)
		actions = append(actions, f.plainOffer(p, actionFirstAid, patients...))
	}
	if p.is(prone) {
		actions = append(actions, f.plainOffer(p, actionStand))
	}
	actions = append(actions, f.plainOffer(p, actionDefend))
	actions = append(actions, f.impaleOffers(p)...)
	actions = append(actions, f.pickUpOffers(p)...)
	actions = append(actions, f.ridingOffers(p)...)
	if state := f.fighter(p); state.nextAction() != nil || state.isOnlyDefending() {
		actions = append(actions, verbGiveUp.Action(p, msg("give-up"), ruleDeclaration, rulekit.None{}))
	}
	return actions
}

// impaleOffers are for the weapons that p has stuck in someone, or that are stuck in p or an ally.
func (f fight) impaleOffers(p person) []domain.Action {
	var actions []domain.Action
	for _, victim := range f.combatants() {
		for _, stuck := range victim.Conditions {
			holdsIt := stuck.By == p.ID
			if stuck.ID != impaled || !holdsIt && !f.areAllied(p, victim) {
				continue
			}
			pullOut := f.impaleOffer(p, victim, stuck, actionPullOut)
			pullOut.Rare = !holdsIt && victim.ID != p.ID
			actions = append(actions, pullOut)
			if holdsIt && victim.hasLocation(stuck.At) {
				actions = append(actions, f.impaleOffer(p, victim, stuck, actionTwist))
			}
		}
	}
	return actions
}

func (f fight) impaleOffer(p, victim person, stuck condition, kind actionKind) domain.Action {
	label := msg("bracketed", kind.label(), stuck.stuckObject())
	return f.offer(p, label, intent{Kind: kind, Item: stuck.At, Target: victim.ID})
}

// rareOffers are the actions that are a click further away.
func (f fight) rareOffers(p person) []domain.Action {
	actions := f.leavingOffers(p)
	if next := f.fighter(p).nextAction(); next != nil && next.Rank < ranksPerRound {
		actions = append(actions, verbDelay.Action(p, msg("delay"), ruleDelay, delayArgs{Rank: ranksPerRound}))
	}
	if !f.Board.Shown {
		move := f.plainOffer(p, actionMove)
		move.Inputs = f.metresInput()
		actions = append(actions, move)
	}
	if patients := rulekit.Filter(
		f.ownSide(p),
		person.isWounded,
	); len(patients) > 0 && !p.isBeast() &&
		!p.isCrippled() {
		actions = append(actions, f.plainOffer(p, actionFirstAid, patients...))
	}
	allies := f.allies(p)
	if len(allies) > 0 {
		actions = append(actions, f.plainOffer(p, actionCover, allies...))
	}
	if foes := f.standingFoes(p); len(foes) > 0 {
		collide := verbCollide.Action(p, msg("accident"), ruleCollision, targetArgs{})
		collide.Targets = asTargets(slices.Concat(foes, allies))
		actions = append(
			actions,
			f.plainOffer(p, actionSlam, foes...),
			f.plainOffer(p, actionOverrun, foes...),
			collide,
		)
	}
	actions = append(actions, f.stanceOffers(p)...)
	return rulekit.Rare(actions...)
}

func (f fight) stanceOffers(p person) []domain.Action {
	var actions []domain.Action
	state := f.fighter(p)
	if state.Braced {
		actions = append(actions, verbStopBracing.Action(p, msg("stop-bracing"), ruleBrace, rulekit.None{}))
	} else {
		brace := verbBrace.Action(p, msg("brace"), ruleBrace, rulekit.None{})
		brace.Barred = f.braceRefusal(p)
		actions = append(actions, brace)
	}
	if len(state.Shielded) > 0 {
		actions = append(actions, verbSetShield.Action(p, msg("free-shield"), ruleSetShield, setShieldArgs{}))
	}
	for _, position := range p.shieldPositions() {
		label := msg("set-shield", position.label())
		set := verbSetShield.Action(p, label, ruleSetShield, setShieldArgs{Position: position.id()})
		set.Barred = f.setShieldRefusal(p)
		actions = append(actions, set)
	}
	if p.isAutomatic() {
		toggled := askDefenceArgs{Ask: !state.AskDefence}
		label := msg("ask-defence-" + domain.Switch(toggled.Ask))
		actions = append(actions, verbAskDefence.Action(p, label, ruleDefenceFirst, toggled))
	}
	return actions
}
