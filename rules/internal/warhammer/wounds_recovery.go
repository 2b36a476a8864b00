package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// These count, by an injury's id, the time that it has had and the care.
var (
	healedEffect = newCounter("healed", func(s *sheet) *tally { return &s.MinutesHealed }, unlimited)
	careEffect   = newCounter("care", func(s *sheet) *tally { return &s.Care }, unlimited)
)

const (
	daysToSetBone = 7
	slToFixJoint  = 6
	slForSurgery  = 5
)

// minutesToHeal returns the time that an injury still needs. A major torn muscle takes
// its days twice.
func (p person) minutesToHeal(i injury) int {
	days := i.Days
	if i.Kind == majorMuscle {
		days *= 2
	}
	return days*minutesPerDay - p.MinutesHealed[i.ID]
}

func (i injury) healsWithTime() bool { return i.Days > 0 }

func (p person) injuryTimers() []domain.Timer {
	if p.has(dead) {
		return nil
	}
	var timers []domain.Timer
	for _, i := range rulekit.Filter(p.Injuries, injury.healsWithTime) {
		timers = append(timers, domain.Timer{Label: msg("injury-heals", i.label()), Minutes: p.minutesToHeal(i)})
	}
	return timers
}

// healInjuries gives everyone's injuries some minutes.
func (g *game) healInjuries(minutes int) {
	for _, c := range g.Before.Characters((*domain.Character).InPlay) {
		peeked := g.PeekPerson(c.ID)
		if peeked.has(dead) {
			continue
		}
		for _, i := range rulekit.Filter(peeked.Injuries, injury.healsWithTime) {
			g.healInjuryFor(g.Person(c.ID), i, minutes)
		}
	}
}

func (g *game) healInjuryFor(p person, i injury, minutes int) {
	if minutes < p.minutesToHeal(i) {
		g.logEffects(p, ruleInjuries, unshown(p.changeCount(healedEffect, i.ID, i.label(), minutes)))
		return
	}
	wasSet := p.Care[i.ID] > 0
	g.Log(p, ruleInjuries, msg("mends", p.Title()), p.endInjury(i)...)
	if i.Kind.isBrokenBone() && !wasSet {
		defer g.Consequences()()
		g.checkKnitting(p, i)
	}
}

// boneFigures returns the difficulty of the tests for a broken bone, and the lasting
// penalty if it knits badly.
func (k injuryKind) boneFigures() (difficulty, penalty int) {
	if k == majorBone {
		return 0, 10
	}
	return difficultyAverage, 5
}

// checkKnitting is the Endurance check for a bone that nobody set.
func (g *game) checkKnitting(p person, bone injury) {
	difficulty, penalty := bone.Kind.boneFigures()
	request := p.newCheck(ruleInjuries, skillEndurance).withDifficulty(difficulty)
	request.title = msg("bone-knits", p.Title(), bone.Name)
	result := g.makeCheck(request)
	if result.succeeded() {
		g.Report(p, result.event())
		return
	}
	lasting := g.newInjury(p, bone.Name, bone.Location, badlySetBone, "")
	lasting.Further = true
	lasting.Penalty = penalty
	if bone.part() != partHead {
		lasting.Stats = idList(statAg)
	}
	g.Report(p, result.event(p.addInjury(lasting)))
}

func (i injury) needsSurgery() bool { return i.Kind == openWound || i.Kind == stump }

// canBeTended reports whether a Heal check could do anything for one of p's injuries.
func (p person) canBeTended(i injury) bool {
	switch {
	case i.Kind == minorMuscle:
		return p.Care[i.ID] == 0
	case i.Kind.isBrokenBone():
		return p.Care[i.ID] == 0 && p.MinutesHealed[i.ID] <= daysToSetBone*minutesPerDay
	}
	return i.Kind == dislocation || i.Kind == untreatedWound || i.needsSurgery()
}

func (p person) tendingRefusal(i injury) *domain.Refusal {
	if i.needsSurgery() && p.ranksIn(talentSurgery) == 0 {
		return refuse(ruleSurgery, "no-surgeon", p.Title())
	}
	return p.untrainedRefusal(skillHeal)
}

const verbTendInjury rulekit.Verb[tendInjuryArgs] = "warhammer:tend"

type tendInjuryArgs struct {
	Injury string    `from:"item"`
	Healer domain.ID `from:"target"`
}

// tendInjury has someone make a Heal check for one of p's injuries.
func (g *game) tendInjury(p person, args tendInjuryArgs) error {
	healer, err := g.Target(args.Healer)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(p.Injuries, func(i injury) bool { return i.ID == args.Injury && p.canBeTended(i) })
	if at < 0 {
		return fail("not-afflicted", p.Title())
	}
	i := p.Injuries[at]
	refusal := firstRefusal(healer.tendingRefusal(i), g.fight().touchRefusal(healer, p))
	return g.takeAction(healer, refusal, func() {
		request := healer.newCheck(ruleInjuries, skillHeal).withDifficulty(i.tendingDifficulty())
		if i.needsSurgery() {
			request.rule = ruleSurgery
		}
		request.title = msg("tends", healer.Title(), p.Title(), i.label())
		result := g.makeCheck(request)
		switch {
		case i.needsSurgery():
			g.applySurgery(p, i, result)
		case i.Kind == dislocation:
			g.applyJointCare(p, i, result)
		default:
			g.Report(p, result.event(p.receiveCare(i, result)...))
		}
	})
}

func (i injury) tendingDifficulty() int {
	if i.Kind.isBrokenBone() {
		difficulty, _ := i.Kind.boneFigures()
		return difficulty
	}
	if i.Kind == dislocation {
		return difficultyAverage
	}
	return 0
}

// receiveCare applies a Heal check that needs only one success. A torn muscle gets one
// try, which saves 1 + SL days.
func (p person) receiveCare(i injury, result checkResult) []domain.Effect {
	switch {
	case i.Kind == minorMuscle:
		effects := unshown(p.changeCount(careEffect, i.ID, i.label(), 1))
		if !result.succeeded() {
			return effects
		}
		days := 1 + max(result.sl, 0)
		if days*minutesPerDay >= p.minutesToHeal(i) {
			return append(effects, p.endInjury(i)...)
		}
		saved := p.changeCount(healedEffect, i.ID, msg("days-saved", days), days*minutesPerDay)
		return append(effects, withNumbers(saved, 0, 0)...)
	case !result.succeeded():
		return nil
	case i.Kind.isBrokenBone():
		return withNumbers(p.changeCount(careEffect, i.ID, msg("bone-set"), 1), 0, 0)
	}
	return p.endInjury(i)
}

// gatherCare adds a check's SL to an extended test, and reports whether that is finished.
func (g *game) gatherCare(p person, i injury, result checkResult, goal int) bool {
	g.Report(p, result.event(p.changeCount(careEffect, i.ID, msg("sl-towards", goal), result.sl)...))
	return p.Care[i.ID] >= goal
}

func (g *game) applyJointCare(p person, i injury, result checkResult) {
	isFinished := g.gatherCare(p, i, result, slToFixJoint)
	if !isFinished {
		return
	}
	defer g.Consequences()()
	sore := g.newInjury(p, i.Name, i.Location, soreJoint, soreJoint.rule().days)
	sore.Further = i.Further
	effects := unshown(append(p.endInjury(i), p.addInjury(sore)))
	g.Log(p, ruleInjuries, msg("joint-fixed", p.Title(), sore.Days), effects...)
}

// applySurgery costs the patient 1D10 Wounds and 1 Bleeding, whatever the result.
func (g *game) applySurgery(p person, i injury, result checkResult) {
	isFinished := g.gatherCare(p, i, result, slForSurgery)
	defer g.Consequences()()
	if isFinished {
		g.Log(p, ruleSurgery, msg("mends", p.Title()), p.endInjury(i)...)
	}
	label := actionLabel("surgery")
	terms := domain.Terms{g.rollD10Term(result.who, ruleSurgery, label)}
	g.applyDamage(p, damage{rule: ruleSurgery, cause: label, terms: terms})
	g.logEffects(p, ruleSurgery, p.addCondition(bleeding, 1))
}

const verbHealInjury rulekit.Verb[healInjuryArgs] = "warhammer:mend"

type healInjuryArgs struct {
	// Index is the injury's place in the sheet's list.
	Index int `from:"number"`
}

// healInjury ends one injury at the GM's word.
func (g *game) healInjury(p person, args healInjuryArgs) error {
	if args.Index < 0 || args.Index >= len(p.Injuries) {
		return fail("not-afflicted", p.Title())
	}
	g.Log(p, ruleHealing, msg("mends", p.Title()), p.endInjury(p.Injuries[args.Index])...)
	return nil
}

// describeInjury says what an injury does now, and what it needs.
func (p person) describeInjury(i injury) text.Msg {
	at, hasLocation := findLocation(i.Location)
	penalty := p.testPenalty(i)
	return text.Dots(
		rulekit.MsgIf(hasLocation, at.name()),
		rulekit.MsgIf(!i.Further, i.Kind.name()),
		i.describePenalty(),
		rulekit.MsgIf(hasLocation && penalty > 0, msg("hinders-"+at.part, penalty)),
		rulekit.MsgIf(i.slows(), slowed.name()),
		rulekit.MsgIf(i.disablesArm(), msg("one-handed")),
		rulekit.MsgIf(i.Reopens > 0, msg("reopens", i.Reopens)),
		rulekit.MsgIf(i.Holds != "", msg("holds", i.Holds.name())),
		rulekit.MsgIf(i.Kind == stump, msg("wound-stays")),
		p.describeRecovery(i),
	)
}

func (p person) describeRecovery(i injury) text.Msg {
	switch {
	case i.needsSurgery():
		return msg("progress", actionLabel("surgery"), p.Care[i.ID], slForSurgery)
	case i.Kind == dislocation:
		return msg("progress", actionLabel("tend"), p.Care[i.ID], slToFixJoint)
	case !i.healsWithTime():
		return text.Msg{}
	}
	left := msg("heals-in", text.M("time.days", rulekit.DivUp(p.minutesToHeal(i), minutesPerDay)))
	return text.List(left, rulekit.MsgIf(i.Kind.isBrokenBone() && p.Care[i.ID] > 0, msg("bone-set")))
}

// injuriesBlock lists p's injuries, with those at hand who could tend them.
func (p person) injuriesBlock(w *domain.World) domain.Block {
	block := domain.Block{Title: msg("block.injuries"), Empty: msg("no-injuries")}
	for n, i := range p.Injuries {
		row := domain.Row{Cells: textCells(i.label(), p.describeInjury(i))}
		end := verbHealInjury.Action(p, actionLabel("mend"), ruleHealing, healInjuryArgs{Index: n})
		if p.canBeTended(i) {
			row.Actions = append(row.Actions, p.tendAction(w, i))
			end.Rare = true
		}
		row.Actions = append(row.Actions, end)
		block.Rows = append(block.Rows, row)
	}
	return block
}

// tendAction lists first those who are able to do it. It leaves out the dead, and NPCs who are not.
func (p person) tendAction(w *domain.World, i injury) domain.Action {
	action := verbTendInjury.Action(p, actionLabel("tend"), ruleInjuries, tendInjuryArgs{Injury: i.ID})
	if i.needsSurgery() {
		action.Label = actionLabel("surgery")
		action.Rule = ruleSurgery
	}
	action.Targets = append(othersAtHand(w, p), domain.Target{Who: p.ID})
	for n, target := range action.Targets {
		healer := personIn(w, w.Character(target.Who))
		action.Targets[n].Detail = labelledNumber(healer.skill(skillHeal).Name.Msg(), healer.skillTotal(skillHeal))
		action.Targets[n].Barred = healer.tendingRefusal(i)
	}
	action.Targets = slices.DeleteFunc(action.Targets, func(t domain.Target) bool {
		healer := personIn(w, w.Character(t.Who))
		isBystander := !healer.IsPlayer() && t.Barred != nil
		return t.Who != p.ID && (isBystander || healer.has(dead))
	})
	slices.SortStableFunc(action.Targets, func(a, b domain.Target) int {
		return trueFirst(a.Barred == nil, b.Barred == nil)
	})
	return action
}

// injuriesView shows all of p's injuries as one condition.
func (p person) injuriesView() domain.Condition {
	view := domain.Condition{
		Key:   "injury",
		Label: msg("injuries", p.criticalWounds()),
		Short: msg("injured"),
		Rule:  ruleCritical,
		Tone:  domain.Danger,
	}
	if p.criticalWounds() == 0 {
		view.Label = msg("old-injuries")
		view.Short = text.Msg{}
		view.Tone = domain.Caution
	}
	for _, i := range p.Injuries {
		view.Detail = text.List(view.Detail, i.label())
	}
	return view
}
