package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// advanceTo moves the round on to a strike rank, unless it is there already.
func (g *game) advanceTo(f fight, rank int) {
	passed := rank - f.rank()
	if passed <= 0 {
		return
	}
	f.state().Rank = rank
	for _, token := range f.Tokens {
		if !token.Waiting && g.PeekPerson(token.Who).is(dying) {
			g.countDownToDeath(g.Person(token.Who), passed)
		}
	}
}

// outOfTurnRefusal objects to passing over the action that is due first.
func outOfTurnRefusal(first dueAction) *domain.Refusal {
	return messages.Refuse(ruleStrikeRank, "bar.not-yet", first.actor.Title(), first.rank)
}

const verbAct rulekit.Verb[rulekit.None] = "runequest:act"

// act carries out p's next action.
func (g *game) act(f fight, p person, _ rulekit.None) error {
	due := f.dueActions()
	at := slices.IndexFunc(due, func(d dueAction) bool { return d.actor.ID == p.ID })
	if at < 0 {
		return messages.Fail("nothing-declared", p.Title())
	}
	if at > 0 {
		if err := g.Allow(outOfTurnRefusal(due[0])); err != nil {
			return err
		}
	}
	g.advanceTo(f, due[0].rank)
	g.carryOut(f, p, due[at].action)
	return nil
}

const verbRunRank rulekit.Verb[rulekit.None] = "runequest:run-rank"

// runRank carries out the action that is due, and those after it in the same strike
// rank for as long as the program rolls their dice.
func (g *game) runRank(f fight, _ rulekit.None) error {
	due, found := f.firstDue(anyRank)
	if !found {
		return messages.Fail("round-over")
	}
	rank := due.rank
	var title text.Msg
	g.Narrate(func() {
		title = text.Dots(msg("rank", rank), text.M("journal.of", due.actor.Title(), due.action.label(due.actor)))
	})
	g.advanceTo(f, rank)
	for {
		g.carryOut(f, g.Person(due.actor.ID), due.action)
		due, found = f.firstDue(rank)
		if !found || due.rank != rank || !due.actor.isAutomatic() {
			break
		}
	}
	// The title comes last, so that each question on the way is headed by its own attack.
	g.Title = title
	return nil
}

// carryOut takes an action whose strike rank has come. It leaves the action done, given
// up or put off, or p or its target further on the way, so the round always moves on.
func (g *game) carryOut(f fight, p person, action *plannedAction) {
	if action.BySpirit {
		g.finishSpiritCast(f, p, action)
		return
	}
	if !action.hasMeans(p) {
		g.abandon(f, p, action, action.Kind.rule())
		return
	}
	concentrates := g.keepsMindOnAction(f, p, action)
	if !concentrates {
		g.abandon(f, p, action, ruleSpiritCombat)
		return
	}
	targetMoved := g.catchUpWithTarget(f, p, action)
	if targetMoved {
		return
	}
	arrived := g.closeIn(f, p, action)
	if !arrived {
		return
	}
	if refusal := f.lastMomentRefusal(p, action); refusal != nil && !action.Forced {
		g.Log(p, refusal.Rule, refusal.Why)
		g.abandon(f, p, action, refusal.Rule)
		return
	}

	action.Done = true
	action.Rank = f.rank()
	f.fighter(p).ActionsUsed += action.cost()
	done := action.intent
	g.commit(f, p, done.conduct(p))
	g.resolve(f, p, done)
}

// lastMomentRefusal says why p can no longer do what it declared, or is nil.
func (f fight) lastMomentRefusal(p person, action *plannedAction) *domain.Refusal {
	refusal := f.intentRefusal(p, nil, action.intent)
	// A split attack that has begun is finished, even if the skill is no longer over 100.
	finishesSplit := refusal != nil && refusal.Rule == ruleSecondAttack && action.Half == secondHalf
	if refusal != nil && !finishesSplit {
		return refusal
	}
	if action.cost() > f.fighter(p).actionsLeft() {
		return noActionRefusal(p)
	}
	return nil
}

// resolve applies the rules of an action that goes ahead.
func (g *game) resolve(f fight, p person, i intent) {
	var target person
	if i.Target != "" {
		target = g.Person(i.Target)
		f.face(p, target)
	}
	switch i.Kind {
	case actionAttack, actionWait, actionSlam, actionOverrun:
		g.attack(f, f.newBlow(p, target, i))
	case actionCast:
		g.cast(f, p, target, i.casting(p))
	case actionSpiritAttack:
		g.attackAsSpirit(f, p, target)
	case actionAppear:
		g.appear(f, p)
	case actionPower:
		powers.Use(g, p, *p.bearer().Usable(i.Item), target)
	case actionFirstAid:
		g.giveRoundOfFirstAid(f, p, target)
	case actionStand:
		g.standUp(f, p)
	case actionCover:
		g.coverAlly(f, p, target)
	case actionTwist:
		g.twist(f, p, target, i.Item)
	case actionPullOut:
		g.pullOut(p, target, i.Item)
	case actionMount:
		g.mount(f, p, target)
	case actionDismount:
		g.dismount(f, p)
	case actionPickUp:
		g.pickUp(f, p, i)
	case actionMove:
		g.makeDeclaredMove(f, p, i)
	case actionFlee:
		g.flee(f, p)
	case actionDefend:
	}
}

func (g *game) standUp(f fight, p person) {
	effects := p.removeCondition(prone, "")
	effects = append(effects, f.endCover(p)...)
	g.Log(p, ruleProne, f.withRank(msg("stands", p.Title())), effects...)
	defer g.Consequences()()
	g.moveImpaledBody(f, p)
}

const verbEndRound rulekit.Verb[rulekit.None] = "runequest:end-round"

// endRound bleeds the wounded, tires everyone, runs spells down and opens the next
// round's declarations.
func (g *game) endRound(f fight, _ rulekit.None) error {
	if due, found := f.firstDue(anyRank); found {
		if err := g.Allow(outOfTurnRefusal(due)); err != nil {
			return err
		}
	}
	g.Title = msg("round-ends", f.Round)
	g.advanceTo(f, ranksPerRound)

	var rolling []domain.ID
	for _, p := range f.combatants() {
		g.logEnded(p, p.endConditions(heroic))
		if p.isBleeding() || p.canResistBefuddle() {
			rolling = append(rolling, p.ID)
		}
	}
	g.Each(rolling, func(id domain.ID) {
		g.rollBleeding(g.Person(id))
		g.rollAgainstBefuddle(g.Person(id))
	})
	powers.EndRound(g, f.Encounter)
	g.endRoundOfCreatures(f)

	for _, p := range f.combatants() {
		ended := p.countDownSpells(1)
		if len(ended) > 0 {
			g.Log(p, ruleSpells, p.Title(), ended...)
		}
		g.countDownFumbles(f, p)
		p.FatigueSpent += f.fatigueOfRound(p)
		f.startNextRound(p)
	}
	f.Round++
	f.state().Rank = 0
	g.Tell(domain.Event{Rule: ruleStrikeRank, Head: msg("round-begins", f.Round), Audience: domain.Everyone})
	return nil
}

// fatigueOfRound returns the fatigue points that the round cost p: 1, another for running
// through most of it, and 1 for each 3 points of Mobility or part of 3.
func (f fight) fatigueOfRound(p person) int {
	if p.isOut() || p.isTireless() {
		return 0
	}
	points := 1 + rulekit.DivUp(p.activePoints(spellMobility), 3)
	isLongRun := func(a plannedAction) bool { return a.RunningRanks > ranksPerRound/2 }
	if slices.ContainsFunc(f.fighter(p).Plan, isLongRun) && !f.isMounted(p) {
		points++
	}
	return points
}

// startNextRound clears p's round, except for a spell that runs into the next, and a brace
// that is kept up.
func (f fight) startNextRound(p person) {
	state := f.fighter(p)
	var next roundState
	for _, action := range state.Plan {
		if action.Kind == actionCast && action.Rank > ranksPerRound && f.isStillToCome(p, &action) {
			action.Start -= ranksPerRound
			action.Rank -= ranksPerRound
			action.DeclaredAt = 0
			next.Plan = append(next.Plan, action)
			next.Declared = true
		}
	}
	state.Braced = state.Braced && !p.is(prone) && !next.Declared
	if state.Braced {
		next.BracingRanks = actionGap
	}
	state.RiddenBefore = state.Ridden
	if state.Conduct.hasAny(conductAttack) {
		state.RiddenBefore = 0
	}
	state.LastPlan = state.Plan
	state.roundState = next
}
