package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

const (
	hintDelay = 350 * time.Millisecond
	widestTip = 420
	// mostKept is how many widgets a surface keeps for nodes that may come back.
	mostKept = 800
)

// surface is the root layer of the window or of a pop-up.
type surface struct {
	layer
	host  *Host
	build func() Node
	tree  Node
	popup *Popup

	// widgets belong to nodes with keys; placed says where each was last painted.
	widgets map[string]fyne.Widget
	placed  map[string]*paper

	tip     paper
	tipFor  Rect
	stopTip func()
}

func newSurface(host *Host, build func() Node) *surface {
	s := &surface{host: host, build: build, widgets: map[string]fyne.Widget{}}
	s.surface, s.tip.surface = s, s
	s.ExtendBaseWidget(s)
	s.tip.ExtendBaseWidget(&s.tip)
	return s
}

// keyed is the widget that the node with that key had before, or a new one.
func keyed[T any, W interface {
	*T
	fyne.Widget
	ExtendBaseWidget(fyne.Widget)
}](p *Pen, key string, prepare func(W)) W {
	w, ok := p.surface.widgets[key].(W)
	if !ok {
		w = new(T)
		w.ExtendBaseWidget(w)
		prepare(w)
		p.surface.widgets[key] = w
	}
	p.surface.placed[key] = p.paper
	return w
}

func (s *surface) Resize(size fyne.Size) {
	if size != s.Size() {
		s.layer.Resize(size)
		s.host.Redraw()
	}
}

func (s *surface) MinSize() fyne.Size {
	if s.popup != nil {
		return fyne.Size{}
	}
	return s.host.smallest
}

func (s *surface) paint() {
	size := s.local(fyne.NewPos(s.Size().Components()))
	s.placed = map[string]*paper{}
	pen := s.begin(size.X, size.Y)
	if size.X > 0 {
		pen.Draw(s.tree, pen.view)
	}
	s.end()
	pen.put(&s.tip, pen.view)
	if len(s.widgets) > mostKept {
		for key := range s.widgets {
			if s.placed[key] == nil {
				delete(s.widgets, key)
			}
		}
	}
}

// reveal scrolls a field into view.
func (s *surface) reveal(key string) {
	for _, w := range s.widgets {
		if v, ok := w.(*viewport); ok && &v.paper == s.placed[key] {
			field, zoom := s.widgets[key], s.host.look.Zoom
			v.reveal(field.Position().Y/zoom-Gutter, field.Size().Height/zoom+2*Gutter)
		}
	}
}

// hover shows a hint under an area of the window, once the pointer has rested.
func (s *surface) hover(area Rect, hint func() string) {
	if hint == nil {
		area = Rect{}
	}
	if area == s.tipFor {
		return
	}
	s.tipFor = area
	if s.stopTip != nil {
		s.stopTip()
	}
	if len(s.tip.objects) > 0 {
		s.tip.begin(0, 0)
		s.host.repaint()
	}
	if hint != nil {
		s.stopTip = s.host.After(hintDelay, func() { s.showTip(area, hint()) })
	}
}

func (s *surface) showTip(area Rect, hint string) {
	if hint == "" || area != s.tipFor {
		return
	}
	size := s.local(fyne.NewPos(s.Size().Components()))
	pen := s.tip.begin(size.X, size.Y)
	box := Col(Text(hint).Size(13).Lines(20)).Fill(Raised).Border(Wall).Pad(8, 5)
	origin := s.local(fyne.CurrentApp().Driver().AbsolutePositionForObject(s))
	area.X = area.X - origin.X
	area.Y = area.Y - origin.Y
	pen.Draw(box, beside(area, box, min(box.width()+1, widestTip), pen.view))
	s.host.repaint()
}

// beside places n under an area, or else over it, and inside the view.
func beside(area Rect, n Node, width float32, view Rect) Rect {
	view = view.Inset(Gutter, Gutter)
	r := Rect{X: area.X, Y: area.Y + area.H + 4, W: min(width, view.W)}
	r.H = min(n.height(r.W), view.H)
	if over := area.Y - 4 - r.H; r.Y+r.H > view.Y+view.H && over >= view.Y {
		r.Y = over
	}
	r.X = max(min(r.X, view.X+view.W-r.W), view.X)
	r.Y = max(min(r.Y, view.Y+view.H-r.H), view.Y)
	return r
}
