package classic

import (
	"slices"
	"testing"

	"takuban/domain"
	"takuban/domain/grid"
)

func TestNewFoesStandWhereTheyAreMetOnAnExploredMap(t *testing.T) {
	for name, c := range map[string]struct {
		where        whereabouts
		fog, blocked []grid.Cell
		want         int
	}{
		"at the rolled distance":      {where: whereabouts{feet: 60}, want: 12},
		"at the edge of the fog":      {where: whereabouts{feet: 60}, fog: []grid.Cell{{X: 9}}, want: 8},
		"on this side of a wall":      {where: whereabouts{feet: 60}, blocked: []grid.Cell{{X: 7}}, want: 6},
		"at their room's pin":         {where: whereabouts{room: "crypt"}, want: 15},
		"nearby if the pin is hidden": {where: whereabouts{room: "crypt"}, fog: []grid.Cell{{X: 15}}, want: 3},
	} {
		t.Run(name, func(t *testing.T) {
			corridor := domain.Board{Width: 30, Height: 1, Fog: c.fog, Blocked: c.blocked}
			corridor.Pins = []domain.MapPin{{Number: 1, Cell: grid.Cell{X: 15}, Scene: "crypt"}}
			explored := &domain.Encounter{Board: corridor, Tokens: []domain.Token{
				{Who: "ann", Side: domain.Party},
				{Who: "guard", Side: domain.Foes, Cell: grid.Cell{X: 2}},
			}}
			orc := domain.Token{Who: "orc", Side: domain.Foes, Cell: grid.Cell{X: 3}}
			fight := &domain.Encounter{Board: corridor, Tokens: append(slices.Clone(explored.Tokens), orc)}

			placeOnMap(fight, explored, c.where)
			checkFigure(t, "the new foe's column", fight.Token("orc").Cell.X, c.want)
			checkFigure(t, "the column of the one who was there", fight.Token("guard").Cell.X, 2)
		})
	}
}
