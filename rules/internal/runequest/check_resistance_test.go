package runequest

import "testing"

func TestAnAchievementValueMovesWithTheRoll(t *testing.T) {
	const str = 13
	valueByRoll := map[int]int{
		1:   112,
		2:   32,
		5:   32,
		6:   21,
		32:  16,
		50:  13,
		51:  12,
		55:  12,
		56:  11,
		95:  4,
		96:  -6,
		99:  -6,
		100: -86,
	}
	for roll, want := range valueByRoll {
		if got := achievementValue(str, roll); got != want {
			t.Errorf("STR %d with a roll of %d achieves %d, want %d", str, roll, got, want)
		}
	}
}
