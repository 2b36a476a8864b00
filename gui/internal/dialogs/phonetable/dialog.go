package phonetable

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"golang.org/x/image/draw"
	"rsc.io/qr"

	"takuban/gui/internal/kit"
	"takuban/gui/internal/phones"
	"takuban/gui/internal/phones/server"
)

const codeSize = 270

// qrCode draws a text as a QR code, with the white border that a camera needs.
func qrCode(content string) (*image.RGBA, error) {
	const border, pixelsPerSquare = 4, 12
	code, err := qr.Encode(content, qr.M)
	if err != nil {
		return nil, err
	}
	side := (code.Size + 2*border) * pixelsPerSquare
	drawn := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(drawn, drawn.Rect, image.White, image.Point{}, draw.Src)
	square := image.Rect(0, 0, pixelsPerSquare, pixelsPerSquare)
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				corner := image.Pt(x+border, y+border).Mul(pixelsPerSquare)
				draw.Draw(drawn, square.Add(corner), image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return drawn, nil
}

// Offer shows the dialog. It covers the window, which the GM is about to turn to the players.
func (m *Manager) Offer() {
	m.networks = server.LocalNetworks()
	m.address = m.networks[0].Address
	last, _ := phones.LastAddress(m.Shelf, m.World().Campaign.ID)
	if isAmong(m.networks, last) && !last.IsLoopback() {
		m.address = last
	}
	m.OpenPopup(kit.Popup{Width: 780, Centred: true, Covers: true, View: func() kit.Node {
		if m.table == nil {
			return m.closedView()
		}
		return m.openView()
	}})
}

func (m *Manager) closedView() kit.Node {
	networks := kit.Flow()
	for _, network := range m.networks {
		label := network.Address.String() + " (" + network.Name + ")"
		if network.Address.IsLoopback() {
			label = m.T("phones.this-computer")
		}
		networks.Add(kit.Chip(label, network.Address == m.address, func() { m.address = network.Address }))
	}
	return kit.Col(
		kit.Heading(m.T("phones.title")),
		kit.Text(m.T("phones.about")).Size(13).Wrap(),
		kit.Labelled(m.T("phones.network"), networks),
		kit.If(len(m.networks) == 1, kit.Note(m.T("phones.no-network")).Colour(kit.Accent).Wrap()),
		kit.Note(m.T("phones.plain-http")).Wrap(),
		m.Notices.Problem(),
		kit.Row(kit.Spacer(), kit.Quiet(m.T("cancel"), m.ClosePopup), kit.Primary(m.T("phones.open"), m.open)).Gap(6),
	).Gap(10)
}

func (m *Manager) openView() kit.Node {
	address := m.table.JoinURL()
	copyAddress := func() { fyne.CurrentApp().Clipboard().SetContent(address) }
	code := kit.Col(
		kit.Stack(kit.Picture(m.code)).Height(codeSize),
		kit.Note(address).Wrap(),
		kit.Button(m.T("phones.copy"), copyAddress).Hint(m.T("phones.copy-hint")),
		kit.Note(m.T("phones.trouble")).Size(11).Wrap(),
	).Gap(6).Width(codeSize)

	// The list has its room beforehand, so that nothing moves when a phone joins.
	const listHeight = 210
	side := kit.Col(
		kit.Note(m.T("phones.scan")).Size(13).Wrap(),
		kit.Stack(kit.Scroll("phones", m.phoneList())).Height(listHeight).Fill(kit.Sunken),
		m.permissions(),
	).Gap(8)

	removeAll := func() { m.show(m.table.Remove(m.table.Phones()...)) }
	closeTable := func() {
		m.ClosePopup()
		m.Close()
	}
	buttons := kit.Row(
		kit.Button(m.T("phones.close"), closeTable).Hint(m.T("phones.close-hint")),
		kit.Button(m.T("phones.remove-all"), removeAll),
		kit.Spacer(),
		kit.Primary(m.T("ok"), m.ClosePopup),
	).Gap(6)
	body := kit.Row(code, kit.Grow(side)).Top().Gap(16)
	return kit.Col(kit.Heading(m.T("phones.title")), body, m.Notices.Problem(), buttons).Gap(10)
}

func (m *Manager) phoneList() kit.Node {
	all := m.table.Phones()
	if len(all) == 0 {
		return kit.Col(kit.Note(m.T("phones.none"))).Pad(8, 8)
	}
	return kit.Col(kit.Each(all, m.phoneRow)...).Gap(3).Pad(8, 6)
}

func (m *Manager) phoneRow(phone server.Phone) kit.Node {
	const buttonWidth = 84
	remove := func() { m.show(m.table.Remove(phone)) }
	state := kit.Note(m.T("phones.away"))
	if phone.Connected {
		state = kit.Note(m.T("phones.connected")).Colour(kit.Green)
	}
	// Admit leaves its place empty, so that a second click removes nobody.
	first := kit.FixedWidth(buttonWidth, state.Centre())
	last := kit.Quiet(m.T("phones.remove"), remove)
	if !phone.Admitted {
		first = kit.FixedWidth(buttonWidth, m.admitButton(phone))
		last = kit.Quiet(m.T("phones.refuse"), remove)
	}
	name := kit.Text(m.seatName(phone)).Size(13).Bold()
	return kit.Row(kit.Grow(name), kit.Note(phone.Code), first, last.Width(buttonWidth)).Gap(8)
}

func (m *Manager) admitButton(phone server.Phone) *kit.Box {
	admit := func() { m.show(m.table.Admit(phone)) }
	isRival := func(other server.Phone) bool { return other.Admitted && other.Seat == phone.Seat }
	if phone.Seat != server.ScreenSeat && slices.ContainsFunc(m.table.Phones(), isRival) {
		return kit.Button(m.T("phones.admit-second"), admit).Hint(m.T("phones.admit-second-hint", m.seatName(phone)))
	}
	return kit.Primary(m.T("phones.admit"), admit)
}

func (m *Manager) permissions() kit.Node {
	permitted := m.table.Permissions()
	chips := func(label string, setting *phones.Permission) kit.Node {
		row := kit.Row(kit.Grow(kit.Text(label).Size(13))).Gap(4)
		for _, permission := range []phones.Permission{phones.Allowed, phones.AskFirst, phones.Barred} {
			row.Add(kit.Chip(m.T("phones.permission-"+string(permission)), *setting == permission, func() {
				*setting = permission
				m.show(m.table.Permit(permitted))
			}))
		}
		return row
	}
	setChoices := func(on bool) {
		permitted.Choices = on
		m.show(m.table.Permit(permitted))
	}
	return kit.Col(
		kit.Caption(m.T("phones.permissions")),
		chips(m.T("phones.rolls"), &permitted.Rolls),
		chips(m.T("phones.actions"), &permitted.Actions),
		kit.Checkbox(m.T("phones.choices"), permitted.Choices, setChoices),
	).Gap(5)
}
