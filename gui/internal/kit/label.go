package kit

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-text/typesetting/segmenter"
)

const (
	textSize = 14
	leading  = 1.4
	// slack absorbs the rounding of sums of widths.
	slack = 0.6
	// longestLine is more characters than any line of a window can show.
	longestLine = 600
)

// Label is a run of text. It is one line, cut short with an ellipsis and then
// shown whole on hover, unless it wraps.
type Label struct {
	text  string
	size  float32
	bold  bool
	ink   Ink
	align fyne.TextAlign
	// most is the number of lines that it may wrap to.
	most int

	lines   []string
	linesAt float32
	cut     bool
}

// Text is a label in the normal size and colour.
func Text(text string) *Label {
	return &Label{text: text, size: textSize, ink: Strong, most: 1, linesAt: -1}
}

// Note is a small, muted label.
func Note(text string) *Label { return Text(text).Size(12).Ink(Muted) }

// Heading is a panel's title.
func Heading(text string) *Label { return Text(text).Size(16).Bold() }

// Caption is the title of a group within a panel.
func Caption(text string) *Label { return Note(text).Bold() }

// Size sets the type size.
func (l *Label) Size(size float32) *Label {
	l.size = size
	return l
}

// Bold sets heavy type.
func (l *Label) Bold() *Label {
	l.bold = true
	return l
}

// Ink sets the colour.
func (l *Label) Ink(ink Ink) *Label {
	l.ink = ink
	return l
}

// Right aligns the text with the right edge.
func (l *Label) Right() *Label {
	l.align = fyne.TextAlignTrailing
	return l
}

// Centre centres the text.
func (l *Label) Centre() *Label {
	l.align = fyne.TextAlignCenter
	return l
}

// Wrap lets the text take as many lines as it needs.
func (l *Label) Wrap() *Label { return l.Lines(500) }

// Lines lets the text wrap to at most that many lines.
func (l *Label) Lines(most int) *Label {
	l.most = most
	return l
}

// OrNothing is the label, or no node if it has no text.
func (l *Label) OrNothing() Node { return If(l.text != "", l) }

func (l *Label) measure(s string) float32 {
	return fyne.MeasureText(s, l.size, fyne.TextStyle{Bold: l.bold}).Width
}

var oneLine = strings.NewReplacer("\r", "", "\n", " ", "\t", " ")

func clipped(s string) string {
	if len(s) > longestLine {
		runes := []rune(s)
		s = string(runes[:min(len(runes), longestLine)])
	}
	return oneLine.Replace(s)
}

func (l *Label) width() float32 { return l.measure(clipped(l.text)) }

func (l *Label) height(width float32) float32 {
	if l.most == 1 {
		return l.size * leading
	}
	return float32(len(l.layOut(width))) * l.size * leading
}

func (l *Label) layOut(width float32) []string {
	if l.linesAt == width {
		return l.lines
	}
	l.linesAt = width
	l.lines = nil
	l.cut = false
	rest := l.text
	for len(l.lines) < l.most-1 && rest != "" {
		var line string
		line, rest = l.firstLine(rest, width)
		l.lines = append(l.lines, line)
	}
	rest = clipped(rest)
	if rest != "" || l.lines == nil {
		l.cut = l.measure(rest) > width+slack
		if l.cut {
			rest = l.fitting(rest, "…", width) + "…"
		}
		l.lines = append(l.lines, rest)
	}
	return l.lines
}

// firstLine breaks s where Unicode allows, which keeps Japanese punctuation
// off the start of a line.
func (l *Label) firstLine(s string, width float32) (line, rest string) {
	paragraph, after, _ := strings.Cut(s, "\n")
	if len(paragraph) <= longestLine && l.measure(paragraph) <= width+slack {
		return clipped(paragraph), after
	}
	var breaks segmenter.Segmenter
	runes := []rune(paragraph)
	breaks.Init(runes[:min(len(runes), longestLine)])
	var used float32
	for pieces := breaks.LineIterator(); pieces.Next(); {
		piece := string(pieces.Line().Text)
		if used+l.measure(strings.TrimRight(piece, " ")) > width+slack {
			break
		}
		line, used = line+piece, used+l.measure(piece)
	}
	if line == "" {
		line = l.fitting(string(runes[:min(len(runes), longestLine)]), "", width)
	}
	if len(line) >= len(paragraph) {
		return clipped(line), after
	}
	return clipped(strings.TrimRight(line, " ")), s[len(line):]
}

// fitting is the longest start of s that fits with tail after it, and never
// less than one character.
func (l *Label) fitting(s, tail string, width float32) string {
	runes := []rune(s)
	n := sort.Search(len(runes), func(n int) bool { return l.measure(string(runes[:n+1])+tail) > width })
	return string(runes[:min(max(n, 1), len(runes))])
}

func (l *Label) paint(p *Pen, r Rect) {
	if l.text == "" || r.W < 1 || !p.sees(r) {
		return
	}
	lines := l.layOut(r.W)
	step := l.size * leading
	top := r.Y + (r.H-step*float32(len(lines)))/2
	for i, line := range lines {
		p.text(line, l, Rect{r.X, top + step*float32(i), r.W, step})
	}
	if l.cut {
		p.hot(r, spot{whole: l.text})
	}
}
