package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// spot is an area that answers the mouse.
type spot struct {
	area        Rect
	tap, second func()
	hint        func() string
	// box is what was clicked, and row the row of a list that it stands in, if any.
	box *Box
	row Node
	// caption is the label that it stands under, and field the key of a text
	// field, which answers the mouse itself.
	caption, field string
	// whole is the full text of a label that was cut short.
	whole string
}

// paper is a widget that shows whatever was last painted on it.
type paper struct {
	widget.BaseWidget
	surface *surface
	objects []fyne.CanvasObject
	spots   []spot

	rectangles pool[canvas.Rectangle]
	texts      pool[canvas.Text]
	lines      pool[canvas.Line]
	images     pool[canvas.Image]
}

// begin wipes the paper, and gives a pen for an area of that size.
func (p *paper) begin(width, height float32) *Pen {
	// The toolkit may be walking the old list, so it is not reused.
	p.objects = make([]fyne.CanvasObject, 0, len(p.objects))
	p.spots = nil
	p.rectangles.used, p.texts.used, p.lines.used, p.images.used = 0, 0, 0, 0
	return &Pen{paper: p, view: Rect{W: width, H: height}}
}

func (p *paper) CreateRenderer() fyne.WidgetRenderer { return paperRenderer{p} }

type paperRenderer struct{ paper *paper }

func (r paperRenderer) Objects() []fyne.CanvasObject { return r.paper.objects }
func (paperRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (paperRenderer) Layout(fyne.Size)               {}
func (paperRenderer) Destroy()                       {}

// Refresh passes a change of theme on to the toolkit's own widgets.
func (r paperRenderer) Refresh() {
	for _, object := range r.paper.objects {
		if w, ok := object.(fyne.Widget); ok {
			w.Refresh()
		}
	}
}

// layer is paper that answers the mouse. It finds the spot when the button is
// released, so a redraw between press and release never loses a click.
type layer struct {
	paper
	glow    canvas.Rectangle
	pointer *fyne.PointEvent
}

// end puts the hover's highlight over what was painted.
func (l *layer) end() {
	l.objects = append(l.objects, &l.glow)
	l.light()
}

func (l *layer) local(at fyne.Position) fyne.Position {
	zoom := l.surface.host.look.Zoom
	return fyne.NewPos(at.X/zoom, at.Y/zoom)
}

// find gives the innermost spot under the pointer that has what is wanted.
func (l *layer) find(ev *fyne.PointEvent, wanted func(spot) bool) (spot, bool) {
	for _, s := range slices.Backward(l.spots) {
		if ev != nil && wanted(s) && s.area.holds(l.local(ev.Position)) {
			return s, true
		}
	}
	return spot{}, false
}

// inWindow is where a spot lies in the window.
func (l *layer) inWindow(s spot, ev *fyne.PointEvent) Rect {
	origin := l.local(ev.AbsolutePosition.Subtract(ev.Position))
	return Rect{origin.X + s.area.X, origin.Y + s.area.Y, s.area.W, s.area.H}
}

func tappable(s spot) bool { return s.tap != nil }

func (l *layer) Tapped(ev *fyne.PointEvent) {
	if s, ok := l.find(ev, tappable); ok {
		l.surface.host.act(l.inWindow(s, ev), s.tap)
	}
}

func (l *layer) TappedSecondary(ev *fyne.PointEvent) {
	if s, ok := l.find(ev, func(s spot) bool { return s.second != nil }); ok {
		at := l.local(ev.AbsolutePosition)
		l.surface.host.act(Around(at.X, at.Y, 4), s.second)
	}
}

func (l *layer) MouseIn(ev *desktop.MouseEvent) { l.MouseMoved(ev) }

func (l *layer) MouseMoved(ev *desktop.MouseEvent) {
	l.pointer = &ev.PointEvent
	l.light()
	s, ok := l.find(l.pointer, func(s spot) bool { return s.hint != nil })
	if cut, isCut := l.find(l.pointer, func(s spot) bool { return s.whole != "" }); !ok && isCut {
		s, s.hint = cut, func() string { return cut.whole }
	}
	l.surface.hover(l.inWindow(s, l.pointer), s.hint)
}

func (l *layer) MouseOut() {
	l.pointer = nil
	l.light()
	l.surface.hover(Rect{}, nil)
}

// light moves the highlight to the spot under the pointer.
func (l *layer) light() {
	s, _ := l.find(l.pointer, tappable)
	if s.area.H > tallestGlow {
		s.area = Rect{}
	}
	look := l.surface.host.look
	at := fyne.NewPos(s.area.X*look.Zoom, s.area.Y*look.Zoom)
	size := fyne.NewSize(s.area.W*look.Zoom, s.area.H*look.Zoom)
	l.glow.FillColor, l.glow.CornerRadius, l.glow.Hidden = look.RGBA(Glow), corner, size.IsZero()
	if l.glow.Position() != at || l.glow.Size() != size {
		l.glow.Move(at)
		l.glow.Resize(size)
		l.surface.host.repaint()
	}
}

// tallestGlow keeps backdrops, which take clicks too, from lighting up.
const tallestGlow = 200

type floating struct {
	key string
	Node
}

// Float lifts n over whatever was painted before it, fields included.
func Float(key string, n Node) Node { return floating{key, n} }

func (f floating) paint(p *Pen, r Rect) {
	l := keyed(p, f.key, func(*layer) {})
	l.surface = p.surface
	p.put(l, r)
	pen := l.begin(r.W, r.H)
	pen.Draw(f.Node, pen.view)
	l.end()
}
