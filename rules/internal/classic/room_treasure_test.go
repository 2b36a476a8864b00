package classic

import (
	"slices"
	"testing"

	"takuban/domain"
)

func TestTreasureIsReadFromARoomsSentences(t *testing.T) {
	b := rulebookOf(&domain.Campaign{})
	for paragraph, want := range map[string]treasureList{
		"A sack holds 1,200 sp and a silver ring worth 50 gp.":        "1200 sp, silver ring 50 gp",
		"Inside are three gems worth 100 gp each, and 40 gold coins.": "3 gems 100 gp, 40 gold",
		"There are two pearls (300 gp) and a 500 gp necklace.":        "2 pearls 300 gp in all, necklace 500 gp",
		"The eyes of the idol are dull opals (value 70 gp).":          "dull opals 70 gp",
		"There is a fur rug on it which is worth 90 gp.":              "fur rug 90 gp",
		"The chief has 2d6x10 gp and wields a sword +1.":              "2d6x10 gp, sword +1",
		"Under the bed are two potions of healing. Treasure type C.":  "2 potion of healing, type C",
		"Treasure: 2,000 sp, Idol 400 gp 100 cn":                      "2,000 sp, Idol 400 gp 100 cn",
		"Treasure: the chest contains 90 cp.":                         "90 cp",
		"袋に銀貨３００枚と、500gp相当の銀の燭台がある。":                                  "300 銀貨, 銀の燭台 500 gp",
		"宝石（1,000gp）と、棚にソード+1がある。財宝タイプJ。":                             "宝石 1000 gp, ソード+1, type J",
	} {
		if got := b.readTreasures([]string{paragraph}); !slices.Equal(got, []treasureList{want}) {
			t.Errorf("%q gives %q, want %q", paragraph, got, want)
		}
	}
	for _, paragraph := range []string{"The hermit pays 10 gp for news.", "Treasure: none", "Save at +2.", "報酬は50gp。"} {
		if got := b.readTreasures([]string{paragraph}); got != nil {
			t.Errorf("%q gives %q, want no treasure", paragraph, got)
		}
	}
}
