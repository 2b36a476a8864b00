package stage

import (
	"image"
	"io"

	"golang.org/x/image/draw"

	"takuban/domain"
	"takuban/domain/picture"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const (
	portraitPixels, picturePixels = 192, 2560
	// mostPictures is more large images than both windows show at once.
	mostPictures = 5
)

func sideInk(c *domain.Character) kit.Ink {
	if c.Role == domain.PlayerCharacter {
		return kit.Blue
	}
	return kit.Red
}

// SideInk is the colour of a side's tokens.
func SideInk(side domain.Side) kit.Ink {
	if side == domain.Party {
		return kit.Blue
	}
	return kit.Red
}

// Face is how a character is pictured.
func (s *Stage) Face(c *domain.Character) kit.Face {
	return kit.Face{Name: c.Name, Ink: sideInk(c), Picture: s.portrait(c.Portrait)}
}

// portrait is a stored image as a small square, or nil until it is ready.
func (s *Stage) portrait(hash string) image.Image {
	if face := s.load(&s.portraits, hash, square); face != nil {
		return face
	}
	return nil
}

// Picture is a stored map or handout, or nil until it is ready.
func (s *Stage) Picture(hash string) *image.RGBA {
	if _, kept := s.pictures[hash]; hash != "" && !kept && len(s.pictures) >= mostPictures {
		clear(s.pictures)
	}
	return s.load(&s.pictures, hash, reduced)
}

// load decodes and shapes an image once, off the window's goroutine.
func (s *Stage) load(cache *map[string]*image.RGBA, hash string, shape func(image.Image) *image.RGBA) *image.RGBA {
	if _, asked := (*cache)[hash]; hash != "" && !asked {
		if *cache == nil {
			*cache = map[string]*image.RGBA{}
		}
		(*cache)[hash] = nil
		s.Aside(func() func() {
			data, err := s.Shelf.Store.Image(hash)
			var decoded image.Image
			if err == nil {
				decoded, err = picture.Decode(data)
			}
			if err != nil {
				return func() { s.Fail(err) }
			}
			shaped := shape(decoded)
			return func() {
				(*cache)[hash] = shaped
				s.Revision++
				s.Redraw()
			}
		})
	}
	return (*cache)[hash]
}

func reduced(whole image.Image) *image.RGBA {
	size := whole.Bounds().Size()
	if longest := max(size.X, size.Y); longest > picturePixels {
		size = image.Pt(max(size.X*picturePixels/longest, 1), max(size.Y*picturePixels/longest, 1))
	}
	small := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(small, small.Rect, whole, whole.Bounds(), draw.Src, nil)
	return small
}

// square crops from the top, where a standing figure's face is.
func square(face image.Image) *image.RGBA {
	from := face.Bounds()
	side := min(from.Dx(), from.Dy())
	from.Min.X += (from.Dx() - side) / 2
	from.Max = from.Min.Add(image.Pt(side, side))
	small := image.NewRGBA(image.Rect(0, 0, portraitPixels, portraitPixels))
	draw.BiLinear.Scale(small, small.Bounds(), face, from, draw.Src, nil)
	return small
}

// StoreImage stores the picture in a file, and passes its hash to set.
func (s *Stage) StoreImage(file File, set func(hash string)) {
	var data []byte
	s.Busy(func() error {
		return file.Read(func(r io.Reader) (err error) {
			data, err = io.ReadAll(io.LimitReader(r, picture.LargestMB<<20+1))
			if err == nil {
				_, err = picture.Decode(data)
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
		kit.Flow(kit.Button(s.T("choose-image"), choose), kit.If(f.Value != "", kit.Button(s.T("remove"), func() {
			set("")
		}))),
		kit.Note(s.T("drop-image")).Wrap(),
	).Gap(4))).Gap(10)
}
