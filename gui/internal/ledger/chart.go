package ledger

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/gui/internal/kit"
)

var inks = []kit.Ink{kit.Accent, kit.Green, kit.Blue, kit.Violet, kit.Red}

// series is one number's value at the start and after each session.
type series struct {
	key, label string
	values     []int
	moved      int
}

// plot gives the numbers that have moved most, and the sessions that they span.
// The first session stands for the start.
func (l *Ledger) plot(who domain.ID) (lines []*series, sessions []int) {
	entries := slices.DeleteFunc(slices.Clone(l.entries(who)), func(e entry) bool {
		return !e.effect.Chart || e.effect.From == e.effect.To
	})
	slices.Reverse(entries)
	sessions = []int{-1}
	for _, e := range entries {
		if e.line.Session > sessions[len(sessions)-1] {
			sessions = append(sessions, e.line.Session)
		}
	}
	for _, e := range entries {
		key := e.effect.Key + "/" + l.Say(e.effect.Label)
		at := slices.IndexFunc(lines, func(s *series) bool { return s.key == key })
		if at < 0 {
			at = len(lines)
			lines = append(
				lines,
				&series{
					key:    key,
					label:  l.Say(e.effect.Label),
					values: slices.Repeat([]int{e.effect.From}, len(sessions)),
				},
			)
		}
		from, _ := slices.BinarySearch(sessions, e.line.Session)
		for i := from; i < len(sessions); i++ {
			lines[at].values[i] = e.effect.To
		}
		lines[at].moved += max(e.effect.To-e.effect.From, e.effect.From-e.effect.To)
	}
	slices.SortStableFunc(lines, func(a, b *series) int { return b.moved - a.moved })
	return lines[:min(len(lines), len(inks))], sessions
}

// Chart draws the numbers that have changed most, session by session.
func (l *Ledger) Chart(who domain.ID) kit.Node {
	lines, sessions := l.plot(who)
	if len(lines) == 0 {
		return kit.Hollow(l.T("chart-empty"))
	}
	low, high := lines[0].values[0], lines[0].values[0]
	for _, s := range lines {
		low, high = min(low, slices.Min(s.values)), max(high, slices.Max(s.values))
	}
	step := gridStep(high - low)
	low, high = (low-1)/step*step, (high/step+1)*step
	return kit.Drawing(0, 0, func(p *kit.Pen, r kit.Rect) {
		const legend, label = 104, 16
		axis := max(kit.WidthOf(kit.Note(strconv.Itoa(high)).Size(11))+8, 34)
		area := kit.Rect{X: r.X + axis, Y: r.Y + label/2, W: r.W - axis - legend, H: r.H - 2*label}
		point := func(i, value int) fyne.Position {
			return fyne.NewPos(
				area.X+area.W*float32(i)/float32(len(sessions)-1),
				area.Y+area.H*float32(high-value)/float32(high-low),
			)
		}
		for value := low; value <= high; value += step {
			y := point(0, value).Y
			p.Fill(kit.Rect{X: area.X, Y: y, W: area.W, H: 1}, kit.Rule, 0)
			p.Draw(
				kit.Note(strconv.Itoa(value)).Size(11).Right(),
				kit.Rect{X: r.X, Y: y - label/2, W: axis - 6, H: label},
			)
		}
		for i := 0; i < len(sessions); i += len(sessions)/8 + 1 {
			name := strconv.Itoa(sessions[i])
			if i == 0 {
				name = l.T("chart-start")
			}
			p.Draw(
				kit.Note(name).Size(11).Centre(),
				kit.Rect{X: point(i, low).X - 24, Y: r.Y + r.H - label, W: 48, H: label},
			)
		}
		// Names go down the right in the order of the lines' ends, clear of one another.
		last := len(sessions) - 1
		slices.SortStableFunc(lines, func(a, b *series) int { return b.values[last] - a.values[last] })
		free := r.Y
		for n, s := range lines {
			for i := range last {
				p.Line(point(i, s.values[i]), point(i+1, s.values[i+1]), inks[n], 2)
			}
			end := point(last, s.values[last])
			y := max(end.Y-label/2, free)
			p.Draw(
				kit.Note(strconv.Itoa(s.values[last])+" · "+s.label).Ink(inks[n]),
				kit.Rect{X: end.X + 6, Y: y, W: legend - 6, H: label},
			)
			free = y + label
		}
	})
}

// gridStep is the least of 5, 10, 20, 50, 100… that crosses span in four steps.
func gridStep(span int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{5 * power, 10 * power, 20 * power} {
			if span/step <= 4 {
				return step
			}
		}
	}
}
