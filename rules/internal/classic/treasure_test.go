package classic

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/rules/internal/power"
)

func TestAHoardIsReadAsModulesWriteIt(t *testing.T) {
	book := rulebookOf(&domain.Campaign{})
	for written, want := range map[string]string{
		"2,000 sp, 300gp and 1,000,000 cp.":                    "300 gp 2,000 sp 1,000,000 cp",
		"３，０００ｃｐ、宝石100gp×3、ソード+1":                              "3,000 cp, Gem 100 gp ×3, Sword +1",
		"3 gems worth 100 gp each; a silver necklace (250 gp)": "Gem 100 gp ×3, silver necklace 250 gp",
		"4 gems (200 gp in total)":                             "Gem 50 gp ×4",
		"a +2 dagger, cursed shield -1, 2 potions of healing":  "Dagger +2, Shield -1, Potion of healing, Potion of healing",
		"Treasure type C\nscroll of Fireball":                  "Scroll of Fireball, Type C",
		"E 5000gp":                                             "5,000 gp, Type E",
		"P+Q":                                                  "Type P, Type Q",
		"金貨200枚、財宝タイプB、スリープの巻物":                                "200 gp, Scroll of Sleep, Type B",
		"none": "",
	} {
		h, err := book.readHoard(written)
		if got := wordHoard(h); err != nil || got != want {
			t.Errorf("%q is read as %q, %v; want %q", written, got, err, want)
		}
	}
}

// wordHoard is hoard.msg in English, with no need of the locale files.
func wordHoard(h hoard) string {
	var parts []string
	if len(h.Coins) > 0 {
		parts = append(parts, currency.SayCoins(h.Coins).Text)
	}
	for _, v := range h.Valuables {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s %d gp ×%d", v.Name.EN, v.GP, v.Count), " ×1"))
	}
	for _, i := range h.Items {
		parts = append(parts, i.trueName().EN)
	}
	for _, id := range h.Types {
		parts = append(parts, "Type "+id)
	}
	return strings.Join(parts, ", ")
}

func TestTheCataloguesNameOnlyWhatExists(t *testing.T) {
	book := rulebookOf(&domain.Campaign{})
	check := func(owner string, powerIDs power.List, spellIDs ...string) {
		for _, id := range powerIDs.IDs() {
			if _, ok := book.Powers.Find(id); !ok {
				t.Errorf("%s has the unknown power %s", owner, id)
			}
		}
		for _, id := range spellIDs {
			if _, ok := book.Spells.Find(id); !ok && id != "" {
				t.Errorf("%s names the unknown spell %s", owner, id)
			}
		}
	}
	for _, m := range book.Monsters {
		check(m.ID, m.Powers, m.Spells...)
		carried, lair := splitTreasureType(m.Treasure)
		h, err := book.readHoard(carried + ", " + lair)
		if err != nil || len(h.Valuables) > 0 || (m.Treasure != "") != (len(h.Types) > 0) {
			t.Errorf("%s: the treasure %q is read as %q, %v", m.ID, m.Treasure, wordHoard(h), err)
		}
	}
	for _, s := range book.Spells {
		check(s.ID, s.Powers+" "+s.Grants, s.Reverses)
	}
	for _, m := range book.MagicItems {
		check(m.ID, m.Powers, m.Spell)
	}
}

func TestThePlayersAreGivenNothingOfAnUnidentifiedItem(t *testing.T) {
	book := rulebookOf(&domain.Campaign{})
	p := book.person(&domain.Character{Sheet: &sheet{Class: "fighter", Level: 1}})
	for _, name := range []string{"Sword +2", "Ring of protection +1", "Wand of cold"} {
		found, _ := book.magicItemNamed(name)
		found.Key = strconv.Itoa(len(p.Items))
		p.Items = append(p.Items, found)
	}
	needed := p.withoutSecrets(p.withHitBonuses(p.thac0(), p.meleeWeapon()))
	saving := p.withoutSecrets(p.saveTerms(saveDeath))
	if len(needed) != 1 || needed.Total() != 17 || len(saving) != 1 || saving.Total() != 11 {
		t.Errorf("the players read the terms %v and %v", needed, saving)
	}
	p.hideEnchantments()
	stored, err := json.Marshal(p.sheet)
	if err != nil {
		t.Fatal(err)
	}
	for _, secret := range []string{"+2", "magic", "protection", "cold", "enchantment"} {
		if strings.Contains(string(stored), secret) {
			t.Errorf("%q is in %s", secret, stored)
		}
	}
}
