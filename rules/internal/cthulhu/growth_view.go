package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Growth lists a character's rows: skills first, then awards.
func (System) Growth(w *domain.World, c *domain.Character) domain.GrowthView {
	p := read(w, c)
	campaign := w.Campaign
	// A finished row is shown until play goes on into another scenario.
	fresh := func(scenario, session int) bool {
		return scenario >= campaign.Scenario.Number || session == campaign.Session.Number
	}
	view := domain.GrowthView{AddMark: p.addMarkAction()}
	for _, r := range p.prospects() {
		if done := p.grew(r.scenario, r.skill); done == nil || fresh(done.Scenario, done.Session) {
			view.Rows = append(view.Rows, p.growthRow(campaign, r, done))
		}
	}
	for _, a := range p.Awards {
		if !p.lapsed(a) && (!a.Done || fresh(a.Scenario, a.Session)) {
			view.Rows = append(view.Rows, p.awardRow(a))
		}
	}
	if len(view.Rows) == 0 {
		view.Empty = msg("growth.empty")
	}
	if madness := p.condition(indefinite); madness != nil && madness.Lifts != "" {
		view.Notes = append(view.Notes, text.Dots(msg("award.insane-until", madness.Lifts), madness.Name.Msg()))
	} else if madness != nil && !campaign.Scenario.Finished {
		view.Notes = append(view.Notes, msg("growth.recovery-later"))
	}
	return view
}

func (p person) growthRow(campaign *domain.Campaign, r prospect, done *grown) domain.GrowthRow {
	s := p.knownSkill(r.skill)
	row := domain.GrowthRow{
		Key:      r.key(),
		Label:    s.label(),
		Why:      why(r.marks),
		Audience: p.audience(),
		From:     p.written(s).Total(),
		Grow:     p.command(verbGrow, r.key()),
		Settle:   p.command(verbGrow, r.key()),
	}
	var kind markKind
	if len(r.marks) == 0 {
		row.Why = msg("growth.mark-voided")
	} else if kind = best(r.marks).Kind; best(r.marks).Secret {
		row.Audience = domain.Secret
	}
	if done != nil {
		kind = done.Kind
		row.Done = true
		row.Roll = done.Roll
		row.Gain = done.Gain
		row.From = done.From
	}
	by := p.book.growthBy(kind)
	row.Formula = by.formula()
	row.Rule = by.rule
	row.HasCheck = !by.sure
	row.To = row.From + row.Gain
	row.Early = !row.Done && r.scenario > campaign.LastFinished()
	if r.scenario < campaign.Scenario.Number {
		row.Why = text.Dots(msg("growth.scenario", r.scenario), row.Why)
	}
	return row
}

func (p person) awardRow(a award) domain.GrowthRow {
	row := domain.GrowthRow{
		Key:      a.Key,
		Label:    a.label(),
		Why:      text.Dots(msg("award.reward"), text.Of(a.Reason)),
		Formula:  a.formula(),
		Rule:     a.rule(),
		Audience: p.audience(),
		Done:     a.Done,
		Gain:     a.Gain,
		From:     a.From,
		To:       a.To,
		Grow:     p.command(verbClaim, a.Key),
		Settle:   p.command(verbClaim, a.Key),
	}
	if !a.Done {
		row.From, row.To = p.standing(a), p.standing(a)
	}
	switch a.Kind {
	case awardItem:
		row.Result = text.Of(a.Item)
	case awardMastery:
		row.Why = msg("award.mastered", p.knownSkill(a.Skill).label(), masteryAt)
	case awardRecovery:
		row.Why = msg("award.recovery-why")
		row.Result = dash
		if a.Done {
			row.Why = msg("award.insane-until", a.lifts())
			row.Result = text.M("time.days", a.To)
		}
	default:
	}
	return row
}

func (p person) addMarkAction() domain.Action {
	skills := slices.DeleteFunc(p.allSkills(), func(s skill) bool { return s.NoGrowth })
	kinds := []markKind{markSuccess, markCritical, markInitial, markFumble}
	if p.book.bookGrowth {
		kinds = kinds[:1]
	}
	return domain.Action{
		Label:   msg("growth.add-mark"),
		Rule:    ruleGrowthOnce,
		Command: p.command(verbMark, "").WithInput("mark", string(markSuccess)),
		Inputs: []domain.Field{
			picking(say.MainInput("skill", domain.ChoiceField, ""), p.skillOptions(skills)),
			picking(say.Input("mark", domain.ChoiceField, ""), rulekit.LabelledOptions(say, "growth.kind-", kinds...)),
		},
	}
}
