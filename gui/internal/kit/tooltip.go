package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

const (
	tooltipDelay  = 350 * time.Millisecond
	widestTooltip = 420
)

// setTooltip shows a hint under an area of the window, once the pointer has
// rested there.
func (l *rootLayer) setTooltip(area Rect, hint func() string) {
	if area == l.tooltipArea {
		return
	}
	l.hideTooltip()
	l.tooltipArea = area
	l.stopTooltipTimer = l.root.After(tooltipDelay, func() { l.showTooltip(area, hint()) })
}

// hideTooltip takes the tooltip away, or stops it from appearing.
func (l *rootLayer) hideTooltip() {
	l.tooltipArea = Rect{}
	if l.stopTooltipTimer != nil {
		l.stopTooltipTimer()
		l.stopTooltipTimer = nil
	}
	if len(l.tooltip.objects) > 0 {
		l.tooltip.begin(0, 0)
		l.root.repaint()
	}
}

func (l *rootLayer) showTooltip(area Rect, hint string) {
	if hint == "" || area != l.tooltipArea {
		return
	}
	p := l.tooltip.begin(l.sizeInPoints())
	box := Col(Text(hint).Size(13).MaxLines(20)).Fill(Raised).Border(Wall).Pad(8, 5)
	origin := l.toPoints(fyne.CurrentApp().Driver().AbsolutePositionForObject(l))
	width := min(box.width()+1, widestTooltip)
	p.Draw(box, placeNear(area.moved(-origin.X, -origin.Y), box, width, p.view))
	l.root.repaint()
}
