package kit

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
)

const (
	// tallestControl tells a control from a backdrop, which takes clicks too but is
	// neither highlighted nor listed by Root.Controls.
	tallestControl = 200
	// pointerRadius is how far from the pointer a pop-up opens.
	pointerRadius = 4
)

// hitArea is an area that answers the mouse.
type hitArea struct {
	area              Rect
	tap, secondaryTap func()
	hint              func() string
	// fullText is the text of a label that was cut short.
	fullText string
	// dropTarget is set where something that is dragged can be dropped.
	dropTarget string

	// The rest names the area in Root.Controls.

	// box is what is clicked, and row the row of a list that it stands in, if any.
	box *Box
	row Node
	// caption is the label that it stands under.
	caption string
	// fieldKey is set for a text field, which answers the mouse itself.
	fieldKey string
}

func (a hitArea) hasTap() bool          { return a.tap != nil }
func (a hitArea) hasSecondaryTap() bool { return a.secondaryTap != nil }
func (a hitArea) hasHint() bool         { return a.hint != nil }
func (a hitArea) isTruncated() bool     { return a.fullText != "" }

// layer is a drawList that answers the mouse. It finds the hit area when the
// button is released, so a redraw between press and release never loses a click.
type layer struct {
	drawList
	highlight canvas.Rectangle
	// pointer is nil while the mouse is outside the layer.
	pointer *fyne.PointEvent
}

// end puts the hover's highlight over what was painted.
func (l *layer) end() {
	l.objects = append(l.objects, &l.highlight)
	l.updateHighlight()
}

// toPoints converts a position of the toolkit's to the kit's unzoomed points.
func (l *layer) toPoints(at fyne.Position) fyne.Position {
	zoom := l.rootLayer.root.theme.Zoom
	return fyne.NewPos(at.X/zoom, at.Y/zoom)
}

// find returns the innermost of the wanted hit areas under the pointer.
func (l *layer) find(ev *fyne.PointEvent, wanted func(hitArea) bool) (hitArea, bool) {
	if ev == nil {
		return hitArea{}, false
	}
	for _, hit := range slices.Backward(l.hitAreas) {
		if wanted(hit) && hit.area.contains(l.toPoints(ev.Position)) {
			return hit, true
		}
	}
	return hitArea{}, false
}

// inWindow returns where a hit area lies in the window.
func (l *layer) inWindow(hit hitArea, ev *fyne.PointEvent) Rect {
	origin := l.toPoints(ev.AbsolutePosition.Subtract(ev.Position))
	return hit.area.moved(origin.X, origin.Y)
}

// handleAtPointer runs f as a click whose pop-up, if any, opens at the pointer.
func (l *layer) handleAtPointer(ev *fyne.PointEvent, f func()) {
	at := l.toPoints(ev.AbsolutePosition)
	l.rootLayer.root.handleClick(SquareAround(at.X, at.Y, pointerRadius), f)
}

func (l *layer) Tapped(ev *fyne.PointEvent) {
	l.rootLayer.root.InputMethod.Finish()
	if hit, ok := l.find(ev, hitArea.hasTap); ok && !l.rootLayer.root.aim.hasJustShifted() {
		l.rootLayer.root.aim.movedAt = time.Time{} // the click that was expected has come
		l.rootLayer.root.handleClick(l.inWindow(hit, ev), hit.tap)
	}
}

func (l *layer) TappedSecondary(ev *fyne.PointEvent) {
	l.rootLayer.root.InputMethod.Finish()
	if hit, ok := l.find(ev, hitArea.hasSecondaryTap); ok {
		l.handleAtPointer(ev, hit.secondaryTap)
	}
}

func (l *layer) MouseIn(ev *desktop.MouseEvent) { l.MouseMoved(ev) }

func (l *layer) MouseMoved(ev *desktop.MouseEvent) {
	l.pointer = &ev.PointEvent
	l.rootLayer.root.aim.layer = l
	l.rootLayer.root.aim.movedAt = time.Now()
	l.updateHighlight()
	if hit, ok := l.find(l.pointer, hitArea.hasHint); ok {
		l.rootLayer.setTooltip(l.inWindow(hit, l.pointer), hit.hint)
	} else if label, ok := l.find(l.pointer, hitArea.isTruncated); ok {
		l.rootLayer.setTooltip(l.inWindow(label, l.pointer), func() string { return label.fullText })
	} else {
		l.rootLayer.hideTooltip()
	}
}

func (l *layer) MouseOut() {
	l.pointer = nil
	l.updateHighlight()
	l.rootLayer.hideTooltip()
}

// updateHighlight moves the highlight to the control under the pointer.
func (l *layer) updateHighlight() {
	hit, _ := l.find(l.pointer, hitArea.hasTap)
	area := hit.area
	if area.H > tallestControl {
		area = Rect{}
	}
	theme := l.rootLayer.root.theme
	at := fyne.NewPos(area.X*theme.Zoom, area.Y*theme.Zoom)
	size := fyne.NewSize(area.W*theme.Zoom, area.H*theme.Zoom)

	l.highlight.FillColor = theme.RGBA(Hover)
	l.highlight.CornerRadius = cornerRadius
	l.highlight.Hidden = size.IsZero()
	if l.highlight.Position() != at || l.highlight.Size() != size {
		l.highlight.Move(at)
		l.highlight.Resize(size)
		l.rootLayer.root.repaint()
	}
}

type floating struct {
	key string
	Node
}

// Float lifts n over whatever was painted before it, fields included.
func Float(key string, n Node) Node { return floating{key: key, Node: n} }

func (f floating) paint(p *Painter, r Rect) {
	l := widgetFor(p, f.key, func(*layer) {})
	l.rootLayer = p.rootLayer
	p.place(l, r)
	inner := l.begin(r.W, r.H)
	inner.Draw(f.Node, inner.view)
	l.end()
}
