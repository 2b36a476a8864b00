package runequest

import "testing"

func TestCoverGrowsWithSize(t *testing.T) {
	tests := []struct{ over, under, want int }{
		{17, 10, 17},
		{11, 10, 11},
		{10, 10, 10},
		{10, 11, 9},
		{10, 12, 9},
		{10, 17, 6},
		{30, 10, 20},
		{3, 30, 0},
	}
	for _, test := range tests {
		if got := coveredNumbers(test.over, test.under); got != test.want {
			t.Errorf("SIZ %d covers %d numbers of SIZ %d, want %d", test.over, got, test.under, test.want)
		}
	}
}
