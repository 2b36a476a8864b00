package kit

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Pen paints one layer.
type Pen struct {
	*paper
	// view is the part of the layer that can be seen.
	view Rect
	// row is the outermost low row that is being painted.
	row Node
	// caption is the label over what is being painted.
	caption string
	// page is the viewport that is being painted, if any.
	page *viewport
}

// pool hands out the same toolkit objects, in the same order, at each redraw.
type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

// Look is the present theme.
func (p *Pen) Look() Look { return p.surface.host.look }

// Scale is the number of pixels to a point.
func (p *Pen) Scale() float32 { return p.Look().Zoom * p.surface.host.window.Canvas().Scale() }

func (p *Pen) sees(r Rect) bool { return r.Y < p.view.H && r.Y+r.H > 0 }

func round(n float32) float32 { return float32(math.Round(float64(n))) }

// put places an object on whole pixels, where text and edges are sharp.
func (p *Pen) put(object fyne.CanvasObject, r Rect) {
	zoom := p.Look().Zoom
	at := fyne.NewPos(round(r.X*zoom), round(r.Y*zoom))
	if object.Position() != at {
		object.Move(at)
	}
	object.Resize(fyne.NewSize(round((r.X+r.W)*zoom)-at.X, round((r.Y+r.H)*zoom)-at.Y))
	p.objects = append(p.objects, object)
}

// Draw paints a node in an area.
func (p *Pen) Draw(n Node, r Rect) {
	if n != nil {
		n.paint(p, r)
	}
}

func (p *Pen) rectangle(r Rect, fill, stroke color.Color, radius, line float32) {
	if r.W <= 0 || r.H <= 0 || !p.sees(r) {
		return
	}
	shape := p.rectangles.next()
	zoom := p.Look().Zoom
	shape.FillColor = fill
	shape.StrokeColor = stroke
	shape.CornerRadius = min(radius, r.W/2, r.H/2) * zoom
	shape.StrokeWidth = line * zoom
	p.put(shape, r)
}

// Fill paints a rectangle with rounded corners, or with a large radius a disc.
func (p *Pen) Fill(r Rect, ink Ink, radius float32) {
	if ink != 0 {
		p.rectangle(r, p.Look().RGBA(ink), nil, radius, 0)
	}
}

// Stroke outlines what Fill would paint.
func (p *Pen) Stroke(r Rect, ink Ink, radius, line float32) {
	if ink != 0 {
		c := p.Look().RGBA(ink)
		p.rectangle(r, color.NRGBA{R: c.R, G: c.G, B: c.B}, c, radius, line)
	}
}

// Line joins two points.
func (p *Pen) Line(from, to fyne.Position, ink Ink, width float32) {
	line := p.lines.next()
	zoom := p.Look().Zoom
	line.StrokeColor = p.Look().RGBA(ink)
	line.StrokeWidth = width * zoom
	line.Position1, line.Position2 = fyne.NewPos(from.X*zoom, from.Y*zoom), fyne.NewPos(to.X*zoom, to.Y*zoom)
	p.objects = append(p.objects, line)
}

func (p *Pen) text(line string, style *Label, r Rect) {
	if !p.sees(r) {
		return
	}
	t := p.texts.next()
	t.Text, t.Color, t.Alignment = line, p.Look().RGBA(style.ink), style.align
	t.TextSize = style.size * p.Look().Zoom
	t.TextStyle.Bold = style.bold
	// The font leaves more room over its letters than under them.
	r.Y -= style.size * 0.09
	p.put(t, r)
}

// Image fills an area with a picture, which must not change afterwards.
func (p *Pen) Image(picture image.Image, r Rect, radius float32) {
	if !p.sees(r) {
		return
	}
	shown := p.images.next()
	changed := shown.Image != picture
	shown.Image, shown.CornerRadius = picture, min(radius, r.W/2)*p.Look().Zoom
	shown.ScaleMode = canvas.ImageScaleSmooth
	if radius == 0 {
		shown.ScaleMode = canvas.ImageScaleFastest
	}
	p.put(shown, r)
	if changed {
		shown.Refresh()
	}
}

func (p *Pen) hot(r Rect, s spot) {
	s.area = r
	s.row = p.row
	s.caption = p.caption
	if s.tap != nil || s.second != nil || s.hint != nil || s.whole != "" || s.field != "" {
		p.spots = append(p.spots, s)
	}
}
