package stage

import (
	"bytes"
	"image"
	_ "image/gif"  // a portrait's format
	_ "image/jpeg" // a portrait's format
	_ "image/png"  // a portrait's format
	"io"

	_ "golang.org/x/image/bmp" // a portrait's format
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // a portrait's format

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const (
	largestImageMB = 32
	mostMegapixels = 64
	portraitPixels = 192
)

func sideInk(c *domain.Character) kit.Ink {
	if c.Role == domain.PlayerCharacter {
		return kit.Blue
	}
	return kit.Red
}

// Face is how a character is pictured.
func (s *Stage) Face(c *domain.Character) kit.Face {
	return kit.Face{Name: c.Name, Ink: sideInk(c), Picture: s.portrait(c.Portrait)}
}

// portrait is a stored image as a small square. It is nil until it has been
// decoded, which happens off the window's goroutine.
func (s *Stage) portrait(hash string) image.Image {
	if _, asked := s.pictures[hash]; hash != "" && !asked {
		if s.pictures == nil {
			s.pictures = map[string]image.Image{}
		}
		s.pictures[hash] = nil
		s.Aside(func() func() {
			data, err := s.Shelf.Store.Image(hash)
			var picture image.Image
			if err == nil {
				picture, err = decode(data)
			}
			if err != nil {
				return func() { s.Fail(err) }
			}
			picture = square(picture)
			return func() { s.Handle(func() { s.pictures[hash] = picture }) }
		})
	}
	return s.pictures[hash]
}

func decode(data []byte) (image.Image, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && (len(data) > largestImageMB<<20 || config.Width*config.Height > mostMegapixels*1e6) {
		return nil, text.Fail("gui.image-too-large", largestImageMB, mostMegapixels)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, text.Fail("gui.not-an-image")
	}
	return picture, nil
}

// square crops from the top, where a standing figure's face is.
func square(picture image.Image) image.Image {
	from := picture.Bounds()
	side := min(from.Dx(), from.Dy())
	from.Min.X += (from.Dx() - side) / 2
	from.Max = from.Min.Add(image.Pt(side, side))
	small := image.NewRGBA(image.Rect(0, 0, portraitPixels, portraitPixels))
	draw.BiLinear.Scale(small, small.Bounds(), picture, from, draw.Src, nil)
	return small
}

// StoreImage stores the picture in a file, and passes its hash to set.
func (s *Stage) StoreImage(file File, set func(hash string)) {
	var data []byte
	s.Busy(func() error {
		return file.read(func(r io.Reader) (err error) {
			if data, err = io.ReadAll(io.LimitReader(r, largestImageMB<<20+1)); err == nil {
				_, err = decode(data)
			}
			return err
		})
	}, func() {
		hash, err := s.Shelf.Store.SaveImage(data)
		if err != nil {
			s.Fail(text.Fail("store.unsaved", text.Cause(err)))
			return
		}
		set(hash)
	})
}

func (s *Stage) imageField(f domain.Field, set func(hash string)) kit.Node {
	choose := func() { s.ChooseFile(func(file File) { s.StoreImage(file, set) }) }
	face := kit.Face{Ink: kit.Raised, Picture: s.portrait(f.Value)}
	return kit.Row(kit.If(f.Value != "", face.Tile(72, 8)), kit.Grow(kit.Col(
		kit.Flow(kit.Button(s.T("choose-image"), choose), kit.If(f.Value != "", kit.Button(s.T("remove"), func() { set("") }))),
		kit.Note(s.T("drop-image")).Wrap(),
	).Gap(4))).Gap(10)
}
