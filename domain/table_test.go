package domain

import "testing"

func TestAChoiceAlwaysHasADefault(t *testing.T) {
	const refused = "refused"
	defences := []Option{{ID: "dodge"}, {ID: "parry"}}
	for _, test := range []struct {
		choice      Choice
		typed, want string
	}{
		{Choice{Options: defences, Default: "parry"}, "", "parry"},
		{Choice{Options: defences, Default: "flee"}, "", "dodge"},
		{Choice{Options: defences}, "flee", refused},
		{Choice{Min: 1, Max: 3, Default: "2"}, " ", "2"},
		{Choice{Min: 1, Max: 3}, "３", "3"},
		{Choice{Min: 1, Max: 3}, "4", refused},
		{Choice{Min: 2, Max: 2}, "", "2"},
		{Choice{}, "ａｎｙ text", "ａｎｙ text"},
	} {
		got, err := test.choice.Read(test.typed)
		if err != nil {
			got = refused
		}
		if got != test.want {
			t.Errorf("%q for %+v: got %q, want %q", test.typed, test.choice, got, test.want)
		}
	}
}
