package rulebook

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// A number takes a narrow cell and anything else a wide one, so fields line up.
const mostFaults, narrowCell, wideCell = 4, 94, 198

// detail is an entry's fields, grouped by how they are filled in.
func (c *catalogues) detail(l desk.Surveyed, r desk.Standing) kit.Node {
	name := kit.Col()
	values := kit.Flow().Top().Gap(10)
	switches := kit.Flow()
	lists := kit.Col().Gap(12)
	for _, f := range l.Editable(r.ID) {
		back := c.back(l, r, f.Key)
		switch {
		case f.Key == domain.EntryName:
			name.Add(c.captioned(f, back, c.Field(f)))
		case f.Kind == domain.SwitchField:
			on := f.Value == domain.On
			tick := kit.Tick(c.Say(f.Label), on, func(on bool) {
				c.Do(f.Set.With(domain.Switch(on)))
			}).Hint(c.Say(f.Hint))
			if back != nil {
				tick.Fill(kit.DimAccent)
			}
			switches.Add(tick.Width(max(kit.WidthOf(tick)+1, wideCell)))
		case f.Kind == domain.ListField || f.Kind == domain.TallyField:
			lists.Add(c.captioned(f, back, c.list(f)))
		case f.Kind == domain.ParagraphField || f.Kind == domain.LineField:
			lists.Add(c.captioned(f, back, c.Field(f)))
		case f.Kind == domain.ChoiceField:
			values.Add(c.captioned(f, back, c.Field(f)).Width(wideCell))
		default:
			box := c.captioned(f, back, c.Field(f))
			values.Add(box)
			if kit.WidthOf(box) <= narrowCell && f.Kind == domain.NumberField {
				box.Width(narrowCell)
			} else {
				box.Width(wideCell)
			}
		}
	}
	body := kit.Col(
		name,
		kit.If(!values.Empty(), values),
		kit.If(!switches.Empty(), switches),
		kit.If(!lists.Empty(), lists),
	).Gap(
		12,
	)
	return kit.Col(
		c.heading(l, r),
		kit.Grow(kit.Scroll("entry", body)),
		c.faults(l),
		kit.Divider(),
		kit.Note(c.Say(text.Join(" ", l.Note, text.M("gui.house.copies")))).Lines(3),
	).Gap(
		8,
	)
}

func (c *catalogues) heading(l desk.Surveyed, r desk.Standing) kit.Node {
	hide := kit.Button(c.T("house.hide"), c.Sending(l.Hiding(r.ID, true))).Hint(c.T("house.hide-hint"))
	if r.Hidden {
		hide = kit.Primary(c.T("house.unhide"), c.Sending(l.Hiding(r.ID, false)))
	} else if r.Needed {
		hide = kit.Quiet(c.T("house.hide"), func() { c.Notify(c.Say(text.M("catalogue.needed", r.Name))) })
	}
	restore := c.T("house.restore")
	if r.Own() {
		restore = c.T("delete")
	}
	return kit.Row(
		kit.Heading(c.Say(r.Name)), c.badge(r), kit.Spring(),
		kit.If(r.Own() || len(r.Book) > 0, kit.Button(restore, c.Sending(l.Command(domain.RestoreEntry, r.ID)))),
		kit.If(!l.Closed, kit.Button(c.T("duplicate"), func() { c.add(l, r.ID, c.Say(r.Name)) })),
		kit.If(!l.Closed || !r.Needed, hide),
	).Gap(6)
}

func (c *catalogues) faults(l desk.Surveyed) kit.Node {
	box := kit.Col().Gap(2).Pad(10, 6).Fill(kit.DimRed)
	for _, fault := range l.Faults[:min(len(l.Faults), mostFaults)] {
		box.Add(kit.Text(c.Say(fault)).Size(13).Lines(2))
	}
	if more := len(l.Faults) - mostFaults; more > 0 {
		box.Add(kit.Note(c.T("house.more-faults", more)).Ink(kit.Strong))
	}
	return kit.If(!box.Empty(), box)
}

// back shows the book's value of a field that differs, and restores it on a click.
func (c *catalogues) back(l desk.Surveyed, r desk.Standing, key string) kit.Node {
	book, differs := r.Book[key]
	if !differs || r.Own() {
		return nil
	}
	restore := l.Command(domain.RestoreEntry, r.ID)
	restore.Item = key
	was := kit.Note(c.Say(text.M("house-file.book", desk.OrDash(book.Shown())))).Ink(kit.Accent).Lines(2)
	return kit.Stack(was).Tap(c.Sending(restore)).Hint(c.T("house.back-hint"))
}

func (c *catalogues) captioned(f domain.Field, back, control kit.Node) *kit.Box {
	box := kit.Labelled(c.Say(f.Label), control).Add(kit.Note(c.Say(f.Flag)).Wrap().OrNothing(), back)
	if f.Kind == domain.TallyField {
		return box
	}
	return box.Hint(c.Say(f.Hint))
}

// list draws several choices as tags, each with its amount if it takes one.
func (c *catalogues) list(f domain.Field) kit.Node {
	items := f.Items()
	tags := kit.Flow()
	storing := func(items []domain.ListItem) domain.Command { return f.Set.With(domain.ListValue(items)) }
	for i, item := range items {
		amount := kit.Entry{
			Key:   stage.KeyOf(f.Set) + item.ID,
			Value: item.Amount,
			Short: true,
			Commit: func(typed string, final bool) bool {
				edited := slices.Clone(items)
				edited[i].Amount = text.Fold(text.Narrow(typed))
				return c.Store(storing(edited), final)
			},
		}
		label := kit.Text(c.Say(domain.Field{Value: item.ID, Options: f.Options}.Shown())).Size(13)
		remove := kit.Glyph("×", c.Sending(storing(slices.Delete(slices.Clone(items), i, i+1)))).Hint(c.T("remove"))
		width := max(kit.WidthOf(kit.Text(item.Amount))+26, 48)
		tags.Add(
			kit.Row(
				kit.Wide(4, nil),
				label,
				kit.If(f.Kind == domain.TallyField, kit.Wide(width, amount)),
				remove,
			).Gap(
				4,
			).Fill(
				kit.Raised,
			),
		)
	}
	return tags.Add(kit.Quiet(c.T("house.add-item"), func() {
		var menu []kit.Item
		for _, o := range f.Options {
			added := domain.ListItem{ID: o.ID}
			if f.Kind == domain.TallyField {
				added.Amount = c.Say(f.Hint)
			}
			if !slices.ContainsFunc(items, func(item domain.ListItem) bool { return item.ID == o.ID }) {
				menu = append(
					menu,
					kit.Item{
						Label: c.Say(o.Label),
						Names: o.Names,
						Pick:  c.Sending(storing(append(slices.Clip(items), added))),
					},
				)
			}
		}
		if len(menu) > 0 {
			c.Menu(menu)
		}
	}).Border(kit.Rule))
}
