package shell

import (
	"encoding/json"
	"log/slog"
	"math"

	"fyne.io/fyne/v2"

	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/nav"
)

// The keys of the store's settings.
const (
	windowSetting   = "window"
	languageSetting = "language"
)

const (
	smallestZoom = 0.8
	largestZoom  = 1.6
	zoomStep     = 0.1
)

// settings is how the window was left.
type settings struct {
	Width  float32   `json:"width"`
	Height float32   `json:"height"`
	Light  bool      `json:"light,omitempty"`
	Zoom   float32   `json:"zoom"`
	Place  nav.Place `json:"place"`
	// UnsteeredIME leaves the input method as the system has it.
	UnsteeredIME bool `json:"unsteeredIME,omitempty"`
}

func (s settings) theme() kit.Theme { return kit.Theme{Light: s.Light, Zoom: clampZoom(s.Zoom)} }

func (s settings) size() fyne.Size {
	const largestSide = 8192
	return fyne.NewSize(s.Width, s.Height).Max(minWindowSize).Min(fyne.NewSquareSize(largestSide))
}

func clampZoom(zoom float32) float32 { return min(max(zoom, smallestZoom), largestZoom) }

// loadSettings reads how the window was left. Settings that cannot be read are
// no reason not to start, so a failure is only logged.
func loadSettings(store desk.Store) settings {
	saved := settings{Width: 1280, Height: 720, Zoom: 1}
	stored, err := store.Setting(windowSetting)
	if err == nil && stored != "" {
		err = json.Unmarshal([]byte(stored), &saved)
	}
	if err != nil {
		slog.Warn("reading the window's settings", "error", err)
	}
	return saved
}

// loadLanguage returns the saved language, or "" if there is none.
func loadLanguage(store desk.Store) text.Lang {
	lang, err := store.Setting(languageSetting)
	if err != nil {
		slog.Warn("reading the window's language", "error", err)
	}
	return text.Lang(lang)
}

// saveSettings stores the window's theme and place, if they have changed. Its
// size is stored along with those and on closing, and not at every resize.
func (s *Shell) saveSettings() {
	current := s.saved
	current.Light = s.Theme().Light
	current.Zoom = s.Theme().Zoom
	current.Place = s.Nav.Place
	current.UnsteeredIME = s.InputMethod.Unsteered

	size := s.Window.Canvas().Size()
	isOrdinarySize := size.Width >= minWindowSize.Width && !s.Window.FullScreen()
	if isOrdinarySize && (current != s.saved || s.closing) {
		current.Width, current.Height = size.Components()
	}
	if current == s.saved {
		return
	}

	s.saved = current
	encoded, err := json.Marshal(current)
	if err == nil {
		err = s.Shelf.Store.SaveSetting(windowSetting, string(encoded))
	}
	if err != nil {
		slog.Warn("saving the window's settings", "error", err)
	}
}

func (s *Shell) toggleInputMethod() {
	s.InputMethod.Unsteered = !s.InputMethod.Unsteered
	s.saveSettings()
	s.Window.SetMainMenu(s.mainMenu())
}

func (s *Shell) toggleLightTheme() {
	s.changeTheme(kit.Theme{Light: !s.Theme().Light, Zoom: s.Theme().Zoom})
}

func (s *Shell) setZoom(zoom float32) { s.changeTheme(kit.Theme{Light: s.Theme().Light, Zoom: zoom}) }

// changeTheme applies and saves a theme, with its zoom rounded to a tenth.
func (s *Shell) changeTheme(theme kit.Theme) {
	tenths := math.Round(float64(theme.Zoom) * 10)
	theme.Zoom = clampZoom(float32(tenths / 10))
	s.SetTheme(theme)
	s.saveSettings()
}

// applyLanguage puts the window in Japanese, or for any other language in English.
func (s *Shell) applyLanguage(lang text.Lang) {
	if lang != text.Japanese {
		lang = text.English
	}
	s.Printer = s.Shelf.Bundle.In(lang)
	if s.Desk != nil {
		s.Printer = s.Desk.Words(lang)
	}
	s.NoMatch = s.T("no-match")
	s.Window.SetTitle(s.T("app"))
	s.Window.SetMainMenu(s.mainMenu())
}

// setLanguage applies and saves a language.
func (s *Shell) setLanguage(lang text.Lang) {
	s.applyLanguage(lang)
	s.Notices.Dismiss()
	if s.Desk != nil {
		s.Revision++
	}
	if err := s.Shelf.Store.SaveSetting(languageSetting, string(lang)); err != nil {
		s.Notices.Fail(text.Fail("store.unsaved", text.Cause(err)))
	}
}
