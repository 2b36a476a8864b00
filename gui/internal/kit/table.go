package kit

// Columns are cellGap apart, and get up to elbowRoom more where there is room.
const cellGap, elbowRoom = 6, 28

type table struct {
	rows [][]Node
	// laidOut is the table as rows of fixed columns, for the width laidAt.
	laidOut *Box
	laidAt  float32
}

// wordy is the width from which a column holds words, and not a number's field.
const wordy = 80

// Table lines rows up in columns as wide as their content. The widest column of
// words, or else the first, takes what room is left, and the widest ones give
// way when there is none.
func Table(rows [][]Node) Node { return &table{rows: rows} }

func (t *table) columns() []Rect {
	var columns []Rect
	for _, row := range t.rows {
		for i, cell := range row {
			for cell != nil && len(columns) <= i {
				columns = append(columns, Rect{})
			}
			if cell != nil {
				columns[i].W = max(columns[i].W, cell.width()+1)
			}
		}
	}
	return columns
}

func (t *table) width() float32 {
	var sum float32
	for _, column := range t.columns() {
		sum += column.W + cellGap
	}
	return sum - cellGap
}

func (t *table) layOut(width float32) *Box {
	if t.laidOut != nil && t.laidAt == width {
		return t.laidOut
	}
	columns := t.columns()
	widest := 0
	each := make([]*Rect, len(columns))
	for i := range columns {
		each[i] = &columns[i]
		if columns[i].W > max(columns[widest].W, wordy) && (i < len(columns)-1 || i < 2) {
			widest = i
		}
	}
	if left := width - t.width(); left < 0 {
		shrink(each, -left)
	} else if len(columns) > 0 {
		spare := min(left/float32(len(columns))/2, elbowRoom)
		for _, column := range each {
			column.W += spare
		}
		columns[widest].W += left - spare*float32(len(columns))
	}
	t.laidOut = Col().Gap(2)
	t.laidAt = width
	for _, cells := range t.rows {
		row := Row().Gap(cellGap)
		for i, cell := range cells[:min(len(cells), len(columns))] {
			row.Add(Wide(max(columns[i].W, 1), cell))
		}
		t.laidOut.Add(row)
	}
	return t.laidOut
}

func (t *table) height(width float32) float32 { return t.layOut(width).height(width) }
func (t *table) paint(p *Pen, r Rect)         { t.layOut(r.W).paint(p, r) }
