package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// bodySRM is the weapon SRM of a body slam or an overrun.
const bodySRM = 3

// duration explains the strike ranks that an intent itself takes, and returns how many
// of them are p's SIZ SRM.
func (i intent) duration(p person) (terms domain.Terms, sizRanks int) {
	switch i.Kind {
	case actionMove, actionDefend, actionFirstAid:
		return nil, 0
	case actionSpiritAttack:
		return domain.Terms{term(spiritSRM, ruleSpiritCombat, "spirit")}, 0
	case actionAppear:
		return domain.Terms{term(ranksPerRound, ruleSpirits, "spirit")}, 0
	case actionCast:
		return p.dexRankTerms().With(namedTerm(i.casting(p).mpCost(), ruleCastTime, "MP")), 0
	case actionMount, actionDismount:
		return p.dexRankTerms().With(term(actionGap, ruleMounted, "effort")), 0
	case actionPullOut:
		return p.dexRankTerms().With(term(actionGap, ruleImpaleRemoval, "effort")), 0
	case actionStand, actionCover, actionTwist, actionPower, actionFlee, actionPickUp:
		return p.dexRankTerms(), 0
	default:
		return i.blowDuration(p)
	}
}

// blowDuration is duration for an attack, a body slam or an overrun.
func (i intent) blowDuration(p person) (terms domain.Terms, sizRanks int) {
	w := p.weapon(i.Item)
	weaponSRM := w.SRM
	if !i.isAttack() {
		weaponSRM = bodySRM
	}

	switch {
	case i.isRanged(p), i.Style == styleSet:
		terms = p.dexRankTerms()
	case i.Moving:
		terms = p.dexRankTerms().With(term(weaponSRM, ruleMovingAttack, "weapon"))
	default:
		terms = p.meleeRankTerms(weaponSRM)
		sizRanks = p.sizSRM()
	}
	if i.Aim != "" {
		terms = terms.With(term(actionGap, ruleAimedBlow, "aimed"))
	}
	if i.isAttack() && w.isStowed() {
		terms = terms.With(term(actionGap, ruleChangeAction, "drawing"))
	}
	return terms, sizRanks
}

// actionStart is when an action can begin, given the one before it.
type actionStart struct {
	// terms explain the strike rank after which it begins.
	terms domain.Terms
	// metresWalked were covered just before, and count as part of its own approach.
	metresWalked int
	// earliestRank is 0 except for a second melee attack, which does not wait to begin
	// but cannot land until then.
	earliestRank int
}

func (f fight) startAfter(p person, previous plannedAction, i intent) actionStart {
	state := f.fighter(p)
	var roundStart domain.Terms
	if state.SurpriseRanks != 0 {
		roundStart = roundStart.With(term(state.SurpriseRanks, ruleSurprise, "surprise"))
	}
	if state.BracingRanks != 0 {
		roundStart = roundStart.With(term(state.BracingRanks, ruleBrace, "bracing"))
	}
	isChangeOfAction := f.ranksHaveBegun() && previous.DeclaredAt != f.rank()

	switch {
	case isChangeOfAction:
		now := max(f.rank(), roundStart.Total())
		if previous.Kind == actionMove {
			now = max(now, previous.Rank-actionGap)
		}
		return actionStart{
			terms: domain.Terms{term(now, ruleChangeAction, "now"), term(actionGap, ruleChangeAction, "change")},
		}
	case previous.Kind == "", previous.Kind == actionDefend:
		return actionStart{terms: roundStart}
	case previous.Kind == actionMove:
		return actionStart{
			terms:        domain.Terms{term(previous.Start, ruleMoveAndAttack, "earlier")},
			metresWalked: previous.Metres,
		}
	case previous.isMelee(p) && i.isMelee(p) && i.Metres == 0:
		return actionStart{terms: roundStart, earliestRank: previous.Rank + actionGap}
	}
	return actionStart{terms: gapAfter(previous, i.Kind.rule())}
}

// gapAfter explains the strike rank that lies one gap after an action.
func gapAfter(previous plannedAction, rule domain.RuleID) domain.Terms {
	return domain.Terms{term(previous.Rank, rule, "earlier"), term(actionGap, rule, "gap")}
}

// metresDuring returns how far p moves in the strike ranks of the action itself: 2 m in
// each for a moving attack, and half a metre for any other combat action or First Aid.
func (i intent) metresDuring(p person, ranks int) int {
	switch {
	case i.Moving && !p.isCrawling():
		return 2 * ranks
	case i.Kind == actionFirstAid:
		return ranksPerRound / 2
	case i.cost() > 0:
		return ranks / 2
	}
	return 0
}

// rankParts add up to a strike rank. Tactics weigh many actions and explain none, so the
// parts are put together only on demand.
type rankParts struct {
	start, duration domain.Terms
	// runningRanks, which come between the two, are those that it takes to cover metres.
	runningRanks, metres int
}

func (r rankParts) total() int { return r.start.Total() + r.runningRanks + r.duration.Total() }

func (r rankParts) terms() domain.Terms {
	running := term(r.runningRanks, ruleMoveAndAttack, "moving", r.metres)
	terms := slices.Concat(r.start, domain.Terms{running}, r.duration)
	return slices.DeleteFunc(terms, func(t domain.Term) bool { return t.Amount == 0 })
}

// schedule places an intent after the actions before it, and explains its strike rank.
func (f fight) schedule(p person, before []plannedAction, i intent) (plannedAction, rankParts) {
	previous := lastOf(before)
	start := f.startAfter(p, previous, i)
	duration, sizRanks := i.duration(p)
	if i.Style == styleCharge {
		duration, sizRanks = f.chargeDuration(p, i)
	}

	metres := start.metresWalked + i.Metres
	metresDuring := i.metresDuring(p, duration.Total())
	mover := f.mover(p)
	if mover.ID != p.ID {
		// The mount goes at full speed whatever its rider is doing.
		metresDuring = mover.metresIn(duration.Total())
	}
	runningRanks := mover.ranksToCover(metres - metresDuring)

	parts := rankParts{start: start.terms, duration: duration, runningRanks: runningRanks, metres: metres}
	action := plannedAction{
		intent:       i,
		Start:        start.terms.Total(),
		Rank:         parts.total(),
		RunningRanks: runningRanks,
		SIZRanks:     sizRanks,
		FreeMetres:   metresDuring + mover.metresIn(runningRanks) - start.metresWalked,
		DeclaredAt:   f.rank(),
	}

	if mover.ID != p.ID && metres > 0 {
		// A rider arrives no sooner than the mount does.
		arrival := action.Start + mover.ranksToCover(metres)
		action.SIZRanks = min(sizRanks, action.Rank-arrival)
	}
	if start.earliestRank > action.Rank {
		action.Rank = start.earliestRank
		parts = rankParts{start: gapAfter(previous, ruleSecondAttack)}
	}
	if start.earliestRank > 0 {
		action.SIZRanks = min(sizRanks, action.Rank-start.earliestRank)
	}
	if i.Kind == actionFirstAid || i.Kind == actionFlee && f.fighter(p).isOnlyDefending() {
		action.Rank = max(action.Rank, ranksPerRound)
	}
	return action, parts
}

// keptPlan returns the plan that a new declaration follows. Once the strike ranks have
// begun, the new one replaces whatever was declared earlier and is still to come.
func (f fight) keptPlan(p person) []plannedAction {
	return rulekit.Without(f.fighter(p).Plan, func(a plannedAction) bool {
		if a.Kind == actionDefend {
			return true
		}
		return !a.Done && (a.DeclaredAt != f.rank() || f.hasLapsed(&a))
	})
}

// pendingCost returns the combat actions that a plan has yet to use.
func (f fight) pendingCost(plan []plannedAction) int {
	cost := 0
	for i := range plan {
		if a := &plan[i]; !a.Done && !f.hasLapsed(a) {
			cost += a.cost()
		}
	}
	return cost
}

// proposal is an intent as it would be declared.
type proposal struct {
	plannedAction
	// parts explain its strike rank.
	parts rankParts
	// refusal is nil if the rules allow it.
	refusal *domain.Refusal
	way     route
}

// approach returns p's way to the target of an intent. It has no metres if there is no
// map, or no need of contact.
func (f fight) approach(p person, i intent) route {
	if !f.Board.Shown || !i.needsContact(p) {
		return route{open: true}
	}
	return f.routeTo(p, f.person(i.Target))
}

// propose works out when p would carry out an intent that it declared now, and whether it can.
func (f fight) propose(p person, i intent) proposal {
	if i.Kind == actionFlee {
		i.To, _ = rulekit.Retreat(f.groundFor(f.mover(p)), f.mover(p).ID, f.isOut)
		i.ToCell = f.Board.Shown
	}
	refusal := f.withdrawalRefusal(p, i)
	f = f.afterDeclaredMove(p)
	before := f.keptPlan(p)
	way := f.approach(p, i)
	if f.Board.Shown && i.needsContact(p) {
		i.Metres = way.metres
	}
	if i.Kind == actionPickUp {
		i.Metres = f.routeToDropped(p, i.Item).metres
	}
	action, parts := f.schedule(p, before, i)
	action.TargetStanding = i.Target != "" && i.isHostile(p) && !f.person(i.Target).isOut()

	refusal = cmp.Or(refusal, f.intentRefusal(p, before, i))
	if refusal == nil && !way.open {
		refusal = messages.Refuse(ruleMoveAndAttack, "bar.no-way", f.person(i.Target).Title())
	}
	if refusal == nil {
		refusal = f.timingRefusal(p, before, action)
	}
	return proposal{plannedAction: action, parts: parts, refusal: refusal, way: way}
}

// addToPlan puts a proposal at the end of p's plan. If the rules refused it, the GM has
// overruled them.
func (f fight) addToPlan(p person, proposed proposal) {
	action := proposed.plannedAction
	action.Forced = proposed.refusal != nil
	if action.Kind != actionCast {
		action.Rank = min(action.Rank, ranksPerRound)
	}

	state := f.fighter(p)
	if action.Kind == actionDefend {
		action.Done = true
		state.Plan = rulekit.Filter(state.Plan, func(a plannedAction) bool { return a.Done || a.isMoveToCell() })
	}
	staysOnDefence := action.Kind == actionFlee && state.isOnlyDefending()
	state.Plan = f.keptPlan(p)
	if staysOnDefence {
		state.Plan = slices.Insert(state.Plan, 0, plannedAction{intent: intent{Kind: actionDefend}, Done: true})
	}
	comesNext := state.nextAction() == nil
	followsMove := !comesNext && lastOf(state.Plan).isMoveToCell()
	state.Plan = append(state.Plan, action)
	state.Declared = true

	if action.isAttack() && (len(state.Plan) == 1 || followsMove) {
		state.LastWeapon = action.Item
	}
	if (comesNext || followsMove) && action.Target != "" && action.isHostile(p) {
		state.LastTarget = action.Target
		f.face(p, f.person(action.Target))
	}
}

// reschedule works out p's pending actions again, after something before them has
// changed. Those that no longer fit are given up.
func (g *game) reschedule(f fight, p person) {
	state := f.fighter(p)
	pending := state.pendingActions()
	state.dropPending()
	g.declareAgain(f, p, pending)
}

// declareAgain puts some actions back at the end of p's plan, as far as they still fit
// or were forced.
func (g *game) declareAgain(f fight, p person, pending []plannedAction) {
	state := f.fighter(p)
	for _, action := range pending {
		if begunLastRound := action.Start < 0; begunLastRound {
			state.Plan = append(state.Plan, action)
			continue
		}
		if f.hasLapsed(&action) || !action.hasMeans(p) {
			continue
		}
		proposed := f.propose(p, action.intent)
		if proposed.refusal == nil || action.Forced {
			f.addToPlan(p, proposed)
			continue
		}
		g.Report(p, domain.Event{
			Rule:   proposed.refusal.Rule,
			Head:   msg("gives-up", p.Title(), action.label(p)),
			Detail: proposed.refusal.Why,
			Aside:  true,
		})
	}
}
