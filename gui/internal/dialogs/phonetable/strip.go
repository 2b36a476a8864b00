package phonetable

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/phones"
	"takuban/gui/internal/phones/server"
)

// Strip draws the line that shows that the table is open, or nothing. It has one place for
// what a phone asks of the GM, so nothing else in the window moves when that comes.
func (m *Manager) Strip() kit.Node {
	const height, statusWidth, notesWidth = 32, 300, 170
	if m.table == nil {
		return nil
	}
	var connected []text.Msg
	for _, phone := range m.table.Phones() {
		if phone.Admitted && phone.Connected {
			connected = append(connected, text.Of(m.seatName(phone)))
		}
	}
	words := kit.Note(m.T("phones.status", m.table.Listening(), len(connected)))
	status := kit.Row(kit.FixedWidth(12, kit.Note("●").Colour(kit.Green)), kit.Grow(words)).Gap(4).Pad(4, 4)
	status.Width(statusWidth).Hint(m.Say(text.List(connected...))).Tap(m.Offer)

	row := kit.Row(status, kit.FixedWidth(notesWidth, m.notesButton()), kit.Grow(m.firstRequest()))
	return row.Gap(kit.Gutter).Pad(kit.Gutter, 0).Height(height).Fill(kit.Panel)
}

func (m *Manager) notesButton() kit.Node {
	notes := m.table.UnreadNotes()
	if len(notes) == 0 {
		return kit.Spacer()
	}
	return kit.Chip(m.T("phones.notes", len(notes)), true, m.showNotes)
}

func (m *Manager) showNotes() {
	notes := m.table.ReadNotes()
	note := func(n phones.Note) kit.Node {
		reply := kit.Quiet(m.T("phones.reply"), func() { m.reply(n.Who) })
		return kit.Col(kit.Row(kit.Grow(kit.Caption(m.NameOf(n.Who))), reply), kit.Text(n.Text).Wrap())
	}
	m.OpenPopup(kit.Popup{Width: 460, View: func() kit.Node {
		list := kit.Col(kit.Each(notes, note)...).Gap(10)
		return kit.Scroll("notes", list.Add(kit.Note(m.T("phones.notes-kept")).Wrap()))
	}})
}

// reply asks for a text, and gives it to one player as a private handout.
func (m *Manager) reply(who domain.ID) {
	m.Actions.Start(domain.Action{
		Label:   text.M("gui.phones.reply-to", m.NameOf(who)),
		Command: domain.Command{Verb: domain.ShowPassage, Who: []domain.ID{who}},
		Inputs:  []domain.Field{{Kind: domain.LineField}},
	})
}

// firstRequest draws the oldest thing that waits for the GM, with how many more there are, or
// else the last thing that a phone did.
func (m *Manager) firstRequest() kit.Node {
	var rows []*kit.Box
	for _, step := range m.Questions.Postponed() {
		if step.Command.Phone != "" && !m.table.IsWithPlayers(step) {
			rows = append(rows, m.questionRow(step))
		}
	}
	for _, request := range m.table.Requests() {
		rows = append(rows, m.requestRow(request))
	}
	for _, phone := range slices.DeleteFunc(m.table.Phones(), func(p server.Phone) bool { return p.Admitted }) {
		rows = append(rows, m.joinRow(phone))
	}
	if len(rows) == 0 {
		return kit.Note(m.Say(m.latest)).Right()
	}
	var more kit.Node = kit.Spacer()
	if len(rows) > 1 {
		more = kit.Note(m.T("phones.more", len(rows)-1)).Right()
	}
	return rows[0].Add(kit.FixedWidth(56, more))
}

func requestRow(what string, buttons ...kit.Node) *kit.Box {
	return kit.Row(kit.Grow(kit.Text(what).Size(13).Bold().Colour(kit.Accent).Right())).Add(buttons...).Gap(6)
}

func (m *Manager) questionRow(step *desk.Open) *kit.Box {
	return requestRow(m.Say(step.Title), kit.Primary(m.T("phones.answer"), func() { m.Questions.Ask(step.ID, nil) }))
}

func (m *Manager) requestRow(request phones.Request) *kit.Box {
	allow := func() {
		m.table.Settle(request, true)
		m.Commands.Do(request.Command)
	}
	return requestRow(
		m.Say(text.M("journal.rolled", m.NameOf(request.Who), request.What)),
		kit.Primary(m.T("phones.allow"), allow),
		kit.Button(m.T("phones.refuse"), func() { m.table.Settle(request, false) }),
	)
}

func (m *Manager) joinRow(phone server.Phone) *kit.Box {
	return requestRow(
		m.T("phones.asks-to-join", m.seatName(phone), phone.Code),
		m.admitButton(phone),
		kit.Button(m.T("phones.refuse"), func() { m.show(m.table.Remove(phone)) }),
	)
}
