package shell

import (
	"takuban/gui/internal/kit"
)

// guard returns what build makes. If a rule panics meanwhile, it returns what
// showCrash makes of the message. The window reopens where it was left, so a
// crash here would otherwise come again at every start.
func (s *Shell) guard(build func() kit.Node, showCrash func(message string) kit.Node) (view kit.Node) {
	if s.Shelf.SaveCrash == nil {
		return build()
	}
	defer func() {
		if cause := recover(); cause != nil {
			err := s.Shelf.Crashed("showing "+string(s.Nav.Tab), cause)
			view = showCrash(s.Explain(err))
		}
	}()
	return build()
}

func (s *Shell) guardedScreen() kit.Node {
	return s.guard(s.currentScreen().View, func(message string) kit.Node { return kit.EmptyState(message) })
}

func (s *Shell) guardRow(build func() kit.Node) kit.Node {
	return s.guard(build, func(message string) kit.Node { return kit.Note(message).Colour(kit.Red).MaxLines(2) })
}

// panicHandler returns what the windows do about any other panic. Like guard, it lets
// panics through on a shelf that saves no crash files.
func (s *Shell) panicHandler() *kit.PanicHandler {
	return &kit.PanicHandler{
		Record: func(cause any) error {
			if s.Shelf.SaveCrash == nil {
				panic(cause)
			}
			return s.Shelf.Crashed("in the window", cause)
		},
		Show: func(err error) { s.Notices.Fail(err) },
		View: func(err error) kit.Node {
			return kit.EmptyState(s.Explain(err)).Fill(kit.Background).Tap(s.ClosePopup)
		},
	}
}
