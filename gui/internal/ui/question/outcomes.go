package question

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/gui/internal/kit"
)

var outcomeColours = map[domain.Outcome]kit.Colour{
	domain.Critical: kit.Accent,
	domain.Special:  kit.Green,
	domain.Success:  kit.DimGreen,
	domain.Partial:  kit.DimAccent,
	domain.Failure:  kit.Outline,
	domain.Fumble:   kit.Red,
	domain.Jam:      kit.Violet,
}

// outcomeBar draws every face of the die in the colour of its outcome.
func outcomeBar(bands domain.Bands) kit.Node {
	return kit.Drawing(0, 8, func(p *kit.Painter, r kit.Rect) {
		faceWidth := r.W / float32(bands.Sides())
		for _, band := range bands {
			area := r
			area.X += faceWidth * float32(band.From-1)
			area.W = faceWidth * float32(band.To-band.From+1)
			p.Fill(area, outcomeColours[band.Outcome], 0)
		}
	})
}

// outcomeButtons lists the outcomes with their ranges. Each can be given as the
// answer by a click or by its key.
func (q prompt) outcomeButtons(check domain.Check) kit.Node {
	buttons := kit.Flow().Gap(2)
	for _, outcome := range check.Callable() {
		letter := outcomeKeys[outcome]
		keyCap := kit.Stack(kit.Text(letter).Size(10).Bold().Centre()).Width(15).Height(15).Border(kit.Wall)
		label := kit.Note(q.Say(outcome.Msg()) + " " + facesLabel(check.Bands(), outcome))
		button := kit.Row(keyCap, label).Gap(3).Pad(2, 1).Hint(q.T("call-outcome", outcome.Msg(), letter))
		buttons.Add(button.Tap(func() { q.answer(string(outcome)) }))
	}
	return buttons
}

// facesLabel lists the faces that give an outcome. Many ranges, which single
// faces such as doubles have broken up, are given as one.
func facesLabel(bands domain.Bands, outcome domain.Outcome) string {
	const mostRanges = 2
	matching := slices.DeleteFunc(slices.Clone(bands), func(b domain.Band) bool { return b.Outcome != outcome })
	if len(matching) > mostRanges && matching[1].To > matching[1].From+2 {
		return rangeLabel(matching[0].From, matching[len(matching)-1].To)
	}
	ranges := make([]string, len(matching))
	for i, band := range matching {
		ranges[i] = rangeLabel(band.From, band.To)
	}
	return strings.Join(ranges, ", ")
}

func rangeLabel(from, to int) string {
	if from == to {
		return strconv.Itoa(from)
	}
	return fmt.Sprint(from, "–", to)
}
