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

	"takuban/domain"
	"takuban/domain/desk"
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

func (f File) read(use func(io.Reader) error) error {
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

// ReadCharacters reads files, and passes on their characters if all were read.
func (s *Stage) ReadCharacters(files []File, done func(importing domain.Command)) {
	c := domain.Command{Verb: domain.ImportCharacters}
	s.Busy(func() error {
		for _, file := range files {
			err := file.read(func(r io.Reader) error {
				drafts, err := s.Read(r)
				c.Drafts = append(c.Drafts, drafts...)
				return err
			})
			if err != nil {
				return err
			}
		}
		return nil
	}, func() { done(c) })
}

// Import adds the characters in files to the open campaign, and shows the first.
func (s *Stage) Import(files ...File) { s.ReadCharacters(files, s.Adopt) }

// Adopt sends a command that imports characters, and shows the first of them.
func (s *Stage) Adopt(importing domain.Command) {
	s.Then(importing, func(result desk.Result) {
		if len(result.Made) > 0 {
			s.ShowCharacter(result.Made[0])
		}
		s.tell(result.Events)
	})
}

// OfferImport opens the ways to bring a character in.
func (s *Stage) OfferImport(use func(...File)) {
	s.Dismiss()
	s.Open(kit.Popup{Width: 460, Centred: true, View: func() kit.Node {
		paste := func() { use(File{Text: fyne.CurrentApp().Clipboard().Content()}) }
		choose := func() { s.ChooseFile(func(f File) { use(f) }) }
		return kit.Col(
			kit.Heading(s.T("import-title")), kit.Text(s.T("import-help")).Size(13).Wrap(), s.Problem(),
			kit.Row(kit.Primary(s.T("paste-clipboard"), paste), kit.Button(s.T("choose-file"), choose), kit.Spring(), kit.Quiet(s.T("cancel"), s.Close)).Gap(6),
		).Gap(10)
	}})
}
