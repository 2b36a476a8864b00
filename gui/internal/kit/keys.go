package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Keys make a box a stop of the Tab order. Without handlers, Space and Enter
// click it.
type Keys struct {
	Key    string
	OnRune func(rune)
	OnKey  func(fyne.KeyName)
	// OnFocus is told when the box gains or loses the keyboard.
	OnFocus func(gained bool)
}

// stop is the unseen widget that holds the focus for a box.
type stop struct {
	widget.BaseWidget
	surface *surface
	keys    Keys
	spot    spot
	focused bool
}

func (p *Pen) stop(r Rect, keys Keys, s spot) {
	w := keyed(p, keys.Key, func(*stop) {})
	w.surface = p.surface
	w.keys = keys
	w.spot = s
	p.put(w, r)
	switch {
	case w.focused && keys.OnRune != nil:
		p.Stroke(r, Accent, corner, 1)
	case w.focused:
		// The accent already marks a chosen option and a main button.
		p.Stroke(r, Strong, corner, 2)
	}
}

func (*stop) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&canvas.Rectangle{})
}

func (w *stop) Key() string { return w.keys.Key }

func (w *stop) FocusGained() { w.setFocus(true) }
func (w *stop) FocusLost()   { w.setFocus(false) }

func (w *stop) setFocus(gained bool) {
	w.surface.host.Handle(func() {
		w.focused = gained
		if gained {
			w.surface.reveal(w.Key())
		}
		if w.keys.OnFocus != nil {
			w.keys.OnFocus(gained)
		}
	})
}

func (w *stop) Tapped(*fyne.PointEvent) {
	w.surface.host.window.Canvas().Focus(w)
	w.act(w.spot.tap)
}

func (w *stop) act(f func()) {
	if f != nil {
		at := w.surface.local(fyne.CurrentApp().Driver().AbsolutePositionForObject(w))
		size := w.surface.local(fyne.NewPos(w.Size().Components()))
		w.surface.host.act(Rect{at.X, at.Y, size.X, size.Y}, f)
	}
}

func (w *stop) TypedRune(r rune) {
	if w.keys.OnRune != nil {
		w.act(func() { w.keys.OnRune(r) })
	} else if r == ' ' {
		w.act(w.spot.tap)
	}
}

func (w *stop) TypedKey(ev *fyne.KeyEvent) {
	switch {
	case w.surface.host.key(ev.Name, true):
	case w.keys.OnKey != nil:
		w.act(func() { w.keys.OnKey(ev.Name) })
	case IsEnter(ev.Name):
		w.act(w.spot.tap)
	}
}

// Digits is a field for dice: large, and typed from its end only.
type Digits struct {
	Keys
	// Text is what has been typed, and Unit what is shown at the right.
	Text, Unit string
	Size       float32
	// Change is told the text after each character or Backspace. A character
	// that Keys.OnRune wants goes there instead.
	Change func(text string)
	Wants  func(rune) bool
}

const mostDigits = 60

// Digits draws the field.
func (h *Host) Digits(d Digits) *Box {
	keys := d.Keys
	keys.OnRune = func(r rune) {
		if d.Wants != nil && d.Wants(r) {
			d.OnRune(r)
		} else if len(d.Text) < mostDigits {
			d.Change(d.Text + string(r))
		}
	}
	keys.OnKey = func(name fyne.KeyName) {
		if runes := []rune(d.Text); name == fyne.KeyBackspace || name == fyne.KeyDelete {
			d.Change(string(runes[:max(len(runes)-1, 0)]))
		} else {
			d.OnKey(name)
		}
	}
	focused := h.Focused() == d.Key
	caret := Drawing(2, d.Size*1.1, func(p *Pen, r Rect) {
		if focused {
			p.Fill(r, Accent, 0)
		}
	})
	row := Row(If(d.Unit == "", Spring()), Text(d.Text).Size(d.Size).Bold(), caret, Spring(), Note(d.Unit).OrNothing())
	return row.Gap(1).Pad(8, 0).Height(max(d.Size*1.9, LineHeight)).Fill(Well).Border(Rule).Keys(keys)
}
