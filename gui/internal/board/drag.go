package board

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/tabletop"
)

// tool is what a drag does. With none it moves or turns a token, or else pans.
type tool int

const (
	selecting tool = iota
	blocking
	fogging
	measuring
	aligning
)

// drag is a drag under way.
type drag struct {
	begun    bool
	from, at fyne.Position
	who      domain.ID
	turning  bool
	// stroke is the cells that a brush will fill, or clear if not fills.
	stroke []grid.Cell
	fills  bool
}

func painted(f *fight, brush tool, cell grid.Cell) bool {
	if brush == fogging {
		return slices.Contains(f.Board.Fog, cell)
	}
	return slices.Contains(f.Board.Blocked, cell)
}

func allCells(b domain.Board) []grid.Cell {
	cells := make([]grid.Cell, b.Width*b.Height)
	for i := range cells {
		cells[i] = grid.Cell{X: i % b.Width, Y: i / b.Width}
	}
	return cells
}

func (s *Screen) paint(f *fight, brush tool, fills bool, cells ...grid.Cell) {
	c := f.command(domain.PaintCells, domain.BlockedLayer).With(domain.Switch(fills))
	c.Cells = cells
	if brush == fogging {
		c.Item = domain.FogLayer
	}
	s.Do(c)
}

func (s *Screen) dragged(f *fight, from, to fyne.Position) {
	d := &s.drag
	if !d.begun {
		*d = drag{begun: true, from: from, at: from, fills: !painted(f, s.tool, s.camera.CellAt(from))}
		if s.tool == selecting || s.tool == blocking {
			d.who, d.turning = s.tokenAt(f, from)
		}
	}
	switch {
	case d.who != "":
	case s.tool == selecting:
		s.camera.Pan(to.Subtract(d.at))
	case s.tool == blocking, s.tool == fogging:
		// A quick stroke is reported as a few far-apart points.
		const samples = 24
		for i := range samples + 1 {
			part := float32(i) / samples
			if cell := s.camera.CellAt(
				d.at.AddXY((to.X-d.at.X)*part, (to.Y-d.at.Y)*part),
			); !slices.Contains(
				d.stroke,
				cell,
			) {
				d.stroke = append(d.stroke, cell)
			}
		}
	}
	d.at = to
}

// shifted is a backdrop where the drag has taken it.
func (s *Screen) shifted(b domain.Backdrop) domain.Backdrop {
	by := s.drag.at.Subtract(s.drag.from)
	b.Left, b.Top = b.Left+float64(by.X/s.camera.CellWidth()), b.Top+float64(by.Y/s.camera.CellWidth())
	return b
}

// showDrag adds to a scene what the drag would do.
func (s *Screen) showDrag(scene *tabletop.Scene) {
	d := s.drag
	for _, cell := range d.stroke {
		if s.tool == fogging {
			scene.Fog[cell] = d.fills
		} else if delete(scene.Tints, cell); d.fills {
			scene.Tints[cell] = kit.Wall
		}
	}
	switch {
	case d.begun && s.tool == aligning:
		scene.Backdrop = s.shifted(scene.Backdrop)
	case d.begun && s.tool == measuring:
		from := s.camera.CellAt(d.from)
		to := s.camera.CellAt(d.at)
		cells := scene.Shape.Distance(from, to)
		label := text.M("gui.cells", cells)
		if span := s.System().Info().Span; span != nil {
			label = text.Dots(span(cells), label)
		}
		scene.Ruler = &tabletop.Ruler{From: from, To: to, Label: s.Say(label)}
	}
}

func (s *Screen) drop(f *fight) {
	d := s.drag
	token := f.Token(s.drag.who)
	switch {
	case token != nil && d.turning:
		s.face(f, d.who, s.facing(*token, d.at))
	case token != nil && token.Size > 1:
		s.move(f, d.who, s.camera.CellAt(s.camera.Centre(token.Cell).Add(d.at.Subtract(d.from))))
	case token != nil:
		s.move(f, d.who, s.camera.CellAt(d.at))
	case len(d.stroke) > 0:
		s.paint(f, s.tool, d.fills, d.stroke...)
	case s.tool == aligning:
		b := s.shifted(f.Board.Backdrop)
		s.Do(f.command(domain.EditEncounter, domain.BackdropCorner).With(fmt.Sprintf("%.3f %.3f", b.Left, b.Top)))
	}
	s.drag = drag{}
}
