package phones

import (
	"cmp"
	"encoding/json"
	"net/netip"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/phones/server"
)

const (
	usualPort = 7460
	// reopenWithin is how long after it was opened a table that was left open comes back at a start.
	reopenWithin = 12 * time.Hour
)

// Permission is whether players may do something from their phones.
type Permission string

// The permissions, which are stored.
const (
	Barred Permission = "barred"
	// AskFirst makes it wait for the GM's nod.
	AskFirst Permission = "ask"
	Allowed  Permission = "allowed"
)

// Permissions are what players may do besides typing the dice that they are asked for.
type Permissions struct {
	// Choices is set if they make their own decisions, such as defences.
	Choices bool `json:"choices"`
	// Rolls is for a tap on a skill, and Actions for what they do on their turn.
	Rolls   Permission `json:"rolls"`
	Actions Permission `json:"actions"`
}

func (p Permissions) of(kind offerKind) Permission {
	switch kind {
	case rollOffer:
		return p.Rolls
	case turnOffer:
		return p.Actions
	}
	return Allowed
}

// settings are a campaign's table as it is stored. They are kept apart from the campaign,
// so that no export and no Undo has them.
type settings struct {
	Permissions Permissions    `json:"permissions"`
	Phones      []server.Phone `json:"phones,omitempty"`
	Address     netip.AddrPort `json:"address,omitzero"`
	// Opened is when the table was opened. It is zero once the GM has closed it.
	Opened time.Time `json:"opened,omitzero"`

	key string
	// stored is the JSON that the store has.
	stored string
}

func loadSettings(store desk.Store, campaign domain.ID) (settings, error) {
	s := settings{
		Permissions: Permissions{Choices: true, Rolls: Allowed, Actions: AskFirst},
		key:         "phones/" + string(campaign),
	}
	var err error
	s.stored, err = store.Setting(s.key)
	if err == nil && s.stored != "" {
		err = json.Unmarshal([]byte(s.stored), &s)
	}
	return s, err
}

func (s *settings) save(store desk.Store) error {
	encoded, err := json.Marshal(s)
	if err == nil && string(encoded) != s.stored {
		err = store.SaveSetting(s.key, string(encoded))
	}
	if err != nil {
		return text.Fail("store.unsaved", text.Cause(err))
	}
	s.stored = string(encoded)
	return nil
}

func (s *settings) port() uint16 { return cmp.Or(s.Address.Port(), usualPort) }

func (s *settings) markClosed() { s.Opened = time.Time{} }

// LastAddress returns where a campaign's table was last opened, which is not valid if it never
// was. It also reports whether it was left open that same day, and so should open again.
func LastAddress(shelf *desk.Shelf, campaign domain.ID) (address netip.Addr, wasLeftOpen bool) {
	saved, err := loadSettings(shelf.Store, campaign)
	if err != nil {
		return netip.Addr{}, false // Open reports it
	}
	return saved.Address.Addr(), !saved.Opened.IsZero() && shelf.Now().Sub(saved.Opened) < reopenWithin
}

// ownNotesKey is that of the setting with a player's own notes.
func ownNotesKey(who domain.ID) string { return "phone-notes/" + string(who) }
