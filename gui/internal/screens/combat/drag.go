package combat

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/boardview"
)

// tool is what a drag on the map does.
type tool int

const (
	// selectTool moves or rotates a token, and pans from anywhere else.
	selectTool tool = iota
	wallTool
	fogTool
	rulerTool
	// backdropTool slides the map's picture under the grid.
	backdropTool
)

func (t tool) isBrush() bool { return t == wallTool || t == fogTool }

// drag is a drag on the map. The zero value means that none is under way.
type drag struct {
	active   bool
	from, at fyne.Position
	// who is the token being dragged, if any, and rotating is set if it is held by its arrow.
	who      domain.ID
	rotating bool
	// stroke is the cells that a brush has passed over. It fills them if fills is
	// set, and otherwise clears them.
	stroke []grid.Cell
	fills  bool
}

func (d drag) offset() fyne.Position { return d.at.Subtract(d.from) }

func (s *Screen) beginDrag(f *fight, from fyne.Position) {
	s.drag = drag{
		active: true,
		from:   from,
		at:     from,
		fills:  !isPainted(f.Board, s.tool, s.camera.CellAt(from)),
	}
	if s.tool == selectTool || s.tool == wallTool {
		s.drag.who, s.drag.rotating = s.tokenAt(f, from)
	}
}

func (s *Screen) continueDrag(f *fight, from, to fyne.Position) {
	if !s.drag.active {
		s.beginDrag(f, from)
	}
	switch {
	case s.drag.who != "":
		// The token is drawn wherever the drag is.
	case s.tool == selectTool:
		s.camera.Pan(to.Subtract(s.drag.at))
	case s.tool.isBrush():
		s.extendStroke(s.drag.at, to)
	}
	s.drag.at = to
}

// extendStroke adds the cells along a line, since a quick stroke is reported as
// a few points that are far apart.
func (s *Screen) extendStroke(from, to fyne.Position) {
	const samples = 24
	for i := range samples + 1 {
		fraction := float32(i) / samples
		cell := s.camera.CellAt(from.AddXY((to.X-from.X)*fraction, (to.Y-from.Y)*fraction))
		if !slices.Contains(s.drag.stroke, cell) {
			s.drag.stroke = append(s.drag.stroke, cell)
		}
	}
}

// draggedBackdrop returns a backdrop where the drag has taken it.
func (s *Screen) draggedBackdrop(b domain.Backdrop) domain.Backdrop {
	offset := s.drag.offset()
	b.Left += float64(offset.X / s.camera.CellWidth())
	b.Top += float64(offset.Y / s.camera.CellWidth())
	return b
}

// previewDrag adds to a scene what the drag would do.
func (s *Screen) previewDrag(scene *boardview.Scene) {
	if !s.drag.active {
		return
	}
	for _, cell := range s.drag.stroke {
		switch {
		case s.tool == fogTool:
			scene.Fog[cell] = s.drag.fills
		case s.drag.fills:
			scene.Tints[cell] = kit.Wall
		default:
			delete(scene.Tints, cell)
		}
	}
	switch s.tool {
	case backdropTool:
		scene.Backdrop = s.draggedBackdrop(scene.Backdrop)
	case rulerTool:
		scene.Ruler = s.ruler(scene.Shape)
	}
}

// ruler measures the drag in cells, and in the game's own unit if it has one.
func (s *Screen) ruler(shape grid.Shape) *boardview.Ruler {
	from := s.camera.CellAt(s.drag.from)
	to := s.camera.CellAt(s.drag.at)
	cells := shape.Distance(from, to)
	label := text.M("gui.cells", cells)
	if inGameUnits := s.System().Info().Span; inGameUnits != nil {
		label = text.Dots(inGameUnits(cells), label)
	}
	return &boardview.Ruler{From: from, To: to, Label: s.Say(label)}
}

// finishDrag sends the command that the drag stands for.
func (s *Screen) finishDrag(f *fight) {
	d := s.drag
	token := f.Token(d.who)
	switch {
	case token != nil && d.rotating:
		s.rotateToken(f, d.who, s.facingToward(*token, d.at))
	case token != nil && token.Size > 1:
		// A large token may be held by any of its cells.
		s.moveToken(f, d.who, s.camera.CellAt(s.camera.Centre(token.Cell).Add(d.offset())))
	case token != nil:
		s.moveToken(f, d.who, s.camera.CellAt(d.at))
	case len(d.stroke) > 0:
		s.paintCells(f, s.tool, d.fills, d.stroke...)
	case s.tool == backdropTool:
		b := s.draggedBackdrop(f.Board.Backdrop)
		s.Commands.Do(f.edit(domain.BackdropCorner).With(fmt.Sprintf("%.3f %.3f", b.Left, b.Top)))
	}
	s.drag = drag{}
}
