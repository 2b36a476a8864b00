package paper

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"
	"strconv"
	"strings"

	"github.com/signintech/gopdf"
	"golang.org/x/image/draw"

	"takuban/data/internal/dossier"
	"takuban/domain/picture"
)

// sheets prints a sheet for each character, each from a fresh page.
func (d *document) sheets() error {
	characters, err := dossier.All(d.Export)
	for _, c := range characters {
		d.subject = c.Heading
		d.number = 0
		d.page()
		d.pdf.AddOutline(printable(c.Heading))
		d.identity(c)
		d.put(
			slices.Concat(
				d.tiles(slices.Concat(c.Characteristics, c.Derived), d.width, 84),
				d.tracks(c.Gauges, d.width),
			),
		)
		if len(c.Conditions) > 0 {
			d.put(
				d.paragraph(
					strong,
					d.say("paper.pair", d.say("paper.conditions"), strings.Join(c.Conditions, " / ")),
					d.width,
				),
			)
		}
		d.sections(d.withBody(c))
		d.notes(c.Notes)
	}
	return err
}

// withBody is the sheet's pages, with the body map on one of its own if no other has it.
func (d *document) withBody(c dossier.Dossier) []dossier.Page {
	mapped := func(p dossier.Page) bool {
		return slices.ContainsFunc(p.Blocks(), func(b dossier.Block) bool { return len(b.Body) > 0 })
	}
	if len(c.Body) == 0 || slices.ContainsFunc(c.Pages, mapped) {
		return c.Pages
	}
	return append(c.Pages, dossier.Page{Title: d.say("paper.body"), Columns: [][]dossier.Block{{{Body: c.Body}}}})
}

func (d *document) identity(c dossier.Dossier) {
	const side, aside = 70, 150
	top := d.y
	d.portrait(c.Picture, area{margin, top, side, side})
	x := float64(margin + side + gutter)
	width := margin + d.width - x
	d.label(faint, c.Reading, area{x, top, width - aside, 12}, left)
	d.label(title, c.Heading, area{x, top + 11, width - aside - gutter, 28}, left)
	d.label(caption.sized(10), d.Say(d.System.Info().Name), area{x + width - aside, top, aside, 13}, flushRight)
	d.field(dossier.Field{Label: d.say("character.player"), Value: c.Player}, aside).draw(x+width-aside, top+20)
	d.rule(x, top+42, width, accent, 1)
	about := d.paragraph(body.sized(9.5), c.About, width)
	about.draw(x, top+46)
	d.y = top + max(side, 46+about.height()) + 7
}

// portrait fills a square from the top of the picture, where a face is. With no
// picture it leaves a frame to draw in.
func (d *document) portrait(data []byte, a area) {
	const mostPixels = 480
	defer d.frame(a, 0, grey, 0.6)
	if data == nil {
		return
	}
	whole, err := picture.Decode(data)
	d.note(err)
	if err != nil {
		return
	}
	from := whole.Bounds()
	side := min(from.Dx(), from.Dy())
	from = image.Rect(0, 0, side, side).Add(from.Min).Add(image.Pt((from.Dx()-side)/2, 0))
	square := image.NewRGBA(image.Rect(0, 0, mostPixels, mostPixels))
	draw.Draw(square, square.Bounds(), image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(square, square.Bounds(), whole, from, draw.Over, nil)
	var encoded bytes.Buffer
	d.note(jpeg.Encode(&encoded, square, &jpeg.Options{Quality: 90}))
	holder, err := gopdf.ImageHolderByBytes(encoded.Bytes())
	d.note(err)
	if err == nil {
		d.note(d.pdf.ImageByHolder(holder, a.x, a.y, &gopdf.Rect{W: a.w, H: a.h}))
	}
}

// tracks gives each gauge a run of numbers to cross off, side by side while they fit.
func (d *document) tracks(gauges []dossier.Gauge, width float64) (c column) {
	var row []column
	var starts []float64
	used := 0.0
	flush := func() {
		tracks, at := row, starts
		c = append(c, strip{height: beside(tracks, 0).height() + 3, draw: func(x, y float64) {
			for i, track := range tracks {
				track.draw(x+at[i], y)
			}
		}})
		row = nil
		starts = nil
		used = 0
	}
	for _, g := range gauges {
		track, w := d.track(g, width)
		if used > 0 && used+w > width+0.01 {
			flush()
		}
		row = append(row, track)
		starts = append(starts, used)
		used = used + w + gutter
	}
	flush()
	return c
}

func (d *document) track(g dossier.Gauge, widest float64) (c column, width float64) {
	const across, cellHeight, longest, blank = 40, 11.5, 120, 70
	cell := widest / across
	named := d.measure(caption, g.Label) + 5
	counted := g.Max > 0 && g.Max < longest && g.Numeric
	width = blank
	if counted {
		width = cell * float64(min(g.Max+1, across))
	}
	width = min(max(width, named+d.measure(strong.sized(10), g.Amount())), widest)
	c = column{{height: 14, draw: func(x, y float64) {
		d.label(caption, g.Label, area{x, y + 1, width, 13}, left)
		d.label(strong.sized(10), g.Amount(), area{x + named, y, width - named, 14}, left)
	}}}
	if !counted {
		return append(c, strip{height: cellHeight, draw: func(x, y float64) {
			d.frame(area{x, y, width, cellHeight}, 0, ruled, 0.4)
		}}), width
	}
	for first := 0; first <= g.Max; first += across {
		c = append(c, strip{height: cellHeight, draw: func(x, y float64) {
			for n := first; n < first+across && n <= g.Max; n++ {
				box := area{x + float64(n-first)*cell, y, cell, cellHeight}
				figure := small
				if n == g.Now {
					d.fill(box, 0, accent)
					figure = style{small.size, true, white}
				}
				d.frame(box, 0, ruled, 0.4)
				d.label(figure, strconv.Itoa(n), box, centred)
			}
		}})
	}
	return c, width
}

// notes ends a sheet, and rules the rest of its last page.
func (d *document) notes(notes string) {
	written := d.paragraph(body, notes, d.width)
	if len(written) == 0 && d.bottom-d.y < 4*writingLine {
		return
	}
	d.section(d.say("character.notes"), min(written.height(), 2*writingLine))
	d.put(written)
	d.put(d.blankLines(int((d.bottom-d.y)/writingLine), d.width))
}
