package players

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/known"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

const (
	sideWidth  = 270
	mostGauges = 3
)

// The type sizes of the last roll, by where it is shown.
const (
	rollAtSide     = 60
	rollBesideFoes = 110
	rollAlone      = 170
)

func (w *Window) draw(v known.Screen) *kit.Box {
	side := kit.Col().Gap(kit.Gutter).Width(sideWidth)
	if !v.Date.Time.IsZero() {
		side.Add(w.date(v.Date))
	}
	showsMap := v.Fight != nil && v.Fight.Board.Shown
	if v.Roll != nil && (v.Handout != nil || showsMap) {
		side.Add(kit.Card(w.rolls(v, rollAtSide)))
	}
	side.Add(kit.Card(kit.Each(v.Party, w.figure)...).Gap(8).Share(1))
	centre := kit.Card(kit.Grow(w.centre(v))).Share(1)

	screen := kit.Col().Gap(kit.Gutter).Pad(kit.Gutter, kit.Gutter)
	if v.Fight != nil && !v.Fight.Exploring {
		screen.Add(w.turnOrder(*v.Fight))
	} else if v.Exploration != nil {
		screen.Add(w.exploration(*v.Exploration))
	}
	screen.Add(kit.Row(centre, side).Stretch().Gap(kit.Gutter).Share(1))
	if !w.window.FullScreen() {
		screen.Add(kit.Note(w.host.Say(text.M("gui.players-help"))).Centre())
	}
	return screen
}

func (w *Window) date(d domain.DateWords) kit.Node {
	day := kit.Text(w.host.Say(d.Full)).Size(15).Centre().MaxLines(2)
	return kit.Card(day, kit.Text(w.host.Say(d.Time)).Size(28).Bold().Centre()).Gap(0)
}

// centre draws the handout, or else the fight, or else the last roll.
func (w *Window) centre(v known.Screen) kit.Node {
	switch {
	case v.Handout != nil:
		return w.handout(*v.Handout)
	case v.Fight != nil && v.Fight.Board.Shown:
		return w.board(*v.Fight)
	case v.Fight != nil:
		return kit.Row(w.foes(*v.Fight).Share(1), kit.Grow(w.rolls(v, rollBesideFoes))).Stretch()
	}
	return w.evening(v)
}

func (w *Window) face(f known.Figure) kit.Face {
	face := kit.Face{Name: w.host.Say(f.Name), Colour: kit.Muted}
	if !f.Out {
		face.Colour = ui.SideColour(f.Side)
		face.Picture = w.host.Portrait(f.Portrait)
	}
	return face
}

func (w *Window) figure(f known.Figure) kit.Node {
	gauges := kit.Row().Gap(8)
	for _, g := range f.Bars[:min(len(f.Bars), mostGauges)] {
		label := kit.Note(w.host.Say(g.Label)).Size(10)
		number := kit.Text(strconv.Itoa(g.Number)).Size(15).Bold()
		bar := kit.Bar(g.Number, g.Max, ui.ToneColour(g.Tone), 5)
		gauges.Add(kit.Col(kit.Row(label, kit.Spacer(), number), bar).Share(1))
	}
	name := kit.Text(w.host.Say(f.Name)).Size(15).Bold()
	conditions := kit.Note(w.host.Say(text.Dots(f.Conditions...))).Colour(kit.Accent)
	return kit.Row(w.face(f).Disc(36), kit.Grow(kit.Col(name, gauges, conditions.OrNothing()))).Gap(10)
}

// roll draws a roll with its total at that size, or nothing if r is nil.
func (w *Window) roll(r *known.LastRoll, size float32) kit.Node {
	if r == nil {
		return nil
	}
	box := kit.Col(kit.Spacer(), kit.Text(w.host.Say(r.Head)).Size(max(size/7, 14)).Centre().MaxLines(3))
	if r.Total != nil {
		total := kit.Text(strconv.Itoa(*r.Total)).Size(size).Bold().Centre()
		box.Add(kit.Stack(total).Height(size * 1.15))
	}
	if outcome, colour := w.outcome(*r); outcome != "" {
		box.Add(kit.Text(outcome).Size(max(size/3.5, 22)).Bold().Colour(colour).Centre())
	}
	if r.Target != nil {
		box.Add(kit.Note(w.host.Say(text.M("gui.against", *r.Target))).Size(max(size/8, 13)).Centre())
	}
	return box.Add(kit.Spacer())
}

func (w *Window) handout(h known.Handout) kit.Node {
	page := kit.Col(kit.Text(h.Title).Size(26).Bold().Centre().OrNothing()).Gap(10)
	if h.Image == "" {
		return page.Add(kit.Grow(textToFit(h.Text))).Pad(20, 0)
	}
	caption := kit.Text(h.Text).Size(18).MaxLines(4).Centre()
	return page.Add(kit.Grow(kit.Picture(w.host.Picture(h.Image))), caption.OrNothing())
}

// textToFit sets long text smaller, since nobody can scroll a television.
func textToFit(content string) kit.Node {
	const largest, smallest = 22, 10
	return kit.Sized(func(width, height float32) kit.Node {
		size := float32(largest)
		for size > smallest && kit.HeightOf(kit.Text(content).Size(size).Wrap(), width) > height {
			size--
		}
		return kit.Scroll("handout", kit.Text(content).Size(size).Wrap())
	})
}
