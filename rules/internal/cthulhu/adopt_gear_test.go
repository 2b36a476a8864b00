package cthulhu

import (
	"fmt"
	"slices"
	"testing"

	"takuban/domain"
)

func TestAWeaponDoesWhatWasWritten(t *testing.T) {
	// STR 12 and SIZ 14 give +1D4.
	for _, c := range []struct {
		role                 domain.Role
		name, chance, damage string
		// want is the kind, the skill, the chance and all of the damage.
		want string
	}{
		{domain.NonPlayer, "Gaff", "55", "1D6+2+1D4", "melee user:gaff 55 1D6+2+1D4"},
		{domain.NonPlayer, "Gaff", "55", "1D6+db", "melee user:gaff 55 1D6+1D4"},
		{domain.NonPlayer, "Brand", "30", "1D6", "melee user:brand 30 1D6"},
		{domain.PlayerCharacter, "鉄パイプ", "４０％", "１ｄ８", "melee user:鉄ぱいぷ 40 1D8+1D4"},
		{domain.PlayerCharacter, "日本刀", "", "", "melee katana 15 1D10+1D4"},
		{domain.PlayerCharacter, "形見の拳銃", "45", "1d8", "gun handgun 45 1D8"},
		{domain.NonPlayer, "Sawn-off shotgun", "60", "4D6/1D6", "gun shotgun 60 4D6"},
		{domain.NonPlayer, "Old rifle", "70", "2D6", "gun user:oldrifle 70 2D6"},
	} {
		p, warnings, err := adopted(t, domain.Draft{
			Role:   c.role,
			Params: labelledBy(sixthEditionStats),
			Checks: labelledBy("Rifle=40"),
			Gear:   []domain.DraftGear{{Kind: domain.WeaponGear, Name: c.name, Chance: c.chance, Damage: c.damage}},
		})
		if err != nil || warnings != nil || len(p.Arms) != 1 {
			t.Fatalf("%s: error %v, warnings %q, %d weapons", c.name, err, warnings, len(p.Arms))
		}
		w := p.Arms[0].weapon
		if got := fmt.Sprint(
			w.Kind,
			" ",
			w.Skill,
			" ",
			p.number(w.Skill).Total(),
			" ",
			w.Damage.Plus(p.bonusWith(w)),
		); got != c.want {
			t.Errorf("%s is %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAStatBlockWithNoAPPOrEDUIsACreature(t *testing.T) {
	p, warnings, err := adopted(t, domain.Draft{
		Role:   domain.NonPlayer,
		Params: labelledBy("STR=24 CON=18 SIZ=22 POW=13 DEX=11 正気度喪失=1/1D8"),
		Gear: []domain.DraftGear{
			{Kind: domain.ArmourGear, Name: "shell", Rating: "3"},
			{Kind: domain.WeaponGear, Name: "Gaze", Chance: "50", Damage: "special"},
		},
	})
	if err != nil || !slices.Equal(warnings, []string{"no-damage", "new-skill"}) {
		t.Fatalf("error %v and warnings %q", err, warnings)
	}
	if !p.Beast || !p.Mindless || p.Horror != "1/1D8" || p.number(keyArmour).Total() != 3 {
		t.Errorf("got %+v", p.sheet)
	}
}

func TestALoggedLabelFindsItsSkill(t *testing.T) {
	p, _, err := adopted(t, domain.Draft{
		Params: labelledBy(sixthEditionStats),
		Checks: labelledBy("運転(二輪)=50 電気銃=40"),
		Gear:   []domain.DraftGear{{Kind: domain.WeaponGear, Name: "グロック17"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for label, want := range map[string]string{
		"こぶし（パンチ）": "fist", "目星+10": "spot-hidden", "目星（半減）": "spot-hidden", "運転": "drive/二輪", "グロック17": "handgun",
		"電気銃：10d5ダメージ": "user:電気銃", "Spot Hidden at last": "spot-hidden", "Drive": "drive/二輪",
		"アイデア": "none", "POW × 1": "none", "正気度ロール": "none", "POW：起きたい！": "none", "": "none", "隠密": "unknown",
	} {
		s, known := p.loggedSkill(label)
		got := map[bool]string{true: "none", false: "unknown"}[known]
		if s != nil {
			got = s.key()
		}
		if got != want {
			t.Errorf("%s is %s, want %s", label, got, want)
		}
	}
}
