package kit

const (
	cellGap = 6
	// mostExtraWidth is how much each column grows where there is room.
	mostExtraWidth = 28
	// textColumnWidth is the width from which a column holds words, and not a
	// number's field.
	textColumnWidth = 80
)

type table struct {
	rows [][]Node
	// laidOut is the table as rows of fixed columns, for the width laidOutWidth.
	laidOut      *Box
	laidOutWidth float32
}

// Table lines rows up in columns as wide as their content. The widest column of
// words, or else the first, takes what room is left, and the widest ones give
// way when there is none.
func Table(rows [][]Node) Node { return &table{rows: rows} }

// naturalColumns returns the columns, each as wide as its widest cell. Empty
// columns at the right are left out.
func (t *table) naturalColumns() []Rect {
	var columns []Rect
	for _, row := range t.rows {
		for i, cell := range row {
			if cell == nil {
				continue
			}
			for len(columns) <= i {
				columns = append(columns, Rect{})
			}
			columns[i].W = max(columns[i].W, cell.width()+1)
		}
	}
	return columns
}

func (t *table) width() float32 {
	var sum float32
	for _, column := range t.naturalColumns() {
		sum += column.W + cellGap
	}
	return sum - cellGap
}

// fittedColumns returns the columns, grown or shrunk to fill that width.
func (t *table) fittedColumns(width float32) []Rect {
	columns := t.naturalColumns()
	spare := width - t.width()
	if spare < 0 {
		all := make([]*Rect, len(columns))
		for i := range columns {
			all[i] = &columns[i]
		}
		shrink(all, -spare)
		return columns
	}
	if len(columns) == 0 {
		return nil
	}

	growing := growingColumn(columns)
	count := float32(len(columns))
	extra := min(spare/count/2, mostExtraWidth)
	for i := range columns {
		columns[i].W += extra
	}
	columns[growing].W += spare - extra*count
	return columns
}

// growingColumn returns the index of the widest column of words, or else 0. The
// last of three or more is passed over, as it usually holds buttons.
func growingColumn(columns []Rect) int {
	widest := 0
	for i, column := range columns {
		isLastOfMany := i == len(columns)-1 && i >= 2
		if column.W > max(columns[widest].W, textColumnWidth) && !isLastOfMany {
			widest = i
		}
	}
	return widest
}

func (t *table) layOut(width float32) *Box {
	if t.laidOut != nil && t.laidOutWidth == width {
		return t.laidOut
	}
	columns := t.fittedColumns(width)
	t.laidOut = Col().Gap(2)
	t.laidOutWidth = width
	for _, cells := range t.rows {
		row := Row().Gap(cellGap)
		for i, cell := range cells[:min(len(cells), len(columns))] {
			row.Add(FixedWidth(max(columns[i].W, 1), cell))
		}
		t.laidOut.Add(row)
	}
	return t.laidOut
}

func (t *table) height(width float32) float32 { return t.layOut(width).height(width) }
func (t *table) paint(p *Painter, r Rect)     { t.layOut(r.W).paint(p, r) }
