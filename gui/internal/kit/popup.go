package kit

import "slices"

// Popup is a small panel over the window. A click outside it closes it, and so
// does Escape.
type Popup struct {
	Width float32
	// View describes the content, afresh at every redraw.
	View func() Node
	// Centred puts it in the middle of the window even if a click opened it.
	Centred bool
	// Focus is the key of the field to start in.
	Focus string
	// Closed, if set, is called when it has been closed.
	Closed func()
}

// Open shows a pop-up over any that are open.
func (h *Host) Open(popup Popup) {
	anchor := h.anchor
	s := newSurface(h, func() Node {
		panel := Stack(popup.View()).Fill(Panel).Border(Accent).Pad(12, 10)
		return Stack(Drawing(0, 0, func(p *Pen, view Rect) {
			r := beside(anchor, panel, popup.Width, view)
			if popup.Centred || anchor.W == 0 {
				p.Fill(view, Veil, 0)
				r.X = (view.W - r.W) / 2
				r.Y = max((view.H-r.H)/3, Gutter)
			}
			p.Fill(r.Inset(-3, -3), Veil, corner+3)
			p.Draw(Float("popup", panel), r)
		})).Tap(h.Close).Second(h.Close)
	})
	s.popup = &popup
	h.Handle(func() {
		h.Flush()
		h.top().MouseOut()
		h.surfaces = append(h.surfaces, s)
		h.window.Canvas().Overlays().Add(s)
		s.Resize(h.window.Canvas().Size())
		h.Focus(popup.Focus)
	})
}

// Popped reports whether a pop-up is open.
func (h *Host) Popped() bool { return len(h.surfaces) > 1 }

// Close closes the topmost pop-up.
func (h *Host) Close() {
	h.Flush()
	if !h.Popped() {
		return
	}
	s := h.top()
	s.hover(Rect{}, nil)
	h.surfaces = slices.Clip(h.surfaces[:len(h.surfaces)-1])
	h.window.Canvas().Overlays().Remove(s)
	if s.popup.Closed != nil {
		s.popup.Closed()
	}
	h.Redraw()
}

// CloseAll closes every pop-up.
func (h *Host) CloseAll() {
	for h.Popped() {
		h.Close()
	}
}
