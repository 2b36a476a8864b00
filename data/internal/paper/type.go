package paper

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"takuban/domain/linebreak"
)

const regularFace, boldFace = "regular", "bold"

// style is how text looks.
type style struct {
	size   float64
	bold   bool
	colour ink
}

var (
	body    = style{8.5, false, black}
	strong  = style{8.5, true, black}
	faint   = style{8.5, false, grey}
	small   = style{7, false, grey}
	caption = style{8, true, accent}
	title   = style{22, true, black}
)

func (s style) sized(size float64) style { return style{size, s.bold, s.colour} }

// leading is the height of a line.
func (s style) leading() float64 { return s.size * 1.42 }

type alignment float64

// An alignment is the share of the spare room that goes before the text.
const (
	left       alignment = 0
	centred    alignment = 0.5
	flushRight alignment = 1
)

type glyph struct {
	r    rune
	bold bool
}

func (d *document) use(s style) {
	face := regularFace
	if s.bold {
		face = boldFace
	}
	d.note(d.pdf.SetFont(face, "", s.size))
}

// printable puts text on one line, composed, and without what has no shape.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, norm.NFC.String(s))
}

func (d *document) measure(s style, line string) (width float64) {
	const em = 1000
	for _, r := range printable(line) {
		advance, known := d.advances[glyph{r, s.bold}]
		if !known {
			d.use(s.sized(em))
			var err error
			advance, err = d.pdf.MeasureTextWidth(string(r))
			d.note(err)
			d.advances[glyph{r, s.bold}] = advance
		}
		width += advance
	}
	return width * s.size / em
}

// label writes one line in the middle of an area's height. Too long a line is
// set smaller and, past that, cut short.
func (d *document) label(s style, line string, a area, align alignment) {
	const smallest = 0.7
	line = printable(line)
	if strings.TrimSpace(line) == "" {
		return
	}
	if width := d.measure(s, line); width > a.w+0.01 {
		s.size *= max(a.w/width, smallest)
		if a.w/width < smallest {
			line = linebreak.Prefix(line, a.w-s.size+0.01, d.measurer(s)) + "…"
		}
	}
	d.use(s)
	// The library colours text with the fill colour that was set last.
	d.pdf.SetFillColor(s.colour[0], s.colour[1], s.colour[2])
	d.pdf.SetTextColor(s.colour[0], s.colour[1], s.colour[2])
	d.pdf.SetXY(a.x+float64(align)*(a.w-d.measure(s, line)), a.y+a.h/2+0.37*s.size)
	d.note(d.pdf.Text(line))
}

// measurer returns a function that measures text in a style.
func (d *document) measurer(s style) func(string) float64 {
	return func(line string) float64 { return d.measure(s, line) }
}

// wrap breaks text into lines that fit in width.
func (d *document) wrap(s style, content string, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(content) {
		rest := printable(strings.TrimRight(paragraph, "\r\n"))
		if rest == "" {
			lines = append(lines, "")
		}
		for rest != "" {
			var line string
			line, rest = linebreak.FirstLine(rest, width+0.01, d.measurer(s))
			lines = append(lines, line)
		}
	}
	return lines
}
