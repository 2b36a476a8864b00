package runequest

import (
	"cmp"
	"regexp"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Signs tells the game's characters from those of other games.
func (System) Signs() domain.Signs {
	return domain.Signs{
		Games: []string{"RuneQuest", "RQ3", "ルーンクエスト"},
		Labels: []string{
			"FP",
			"Fatigue",
			"Fatigue Points",
			"疲労",
			"疲労ポイント",
			"DEX SR",
			"Scan",
			"Devise",
			"World Lore",
			"Ceremony",
		},
	}
}

// figure reports whether a label is that of a number that needs no skill or spell.
func (a *adoption) figure(l domain.Labelled) bool {
	switch {
	case is(l.Label, "DEX SR", "SIZ SR", "Damage Bonus", "Damage Modifier", "DB", "ダメージ・ボーナス", "ダメージボーナス"):
		// These follow from the characteristics.
	case is(l.Label, "Move", "Movement", "MOV", "移動", "移動力"):
		walking, _, _ := strings.Cut(l.Value, "/")
		if n, ok := a.number(l.Label, walking, 0); ok {
			rulekit.Put(&a.Adjusted, keyMove, a.Adjusted[keyMove]+n-a.derived(keyMove).Total())
		}
	case is(l.Label, "Age", "年齢"):
		a.Age, _ = a.number(l.Label, l.Value, 0)
	default:
		return false
	}
	return true
}

func (a *adoption) gear(g domain.DraftGear) {
	s, isSpell := rulekit.FindNamed(a.book.Spells, g.Name)
	switch {
	case g.Kind == domain.WeaponGear && a.weapon(g):
	case g.Kind == domain.ArmourGear && g.Rating != "":
		a.param(domain.Labelled{Label: "AP", Value: g.Rating})
	case g.Kind == domain.SpellGear && isSpell:
		if n, ok := a.number(g.Name, cmp.Or(g.Rating, "1"), 1); ok {
			a.learn(s, n)
		}
	default:
		a.Kit = strings.TrimSpace(
			a.Kit + "\n" + rulekit.OneLine(
				strings.Join([]string{g.Name, g.Count, g.Rating, g.Chance, g.Damage, g.Note}, " "),
			),
		)
		if g.Kind != domain.ItemGear {
			a.warn("kept-as-kit", g.Name)
		}
	}
}

var plusBonus = regexp.MustCompile(`(?i)\+\s*DB$`)

// weapon reports false for an attack that is neither listed nor has dice.
func (a *adoption) weapon(g domain.DraftGear) bool {
	w, listed := rulekit.FindNamed(a.book.Weapons, g.Name)
	written := plusBonus.ReplaceAllString(g.Damage, "")
	damage, err := dice.Parse(written)
	if !listed && err != nil {
		return false
	}
	if !listed {
		w = weapon{
			Entry: rulekit.Entry{ID: domain.UserPrefix + g.Name, Name: text.Name{EN: g.Name}},
			Class: domain.UserPrefix + g.Name,
			Cut:   crush,
			SRM:   2,
		}
		a.Own = append(a.Own, skill{Entry: rulekit.Entry{ID: w.skill(attacking), Name: w.Name}, Category: attacking})
		a.warn("own-weapon", g.Name)
	}
	// A stat block prints the damage with the bonus in it.
	if err == nil &&
		(!listed || damage.String() != w.Damage.String() && damage.String() != w.Damage.Plus(a.damageBonus()).String()) {
		w.Damage, w.Total = damage, written == g.Damage
	}
	a.equip(w)
	if g.Note != "" {
		a.Kit = strings.TrimSpace(a.Kit + "\n" + g.Name + " " + g.Note)
	}
	if g.Chance != "" {
		if n, ok := a.number(g.Name, g.Chance, 0); ok {
			a.writeTotal(a.skill(w.skill(attacking)), n)
		}
	}
	return true
}
