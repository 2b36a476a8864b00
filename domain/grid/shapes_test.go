package grid_test

import (
	"testing"

	"takuban/domain/grid"
)

func TestAShapesGeometryAgreesWithItsSteps(t *testing.T) {
	anyCell := func(grid.Cell) bool { return true }
	for _, shape := range []grid.Shape{grid.Squares{}, grid.Hexes{}} {
		for _, start := range []grid.Cell{{X: 2, Y: 2}, {X: 0, Y: 3}} {
			for cell, steps := range grid.Reach(shape, start, 5, anyCell) {
				if got := shape.Distance(start, cell); got != steps {
					t.Errorf("%T: %v to %v is %d, but takes %d steps", shape, start, cell, got, steps)
				}
				got, margin := shape.Locate(shape.Centre(cell))
				if got != cell || margin < 0.499 {
					t.Errorf("%T: the centre of %v is %.3f inside %v", shape, cell, margin, got)
				}
			}
			for facing, next := range shape.Neighbours(start) {
				if got := grid.Toward(shape, start, next); got != facing {
					t.Errorf("%T: %v faces %v at %d, want %d", shape, start, next, got, facing)
				}
			}
		}
	}
}
