package shell

import "takuban/gui/internal/kit"

// guarded describes a screen or a row. If a rule panics meanwhile, the fault is
// shown in its place: the window reopens where it was left, so a crash here
// would come again at every start.
func (s *Shell) guarded(describe func() kit.Node, instead func(fault string) kit.Node) (view kit.Node) {
	if s.Shelf.SaveCrash != nil {
		defer func() {
			if cause := recover(); cause != nil {
				view = instead(s.Explain(s.Shelf.Crashed("showing "+string(s.Place.Tab), cause)))
			}
		}()
	}
	return describe()
}

func (s *Shell) body() kit.Node {
	return s.guarded(s.screen().View, func(fault string) kit.Node { return kit.Hollow(fault) })
}

func (s *Shell) row(describe func() kit.Node) kit.Node {
	return s.guarded(describe, func(fault string) kit.Node { return kit.Note(fault).Ink(kit.Red).Lines(2) })
}
