package runequest

import "testing"

func TestTheDamageBonusFollowsSTRAndSIZAndIsHalvedWhenThrown(t *testing.T) {
	tests := []struct {
		sum           int
		bonus, thrown string
	}{
		{12, "-1D4", "-1D2"},
		{13, "0", "0"},
		{24, "0", "0"},
		{25, "1D4", "1D2"},
		{32, "1D4", "1D2"},
		{33, "1D6", "1D3"},
		{40, "1D6", "1D3"},
		{41, "2D6", "2D3"},
		{56, "2D6", "2D3"},
		{57, "3D6", "3D3"},
		{72, "3D6", "3D3"},
		{73, "4D6", "4D3"},
	}
	for _, test := range tests {
		bonus, _ := damageBonus(test.sum)
		thrown := thrownBonus(bonus)
		if bonus.String() != test.bonus || thrown.String() != test.thrown {
			t.Errorf(
				"STR + SIZ %d gives %s, thrown %s, want %s and %s",
				test.sum,
				bonus,
				thrown,
				test.bonus,
				test.thrown,
			)
		}
	}
}
