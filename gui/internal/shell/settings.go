package shell

import (
	"cmp"
	"encoding/json"
	"log/slog"
	"math"

	"fyne.io/fyne/v2"

	"takuban/domain/desk"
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

// savedSettings reads how the window was left, and its language. Settings that
// cannot be read are no reason not to start.
func savedSettings(store desk.Store) (settings, text.Lang) {
	saved := settings{Width: 1280, Height: 720, Zoom: 1}
	stored, err := store.Setting(windowSetting)
	if err == nil && stored != "" {
		err = json.Unmarshal([]byte(stored), &saved)
	}
	lang, langErr := store.Setting(languageSetting)
	if err = cmp.Or(err, langErr); err != nil {
		slog.Warn("reading the window's settings", "error", err)
	}
	return saved, text.Lang(lang)
}

func (s settings) look() kit.Look {
	return kit.Look{Light: s.Light, Zoom: min(max(s.Zoom, smallestZoom), largestZoom)}
}

func (s settings) size() fyne.Size { return fyne.NewSize(s.Width, s.Height).Max(smallest) }

// remember stores the window's size and place in the work, if they have changed.
func (s *Shell) remember() {
	now := settings{
		Width:  s.saved.Width,
		Height: s.saved.Height,
		Light:  s.Look().Light,
		Zoom:   s.Look().Zoom,
		Place:  s.Place,
	}
	if size := s.Window.Canvas().Size(); size.Width >= smallest.Width && !s.Window.FullScreen() &&
		(now != s.saved || s.leaving) {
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
	if s.Desk != nil {
		s.Printer = s.Desk.Words(lang)
	}
	s.NoMatch = s.T("no-match")
	s.Window.SetTitle(s.T("app"))
	s.Window.SetMainMenu(s.menus())
}

func (s *Shell) setLanguage(lang text.Lang) {
	s.speak(lang)
	s.Dismiss()
	if s.Desk != nil {
		s.Revision++
	}
	if err := s.Shelf.Store.SaveSetting(languageSetting, string(lang)); err != nil {
		s.Fail(text.Fail("store.unsaved", text.Cause(err)))
	}
}
