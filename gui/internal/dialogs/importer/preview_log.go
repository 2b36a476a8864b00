package importer

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// mostTabs is more than any chat room has.
const mostTabs = 40

// log draws the choice of rolls on the left, and the marks that they earn on the right.
func (p *preview) log() kit.Node {
	report := p.result.Intake.Log
	start := p.T("importer.from-the-start")
	if p.plan.Log.From > 0 {
		start = p.describeRoll(p.plan.Log.From)
	}
	speakers := kit.List("speakers", len(report.Speakers), kit.LineHeight+4, func(i int) kit.Node {
		return p.speakerRow(report.Speakers[i])
	})
	choices := kit.Col(
		kit.Labelled(p.T("importer.tabs"), p.tabCheckboxes(report.Tabs)),
		kit.Labelled(p.T("importer.count-from"), kit.Dropdown("from", start, p.pickFirstRoll)),
		p.newScenarioCheckbox(),
		kit.Note(p.T("importer.speakers")),
		kit.Grow(speakers),
	)
	marks := kit.Grow(kit.Scroll("marks", p.marks(report))).Fill(kit.Sunken)
	return kit.Row(choices.Gap(6).Width(440), marks).Stretch().Gap(12)
}

func (p *preview) tabCheckboxes(tabs []desk.LogTab) kit.Node {
	log := p.plan.Log
	boxes := kit.Flow()
	for _, tab := range tabs[:min(len(tabs), mostTabs)] {
		label := fmt.Sprintf("%s (%d)", tab.Name, tab.Rolls)
		boxes.Add(kit.Checkbox(label, !slices.Contains(log.LeftOut, tab.Name), func(on bool) {
			log.LeftOut = setMember(log.LeftOut, tab.Name, !on)
			p.try()
		}))
	}
	return boxes
}

// newScenarioCheckbox is nothing unless the campaign's scenario is finished.
func (p *preview) newScenarioCheckbox() kit.Node {
	if !p.target.World().Campaign.Scenario.Finished {
		return nil
	}
	return kit.Checkbox(p.T("importer.new-scenario"), p.plan.Log.NewScenario, func(on bool) {
		p.plan.Log.NewScenario = on
		p.try()
	})
}

// speakerRow shows a name in the log, and the character whom it stands for.
func (p *preview) speakerRow(speaker desk.LogSpeaker) kit.Node {
	name := kit.Text(p.Say(speaker.Title())).Size(13).Colour(kit.Muted)
	chosen := p.T("importer.nobody")
	if speaker.Who != "" {
		name.Colour(kit.Foreground)
		chosen = p.Say(p.result.World.Character(speaker.Who).Title())
	}
	dropdown := kit.Dropdown("speaker/"+speaker.Name, chosen, func() { p.pickCharacter(speaker) })
	rolls := kit.Note(strconv.Itoa(speaker.Rolls))
	scrollBarRoom := kit.FixedWidth(4, nil)
	return kit.Row(kit.Grow(name), rolls, kit.FixedWidth(180, dropdown), scrollBarRoom).Gap(6)
}

func (p *preview) pickCharacter(speaker desk.LogSpeaker) {
	item := func(label string, id domain.ID, names ...string) kit.Item {
		pick := func() {
			p.plan.Log.Speakers[speaker.Name] = id
			p.try()
		}
		return kit.Item{Label: label, Names: names, Chosen: speaker.Who == id, Pick: pick}
	}
	items := []kit.Item{item(p.T("importer.nobody"), "")}
	for _, c := range p.target.World().Players() {
		items = append(items, item(p.Say(c.Title()), c.ID, c.Reading))
	}
	p.OpenMenu(items)
}

// marks draws the growth marks that each character earns.
func (p *preview) marks(report desk.LogReport) kit.Node {
	box := kit.Col(p.warnings(report.Notes())).Gap(10).Pad(10, 8)
	for _, roller := range report.Rollers {
		box.Add(p.marksOf(roller))
	}
	if report.Rollers == nil && report.Repeats == 0 {
		box.Add(kit.Note(p.T("importer.match-speakers")).Size(13).Wrap())
	}
	return box
}

func (p *preview) marksOf(roller desk.LogRoller) kit.Node {
	name := kit.Text(p.Say(p.result.World.Character(roller.Who).Title())).Bold()
	rolls := kit.Note(p.Say(text.M("import.rolls", roller.Rolls)))
	lines := kit.Col(kit.Row(name, rolls).Gap(8)).Gap(2)
	for _, marked := range roller.Marked {
		lines.Add(kit.Text(p.Say(marked)).Size(13).MaxLines(2))
	}
	if roller.Marked == nil {
		lines.Add(kit.Note(p.Say(text.M("import.no-marks"))).Size(13))
	}
	if roller.Unknown != nil {
		lines.Add(kit.Note(p.Say(roller.Doubt())).Colour(kit.Accent).Wrap())
	}
	return lines
}

// describeRoll words the log's roll with that index.
func (p *preview) describeRoll(i int) string {
	roll := p.plan.Log.Rolls[i]
	when := ""
	if !roll.At.IsZero() {
		when = roll.At.Local().Format(time.DateTime)
	}
	name, _ := text.SplitReading(roll.Speaker)
	result := text.M("gui.importer.roll", roll.Roll, roll.Target)
	return p.Say(text.Dots(text.Of(i+1), text.Of(when), text.Of(name), text.Of(roll.Skill), result, roll.Outcome.Msg()))
}

// pickFirstRoll lists every roll, since a room's log holds all its evenings.
func (p *preview) pickFirstRoll() {
	const rowHeight, listHeight = kit.LineHeight - 2, 420
	log := p.plan.Log
	rollRow := func(i int) kit.Node {
		pick := func() {
			log.From = i
			p.ClosePopup()
			p.try()
		}
		row := kit.Row(kit.Grow(kit.Text(p.describeRoll(i)).Size(13)), kit.Note(log.Rolls[i].Tab))
		return row.Pad(10, 0).Selected(i == log.From).Tap(pick)
	}
	view := func() kit.Node {
		rolls := kit.List("rolls", len(log.Rolls), rowHeight, rollRow)
		return kit.Col(kit.Heading(p.T("importer.count-from")), kit.Stack(rolls).Height(listHeight)).Gap(6)
	}
	p.OpenPopup(kit.Popup{Width: 600, Centred: true, View: view})
}
