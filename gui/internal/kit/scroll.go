package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

const (
	barWidth      = 8
	shortestThumb = 24
	// The toolkit's wheel step is a line of a dense list; this makes it three.
	wheelSpeed = 2.5
)

type scrolling struct {
	key string
	Node
}

// Scroll shows as much of n as fits, and scrolls to the rest. Only what can be
// seen is drawn.
func Scroll(key string, n Node) Node { return scrolling{key, n} }

// List scrolls through rows of one height, and builds only those in view.
func List(key string, count int, rowHeight float32, row func(i int) Node) Node {
	return Scroll(key, Drawing(0, float32(count)*rowHeight, func(p *Pen, r Rect) {
		for i := max(int(-r.Y/rowHeight), 0); i < count && r.Y+float32(i)*rowHeight < p.view.H; i++ {
			p.Draw(p.surface.host.Guard(func() Node {
				return row(i)
			}), Rect{r.X, r.Y + float32(i)*rowHeight, r.W, rowHeight})
		}
	}))
}

func (s scrolling) paint(p *Pen, r Rect) {
	v := keyed(p, s.key, func(v *viewport) {
		v.thumb.viewport = v
		v.thumb.ExtendBaseWidget(&v.thumb)
	})
	v.surface = p.surface
	v.content = s.Node
	v.area = r
	p.put(v, r)
	v.paint()
}

// viewport is a layer that scrolls. The toolkit clips whatever can scroll.
type viewport struct {
	layer
	content       Node
	area          Rect
	offset, total float32
	thumb         thumb
}

func (v *viewport) paint() {
	width := v.area.W
	v.total = v.content.height(width)
	if v.total > v.area.H+slack {
		width -= barWidth
		v.total = v.content.height(width)
	}
	v.offset = max(min(v.offset, v.total-v.area.H), 0)
	pen := v.begin(v.area.W, v.area.H)
	pen.page = v
	pen.Draw(v.content, Rect{0, -round(v.offset), width, max(v.total, v.area.H)})
	if v.total > v.area.H+slack {
		length := v.thumbLength()
		bar := Rect{v.area.W - barWidth, (v.area.H - length) * v.offset / (v.total - v.area.H), barWidth, length}
		pen.Fill(Rect{bar.X + 3, bar.Y, 5, bar.H}, Wall, 3)
		pen.put(&v.thumb, bar)
	}
	v.end()
}

func (v *viewport) thumbLength() float32 { return max(v.area.H*v.area.H/v.total, shortestThumb) }

func (v *viewport) scrollBy(points float32) {
	v.offset += points
	v.paint()
	v.surface.hover(Rect{}, nil)
	v.surface.host.repaint()
}

func (v *viewport) Scrolled(ev *fyne.ScrollEvent) { v.scrollBy(-ev.Scrolled.DY * wheelSpeed) }

// reveal scrolls until a stretch of the view, given from its top, is inside it.
func (v *viewport) reveal(y, height float32) {
	if y < 0 {
		v.scrollBy(y)
	} else if over := y + height - v.area.H; over > 0 {
		v.scrollBy(min(over, y))
	}
}

// thumb is the part of a scroll bar that can be dragged.
type thumb struct {
	widget.BaseWidget
	viewport *viewport
}

func (*thumb) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&canvas.Rectangle{})
}

func (t *thumb) Dragged(ev *fyne.DragEvent) {
	v := t.viewport
	if travel := v.area.H - v.thumbLength(); travel > 0 {
		v.scrollBy(ev.Dragged.DY / v.surface.host.look.Zoom * (v.total - v.area.H) / travel)
	}
}

func (*thumb) DragEnd() {}

// relay lies over a field, which would otherwise take the wheel from its page.
type relay struct {
	widget.BaseWidget
	page *viewport
}

func (*relay) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&canvas.Rectangle{})
}

func (r *relay) Scrolled(ev *fyne.ScrollEvent) { r.page.Scrolled(ev) }

// Reveal scrolls a list until the stretch that starts y from its top is in view.
func (h *Host) Reveal(key string, y, height float32) {
	if v, ok := h.top().widgets[key].(*viewport); ok {
		v.reveal(y-v.offset, height)
	}
}
