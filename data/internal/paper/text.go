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
	colour rgb
}

var (
	normal  = style{size: 8.5, colour: black}
	strong  = style{size: 8.5, bold: true, colour: black}
	faint   = style{size: 8.5, colour: grey}
	small   = style{size: 7, colour: grey}
	caption = style{size: 8, bold: true, colour: accent}
	title   = style{size: 22, bold: true, colour: black}
)

func (s style) withSize(size float64) style {
	s.size = size
	return s
}

// lineHeight is the height of a line.
func (s style) lineHeight() float64 { return s.size * 1.42 }

type alignment float64

// An alignment is the share of the spare room that goes before the text.
const (
	alignLeft   alignment = 0
	alignCentre alignment = 0.5
	alignRight  alignment = 1
)

type glyph struct {
	r    rune
	bold bool
}

func (d *document) setFont(s style) {
	face := regularFace
	if s.bold {
		face = boldFace
	}
	d.recordError(d.pdf.SetFont(face, "", s.size))
}

// printable returns s on one line, in composed form and without invisible characters.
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

// measure returns the width of one line of text.
func (d *document) measure(s style, line string) float64 {
	const referenceSize = 1000
	total := 0.0
	for _, r := range printable(line) {
		key := glyph{r, s.bold}
		width, known := d.glyphWidths[key]
		if !known {
			d.setFont(s.withSize(referenceSize))
			var err error
			width, err = d.pdf.MeasureTextWidth(string(r))
			d.recordError(err)
			d.glyphWidths[key] = width
		}
		total += width
	}
	return total * s.size / referenceSize
}

// label writes one line, centred in an area's height. A line that is too long is
// made smaller and, if that is not enough, cut short with an ellipsis.
func (d *document) label(s style, line string, a area, align alignment) {
	const minScale = 0.7
	line = printable(line)
	if strings.TrimSpace(line) == "" {
		return
	}
	if width := d.measure(s, line); width > a.w+tolerance {
		scale := a.w / width
		s.size *= max(scale, minScale)
		if scale < minScale {
			line = linebreak.Prefix(line, a.w-s.size+tolerance, d.measurer(s)) + "…"
		}
	}

	d.setFont(s)
	// The library colours text with the fill colour that was set last.
	d.pdf.SetFillColor(s.colour[0], s.colour[1], s.colour[2])
	d.pdf.SetTextColor(s.colour[0], s.colour[1], s.colour[2])
	spare := a.w - d.measure(s, line)
	baseline := a.y + a.h/2 + 0.37*s.size
	d.pdf.SetXY(a.x+float64(align)*spare, baseline)
	d.recordError(d.pdf.Text(line))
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
			line, rest = linebreak.FirstLine(rest, width+tolerance, d.measurer(s))
			lines = append(lines, line)
		}
	}
	return lines
}
