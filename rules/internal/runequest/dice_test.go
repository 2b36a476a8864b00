package runequest

import (
	"testing"

	"takuban/domain/dice"
)

func TestTheFlatPlusIsFoundAmongAnyDice(t *testing.T) {
	plusByDice := map[string]int{
		"1D8+1":       1,
		"2D6+2":       2,
		"3D6":         0,
		"1D6+1D6-1D4": 0,
		"1D6-1":       -1,
	}
	for written, want := range plusByDice {
		e, err := dice.Parse(written)
		if err != nil {
			t.Fatal(err)
		}
		if got := flatPlus(e); got != want {
			t.Errorf("%s has a plus of %d, want %d", written, got, want)
		}
	}
}
