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
