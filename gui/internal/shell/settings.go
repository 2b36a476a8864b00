package shell

import (
	"cmp"
	"encoding/json"
	"log/slog"
	"math"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"takuban/domain"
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
	s.Printer = s.Shelf.Bundle.In(cmp.Or(config.Lang, text.Lang(lang), config.SystemLang, text.English))
	defer s.speak(s.Lang)
	s.Window.Resize(fyne.NewSize(s.saved.Width, s.saved.Height).Max(smallest))
	if config.Open != nil {
		s.use(config.Open)
		return
	}
	s.openLast(s.Prepare)
}

// openLast opens the campaign that was used last, or else the newest. While it
// is being read, meanwhile gets on with whatever needs no campaign.
func (s *Shell) openLast(meanwhile func()) {
	var (
		reading sync.WaitGroup
		d       *desk.Desk
		err     error
	)
	last := s.Place.Campaign
	reading.Go(func() {
		var campaigns []*domain.Campaign
		if campaigns, err = s.Shelf.Campaigns(); len(campaigns) > 0 {
			at := slices.IndexFunc(campaigns, func(c *domain.Campaign) bool { return c.ID == last })
			d, err = s.Shelf.Open(campaigns[(at+len(campaigns))%len(campaigns)])
		}
	})
	meanwhile()
	if reading.Wait(); err != nil {
		s.Fail(err)
	} else if d != nil {
		s.use(d)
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
