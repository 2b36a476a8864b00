// Package images stores portraits, maps and handouts, and keeps them decoded
// for drawing.
package images

import (
	"image"
	"io"

	"takuban/domain"
	"takuban/domain/picture"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/notice"
	"takuban/gui/internal/ui/task"
	"takuban/gui/internal/ui/userfile"
)

// mostPictures is more large images than both windows show at once.
const mostPictures = 5

// Library holds the decoded images by their hashes. A nil image is one that is
// still being decoded, or that could not be.
type Library struct {
	*ui.Context
	notices *notice.Area
	tasks   *task.Runner

	portraits map[string]*image.RGBA
	pictures  map[string]*image.RGBA
}

// New makes an empty library.
func New(ctx *ui.Context, notices *notice.Area, tasks *task.Runner) *Library {
	return &Library{
		Context:   ctx,
		notices:   notices,
		tasks:     tasks,
		portraits: map[string]*image.RGBA{},
		pictures:  map[string]*image.RGBA{},
	}
}

// Face returns how a character is pictured.
func (l *Library) Face(who *domain.Character) kit.Face {
	return kit.Face{Name: who.Name, Colour: ui.RoleColour(who), Picture: l.Portrait(who.Portrait)}
}

// Portrait returns a stored image as a small square, or nil until it is ready.
func (l *Library) Portrait(hash string) image.Image {
	portrait := l.load(l.portraits, hash, cropToPortrait)
	if portrait == nil {
		return nil // a nil pointer would make an interface that is not nil
	}
	return portrait
}

// Picture returns a stored map or handout, or nil until it is ready.
func (l *Library) Picture(hash string) *image.RGBA {
	_, cached := l.pictures[hash]
	if hash != "" && !cached && len(l.pictures) >= mostPictures {
		clear(l.pictures)
	}
	return l.load(l.pictures, hash, shrinkPicture)
}

// load returns an image from the cache. The first call for a hash starts to
// decode and resize it off the window's goroutine.
func (l *Library) load(cache map[string]*image.RGBA, hash string, resize func(image.Image) *image.RGBA) *image.RGBA {
	if cached, asked := cache[hash]; asked || hash == "" {
		return cached
	}
	cache[hash] = nil
	l.InBackground(func() func() {
		decoded, err := l.decode(hash)
		if err != nil {
			return func() { l.notices.Fail(l.withOwner(hash, err)) }
		}
		resized := resize(decoded)
		return func() {
			cache[hash] = resized
			l.Revision++
			l.Redraw()
		}
	})
	return cache[hash]
}

// withOwner returns, for a portrait that cannot be read, an error that says whose it is.
func (l *Library) withOwner(hash string, err error) error {
	if l.Desk == nil {
		return err
	}
	owners := l.World().Characters(func(c *domain.Character) bool { return c.Portrait == hash })
	if len(owners) == 0 {
		return err
	}
	return text.Fail("picture.damaged-of", owners[0].Title())
}

func (l *Library) decode(hash string) (image.Image, error) {
	data, err := l.Shelf.Store.Image(hash)
	if err != nil {
		return nil, err
	}
	return picture.Decode(data)
}

// Store saves the picture in a file, and passes its hash to done. A file that
// is no picture is reported instead.
func (l *Library) Store(file userfile.File, done func(hash string)) {
	var data []byte
	read := func(r io.Reader) error {
		var err error
		// One byte past the limit is enough for Decode to refuse it.
		data, err = io.ReadAll(io.LimitReader(r, picture.LargestMB<<20+1))
		if err != nil {
			return err
		}
		_, err = picture.Decode(data)
		return err
	}
	save := func() {
		hash, err := l.Shelf.Store.SaveImage(data)
		if err != nil {
			l.notices.Fail(text.Fail("store.unsaved", text.Cause(err)))
			return
		}
		done(hash)
	}
	l.tasks.Run(func() error { return file.Read(read) }, save)
}
