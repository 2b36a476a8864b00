// Package paper lays out PDF printouts: sheets, cards, a session's summary,
// growth slips and the house rules. Lengths are in points, from the top left.
package paper

import (
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/signintech/gopdf"

	"takuban/domain/desk"
	"takuban/domain/font"
	"takuban/domain/text"
)

const (
	margin = 34
	// footerHeight is the room under the text, for the footer.
	footerHeight = 42
	// gutter is the room between columns.
	gutter = 12
	// tolerance absorbs the rounding of sums of lengths.
	tolerance = 0.01
)

type rgb [3]uint8

// These colours can be told apart on a black-and-white printer too.
var (
	black     = rgb{0x16, 0x18, 0x1d}
	grey      = rgb{0x5a, 0x60, 0x6c}
	lightGrey = rgb{0xb9, 0xbe, 0xc8}
	paleGrey  = rgb{0xef, 0xf1, 0xf5}
	accent    = rgb{0x24, 0x3b, 0x63}
	white     = rgb{0xff, 0xff, 0xff}
)

// document is a PDF being written.
type document struct {
	desk.Export
	pdf gopdf.GoPdf
	// width is the page's width between its margins.
	width float64
	// y is where the next thing goes on the page, and bottom is where the footer starts.
	y, bottom float64
	// subject and pageNumber are shown in the footer.
	subject     string
	pageNumber  int
	glyphWidths map[glyph]float64
	// unprintable are the characters so far that the font lacks, each once.
	unprintable []string
	// err is the first error so far, which Write returns.
	err error
}

var pageSizes = map[desk.Paper]*gopdf.Rect{desk.A4: gopdf.PageSizeA4, desk.Letter: gopdf.PageSizeLetter}

// layouts fill a document for each printed format.
var layouts = map[desk.Format]func(*document) error{
	desk.Sheets:     (*document).sheets,
	desk.Cards:      (*document).cards,
	desk.Summary:    (*document).summary,
	desk.Slips:      (*document).slips,
	desk.HouseRules: (*document).houseRules,
}

// Write writes the PDF of a printed format.
func Write(w io.Writer, e desk.Export) error {
	d, err := newDocument(e)
	if err != nil {
		return err
	}
	d.recordError(layouts[e.Format](d))
	if d.err != nil {
		return d.err
	}
	if len(d.unprintable) > 0 && e.Warn != nil {
		e.Warn(text.M("export.unprintable", text.Some(d.unprintable), string(missingGlyph)))
	}
	_, err = d.pdf.WriteTo(w)
	return err
}

func newDocument(e desk.Export) (*document, error) {
	size := pageSizes[e.Paper]
	if size == nil {
		return nil, text.Fail("export.no-paper", e.Paper)
	}
	d := &document{
		Export:      e,
		width:       size.W - 2*margin,
		bottom:      size.H - footerHeight,
		glyphWidths: map[glyph]float64{},
	}
	d.subject = d.say("export.name-" + string(e.Format))
	d.pdf.Start(gopdf.Config{PageSize: *size})
	d.pdf.SetInfo(gopdf.PdfInfo{
		Title:        e.World.Campaign.Name + " · " + d.subject,
		Creator:      "Takuban",
		CreationDate: e.Now,
	})

	option := gopdf.TtfOption{OnGlyphNotFoundSubstitute: d.replaceUnprintable}
	d.recordError(d.pdf.AddTTFFontDataWithOption(regularFace, font.Regular, option))
	d.recordError(d.pdf.AddTTFFontDataWithOption(boldFace, font.Bold, option))
	return d, d.err
}

// missingGlyph is the Japanese printer's sign for a character that the font lacks.
const missingGlyph = '〓'

// replaceUnprintable notes a character that the font lacks, and returns what to print.
func (d *document) replaceUnprintable(r rune) rune {
	if !slices.Contains(d.unprintable, string(r)) {
		d.unprintable = append(d.unprintable, string(r))
	}
	return missingGlyph
}

// recordError keeps err if it is the first, so that drawing code need not check each call.
func (d *document) recordError(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *document) say(id string, args ...any) string { return d.Say(text.M(id, args...)) }

// newPage starts a page and draws its footer.
func (d *document) newPage() {
	d.pdf.AddPage()
	d.y = margin
	d.pageNumber++
	y := d.bottom + 12
	dateAndNumber := d.Now.Local().Format(time.DateOnly) + "   " + strconv.Itoa(d.pageNumber)
	d.label(small, d.subject+" · "+d.World.Campaign.Name, area{margin, y, d.width - 90, 10}, alignLeft)
	d.label(small, dateAndNumber, area{margin, y, d.width, 10}, alignRight)
}
