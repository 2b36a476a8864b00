package value

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

const (
	// widestBody is the greatest width of a body map, as a multiple of its height.
	widestBody = 1.2
	// A part shows its name only if it is larger than this.
	namedPartWidth, namedPartHeight = 52, 38
)

// BodyMap draws a body that high, or nothing if there are no parts. Each part
// shows its hit points, if it has any, and its armour.
func (v *Viewer) BodyMap(parts []domain.BodyPart, height float32) kit.Node {
	if len(parts) == 0 {
		return nil
	}
	return kit.Drawing(0, height, func(p *kit.Painter, r kit.Rect) {
		if widest := r.H * widestBody; r.W > widest {
			r.X += (r.W - widest) / 2
			r.W = widest
		}
		for _, part := range parts {
			// A part's area is in percent of the whole.
			area := kit.Rect{
				X: r.X + r.W*float32(part.Area.X)/100,
				Y: r.Y + r.H*float32(part.Area.Y)/100,
				W: r.W * float32(part.Area.W) / 100,
				H: r.H * float32(part.Area.H) / 100,
			}
			p.Draw(v.bodyPart(part, area), area.Inset(1.5, 1.5))
		}
	})
}

func (v *Viewer) bodyPart(part domain.BodyPart, area kit.Rect) kit.Node {
	numbers := strconv.Itoa(part.Armour)
	if part.Max > 0 {
		numbers = strconv.Itoa(part.Number) + " · " + numbers
	}
	label := kit.Text(numbers).Size(13).Centre()
	fill := kit.Raised
	if part.Tone == domain.Caution || part.Tone == domain.Danger {
		fill = ui.ToneBackground(part.Tone)
		label.Bold()
	}
	nameFits := area.H > namedPartHeight && area.W > namedPartWidth
	name := kit.If(nameFits, kit.Note(v.Say(part.Label)).Size(10).Centre())
	box := kit.Col(kit.Spacer(), name, label, kit.Spacer()).Fill(fill)

	title := text.Join(" ", part.Label, text.Of(v.GaugeText(part.Gauge)))
	hint := text.Join("\n", title, text.M("gui.armour", part.Armour), part.Note)
	return v.ClickableGauge(box, part.Gauge).Hint(v.Say(hint))
}

// BodyLegend says what the numbers on a body map are, or is nothing if there
// are no parts.
func (v *Viewer) BodyLegend(parts []domain.BodyPart) kit.Node {
	switch {
	case len(parts) == 0:
		return nil
	case parts[0].Max > 0:
		return kit.Note(v.T("legend-body")).Size(11).Right()
	}
	return kit.Note(v.T("legend-armour")).Size(11).Right()
}

// Wounds draws a badge for each part that is hurt.
func (v *Viewer) Wounds(parts []domain.BodyPart) []kit.Node {
	var badges []kit.Node
	for _, part := range parts {
		if part.Number < part.Max {
			badge := kit.Badge(v.Say(part.Label)+" "+v.CompactGaugeText(part.Gauge), ui.ToneBackground(part.Tone))
			badges = append(badges, v.ClickableGauge(badge, part.Gauge))
		}
	}
	return badges
}
