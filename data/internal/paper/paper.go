// Package paper lays out PDF printouts: sheets, cards, a session's summary,
// growth slips and the house rules. Lengths are in points, from the top left.
package paper

import (
	"cmp"
	"io"
	"strconv"
	"time"

	"github.com/signintech/gopdf"

	"takuban/domain/desk"
	"takuban/domain/font"
	"takuban/domain/text"
)

const (
	margin = 34
	// foot is the room under the text, for the footer.
	foot   = 42
	gutter = 12
)

type ink [3]uint8

// The inks stay apart on a black-and-white printer too.
var (
	black  = ink{0x16, 0x18, 0x1d}
	grey   = ink{0x5a, 0x60, 0x6c}
	ruled  = ink{0xb9, 0xbe, 0xc8}
	wash   = ink{0xef, 0xf1, 0xf5}
	accent = ink{0x24, 0x3b, 0x63}
	white  = ink{0xff, 0xff, 0xff}
)

// document is a PDF being written. Its first error is kept for the end.
type document struct {
	desk.Export
	pdf gopdf.GoPdf
	// width is that of the text, bottom where it must end, and y where it has come to.
	width, bottom, y float64
	// subject names the pages in their footer, and number counts them.
	subject  string
	number   int
	advances map[glyph]float64
	err      error
}

var sizes = map[desk.Paper]*gopdf.Rect{desk.A4: gopdf.PageSizeA4, desk.Letter: gopdf.PageSizeLetter}

// layouts fill a document for each printed format.
var layouts = map[desk.Format]func(*document) error{
	desk.Sheets: (*document).sheets, desk.Cards: (*document).cards, desk.Summary: (*document).summary,
	desk.Slips: (*document).slips, desk.HouseRules: (*document).houseRules,
}

// Write writes a printed format.
func Write(w io.Writer, e desk.Export) error {
	size := sizes[e.Paper]
	if size == nil {
		return text.Fail("export.no-paper", e.Paper)
	}
	d := &document{Export: e, width: size.W - 2*margin, bottom: size.H - foot, advances: map[glyph]float64{}}
	d.subject = d.say("export.name-" + string(e.Format))
	d.pdf.Start(gopdf.Config{PageSize: *size})
	d.pdf.SetInfo(
		gopdf.PdfInfo{Title: e.World.Campaign.Name + " · " + d.subject, Creator: "Takuban", CreationDate: e.Now},
	)
	// The geta mark is the printer's sign for a character that the font lacks.
	option := gopdf.TtfOption{OnGlyphNotFoundSubstitute: func(rune) rune { return '〓' }}
	d.note(d.pdf.AddTTFFontDataWithOption(regularFace, font.Regular, option))
	d.note(d.pdf.AddTTFFontDataWithOption(boldFace, font.Bold, option))
	if d.err == nil {
		d.note(layouts[e.Format](d))
	}
	if d.err == nil {
		_, d.err = d.pdf.WriteTo(w)
	}
	return d.err
}

func (d *document) note(err error) { d.err = cmp.Or(d.err, err) }

func (d *document) say(id string, args ...any) string { return d.Say(text.M(id, args...)) }

// page starts a page.
func (d *document) page() {
	d.pdf.AddPage()
	d.y = margin
	d.number++
	y := d.bottom + 12
	right := d.Now.Local().Format(time.DateOnly) + "   " + strconv.Itoa(d.number)
	d.label(small, d.subject+" · "+d.World.Campaign.Name, area{margin, y, d.width - 90, 10}, left)
	d.label(small, right, area{margin, y, d.width, 10}, flushRight)
}

// area is a rectangle.
type area struct{ x, y, w, h float64 }

func (a area) inset(dx, dy float64) area { return area{a.x + dx, a.y + dy, a.w - 2*dx, a.h - 2*dy} }

func (d *document) stroke(colour ink, weight float64) {
	d.pdf.SetStrokeColor(colour[0], colour[1], colour[2])
	d.pdf.SetLineWidth(weight)
}

func (d *document) shape(a area, radius float64, style string) {
	if a.w > 0 && a.h > 0 {
		d.note(d.pdf.Rectangle(a.x, a.y, a.x+a.w, a.y+a.h, style, min(radius, a.w/2, a.h/2), 6))
	}
}

func (d *document) fill(a area, radius float64, colour ink) {
	d.pdf.SetFillColor(colour[0], colour[1], colour[2])
	d.shape(a, radius, "F")
}

func (d *document) frame(a area, radius float64, colour ink, weight float64) {
	d.stroke(colour, weight)
	d.shape(a, radius, "D")
}

// rule draws a line across.
func (d *document) rule(x, y, w float64, colour ink, weight float64) {
	d.stroke(colour, weight)
	d.pdf.Line(x, y, x+w, y)
}

// hairline is the line that is written on.
func (d *document) hairline(x, y, w float64) { d.rule(x, y, w, ruled, 0.35) }

const tickSide = 6.5

// tickBox draws a box whose left edge is at x and whose middle is at y.
func (d *document) tickBox(x, y float64, ticked bool) {
	y -= tickSide / 2
	d.frame(area{x, y, tickSide, tickSide}, 1, grey, 0.55)
	if ticked {
		d.stroke(black, 1.2)
		d.pdf.Line(x+1, y+3, x+3, y+5.6)
		d.pdf.Line(x+2.6, y+5.6, x+7.2, y-0.6)
	}
}
