package players

import (
	"strconv"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
	"takuban/gui/internal/tabletop"
)

const sideWidth = 270

var outcomeInks = map[domain.Outcome]kit.Ink{
	domain.Critical: kit.Accent, domain.Special: kit.Green, domain.Success: kit.Green, domain.Partial: kit.Strong,
	domain.Failure: kit.Muted, domain.Fumble: kit.Red, domain.Jam: kit.Red,
}

func (w *Window) draw(v View) *kit.Box {
	side := kit.Col().Gap(kit.Gutter).Width(sideWidth)
	var centre kit.Node
	switch {
	case v.Handout != nil:
		centre = w.handout(*v.Handout)
	case v.Fight != nil && v.Fight.Board.Shown:
		centre = w.board(*v.Fight)
	case v.Fight != nil:
		centre = kit.Row(w.lineUp(*v.Fight, domain.Foes).Share(1), kit.Grow(w.roll(v.Roll, 110))).Stretch()
	default:
		centre = kit.Col(kit.Text(v.Title).Size(26).Bold().Ink(kit.Muted).Centre(), kit.Grow(w.roll(v.Roll, 170)))
	}
	if v.Roll != nil && (v.Handout != nil || v.Fight != nil && v.Fight.Board.Shown) {
		side.Add(kit.Card(w.roll(v.Roll, 60)))
	}
	side.Add(kit.Card(kit.Each(v.Party, w.figure)...).Gap(8).Share(1))
	screen := kit.Col().Gap(kit.Gutter).Pad(kit.Gutter, kit.Gutter)
	if v.Fight != nil {
		screen.Add(w.order(*v.Fight))
	}
	return screen.Add(
		kit.Row(kit.Card(kit.Grow(centre)).Share(1), side).Stretch().Gap(kit.Gutter).Share(1),
		kit.If(!w.window.FullScreen(), kit.Note(w.stage.T("players-help")).Centre()),
	)
}

func (w *Window) face(f Figure) kit.Face {
	face := w.stage.Face(&domain.Character{Name: w.stage.Say(f.Name), Portrait: f.Portrait})
	face.Ink = stage.SideInk(f.Side)
	if f.Out {
		face.Ink = kit.Muted
		face.Picture = nil
	}
	return face
}

func (w *Window) figure(f Figure) kit.Node {
	s := w.stage
	gauges := kit.Row().Gap(8)
	for _, g := range f.Gauges[:min(len(f.Gauges), 3)] {
		numbers := kit.Row(
			kit.Note(s.Say(g.Label)).Size(10),
			kit.Spring(),
			kit.Text(strconv.Itoa(g.Number)).Size(15).Bold(),
		)
		gauges.Add(kit.Col(numbers, kit.Bar(g.Number, g.Max, stage.Ink(g.Tone), 5)).Share(1))
	}
	return kit.Row(w.face(f).Disc(36), kit.Grow(kit.Col(
		kit.Text(
			s.Say(f.Name),
		).Size(
			15,
		).Bold(),
		gauges,
		kit.Note(s.Say(text.Dots(f.Conditions...))).Ink(kit.Accent).OrNothing(),
	))).Gap(10)
}

func (w *Window) lineUp(f Fight, side domain.Side) *kit.Box {
	return kit.Col(kit.Each(f.Pieces, func(p Piece) kit.Node {
		return kit.If(p.Side == side, w.figure(p.Figure))
	})...).Gap(8)
}

func (w *Window) roll(r *Roll, size float32) kit.Node {
	if r == nil {
		return nil
	}
	s := w.stage
	box := kit.Col(kit.Spring(), kit.Text(s.Say(r.Head)).Size(max(size/7, 14)).Centre().Lines(3))
	if r.Total != nil {
		box.Add(kit.Stack(kit.Text(strconv.Itoa(*r.Total)).Size(size).Bold().Centre()).Height(size * 1.15))
	}
	if r.Outcome != "" {
		box.Add(kit.Text(s.Say(r.Outcome.Msg())).Size(max(size/3.5, 22)).Bold().Ink(outcomeInks[r.Outcome]).Centre())
	}
	if r.Target != nil {
		box.Add(kit.Note(s.T("against", *r.Target)).Size(max(size/8, 13)).Centre())
	}
	return box.Add(kit.Spring())
}

func (w *Window) handout(h domain.Handout) kit.Node {
	words := kit.Text(h.Text).Size(22).Wrap()
	page := kit.Col(kit.Text(h.Title).Size(26).Bold().Centre().OrNothing()).Gap(10)
	if h.Image != "" {
		return page.Add(kit.Grow(kit.Picture(w.stage.Picture(h.Image))), words.Size(18).Lines(4).Centre().OrNothing())
	}
	// Nobody can scroll a television, so long text is set smaller.
	return page.Add(kit.Grow(kit.Sized(func(width, height float32) kit.Node {
		for size := float32(22); size > 9 && kit.HeightOf(words, width) > height; size-- {
			words = kit.Text(h.Text).Size(size).Wrap()
		}
		return kit.Scroll("handout", words)
	}))).Pad(20, 0)
}

func (w *Window) order(f Fight) kit.Node {
	row := kit.Flow(kit.Stack(kit.Heading(w.stage.T("round", f.Round)).Size(20)).Pad(6, 0))
	for _, p := range f.Pieces {
		name := kit.Text(w.stage.Say(p.Name))
		chip := kit.Row(w.face(p.Figure).Disc(24), name).Gap(6).Pad(7, 4).Fill(kit.Raised)
		if p.Acting {
			name.Bold()
			chip.Fill(kit.DimAccent).Border(kit.Accent)
		}
		row.Add(chip)
	}
	return row.Fill(kit.Panel).Pad(6, 6)
}

func (w *Window) board(f Fight) kit.Node {
	scene := tabletop.SceneOf(f.Board, w.stage.Picture(f.Board.Backdrop.Image))
	scene.Blind = true
	for _, p := range f.Pieces {
		piece := tabletop.Piece{Cell: p.Cell, Size: p.Size, Face: w.face(p.Figure)}
		if len(p.Gauges) > 0 {
			piece.Part, piece.Whole, piece.BarInk = p.Gauges[0].Number, p.Gauges[0].Max, stage.Ink(p.Gauges[0].Tone)
		}
		if w.stage.System().Info().Facing {
			piece.Facing = &p.Facing
		}
		if p.Acting {
			piece.Ring = kit.Accent
		}
		scene.Pieces = append(scene.Pieces, piece)
	}
	last := fyne.Position{}
	return kit.Plane{
		Key:    "board",
		Draw:   func(p *kit.Pen, r kit.Rect) { w.camera.Draw(p, r, scene) },
		Tap:    func(fyne.Position) { w.toggleFullScreen() },
		Second: func(fyne.Position) { w.camera.Fit() },
		Drag: func(from, to fyne.Position) {
			w.camera.Pan(to.Subtract(from).Subtract(last))
			last = to.Subtract(from)
		},
		Drop:  func() {},
		Wheel: w.camera.Wheel,
	}
}
