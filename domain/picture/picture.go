// Package picture reads portraits, within limits on their size.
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
	LargestMB      = 32
	mostMegapixels = 64
)

// Check reads only a picture's header, and names its format: "png", "jpeg".
func Check(data []byte) (format string, err error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil || config.Width < 1 || config.Height < 1:
		return "", text.Fail("picture.unreadable")
	case len(data) > LargestMB<<20 || config.Width > mostMegapixels*1e6/config.Height:
		return "", text.Fail("picture.too-large", LargestMB, mostMegapixels)
	}
	return format, nil
}

// Decode reads a picture that passes Check.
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
