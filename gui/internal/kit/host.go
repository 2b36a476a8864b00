package kit

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Timing runs work later or elsewhere. Tests replace it to stay on one goroutine.
type Timing struct {
	// After calls f on the window's goroutine after a delay, unless stopped.
	After func(delay time.Duration, f func()) (stop func())
	// Aside runs work on another goroutine, and then what it returns on the window's.
	Aside func(work func() (then func()))
}

// RealTiming uses timers and goroutines.
func RealTiming() Timing {
	return Timing{
		After: func(delay time.Duration, f func()) func() {
			stopped := false
			timer := time.AfterFunc(delay, func() {
				fyne.Do(func() {
					if !stopped {
						f()
					}
				})
			})
			return func() {
				stopped = true
				timer.Stop()
			}
		},
		Aside: func(work func() func()) { go func() { fyne.Do(work()) }() },
	}
}

// Host is a window's content with its pop-ups.
type Host struct {
	Timing
	// OnKey is offered every key first, whatever has the focus, and reports
	// whether it took it.
	OnKey func(fyne.KeyName) bool
	// NoMatch is what a list says when its search finds nothing.
	NoMatch string
	// Guard runs what describes a list's row, which happens as it comes into view.
	Guard func(describe func() Node) Node

	window   fyne.Window
	look     Look
	smallest fyne.Size
	// surfaces are the window's own and then those of the open pop-ups.
	surfaces []*surface
	// anchor is the area being clicked, where a pop-up opens.
	anchor Rect
	// editing is the field whose text is not yet stored.
	editing *Input
	// wanted is the key of the field to focus after the next redraw.
	wanted string
	// busy counts the handlers under way. A redraw waits for the last to return.
	busy   int
	stale  bool
	beacon canvas.Rectangle
}

// NewHost fills a window with what build describes.
func NewHost(window fyne.Window, timing Timing, smallest fyne.Size, build func() Node) *Host {
	h := &Host{Timing: timing, window: window, look: Look{Zoom: 1}, smallest: smallest, OnKey: func(fyne.KeyName) bool {
		return false
	}}
	h.Guard = func(describe func() Node) Node { return describe() }
	h.surfaces = []*surface{newSurface(h, build)}
	return h
}

// FirstWindow shows an empty window, and reads the fonts meanwhile. The
// application must have no other: the toolkit's font caches have no lock, and
// only a window without content or menu leaves them alone.
func FirstWindow(app fyne.App, look Look, size fyne.Size) fyne.Window {
	app.Settings().SetTheme(look)
	var fonts sync.WaitGroup
	defer fonts.Wait()
	fonts.Go(func() {
		Text(" ").width()
		Text(" ").Bold().width()
	})
	window := app.NewWindow("")
	window.Resize(size)
	window.Show()
	return window
}

// Show puts the content in the window.
func (h *Host) Show() {
	h.window.SetPadded(false)
	h.window.SetContent(h.surfaces[0])
	h.Redraw()
}

// Look is the present theme.
func (h *Host) Look() Look { return h.look }

// SetLook changes the theme and the text size.
func (h *Host) SetLook(look Look) {
	h.look = look
	fyne.CurrentApp().Settings().SetTheme(look)
	// Fields that are out of sight would keep the old look.
	for key := range h.surfaces[0].widgets {
		if h.surfaces[0].placed[key] == nil {
			delete(h.surfaces[0].widgets, key)
		}
	}
	h.Redraw()
}

// Match gives a second window the first one's theme, at a text size of its own.
func (h *Host) Match(first *Host, zoom float32) { h.look = Look{Light: first.look.Light, Zoom: zoom} }

func (h *Host) top() *surface { return h.surfaces[len(h.surfaces)-1] }

// repaint asks for a frame without making the toolkit upload images again.
func (h *Host) repaint() { h.window.Canvas().Refresh(&h.beacon) }

// Handle runs f, and then draws everything afresh, once.
func (h *Host) Handle(f func()) {
	h.top().hover(Rect{}, nil)
	h.busy++
	defer func() {
		h.busy--
		h.Redraw()
	}()
	f()
}

// act is Handle for a click on an area. What was being typed is stored first.
func (h *Host) act(area Rect, f func()) {
	h.Handle(func() {
		h.anchor = area
		h.Flush()
		f()
		h.anchor = Rect{}
	})
}

// Redraw builds and paints everything again.
func (h *Host) Redraw() {
	h.stale = true
	if h.busy > 0 {
		return
	}
	h.busy++
	defer func() { h.busy-- }()
	for h.stale {
		h.stale = false
		for _, s := range h.surfaces {
			s.tree = s.build()
			s.paint()
		}
		h.settleFocus()
	}
	h.repaint()
}

func (h *Host) settleFocus() {
	top := h.top()
	wanted := h.wanted
	h.wanted = ""
	if field, ok := firstField(top.widgets[wanted]); ok && top.placed[wanted] != nil {
		h.window.Canvas().Focus(field)
	} else if key := h.Focused(); key != "" && top.placed[key] == nil {
		h.window.Canvas().Unfocus()
	}
}

func firstField(object fyne.CanvasObject) (fyne.Focusable, bool) {
	if v, scrolls := object.(*viewport); scrolls {
		for _, inside := range v.objects {
			if field, ok := firstField(inside); ok {
				return field, true
			}
		}
	}
	field, ok := object.(fyne.Focusable)
	return field, ok
}

// Focus gives the keyboard to the field with that key, or to the first field in
// the Scroll with that key, once it is drawn.
func (h *Host) Focus(key string) {
	h.wanted = key
	h.Redraw()
}

// Focused is the key of the field that has the keyboard, if any has.
func (h *Host) Focused() string {
	if field, ok := h.window.Canvas().Focused().(interface{ Key() string }); ok {
		return field.Key()
	}
	return ""
}

// Flush stores what is being typed.
func (h *Host) Flush() {
	if h.editing != nil {
		h.editing.commit()
	}
}

// Editing is the field with typing that is not yet stored, or nil.
func (h *Host) Editing() *Input { return h.editing }

// key handles the keys that mean the same everywhere, and reports whether name
// was one.
func (h *Host) key(name fyne.KeyName, escapes bool) bool {
	if h.OnKey(name) {
		return true
	}
	if escapes && name == fyne.KeyEscape && h.Popped() {
		h.Handle(h.Close)
		return true
	}
	return false
}

// TypedKey handles a key that no field took, and reports whether it did.
func (h *Host) TypedKey(name fyne.KeyName) bool { return h.key(name, true) || h.Popped() }
