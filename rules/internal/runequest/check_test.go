package runequest

import (
	"testing"

	"takuban/domain"
)

func TestAD100IsGradedAgainstTheChance(t *testing.T) {
	tests := []struct {
		chance, roll int
		want         domain.Outcome
	}{
		{50, 3, domain.Critical},
		{50, 4, domain.Special},
		{50, 10, domain.Special},
		{50, 11, domain.Success},
		{50, 50, domain.Success},
		{50, 51, domain.Failure},
		{50, 97, domain.Failure},
		{50, 98, domain.Fumble},
		{49, 3, domain.Special},
		{29, 2, domain.Special},
		{30, 2, domain.Critical},
		{60, 98, domain.Failure},
		{60, 99, domain.Fumble},
		{20, 96, domain.Failure},
		{20, 97, domain.Fumble},
		{7, 2, domain.Success},
		{8, 2, domain.Special},
		{3, 5, domain.Success},
		{3, 6, domain.Failure},
		{3, 95, domain.Failure},
		{500, 95, domain.Special},
		{500, 96, domain.Failure},
		{500, 99, domain.Failure},
		{500, 100, domain.Fumble},
		{-40, 1, domain.Critical},
		{-40, 95, domain.Failure},
		{-40, 96, domain.Fumble},
	}
	for _, test := range tests {
		if got := gradeRoll(test.roll, test.chance); got != test.want {
			t.Errorf("%d against %d is %s, want %s", test.roll, test.chance, got, test.want)
		}
	}
}
