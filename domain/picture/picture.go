// Package picture reads portraits and other pictures, within limits on their size.
package picture

import (
	"bytes"
	"image"
	_ "image/gif"  // a portrait's format
	_ "image/jpeg" // a portrait's format
	_ "image/png"  // a portrait's format

	_ "golang.org/x/image/bmp"  // a portrait's format
	_ "golang.org/x/image/webp" // a portrait's format

	"takuban/domain/text"
)

const (
	// LargestMB is the most that a picture's file may hold, in megabytes.
	LargestMB     = 32
	maxMegapixels = 64
)

// Check reads only a picture's header, and returns its format: "png", "jpeg",
// "gif", "bmp" or "webp". It fails if data is none of those, or is over LargestMB
// or 64 megapixels.
func Check(data []byte) (format string, err error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width < 1 || config.Height < 1 {
		return "", text.Fail("picture.unreadable")
	}
	// Dividing cannot overflow, as multiplying the width by the height could.
	maxWidth := maxMegapixels * 1_000_000 / config.Height
	if len(data) > LargestMB<<20 || config.Width > maxWidth {
		return "", text.Fail("picture.too-large", LargestMB, maxMegapixels)
	}
	return format, nil
}

// Decode returns the picture in data. It fails as Check does, or if the file is damaged.
func Decode(data []byte) (image.Image, error) {
	if _, err := Check(data); err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, text.Fail("picture.unreadable")
	}
	return decoded, nil
}
