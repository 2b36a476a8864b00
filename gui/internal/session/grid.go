package session

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const (
	nameWidth, gaugeWidth = 200, 68
	mostFound, mostGauges = 5, 4
)

// member is a row of the grid.
type member struct {
	*domain.Character
	card   domain.Card
	values []domain.Value
}

func (m member) value(key string) (domain.Value, bool) {
	if at := slices.IndexFunc(m.values, func(v domain.Value) bool { return v.Key == key }); at >= 0 {
		return m.values[at], true
	}
	return domain.Value{}, false
}

func (s *Screen) members() []member {
	return s.cards.Get(s.Stage, "", func() []member {
		var members []member
		for _, c := range s.Cast() {
			card := s.System().Card(s.World(), c)
			members = append(members, member{c, card, card.Values()})
		}
		return members
	})
}

// columns are the pinned values, or those that the search finds.
func (s *Screen) columns(members []member) []domain.Value {
	var all []domain.Value
	seen := map[string]bool{}
	for _, m := range members {
		for _, v := range m.values {
			if !seen[v.Key] {
				all = append(all, v)
				seen[v.Key] = true
			}
		}
	}
	if s.query != "" {
		found := kit.Search(s.query, all, s.Names)
		return found[:min(len(found), mostFound)]
	}
	var pinned []domain.Value
	for _, key := range s.World().Campaign.Pinned {
		if v, ok := (member{values: all}).value(key); ok {
			pinned = append(pinned, v)
		}
	}
	return pinned
}

func (s *Screen) grid() kit.Node {
	members := s.members()
	if len(members) == 0 {
		return kit.Hollow(s.T("no-party"), kit.Primary(s.T("tab-characters"), func() { s.ShowCharacter("") }))
	}
	columns := s.columns(members)
	gauges := members[0].card.Gauges
	gauges = gauges[:min(len(gauges), mostGauges)]
	heading := kit.Row(kit.Wide(nameWidth, kit.Note(s.Say(text.M("character.present"))))).Gap(2).Pad(4, 0)
	for _, g := range gauges {
		heading.Add(kit.Wide(gaugeWidth, kit.Note(s.Say(g.Label)).Centre()))
	}
	for _, v := range columns {
		heading.Add(s.columnHead(v, members).Share(1))
	}
	if len(columns) == 0 {
		heading.Add(kit.Grow(kit.Note(s.T("no-columns")).Centre()))
	}
	rows := kit.Col()
	for _, m := range members {
		rows.Add(kit.Divider(), s.row(m, gauges, columns))
	}
	return kit.Scroll("party", kit.Col(heading.Add(kit.Wide(kit.LineHeight-2, nil)), rows).Gap(4))
}

// columnHead rolls a value for everyone present, and pins or unpins it.
func (s *Screen) columnHead(v domain.Value, members []member) *kit.Box {
	pinned := slices.Contains(s.World().Campaign.Pinned, v.Key)
	pin := s.Sending(domain.Command{Verb: domain.Pin, Item: v.Key, Value: domain.Switch(!pinned)})
	rollAll := func() {
		c := *v.Roll
		c.Who = nil
		c.Secret = c.Secret || s.secret
		for _, m := range members {
			if _, has := m.value(v.Key); has && m.Present && m.Role == domain.PlayerCharacter {
				c.Who = append(c.Who, m.ID)
			}
		}
		s.Do(c)
	}
	head := kit.Col(
		kit.Spring(),
		kit.Text(s.Say(v.Label)).Size(12).Centre().Lines(2),
		kit.Spring(),
	).Height(
		38,
	).Pad(
		2,
		0,
	).Fill(
		kit.Raised,
	)
	if v.Roll != nil {
		head.Tap(rollAll).Hint(s.T("roll-for-party", v.Label))
	}
	head.Second(func() {
		label := s.T("pin")
		if pinned {
			label = s.T("unpin")
		}
		s.Menu([]kit.Item{{Label: label, Pick: pin}})
	})
	return kit.Col(head, kit.If(s.query != "", kit.Row(kit.Spring(), kit.Tick(s.T("pin"), pinned, func(bool) {
		pin()
	}), kit.Spring())))
}

func (s *Screen) row(m member, gauges []domain.Gauge, columns []domain.Value) kit.Node {
	name := kit.Text(s.Say(m.Title())).Size(13).Bold()
	if !m.Present {
		name.Ink(kit.Muted)
	}
	who := kit.Row(
		s.Face(m.Character).Disc(28),
		kit.Grow(kit.Col(name, kit.Note(m.Player).Size(11).OrNothing())),
	).Gap(
		8,
	)
	row := kit.Row(kit.Row(s.Field(m.Field(domain.CharacterPresent)), who.Share(1).Tap(func() {
		s.ShowCharacter(m.ID)
	})).Width(nameWidth)).Gap(2)
	for _, column := range gauges {
		cell := kit.Wide(gaugeWidth, nil)
		if at := slices.IndexFunc(m.card.Gauges, func(g domain.Gauge) bool { return g.Key == column.Key }); at >= 0 {
			cell.Add(s.SmallGauge(m.card.Gauges[at]))
		}
		row.Add(cell)
	}
	for _, column := range columns {
		row.Add(s.cell(m, column.Key).Share(1))
	}
	menu := func() { s.Menu(s.Items(m.card.Actions, s.Act)) }
	row.Add(kit.If(len(columns) == 0, kit.Spring()), kit.Glyph("⋯", menu).Hint(s.T("actions")))
	marks := kit.Flow(s.Conditions(m.card.Conditions)...).Add(s.Wounds(m.card.Body)...).Gap(3)
	return kit.Col(row, kit.If(!marks.Empty(), marks.Pad(60, 0))).Pad(4, 4).Gap(2).Second(menu)
}

func (s *Screen) cell(m member, key string) *kit.Box {
	v, has := m.value(key)
	if !has {
		return kit.Stack(kit.Note("—").Centre())
	}
	figure := kit.Text(s.Figure(v)).Size(16).Ink(kit.Muted)
	if v.Trained {
		figure.Bold().Ink(kit.Strong)
	}
	if v.Roll != nil && s.secret {
		roll := *v.Roll
		roll.Secret, v.Roll = true, &roll
	}
	mark := kit.If(!v.Marked.IsZero(), kit.Text("✓").Size(11).Ink(kit.Accent))
	return s.Live(kit.Row(kit.Spring(), figure, mark, kit.Spring()).Gap(2).Height(34), v)
}
