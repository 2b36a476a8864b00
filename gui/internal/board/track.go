package board

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// mostSlots is how many slots fit; a longer track shows those near the turn.
const mostSlots, mostEntries = 12, 3

func (s *Screen) track(f *fight) kit.Node {
	title := s.T("round", f.Round)
	phase := s.Say(f.view.Phase)
	if f.Phase != domain.Fighting {
		title = s.T("phase-" + string(f.Phase))
	}
	row := kit.Row(
		kit.Col(kit.Spring(), kit.Heading(title), kit.Note(phase), kit.Spring()).Pad(6, 0).Width(126),
	).Stretch().Gap(
		4,
	)
	slots := f.view.Track
	for i, slot := range f.view.Track {
		if slot.Current {
			slots = f.view.Track[max(min(i-2, len(f.view.Track)-mostSlots), 0):]
			break
		}
	}
	slots = slots[:min(len(slots), mostSlots)]
	for _, slot := range slots {
		// Empty slots give their room to those with names in them.
		row.Add(s.slot(f, slot).Share(float32(1 + 2*min(len(slot.Entries), 1))))
	}
	if len(slots) < 7 {
		row.Add(kit.Spring().Share(float32(3 * (7 - len(slots)))))
	}
	return row.Fill(kit.Panel).Pad(5, 5).Height(60)
}

func (s *Screen) slot(f *fight, slot domain.Slot) *kit.Box {
	label := kit.Caption(s.Say(slot.Label))
	names := kit.Col()
	box := kit.Row(label, kit.Grow(names)).Top().Gap(5).Pad(5, 2).Fill(kit.Raised)
	var all []text.Msg
	for i, entry := range slot.Entries {
		token := f.Token(entry.Who)
		if token == nil {
			continue
		}
		whole := text.Join(": ", text.Of(s.Name(entry.Who)), entry.Note)
		all = append(all, whole)
		name := kit.Text(s.Say(whole)).Size(11).Ink(stage.SideInk(token.Side))
		if slot.Past {
			name.Ink(kit.Muted)
		}
		switch {
		case len(slot.Entries) == 1:
			name = kit.Text(s.Name(entry.Who)).Size(13).Ink(stage.SideInk(token.Side))
			names.Add(name, kit.Note(s.Say(entry.Note)).Size(11))
			box.Tap(func() { s.choose(entry.Who) }).Second(func() { s.tokenMenu(f, entry.Who) })
		case i < mostEntries-1 || len(slot.Entries) == mostEntries:
			names.Add(kit.Stack(name).Tap(func() { s.choose(entry.Who) }))
		case i == mostEntries-1:
			names.Add(kit.Note(s.T("and-more", len(slot.Entries)-i)).Size(11))
		}
	}
	if slot.Current {
		label.Ink(kit.Accent)
		box.Border(kit.Accent)
	} else if slot.Past {
		box.Fill(kit.Well)
	}
	return box.Hint(s.Say(text.Join("\n", all...)))
}
