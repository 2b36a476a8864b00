package tabletop

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/gui/internal/kit"
)

// floor is the grid as one picture the size of the view, which stays small
// however far the board is zoomed. It is painted again only when it changes.
type floor struct {
	of    floorKey
	tints map[grid.Cell]kit.Ink
	fog   map[grid.Cell]bool
	image *image.RGBA
}

type floorKey struct {
	look          kit.Look
	view          kit.Rect
	origin        fyne.Position
	cell, scale   float32
	width, height int
	shape         grid.Shape
	picture       *image.RGBA
	backdrop      domain.Backdrop
	blind         bool
}

func (f *floor) picture(c *Camera, p *kit.Pen, scene Scene) image.Image {
	key := floorKey{
		p.Look(),
		c.view,
		c.origin,
		c.cell,
		p.Scale(),
		scene.Width,
		scene.Height,
		scene.Shape,
		scene.Picture,
		scene.Backdrop,
		scene.Blind,
	}
	if f.image == nil || key != f.of || !maps.Equal(f.tints, scene.Tints) || !maps.Equal(f.fog, scene.Fog) {
		f.of = key
		f.tints = scene.Tints
		f.fog = scene.Fog
		f.paint()
	}
	return f.image
}

// wash is the colour laid over a cell, and how much of what is under it it hides.
type wash struct {
	colour color.NRGBA
	part   float64
	lined  bool
}

func (f *floor) wash(cell grid.Cell) wash {
	k := f.of
	ground := k.look.RGBA(kit.Panel)
	if cell.X < 0 || cell.Y < 0 || cell.X >= k.width || cell.Y >= k.height {
		return wash{ground, 1, false}
	}
	w := wash{ground, 0, true}
	if tint := f.tints[cell]; tint != 0 {
		w.colour = k.look.RGBA(tint)
		w.part = 1
		if k.picture != nil && tint != kit.Wall {
			w.part = 0.6
		}
	}
	switch {
	case f.fog[cell] && k.blind:
		return wash{k.look.RGBA(kit.Fog), 1, false}
	case f.fog[cell]:
		return wash{mix(w.colour, k.look.RGBA(kit.Fog), 0.75), max(w.part, 0.7), true}
	}
	return w
}

func (f *floor) paint() {
	k := f.of
	f.image = image.NewRGBA(image.Rect(0, 0, max(int(k.view.W*k.scale), 1), max(int(k.view.H*k.scale), 1)))
	perPixel := 1 / float64(k.cell*k.scale)
	left := float64(k.origin.X * k.scale)
	top := float64(k.origin.Y * k.scale)
	ground := k.look.RGBA(kit.Panel)
	line := k.look.RGBA(kit.Muted)
	var over wash
	var plain color.NRGBA
	last := grid.Cell{X: -1 << 20}
	for row := range f.image.Rect.Dy() {
		pixels := f.image.Pix[row*f.image.Stride:]
		y := (float64(row) + 0.5 - top) * perPixel
		for column := range f.image.Rect.Dx() {
			x := (float64(column) + 0.5 - left) * perPixel
			cell, margin := k.shape.Locate(x, y)
			if cell != last {
				last, over = cell, f.wash(cell)
				plain = mix(ground, over.colour, over.part)
			}
			shade := plain
			if k.picture != nil && over.part < 1 {
				shade = mix(f.under(x, y, ground), over.colour, over.part)
			}
			if margin < perPixel && over.lined {
				shade = mix(shade, line, 0.4*(1-margin/perPixel))
			}
			pixel := pixels[4*column : 4*column+4]
			pixel[0], pixel[1], pixel[2], pixel[3] = shade.R, shade.G, shade.B, 0xff
		}
	}
}

// under is the backdrop's colour at a point of the plane, laid on the ground.
func (f *floor) under(x, y float64, ground color.NRGBA) color.NRGBA {
	picture, at := f.of.picture, f.of.backdrop
	scale := float64(picture.Rect.Dx()) / at.Across
	if x < at.Left || y < at.Top {
		return ground
	}
	c := picture.RGBAAt(int((x-at.Left)*scale), int((y-at.Top)*scale))
	through := func(ground uint8) uint8 { return uint8(int(ground) * int(0xff-c.A) / 0xff) }
	return color.NRGBA{R: c.R + through(ground.R), G: c.G + through(ground.G), B: c.B + through(ground.B), A: 0xff}
}

func mix(a, b color.NRGBA, part float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*part) }
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: 0xff}
}

func sorted[T any](cells map[grid.Cell]T) []grid.Cell {
	return slices.SortedFunc(maps.Keys(cells), func(a, b grid.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}
