package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Signs tells the game's characters from those of other games.
func (System) Signs() domain.Signs {
	return domain.Signs{
		Games:  []string{"ose", "B/X", "BECMI", "Classic D&D"},
		Labels: []string{"HD", "AC", "THAC0", "WIS", "CHA", "Wisdom", "Morale", "判断力", "ヒットダイス", "アーマークラス"},
	}
}

// gear stows what a draft lists, and memorises its spells.
func (a *adoption) gear(list []domain.DraftGear) {
	for _, g := range list {
		if g.Kind == domain.SpellGear {
			a.belongings([]domain.Labelled{{Label: g.Name}})
			continue
		}
		w, listed := rulekit.FindNamed(a.book.wares(), g.Name)
		if !listed {
			w = ware{Entry: rulekit.Entry{ID: domain.UserPrefix + text.Fold(g.Name), Name: text.Name{EN: g.Name}}}
			if damage, err := readDamage(g.Damage); err == nil && g.Kind == domain.WeaponGear {
				w.Kind = kindWeapon
				w.Melee = true
				w.Damage = damage
			} else if g.Kind != domain.ItemGear {
				a.warnings = append(a.warnings, msg("import.plain-gear", g.Name))
			}
		}
		a.stow(w)
		if count, err := text.NumberIn(g.Count, 1, rulekit.MaxNumber); err == nil {
			rulekit.Find(a.Items, func(i *item) bool { return i.ID == w.ID }).Count = count
		}
	}
}
