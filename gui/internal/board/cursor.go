package board

import (
	"fyne.io/fyne/v2"

	"takuban/domain/grid"
	"takuban/gui/internal/kit"
)

var arrows = map[fyne.KeyName]grid.Cell{
	fyne.KeyLeft:  {X: -1},
	fyne.KeyRight: {X: 1},
	fyne.KeyUp:    {Y: -1},
	fyne.KeyDown:  {Y: 1},
}

// steer moves the cell cursor, which lets the keyboard move a token or place an
// area. It reports whether the cursor took the key.
func (s *Screen) steer(f *fight, name fyne.KeyName) bool {
	by, isArrow := arrows[name]
	if actor := f.Token(s.actor(f)); s.cursor == nil && s.placing != nil && isArrow && actor != nil {
		s.cursor = new(actor.Cell)
	}
	if s.cursor == nil {
		return false
	}
	at := *s.cursor
	switch {
	case isArrow:
		if next := (grid.Cell{X: at.X + by.X, Y: at.Y + by.Y}); f.Board.Holds(next) {
			s.cursor = &next
		}
		if s.placing != nil {
			s.placing.Command.Cells = []grid.Cell{*s.cursor}
		}
	case kit.IsEnter(name) && s.placing == nil:
		s.cursor = nil
		s.move(f, s.actor(f), at)
	default:
		s.cursor = nil
		return false
	}
	return true
}
