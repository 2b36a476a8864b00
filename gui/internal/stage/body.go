package stage

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// Body draws a body map that high, or nothing if there are no parts. Each part
// shows its hit points, if it has any, and its armour.
func (s *Stage) Body(parts []domain.BodyPart, height float32) kit.Node {
	return kit.If(len(parts) > 0, kit.Drawing(0, height, func(p *kit.Pen, r kit.Rect) {
		if widest := r.H * 1.2; r.W > widest {
			r.X = r.X + (r.W-widest)/2
			r.W = widest
		}
		for _, part := range parts {
			area := kit.Rect{
				X: r.X + r.W*float32(part.Area.X)/100,
				Y: r.Y + r.H*float32(part.Area.Y)/100,
				W: r.W * float32(part.Area.W) / 100,
				H: r.H * float32(part.Area.H) / 100,
			}
			p.Draw(s.bodyPart(part, area), area.Inset(1.5, 1.5))
		}
	}))
}

func (s *Stage) bodyPart(part domain.BodyPart, area kit.Rect) kit.Node {
	figures := strconv.Itoa(part.Armour)
	fill := kit.Raised
	if part.Max > 0 {
		figures = strconv.Itoa(part.Number) + " · " + figures
	}
	label := kit.Text(figures).Size(13).Centre()
	if part.Tone == domain.Caution || part.Tone == domain.Danger {
		fill = Ground(part.Tone)
		label.Bold()
	}
	name := kit.If(area.H > 38 && area.W > 52, kit.Note(s.Say(part.Label)).Size(10).Centre())
	hint := text.Join(
		"\n",
		text.Join(" ", part.Label, text.Of(s.Amount(part.Gauge, " "))),
		text.M("gui.armour", part.Armour),
		part.Note,
	)
	return s.LiveGauge(kit.Col(kit.Spring(), name, label, kit.Spring()).Fill(fill), part.Gauge).Hint(s.Say(hint))
}

// Legend says what the numbers on a body map are, or is nothing if there is none.
func (s *Stage) Legend(parts []domain.BodyPart) kit.Node {
	switch {
	case len(parts) == 0:
		return nil
	case parts[0].Max > 0:
		return kit.Note(s.T("legend-body")).Size(11).Right()
	}
	return kit.Note(s.T("legend-armour")).Size(11).Right()
}

// Wounds lists the parts that are hurt.
func (s *Stage) Wounds(parts []domain.BodyPart) []kit.Node {
	return kit.Each(parts, func(part domain.BodyPart) kit.Node {
		return kit.If(
			part.Number < part.Max,
			s.LiveGauge(kit.Badge(s.Say(part.Label)+" "+s.Amount(part.Gauge, ""), Ground(part.Tone)), part.Gauge),
		)
	})
}
