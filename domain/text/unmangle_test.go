package text

import "testing"

func TestNotationIsRecoveredFromKana(t *testing.T) {
	for typed, want := range map[string]string{
		"さん１・１ｄ６":       "san 1/1d6",
		"澪　三１・１ｄ４＋１":    "澪 san 1/1d4+1",
		"さんｃ　０・１ｄ３":     "sanc 0/1d3",
		"っｃｂ＜＝６０　目星":    "ccb<=60 目星",
		"みお　ｈｐー３":       "みお hp-3",
		"みお　でｘ＊５":       "みお dex*5",
		"澪　目星ー２０":       "澪 目星-20",
		"ボブ・スミス　めぼし　４３": "ボブ・スミス めぼし 43",
	} {
		if got := Unmangle(typed); got != want {
			t.Errorf("%s gives %q, want %q", typed, got, want)
		}
	}
}
