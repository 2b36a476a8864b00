package pictures

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"takuban/domain"
	"takuban/domain/grid"
)

const mostPixelsPerCell = 72

var (
	floorColour = color.RGBA{R: 0x2b, G: 0x2f, B: 0x3b, A: 0xff}
	lineColour  = color.RGBA{R: 0x45, G: 0x4b, B: 0x5c, A: 0xff}
	wallColour  = color.RGBA{R: 0x6b, G: 0x72, B: 0x86, A: 0xff}
	fogColour   = color.RGBA{R: 0x08, G: 0x09, B: 0x0c, A: 0xff}
)

// FloorSize returns the width and the height of a board's Floor, in the units of its shape's plane.
func FloorSize(board domain.Board) (width, height float64) {
	if !board.Hexes {
		return float64(board.Width), float64(board.Height)
	}
	// The first row's centres are as far from the top as the last row's are from the bottom.
	_, top := board.Shape().Centre(grid.Cell{})
	_, bottom := board.Shape().Centre(grid.Cell{Y: board.Height - 1})
	return float64(board.Width) + 0.5, top + bottom
}

// drawFloor takes a nil backdrop for a board that has none.
func drawFloor(board domain.Board, backdrop image.Image, longest int) *image.RGBA {
	width, height := FloorSize(board)
	scale := min(float64(longest)/max(width, height, 1), mostPixelsPerCell)
	floor := image.NewRGBA(image.Rect(0, 0, max(int(width*scale), 1), max(int(height*scale), 1)))
	draw.Draw(floor, floor.Rect, image.NewUniform(floorColour), image.Point{}, draw.Src)
	if backdrop != nil {
		place := board.Backdrop
		size := backdrop.Bounds().Size()
		across := place.Across * scale
		area := image.Rect(0, 0, int(across), int(across*float64(size.Y)/float64(size.X)))
		area = area.Add(image.Pt(int(place.Left*scale), int(place.Top*scale)))
		draw.ApproxBiLinear.Scale(floor, area, backdrop, backdrop.Bounds(), draw.Over, nil)
	}

	covers := map[grid.Cell]color.RGBA{}
	for _, cell := range board.Blocked {
		covers[cell] = wallColour
	}
	for _, cell := range board.Fog {
		covers[cell] = fogColour
	}
	shape := board.Shape()
	for y := range floor.Rect.Dy() {
		for x := range floor.Rect.Dx() {
			cell, margin := shape.Locate((float64(x)+0.5)/scale, (float64(y)+0.5)/scale)
			cover, isCovered := covers[cell]
			switch {
			case !board.Holds(cell):
				floor.SetRGBA(x, y, fogColour)
			case isCovered:
				floor.SetRGBA(x, y, cover)
			case margin*scale < 0.75:
				floor.SetRGBA(x, y, lineColour)
			}
		}
	}
	return floor
}
