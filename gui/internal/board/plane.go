package board

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
	"takuban/gui/internal/tabletop"
)

// tool is what a drag on an empty cell does.
type tool int

const (
	selecting tool = iota
	blocking
)

const zoomStep = 1.15

// drag is a drag under way. It moves or turns a token, paints, or pans.
type drag struct {
	begun   bool
	who     domain.ID
	turning bool
	at      fyne.Position
	// painted are the cells that will be blocked, or cleared if not blocks.
	painted []grid.Cell
	blocks  bool
}

func (s *Screen) plane(f *fight) kit.Node {
	return kit.Plane{
		Key:    "board",
		Draw:   func(p *kit.Pen, r kit.Rect) { s.camera.Draw(p, r, s.scene(f)) },
		Tap:    func(at fyne.Position) { s.tap(f, at) },
		Second: func(at fyne.Position) { s.cellMenu(f, at) },
		Drag:   func(from, to fyne.Position) { s.dragged(f, from, to) },
		Drop:   func() { s.drop(f) },
		Wheel: func(at fyne.Position, turn float32) {
			if turn > 0 {
				s.camera.Zoom(at, zoomStep)
			} else if turn < 0 {
				s.camera.Zoom(at, 1/zoomStep)
			}
		},
	}
}

func (s *Screen) scene(f *fight) tabletop.Scene {
	scene := tabletop.Scene{
		Shape: s.System().Info().Shape, Width: f.Board.Width, Height: f.Board.Height,
		Tints: map[grid.Cell]kit.Ink{}, Notes: map[grid.Cell]string{}, Pieces: s.pieces(f),
	}
	mover := s.actor(f)
	if s.drag.who != "" {
		mover = s.drag.who
	}
	turn := s.turnOf(f, mover)
	for cell, cost := range turn.Reach {
		// A cost would clash with the name under a token, and those of a whole
		// long move would bury the board.
		if scene.Tints[cell] = kit.DimBlue; cost > 0 && f.TokenAt(cell) == nil && f.TokenAt(grid.Cell{X: cell.X, Y: cell.Y - 1}) == nil && (len(turn.Reach) < 70 || s.drag.who != "") {
			scene.Notes[cell] = strconv.Itoa(cost)
		}
	}
	for _, cell := range turn.Danger {
		if scene.Tints[cell] = kit.DimAccent; f.TokenAt(cell) == nil {
			scene.Notes[cell] += "!"
		}
	}
	for _, cell := range turn.Threat {
		scene.Tints[cell] = kit.DimRed
	}
	if a := s.placing; a != nil && len(a.Command.Cells) > 0 {
		clear(scene.Tints)
		clear(scene.Notes)
		for _, cell := range a.Area.Cells(scene.Shape, a.Command.Cells[0]) {
			scene.Tints[cell] = kit.DimRed
		}
		scene.Tints[a.Command.Cells[0]] = kit.Red
	}
	for _, cell := range f.Board.Blocked {
		scene.Tints[cell] = kit.Wall
	}
	for _, cell := range s.drag.painted {
		if delete(scene.Tints, cell); s.drag.blocks {
			scene.Tints[cell] = kit.Wall
		}
	}
	for _, link := range f.view.Links {
		if a, b := f.Token(link[0]), f.Token(link[1]); a != nil && b != nil {
			scene.Links = append(scene.Links, [2]grid.Cell{a.Cell, b.Cell})
		}
	}
	for _, a := range turn.Actions {
		if t, ok := targetOf(a, s.target(f)); ok && a.Barred == nil && t.Barred == nil {
			for i := 1; i < len(t.Path); i++ {
				scene.Links = append(scene.Links, [2]grid.Cell{t.Path[i-1], t.Path[i]})
			}
		}
	}
	return scene
}

// pieces are in the order of the encounter's tokens.
func (s *Screen) pieces(f *fight) []tabletop.Piece {
	pieces := make([]tabletop.Piece, len(f.Tokens))
	for i, token := range f.Tokens {
		summary, extra := f.summaries[token.Who], f.view.Tokens[token.Who]
		piece := tabletop.Piece{Cell: token.Cell, Face: s.faceOf(f, token), Pips: extra.Pips, MostPips: extra.MostPips, Badge: s.Say(extra.Badge)}
		if len(summary.Gauges) > 0 {
			piece.Part, piece.Whole, piece.BarInk = summary.Gauges[0].Number, summary.Gauges[0].Max, stage.Ink(summary.Gauges[0].Tone)
		}
		if s.System().Info().Facing {
			piece.Facing = &token.Facing
		}
		switch {
		case summary.Out:
			piece.Alert = "×"
		case len(summary.Conditions) > 0:
			piece.Alert = "!"
		}
		switch token.Who {
		case s.actor(f):
			piece.Ring = kit.Accent
		case s.target(f):
			piece.Ring = kit.Strong
		}
		if token.Who == s.drag.who && s.drag.turning {
			piece.Facing = new(s.facing(token, s.drag.at))
		} else if token.Who == s.drag.who {
			piece.Held = &s.drag.at
		}
		pieces[i] = piece
	}
	return pieces
}

func (s *Screen) facing(token domain.Token, at fyne.Position) int {
	if cell := s.camera.CellAt(at); cell != token.Cell {
		return grid.Toward(s.System().Info().Shape, token.Cell, cell)
	}
	return token.Facing
}

func (s *Screen) tokenAt(f *fight, at fyne.Position) (who domain.ID, arrow bool) {
	if i, arrow := s.camera.PieceAt(at, s.pieces(f)); i >= 0 {
		return f.Tokens[i].Who, arrow
	}
	return "", false
}

func (s *Screen) tap(f *fight, at fyne.Position) {
	cell := s.camera.CellAt(at)
	switch who, _ := s.tokenAt(f, at); {
	case s.placing != nil && slices.Contains(s.placing.Command.Cells, cell):
		s.confirmArea()
	case s.placing != nil:
		s.placing.Command.Cells = []grid.Cell{cell}
		s.Notify(s.T("confirm-area", s.placing.Label))
	case who != "":
		s.touch(f, who)
	case s.tool == blocking:
		s.paint(f, f.Board.Open(cell), cell)
	default:
		s.FocusQuestion()
	}
}

// confirmArea does the action whose area is on show.
func (s *Screen) confirmArea() {
	if a := *s.placing; len(a.Command.Cells) > 0 {
		s.placing = nil
		s.Dismiss()
		s.Act(a)
	}
}

func (s *Screen) dragged(f *fight, from, to fyne.Position) {
	d := &s.drag
	if !d.begun {
		who, arrow := s.tokenAt(f, from)
		*d = drag{begun: true, who: who, turning: arrow, at: from, blocks: f.Board.Open(s.camera.CellAt(from))}
	}
	switch {
	case d.who != "":
	case s.tool == blocking:
		// A quick stroke is reported as a few far-apart points.
		const samples = 24
		for i := range samples + 1 {
			part := float32(i) / samples
			if cell := s.camera.CellAt(d.at.AddXY((to.X-d.at.X)*part, (to.Y-d.at.Y)*part)); !slices.Contains(d.painted, cell) {
				d.painted = append(d.painted, cell)
			}
		}
	default:
		s.camera.Pan(to.Subtract(d.at))
	}
	d.at = to
}

func (s *Screen) drop(f *fight) {
	d := s.drag
	switch s.drag = (drag{}); {
	case f.Token(d.who) != nil && d.turning:
		s.face(f, d.who, s.facing(*f.Token(d.who), d.at))
	case d.who != "":
		s.move(f, d.who, s.camera.CellAt(d.at))
	case len(d.painted) > 0:
		s.paint(f, d.blocks, d.painted...)
	}
}

func (s *Screen) move(f *fight, who domain.ID, to grid.Cell) {
	c := f.command(domain.MoveToken, "", who)
	c.Cells = []grid.Cell{to}
	s.Do(c)
}

func (s *Screen) face(f *fight, who domain.ID, facing int) {
	c := f.command(domain.TurnToken, "", who)
	c.Number = facing
	s.Do(c)
}

func (s *Screen) paint(f *fight, blocks bool, cells ...grid.Cell) {
	c := f.command(domain.PaintCells, "").With(domain.Switch(blocks))
	c.Cells = cells
	s.Do(c)
}

func (s *Screen) cellMenu(f *fight, at fyne.Position) {
	if who, _ := s.tokenAt(f, at); who != "" {
		s.tokenMenu(f, who)
		return
	}
	cell := s.camera.CellAt(at)
	var items []kit.Item
	if actor := f.Token(s.actor(f)); actor != nil {
		items = append(items, kit.Item{Label: s.T("move-here", s.Name(actor.Who)), Pick: func() { s.move(f, actor.Who, cell) }})
		if s.System().Info().Facing {
			items = append(items, kit.Item{Label: s.T("face-here", s.Name(actor.Who)), Pick: func() { s.face(f, actor.Who, s.facing(*actor, at)) }})
		}
	}
	s.Menu(append(items, kit.Item{Label: s.T("toggle-block"), Pick: func() { s.paint(f, f.Board.Open(cell), cell) }}))
}
