package shell

import "takuban/gui/internal/kit"

// body is the open screen. If a rule panics while describing it, the fault is
// shown in its place: the window reopens where it was left, so a crash here
// would come again at every start.
func (s *Shell) body() (view kit.Node) {
	if s.Shelf.SaveCrash != nil {
		defer func() {
			if cause := recover(); cause != nil {
				view = kit.Hollow(s.Explain(s.Shelf.Crashed("showing "+string(s.Place.Tab), cause)))
			}
		}()
	}
	return s.screen().View()
}
