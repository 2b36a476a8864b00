// Package pictures makes the pictures that phones get. Each is drawn afresh at a phone's size, so
// it holds nothing of the stored file but what is in sight: no metadata, and nothing under fog.
package pictures

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	"image/jpeg"

	"golang.org/x/image/draw"

	"takuban/domain"
	"takuban/domain/picture"
)

// The longest side of a picture, in pixels.
const (
	portraitPixels = 192
	picturePixels  = 1600
)

// Picture describes a stored image at some size, or the floor of a board.
type Picture struct {
	image   string
	longest int
	board   *domain.Board
}

// Portrait describes the stored image with a hash, small.
func Portrait(hash string) Picture { return Picture{image: hash, longest: portraitPixels} }

// Handout describes the stored image with a hash.
func Handout(hash string) Picture { return Picture{image: hash, longest: picturePixels} }

// Floor describes a board with its backdrop, walls and fog.
func Floor(board domain.Board) Picture {
	return Picture{image: board.Backdrop.Image, longest: picturePixels, board: &board}
}

// Name returns a file name that is the same only for the same picture.
func (p Picture) Name() string {
	sum := sha256.Sum256(fmt.Append(nil, p.image, p.longest, p.board))
	return hex.EncodeToString(sum[:16]) + ".jpg"
}

// JPEG draws the picture. It reads a stored image through load, and fails if that does or
// the image is damaged.
func (p Picture) JPEG(load func(hash string) ([]byte, error)) ([]byte, error) {
	var stored image.Image
	if p.image != "" {
		data, err := load(p.image)
		if err != nil {
			return nil, err
		}
		stored, err = picture.Decode(data)
		if err != nil {
			return nil, err
		}
	}

	var drawn *image.RGBA
	if p.board != nil {
		drawn = drawFloor(*p.board, stored, p.longest)
	} else {
		drawn = shrink(stored, p.longest)
	}
	var file bytes.Buffer
	err := jpeg.Encode(&file, drawn, &jpeg.Options{Quality: 85})
	return file.Bytes(), err
}

// shrink puts an image on white, since a JPEG cannot be transparent.
func shrink(original image.Image, longest int) *image.RGBA {
	size := original.Bounds().Size()
	if side := max(size.X, size.Y); side > longest {
		size = image.Pt(max(size.X*longest/side, 1), max(size.Y*longest/side, 1))
	}
	small := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(small, small.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(small, small.Rect, original, original.Bounds(), draw.Over, nil)
	return small
}
