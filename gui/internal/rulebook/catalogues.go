package rulebook

import (
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

const (
	shelfWidth, entriesWidth, entryRow = 200, 350, 42

	entrySearchKey = "entry-search"
	// mostFacts is how many of an entry's fields its line in the list shows.
	mostFacts = 3
)

// catalogues is the page on which catalogues and random tables are edited: the
// tables, the chosen one's entries, and the chosen entry's fields.
type catalogues struct {
	*stage.Stage
	survey      stage.Cached[[]desk.Surveyed]
	name, entry string
	query       string
	variedOnly  bool
}

func (c *catalogues) all() []desk.Surveyed {
	return c.survey.Get(c.Stage, "", func() []desk.Surveyed { return desk.Survey(c.System(), c.World().Campaign) })
}

func (c *catalogues) view() kit.Node {
	all := c.all()
	if len(all) == 0 {
		return kit.Card(kit.Grow(kit.Hollow(c.T("no-tables"))))
	}
	l := all[max(slices.IndexFunc(all, func(l desk.Surveyed) bool { return l.Name == c.name }), 0)]
	rows := c.found(l)
	detail := kit.Node(kit.Hollow(c.T("no-match")))
	// An entry stays open when an edit takes it out of what was searched for.
	if at := slices.IndexFunc(l.Rows, func(r desk.Standing) bool { return r.ID == c.entry }); at >= 0 {
		detail = c.detail(l, l.Rows[at])
	} else if len(rows) > 0 {
		c.entry, detail = rows[0].ID, c.detail(l, rows[0])
	} else if c.query == "" {
		detail = kit.Hollow(c.T("house.as-book"))
	}
	return kit.Row(
		c.shelf(all, l.Name),
		c.entries(l, rows),
		kit.Card(kit.Grow(detail)).Pad(16, 12).Share(1),
	).Stretch().Gap(
		kit.Gutter,
	)
}

func varied(l desk.Surveyed) []desk.Standing {
	return slices.DeleteFunc(slices.Clone(l.Rows), func(r desk.Standing) bool { return !r.Varies() })
}

func (c *catalogues) found(l desk.Surveyed) []desk.Standing {
	rows := l.Rows
	if c.variedOnly {
		rows = varied(l)
	}
	if c.query == "" {
		return rows
	}
	return kit.Search(c.query, rows, func(r desk.Standing) []string {
		return append([]string{c.Say(r.Roll)}, r.Names...)
	})
}

// relist goes back to the top of a list whose contents have changed.
func (c *catalogues) relist() {
	c.entry = ""
	c.Reveal("entries", 0, 0)
}

func (c *catalogues) shelf(all []desk.Surveyed, open string) kit.Node {
	list := kit.Col()
	for _, random := range []bool{false, true} {
		caption := kit.Stack(
			kit.Caption(map[bool]string{false: c.T("house.catalogues"), true: c.T("house.random-tables")}[random]),
		).Pad(
			6,
			6,
		)
		for _, l := range all {
			if l.Random != random {
				continue
			}
			if caption != nil {
				list.Add(caption)
				caption = nil
			}
			count := len(varied(l))
			list.Add(kit.Row(
				kit.Grow(
					kit.Text(c.Say(l.Title)).Size(13).Lines(2),
				),
				kit.If(len(l.Faults) > 0, kit.Badge("!", kit.DimRed)),
				kit.If(count > 0, kit.Badge(text.Of(count).Text, kit.DimAccent)),
			).Gap(4).Pad(10, 5).Selected(l.Name == open).Tap(func() {
				c.name = l.Name
				c.query = ""
				c.relist()
			}))
		}
	}
	return kit.Card(kit.Grow(kit.Scroll("tables", list))).Pad(6, 6).Width(shelfWidth)
}

func (c *catalogues) entries(l desk.Surveyed, rows []desk.Standing) kit.Node {
	search := kit.Entry{
		Key:   entrySearchKey,
		Value: c.query,
		Hint:  c.T("house.search-among", len(l.Rows)),
		Change: func(q string) {
			c.query = q
			c.relist()
		},
		OnKey: func(name fyne.KeyName) bool {
			return c.step(rows, name)
		},
	}
	only := kit.Chip(c.T("house.varied-only"), c.variedOnly, func() {
		c.variedOnly = !c.variedOnly
		c.relist()
	})
	return kit.Card(
		kit.Row(kit.Grow(search), only).Gap(6),
		kit.Grow(kit.List("entries", len(rows), entryRow, func(i int) kit.Node { return c.row(l, rows[i]) })),
		kit.If(!l.Closed, kit.Button(c.T("house.add-entry"), func() { c.add(l, "", c.query) })),
	).Pad(8, 8).Width(entriesWidth)
}

// step moves through the list with the arrow keys.
func (c *catalogues) step(rows []desk.Standing, name fyne.KeyName) bool {
	by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[name]
	if at := slices.IndexFunc(rows, func(r desk.Standing) bool {
		return r.ID == c.entry
	}) + by; by != 0 && at >= 0 && at < len(rows) {
		c.entry = rows[at].ID
		c.Reveal("entries", float32(at)*entryRow, entryRow)
	}
	return by != 0
}

func (c *catalogues) row(l desk.Surveyed, r desk.Standing) kit.Node {
	var facts []text.Msg
	for _, f := range l.Fields(r.ID) {
		fact := desk.Fact(f)
		if len(f.Options) > 0 && !fact.IsZero() {
			fact = f.Shown()
		}
		if rolls := f.Key == domain.EntryFrom ||
			f.Key == domain.EntryTo; f.Key != domain.EntryName && !rolls && !fact.IsZero() &&
			len(facts) < mostFacts {
			facts = append(facts, fact)
		}
	}
	name := kit.Text(c.Say(r.Name)).Size(13)
	if r.Hidden {
		name.Ink(kit.Muted)
	}
	words := kit.Col(name, kit.Note(c.Say(text.Dots(facts...))).Size(11).OrNothing())
	return kit.Row(
		kit.If(l.Random, kit.Wide(46, kit.Text(c.Say(r.Roll)).Size(12).Bold().Ink(kit.Muted).Centre())),
		kit.Grow(words),
		c.badge(r),
	).
		Gap(
			6,
		).Pad(
		6,
		0,
	).Selected(
		r.ID == c.entry,
	).Tap(
		func() { c.entry = r.ID },
	)
}

func (c *catalogues) badge(r desk.Standing) kit.Node {
	switch {
	case r.Hidden:
		return kit.Badge(c.T("house.hidden"), kit.DimRed)
	case r.Own():
		return kit.Badge(c.Say(text.M("house.own")), kit.DimGreen)
	}
	return kit.If(r.Varies(), kit.Badge(c.T("changed"), kit.DimAccent))
}

// add asks for the name of a new entry, or of a copy, and then opens it.
func (c *catalogues) add(l desk.Surveyed, original, name string) {
	action := domain.Action{
		Label:   text.M("gui.house.new-in", l.Title),
		Command: l.Command(domain.AddEntry, original),
		Inputs:  []domain.Field{{Key: domain.EntryName, Label: text.M("character.name"), Value: name}},
	}
	c.ActThen(action, func(result desk.Result) {
		changes := result.World.Campaign.Changes
		c.query = ""
		c.entry = changes[len(changes)-1].ID
		for _, now := range c.all() {
			if at := slices.IndexFunc(c.found(now), func(r desk.Standing) bool { return r.ID == c.entry }); at >= 0 {
				c.After(0, func() { c.Reveal("entries", float32(at)*entryRow, entryRow) })
			}
		}
	})
}
