package players

import (
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/boardview"
	"takuban/gui/internal/ui/shared"
)

const (
	// layoutHeight is the height that the screen is laid out for. It is then scaled
	// to the window's.
	layoutHeight = 600
	// linesRead is how far back in the journal the last open roll is looked for.
	linesRead = 80
)

// Window is the players' screen, open or not.
type Window struct {
	// gm is the GM's window.
	gm *shared.Parts
	// window is nil while the screen is closed.
	window fyne.Window
	root   *kit.Root
	camera boardview.Camera
	cache  ui.Cached[View]
	drawn  drawnState
}

// drawnState is what a drawing depends on.
type drawnState struct {
	revision int
	light    bool
}

// New makes the screen, closed.
func New(gm *shared.Parts) *Window { return &Window{gm: gm} }

// Open shows the window, or brings it to the front.
func (w *Window) Open() {
	if w.window != nil {
		w.window.RequestFocus()
		return
	}
	w.window = fyne.CurrentApp().NewWindow(w.gm.T("players-screen"))
	w.root = kit.NewRoot(w.window, w.gm.Timing, fyne.NewSize(640, 360), w.view)
	w.window.SetOnClosed(func() { w.window = nil })
	w.window.Canvas().SetOnTypedKey(w.handleKey)
	w.window.Resize(fyne.NewSize(960, 540))
	w.root.Show()
	w.window.Show()
}

func (w *Window) handleKey(ev *fyne.KeyEvent) {
	leavesFullScreen := ev.Name == fyne.KeyEscape && w.window.FullScreen()
	if ev.Name == fyne.KeyF11 || leavesFullScreen {
		w.toggleFullScreen()
	}
}

func (w *Window) toggleFullScreen() { w.window.SetFullScreen(!w.window.FullScreen()) }

// Refresh redraws the window if the campaign or the theme has changed.
func (w *Window) Refresh() {
	now := drawnState{revision: w.gm.Revision, light: w.gm.Theme().Light}
	if w.window != nil && now != w.drawn {
		w.drawn = now
		w.root.Redraw()
	}
}

func (w *Window) view() kit.Node {
	if w.window == nil || w.gm.Desk == nil {
		return nil
	}
	zoom := max(w.window.Canvas().Size().Height/layoutHeight, 0.5)
	w.root.CopyTheme(w.gm.Root, zoom)
	view := w.cache.Get(w.gm.Context, "", w.buildView)
	return w.draw(view).Tap(w.toggleFullScreen)
}

func (w *Window) buildView() View {
	world := w.gm.World()
	// The GM's window reports a journal that cannot be read.
	lines, _ := w.gm.Desk.Lines(desk.Query{Limit: linesRead})
	// The die that was just typed is shown while its damage is still being asked.
	if open := w.gm.Questions.Current(); open != nil {
		for _, e := range open.Events {
			lines = slices.Insert(lines, 0, domain.Line{Event: e, Session: world.Campaign.Session.Number})
		}
	}
	return Build(w.gm.System(), world, lines)
}
