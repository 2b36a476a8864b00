package board

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
	"takuban/gui/internal/tabletop"
)

func (s *Screen) plane(f *fight) kit.Node {
	board := kit.Plane{
		Key:    "board",
		Draw:   func(p *kit.Pen, r kit.Rect) { s.camera.Draw(p, r, s.scene(f)) },
		Tap:    func(at fyne.Position) { s.tap(f, at) },
		Second: func(at fyne.Position) { s.cellMenu(f, at) },
		Drag:   func(from, to fyne.Position) { s.dragged(f, from, to) },
		Drop:   func() { s.drop(f) },
		Wheel:  s.camera.Wheel,
	}
	zoom := func(turn float32) func() { return func() { s.camera.Wheel(s.camera.Middle(), turn) } }
	zooms := kit.Col(kit.Glyph("+", zoom(1)), kit.Glyph("−", zoom(-1)), kit.Glyph("□", s.camera.Fit).Hint(s.T("fit")))
	return kit.Stack(
		board,
		kit.Row(kit.Spring(), kit.Float("zoom", zooms.Fill(kit.Raised).Hint(s.T("zoom-hint")))).Top(),
	)
}

func (s *Screen) scene(f *fight) tabletop.Scene {
	scene := tabletop.SceneOf(f.Board, s.Picture(f.Board.Backdrop.Image))
	scene.Pieces = s.pieces(f)
	mover := s.actor(f)
	if s.drag.who != "" {
		mover = s.drag.who
	}
	turn := s.turnOf(f, mover)
	if s.Question() != nil && s.drag.who == "" {
		// Tokens stand where the open step has taken them, and this was for before it.
		turn = domain.TurnView{}
	}
	for cell, cost := range turn.Reach {
		// A long move would bury the board, so it shows only while a token is dragged.
		if len(turn.Reach) >= 70 && s.drag.who == "" && s.cursor == nil {
			break
		}
		// A cost would clash with the name under a token.
		scene.Tints[cell] = kit.DimBlue
		if cost > 0 && f.TokenAt(cell) == nil && f.TokenAt(grid.Cell{X: cell.X, Y: cell.Y - 1}) == nil {
			scene.Notes[cell] = strconv.Itoa(cost)
		}
	}
	for _, cell := range turn.Danger {
		scene.Tints[cell] = kit.DimAccent
		if f.TokenAt(cell) == nil {
			scene.Notes[cell] = strings.TrimSpace(scene.Notes[cell] + " !")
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
	s.showDrag(&scene)
	if s.cursor != nil {
		scene.Tints[*s.cursor] = kit.Accent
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

// underWay is a token where the open question finds it, part of the way through a move.
func (s *Screen) underWay(f *fight, token domain.Token) domain.Token {
	if o := s.Question(); o != nil && o.World != nil {
		if e := o.World.Encounter(f.ID); e != nil && e.Token(token.Who) != nil {
			return *e.Token(token.Who)
		}
	}
	return token
}

// pieces are in the order of the encounter's tokens.
func (s *Screen) pieces(f *fight) []tabletop.Piece {
	pieces := make([]tabletop.Piece, len(f.Tokens))
	for i, token := range f.Tokens {
		token = s.underWay(f, token)
		summary, extra := f.summaries[token.Who], f.view.Tokens[token.Who]
		piece := tabletop.Piece{
			Cell:     token.Cell,
			Size:     token.Size,
			Face:     s.faceOf(f, token),
			Pips:     extra.Pips,
			MostPips: extra.MostPips,
			Badge:    s.Say(extra.Badge),
		}
		if len(summary.Gauges) > 0 {
			piece.Part, piece.Whole, piece.BarInk = summary.Gauges[0].Number, summary.Gauges[0].Max, stage.Ink(
				summary.Gauges[0].Tone,
			)
		}
		if s.System().Info().Facing {
			piece.Facing = &token.Facing
		}
		switch {
		case token.Audience == domain.Secret:
			piece.Alert = "?"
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
			piece.Held = new(s.drag.at.Subtract(s.drag.from))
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
	who, _ := s.tokenAt(f, at)
	switch {
	case s.placing != nil && slices.Contains(s.placing.Command.Cells, cell):
		s.confirmArea()
	case s.placing != nil:
		s.placing.Command.Cells = []grid.Cell{cell}
		s.Notify(s.T("confirm-area", s.placing.Label))
	case who != "" && s.tool != fogging:
		s.touch(f, who)
	case s.tool == blocking, s.tool == fogging:
		s.paint(f, s.tool, !painted(f, s.tool, cell), cell)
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

func (s *Screen) cellMenu(f *fight, at fyne.Position) {
	if who, _ := s.tokenAt(f, at); who != "" {
		s.tokenMenu(f, who)
		return
	}
	cell := s.camera.CellAt(at)
	var items []kit.Item
	if actor := f.Token(s.actor(f)); actor != nil {
		items = append(items, kit.Item{Label: s.T("move-here", s.Name(actor.Who)), Pick: func() {
			s.move(f, actor.Who, cell)
		}})
		if s.System().Info().Facing {
			items = append(items, kit.Item{Label: s.T("face-here", s.Name(actor.Who)), Pick: func() {
				s.face(f, actor.Who, s.facing(*actor, at))
			}})
		}
	}
	s.Menu(append(items,
		kit.Item{Label: s.T("toggle-block"), Pick: func() { s.paint(f, blocking, f.Board.Open(cell), cell) }},
		kit.Item{Label: s.T("fog-all"), Pick: func() { s.paint(f, fogging, true, allCells(f.Board)...) }},
		kit.Item{Label: s.T("fog-none"), Pick: func() { s.paint(f, fogging, false, f.Board.Fog...) }}))
}
