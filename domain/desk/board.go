package desk

import (
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// farthest bounds a backdrop's measures, in cells.
const farthest = 1000

func paintCells(s *domain.Step, c domain.Command, e *domain.Encounter) error {
	layer := &e.Board.Blocked
	title := text.M("encounter.painted")
	if c.Item == domain.FogLayer {
		layer = &e.Board.Fog
		title = text.M("encounter.fogged")
	}
	stroke := map[grid.Cell]bool{}
	for _, cell := range c.Cells {
		stroke[cell] = true
	}
	s.Title = title
	if c.Value != domain.On {
		*layer = slices.DeleteFunc(*layer, func(cell grid.Cell) bool { return stroke[cell] })
		return nil
	}
	for _, cell := range *layer {
		delete(stroke, cell)
	}
	for _, cell := range c.Cells {
		if stroke[cell] && e.Board.Holds(cell) && (c.Item == domain.FogLayer || e.TokenAt(cell) == nil) {
			*layer, stroke[cell] = append(*layer, cell), false
		}
	}
	return nil
}

func editBackdrop(c domain.Command, b *domain.Board) (err error) {
	switch c.Item {
	case domain.BackdropImage:
		b.Backdrop = (domain.Backdrop{})
		if c.Value != "" {
			b.Backdrop = domain.Backdrop{Image: c.Value, Across: float64(b.Width)}
		}
	case domain.BackdropAcross:
		b.Backdrop.Across, err = measure(c.Value, 1)
	default:
		left, top, _ := strings.Cut(text.Narrow(c.Value), " ")
		b.Backdrop.Left, err = measure(left, -farthest)
		if err == nil {
			b.Backdrop.Top, err = measure(top, -farthest)
		}
	}
	return err
}

// measure reads a number of cells, which may have a fraction.
func measure(typed string, least int) (float64, error) {
	n, err := strconv.ParseFloat(strings.ReplaceAll(text.Narrow(typed), ",", "."), 64)
	if within := n >= float64(least) && n <= farthest; err != nil || !within {
		return 0, text.Fail("encounter.bad-measure", typed, least, farthest)
	}
	return n, nil
}
