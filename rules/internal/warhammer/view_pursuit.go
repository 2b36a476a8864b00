package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// pursuitPage is the scene on the Session screen.
func pursuitPage(w *domain.World) domain.Page {
	chase := pursuitOf(w.Campaign)
	track := domain.Block{Course: chase.course()}
	if len(chase.Runners) == 0 {
		track.Note = msg("pursuit.help")
		track.Actions = chase.startActions(w)
		return domain.Page{Title: msg("pursuit.title"), Columns: [][]domain.Block{{track}}}
	}

	refusal := chase.roundRefusal(w)
	track.Note = msg("pursuit.status", chase.Round, chase.Distance)
	if refusal != nil {
		track.Note = text.Dots(track.Note, refusal.Why)
	}
	run := barred(verbPursuitRound.Action(nobody, msg("pursuit.run"), rulePursuit, noArgs{}), refusal)
	run.Primary = true
	setDistance := chase.form().Action(msg("pursuit.set-distance"), verbSetUpPursuit.With(setUpPursuitArgs{}))
	end := verbEndPursuit.Action(nobody, msg("pursuit.end"), rulePursuitEnd, noArgs{})
	end.Primary = refusal != nil
	track.Actions = []domain.Action{run, setDistance, end}
	return domain.Page{Title: msg("pursuit.title"), Columns: [][]domain.Block{{track, chase.runnersBlock(w)}}}
}

// course draws the pursuers at its start, and the fugitives at the distance.
func (p *pursuit) course() *domain.Course {
	places := []text.Msg{
		distanceCaught:     msg("pursuit.pursuers"),
		distanceInReach:    msg("pursuit.in-reach"),
		distanceGoodLead:   msg("pursuit.good-lead"),
		distanceNearlyGone: msg("pursuit.nearly-gone"),
		distanceEscaped:    msg("pursuit.escaped"),
	}
	course := &domain.Course{Places: places, At: map[int][]domain.ID{}}
	for _, r := range p.Runners {
		at := distanceCaught
		if r.Side == fleeing && !r.Caught {
			at = p.Distance
		}
		course.At[at] = append(course.At[at], r.Who)
	}
	return course
}

// startActions start a pursuit between the party and the NPCs whom the GM picks.
func (p *pursuit) startActions(w *domain.World) []domain.Action {
	var npcs []domain.ID
	for _, c := range w.Characters((*domain.Character).InPlay) {
		if c.Role == domain.NonPlayer && !personIn(w, c).isOut() {
			npcs = append(npcs, c.ID)
		}
	}
	detail := msg("pursuit.pick-others")
	if len(npcs) == 0 {
		detail = msg("pursuit.no-others")
	}

	var actions []domain.Action
	for _, side := range []pursuitSide{pursuing, fleeing} {
		start := verbSetUpPursuit.With(setUpPursuitArgs{PartySide: side})
		action := p.form().Action(msg("pursuit.party-"+string(side)), start)
		action.Rule = rulePursuit
		action.Among = npcs
		action.Detail = detail
		action.Primary = side == pursuing
		actions = append(actions, action)
	}
	return actions
}

func (p *pursuit) runnersBlock(w *domain.World) domain.Block {
	block := domain.Block{
		Title:    msg("pursuit.runners"),
		Headings: messages.Headings("name", "side", "skill", "chance", "latest", "state"),
	}
	for _, r := range p.Runners {
		if c := w.Character(r.Who); c != nil {
			block.Rows = append(block.Rows, p.runnerRow(w, personIn(w, c), r))
		}
	}

	join := p.joinAction(w)
	hasOnlyParty := len(p.Runners) <= len(w.Party())
	switch {
	case len(join.Among) > 0:
		block.Actions = []domain.Action{join}
	case hasOnlyParty && p.roundRefusal(w) != nil:
		block.Note = msg("pursuit.no-others")
	}
	return block
}

// joinAction offers the fleeing side first if nobody is on it.
func (p *pursuit) joinAction(w *domain.World) domain.Action {
	side := messages.Pick(fieldSide, pursuitSideOptions(pursuing, fleeing))
	if !slices.ContainsFunc(p.Runners, func(r runner) bool { return r.Side == fleeing }) {
		side.Value = string(fleeing)
	}
	action := domain.Action{
		Label:   msg("pursuit.add"),
		Command: verbJoinPursuit.With(rulekit.EditArgs{}),
		Inputs:  []domain.Field{side},
	}
	for _, c := range w.Characters((*domain.Character).InPlay) {
		if p.runner(c.ID) == nil {
			action.Among = append(action.Among, c.ID)
		}
	}
	return action
}

func (p *pursuit) runnerRow(w *domain.World, who person, r runner) domain.Row {
	form := r.form(who)
	store := verbJoinPursuit.For(who, rulekit.EditArgs{})
	request := who.newCheck(rulePursuit, r.Skill)
	chance := domain.Value{Label: request.label, Number: request.terms.Total(), Terms: request.terms, Rule: rulePursuit}

	var conditions []text.Msg
	for _, view := range who.conditionViews() {
		conditions = append(conditions, view.Label)
	}
	state := text.Dots(labelledNumber(poolName(keyWounds), who.wounds()), text.Dots(conditions...))
	if r.Caught {
		state = text.Dots(msg("pursuit.caught"), state)
	}
	return domain.Row{
		Strong: r.Caught,
		Cells: []domain.Cell{
			{Text: who.Title()},
			form.Cell(store, fieldSide, text.Msg{}),
			form.Cell(store, fieldSkill, text.Msg{}),
			{Value: &chance},
			{Text: text.Of(r.LatestSL)},
			{Text: state},
		},
		Actions: p.runnerActions(w, who, r),
	}
}

// runnerActions lets a runner shoot at the other side, or grapple.
func (p *pursuit) runnerActions(w *domain.World, who person, r runner) []domain.Action {
	var targets []domain.Target
	for _, id := range p.stillRunning(w, r.Side.opposite()) {
		targets = append(targets, domain.Target{Who: id})
	}
	if len(targets) == 0 || r.Caught || who.isOut() {
		return nil
	}
	grapple := barred(who.grappleAction(targets), p.grappleRefusal())
	ranged := rulekit.Find(who.Weapons, func(w *weapon) bool { return w.isRanged() })
	switch {
	case ranged == nil:
		return []domain.Action{grapple}
	case who.Unloaded[ranged.ID] > 0:
		return []domain.Action{who.reloadAction(*ranged), grapple}
	}
	return []domain.Action{who.pursuitShotAction(*ranged, targets), grapple}
}

// pursuitShotAction asks only for the range, since there is no map.
func (p person) pursuitShotAction(w weapon, targets []domain.Target) domain.Action {
	args := attackArgs{Weapon: w.ID, attackCalls: attackCalls{Range: normalRange.id}}
	action := verbAttack.Action(p, actionLabel("shoot"), ruleRanged, args, rangeChoices())
	action.Inputs = rulekit.Filter(action.Inputs, func(f domain.Field) bool { return f.Key == "range" })
	action.Targets = targets
	return action
}
