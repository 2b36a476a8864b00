package cthulhu

import "testing"

func TestOnlyAPersonsUnarmedAttacksNeedNoWeaponOnTheSheet(t *testing.T) {
	tests := []struct {
		key   string
		beast bool
		want  bool
	}{
		{key: skillFist, want: true},
		{key: skillFist, beast: true},
		{key: "katana"},
		{key: "no-such-weapon"},
	}
	for _, test := range tests {
		p := rulesetOf(emptyWorld().Campaign).blankPerson()
		p.Beast = test.beast
		_, err := p.attackWeapon(test.key)
		if got := err == nil; got != test.want {
			t.Errorf("%+v: it can be used: %t", test, got)
		}
	}
}
