package kit

import "fyne.io/fyne/v2"

// dragThreshold is how far the pointer must move for a press to be a drag, and
// not a shaky click.
const dragThreshold = 5

// PanZoom is a clipped drawing that is dragged and zoomed, such as a map. Its
// handlers get positions from its top left, and it is painted again after each.
type PanZoom struct {
	Key               string
	Draw              func(p *Painter, r Rect)
	Tap, SecondaryTap func(at fyne.Position)
	// Drag is told where the drag began and where it is now; Drop, that it ended.
	Drag  func(from, to fyne.Position)
	Drop  func()
	Wheel func(at fyne.Position, turn float32)
}

func (PanZoom) width() float32         { return 0 }
func (PanZoom) height(float32) float32 { return 0 }

func (n PanZoom) paint(p *Painter, r Rect) {
	l := widgetFor(p, n.Key, func(*panZoomLayer) {})
	l.rootLayer = p.rootLayer
	l.node = n
	l.area = r
	p.place(l, r)
	l.paint()
}

// panZoomLayer is the widget behind a PanZoom.
type panZoomLayer struct {
	layer
	node PanZoom
	area Rect

	pressed   bool
	pressedAt fyne.Position
	// dragging is set once the pointer has passed dragThreshold.
	dragging  bool
	lastEvent fyne.PointEvent
}

func (l *panZoomLayer) paint() {
	p := l.begin(l.area.W, l.area.H)
	l.node.Draw(p, p.view)
	l.end()
	l.rootLayer.root.repaint()
}

func (l *panZoomLayer) Tapped(ev *fyne.PointEvent) {
	l.handleAtPointer(ev, func() { l.node.Tap(l.toPoints(ev.Position)) })
}

func (l *panZoomLayer) TappedSecondary(ev *fyne.PointEvent) {
	l.handleAtPointer(ev, func() { l.node.SecondaryTap(l.toPoints(ev.Position)) })
}

func (l *panZoomLayer) Dragged(ev *fyne.DragEvent) {
	l.lastEvent = ev.PointEvent
	if !l.pressed {
		l.pressed = true
		l.pressedAt = l.toPoints(ev.Position.Subtract(ev.Dragged))
	}
	to := l.toPoints(ev.Position)
	if !SquareAround(l.pressedAt.X, l.pressedAt.Y, dragThreshold).contains(to) {
		l.dragging = true
	}
	if l.dragging {
		l.rootLayer.hideTooltip()
		l.node.Drag(l.pressedAt, to)
		l.paint()
	}
}

func (l *panZoomLayer) DragEnd() {
	wasDrag := l.dragging
	l.pressed = false
	l.dragging = false
	if wasDrag {
		l.handleAtPointer(&l.lastEvent, func() { l.node.Drop() })
	} else {
		l.Tapped(&l.lastEvent)
	}
}

func (l *panZoomLayer) Scrolled(ev *fyne.ScrollEvent) {
	l.node.Wheel(l.toPoints(ev.Position), ev.Scrolled.DY)
	l.paint()
}
