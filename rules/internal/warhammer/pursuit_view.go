package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// pursuitPage is the Session screen's scene.
func pursuitPage(w *domain.World) domain.Page {
	chase := pursuitOf(w.Campaign).Clone().(*pursuit)
	track := domain.Block{Note: chase.status(w), Course: chase.course()}
	runners := domain.Block{
		Title:    say.Msg("pursuit.runners"),
		Headings: say.Headings("name", "side", "skill", "chance", "latest", "state"),
	}
	if len(chase.Runners) == 0 {
		track.Actions = chase.openers(w)
		return domain.Page{Title: say.Msg("pursuit.title"), Columns: [][]domain.Block{{track}}}
	}
	bar := chase.roundBar(w)
	track.Actions = []domain.Action{
		{
			Label:   say.Msg("pursuit.run"),
			Rule:    rulePursuit,
			Command: domain.Command{Verb: verbPursuitRound},
			Primary: true,
			Barred:  bar,
		},
		chase.blanks().Action(say.Msg("pursuit.set-distance"), domain.Command{Verb: verbPursuitSetUp}),
		{
			Label:   say.Msg("pursuit.end"),
			Rule:    rulePursuitEnd,
			Command: domain.Command{Verb: verbPursuitEnd},
			Primary: bar != nil,
		},
	}
	for _, r := range chase.Runners {
		if c := w.Character(r.Who); c != nil {
			runners.Rows = append(runners.Rows, chase.row(w, read(w, c), r))
		}
	}
	side := say.Pick("side", sideOptions()[:2])
	if !slices.ContainsFunc(chase.Runners, func(r runner) bool { return r.Part == fleeing }) {
		side.Value = fleeing
	}
	join := domain.Action{
		Label:   say.Msg("pursuit.add"),
		Command: domain.Command{Verb: verbPursuitJoin},
		Inputs:  []domain.Field{side},
	}
	for _, c := range w.Characters(func(c *domain.Character) bool { return c.InPlay() && chase.runner(c.ID) == nil }) {
		join.Among = append(join.Among, c.ID)
	}
	if join.Among != nil {
		runners.Actions = []domain.Action{join}
	} else if len(chase.Runners) <= len(w.Party()) && bar != nil {
		runners.Note = say.Msg("pursuit.no-others")
	}
	return domain.Page{Title: say.Msg("pursuit.title"), Columns: [][]domain.Block{{track, runners}}}
}

// openers start a pursuit between the party and those whom the GM picks.
func (p *pursuit) openers(w *domain.World) (actions []domain.Action) {
	var others []domain.ID
	for _, c := range w.Characters(func(c *domain.Character) bool { return c.InPlay() && c.Role == domain.NonPlayer }) {
		if !read(w, c).out() {
			others = append(others, c.ID)
		}
	}
	for _, part := range []string{pursuing, fleeing} {
		a := p.blanks().Action(say.Msg("pursuit.party-"+part), domain.Command{Verb: verbPursuitSetUp, Item: part})
		a.Rule, a.Among, a.Detail, a.Primary = rulePursuit, others, say.Msg("pursuit.pick-others"), part == pursuing
		if others == nil {
			a.Detail = say.Msg("pursuit.no-others")
		}
		actions = append(actions, a)
	}
	return actions
}

func (p *pursuit) status(w *domain.World) text.Msg {
	if len(p.Runners) == 0 {
		return say.Msg("pursuit.help")
	}
	status := say.Msg("pursuit.status", p.Round, p.Distance)
	if bar := p.roundBar(w); bar != nil {
		return text.Dots(status, bar.Why)
	}
	return status
}

func (p *pursuit) course() *domain.Course {
	course := &domain.Course{Places: make([]text.Msg, escapeDistance+1), At: map[int][]domain.ID{}}
	for at, id := range map[int]string{0: "pursuers", 1: "in-reach", usualLead: "good-lead", 8: "nearly-gone", escapeDistance: "escaped"} {
		course.Places[at] = say.Msg("pursuit." + id)
	}
	for _, r := range p.Runners {
		at := p.Distance * oneIf(r.Part == fleeing && !r.Caught)
		course.At[at] = append(course.At[at], r.Who)
	}
	return course
}

func (p *pursuit) row(w *domain.World, who person, r runner) domain.Row {
	blanks := r.blanks(who)
	edit := who.command(verbPursuitJoin, "")
	t := who.trial(rulePursuit, r.Skill)
	state := text.Dots(
		text.Join(" ", poolName(keyWounds), text.Of(who.wounds())),
		text.Dots(labelsOf(who.conditionViews())...),
	)
	if r.Caught {
		state = text.Dots(say.Msg("pursuit.caught"), state)
	}
	row := domain.Row{Strong: r.Caught, Cells: []domain.Cell{
		{Text: who.Title()},
		blanks.Cell(edit, "side", text.Msg{}),
		blanks.Cell(edit, "skill", text.Msg{}),
		{
			Value: &domain.Value{Label: t.label, Number: t.terms.Total(), Terms: t.terms, Rule: rulePursuit},
		},
		{Text: text.Of(r.Latest)},
		{Text: state},
	}}
	var targets []domain.Target
	for _, id := range p.running(w, map[string]string{pursuing: fleeing, fleeing: pursuing}[r.Part]) {
		targets = append(targets, domain.Target{Who: id})
	}
	if targets == nil || r.Caught || who.out() {
		return row
	}
	grab := who.action("grapple", ruleGrapple, verbGrapple, "")
	grab.Targets, grab.Barred = targets, p.grabBar()
	row.Actions = []domain.Action{grab}
	if at := slices.IndexFunc(who.Arms, weapon.ranged); at >= 0 {
		bow := who.Arms[at]
		shot := who.action("shoot", ruleRanged, verbAttack, bow.ID, rangeField(normal.id))
		shot.Targets = targets
		if who.Unloaded[bow.ID] > 0 {
			shot = who.reloadAction(bow)
		}
		row.Actions = []domain.Action{shot, grab}
	}
	return row
}

func labelsOf(conditions []domain.Condition) (labels []text.Msg) {
	for _, c := range conditions {
		labels = append(labels, c.Label)
	}
	return labels
}
