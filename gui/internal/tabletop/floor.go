package tabletop

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain/grid"
	"takuban/gui/internal/kit"
)

// floor is the grid as one picture the size of the view, which stays small
// however far the board is zoomed. It is painted again only when it changes.
type floor struct {
	of    floorKey
	tints map[grid.Cell]kit.Ink
	image *image.RGBA
}

type floorKey struct {
	look          kit.Look
	view          kit.Rect
	origin        fyne.Position
	cell, scale   float32
	width, height int
	shape         grid.Shape
}

func (f *floor) picture(c *Camera, p *kit.Pen, scene Scene) image.Image {
	key := floorKey{p.Look(), c.view, c.origin, c.cell, p.Scale(), scene.Width, scene.Height, scene.Shape}
	if f.image == nil || key != f.of || !maps.Equal(f.tints, scene.Tints) {
		f.of, f.tints, f.image = key, scene.Tints, paintFloor(key, scene.Tints)
	}
	return f.image
}

func paintFloor(k floorKey, tints map[grid.Cell]kit.Ink) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, max(int(k.view.W*k.scale), 1), max(int(k.view.H*k.scale), 1)))
	pixels := float64(k.cell * k.scale)
	left, top := float64(k.origin.X*k.scale), float64(k.origin.Y*k.scale)
	line := k.look.RGBA(kit.Rule)
	var fill color.NRGBA
	last, onBoard := grid.Cell{X: -1 << 20}, false
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:]
		for x := range picture.Rect.Dx() {
			cell, margin := k.shape.Locate((float64(x)+0.5-left)/pixels, (float64(y)+0.5-top)/pixels)
			if cell != last {
				last, onBoard = cell, cell.X >= 0 && cell.Y >= 0 && cell.X < k.width && cell.Y < k.height
				if fill = k.look.RGBA(kit.Panel); onBoard {
					fill = k.look.RGBA(cmp.Or(tints[cell], kit.Panel))
				}
			}
			shade := fill
			if cover := 1 - margin*pixels; onBoard && cover > 0 {
				shade = mix(fill, line, cover)
			}
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = shade.R, shade.G, shade.B, 0xff
		}
	}
	return picture
}

func mix(a, b color.NRGBA, part float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*part) }
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: 0xff}
}

func sorted[T any](cells map[grid.Cell]T) []grid.Cell {
	return slices.SortedFunc(maps.Keys(cells), func(a, b grid.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}
