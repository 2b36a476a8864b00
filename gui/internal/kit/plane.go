package kit

import "fyne.io/fyne/v2"

// Plane is a clipped drawing that is dragged and zoomed, such as a map. Its
// handlers get positions from its top left, and it is painted again after each.
type Plane struct {
	Key         string
	Draw        func(p *Pen, r Rect)
	Tap, Second func(at fyne.Position)
	// Drag is told where the drag began and where it is now; Drop, that it ended.
	Drag  func(from, to fyne.Position)
	Drop  func()
	Wheel func(at fyne.Position, turn float32)
}

func (Plane) width() float32         { return 0 }
func (Plane) height(float32) float32 { return 0 }

func (n Plane) paint(p *Pen, r Rect) {
	w := keyed(p, n.Key, func(*plane) {})
	w.surface = p.surface
	w.node = n
	w.area = r
	p.put(w, r)
	w.paint()
}

type plane struct {
	layer
	node  Plane
	area  Rect
	press fyne.Position
	// dragging is set once the pointer has gone too far for a shaky click.
	pressed, dragging bool
	last              fyne.PointEvent
}

const shake = 5

func (w *plane) paint() {
	pen := w.begin(w.area.W, w.area.H)
	w.node.Draw(pen, pen.view)
	w.end()
	w.surface.host.repaint()
}

func (w *plane) click(ev *fyne.PointEvent, handle func(fyne.Position)) {
	at := w.local(ev.AbsolutePosition)
	w.surface.host.act(Around(at.X, at.Y, 4), func() { handle(w.local(ev.Position)) })
}

func (w *plane) Tapped(ev *fyne.PointEvent)          { w.click(ev, w.node.Tap) }
func (w *plane) TappedSecondary(ev *fyne.PointEvent) { w.click(ev, w.node.Second) }

func (w *plane) Dragged(ev *fyne.DragEvent) {
	w.last = ev.PointEvent
	if !w.pressed {
		w.pressed, w.press = true, w.local(ev.Position.Subtract(ev.Dragged))
	}
	to := w.local(ev.Position)
	w.dragging = w.dragging || !Around(w.press.X, w.press.Y, shake).holds(to)
	if w.dragging {
		w.surface.hover(Rect{}, nil)
		w.node.Drag(w.press, to)
		w.paint()
	}
}

func (w *plane) DragEnd() {
	dragged := w.dragging
	w.pressed = false
	w.dragging = false
	if dragged {
		w.click(&w.last, func(fyne.Position) { w.node.Drop() })
	} else {
		w.Tapped(&w.last)
	}
}

func (w *plane) Scrolled(ev *fyne.ScrollEvent) {
	w.node.Wheel(w.local(ev.Position), ev.Scrolled.DY)
	w.paint()
}
