package rulekit

import "testing"

func TestACodecAppliesTheUpgradesThatAVersionLacks(t *testing.T) {
	type version1 struct{ Life int }
	codec := Codec[heroSheet](
		UpgradeWith(func(old version1) heroSheet { return heroSheet{HP: old.Life} }),
		UpgradeWith(func(old heroSheet) heroSheet { return heroSheet{HP: 10 * old.HP} }),
	)
	if codec.Version != 3 {
		t.Errorf("the version is %d, want 3", codec.Version)
	}
	for version, stored := range map[int]string{1: `{"Life":4}`, 2: `{"HP":4}`, 3: `{"HP":40}`} {
		state, err := codec.Decode(version, []byte(stored))
		if err != nil || state.(*heroSheet).HP != 40 {
			t.Errorf("version %d gave %+v, %v", version, state, err)
		}
	}
	if _, err := codec.Decode(4, []byte(`{}`)); err == nil {
		t.Error("a newer version was read")
	}
}
