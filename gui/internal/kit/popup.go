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
	// Covers hides the rest of the window, for a centred pop-up that others are to see.
	Covers bool
	// Focus is the key of the field to start in.
	Focus string
	// TakesPaste lets a paste outside any field do what it does with no pop-up open.
	TakesPaste bool
	// Closed, if set, is called when it has been closed.
	Closed func()
}

// OpenPopup shows a pop-up over any that are open.
func (root *Root) OpenPopup(popup Popup) {
	anchor := root.anchor
	depth := len(root.layers)
	l := newRootLayer(root, func() Node {
		root.isDescribingCovered = depth < len(root.layers)-1
		defer func() { root.isDescribingCovered = false }()
		return Stack(popup.panel(anchor)).Tap(root.ClosePopup).SecondaryTap(root.ClosePopup)
	})
	l.popup = &popup
	root.Handle(func() {
		root.Flush()
		root.topLayer().MouseOut()
		root.layers = append(root.layers, l)
		root.window.Canvas().Overlays().Add(l)
		l.Resize(root.window.Canvas().Size())
		root.Focus(popup.Focus)
	})
}

// panel draws the pop-up beside the area that was clicked, or else centred over
// a dimmed window.
func (popup Popup) panel(anchor Rect) Node {
	const shadow = 3
	panel := Stack(popup.View()).Fill(Panel).Border(Accent).Pad(12, 10)
	behind := Shade
	if popup.Covers {
		behind = Background
	}
	return Drawing(0, 0, func(p *Painter, view Rect) {
		r := placeNear(anchor, panel, popup.Width, view)
		if popup.Centred || anchor.W == 0 {
			p.Fill(view, behind, 0)
			r.X = (view.W - r.W) / 2
			r.Y = max((view.H-r.H)/3, Gutter)
		}
		p.Fill(r.Inset(-shadow, -shadow), Shade, cornerRadius+shadow)
		p.Draw(Float("popup", panel), r)
	})
}

// placeNear returns the area for n: under the anchor, or over it if there is
// room only there, and always inside the view.
func placeNear(anchor Rect, n Node, width float32, view Rect) Rect {
	const gap = 4
	view = view.Inset(Gutter, Gutter)
	r := Rect{X: anchor.X, Y: anchor.Y + anchor.H + gap, W: min(width, view.W)}
	r.H = min(n.height(r.W), view.H)

	above := anchor.Y - gap - r.H
	fitsBelow := r.Y+r.H <= view.Y+view.H
	if !fitsBelow && above >= view.Y {
		r.Y = above
	}
	r.X = max(min(r.X, view.X+view.W-r.W), view.X)
	r.Y = max(min(r.Y, view.Y+view.H-r.H), view.Y)
	return r
}

// HasPopup reports whether a pop-up is open.
func (root *Root) HasPopup() bool { return len(root.layers) > 1 }

// IsCovered reports, to a pop-up's View, whether another pop-up is over that one.
func (root *Root) IsCovered() bool { return root.isDescribingCovered }

// TakesPaste reports whether no pop-up is open, or the topmost has TakesPaste set.
func (root *Root) TakesPaste() bool { return !root.HasPopup() || root.topLayer().popup.TakesPaste }

// ClosePopup stores what is being typed, and closes the topmost pop-up.
func (root *Root) ClosePopup() {
	root.Flush()
	if !root.HasPopup() {
		return
	}
	l := root.topLayer()
	l.hideTooltip()
	root.layers = slices.Clip(root.layers[:len(root.layers)-1])
	root.window.Canvas().Overlays().Remove(l)
	if l.popup.Closed != nil {
		l.popup.Closed()
	}
	root.Redraw()
}

// CloseAllPopups closes every pop-up.
func (root *Root) CloseAllPopups() {
	for root.HasPopup() {
		root.ClosePopup()
	}
}
