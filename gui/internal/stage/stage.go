// Package stage is what every screen shares: the open campaign, the reader's
// language, the way commands are sent, the question panel, and the drawing of
// the values, fields and actions that a system describes.
package stage

import (
	"image"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// Tab names a screen.
type Tab string

// The screens.
const (
	Characters Tab = "characters"
	Session    Tab = "session"
	Combat     Tab = "combat"
	Growth     Tab = "growth"
	Journal    Tab = "journal"
	Rules      Tab = "rules"
)

// Place is where the GM is in the work. It is remembered across restarts.
type Place struct {
	Campaign  domain.ID     `json:"campaign,omitempty"`
	Tab       Tab           `json:"tab,omitempty"`
	Character domain.ID     `json:"character,omitempty"`
	Page      int           `json:"page,omitempty"`
	Encounter domain.ID     `json:"encounter,omitempty"`
	Rule      domain.RuleID `json:"rule,omitempty"`
}

// Stage is the window's shared state.
type Stage struct {
	*kit.Host
	text.Printer
	Window fyne.Window
	Shelf  *desk.Shelf
	// Desk is nil until a campaign is open.
	Desk     *desk.Desk
	Importer Importer
	Exporter desk.Exporter
	Place    Place
	// Revision rises whenever the campaign may have changed.
	Revision int

	notice              notice
	panel               panel
	recent              Cached[[]domain.Line]
	portraits, pictures map[string]*image.RGBA
	// browsed is the folder of the last file that was chosen.
	browsed string
}

// Use makes d the open campaign.
func (s *Stage) Use(d *desk.Desk) {
	s.Desk = d
	s.notice = notice{}
	s.panel = panel{typed: map[string]string{}, aside: map[string]bool{}, after: map[string]func(desk.Result){}}
	s.Printer = d.Words(s.Lang)
	s.Revision++
	if id := d.World().Campaign.ID; s.Place.Campaign != id {
		s.Place = Place{Campaign: id, Tab: Characters}
	}
}

// World is the campaign as it is stored.
func (s *Stage) World() *domain.World { return s.Desk.World() }

// System is the campaign's rules.
func (s *Stage) System() domain.System { return s.Desk.System() }

// T words one of the window's own messages.
func (s *Stage) T(id string, args ...any) string { return s.Say(text.M("gui."+id, args...)) }

// Go changes screen.
func (s *Stage) Go(tab Tab) {
	s.CloseAll()
	s.Place.Tab = tab
	s.notice = notice{}
	s.Window.Canvas().Unfocus()
	s.FocusQuestion()
}

// ShowCharacter opens a character's sheet.
func (s *Stage) ShowCharacter(id domain.ID) {
	if s.Place.Character != id {
		s.Place.Character = id
		s.Place.Page = 0
	}
	s.Go(Characters)
}

// Cached holds something that is slow to work out, until the campaign changes.
type Cached[T any] struct {
	revision int
	key      string
	value    T
}

// Get is the value for that key, loaded again only if it may have changed.
func (c *Cached[T]) Get(s *Stage, key string, load func() T) T {
	if c.revision != s.Revision || c.key != key {
		c.revision, c.key, c.value = s.Revision, key, load()
	}
	return c.value
}
