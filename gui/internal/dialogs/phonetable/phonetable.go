// Package phonetable is the GM's side of the players' phones: the dialog that opens the table,
// and the strip that shows who is at it and what they ask.
package phonetable

import (
	"image"
	"net/netip"
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/phones"
	"takuban/gui/internal/phones/server"
	"takuban/gui/internal/ui/shared"
)

// Manager holds the table while it is open.
type Manager struct {
	*shared.Parts
	// table is nil while nothing listens.
	table *phones.Table
	// code is the table's QR code.
	code *image.RGBA
	// networks are those on offer, and address is the one that is picked.
	networks []server.Network
	address  netip.Addr
	// latest is the head of the last thing that a phone finished.
	latest text.Msg
	// campaign is the desk that was last seen, so that a change of campaign is noticed.
	campaign *desk.Desk
}

// New makes a manager with the table closed.
func New(parts *shared.Parts) *Manager { return &Manager{Parts: parts} }

// IsOpen reports whether the table is open.
func (m *Manager) IsOpen() bool { return m.table != nil }

// Table returns the open table, or nil.
func (m *Manager) Table() *phones.Table { return m.table }

// FollowCampaign is called before each drawing of the window. It closes the table if another
// campaign has been opened, and opens the first campaign's if that was left open.
func (m *Manager) FollowCampaign() {
	if m.campaign == m.Desk {
		return
	}
	isStart := m.campaign == nil
	m.campaign = m.Desk
	m.Close()
	if isStart {
		m.reopen()
	}
}

// Refresh sends the phones what has changed. It is called after each drawing, so that
// making their pages takes nothing from it.
func (m *Manager) Refresh() {
	if m.table != nil && !m.Busy && m.campaign == m.Desk {
		m.table.Refresh(m.Revision, m.Lang, m.Questions.Current())
	}
}

// reopen opens a table that was open when the program stopped, if its network is still there.
func (m *Manager) reopen() {
	address, wasLeftOpen := phones.LastAddress(m.Shelf, m.World().Campaign.ID)
	if wasLeftOpen && isAmong(server.LocalNetworks(), address) {
		m.address = address
		m.open()
	}
}

func isAmong(networks []server.Network, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(n server.Network) bool { return n.Address == address })
}

func (m *Manager) open() {
	table, err := phones.Open(phones.Config{
		Desk:     m.Desk,
		Shelf:    m.Shelf,
		Exporter: m.Exporter,
		Window:   window{parts: m.Parts, manager: m},
		Address:  m.address,
	})
	if err != nil {
		m.Notices.Fail(err)
		return
	}
	m.table = table
	m.latest = text.Msg{}
	m.code, err = qrCode(table.JoinURL())
	m.show(err)
}

// show shows an error, unless it is nil.
func (m *Manager) show(err error) {
	if err != nil {
		m.Notices.Fail(err)
	}
}

// Close closes the table, if it is open.
func (m *Manager) Close() {
	if m.table != nil {
		table := m.table
		m.table = nil
		m.show(table.Close())
	}
}

// Stop stops listening as the program ends. The table opens again at a start that same day.
func (m *Manager) Stop() {
	if m.table != nil {
		m.table.Stop()
	}
}

// Reaches implements shared.Phones. A phone that is asleep counts, since it catches up when it wakes.
func (m *Manager) Reaches(who []domain.ID) bool {
	if m.table == nil {
		return false
	}
	for _, id := range who {
		isTheirs := func(p server.Phone) bool { return p.Seat == server.Seat(id) && p.Admitted && p.WasConnected }
		if !slices.ContainsFunc(m.table.Phones(), isTheirs) {
			return false
		}
	}
	return true
}

// seatName returns whose phone it is.
func (m *Manager) seatName(phone server.Phone) string {
	if phone.Seat == server.ScreenSeat {
		return m.T("players-screen")
	}
	if name := m.NameOf(domain.ID(phone.Seat)); name != "" {
		return name
	}
	return m.T("phones.nobody")
}

// window implements phones.Window.
type window struct {
	parts   *shared.Parts
	manager *Manager
}

func (w window) Later(f func())                 { w.parts.WhenUndisturbed(f) }
func (w window) Try(f func()) error             { return w.parts.Try(f) }
func (w window) IsBusy() bool                   { return w.parts.Busy }
func (w window) IsTyping(step, key string) bool { return w.parts.Questions.IsTyping(step, key) }

func (w window) Began(result desk.Result, isTurn bool) {
	w.noteResult(result)
	if result.Open != nil && !isTurn {
		w.parts.Questions.Postpone(result.Open.ID)
	}
}

func (w window) WentOn(step string, result desk.Result) {
	w.noteResult(result)
	if result.Open == nil {
		w.parts.Questions.Finish(step, result)
	}
}

func (w window) noteResult(result desk.Result) {
	w.parts.Revision++
	if len(result.Events) > 0 && result.Events[0].Kind() != domain.NoteLine {
		w.manager.latest = result.Events[0].Head
	}
}
