package warhammer

import "testing"

func TestSpellsOfTheFirstReleaseGetTheirRangeAndDuration(t *testing.T) {
	const stored = `{"move": 4, "spells": [
		{"id": "bolt", "name": {"en": "Ours"}, "cn": 5, "lore": "arcane", "missile": true, "damage": 6},
		{"id": "glow", "name": {"en": "Glow"}, "cn": 0, "lore": "petty"},
		{"id": "dazzle", "name": {"en": "Dazzle"}, "cn": 0, "lore": "petty", "condition": "blinded"}]}`
	state, err := System{}.Info().Sheet.Decode(1, []byte(stored))
	if err != nil {
		t.Fatal(err)
	}
	read, isSheet := state.(*sheet)
	if !isSheet || len(read.Spells) != 3 {
		t.Fatalf("it is read as %+v", state)
	}
	if bolt := read.Spells[0]; bolt.Range != "WP" || bolt.Name.EN != "Ours" || bolt.CN != 5 || bolt.Damage != 6 {
		t.Errorf("the group's own Bolt is %+v", bolt)
	}
	if glow := read.Spells[1]; !glow.Self || glow.Duration != "WP" || glow.Unit != "minutes" {
		t.Errorf("Glow is %+v", glow)
	}
	if dazzle := read.Spells[2]; dazzle.Touch || dazzle.Duration != "" {
		t.Errorf("Dazzle, which needed no touch, is %+v", dazzle)
	}
}
