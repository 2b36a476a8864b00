package intake

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const listWidth = 230

func (p *preview) characters() kit.Node {
	detail := kit.Grow(kit.Scroll("arrival/"+strconv.Itoa(p.shown), p.detail()))
	if len(p.plan.Drafts) == 1 {
		return detail
	}
	list := kit.List("drafts", len(p.plan.Drafts), kit.LineHeight+2, func(i int) kit.Node {
		draft := p.plan.Drafts[i]
		include := kit.Tick("", !p.left[i], func(on bool) { p.changing(func() { p.left[i] = !on })() })
		return kit.Row(
			include, kit.Grow(kit.Text(cmp.Or(draft.Name, p.Say(text.M("character.unnamed"))))),
			kit.If(len(p.arrivals[i].Warnings) > 0, kit.Text("!").Bold().Ink(kit.Accent)),
			kit.If(draft.Updates != "", kit.Badge(p.T("intake.update"), kit.DimBlue)),
		).Gap(4).Pad(6, 0).Selected(i == p.shown).Tap(func() {
			p.shown = i
			p.card = nil
		})
	})
	return kit.Row(kit.Wide(listWidth, list).Fill(kit.Well), detail).Stretch().Gap(12)
}

func (p *preview) detail() kit.Node {
	draft := &p.plan.Drafts[p.shown]
	arrival, arrived := p.arrivals[p.shown]
	if !arrived {
		return kit.Col(kit.If(p.left[p.shown], kit.Note(p.T("intake.left-out")).Size(13)))
	}
	who := p.result.World.Character(arrival.Who)
	if p.card == nil {
		p.card = new(p.target.System().Card(p.result.World, who))
	}
	body := kit.Col(p.choices(draft, who), p.doubts(p.found.Warnings, arrival.Warnings)).Gap(10).Pad(2, 2)
	if arrival.Known {
		body.Add(p.differences(draft, arrival))
	} else {
		body.Add(p.understood(*draft, *p.card))
	}
	if unread := draft.Unread; unread != nil {
		const mostShown = 12
		body.Add(
			kit.Labelled(
				p.T("intake.unread"),
				kit.Note(strings.Join(unread[:min(len(unread), mostShown)], "\n")).Size(13).Lines(2*mostShown),
			),
		)
	}
	return body
}

// choices are who the draft is: a new character, or which known one.
func (p *preview) choices(draft *domain.Draft, who *domain.Character) kit.Node {
	items := []kit.Item{{Label: p.T("intake.as-new"), Chosen: draft.Updates == "", Pick: p.changing(func() {
		draft.Updates = ""
	})}}
	chosen := items[0].Label
	for _, c := range p.target.World().Characters(func(c *domain.Character) bool { return c.Encounter == "" }) {
		item := kit.Item{
			Label:  p.T("intake.updates", c.Title()),
			Names:  []string{c.Name, c.Reading},
			Chosen: c.ID == draft.Updates,
		}
		item.Pick = p.changing(func() { draft.Updates = c.ID })
		if item.Chosen {
			chosen = item.Label
		}
		items = append(items, item)
	}
	row := kit.Row().Gap(kit.Gutter)
	if len(items) > 1 {
		row.Add(kit.Wide(230, kit.Choice("updates", chosen, func() { p.Pick(p.T("search"), items) })))
	}
	if draft.Updates != "" {
		return row.Add(kit.Note(p.T("intake.history-kept")).Size(13))
	}
	naming := kit.Row().Gap(kit.Gutter)
	naming.Add(kit.Grow(kit.Entry{
		Key:   "name/" + strconv.Itoa(p.shown),
		Value: draft.Name,
		Hint:  p.Say(who.Field(domain.CharacterName).Label),
		Commit: func(typed string, _ bool) bool {
			p.changing(func() { draft.Name = strings.Join(strings.Fields(typed), " ") })()
			return true
		},
	}))
	for _, role := range who.Field(domain.CharacterRole).Options {
		naming.Add(kit.Chip(p.Say(role.Label), string(who.Role) == role.ID, p.changing(func() {
			draft.Role = domain.Role(role.ID)
		})))
	}
	return kit.Col(kit.If(!row.Empty(), row), naming).Gap(6)
}

func (p *preview) differences(draft *domain.Draft, arrival desk.Arrival) kit.Node {
	if arrival.Differences == nil {
		return kit.Text(p.Say(text.M("import.no-difference")))
	}
	const labelWidth, valueWidth = 230, 150
	cell := func(label *kit.Label) kit.Node { return kit.Wide(valueWidth, label) }
	rows := kit.Col(kit.Row(
		kit.Wide(
			labelWidth,
			kit.Caption(p.T("intake.take")),
		),
		cell(kit.Caption(p.T("intake.here"))),
		cell(kit.Caption(p.T("intake.in-file"))),
	).Gap(6), kit.Divider()).Gap(1)
	for _, d := range arrival.Differences {
		taken := !slices.Contains(draft.Keep, d.Key)
		from := kit.Text(cmp.Or(p.Say(d.From), "—")).Bold()
		to := kit.Text(p.Say(d.To)).Ink(kit.Muted)
		if taken {
			from, to = kit.Text(cmp.Or(p.Say(d.From), "—")).Ink(kit.Muted), kit.Text(p.Say(d.To)).Bold().Ink(kit.Green)
		}
		tick := kit.Tick(p.Say(d.Label), taken, func(on bool) {
			p.changing(func() { draft.Keep = toggled(draft.Keep, d.Key, !on) })()
		})
		rows.Add(kit.Row(kit.Wide(labelWidth, tick), cell(from), cell(to)).Gap(6))
	}
	return rows
}

// understood shows the new character as the rules see it.
func (p *preview) understood(draft domain.Draft, card domain.Card) kit.Node {
	shown := func(v domain.Value) string { return cmp.Or(p.Say(v.Text), strconv.Itoa(v.Number)) }
	tile := func(label text.Msg, value string) kit.Node {
		return kit.Col(
			kit.Note(p.Say(label)).Size(11).Centre(),
			kit.Text(value).Size(17).Bold().Centre(),
		).Pad(
			12,
			3,
		).Fill(
			kit.Raised,
		)
	}
	tiles := kit.Flow()
	skills := kit.Flow()
	gear := kit.Flow()
	for _, v := range card.Characteristics {
		tiles.Add(tile(v.Label, shown(v)))
	}
	for _, g := range card.Gauges {
		tiles.Add(tile(g.Label, strconv.Itoa(g.Number)+" / "+strconv.Itoa(g.Max)))
	}
	for _, v := range card.Derived {
		tiles.Add(tile(v.Label, shown(v)))
	}
	for _, v := range card.Skills {
		skills.Add(kit.If(v.Trained, kit.Badge(p.Say(v.Label)+"  "+shown(v), kit.Raised)))
	}
	for _, g := range draft.Gear {
		gear.Add(kit.Badge(strings.Join(strings.Fields(g.Name+" "+g.Chance+" "+g.Damage), " "), kit.Raised))
	}
	return kit.Col(
		kit.Text(p.Say(text.Dots(text.Of(draft.Reading), card.Calling, card.Facts))).Ink(kit.Muted).OrNothing(),
		tiles,
		kit.If(
			!skills.Empty(),
			kit.Labelled(p.T("intake.skills"), skills),
		),
		kit.If(!gear.Empty(), kit.Labelled(p.T("intake.gear"), gear)),
		kit.If(
			draft.Notes != "",
			kit.Labelled(p.Say(text.M("character.notes")), kit.Text(draft.Notes).Size(13).Lines(6)),
		),
	).Gap(10)
}
