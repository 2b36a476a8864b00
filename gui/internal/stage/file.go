package stage

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// patience is how long work may take before it is shown.
const patience = 200 * time.Millisecond

// File is something to read: a path, or else pasted text.
type File struct{ Path, Text string }

// IsImage reports whether the file is named as a picture.
func (f File) IsImage() bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"}, strings.ToLower(filepath.Ext(f.Path)))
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

// ChooseFile lets the GM pick a file to read.
func (s *Stage) ChooseFile(chosen func(File)) {
	d := dialog.NewFileOpen(func(r fyne.URIReadCloser, err error) {
		if err != nil {
			s.Fail(err)
		} else if r != nil {
			_ = r.Close() // it is opened again by its path
			s.Handle(func() { chosen(File{Path: r.URI().Path()}) })
		}
	}, s.Window)
	s.ShowFileDialog(d, s.T("choose-file"))
}

// ShowFileDialog shows one of the toolkit's dialogs in the reader's language.
func (s *Stage) ShowFileDialog(d *dialog.FileDialog, title string) {
	d.SetConfirmText(s.T("open"))
	d.SetDismissText(s.T("cancel"))
	d.SetTitleText(title)
	d.SetView(dialog.ListView)
	d.Show()
	d.Resize(s.Window.Canvas().Size().Subtract(fyne.NewSize(240, 120)))
}

// Busy does work off the window's goroutine and then, unless it failed, calls
// done. If it takes long the GM is told, and can give it up.
func (s *Stage) Busy(work func() error, done func()) {
	shown, cancelled, started := false, false, s.Desk
	stop := s.After(patience, func() {
		shown = true
		s.Open(kit.Popup{Width: 300, Centred: true, Closed: func() { cancelled = true }, View: func() kit.Node {
			return kit.Row(kit.Text(s.T("working")), kit.Spring(), kit.Button(s.T("cancel"), s.Close))
		}})
	})
	s.Aside(func() func() {
		err := work()
		return func() {
			if stop(); cancelled || s.Desk != started {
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
