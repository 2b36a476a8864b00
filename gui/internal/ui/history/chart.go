package history

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/gui/internal/kit"
)

const (
	legendWidth = 104
	labelHeight = 16
	// beforeFirstSession stands for the start of the campaign among the sessions.
	beforeFirstSession = -1
)

// lineColours has a colour for each line that a chart can show.
var lineColours = []kit.Colour{kit.Accent, kit.Green, kit.Blue, kit.Violet, kit.Red}

// series is one number's value at the start and after each session.
type series struct {
	label  string
	values []int
	// movement is the sum of its changes, up and down alike.
	movement int
}

func (s *series) last() int { return s.values[len(s.values)-1] }

// chart is a line chart of numbers over sessions.
type chart struct {
	sessions   []int
	startLabel string
	lines      []*series
	// The vertical axis runs from low to high, with a grid line at every step.
	low, high, step int
}

// Chart draws the numbers that have changed most, session by session.
func (v *Viewer) Chart(who domain.ID) kit.Node {
	var changes []change
	for _, c := range slices.Backward(v.changes(who)) {
		if c.effect.Chart && c.effect.From != c.effect.To {
			changes = append(changes, c)
		}
	}
	if len(changes) == 0 {
		return kit.EmptyState(v.T("chart-empty"))
	}

	c := &chart{sessions: sessionsOf(changes), startLabel: v.T("chart-start")}
	lines := v.seriesOf(changes, c.sessions)
	slices.SortStableFunc(lines, func(a, b *series) int { return b.movement - a.movement })
	c.lines = lines[:min(len(lines), len(lineColours))]
	// The legend goes down the right in the order of the lines' ends.
	slices.SortStableFunc(c.lines, func(a, b *series) int { return b.last() - a.last() })
	c.fitAxis()
	return kit.Drawing(0, 0, c.draw)
}

// sessionsOf takes changes that are oldest first, and returns their sessions.
func sessionsOf(changes []change) []int {
	sessions := []int{beforeFirstSession}
	for _, c := range changes {
		if c.line.Session > sessions[len(sessions)-1] {
			sessions = append(sessions, c.line.Session)
		}
	}
	return sessions
}

// seriesOf takes changes that are oldest first, and returns a series for each number.
func (v *Viewer) seriesOf(changes []change, sessions []int) []*series {
	var all []*series
	byKey := map[string]*series{}
	for _, c := range changes {
		label := v.Say(c.effect.Label)
		key := c.effect.Key + "/" + label
		s := byKey[key]
		if s == nil {
			s = &series{label: label, values: slices.Repeat([]int{c.effect.From}, len(sessions))}
			byKey[key] = s
			all = append(all, s)
		}

		first, _ := slices.BinarySearch(sessions, c.line.Session)
		for i := first; i < len(sessions); i++ {
			s.values[i] = c.effect.To
		}
		difference := c.effect.To - c.effect.From
		s.movement += max(difference, -difference)
	}
	return all
}

// fitAxis makes the vertical axis run between grid lines beyond every value.
func (c *chart) fitAxis() {
	var values []int
	for _, s := range c.lines {
		values = append(values, s.values...)
	}
	lowest := slices.Min(values)
	highest := slices.Max(values)
	c.step = gridStep(highest - lowest)
	c.low = (lowest - 1) / c.step * c.step
	c.high = (highest/c.step + 1) * c.step
}

// gridStep returns the least of 5, 10, 20, 50, 100… that crosses span in four steps.
func gridStep(span int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{5 * power, 10 * power, 20 * power} {
			if span/step <= 4 {
				return step
			}
		}
	}
}

// point returns where in the plot a value lies, at the session with that index.
func (c *chart) point(plot kit.Rect, index, value int) fyne.Position {
	x := plot.X + plot.W*float32(index)/float32(len(c.sessions)-1)
	y := plot.Y + plot.H*float32(c.high-value)/float32(c.high-c.low)
	return fyne.NewPos(x, y)
}

func (c *chart) draw(p *kit.Painter, r kit.Rect) {
	axisWidth := max(kit.WidthOf(kit.Note(strconv.Itoa(c.high)).Size(11))+8, 34)
	plot := kit.Rect{
		X: r.X + axisWidth,
		Y: r.Y + labelHeight/2,
		W: r.W - axisWidth - legendWidth,
		H: r.H - 2*labelHeight,
	}

	for number := c.low; number <= c.high; number += c.step {
		y := c.point(plot, 0, number).Y
		p.Fill(kit.Rect{X: plot.X, Y: y, W: plot.W, H: 1}, kit.Outline, 0)
		label := kit.Note(strconv.Itoa(number)).Size(11).Right()
		p.Draw(label, kit.Rect{X: r.X, Y: y - labelHeight/2, W: axisWidth - 6, H: labelHeight})
	}
	c.drawSessionLabels(p, plot, r.Y+r.H-labelHeight)
	c.drawLines(p, plot, r.Y)
}

func (c *chart) drawSessionLabels(p *kit.Painter, plot kit.Rect, y float32) {
	const mostLabels, width = 8, 48
	for i := 0; i < len(c.sessions); i += len(c.sessions)/mostLabels + 1 {
		name := strconv.Itoa(c.sessions[i])
		if i == 0 {
			name = c.startLabel
		}
		x := c.point(plot, i, c.low).X
		p.Draw(kit.Note(name).Size(11).Centre(), kit.Rect{X: x - width/2, Y: y, W: width, H: labelHeight})
	}
}

// drawLines draws each series with its name at its end. The names start no
// higher than top, and keep clear of one another.
func (c *chart) drawLines(p *kit.Painter, plot kit.Rect, top float32) {
	last := len(c.sessions) - 1
	for n, s := range c.lines {
		for i := range last {
			p.Line(c.point(plot, i, s.values[i]), c.point(plot, i+1, s.values[i+1]), lineColours[n], 2)
		}
		end := c.point(plot, last, s.last())
		y := max(end.Y-labelHeight/2, top)
		name := kit.Note(strconv.Itoa(s.last()) + " · " + s.label).Colour(lineColours[n])
		p.Draw(name, kit.Rect{X: end.X + 6, Y: y, W: legendWidth - 6, H: labelHeight})
		top = y + labelHeight
	}
}
