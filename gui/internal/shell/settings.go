package shell

import (
	"cmp"
	"encoding/json"
	"log/slog"
	"math"

	"fyne.io/fyne/v2"

	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// The keys of the store's settings.
const windowSetting, languageSetting = "window", "language"

// settings is how the window was left.
type settings struct {
	Width  float32     `json:"width"`
	Height float32     `json:"height"`
	Light  bool        `json:"light,omitempty"`
	Zoom   float32     `json:"zoom"`
	Place  stage.Place `json:"place"`
}

// restore puts the window back as it was left. Settings that cannot be read are
// no reason not to start.
func (s *Shell) restore(config Config) {
	s.saved = settings{Width: 1280, Height: 720, Zoom: 1}
	stored, err := s.Shelf.Store.Setting(windowSetting)
	if err == nil && stored != "" {
		err = json.Unmarshal([]byte(stored), &s.saved)
	}
	lang, langErr := s.Shelf.Store.Setting(languageSetting)
	if err = cmp.Or(err, langErr); err != nil {
		slog.Warn("reading the window's settings", "error", err)
	}
	s.Place = s.saved.Place
	s.SetLook(kit.Look{Light: s.saved.Light, Zoom: min(max(s.saved.Zoom, smallestZoom), largestZoom)})
	s.speak(cmp.Or(config.Lang, text.Lang(lang), config.SystemLang))
	s.Window.Resize(fyne.NewSize(s.saved.Width, s.saved.Height).Max(smallest))
	if config.Open != nil {
		s.use(config.Open)
		return
	}
	s.openLast()
}

// openLast opens the campaign that was on show, or else the newest.
func (s *Shell) openLast() {
	campaigns, err := s.Shelf.Campaigns()
	if err != nil {
		s.Fail(err)
	}
	for i, c := range campaigns {
		if c.ID == s.Place.Campaign || s.Desk == nil && i == len(campaigns)-1 {
			s.open(c)
		}
	}
}

// remember stores the window's size and place in the work, if they have changed.
func (s *Shell) remember() {
	now := settings{Width: s.saved.Width, Height: s.saved.Height, Light: s.Look().Light, Zoom: s.Look().Zoom, Place: s.Place}
	if size := s.Window.Canvas().Size(); size.Width >= smallest.Width && !s.Window.FullScreen() && (now != s.saved || s.leaving) {
		now.Width, now.Height = size.Components()
	}
	if now == s.saved {
		return
	}
	s.saved = now
	body, err := json.Marshal(now)
	if err == nil {
		err = s.Shelf.Store.SaveSetting(windowSetting, string(body))
	}
	if err != nil {
		slog.Warn("saving the window's settings", "error", err)
	}
}

func (s *Shell) setLook(look kit.Look) {
	look.Zoom = min(max(float32(math.Round(float64(look.Zoom)*10)/10), smallestZoom), largestZoom)
	s.SetLook(look)
	s.remember()
}

func (s *Shell) speak(lang text.Lang) {
	if lang != text.Japanese {
		lang = text.English
	}
	s.Printer = s.Shelf.Bundle.In(lang)
	s.Window.SetTitle(s.T("app"))
	s.Window.SetMainMenu(s.menus())
}

func (s *Shell) setLanguage(lang text.Lang) {
	s.speak(lang)
	if s.Dismiss(); s.Desk != nil {
		s.Revision++
	}
	if err := s.Shelf.Store.SaveSetting(languageSetting, string(lang)); err != nil {
		s.Fail(text.Fail("store.unsaved", text.Cause(err)))
	}
}
