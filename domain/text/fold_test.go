package text_test

import (
	"slices"
	"testing"

	"takuban/domain/text"
)

func TestSearchIgnoresCaseWidthKanaAndSpelling(t *testing.T) {
	for _, test := range []struct {
		query, name string
		want        text.Fit
	}{
		{"ＳＰＯＴhidden", "Spot Hidden", text.Exact},
		{"あいであ", "ｱｲﾃﾞｱ", text.Exact},
		{"めぼ", "メボシ", text.Prefix},
		{"hidden", "Spot Hidden", text.Inside},
		{"meboshi", "めぼし", text.Exact},
		{"mebosi", "めぼし", text.Exact},
		{"toshokan", "としょかん", text.Exact},
		{"kenjuu", "けんじゅう", text.Exact},
		{"tsuiseki", "ついせき", text.Exact},
		{"kikku", "キック", text.Exact},
		{"konpyu-ta-", "コンピューター", text.Exact},
		{"jemuzu", "ジェームズ", text.Exact},
		{"wiriamu", "ウィリアム", text.Exact},
		{"sofia", "ソフィア", text.Exact},
		{"fumi", "ふみ", text.Exact},
		{"a", "ぁ", text.NoFit},
		{"-", "めぼし", text.NoFit},
		{"listen", "Spot Hidden", text.NoFit},
		{"", "", text.NoFit},
	} {
		if got := text.Match(test.query, test.name); got != test.want {
			t.Errorf("%q fits %q by %d, want %d", test.query, test.name, got, test.want)
		}
	}
}

func TestBestKeepsOnlyTheClosestFits(t *testing.T) {
	items := []string{"Martial Arts", "Artillery", "Art", "Archaeology"}
	names := func(item string) []string { return []string{item} }
	for query, want := range map[string][]string{
		"art":  {"Art"},
		"ar":   {"Artillery", "Art", "Archaeology"},
		"tial": {"Martial Arts"},
		"zz":   nil,
	} {
		if got := text.Best(query, items, names); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}
