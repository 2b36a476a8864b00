package stage

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"takuban/domain/text"
	"takuban/gui/internal/browse"
	"takuban/gui/internal/kit"
)

// patience is how long work may take before it is shown.
const patience = 200 * time.Millisecond

// File is something to read: a path, or else pasted text.
type File struct{ Path, Text string }

// IsImage reports whether the file is named as a picture.
func (f File) IsImage() bool {
	return slices.Contains(
		[]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"},
		strings.ToLower(filepath.Ext(f.Path)),
	)
}

// Read hands the content to use, and names the file in any error.
func (f File) Read(use func(io.Reader) error) error {
	if f.Path == "" {
		return use(strings.NewReader(f.Text))
	}
	file, err := os.Open(f.Path)
	if err == nil {
		err = use(file)
		_ = file.Close() // it was only read
	}
	if err != nil {
		return text.Fail("import.in-file", filepath.Base(f.Path), text.Cause(err))
	}
	return nil
}

// ChooseFile lets the GM pick a file to read, starting where the last one was.
func (s *Stage) ChooseFile(chosen func(File)) {
	browse.Dialog{
		Host:  s.Host,
		Words: s.Printer,
		Title: s.T("choose-file"),
		From:  s.browsed,
		Chosen: func(path string) {
			s.browsed = filepath.Dir(path)
			chosen(File{Path: path})
		},
	}.Open()
}

// Busy does work off the window's goroutine and then, unless it failed, calls
// done. If it takes long the GM is told, and can give it up.
func (s *Stage) Busy(work func() error, done func()) {
	shown := false
	cancelled := false
	started := s.Desk
	stop := s.After(patience, func() {
		shown = true
		s.Open(kit.Popup{Width: 300, Centred: true, Closed: func() { cancelled = true }, View: func() kit.Node {
			return kit.Row(kit.Text(s.T("working")), kit.Spring(), kit.Button(s.T("cancel"), s.Close))
		}})
	})
	s.Aside(func() func() {
		err := work()
		return func() {
			stop()
			if cancelled || s.Desk != started {
				return
			}
			s.Handle(func() {
				if shown {
					s.Close()
				}
				if err != nil {
					s.Fail(err)
					return
				}
				done()
			})
		}
	})
}

// Importer is the window's way in for other tools' files.
type Importer interface {
	// Offer shows the ways to bring characters in, and OfferLog a chat log.
	Offer()
	OfferLog()
	// Import shows what files hold, for the GM to accept.
	Import(files ...File)
}
