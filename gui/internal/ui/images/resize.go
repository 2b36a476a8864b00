package images

import (
	"image"

	"golang.org/x/image/draw"
)

// The longest side of a decoded image, in pixels.
const (
	portraitPixels = 192
	picturePixels  = 2560
)

// shrinkPicture copies an image, smaller if it is larger than any screen needs.
func shrinkPicture(original image.Image) *image.RGBA {
	size := original.Bounds().Size()
	if longest := max(size.X, size.Y); longest > picturePixels {
		size.X = max(size.X*picturePixels/longest, 1)
		size.Y = max(size.Y*picturePixels/longest, 1)
	}
	small := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(small, small.Rect, original, original.Bounds(), draw.Src, nil)
	return small
}

// cropToPortrait cuts a square from the top, where a standing figure's face is.
func cropToPortrait(original image.Image) *image.RGBA {
	crop := original.Bounds()
	side := min(crop.Dx(), crop.Dy())
	crop.Min.X += (crop.Dx() - side) / 2
	crop.Max = crop.Min.Add(image.Pt(side, side))
	small := image.NewRGBA(image.Rect(0, 0, portraitPixels, portraitPixels))
	draw.BiLinear.Scale(small, small.Bounds(), original, crop, draw.Src, nil)
	return small
}
