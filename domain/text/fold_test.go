package text_test

import (
	"slices"
	"testing"

	"takuban/domain/text"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]int{
		"43": 43, " ４３　": 43, "007": 7, "+5": 5, "-5": -5, "−5": -5, "ー５": -5, "75%": 75, "７５ ％": 75, "1,200,000": 1200000,
	} {
		if got, err := text.Number(typed); got != want || err != nil {
			t.Errorf("%q is %d, %v; want %d", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "%", "4,3", "1,2345", ",5", "5%5", "4 3", "1.5", "0x10", "1_0", "--1", "四", "99999999999"} {
		if got, err := text.Number(typed); err == nil {
			t.Errorf("%q is read as %d", typed, got)
		}
	}
}

func TestNumberInIncludesItsEnds(t *testing.T) {
	for typed, allowed := range map[string]bool{"0": false, "1": true, "30": true, "31": false, "x": false} {
		if _, err := text.NumberIn(typed, 1, 30); (err == nil) != allowed {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

func TestSearchIgnoresCaseWidthKanaAndSpelling(t *testing.T) {
	for _, c := range []struct {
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
		if got := text.Match(c.query, c.name); got != c.want {
			t.Errorf("%q fits %q by %d, want %d", c.query, c.name, got, c.want)
		}
	}
}

func TestBestKeepsOnlyTheClosestFits(t *testing.T) {
	items := []string{"Martial Arts", "Artillery", "Art", "Archaeology"}
	for query, want := range map[string][]string{
		"art": {"Art"}, "ar": {"Artillery", "Art", "Archaeology"}, "tial": {"Martial Arts"}, "zz": nil,
	} {
		if got := text.Best(query, items, func(s string) []string { return []string{s} }); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}
