package runequest

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/rulekit"
)

// downtimePage has the weeks that are to pass, and a row for each thing that anyone does in them.
func downtimePage(w *domain.World) domain.Page {
	d := downtimeOf(w.Campaign)
	settings := domain.Block{
		Note:   describeDates(w.Campaign, d.weeks()*minutesPerWeek),
		Fields: d.form(rulesetOf(w.Campaign)).Fields(verbSetDowntime.With(rulekit.EditArgs{})),
	}
	plans := domain.Block{
		Empty:    msg("downtime.nobody"),
		Headings: messages.Headings("", "activity", "weeks", "teacher", "outlook", "fee", "purse"),
	}
	for _, p := range downtimeParty(w) {
		plans.Rows = append(plans.Rows, p.downtimeRows(d)...)
	}
	// Neither is primary, since Enter in a field must not spend a season.
	spend := verbSpendDowntime.With(rulekit.None{})
	plans.Actions = []domain.Action{{Label: msg("downtime.pass", d.weeks()), Rule: ruleDowntime, Command: spend}}
	spend.Dice = domain.InProgram
	plans.Actions = append(
		plans.Actions,
		domain.Action{Label: msg("downtime.pass-here"), Rule: ruleDowntime, Command: spend},
	)
	if w.Fight() != nil {
		plans.Actions = nil
		plans.Note = msg("downtime.in-fight")
	}
	help := domain.Block{Note: msg("downtime.help")}
	return domain.Page{Title: msg("downtime.title"), Columns: []column{{settings, plans, help}}}
}

// describeDates says from when until when some minutes last. With no date, it says where to set one.
func describeDates(c *domain.Campaign, minutes int) text.Msg {
	if !c.HasDate() {
		return msg("downtime.no-date")
	}
	return text.Join(" → ", c.WordDate(c.DateIn(0)).Full, c.WordDate(c.DateIn(minutes)).Full)
}

func (p person) downtimeRows(d downtime) []domain.Row {
	options := p.activityOptions()
	planned := p.plannedActivities()
	schedule := p.scheduled(d.weeks())
	rows := make([]domain.Row, len(schedule))
	for i, a := range schedule {
		key := strconv.Itoa(i)
		form := p.activityForm(&planned[i], options)
		fields := form.Fields(verbEditActivity.For(p, rulekit.EditArgs{Item: key}))
		what, weeks, teacher := &fields[0], &fields[1], &fields[2]
		weeks.Hint = text.Of(a.Weeks)
		if a.Kind != activityTraining && a.Kind != activitySpell {
			teacher = nil
		}
		fee := p.expectedFee(a)
		rows[i].Cells = []domain.Cell{
			{Text: msg("bracketed", p.Title(), i+1)},
			{Field: what},
			{Field: weeks},
			{Field: teacher},
			{Text: p.describeOutlook(a)},
			{Text: rulekit.MsgIf(fee > 0, currency.Say(fee))},
			{},
		}
		if i > 0 {
			rows[i].Actions = []domain.Action{
				verbRemoveActivity.Action(p, text.M("sheet.remove"), "", keyArgs{Key: key}),
			}
		}
	}

	first := &rows[0]
	first.Cells[0].Text = p.Title()
	first.Cells[len(first.Cells)-1].Text = p.describePurse(p.expectedCost(d))
	first.Actions = []domain.Action{verbAddActivity.Action(p, msg("downtime.add"), "", rulekit.None{})}
	return rows
}

func (p person) describePurse(cost money.Amount) text.Msg {
	left := purse.Worth(p) - cost
	if left < 0 {
		return msg("downtime.short-by", currency.Say(-left))
	}
	return currency.Say(left)
}

// describeOutlook says what a scheduled activity should bring.
func (p person) describeOutlook(a activity) text.Msg {
	switch {
	case a.Weeks == 0:
		return msg("downtime.no-weeks")
	case a.isStudy():
		return p.describeProgress(a)
	case a.Kind == activitySpell:
		s, _ := p.findSpell(a.Subject)
		points := p.lessonsIn(a) * lessonIn(s).points
		known := spellPointsEffect.Get(p, s.ID)
		gained := text.Join(" → ", text.Of(known), text.Of(known+points))
		return text.Dots(gained, rulekit.MsgIf(s.Divine, text.Join(" ", statPOW.label(), signed(-points))))
	case a.Kind == activityPrayer:
		return msg("downtime.days-of-prayer", p.daysOfPrayerNeeded())
	}
	return text.Dots(rulekit.MsgIf(p.isWounded(), p.describeHP()), rulekit.MsgIf(p.is(diseased), msg("field.disease")))
}

func (p person) describeProgress(a activity) text.Msg {
	made := p.expectedProgress(a)
	gained := text.Join(" → ", text.Of(made.from), text.Of(made.to))
	switch {
	case made.atLimit:
		return msg("downtime.to-limit", gained)
	case made.courses == 0:
		return msg("downtime.part-way", made.hoursOver, courseHours(a.Subject, made.from))
	case a.Kind == activityResearch || isStat(a.Subject):
		return msg("downtime.tries", made.from, made.courses)
	}
	return gained
}
