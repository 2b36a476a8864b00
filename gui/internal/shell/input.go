package shell

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"

	"takuban/domain/text"
	"takuban/gui/internal/stage"
)

// coverKey hides the window from the players, whatever has the keyboard.
const coverKey = fyne.KeyF12

// listen takes the input that belongs to no widget.
func (s *Shell) listen() {
	canvas := s.Window.Canvas()
	canvas.SetOnTypedKey(func(ev *fyne.KeyEvent) { s.Handle(func() { s.typedKey(ev) }) })
	canvas.SetOnTypedRune(func(r rune) { s.Handle(func() { s.typedRune(r) }) })
	canvas.AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { s.Handle(s.paste) })
	s.Window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) {
		files := make([]stage.File, len(uris))
		for i, uri := range uris {
			files[i].Path = uri.Path()
		}
		s.Handle(func() { s.Drop(files...) })
	})
	s.Window.SetCloseIntercept(s.quit)
}

func (s *Shell) globalKey(name fyne.KeyName) bool {
	if name == coverKey {
		s.Handle(s.toggleCover)
	}
	return name == coverKey
}

// idle reports whether a screen is there to take input.
func (s *Shell) idle() bool {
	return s.Desk != nil && !s.covered && s.Window.Canvas().Overlays().Top() == nil
}

func (s *Shell) typedKey(ev *fyne.KeyEvent) {
	if s.TypedKey(ev.Name) || !s.idle() || s.FocusQuestion() {
		return
	}
	if ev.Name == fyne.KeyEscape {
		s.Dismiss()
	}
	if taker, ok := s.screen().(keyTaker); ok {
		taker.TypedKey(ev.Name)
	}
}

// typedRune starts a line in the dice bar, unless the screen wants the character.
func (s *Shell) typedRune(r rune) {
	if !s.idle() {
		return
	}
	if taker, ok := s.screen().(keyTaker); ok && taker.TypedRune(r) || r == ' ' {
		return
	}
	s.dice.line += string(r)
	s.Focus(diceKey)
}

// statLine is three labels with their numbers, as no roll has: "AC 6, HD 1, hp 4".
var statLine = regexp.MustCompile(`(?:\b[A-Za-z]{2,3}(?: |: ?)-?\d.*?){3}|(?:\b[A-Z]{3}\d+\b.*?){4}`)

// paste takes a short line for the dice bar, and anything else for a character.
func (s *Shell) paste() {
	const longestRoll = 200
	content := strings.TrimSpace(fyne.CurrentApp().Clipboard().Content())
	switch {
	case s.covered:
	case s.idle() && content != "" && len(content) < longestRoll && !strings.ContainsAny(content, "{\n") && !statLine.MatchString(text.Narrow(content)):
		s.dice.line += content
		s.Focus(diceKey)
	default:
		s.Drop(stage.File{Text: content})
	}
}

// Drop takes files: a picture goes to the screen on show, and anything else is
// imported.
func (s *Shell) Drop(files ...stage.File) {
	switch {
	case len(files) == 0:
	case s.Desk != nil && files[0].IsImage() && s.takeImage(files[0]):
	default:
		s.Importer.Import(files...)
	}
}

func (s *Shell) takeImage(file stage.File) bool {
	taker, ok := s.screen().(imageTaker)
	if ok {
		taker.DropImage(file)
	}
	return ok
}

// quit stores what is being typed, and closes the window.
func (s *Shell) quit() {
	s.Leave()
	s.Window.Close()
}

// Leave stores whatever is not stored yet.
func (s *Shell) Leave() {
	s.leaving = true
	s.Flush()
	s.remember()
}
