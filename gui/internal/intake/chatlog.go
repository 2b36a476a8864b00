package intake

import (
	"slices"
	"strconv"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// log shows the choice of rolls on the left, and what they earn on the right.
func (p *preview) log() kit.Node {
	log, report := p.plan.Log, p.result.Intake.Log
	tabs := kit.Flow(kit.Each(report.Tabs[:min(len(report.Tabs), mostTabs)], func(tab desk.LogTab) kit.Node {
		return kit.Tick(
			tab.Name+" ("+strconv.Itoa(tab.Rolls)+")",
			!slices.Contains(log.LeftOut, tab.Name),
			func(on bool) {
				p.changing(func() { log.LeftOut = toggled(log.LeftOut, tab.Name, !on) })()
			},
		)
	})...)
	start := p.T("intake.from-the-start")
	if log.From > 0 {
		start = p.rollLine(log.From)
	}
	speakers := kit.List("speakers", len(report.Speakers), kit.LineHeight+4, func(i int) kit.Node {
		return p.speaker(report.Speakers[i])
	})
	choices := kit.Col(
		kit.Labelled(
			p.T("intake.tabs"),
			tabs,
		),
		kit.Labelled(p.T("intake.count-from"), kit.Choice("from", start, p.pickStart)),
		kit.If(
			p.target.World().Campaign.Scenario.Finished,
			kit.Tick(p.T("intake.new-scenario"), log.NewScenario, func(on bool) {
				p.changing(func() { log.NewScenario = on })()
			}),
		),
		kit.Note(p.T("intake.speakers")),
		kit.Grow(speakers),
	).Gap(6).Width(440)
	return kit.Row(choices, kit.Grow(kit.Scroll("marks", p.marks(report))).Fill(kit.Well)).Stretch().Gap(12)
}

// mostTabs is more than any room has.
const mostTabs = 40

func (p *preview) speaker(speaker desk.LogSpeaker) kit.Node {
	choose := func(id domain.ID) func() {
		return p.changing(func() { p.plan.Log.Speakers[speaker.Name] = id })
	}
	chosen := p.T("intake.nobody")
	name := kit.Text(p.Say(speaker.Title())).Size(13).Ink(kit.Muted)
	if speaker.Who != "" {
		chosen = p.Say(p.result.World.Character(speaker.Who).Title())
		name.Ink(kit.Strong)
	}
	pick := func() {
		items := []kit.Item{{Label: p.T("intake.nobody"), Chosen: speaker.Who == "", Pick: choose("")}}
		for _, c := range p.target.World().Players() {
			items = append(
				items,
				kit.Item{
					Label:  p.Say(c.Title()),
					Names:  []string{c.Reading},
					Chosen: c.ID == speaker.Who,
					Pick:   choose(c.ID),
				},
			)
		}
		p.Pick(p.T("search"), items)
	}
	return kit.Row(
		kit.Grow(name),
		kit.Note(strconv.Itoa(speaker.Rolls)),
		kit.Wide(180, kit.Choice("speaker/"+speaker.Name, chosen, pick)),
		kit.Wide(4, nil),
	).Gap(
		6,
	)
}

func (p *preview) marks(report desk.LogReport) kit.Node {
	box := kit.Col(p.doubts(p.found.Warnings, report.Notes())).Gap(10).Pad(10, 8)
	for _, roller := range report.Rollers {
		who := p.result.World.Character(roller.Who)
		lines := kit.Col(
			kit.Row(kit.Text(p.Say(who.Title())).Bold(), kit.Note(p.Say(text.M("import.rolls", roller.Rolls)))).Gap(8),
		).Gap(
			2,
		)
		for _, marked := range roller.Marked {
			lines.Add(kit.Text(p.Say(marked)).Size(13).Lines(2))
		}
		lines.Add(kit.If(roller.Marked == nil, kit.Note(p.Say(text.M("import.no-marks"))).Size(13)))
		box.Add(lines.Add(kit.If(roller.Unknown != nil, kit.Note(p.Say(roller.Doubt())).Ink(kit.Accent).Wrap())))
	}
	return box.Add(
		kit.If(report.Rollers == nil && report.Repeats == 0, kit.Note(p.T("intake.match-speakers")).Size(13).Wrap()),
	)
}

func (p *preview) rollLine(i int) string {
	roll, when := p.plan.Log.Rolls[i], ""
	if !roll.At.IsZero() {
		when = roll.At.Local().Format(time.DateTime)
	}
	name, _ := text.SplitReading(roll.Speaker)
	return p.Say(
		text.Dots(
			text.Of(i+1),
			text.Of(when),
			text.Of(name),
			text.Of(roll.Skill),
			text.M("gui.intake.roll", roll.Roll, roll.Target),
			roll.Outcome.Msg(),
		),
	)
}

// pickStart lists every roll, since a room's log holds all its evenings.
func (p *preview) pickStart() {
	const rowHeight, height = kit.LineHeight - 2, 420
	log := p.plan.Log
	p.Open(kit.Popup{Width: 600, Centred: true, View: func() kit.Node {
		rolls := kit.List("rolls", len(log.Rolls), rowHeight, func(i int) kit.Node {
			return kit.Row(
				kit.Grow(kit.Text(p.rollLine(i)).Size(13)),
				kit.Note(log.Rolls[i].Tab),
			).Pad(
				10,
				0,
			).Selected(
				i == log.From,
			).Tap(
				p.changing(func() {
					log.From = i
					p.Close()
				}),
			)
		})
		return kit.Col(kit.Heading(p.T("intake.count-from")), kit.Stack(rolls).Height(height)).Gap(6)
	}})
}
