package paper

// area is a rectangle.
type area struct{ x, y, w, h float64 }

func (a area) inset(dx, dy float64) area { return area{a.x + dx, a.y + dy, a.w - 2*dx, a.h - 2*dy} }

func (d *document) setStroke(colour rgb, weight float64) {
	d.pdf.SetStrokeColor(colour[0], colour[1], colour[2])
	d.pdf.SetLineWidth(weight)
}

func (d *document) shape(a area, radius float64, style string) {
	if a.w > 0 && a.h > 0 {
		d.recordError(d.pdf.Rectangle(a.x, a.y, a.x+a.w, a.y+a.h, style, min(radius, a.w/2, a.h/2), 6))
	}
}

func (d *document) fill(a area, radius float64, colour rgb) {
	d.pdf.SetFillColor(colour[0], colour[1], colour[2])
	d.shape(a, radius, "F")
}

func (d *document) frame(a area, radius float64, colour rgb, weight float64) {
	d.setStroke(colour, weight)
	d.shape(a, radius, "D")
}

// horizontalLine draws a line of length w to the right of x.
func (d *document) horizontalLine(x, y, w float64, colour rgb, weight float64) {
	d.setStroke(colour, weight)
	d.pdf.Line(x, y, x+w, y)
}

// hairline draws a thin line to write on.
func (d *document) hairline(x, y, w float64) { d.horizontalLine(x, y, w, lightGrey, 0.35) }

const tickSide = 6.5

// tickBox draws a box whose left edge is at x and whose middle is at y.
func (d *document) tickBox(x, y float64, ticked bool) {
	y -= tickSide / 2
	d.frame(area{x, y, tickSide, tickSide}, 1, grey, 0.55)
	if ticked {
		d.setStroke(black, 1.2)
		d.pdf.Line(x+1, y+3, x+3, y+5.6)
		d.pdf.Line(x+2.6, y+5.6, x+7.2, y-0.6)
	}
}
