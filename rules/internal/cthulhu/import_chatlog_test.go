package cthulhu

import (
	"testing"

	"takuban/domain"
)

func TestALoggedLabelFindsItsSkill(t *testing.T) {
	const neverGrows, unknown = "never grows", "unknown"
	p, _ := mustImport(t, domain.Draft{
		Params: labelledValues(sixthEditionStats),
		Checks: labelledValues("運転(二輪)=50 電気銃=40"),
		Gear:   []domain.DraftGear{{Kind: domain.WeaponGear, Name: "グロック17"}},
	})
	wantByLabel := map[string]string{
		"こぶし（パンチ）":            "fist",
		"目星+10":               "spot-hidden",
		"目星（半減）":              "spot-hidden",
		"Spot Hidden at last": "spot-hidden",
		"運転":                  "drive/二輪",
		"Drive":               "drive/二輪",
		"グロック17":              "handgun",
		"電気銃：10d5ダメージ":        "user:電気銃",
		"アイデア":                neverGrows,
		"POW × 1":             neverGrows,
		"正気度ロール":              neverGrows,
		"POW：起きたい！":           neverGrows,
		"":                    neverGrows,
		"隠密":                  unknown,
	}
	for label, want := range wantByLabel {
		s, known := p.loggedSkill(label)
		got := unknown
		if s != nil {
			got = s.key()
		} else if known {
			got = neverGrows
		}
		if got != want {
			t.Errorf("%s is %s, want %s", label, got, want)
		}
	}
}
