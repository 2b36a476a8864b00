package players

import (
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
	"takuban/gui/internal/tabletop"
)

const (
	// The screen is laid out for this height, and scaled to the window's.
	layoutHeight = 600
	linesRead    = 80
)

// Window is the players' screen, open or not.
type Window struct {
	stage  *stage.Stage
	window fyne.Window
	host   *kit.Host
	camera tabletop.Camera
	cache  stage.Cached[View]
	drawn  drawn
}

// drawn is what the last drawing depended on.
type drawn struct {
	revision int
	light    bool
}

// New makes the screen, closed.
func New(s *stage.Stage) *Window { return &Window{stage: s} }

// Open shows the window, or brings it to the front.
func (w *Window) Open() {
	if w.window != nil {
		w.window.RequestFocus()
		return
	}
	w.window = fyne.CurrentApp().NewWindow(w.stage.T("players-screen"))
	w.host = kit.NewHost(w.window, w.stage.Timing, fyne.NewSize(640, 360), w.view)
	w.window.SetOnClosed(func() { w.window = nil })
	w.window.Canvas().SetOnTypedKey(func(ev *fyne.KeyEvent) {
		if ev.Name == fyne.KeyF11 || ev.Name == fyne.KeyEscape && w.window.FullScreen() {
			w.toggleFullScreen()
		}
	})
	w.window.Resize(fyne.NewSize(960, 540))
	w.host.Show()
	w.window.Show()
}

func (w *Window) toggleFullScreen() { w.window.SetFullScreen(!w.window.FullScreen()) }

// Follow redraws the window if the campaign or the theme has changed.
func (w *Window) Follow() {
	if now := (drawn{w.stage.Revision, w.stage.Look().Light}); w.window != nil && now != w.drawn {
		w.drawn = now
		w.host.Redraw()
	}
}

func (w *Window) view() kit.Node {
	s := w.stage
	if w.window == nil || s.Desk == nil {
		return nil
	}
	w.host.Match(s.Host, max(w.window.Canvas().Size().Height/layoutHeight, 0.5))
	view := w.cache.Get(s, "", func() View {
		// The GM's window reports a journal that cannot be read.
		lines, _ := s.Desk.Lines(desk.Query{Limit: linesRead})
		// The die that was just typed is shown while its damage is still being asked.
		if open := s.Question(); open != nil {
			for _, e := range open.Events {
				lines = slices.Insert(lines, 0, domain.Line{Event: e, Session: s.World().Campaign.Session.Number})
			}
		}
		return Build(s.System(), s.World(), lines)
	})
	return w.draw(view).Tap(w.toggleFullScreen)
}
